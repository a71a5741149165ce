"""Rows: the slices of a column that a page break may come between."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from math import ceil, inf

from printkit.draw.figure import Paint
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.draw.scenes import part_figure
from printkit.rules.scenes import Part
from printkit.typeset.lines import Line
from printkit.typeset.text import Style, Text

# What it costs to begin a page with a row, where a page left wholly empty would cost 100.
NEVER = inf
ALWAYS = -inf
INSIDE_PARAGRAPH = 30.0
INSIDE_PANEL = 30.0
BEFORE_ITS_PICTURE = 25.0
BETWEEN_BLOCKS = 14.0
BEFORE_TOPIC = 3.0
BEFORE_CHAPTER = 0.0

_TYPE_BESIDE_PICTURES = 9.5

Frame = Callable[[Pen, float, float, float], None]
"""Paints behind a run of rows, given the column's left edge and the run's top and bottom."""


@dataclass
class Row:
    """`space` above is dropped at the top of a page. An `airy` row takes a share of a page's spare room."""

    height: float
    paints: tuple[Paint, ...] = ()
    space: float = 0
    cost: float = NEVER
    frames: tuple[Frame, ...] = ()
    anchors: tuple[str, ...] = ()
    on_grid: bool = False
    airy: bool = False
    chapter: Text = ()


@dataclass(frozen=True)
class Column:
    look: Look
    x: float
    width: float
    style: Style
    tag: float = 0
    """The width of the tags of fields, which line up."""

    def inset(self, left: float, right: float = 0) -> "Column":
        return replace(self, x=self.x + left, width=self.width - left - right)

    def styled(self, style: Style) -> "Column":
        return replace(self, style=style)

    def text_rows(self, text: Text) -> list[Row]:
        """A row for each line. No page ends after the first of them, or begins with the last."""
        lines = self.look.lines(text, self.style, self.width)
        return [
            Row(
                self.style.pitch,
                (partial(self._paint_line, line),),
                cost=INSIDE_PARAGRAPH if 1 < n < len(lines) - 1 else NEVER,
            )
            for n, line in enumerate(lines)
        ]

    def _paint_line(self, line: Line, pen: Pen, x: float, y: float) -> None:
        pen.line(line, x + self.x, y + self.style.baseline)

    def picture_row(self, part: Part, names: Sequence[Text] = (), height: float = 0) -> Row:
        """A part of a scene, which grows with the type on larger papers."""
        scale = max(1, self.style.size / _TYPE_BESIDE_PICTURES)
        figure = part_figure(self.look, part, self.width / scale, names, height / scale)

        def paint(pen: Pen, x: float, y: float) -> None:
            with pen.moved(x + self.x, y, scale):
                figure.paint(pen, 0, 0)

        return Row(figure.height * scale, (paint,))

    def painted(self, paint: Paint) -> Paint:
        """Something that paints from this column's left edge."""
        return lambda pen, x, y: paint(pen, x + self.x, y)


def marked(rows: list[Row], paint: Paint) -> list[Row]:
    """With something more painted from the top of the first row: a bullet, a tag."""
    rows = rows or [Row(0)]
    rows[0].paints += (paint,)
    return rows


def framed(
    rows: list[Row], frame: Frame, above: float, below: float, cost: float = INSIDE_PANEL
) -> list[Row]:
    if rows:
        rows[0].space, rows[0].cost = 0, NEVER
    rows = [Row(above), *rows, Row(below)]
    for row in rows:
        row.frames = (frame, *row.frames)
        row.cost += cost
    return rows


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height + row.space * (n > 0) for n, row in enumerate(rows))


def top_of(row: Row, y: float, grid: float) -> float:
    """Where a row begins when the one before it ends at y."""
    y += row.space
    return ceil(y / grid - 0.01) * grid if row.on_grid and grid else y


def stack(rows: Sequence[Row], grid: float = 0, air: float = 0) -> list[float]:
    """The top of each row, and then the bottom of the last."""
    tops, y = [], 0.0
    for n, row in enumerate(rows):
        y = top_of(row, y + air * row.airy, grid) if n else 0
        tops.append(y)
        y += row.height
    return [*tops, y]


def paint_rows(pen: Pen, rows: Sequence[Row], tops: Sequence[float], x: float, y: float) -> None:
    for depth in range(max((len(row.frames) for row in rows), default=0)):
        for frames, group in groupby(range(len(rows)), key=lambda n: rows[n].frames[depth : depth + 1]):
            if frames:
                first, *others = group
                last = others[-1] if others else first
                # Where a panel is cut by the page, its edge must not touch the type.
                above, below = 5 * bool(rows[first].paints and first == 0), 5 * bool(rows[last].paints)
                frames[0](pen, x, y + tops[first] - above, y + tops[last] + rows[last].height + below)
    for row, top in zip(rows, tops, strict=False):
        for anchor in row.anchors:
            pen.pdf.anchor(anchor, max(0, y + top - 10))
        for paint in row.paints:
            paint(pen, x, y + top)
