"""Setting a procession down along a spine, rank by rank, each as soon as it is clear of all before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from printkit.display.geometry import Box, Point
from printkit.draw.board.lanes import Edge, Procession
from printkit.draw.board.needs import Size
from printkit.draw.board.shapes import Nearby, Track, around, centre, grown, overlap

GAP, ROAD = 0.2, 0.36
"""The least between squares, and the road's width, in units."""
_BEND: Size = (ROAD, ROAD)


@dataclass
class March:
    """`unit` is a usual square's height. `alongs` and `asides` say where each square and bend is."""

    procession: Procession
    needs: Sequence[Size]
    size: Point
    unit: float
    track: Track
    rooms: dict[int, Box] = field(default_factory=dict)
    alongs: dict[int, float] = field(default_factory=dict)
    asides: dict[int, float] = field(default_factory=dict)

    def need(self, node: int) -> Size:
        width, height = self.needs[node] if node < len(self.needs) else _BEND
        return width * self.unit, height * self.unit

    def set_out(self, stretch: float = 0, may_cross: bool = False) -> bool:
        """`stretch` is added between ranks. False if the spine is too short."""
        self.rooms, self.alongs, self.asides = {}, {}, {}
        gap, placed, along, ranks = GAP * self.unit, Nearby(2 * self.unit), 0.0, self.procession.ranks
        spine = self._spine() if may_cross else None
        before: dict[int, list[int]] = {}
        for a, b in self.procession.links:
            before.setdefault(b, []).append(a)
        for n, rank in enumerate(ranks):
            is_last, is_spaced = n == len(ranks) - 1, not n
            along = self.track.length if is_last else along
            while True:
                rooms, asides = self._abreast(rank, along)
                in_the_way = [(room, each) for room in rooms for each in placed.touching(grown(room, gap))]
                is_clear = not in_the_way
                if is_clear and spine and n and not is_last:
                    is_clear = all(
                        abs(each - along) < 3 * self.unit for room in rooms for each in spine.touching(room)
                    )
                if is_clear and is_spaced:
                    break
                if is_clear:
                    # A road that changes lanes needs room to, and a fork needs room to be seen.
                    shifts = (
                        abs(self.asides[each] - aside)
                        for node, aside in zip(rank, asides, strict=True)
                        for each in before.get(node, ())
                    )
                    extra, is_spaced = 0.3 * max(shifts, default=0) ** 2 / self.unit + stretch, True
                    if is_last:
                        if any(placed.touching(grown(room, gap + extra * 0.6)) for room in rooms):
                            return False
                        break
                    along += extra
                elif is_last:
                    return False
                else:
                    along += self._step_clear(in_the_way, along)
                if along > self.track.length:
                    return False
            for node, room, aside in zip(rank, rooms, asides, strict=True):
                self.rooms[node], self.alongs[node], self.asides[node] = room, along, aside
                placed.add(node, room if node < len(self.needs) else grown(room, -gap / 2))
            along += self.unit * 0.55
        return True

    def _step_clear(self, in_the_way: Sequence[tuple[Box, int]], along: float) -> float:
        """About how much further on they would stop touching."""
        heading, step = self.track.heading(along, self.unit / 3), 0.0
        for room, node in in_the_way:
            other = self.rooms[node]
            depths = (other[k + 2] - room[k] if heading[k] > 0 else room[k + 2] - other[k] for k in (0, 1))
            steps = (
                (depth + GAP * self.unit) / (abs(share) or 1e-6)
                for depth, share in zip(depths, heading, strict=True)
            )
            step = max(step, min(steps))
        return min(self.unit * 0.6, step + self.unit * (0.02 if in_the_way else 0.1))

    def _spine(self) -> Nearby:
        """Where a drawn road comes back across itself, no square may stand."""
        found = Nearby(2 * self.unit)
        for along in range(0, int(self.track.length), max(2, int(self.unit / 4))):
            found.add(along, around(self.track.at(along), self.unit * ROAD * 1.6, self.unit * ROAD * 1.6))
        return found

    def _abreast(self, rank: Sequence[int], along: float) -> tuple[list[Box], list[float]]:
        (x, y), needs, gap = self.track.at(along), list(map(self.need, rank)), GAP * self.unit
        if len(rank) == 1:
            (width, height), (right, bottom) = needs[0], self.size
            x, y = min(max(x - width / 2, 0), right - width), min(max(y - height / 2, 0), bottom - height)
            return [(x, y, x + width, y + height)], [0.0]
        (across, down), asides = self.track.heading(along, self.unit / 3), [0.0]
        for a, b in pairwise(needs):
            steps = (
                ((a[k] + b[k]) / 2 + gap) / max(1e-6, abs(share)) for k, share in enumerate((down, across))
            )
            asides.append(asides[-1] + min(steps))
        asides = [each - asides[-1] / 2 for each in asides]
        rooms = [
            around((x - down * aside, y + across * aside), *need)
            for aside, need in zip(asides, needs, strict=True)
        ]
        shift = [
            max(0, -min(room[k] for room in rooms))
            - max(0, max(room[k + 2] for room in rooms) - self.size[k])
            for k in (0, 1)
        ]
        if any(shift):
            rooms = [(a + shift[0], b + shift[1], c + shift[0], d + shift[1]) for a, b, c, d in rooms]
        return rooms, asides

    def breadth(self, rank: Sequence[int], k: int) -> float:
        """The width (0) or the height (1) of a rank that stands that way."""
        return sum(self.need(node)[k] + GAP * self.unit for node in rank)

    def roads(self) -> dict[Edge, list[Point]]:
        return {
            edge: [point for a, b in pairwise(way) for point in self._stretch(a, b)]
            for edge, way in self.procession.ways.items()
        }

    def _stretch(self, start: int, end: int) -> list[Point]:
        """It follows the spine, easing from one lane into the other."""

        def beside(along: float, aside: float) -> Point:
            (x, y), (across, down) = self.track.at(along), self.track.heading(along, self.unit / 3)
            return x - down * aside, y + across * aside

        (first, last), (near, far) = ((each[start], each[end]) for each in (self.alongs, self.asides))
        slips = [
            [centre(self.rooms[node])[k] - beside(self.alongs[node], self.asides[node])[k] for k in (0, 1)]
            for node in (start, end)
        ]
        # A road that runs both ways between two squares is drawn as two.
        bulge = (
            self.unit
            * ROAD
            * 0.6
            * (1 if last > first else -1)
            * ((end, start) in self.procession.ways and (start, end) in self.procession.ways)
        )
        steps, points = max(6, round(abs(last - first) / self.unit * 6)), []
        for t in (n / steps for n in range(steps + 1)):
            eased = t * t * (3 - 2 * t)
            x, y = beside(first + (last - first) * t, near + (far - near) * eased + bulge * 4 * t * (1 - t))
            points.append(
                (x + slips[0][0] * (1 - t) + slips[1][0] * t, y + slips[0][1] * (1 - t) + slips[1][1] * t)
            )
        return points

    def is_sound(self) -> bool:
        """Whether every square is on the page, and no road runs under any but its own two."""
        squares = [self.rooms[n] for n in range(len(self.needs))]
        is_on_page = all(
            min(room[:2]) > -0.01 and room[2] < self.size[0] + 0.01 and room[3] < self.size[1] + 0.01
            for room in squares
        )
        is_apart = not any(
            overlap(self.rooms[a], self.rooms[b]) for rank in self.procession.ranks for a, b in pairwise(rank)
        )
        return is_on_page and is_apart and not trespasses(squares, self.roads(), self.unit)


def trespasses(rooms: Sequence[Box], roads: dict[Edge, list[Point]], unit: float) -> list[tuple[int, Point]]:
    """Each square that another's road runs under, with a point at which it does."""
    squares, reach = Nearby(2 * unit), unit * ROAD * 0.95
    for n, room in enumerate(rooms):
        squares.add(n, room)
    found: list[tuple[int, Point]] = []
    for edge, points in roads.items():
        xs, ys = zip(*points, strict=True)
        near = squares.touching(grown((min(xs), min(ys), max(xs), max(ys)), reach * 0.51)).difference(edge)
        for point in Track(points).every(unit / 5) if near else ():
            spot = around(point, reach, reach)
            if any(overlap(spot, rooms[n]) for n in near):
                found += ((square, point) for square in squares.touching(spot).difference(edge))
    return found
