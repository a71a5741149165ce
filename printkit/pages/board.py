"""The board's document: each face, on one page or in tiles, and then the parts to cut out."""

from dataclasses import dataclass, replace
from functools import partial

from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.pages.blocks import Blocks
from printkit.pages.board_face import BoardFace, Legend, face_of, mat_of
from printkit.pages.board_size import board_size, slot_size
from printkit.pages.parts import Parts, draw_parts
from printkit.pages.tiling import Tiling, draw_map, draw_tile_page
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, problem, unknown
from printkit.rules.scenes import Board, Course
from printkit.typeset.text import Style, Text

_FLIPS = ("long", "short")
_SLACK = 0.5 * MM


@dataclass(frozen=True)
class BoardSheets:
    """`origin` says which deal is printed on the board, if one is."""

    title: Text
    board: Board
    quick: Blocks
    origin: Text
    mascot: str
    parts: Parts


def draw_board(
    pen: Pen, sheets: BoardSheets, paper: Paper, size: str | None, cards: str | None, backs: str | None
) -> None:
    paper = paper.landscape
    faces = _faces(sheets, paper, size, cards)
    parts = sheets.parts if cards is None else replace(sheets.parts, cards=())
    if backs is not None and backs not in _FLIPS:
        raise BadInput(unknown("unknown_value", str(backs), _FLIPS))
    if backs and not parts.cards:
        raise BadInput(problem("no_cards_to_back"))
    if all(side <= room + _SLACK for side, room in zip(faces[0].size, paper, strict=True)):
        pages = [(paper, partial(_whole, pen, face, paper)) for face in faces]
    else:
        tiling = Tiling.fewest(faces[0].size, paper)
        pages = [(paper, partial(draw_map, pen, tiling, faces, parts.title, paper))]
        pages += [
            (tiling.paper, partial(draw_tile_page, pen, tiling, tile, face, pen.look.say(course.title)))
            for face, course in zip(faces, sheets.board.courses, strict=True)
            for tile in tiling.tiles()
        ]
    for sheet, paint in pages:
        with pen.page(sheet):
            paint()
        if backs:
            _empty_back(pen, sheet)
    draw_parts(pen, parts, paper, min((face.card for face in faces if face.card), default=0), backs)


def _faces(sheets: BoardSheets, paper: Paper, size: str | None, cards: str | None) -> list[BoardFace]:
    words, courses = Legend(sheets.title, sheets.quick, sheets.origin, sheets.mascot), sheets.board.courses
    if cards is None:
        return [face_of(course, words, paper if size is None else board_size(size)) for course in courses]
    if size is not None:
        raise BadInput(problem("one_or_other", first="--size", second="--cards"))
    slot = slot_size(cards)
    mats = [mat_of(course, words, slot) for course in courses if isinstance(course, Course)]
    if len(mats) < len(courses):
        raise BadInput(problem("no_cards_for_mat"))
    return mats


def _whole(pen: Pen, face: BoardFace, paper: Paper) -> None:
    x, y = (paper.width - face.size.width) / 2, (paper.height - face.size.height) / 2
    with pen.moved(x, y):
        face.paint(pen)
        if max(x, y) > _SLACK:
            pen.shape(box(0, 0, *face.size), stroke="ink", width=0.6)


def _empty_back(pen: Pen, paper: Paper) -> None:
    """So that the whole file can be printed two-sided, and nothing lands behind the board."""
    with pen.page(paper):
        style = Style(8, ink="grey", align="centre")
        pen.label(pen.look.word("empty_back"), style, paper.width / 2, paper.height / 2)
