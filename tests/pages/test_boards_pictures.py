"""The layout of picture boards."""

import random
from itertools import combinations, pairwise

import pytest

from printkit.draw.trail import jump_lines, plan
from printkit.rules.scenes import Arrow, Square, Trail

WIDTH, HEIGHT = 802, 497


def boards(layout):
    for count in range(20, 121):
        chance = random.Random(count)
        starts = chance.sample(range(1, count - 1), count // 8)
        ends = [chance.choice([n for n in range(count) if n != start]) for start in starts[2:]]
        jumps = map(Arrow, starts, [count - 1, starts[1] - 1, *ends])
        trail = Trail(tuple(map(Square, range(count))), tuple(jumps), layout)
        laid = plan(trail, WIDTH, HEIGHT)
        yield trail, laid, [laid.room(n) for n in range(count)]


def gaps(a, b):
    """Between two boxes, across and down; negative where they overlap."""
    return max(a[0] - b[2], b[0] - a[2]), max(a[1] - b[3], b[1] - a[3])


@pytest.mark.parametrize("layout", ["winding", "spiral", "grid"])
def test_every_square_has_its_own_place_next_to_the_one_before(layout):
    for _, _, rooms in boards(layout):
        assert all(0 <= a < c <= WIDTH and 0 <= b < d <= HEIGHT for a, b, c, d in rooms)
        assert all(max(gaps(a, b)) > 4 for a, b in combinations(rooms, 2))
        side = rooms[0][3] - rooms[0][1]
        assert all(min(gaps(a, b)) < -side / 2 and max(gaps(a, b)) < side / 3 for a, b in pairwise(rooms))


@pytest.mark.parametrize("layout", ["winding", "spiral", "grid"])
def test_jumps_join_their_squares_and_cross_none(layout):
    for trail, laid, rooms in boards(layout):
        lines = jump_lines(trail, laid)
        assert {jump for jump, _ in lines} == set(trail.jumps)
        for jump, points in lines:
            assert max(gaps(points[0] * 2, rooms[jump.start])) == pytest.approx(0)
            assert max(gaps(points[-1] * 2, rooms[jump.end])) == pytest.approx(0)
            for (x1, y1), (x2, y2) in pairwise(points):
                line = min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
                assert all(max(gaps(line, room)) > -1e-6 for room in rooms)
