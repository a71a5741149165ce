"""Panels: the boxes, bubbles and tags that set blocks apart."""

from dataclasses import replace

from printkit.draw.art import draw_art
from printkit.draw.geometry import box, polyline
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.pages import rows as r
from printkit.pages.blocks import Blocks, Panel
from printkit.pages.rows import Column, Row
from printkit.typeset.text import Style

_FACE = 44


def inner_column(column: Column, panel: Panel) -> Column:
    """Where the panel's own blocks go."""
    style = column.style
    match panel.kind:
        case "lead":
            lead = Style(style.size * 1.16, 1.9, bold=True, align="centre", phrases=True)
            return column.inset(14, 14).styled(lead)
        case "tip":
            return column.inset(_FACE + 20, 10).styled(style.sized(style.size * 0.95))
        case "field":
            return column.inset(column.tag + 6)
        case "question":
            return column.inset(style.size * 2.1)
        case "small_print":
            return column.inset(10, 10).styled(
                Style(max(6.8, style.size * 0.76), 1.6, ruby=False, strong_ink="ink")
            )
        case "rule":
            return column.inset(8, 8)
    return column.inset(11, 11).styled(style.sized(style.size * 0.95))


def panel_rows(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    for row in inner:
        row.on_grid = row.airy = False
    match panel.kind:
        case "tip":
            return _tip(column, panel, inner)
        case "field":
            return _field(column, panel, inner)
        case "question":
            return _question(column, panel, inner)
        case "rule":
            return _rule(column, panel, inner)
    fill, edge = {"lead": ("accent/22", ""), "note": ("paper", "deep"), "small_print": ("paper", "rule")}[
        panel.kind
    ]
    within = inner_column(column, panel)
    title = replace(within.style, bold=True, ink="main" if panel.kind == "lead" else "deep", phrases=True)
    head = within.styled(title.sized(title.size * 1.15)).text_rows(panel.title) if panel.title else []

    def frame(pen: Pen, x: float, top: float, bottom: float) -> None:
        pen.shape(box(x + column.x, top, column.width, bottom - top, 9), fill, edge, 0.9)

    return r.framed(_under(head, inner, 1), frame, 6, 8)


def _under(head: list[Row], rows: list[Row], space: float) -> list[Row]:
    if head and rows:
        rows[0].space, rows[0].cost = space, r.NEVER
    return head + rows


def _tip(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    padding = max(4, (_FACE - r.height_of(inner)) / 2)

    def frame(pen: Pen, x: float, top: float, bottom: float) -> None:
        x += column.x
        left, middle = x + _FACE + 10, (top + bottom) / 2
        pen.shape(box(left, top, column.width - _FACE - 10, bottom - top, 11), "paper", "accent", 1.4)
        tail = [(left + 1.2, middle - 5), (left - 7, middle + 3), (left + 1.2, middle + 5)]
        pen.shape(polyline(tail, closed=True), "paper")
        pen.shape(polyline([(left, middle - 4), tail[1], (left, middle + 4.8)]), stroke="accent", width=1.4)
        draw_art(pen, panel.art or pen.look.motif(0), x, middle - _FACE / 2, _FACE, _FACE)

    return r.framed(inner, frame, padding - 1, padding + 1, 2 * r.INSIDE_PANEL)


def _tag_style(column: Column) -> Style:
    return Style(column.style.size * 0.95, bold=True, ink="deep", align="centre", ruby=column.style.ruby)


def tag_width(column: Column, blocks: Blocks) -> float:
    titles = [block.title for block in blocks if isinstance(block, Panel) and block.kind == "field"]
    natural = max((column.look.width(title, _tag_style(column)) for title in titles), default=0) + 8
    return min(column.width * 0.4, max(column.style.size * 3.4, natural))


def _field(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    width, style = column.tag, column.style

    def tag(pen: Pen, x: float, y: float) -> None:
        pen.shape(box(x, y + 0.3, width, style.pitch - 0.3, 4), "deep/14")
        pen.label(
            panel.title, _tag_style(column), x + width / 2, y + style.baseline - style.size * 0.38, width - 4
        )

    return r.marked(inner, column.painted(tag))


def _question(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    style = column.style

    def lettered(rows: list[Row], letter: str, fill: str) -> list[Row]:
        def disc(pen: Pen, x: float, y: float) -> None:
            draw_disc(
                pen,
                letter,
                x + style.size * 0.75,
                y + style.baseline - style.size * 0.38,
                style.size * 0.75,
                fill,
            )

        return r.marked(rows, column.painted(disc))

    asked = inner_column(column, panel).styled(replace(style, bold=True, ink="deep")).text_rows(panel.title)
    rows = _under(lettered(asked, "Q", "deep"), lettered(inner, "A", "main"), 0)
    for row in rows:
        row.cost += r.INSIDE_PANEL
    return rows


def _rule(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    style = Style(column.style.size * 1.5, 1.7, bold=True, ink="main", align="centre", phrases=True)
    if not any(run.ruby for run in panel.title):
        style = replace(style, ruby=False)
    title = column.inset(14, 14).styled(style).text_rows(panel.title)

    def band(pen: Pen, x: float, top: float, bottom: float) -> None:
        pen.shape(box(x + column.x + 4, top + 4, column.width - 8, bottom - top - 4, 7), "accent/35")

    def frame(pen: Pen, x: float, top: float, bottom: float) -> None:
        pen.shape(box(x + column.x, top, column.width, bottom - top, 10), "paper", "main", 1.4)

    return r.framed(_under(r.framed(title, band, 4.5, 0.5, r.NEVER), inner, 4), frame, 0, 7)
