"""Tables of text. One that is too wide is set smaller, or else turned on its side."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.display.geometry import box, polyline
from printkit.document.blocks import Align, TextTable
from printkit.document.text import Text, place_of
from printkit.pages import rows as r
from printkit.pages.paginate import paginate
from printkit.pages.rows import Column, Row
from printkit.problems import problem
from printkit.typeset.lines import TooWide
from printkit.typeset.style import Style

_PADDING = 5
_SMALLEST = 6.5
_FEWEST_LETTERS = 4
"""A column of sentences is no use with fewer to a line."""
_ROOM_FOR_A_HEADING = 60


class _Grid(NamedTuple):
    style: Style
    widths: list[float]
    padding: float


def table_rows(column: Column, table: TextTable) -> list[Row]:
    column = column.inside("Table")
    if grid := _grid(column, table):
        return _rows(column, table, grid)
    along = replace(column, x=0, width=column.height - _ROOM_FOR_A_HEADING)
    if along.width > column.width and (grid := _grid(along, table)):
        return _turned(column, _rows(along, table, grid), along.width)
    raise TooWide(problem("table_too_wide", count=len(table.head)))


def _head_style(style: Style) -> Style:
    return replace(style, bold=True, ink="deep")


def _grid(column: Column, table: TextTable) -> _Grid | None:
    """In the largest type at which every column holds its longest word."""
    look, style = column.look, replace(column.style, align="left", phrases=True)
    lines = [(table.head, _head_style(style)), *((row, style) for row in table.rows)]
    natural, least = (
        [max(measure(cells[n], each) for cells, each in lines) for n in range(len(table.head))]
        for measure in (look.width, look.least_width)
    )
    least = [max(a, min(b, _FEWEST_LETTERS * style.size)) for a, b in zip(least, natural, strict=True)]
    scale = min(1, (column.width - 0.2 * len(least)) / (sum(least) + 2 * _PADDING * len(least)))
    if scale < 1 and style.size * scale < _SMALLEST:
        return None
    natural, least = ([(width + 2 * _PADDING) * scale + 0.1 for width in each] for each in (natural, least))
    return _Grid(style.sized(style.size * scale), _shares(natural, least, column.width), _PADDING * scale)


def _shares(natural: list[float], least: list[float], total: float) -> list[float]:
    """Narrow columns keep their width, and the wide ones share what is left."""
    if sum(natural) <= total:
        return [width * total / sum(natural) for width in natural]

    def widths(share: float) -> list[float]:
        return [max(low, min(high, share)) for low, high in zip(least, natural, strict=True)]

    fits, too_much = 0.0, total
    for _ in range(40):
        share = (fits + too_much) / 2
        fits, too_much = (share, too_much) if sum(widths(share)) <= total else (fits, share)
    return widths(fits)


def _rows(column: Column, table: TextTable, grid: _Grid) -> list[Row]:
    aligns: Sequence[Align] = table.aligns or ["left"] * len(table.head)

    def row(cells: tuple[Text, ...], scopes: str, is_read: bool = True) -> Row:
        return _row(column, cells, aligns, grid, scopes, is_read)

    has_head = any(table.head)
    rows = [row(table.head, "Column")] if has_head else []
    again = row(table.head, "Column", is_read=False) if has_head else None
    rows += (replace(row(cells, "" if has_head else "Row"), head=again) for cells in table.rows)
    for each in rows[2:]:
        each.cost = r.INSIDE_PARAGRAPH
    return rows


def _row(
    column: Column, cells: tuple[Text, ...], aligns: Sequence[Align], grid: _Grid, scopes: str, is_read: bool
) -> Row:
    """`scopes` says which cells are headings: all, each of its `Column`, or the first, of its `Row`."""
    style = _head_style(grid.style) if scopes == "Column" else grid.style
    lines = [
        column.look.lines(cell, replace(style, align=align), width - 2 * grid.padding)
        for cell, align, width in zip(cells, aligns, grid.widths, strict=True)
    ]
    # A row with nothing after its label is for handwriting.
    blank = 4 if len(cells) > 1 and not any(cells[1:]) else 0
    height = max(map(len, lines)) * style.pitch + 3 + 2 * blank
    pen, x = column.inside("TR").pen(), 0.0
    if scopes == "Column":
        pen.shape(box(0, 0, column.width, height, 4), "deep/14")
    else:
        pen.shape(polyline([(0, height), (column.width, height)]), stroke="rule", width=0.5)
    for n, (cell, width) in enumerate(zip(lines, grid.widths, strict=True)):
        scope = scopes if scopes == "Column" or n == 0 else ""
        with pen.tagged("TH" if scope else "TD", kind=scope) if is_read else pen.ornament():
            pen.lines(cell, style, x + grid.padding, 1 + blank)
        x += width
    return Row(height, column.drawn(pen), place=next(filter(None, map(place_of, cells)), None))


def _turned(column: Column, rows: list[Row], length: float) -> list[Row]:
    """A row for each page. The table reads upwards, from the left."""
    pages = []
    for page in paginate(rows, column.width, 0, None):
        pen, tops = column.pen(), r.stack(page)
        with pen.moved((column.width - tops[-1]) / 2, length, turn=-90):
            r.draw_rows(pen, page, tops, 0, 0)
        pages.append(Row(length, column.drawn(pen), cost=r.BETWEEN_BLOCKS))
    return pages
