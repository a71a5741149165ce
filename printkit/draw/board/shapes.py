"""Plane geometry for boards: boxes, smooth lines, and finding what is near."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from math import dist

from printkit.display.geometry import Box, Point, between


def centre(room: Box) -> Point:
    return (room[0] + room[2]) / 2, (room[1] + room[3]) / 2


def around(point: Point, width: float, height: float) -> Box:
    return point[0] - width / 2, point[1] - height / 2, point[0] + width / 2, point[1] + height / 2


def grown(room: Box, margin: float) -> Box:
    return room[0] - margin, room[1] - margin, room[2] + margin, room[3] + margin


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def holds(room: Box, point: Point) -> bool:
    return room[0] <= point[0] <= room[2] and room[1] <= point[1] <= room[3]


def smooth(points: Sequence[Point], steps: int = 10) -> list[Point]:
    """A Catmull-Rom curve through them all."""
    padded, found = [points[0], *points, points[-1]], [points[0]]
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        reach = dist(b, c) / 3
        first, second = (
            (own[0] + (to[0] - fro[0]) * share, own[1] + (to[1] - fro[1]) * share)
            for own, fro, to in ((b, a, c), (c, d, b))
            for share in [reach / (dist(fro, to) or 1)]
        )
        for t in (n / steps for n in range(1, steps + 1)):
            middle = between(first, second, t)
            found.append(
                between(
                    between(between(b, first, t), middle, t), between(middle, between(second, c, t), t), t
                )
            )
    return found


class Track:
    """A line that can be walked by length."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [points[0], *(b for a, b in pairwise(points) if a != b)]
        self.lengths = [0.0, *accumulate(dist(a, b) for a, b in pairwise(self.points))]
        self.length = self.lengths[-1]

    def at(self, along: float) -> Point:
        if along >= self.length:
            return self.points[-1]
        lengths, along = self.lengths, max(0, along)
        n = bisect_right(lengths, along)
        return between(
            self.points[n - 1], self.points[n], (along - lengths[n - 1]) / (lengths[n] - lengths[n - 1])
        )

    def heading(self, along: float, reach: float = 8) -> Point:
        (x1, y1), (x2, y2) = self.at(along - reach), self.at(along + reach)
        length = dist((x1, y1), (x2, y2)) or 1
        return (x2 - x1) / length, (y2 - y1) / length

    def every(self, step: float) -> list[Point]:
        count = max(1, round(self.length / step))
        return [self.at(self.length * n / count) for n in range(count + 1)]


class Nearby:
    """Boxes by number, kept so that those which touch another are found quickly."""

    def __init__(self, cell: float) -> None:
        self._cell, self._found = cell, dict[tuple[int, int], list[tuple[int, Box]]]()

    def _cells(self, room: Box) -> Iterator[tuple[int, int]]:
        cell = self._cell
        across, down = (
            range(int(room[0] // cell), int(room[2] // cell) + 1),
            range(int(room[1] // cell), int(room[3] // cell) + 1),
        )
        return product(across, down)

    def add(self, number: int, room: Box) -> None:
        for cell in self._cells(room):
            self._found.setdefault(cell, []).append((number, room))

    def touching(self, room: Box) -> set[int]:
        return {
            n for cell in self._cells(room) for n, other in self._found.get(cell, ()) if overlap(room, other)
        }


def crossing(a: Point, b: Point, c: Point, d: Point) -> Point | None:
    """Where two stretches cross."""
    across = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])
    if not across:
        return None
    t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / across
    u = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / across
    return between(a, b, t) if 0 <= t < 1 and 0 <= u < 1 else None
