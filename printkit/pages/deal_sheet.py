"""Deal sheets: what a seed and a number give, a deal to a page."""

from collections.abc import Iterable
from dataclasses import dataclass

from printkit.draw.geometry import box, polyline
from printkit.draw.pen import Pen
from printkit.draw.scenes import part_figure
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.rows import Column
from printkit.pages.sheet import HEADING, MARGIN, draw_heading
from printkit.press.papers import Paper
from printkit.rules.scenes import Deal
from printkit.typeset.text import Style, Text, literal

_SUBTITLE = 24
_LABEL = 150


@dataclass(frozen=True)
class DealSheets:
    title: Text
    seed: str
    deals: Iterable[tuple[int, Deal]]
    notes: Blocks


def draw_deal_sheets(pen: Pen, sheets: DealSheets, paper: Paper, per_page: int) -> None:
    width = paper.width - 2 * MARGIN
    notes = fit_blocks(Column(pen.look, 0, width - 20, Style(8.2, 1.75, align="justify")), sheets.notes, 120)
    top, foot = MARGIN + HEADING + 6, paper.height - MARGIN - notes.height - 12
    right = paper.width - MARGIN

    def furniture(deal: Deal) -> None:
        draw_heading(pen, pen.look.word("deal_sheet"), sheets.title, MARGIN, MARGIN, width - _LABEL - 8, 2)
        pen.shape(box(right - _LABEL, MARGIN, _LABEL, HEADING, 8), "tint", "accent")
        seed = pen.look.word("seed", seed=sheets.seed)
        pen.text_box(
            seed, Style(8, 1.1, ruby=False), (right - _LABEL + 8, MARGIN + 2, right - 54, MARGIN + 27)
        )
        pen.label(literal(deal.algorithm), Style(6.5, ink="grey"), right - _LABEL + 8, MARGIN + 31)
        pen.shape(box(MARGIN, foot, width, notes.height + 12, 8), "tint")
        notes.paint(pen, MARGIN + 10, foot + 5)
        for n, part in enumerate(deal.parts):
            title, y = pen.look.say(part.title), top + n * (foot - top) / len(deal.parts) + 14
            style = Style(13, bold=True, ink="deep")
            pen.label(title, style, MARGIN, y)
            start = MARGIN + pen.look.width(title, style) + 10
            pen.shape(polyline([(start, y), (right, y)]), stroke="accent", width=1.6, dash=(0, 5))

    for number, deal in sheets.deals:
        with pen.page(paper):
            pen.stamp("deal furniture", (0, 0, *paper), lambda: furniture(deal))  # noqa: B023 - called at once
            style = Style(13, bold=True, ink="main", align="right")
            pen.label(literal(f"No.{number}"), style, right - 7, MARGIN + HEADING / 2, 48)
            share = (foot - top) / len(deal.parts)
            for n, part in enumerate(deal.parts):
                figure = part_figure(pen.look, part, width, height=share - _SUBTITLE - 8)
                figure.paint(pen, MARGIN, top + n * share + _SUBTITLE)
