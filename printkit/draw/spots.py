"""Places that are the same on every sheet, formatted once, for pieces that differ."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import pairwise
from typing import TypeVar

from printkit.draw.geometry import Point, numbers
from printkit.draw.pen import Pen

Piece = TypeVar("Piece", bound=Hashable)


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
        write, stamp, size = pen.pdf.write, pen.stamp, self._size
        write("q")
        for move, piece in zip(self._moves, pieces, strict=True):
            write(move)
            if piece is not None:
                stamp((draw, piece, size), self._limits, partial(draw, pen, piece, size))
        write("Q")
