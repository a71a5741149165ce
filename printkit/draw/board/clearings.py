"""Where a label can stand beside a square of a diagram, and hide the least."""

from collections.abc import Iterable

from printkit.display.geometry import Box, Point
from printkit.draw.board.shapes import around, centre, grown

_GAP = 1.5
_WAYS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0.5, 1), (-0.5, 1))
"""In order of preference."""
_PALE, _SHOWN = 1, 8
_EDGE, _ASKEW = 2.5, 90
"""A label may lap over so much of a square, and a corner costs as much as hiding that area of a pale one."""


class Clearings:
    """It is far worse to hide one of the `shown` squares than any other."""

    def __init__(self, size: Point, squares: Iterable[Box], shown: Iterable[Box]) -> None:
        self.size = size
        self._taken = [(grown(each, -_EDGE), _PALE) for each in squares]
        self._taken += ((grown(each, -_EDGE), _SHOWN) for each in shown)

    def keep_clear(self, room: Box) -> None:
        self._taken.append((room, _SHOWN))

    def take(self, square: Box, width: float, height: float) -> Box:
        def beside(way: Point) -> Box:
            x, y = (
                min(
                    max(
                        centre(square)[k] + way[k] * ((square[k + 2] - square[k] + side) / 2 + _GAP),
                        side / 2 + 1,
                    ),
                    self.size[k] - side / 2 - 1,
                )
                for k, side in enumerate((width, height))
            )
            return around((x, y), width, height)

        place = beside(min(_WAYS, key=lambda way: self._hidden_by(beside(way)) + _ASKEW * all(way)))
        self.keep_clear(place)
        return place

    def _hidden_by(self, place: Box) -> float:
        def shared(room: Box, k: int) -> float:
            return max(0, min(room[k + 2], place[k + 2]) - max(room[k], place[k]))

        return sum(weight * shared(room, 0) * shared(room, 1) for room, weight in self._taken)
