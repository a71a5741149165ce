"""Places that are the same on every sheet, formatted once, for pieces that differ."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from printkit.draw.geometry import Point, numbers
from printkit.draw.pen import Pen, Piece


class Spots:
    """`size` is a piece's width. It may reach twice as far from its spot."""

    def __init__(self, points: Iterable[Point], size: float) -> None:
        rounded = [(0.0, 0.0), *((round(x, 2), round(y, 2)) for x, y in points)]
        self._moves = [f"1 0 0 1 {numbers(b[0] - a[0], b[1] - a[1])} cm" for a, b in pairwise(rounded)]
        self._size = size
        self._limits = (-2 * size, -2 * size, 2 * size, 2 * size)

    def fill(
        self, pen: Pen, pieces: Iterable[Piece | None], draw: Callable[[Pen, Piece, float], None]
    ) -> None:
        """`draw` paints a piece of a size at the origin, and is called once for each kind of piece."""
        size = self._size
        pen.stamp_each((draw, size), self._limits, lambda piece: draw(pen, piece, size), self._moves, pieces)
