"""Charts: lines over time, and bars with their intervals."""

from math import ceil, floor, log10

from printkit.display.geometry import box, joined, polyline
from printkit.document.charts import BarChart, LineChart
from printkit.document.text import literal
from printkit.draw.look import Look
from printkit.draw.pawns import PAWN_INKS, draw_pawn
from printkit.draw.pen import Figure, Pen
from printkit.typeset.style import Style

_AXIS = Style(7, ink="grey", align="right")
_DASHES = ((), (5, 3), (0.1, 3.5), (7, 3, 0.1, 3), (2, 3), (10, 4))


def line_chart(look: Look, chart: LineChart, width: float, height: float) -> Figure:
    """A line for each seat, ending in its pawn and name."""
    series = chart.series
    values = [value for _, line in series for value in line]
    step = _round_step((max(1, *values) - min(0, *values)) / 5)
    low, high = floor(min(0, *values) / step) * step, ceil(max(1, *values) / step) * step
    left, right, top, bottom = 26, width - 92, 16, height - 26
    count = max(1, len(series[0][1]) - 1)

    def at(n: int, value: float) -> tuple[float, float]:
        return left + (right - left) * n / count, bottom - (bottom - top) * (value - low) / (high - low)

    pen = Pen(look)
    for value in range(low, high + 1, step):
        pen.shape(polyline([at(0, value), at(count, value)]), stroke="rule", width=0.4 if value else 0.9)
        pen.label(literal(str(value)), _AXIS, left - 4, at(0, value)[1])
    for n in range(0, count + 1, _round_step(count / 10)):
        pen.label(literal(str(n)), _AXIS, at(n, 0)[0] + 3, bottom + 8)
    pen.label(chart.along, _AXIS, right, bottom + 19)
    floor_y = bottom + 22.0
    for seat in sorted(range(len(series)), key=lambda seat: series[seat][1][-1]):
        name, line = series[seat]
        points = [at(n, value) for n, value in enumerate(line)] * (1 if len(line) > 1 else 2)
        pen.shape(polyline(points), stroke=PAWN_INKS[seat], width=2, dash=_DASHES[seat])
        floor_y = min(points[-1][1], floor_y - 17)
        draw_pawn(pen, seat, right + 11, floor_y + 7, 15)
        pen.text_box(name, Style(8, 1.1, bold=True), (right + 20, floor_y - 9, width, floor_y + 9))

    return pen.figure(height)


def bar_chart(look: Look, chart: BarChart, width: float) -> Figure:
    bars, most, mark = chart.bars, chart.most, chart.mark
    pitch, left, right = 19, width * 0.36, width - 62

    def at(value: float) -> float:
        return left + (right - left) * min(1, max(0, value) / most)

    pen = Pen(look)
    for n, bar in enumerate(bars):
        middle = (n + 0.5) * pitch + 2
        pen.label(bar.label, Style(8, align="right"), left - 6, middle + 1, left - 6)
        pen.shape(box(left, middle - 6, right - left, 12, 3), "pale")
        if at(bar.value) > left:
            ink = "deep/70" if bar.seat is None else PAWN_INKS[bar.seat]
            pen.shape(box(left, middle - 6, at(bar.value) - left, 12, 3), ink)
        if bar.margin:
            ends = at(bar.value - bar.margin), at(bar.value + bar.margin)
            whisker = [polyline([(end, middle - 3), (end, middle + 3)]) for end in ends]
            pen.shape(
                joined([*whisker, polyline([(ends[0], middle), (ends[1], middle)])]),
                stroke="ink",
                width=0.7,
            )
        pen.label(literal(bar.text), Style(8, bold=True, align="right"), width, middle, 58)
    if mark is not None:
        pen.shape(
            polyline([(at(mark), 1), (at(mark), len(bars) * pitch + 3)]),
            stroke="ink",
            width=0.7,
            dash=(2, 2),
        )

    return pen.figure(len(bars) * pitch + 4)


def _round_step(least: float) -> int:
    power: int = 10 ** max(0, floor(log10(max(1, least))))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least)
