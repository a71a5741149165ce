"""A page gives a little: its pictures and spaces shrink to hold its rows, or grow into spare room."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.display.geometry import placement
from printkit.display.items import Layer
from printkit.pages.rows import Row, stack, top_of

_SPACE_GIVES = 0.5
_STEPS = 10


def size_of(row: Row, stretch: float) -> tuple[float, float]:
    """The space above a row and its height, at a stretch from -1, the tightest, to 1."""
    if stretch < 0:
        return row.space * (1 + stretch * _SPACE_GIVES), row.height * (1 + stretch * (1 - row.give.least))
    return row.space, row.height * (1 + stretch * (row.give.most - 1))


def fitted(rows: Sequence[Row], height: float, grid: float) -> Sequence[Row]:
    """As large as the page allows. Pictures do not grow into the last line, which would look cramped."""
    for step in range(_STEPS, -_STEPS, -1):
        if _bottom(rows, step / _STEPS, grid) <= height - (2 * grid if step > 0 else 0):
            return [_stretched(row, step / _STEPS) for row in rows]
    return [_stretched(row, -1) for row in rows]


def _bottom(rows: Sequence[Row], stretch: float, grid: float) -> float:
    y = 0.0
    for n, row in enumerate(rows):
        space, height = size_of(row, stretch)
        y = (top_of(row, y + space, grid) if n else 0) + height
    return y


def _stretched(row: Row, stretch: float) -> Row:
    space, height = size_of(row, stretch)
    if height == row.height:
        return row if space == row.space else replace(row, space=space)
    scale = height / row.height
    layer = Layer(row.items, placement(row.give.centre * (1 - scale), 0, scale))
    return replace(row, space=space, height=height, items=(layer,))


def aired(rows: Sequence[Row], height: float, grid: float, step: float) -> list[float]:
    """The tops of the rows, with up to two steps more above each that may take them."""
    choices = (stack(rows, grid, air * step) for air in (2, 1))
    return next((tops for tops in choices if tops[-1] <= height), stack(rows, grid))
