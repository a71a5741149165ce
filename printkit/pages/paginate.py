"""Choosing the page breaks of a whole book at once, so that rules stay with their examples."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

from printkit.caches import Cache
from printkit.pages.rows import ALWAYS, NEVER, Row, top_of
from printkit.pages.spare_room import fitted, size_of
from printkit.problems import BadInput, problem

# Beside the costs in rows.py. Of two books that hold the game, the shorter wins unless it is badly broken.
_PAGE = 30.0
_SPARE_PAGE = _PAGE + 60
_TIGHTEST = 16.0
_LAST_RESORT = 1000.0
_BREAKS = Cache(32)


def paginate(
    rows: Sequence[Row], height: float, grid: float, other_pages: int | None, tightly: bool = False
) -> list[Sequence[Row]]:
    """The cheapest pages, each with its rows fitted to it.

    A folded book has a multiple of four, so if `other_pages` is known, each spare page has a cost too.
    `tightly` asks for as few as can be.
    """
    if tall := next(
        (row for row in rows if size_of(row, -1)[1] + (row.head.height if row.head else 0) > height), None
    ):
        raise BadInput(problem("too_tall", tall.place))
    key = height, grid, other_pages, tightly, *map(_shape, rows)
    breaks = _BREAKS.get(key, lambda: _breaks(rows, height, grid, other_pages, tightly))
    return [fitted(_headed(rows[start:end]), height, grid) for start, end in pairwise(breaks)]


def _shape(row: Row) -> Hashable:
    """All that the breaks depend on."""
    return row.height, row.space, row.cost, row.on_grid, row.give, row.head and row.head.height


def _breaks(
    rows: Sequence[Row], height: float, grid: float, other_pages: int | None, tightly: bool
) -> list[int]:
    """The row at which each page begins, and then the end."""
    # best[n][k]: the cost of the pages before row n, if their number leaves k over fours,
    # and the row at which the last of them began.
    best = [[(inf, 0)] * 4 for _ in range(len(rows) + 1)]
    best[0][(other_pages or 0) % 4] = (0, 0)
    sizes, page = _sizes(rows), _LAST_RESORT if tightly else _PAGE
    for start in range(len(rows)):
        if not (reached := [((k + 1) % 4, n) for k, (n, _) in enumerate(best[start]) if n != inf]):
            continue
        for end, cost in _pages_from(rows, sizes, start, height, grid):
            for count, before in reached:
                if (total := before + cost + page) < best[end][count][0]:
                    best[end][count] = total, start
    count = min(range(4), key=lambda k: best[-1][k][0] + _SPARE_PAGE * (-k % 4) * (other_pages is not None))
    breaks = [len(rows)]
    while breaks[-1]:
        breaks.append(best[breaks[-1]][count][1])
        count = (count - 1) % 4
    return breaks[::-1]


def first_page(rows: Sequence[Row], height: float) -> Sequence[Row]:
    """The best one page, for a place that is not the size of those that follow."""
    end, _ = min(_pages_from(rows, _sizes(rows), 0, height, 0), key=lambda end: end[1])
    return fitted(rows[:end], height, 0)


def _headed(rows: Sequence[Row]) -> Sequence[Row]:
    return [replace(rows[0].head, frames=rows[0].frames), *rows] if rows[0].head else rows


_Sizes = list[list[tuple[float, float]]]


def _sizes(rows: Sequence[Row]) -> _Sizes:
    """Each row at its tightest, as it is, and at its largest."""
    return [[size_of(row, stretch) for stretch in (-1, 0, 1)] for row in rows]


def _pages_from(
    rows: Sequence[Row], sizes: _Sizes, start: int, height: float, grid: float
) -> list[tuple[int, float]]:
    """Each row before which a page that begins at `start` could end, with that page's cost."""
    head = rows[start].head
    ends, end = [], start + 1
    bottoms = [tall + (head.height if head else 0) for _, tall in sizes[start]]
    while True:
        cost = rows[end].cost if end < len(rows) else ALWAYS
        if cost != NEVER:
            ends.append((end, _misfit(bottoms, height, end == len(rows)) + max(0, cost)))
        if cost != ALWAYS:
            pairs = zip(bottoms, sizes[end], strict=True)
            bottoms = [top_of(rows[end], y + space, grid) + tall for y, (space, tall) in pairs]
        if cost == ALWAYS or bottoms[0] > height:
            return ends or [(end, _LAST_RESORT)]
        end += 1


def _misfit(bottoms: Sequence[float], height: float, is_last: bool) -> float:
    tightest, natural, largest = bottoms
    if natural > height:
        return _TIGHTEST * ((natural - height) / (natural - tightest)) ** 2
    return (80 if is_last else 100) * (1 - (natural + min(height, largest)) / 2 / height) ** 2
