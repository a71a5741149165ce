"""The board, with the 早見表 beside it."""

from dataclasses import dataclass

from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.course import Winding
from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.draw.street import HOUSE, draw_street
from printkit.draw.trail import trail_figure
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.parts import Parts, draw_parts
from printkit.pages.rows import Column
from printkit.pages.sheet import RULER, draw_ruler
from printkit.press.papers import MM, Paper
from printkit.rules.scenes import Board, Trail
from printkit.typeset.text import Style, Text

_EDGE = 7 * MM
_SIDE = 62 * MM
_TOP = 58
_ORIGIN = Style(7, 1.2, ink="grey", align="centre", ruby=False)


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
    width, height = paper.width - 2 * _EDGE - _SIDE - 8, paper.height - 2 * _EDGE
    card = 0.0
    for course in sheets.board.courses:
        with pen.page(paper):
            if isinstance(course, Trail):
                _masthead(pen, sheets, paper)
                trail_figure(course, paper.width - 2 * _EDGE, height - _TOP).paint(pen, _EDGE, _EDGE + _TOP)
                continue
            winding = Winding.fit(len(course.squares), width, height, HOUSE, widest=30 * MM)
            card = winding.card
            with pen.moved(_EDGE, _EDGE):
                draw_street(pen, course, winding)
            _side(pen, sheets, pen.look.say(course.title), paper)
    draw_parts(pen, sheets.parts, paper, card)


def _masthead(pen: Pen, sheets: BoardSheets, paper: Paper) -> None:
    """A picture board needs the whole width, so its title and 早見表 go above it."""
    width, height, right = paper.width * 0.3, _TOP - 4, paper.width - _EDGE
    _title(pen, sheets, _EDGE, _EDGE, width, height)
    ruler = right - RULER * MM
    column = Column(pen.look, 0, ruler - width - _EDGE - 20, Style(8, 1.7))
    quick = fit_blocks(column, sheets.quick, height + 2)
    quick.paint(pen, _EDGE + width + 10, _EDGE + (height - quick.height) / 2 - 1)
    pen.text_box(sheets.origin, _ORIGIN, (ruler, _EDGE, right, _EDGE + 26))
    draw_ruler(pen, ruler, _EDGE + 38)


def _title(pen: Pen, sheets: BoardSheets, x: float, y: float, width: float, height: float) -> None:
    with pen.clipped(box(x, y, width, height, 10)):
        draw_pattern(pen, x, y, width, height, 0.6)
    pen.shape(box(x + 6, y + 6, width - 12, height - 12, 6), "paper")
    figure = (height - 18) * 0.75 if sheets.mascot else 0
    if sheets.mascot:
        draw_art(pen, sheets.mascot, x + 10, y + 9, figure, height - 18)
    style = Style(19, 1.5, bold=True, ink="main", align="centre", phrases=True)
    pen.text_box(
        sheets.title,
        style.sized(min(19, width / 11)),
        (x + 12 + figure, y + 7, x + width - 10, y + height - 7),
    )


def _side(pen: Pen, sheets: BoardSheets, subtitle: Text, paper: Paper) -> None:
    x, y, bottom = paper.width - _EDGE - _SIDE, _EDGE, paper.height - _EDGE
    _title(pen, sheets, x, y, _SIDE, 86)
    y += 92
    if subtitle:
        pen.label(subtitle, Style(15, bold=True, ink="deep", align="centre"), x + _SIDE / 2, y + 14, _SIDE)
        y += 24
    if sheets.origin:
        pen.text_box(sheets.origin, _ORIGIN, (x, y, x + _SIDE, y + 18))
        y += 20
    room = bottom - 24 - y
    pen.shape(box(x, y, _SIDE, room, 10), "paper", "accent", 1.5)
    pen.label(pen.look.word("quick"), Style(12, bold=True, ink="main", align="centre"), x + _SIDE / 2, y + 19)
    column = Column(pen.look, 0, _SIDE - 16, Style(8.6, 1.75))
    fit_blocks(column, sheets.quick, room - 34, largest=1.06).paint(pen, x + 8, y + 28)
    draw_ruler(pen, x + (_SIDE - RULER * MM) / 2, bottom - 11)
