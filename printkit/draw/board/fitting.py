"""The largest squares that a board's shape allows, with the road to be seen between them."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import sqrt

from printkit.display.geometry import Point
from printkit.draw.board import spines
from printkit.draw.board.lanes import Procession
from printkit.draw.board.march import GAP, March
from printkit.draw.board.needs import Size
from printkit.draw.board.shapes import Track
from printkit.problems import BadInput, problem

_SMALLER, _TRIES = 0.97, 100
_LEAST_STRETCH = 0.08
"""Of road between squares, beyond the gap, in units."""
_Try = Callable[[float, float], March | None]
"""Sets the squares out at a unit, with a stretch between them."""


def _unevenness(march: March) -> float:
    """How far the last stretch of road is from a pleasant length, and the others."""
    alongs = [march.alongs[rank[0]] / march.unit for rank in march.procession.ranks]
    steps = sorted(b - a for a, b in pairwise(alongs))
    return max(0, alongs[-1] - alongs[-2] - 2.6) + abs(steps[len(steps) // 2] - 1.6)


class Fitting:
    def __init__(self, procession: Procession, needs: Sequence[Size], size: Point, phase: float) -> None:
        self._procession, self._needs, self._size, self._phase = procession, needs, size, phase
        self._march = partial(March, procession, needs, size)
        self._length = sum(
            max(needs[n][0] if n < len(needs) else 0.4 for n in rank) + GAP for rank in procession.ranks
        )

    def winding(self) -> March:
        def ways(unit: float) -> Iterator[_Try]:
            least = max(2, int(self._length * unit / (self._size[0] + unit)))
            return (partial(self._in_rows, rows) for rows in range(least, least + 3))

        return self._largest(ways)

    def spiral(self) -> March:
        def ways(unit: float) -> Iterator[_Try]:
            least = max(4, int(4 * self._length * unit / (sum(self._size) * 1.15)))
            return (partial(self._in_turns, quarters / 4) for quarters in range(least, least + 5))

        return self._largest(ways)

    def along(self, course: Sequence[Sequence[float]]) -> March:
        track = spines.drawn(self._size, course).track

        def attempt(unit: float, stretch: float) -> March | None:
            march = self._march(unit, track)
            return (
                march
                if self._length * unit < 1.3 * track.length and march.set_out(stretch, may_cross=True)
                else None
            )

        return self._largest(lambda unit: iter([attempt]), 0)

    def _largest(self, ways: Callable[[float], Iterator[_Try]], least: float = _LEAST_STRETCH) -> March:
        area = sum((width + GAP) * (height + GAP) for width, height in self._needs)
        unit = min(self._size[1] / 4.2, sqrt(self._size[0] * self._size[1] / area) * 0.93)
        found: list[March] = []
        for _ in range(_TRIES):
            spread = [each for way in ways(unit) if (each := self._spread(way, unit, least * unit))]
            found += (self._evened(*each) for each in spread)
            # A little smaller is worth it, if that spares the goal a long bare road.
            if found and (min(map(_unevenness, found)) < 1.2 or unit < found[0].unit * 0.88):
                return min(found, key=_unevenness)
            unit *= _SMALLER
        raise BadInput(problem("board_too_crowded"))

    def _spread(self, way: _Try, unit: float, least: float) -> tuple[float, March] | None:
        """What is left of the road is shared out between the squares."""
        if not (tightest := way(unit, least)):
            return None
        low, high, found = (
            least,
            least + min(3 * unit, 2 * self._size[0] / len(self._procession.ranks) + unit / 2),
            [(least, tightest)],
        )
        for _ in range(4):
            if march := way(unit, middle := (low + high) / 2):
                low = middle
                found.append((middle, march))
            else:
                high = middle
        return next(((stretch, each) for stretch, each in reversed(found) if each.is_sound()), None)

    def _evened(self, stretch: float, march: March) -> March:
        """Its rows stay as they are. Where more room would have made them grow, it may still fit."""
        step, best = self._size[0] / len(self._procession.ranks) / 2, march
        for _ in range(6):
            other = replace(march)
            if other.set_out(stretch + step) and other.is_sound():
                best, stretch = other, stretch + step
            else:
                step /= 2
        return best

    def _in_rows(self, count: int, unit: float, stretch: float) -> March | None:
        """A row is as tall as the broadest rank in it, which is known only once they are set out."""
        ranks, measure = self._procession.ranks, self._march(unit, Track([(0, 0)]))
        usual = [sorted(measure.breadth(rank, k) for rank in ranks)[len(ranks) // 2] for k in (0, 1)]
        rows, bends = [usual[1]] * count, [usual[0]] * (count - 1)
        ends = measure.need(0)[0], measure.need(len(self._needs) - 1)[0]
        for _ in range(6):
            if not (spine := spines.winding(self._size, rows, bends, ends, unit, self._phase)):
                return None
            march, before = self._march(unit, spine.track), rows + bends
            is_whole = march.set_out(stretch)
            for rank in (each for each in ranks[1:-1] if each[0] in march.alongs):
                row, is_a_bend = divmod(
                    min(bisect_left(spine.stretches, march.alongs[rank[0]]), 2 * count - 2), 2
                )
                for n in range(row, row + 1 + is_a_bend):
                    rows[n] = max(rows[n], march.breadth(rank, 1))
                if is_a_bend:
                    bends[row] = max(bends[row], march.breadth(rank, 0))
            # The start and the goal may reach into the sky and the margin by half of what they have over.
            for row, rank in ((0, ranks[0]), (-1, ranks[-1])):
                rows[row] = max(rows[row], march.breadth(rank, 1) - GAP * unit / 2)
            if rows + bends == before:
                return march if is_whole else None
        return None

    def _in_turns(self, turns: float, unit: float, stretch: float) -> March | None:
        ranks, measure = self._procession.ranks, self._march(unit, Track([(0, 0)]))
        broad = [max(measure.breadth(rank, k) for rank in ranks[1:-1] or ranks) for k in (0, 1)]
        inside = [measure.breadth(ranks[-1], k) + broad[k] for k in (0, 1)]
        if turns > 1 and (self._size[1] - broad[1] - inside[1]) / 2 / (turns - 0.45) < broad[1] * 0.9:
            return None
        spine = spines.spiral(self._size, turns, (broad[0], broad[1]), (inside[0], inside[1]))
        march = spine and self._march(unit, spine.track)
        return march if march and march.set_out(stretch) else None
