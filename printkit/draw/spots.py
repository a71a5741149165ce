"""Pieces that differ from sheet to sheet, on places that do not."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from printkit.display.items import Spots, Spread, Stamp
from printkit.draw.look import Look
from printkit.draw.pen import Pen, stamp_of

Kind = TypeVar("Kind", bound=Hashable)


class PieceSet(Generic[Kind]):
    """`draw` draws a piece `size` wide at the origin, once for each kind. It may reach twice as far."""

    def __init__(self, look: Look, draw: Callable[[Pen, Kind, float], None], size: float) -> None:
        self._look, self._draw, self._size = look, draw, size
        self._stamps: dict[Kind | None, Stamp | None] = {None: None}

    def on(self, spots: Spots, pieces: Iterable[Kind | None]) -> Spread:
        known = self._stamps
        return Spread(spots, tuple([known[each] if each in known else self._new(each) for each in pieces]))

    def _new(self, piece: Kind | None) -> Stamp:
        assert piece is not None
        size = self._size
        limits = (-2 * size, -2 * size, 2 * size, 2 * size)
        stamp = stamp_of(self._look, ("spot", piece), limits, lambda pen: self._draw(pen, piece, size), size)
        self._stamps[piece] = stamp
        return stamp
