"""Panels: the boxes, bubbles and tags that set blocks apart."""

from dataclasses import replace
from typing import assert_never

from printkit.display.geometry import box, polyline
from printkit.document.blocks import Blocks, Panel
from printkit.document.text import has_ruby
from printkit.draw.art import draw_art
from printkit.draw.marks import draw_disc
from printkit.pages import rows as r
from printkit.pages.rows import Column, Frame, Row
from printkit.typeset.style import Style

_FACE = 44


def inner_column(column: Column, panel: Panel) -> Column:
    """Where the panel's own blocks go."""
    style = column.style
    match panel.kind:
        case "lead":
            lead = Style(style.size * 1.16, 1.9, bold=True, align="centre", phrases=True)
            return column.inset(14, 14).styled(lead)
        case "tip":
            spoken = replace(style.sized(style.size * 0.95), align="left", phrases=True)
            return column.inset(_FACE + 20, 10).styled(spoken)
        case "field":
            return column.inset(column.field_width + 6)
        case "question":
            return column.inset(style.size * 2.1)
        case "small_print":
            return column.inset(10, 10).styled(Style(max(6.8, style.size * 0.76), 1.6, strong_ink="ink"))
        case "rule":
            return column.inset(8, 8)
        case "note":
            return column.inset(11, 11).styled(style.sized(style.size * 0.95))
        case _:
            assert_never(panel.kind)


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
        case "lead":
            return _boxed(column, panel, inner, "accent/22", "")
        case "note":
            return _boxed(column, panel, inner, "paper", "deep")
        case "small_print":
            return _boxed(column, panel, inner, "paper", "rule")
        case _:
            assert_never(panel.kind)


def _boxed(column: Column, panel: Panel, inner: list[Row], fill: str, edge: str) -> list[Row]:
    return r.framed(_titled(column, panel, inner), Frame(column.x, column.width, 9, fill, edge, 0.9), 6, 8)


def _titled(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    within = inner_column(column, panel)
    title = replace(within.style, bold=True, ink="main" if panel.kind == "lead" else "deep", phrases=True)
    return _under(
        within.styled(title.sized(title.size * 1.15)).text_rows(panel.title) if panel.title else [], inner, 1
    )


def _under(head: list[Row], rows: list[Row], space: float) -> list[Row]:
    if head and rows:
        rows[0].space, rows[0].cost = space, r.NEVER
    return head + rows


def _tip(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    inner = _titled(column, panel, inner)
    pen, left, padding = column.pen(), _FACE + 10, max(4, (_FACE - r.height_of(inner)) / 2)
    tail = [(left + 1.2, -5.0), (left - 7, 3), (left + 1.2, 5)]
    pen.shape(polyline(tail, closed=True), "paper")
    pen.shape(polyline([(left, -4), tail[1], (left, 4.8)]), stroke="accent", width=1.4)
    draw_art(pen, panel.art or pen.look.motif(0), 0, -_FACE / 2, _FACE, _FACE)
    bubble = Frame(
        column.x + left, column.width - left, 11, "paper", "accent", 1.4, at_middle=column.drawn(pen)
    )
    return r.framed(inner, bubble, padding - 1, padding + 1, 2 * r.INSIDE_PANEL)


def _label_style(column: Column) -> Style:
    return Style(column.style.size * 0.95, bold=True, ink="deep", align="centre", ruby=column.style.ruby)


def field_width(column: Column, blocks: Blocks) -> float:
    titles = [block.title for block in blocks if isinstance(block, Panel) and block.kind == "field"]
    natural = max((column.look.width(title, _label_style(column)) for title in titles), default=0) + 8
    return min(column.width * 0.4, max(column.style.size * 3.4, natural))


def _field(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    pen, width, style = column.pen(), column.field_width, column.style
    pen.shape(box(0, 0.3, width, style.pitch - 0.3, 4), "deep/14")
    # Its top is a hair above the first line's, since poppler copies text in order of height.
    pen.label(panel.title, _label_style(column), width / 2, style.baseline - style.size * 0.42, width - 4)
    return r.marked(inner, column.drawn(pen))


def _question(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    style = column.style

    def lettered(rows: list[Row], letter: str, fill: str) -> list[Row]:
        pen = column.pen()
        draw_disc(pen, letter, style.size * 0.75, style.baseline - style.size * 0.38, style.size * 0.75, fill)
        return r.marked(rows, column.drawn(pen))

    asking = inner_column(column, panel).styled(replace(style, bold=True, ink="deep"))
    rows = _under(
        lettered(asking.text_rows(panel.title, "H", 2), "Q", "deep"), lettered(inner, "A", "main"), 0
    )
    for row in rows:
        row.cost += r.INSIDE_PANEL
    return rows


def _rule(column: Column, panel: Panel, inner: list[Row]) -> list[Row]:
    style = Style(column.style.size * 1.5, 1.7, bold=True, ink="main", align="centre", phrases=True)
    if not has_ruby(panel.title):
        style = replace(style, ruby=False)
    title = column.inset(14, 14).styled(style).text_rows(panel.title, "H", 2)
    band = Frame(column.x + 4, column.width - 8, 7, "accent/35", drop=4)
    frame = Frame(column.x, column.width, 10, "paper", "main", 1.4)
    return r.framed(_under(r.framed(title, band, 4.5, 0.5, r.NEVER), inner, 4), frame, 0, 7)
