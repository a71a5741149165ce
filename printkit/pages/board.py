"""The board's document: each face, on one page or in tiles, and then the parts to cut out."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.display.geometry import box
from printkit.display.items import Page
from printkit.document.documents import BoardSheets
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.pages.board_face import BoardFace, face_of, mat_of
from printkit.pages.board_size import board_size, slot_size
from printkit.pages.cut_outs import cut_out_pages
from printkit.pages.tiling import Tiling, map_page, tile_pages
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, located, problem, unknown
from printkit.rules.scenes import Course, Trail
from printkit.typeset.style import Style

_FLIPS = ("long", "short")
_SLACK = 0.5 * MM
_USUAL_CARD = 30 * MM
_LARGER = ("364x257", "a3", "a2", "a1")
"""The first takes two sheets of A4."""
_ROOM_FOR_A_PAWN = 10 * MM


def board_pages(look: Look, sheets: BoardSheets, paper: Paper) -> Iterator[Page]:
    paper, backs = paper.landscape, sheets.backs
    faces = _faces(look, sheets, paper)
    cut_outs = sheets.cut_outs if sheets.cards is None else replace(sheets.cut_outs, cards=())
    if backs is not None and backs not in _FLIPS:
        raise BadInput(unknown("unknown_value", str(backs), _FLIPS))
    if backs and not cut_outs.cards:
        raise BadInput(problem("no_cards_to_back"))
    if all(side <= room + _SLACK for side, room in zip(faces[0].size, paper, strict=True)):
        pages = [_whole(look, face, paper) for face in faces]
    else:
        tiling = Tiling.fewest(faces[0].size, paper)
        pages = [map_page(look, tiling, faces, cut_outs.title, paper)]
        for face, course in zip(faces, sheets.board.courses, strict=True):
            pages += tile_pages(look, tiling, face, look.say(course.title))
    for page in pages:
        yield page
        if backs:
            yield _empty_back(look, page.paper)
    card = min((face.card for face in faces if face.card), default=_USUAL_CARD)
    yield from cut_out_pages(look, cut_outs, paper, card, backs)


def _faces(look: Look, sheets: BoardSheets, paper: Paper) -> list[BoardFace]:
    words, courses, size, cards = sheets.legend, sheets.board.courses, sheets.size, sheets.cards
    if cards is None:
        return [_face(look, course, sheets, paper) for course in courses]
    if size is not None:
        raise BadInput(problem("one_or_other", first="--size", second="--cards"))
    slot = slot_size(cards)
    mats = [mat_of(look, course, words, slot) for course in courses if isinstance(course, Course)]
    if len(mats) < len(courses):
        raise BadInput(problem("no_cards_for_mat"))
    return mats


def _face(look: Look, course: Course | Trail, sheets: BoardSheets, paper: Paper) -> BoardFace:
    """A picture board with no size of its own has the least at which its words fit and a pawn can stand."""
    words, size = sheets.legend, sheets.size
    if size is not None or not isinstance(course, Trail):
        return face_of(look, course, words, paper if size is None else board_size(size))
    if course.terrain.size:
        with located(sheets.size_place):
            own = board_size(course.terrain.size)
        return face_of(look, course, words, own)
    larger = [each for each in map(board_size, _LARGER) if each.width > paper.width * 1.1]
    before = len(look.warnings)
    for each in (paper, *larger[:-1]):
        try:
            face = face_of(look, course, words, each)
            if len(look.warnings) == before and face.smallest >= _ROOM_FOR_A_PAWN:
                return face
        except BadInput as error:
            if error.problems[0].code != "too_long":
                raise
        del look.warnings[before:]
    return face_of(look, course, words, larger[-1] if larger else paper)


def _whole(look: Look, face: BoardFace, paper: Paper) -> Page:
    pen, x, y = Pen(look), (paper.width - face.size.width) / 2, (paper.height - face.size.height) / 2
    pen.place(face.items, x, y)
    if max(x, y) > _SLACK:
        pen.shape(box(x, y, *face.size), stroke="ink", width=0.6)
    return pen.page(paper)


def _empty_back(look: Look, paper: Paper) -> Page:
    """So that the whole file can be printed two-sided, and nothing lands behind the board."""
    pen = Pen(look)
    pen.label(
        look.word("empty_back"), Style(8, ink="grey", align="centre"), paper.width / 2, paper.height / 2
    )
    return pen.page(paper)
