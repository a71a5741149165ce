"""Tables of text."""

from dataclasses import replace

from printkit.display.geometry import box, polyline
from printkit.document.blocks import TextTable
from printkit.document.text import Text
from printkit.pages import rows as r
from printkit.pages.rows import Column, Row
from printkit.typeset.style import Style

_PADDING = 5


def table_rows(column: Column, table: TextTable) -> list[Row]:
    body = replace(column.style, align="left", phrases=True)
    head = replace(body, bold=True, ink="deep")
    lines = [(row, body) for row in table.rows]
    if any(table.head):
        lines.insert(0, (table.head, head))
    natural = [
        max((column.look.width(cells[n], style) for cells, style in lines), default=0) + 2 * _PADDING + 0.1
        for n in range(len(table.head))
    ]
    widths = _shares(natural, column.width)
    column = column.inside("Table")
    rows = [_row(column, cells, style, widths, style is head, any(table.head)) for cells, style in lines]
    for row in rows[2:]:
        row.cost = r.INSIDE_PARAGRAPH
    return rows


def _shares(natural: list[float], total: float) -> list[float]:
    """Narrow columns keep their width, and the wide ones share what is left."""
    if sum(natural) <= total:
        return [width * total / sum(natural) for width in natural]
    widths = list(natural)
    for done, n in enumerate(sorted(range(len(natural)), key=natural.__getitem__)):
        widths[n] = min(natural[n], total / (len(natural) - done))
        total -= widths[n]
    return widths


def _row(
    column: Column, cells: tuple[Text, ...], style: Style, widths: list[float], is_head: bool, has_head: bool
) -> Row:
    lines = [
        column.look.lines(cell, style, width - 2 * _PADDING)
        for cell, width in zip(cells, widths, strict=True)
    ]
    # A row with nothing after its label is for handwriting.
    blank = 4 if len(cells) > 1 and not any(cells[1:]) else 0
    height = max(map(len, lines)) * style.pitch + 3 + 2 * blank
    pen, x = column.inside("TR").pen(), 0.0
    if is_head:
        pen.shape(box(0, 0, column.width, height, 4), "deep/14")
    else:
        pen.shape(polyline([(0, height), (column.width, height)]), stroke="rule", width=0.5)
    for n, (cell, width) in enumerate(zip(lines, widths, strict=True)):
        scope = "Column" if is_head else "Row" if n == 0 and not has_head else ""
        with pen.tagged("TH" if scope else "TD", kind=scope):
            pen.lines(cell, style, x + _PADDING, 1 + blank)
        x += width
    return Row(height, column.drawn(pen))
