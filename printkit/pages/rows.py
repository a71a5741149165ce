"""Rows: the slices of a column that a page break may come between."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import ceil, inf
from typing import Any, NamedTuple

from printkit.caches import Equal
from printkit.display.bounds import bounds_of, smallest_type
from printkit.display.geometry import box, placement
from printkit.display.items import Layer, Lettering, Marks, Target
from printkit.display.tags import Role, Tag
from printkit.document.charts import Chart
from printkit.document.text import Text
from printkit.draw.look import Look
from printkit.draw.pen import Figure, Pen, lettered
from printkit.draw.scenes import part_figure
from printkit.press.limits import SMALLEST_TYPE
from printkit.problems import Place
from printkit.rules.scenes import Die, Part, Strip
from printkit.typeset.style import Style

# What it costs to begin a page with a row, where a page left wholly empty would cost 100.
NEVER = inf
ALWAYS = -inf
INSIDE_PARAGRAPH = 30.0
INSIDE_PANEL = 30.0
BEFORE_ITS_PICTURE = 25.0
BETWEEN_BLOCKS = 14.0
BEFORE_TOPIC = 5.0
BEFORE_CHAPTER = 0.0

_TYPE_BESIDE_PICTURES = 9.5
_LEAST_PICTURE, _MOST_PICTURE = 0.78, 1.22


@dataclass(frozen=True, eq=False)
class Frame:
    """A rounded box behind a run of rows, as tall as the part of the run that is on the page.

    It begins `drop` below the run's top. `at_top` and `at_middle` are drawn from those heights.
    """

    x: float
    width: float
    radius: float
    fill: str
    edge: str = ""
    weight: float = 1
    drop: float = 0
    at_top: Marks = ()
    at_middle: Marks = ()


class Give(NamedTuple):
    """How much smaller and larger a picture may be drawn to suit its page, and the x that stays put."""

    least: float = 1
    most: float = 1
    centre: float = 0


RIGID = Give()


@dataclass
class Row:
    """`space` above is dropped at the top of a page. An `airy` row takes a share of a page's spare room.

    `head` is its table's row of headings, to be repeated above it if it begins a page.
    """

    height: float
    items: Marks = ()
    space: float = 0
    cost: float = NEVER
    frames: tuple[Frame, ...] = ()
    anchors: tuple[str, ...] = ()
    on_grid: bool = False
    airy: bool = False
    chapter: Text = ()
    head: "Row | None" = None
    place: Place | None = None
    give: Give = RIGID


@dataclass(frozen=True)
class Column:
    """`tag` is what its blocks are inside, and `field_width` that of the labels of fields, which line up.

    `height` is that of a page, where a table that is too wide may be turned to run along it.
    `tallest` is the most that a picture may be, on a small page. `is_tight` says that room is short.
    """

    look: Look
    x: float
    width: float
    style: Style
    tag: Tag | None = None
    field_width: float = 0
    height: float = 0
    tallest: float = 0
    is_tight: bool = False

    def inset(self, left: float, right: float = 0) -> "Column":
        return replace(self, x=self.x + left, width=self.width - left - right)

    def styled(self, style: Style) -> "Column":
        return replace(self, style=style)

    def inside(self, role: Role, **details: Any) -> "Column":
        return replace(self, tag=Tag(role, self.tag, **details))

    def pen(self) -> Pen:
        """It draws from this column's left edge, for `drawn`."""
        return Pen(self.look, self.tag)

    def drawn(self, pen: Pen) -> Marks:
        return (Layer(pen.items, placement(self.x, 0)),)

    def text_rows(self, text: Text, role: Role = "P", level: int = 0) -> list[Row]:
        """A row for each line. No page ends after the first of them, or begins with the last."""
        lines, tag = self.look.lines(text, self.style, self.width), Tag(role, self.tag, level)
        return [
            Row(
                self.style.pitch,
                lettered(self.look, Lettering(line, self.x, self.style.baseline, tag)),
                cost=INSIDE_PARAGRAPH if 1 < n < len(lines) - 1 else NEVER,
            )
            for n, line in enumerate(lines)
        ]

    def picture_row(
        self,
        part: Part | Chart,
        names: Sequence[Text] = (),
        dice: Sequence[Die] = (),
        height: float = 0,
        compact: bool = False,
    ) -> Row:
        """A part of a scene, which grows with the type on larger papers. `dice` are told with it."""
        scale = max(1, self.style.size / _TYPE_BESIDE_PICTURES)
        width = self.width / scale

        def drawn() -> tuple[Figure, str, Give]:
            figure = part_figure(self.look, part, width, names, height / scale, compact)
            return figure, self.look.alt.of(part, names, dice), _give(figure, width, scale)

        key = Figure, width, scale, height, compact, tuple(names), tuple(dice), part_key(part)
        figure, alt, give = self.look.memo.get(key, drawn)
        tag = Tag("Figure", self.tag, alt=alt, box=(0, 0, width, figure.height))
        layer = Layer(figure.items, placement(self.x, 0, scale), tag=tag, meaning=part)
        return Row(figure.height * scale, (layer,), give=give._replace(centre=self.x + self.width / 2))


def part_key(part: Part | Chart) -> Hashable:
    """A strip's board is no part of its equality."""
    return Equal((part, part.board if isinstance(part, Strip) else None))


def _give(figure: Figure, width: float, scale: float) -> Give:
    """A diagram shrinks while its labels can be read, and grows until it is as wide as its column."""
    left, _, right, _ = bounds_of(figure.items) or (0, 0, width, 0)
    reach = max(width / 2 - left, right - width / 2) + 3
    least = max(_LEAST_PICTURE, SMALLEST_TYPE / (smallest_type(figure.items) * scale))
    return Give(min(1, least), max(1, min(_MOST_PICTURE, width / 2 / reach)))


def marked(rows: list[Row], mark: Marks) -> list[Row]:
    """With something that is read before the first row, and drawn from its top: a number, a label."""
    rows = rows or [Row(0)]
    rows[0].items, rows[0].give = (*mark, *rows[0].items), RIGID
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


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows) + sum(row.space for row in rows[1:])


def top_of(row: Row, y: float, grid: float) -> float:
    """Where a row begins when the space above it ends at y."""
    return ceil(y / grid - 0.01) * grid if row.on_grid and grid else y


def stack(rows: Sequence[Row], grid: float = 0, air: float = 0) -> list[float]:
    """The top of each row, and then the bottom of the last."""
    tops, y = [], 0.0
    for n, row in enumerate(rows):
        y = top_of(row, y + row.space + air * row.airy, grid) if n else 0
        tops.append(y)
        y += row.height
    return [*tops, y]


def draw_rows(pen: Pen, rows: Sequence[Row], tops: Sequence[float], x: float, y: float) -> None:
    lasts = {frame: n for n, row in enumerate(rows) for frame in row.frames}
    for n, row in enumerate(rows):
        for frame in row.frames:
            if (last := lasts.pop(frame, None)) is not None:
                # Where a panel is cut by the page, its edge must not touch the type.
                above, below = 5 if row.items and n == 0 else 0, 5 if rows[last].items else 0
                _draw_frame(pen, frame, x, y + tops[n] - above, y + tops[last] + rows[last].height + below)
        pen.add(*(Target(anchor, y + tops[n] - 10) for anchor in row.anchors))
        pen.place(row.items, x, y + tops[n])


def _draw_frame(pen: Pen, frame: Frame, x: float, top: float, bottom: float) -> None:
    outline = box(x + frame.x, top + frame.drop, frame.width, bottom - top - frame.drop, frame.radius)
    pen.shape(outline, frame.fill, frame.edge, frame.weight)
    pen.place(frame.at_top, x, top)
    pen.place(frame.at_middle, x, (top + bottom) / 2)
