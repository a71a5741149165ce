"""Where everything on a board is. It depends on nothing but the board and its shape."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import dist, pi
from zlib import crc32

from printkit.caches import cached_property
from printkit.display.geometry import Box, Point
from printkit.draw.board import cells
from printkit.draw.board.fitting import Fitting
from printkit.draw.board.footpaths import footpaths
from printkit.draw.board.lanes import Edge, procession
from printkit.draw.board.march import ROAD
from printkit.draw.board.needs import Size, need_of
from printkit.draw.board.pins import pinned
from printkit.draw.board.shapes import Nearby, Track, centre, crossing, grown, holds
from printkit.draw.board.vacancies import Vacancy, vacancies
from printkit.rules.scenes import Terrain, Trail, TrailLayout

WIDTH, USUAL_SHAPE = 1000, 1.61
"""A board of nearly the usual width over height is the usual one, stretched."""
_MARGIN = 14


@dataclass(frozen=True)
class BoardPlan:
    """Squares go by their places in the trail. `unit` is the height of a usual one."""

    size: Point
    rooms: list[Box]
    roads: dict[Edge, list[Point]]
    unit: float
    seed: int
    jumps: tuple[Edge, ...]

    @cached_property
    def footpaths(self) -> dict[Edge, list[Point]]:
        return footpaths(self.size, self.rooms, list(self.roads.values()), self.jumps, self.unit)

    @cached_property
    def vacancies(self) -> list[Vacancy]:
        lines = [(each, self.unit * ROAD / 2) for each in self.roads.values()]
        return vacancies(
            self.size, self.rooms, lines + [(each, 2.0) for each in self.footpaths.values()], self.unit
        )

    @cached_property
    def bridges(self) -> list[tuple[Point, Point]]:
        """Where one road crosses another in the open, and the heading of the one on top."""
        near, found = Nearby(self.unit), list[tuple[Point, Point]]()
        stretches = [(a, b, edge) for edge, points in self.roads.items() for a, b in pairwise(points)]
        for n, (a, b, edge) in enumerate(stretches):
            room = grown((min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])), 0.01)
            for c, d, other in (stretches[each] for each in sorted(near.touching(room))):
                point = crossing(a, b, c, d) if edge != other or min(dist(a, d), dist(b, c)) > 0.01 else None
                is_apart = point and not any(
                    holds(grown(self.rooms[each], self.unit * 0.1), point) for each in {*edge} & {*other}
                )
                if point and is_apart and all(dist(point, each) > self.unit * ROAD for each, _ in found):
                    found.append((point, Track([a, b]).heading(0, self.unit)))
            near.add(n, room)
        return found

    @cached_property
    def signposts(self) -> list[tuple[Edge, Point, Point]]:
        """Where each road shows between its squares, and its heading there. A long one has several."""
        found = []
        for edge, points in self.roads.items():
            track = Track(points)
            steps = [track.length * n / 60 for n in range(61)]
            if bare := [
                each for each in steps if not any(holds(self.rooms[n], track.at(each)) for n in edge)
            ]:
                count = max(1, round((bare[-1] - bare[0]) / self.unit / 0.75))
                for along in (bare[0] + (bare[-1] - bare[0]) * (n + 0.5) / count for n in range(count)):
                    found.append((edge, track.at(along), track.heading(along, 2)))
        return [
            each
            for each in found
            if all(dist(each[1], point) > self.unit * ROAD for point, _ in self.bridges)
        ]


def plan_of(trail: Trail, shape: float = USUAL_SHAPE) -> BoardPlan:
    place = {square.number: n for n, square in enumerate(trail.squares)}
    roads = (
        pairwise(range(len(place))) if trail.roads is None else ((place[a], place[b]) for a, b in trail.roads)
    )
    jumps = tuple((place[each.start], place[each.end]) for each in trail.jumps if place[each.end])
    shape = USUAL_SHAPE if 0.87 < shape / USUAL_SHAPE < 1.15 else round(shape, 1)
    return _plan(tuple(map(need_of, trail.squares)), tuple(roads), jumps, trail.layout, trail.terrain, shape)


@lru_cache(maxsize=8)
def _plan(
    needs: tuple[Size, ...],
    roads: tuple[Edge, ...],
    jumps: tuple[Edge, ...],
    layout: TrailLayout,
    terrain: Terrain,
    shape: float,
) -> BoardPlan:
    size, seed = (WIDTH, WIDTH / shape), crc32(terrain.seed.encode())
    inner = (size[0] - 2 * _MARGIN, size[1] - 2 * _MARGIN)

    def inside(across: float, down: float) -> Point:
        return size[0] * across / 100 - _MARGIN, size[1] * down / 100 - _MARGIN

    if layout in ("grid", "panels") or len(needs) < 3:
        rooms, unit = (cells.panels if layout == "panels" else cells.grid)(len(needs), inner)
        lines = {(a, b): _straight(rooms[a], rooms[b]) for a, b in roads if layout != "panels"}
    else:
        ranked = procession(len(needs), roads)
        pins = {int(square): inside(across, down) for square, across, down in terrain.pins}
        course = [inside(*each) for each in terrain.course]
        in_order = [pins[node] for rank in ranked.ranks for node in rank[:1] if node in pins]
        if (
            not course
            and layout == "winding"
            and {0, len(needs) - 1} <= pins.keys()
            and len(in_order) > max(2, len(ranked.ranks) / 10)
        ):
            course = in_order if len(pins) < len(needs) else []
        fitting = Fitting(ranked, needs, inner, 2.2 + seed % 1000 / 500 * pi)
        if course:
            march = fitting.along([(100 * x / inner[0], 100 * y / inner[1]) for x, y in course])
        else:
            march = fitting.spiral() if layout == "spiral" else fitting.winding()
        rooms, lines, unit = (
            pinned(march, pins)
            if pins
            else ([march.rooms[n] for n in range(len(needs))], march.roads(), march.unit)
        )
    return BoardPlan(
        size,
        [(a + _MARGIN, b + _MARGIN, c + _MARGIN, d + _MARGIN) for a, b, c, d in rooms],
        {edge: [(x + _MARGIN, y + _MARGIN) for x, y in points] for edge, points in lines.items()},
        unit,
        seed,
        jumps,
    )


def _straight(a: Box, b: Box) -> list[Point]:
    """Between two cells, along the middle of what they have abreast."""
    (ax, ay), (bx, by) = centre(a), centre(b)
    if a[1] < b[3] and b[1] < a[3]:
        y = (max(a[1], b[1]) + min(a[3], b[3])) / 2
        return [(ax, y), (bx, y)]
    x = (max(a[0], b[0]) + min(a[2], b[2])) / 2
    return [(x, ay), (x, by)]
