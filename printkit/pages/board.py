"""The board, with the 早見表 beside it."""

from dataclasses import dataclass

from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.course import Winding
from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.draw.street import HOUSE, draw_street
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.parts import Parts, draw_parts
from printkit.pages.rows import Column
from printkit.pages.sheet import RULER, draw_ruler
from printkit.press.papers import MM, Paper
from printkit.rules.scenes import Board
from printkit.typeset.text import Style, Text

_EDGE = 7 * MM
_SIDE = 62 * MM


@dataclass(frozen=True)
class BoardSheets:
    """`origin` says which deal is printed on the board, if one is."""

    title: Text
    board: Board
    quick: Blocks
    origin: Text
    mascot: str
    parts: Parts


def draw_board(pen: Pen, sheets: BoardSheets, paper: Paper) -> None:
    paper = paper.landscape
    width, height = paper.width - 2 * _EDGE - _SIDE - 8, paper.height - 2 * _EDGE
    card = 0.0
    for course in sheets.board.courses:
        with pen.page(paper):
            winding = Winding.fit(len(course.squares), width, height, HOUSE, widest=30 * MM)
            card = winding.card
            with pen.moved(_EDGE, _EDGE):
                draw_street(pen, course, winding)
            _side(pen, sheets, pen.look.say(course.title), paper)
    draw_parts(pen, sheets.parts, paper, card)


def _side(pen: Pen, sheets: BoardSheets, subtitle: Text, paper: Paper) -> None:
    x, y, bottom = paper.width - _EDGE - _SIDE, _EDGE, paper.height - _EDGE
    with pen.clipped(box(x, y, _SIDE, 86, 10)):
        draw_pattern(pen, x, y, _SIDE, 86, 0.6)
    pen.shape(box(x + 7, y + 7, _SIDE - 14, 72, 6), "paper")
    left = x + (58 if sheets.mascot else 12)
    if sheets.mascot:
        draw_art(pen, sheets.mascot, x + 10, y + 11, 48, 64)
    style = Style(15, 1.5, bold=True, ink="main", align="centre", phrases=True)
    pen.text_box(sheets.title, style, (left, y + 9, x + _SIDE - 10, y + 77))
    y += 92
    if subtitle:
        pen.label(subtitle, Style(15, bold=True, ink="deep", align="centre"), x + _SIDE / 2, y + 14, _SIDE)
        y += 24
    if sheets.origin:
        pen.text_box(
            sheets.origin, Style(7, 1.2, ink="grey", align="centre", ruby=False), (x, y, x + _SIDE, y + 18)
        )
        y += 20
    room = bottom - 24 - y
    pen.shape(box(x, y, _SIDE, room, 10), "paper", "accent", 1.5)
    pen.label(pen.look.word("quick"), Style(12, bold=True, ink="main", align="centre"), x + _SIDE / 2, y + 19)
    column = Column(pen.look, 0, _SIDE - 16, Style(8.6, 1.75))
    fit_blocks(column, sheets.quick, room - 34, largest=1.06).paint(pen, x + 8, y + 28)
    draw_ruler(pen, x + (_SIDE - RULER * MM) / 2, bottom - 11)
