"""Tables of text."""

from dataclasses import replace

from printkit.draw.geometry import box, polyline
from printkit.draw.pen import Pen
from printkit.pages import rows as r
from printkit.pages.blocks import TextTable
from printkit.pages.rows import Column, Row
from printkit.typeset.text import Style, Text

_PADDING = 5


def table_rows(column: Column, table: TextTable) -> list[Row]:
    body = replace(column.style, align="left", phrases=True)
    head = replace(body, bold=True, ink="deep")
    lines = [(table.head, head)] * any(table.head) + [(row, body) for row in table.rows]
    natural = [
        max((column.look.width(cells[n], style) for cells, style in lines), default=0) + 2 * _PADDING + 0.1
        for n in range(len(table.head))
    ]
    widths = _shares(natural, column.width)
    rows = [_row(column, cells, style, widths, style is head) for cells, style in lines]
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


def _row(column: Column, cells: tuple[Text, ...], style: Style, widths: list[float], is_head: bool) -> Row:
    lines = [
        column.look.lines(cell, style, width - 2 * _PADDING)
        for cell, width in zip(cells, widths, strict=True)
    ]
    # A row with nothing after its label is for handwriting.
    blank = 4 * (len(cells) > 1 and not any(cells[1:]))
    height = max(map(len, lines)) * style.pitch + 3 + 2 * blank

    def paint(pen: Pen, x: float, y: float) -> None:
        if is_head:
            pen.shape(box(x, y, column.width, height, 4), "deep/14")
        else:
            pen.shape(polyline([(x, y + height), (x + column.width, y + height)]), stroke="rule", width=0.5)
        for cell, width in zip(lines, widths, strict=True):
            for n, line in enumerate(cell):
                pen.line(line, x + _PADDING, y + 1 + blank + n * style.pitch + style.baseline)
            x += width

    return Row(height, (column.painted(paint),))
