"""Score sheets: names across the top, and a row for each line of the score."""

from dataclasses import dataclass

from printkit.draw.figure import Figure
from printkit.draw.geometry import box, polyline
from printkit.draw.look import Look
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Pen
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.rows import Column
from printkit.pages.sheet import HEADING, MARGIN, draw_heading
from printkit.press.papers import Paper
from printkit.typeset.text import Style, Text

_NAMES = 36
_TWO_TO_A_PAGE = 9
"""With more rows than this, boxes on half a page would be too small for a child's hand."""


@dataclass(frozen=True)
class ScoreRow:
    """`values` are filled in, by seat, on the record of a game."""

    label: Text
    reminder: Text = ()
    unit: Text = ()
    strong: bool = False
    values: tuple[Text, ...] = ()


@dataclass(frozen=True)
class ScoreSheet:
    title: Text
    names: tuple[Text, ...]
    rows: tuple[ScoreRow, ...]
    notes: Blocks


def draw_score_sheets(pen: Pen, sheet: ScoreSheet, paper: Paper) -> None:
    games = 2 if len(sheet.rows) <= _TWO_TO_A_PAGE else 1
    width, share = paper.width - 2 * MARGIN, paper.height / games
    with pen.page(paper):
        for n in range(games):
            above, below = MARGIN if n == 0 else 16, MARGIN if n == games - 1 else 16
            draw_score_card(pen, sheet, MARGIN, n * share + above, width, share - above - below, n)
            if n:
                pen.shape(polyline([(MARGIN, share), (MARGIN + width, share)]), stroke="rule", width=0.5)


def draw_score_card(
    pen: Pen, sheet: ScoreSheet, x: float, y: float, width: float, height: float, motif: int = 0
) -> None:
    """One game's table, with its heading and notes."""
    dated = width > 450
    draw_heading(pen, pen.look.word("score_sheet"), sheet.title, x, y, width - 125 * dated, motif)
    if dated:
        pen.label(pen.look.word("date"), Style(8, ink="grey", ruby=False), x + width - 118, y + 25)
        pen.shape(polyline([(x + width - 118, y + 32), (x + width, y + 32)]), stroke="rule", width=0.6)
    notes = fit_blocks(Column(pen.look, 0, width, Style(7.6, 1.85)), sheet.notes, height * 0.4)
    notes.paint(pen, x, y + height - notes.height)
    _table(pen, sheet, x, y + HEADING, width, height - HEADING - notes.height - 4)


def score_card_figure(sheet: ScoreSheet, height: float, _: Look, width: float) -> Figure:
    return Figure(height, lambda pen, x, y: draw_score_card(pen, sheet, x, y, width, height))


def _table(pen: Pen, sheet: ScoreSheet, x: float, y: float, width: float, height: float) -> None:
    reminders = any(row.reminder for row in sheet.rows)
    labels = width * (0.2 if not reminders else 0.36 if len(sheet.names) < 5 else 0.3)
    across, down = (width - labels) / len(sheet.names), (height - _NAMES) / len(sheet.rows)
    outline = box(x, y, width, height, 8)
    with pen.clipped(outline):
        pen.shape(box(x, y, width, _NAMES), "tint")
        for n, row in enumerate(sheet.rows):
            top = y + _NAMES + n * down
            pen.shape(
                box(x, top, width if row.strong else labels, down), "accent/25" if row.strong else "tint"
            )
    pen.label(pen.look.word("name"), Style(10.5, bold=True, ink="deep"), x + 9, y + _NAMES / 2 + 2)
    for seat, name in enumerate(sheet.names):
        left = x + labels + seat * across
        pen.shape(polyline([(left, y), (left, y + height)]), stroke="deep", width=0.6)
        draw_pawn(pen, seat, left + 9, y + _NAMES / 2 + 9, 18)
        pen.text_box(
            name,
            Style(12, 1.2, bold=True, align="centre"),
            (left + 17, y + 1, left + across - 2, y + _NAMES - 1),
        )
    for n, row in enumerate(sheet.rows):
        top = y + _NAMES + n * down
        heavy = n == 0 or row.strong
        pen.shape(
            polyline([(x, top), (x + width, top)]),
            stroke="deep" if heavy else "rule",
            width=1.2 if heavy else 0.6,
        )
        _row(pen, row, x, top, labels, down)
        for seat in range(len(sheet.names)):
            right = x + labels + (seat + 1) * across
            pen.label(row.unit, Style(7, ink="grey", align="right", ruby=False), right - 4, top + down - 7)
            if row.values:
                style = Style(
                    min(15, down * 0.6), bold=True, ink="main" if row.strong else "ink", align="centre"
                )
                pen.label(row.values[seat], style, right - across / 2, top + down / 2, across - 24)
    pen.shape(outline, stroke="deep", width=1.4)


def _row(pen: Pen, row: ScoreRow, x: float, top: float, width: float, height: float) -> None:
    style = Style(min(10.5, height * 0.42), bold=True, ink="main" if row.strong else "ink")
    middle = top + height / 2
    pen.label(row.label, style, x + 9, middle - 3.5 if row.reminder else middle + 2, width - 14)
    reminder = Style(7, 1.2, ink="grey", ruby=False, phrases=True)
    if row.reminder:
        pen.text_box(
            row.reminder, reminder, (x + 9, middle + 2.5, x + width - 3, min(top + height, middle + 21))
        )
