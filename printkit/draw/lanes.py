"""Routing a board's jumps through the lanes between its squares, so that no arrow covers any words."""

import heapq
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

Junction = tuple[int, int]
"""In half cells: a cell's centre has two odd numbers, the middle of its side one, and a crossing none."""

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_BEND, _SHARED, _OVER_ROAD, _SAME_DOOR = 0.6, 4.0, 5.0, 30.0


class Lanes:
    """`blocked` nodes are inside a square; `road` nodes are where the road crosses a lane."""

    def __init__(
        self, columns: int, rows: int, blocked: Collection[Junction], road: Collection[Junction]
    ) -> None:
        self._limits, self._blocked, self._road = (2 * columns, 2 * rows), blocked, road
        self._used: Counter[Junction] = Counter()
        self._doors: set[Junction] = set()

    def route(self, start: Junction, end: Junction) -> tuple[list[Junction], int]:
        """The cheapest way between two cells' centres, and how many earlier routes it runs beside."""
        waiting: list[tuple[float, Junction, Junction, list[Junction]]] = [(0, start, (0, 0), [start])]
        seen = set()
        while True:
            cost, node, heading, path = heapq.heappop(waiting)
            if node == end:
                break
            if (node, heading) in seen:
                continue
            seen.add((node, heading))
            for step in _STEPS:
                ahead = (node[0] + step[0], node[1] + step[1])
                # An arrow needs some length of lane to be seen, even between neighbours.
                if ahead not in path and (self._is_lane(ahead) or (ahead == end and len(path) > 2)):
                    on_road = (node == start and ahead in self._road) or (ahead == end and node in self._road)
                    price = 1 + _BEND * (step != heading) + _SHARED * self._used[ahead] + _OVER_ROAD * on_road
                    door = ahead if node == start else node if ahead == end else None
                    price += _SAME_DOOR * (door in self._doors) + _BEND * (ahead in self._road)
                    heapq.heappush(waiting, (cost + price, ahead, step, [*path, ahead]))
        beside = max((self._used[a] and self._used[b] for a, b in pairwise(path[1:-1])), default=0)
        self._used.update(path[1:-1])
        self._doors |= {path[1], path[-2]}  # Two arrows that met at one spot would read as one.
        return path, beside

    def _is_lane(self, node: Junction) -> bool:
        within = 0 <= node[0] <= self._limits[0] and 0 <= node[1] <= self._limits[1]
        return within and not (node[0] % 2 and node[1] % 2) and node not in self._blocked
