"""Choosing the page breaks of a whole book at once, so that rules stay with their examples."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from printkit.pages.rows import ALWAYS, NEVER, Row, top_of
from printkit.problems import BadInput, problem

_SPARE_PAGE = 26.0
_LAST_RESORT = 1000.0


def paginate(
    rows: Sequence[Row], height: float, grid: float, other_pages: int | None, tightly: bool = False
) -> list[Sequence[Row]]:
    """The cheapest pages.

    A folded book has a multiple of four, so if `other_pages` is known, each spare page has a cost too.
    `tightly` asks for as few as can be.
    """
    if tall := next(
        (row for row in rows if row.height + (row.head.height if row.head else 0) > height), None
    ):
        raise BadInput(problem("too_tall", tall.place))
    # best[n][k]: the cost of the pages before row n, if their number leaves k over fours,
    # and the row at which the last of them began.
    best = [[(inf, 0)] * 4 for _ in range(len(rows) + 1)]
    best[0][(other_pages or 0) % 4] = (0, 0)
    for start in range(len(rows)):
        if min(best[start])[0] == inf:
            continue
        for end, cost in _pages_from(rows, start, height, grid):
            for count, (before, _) in enumerate(best[start]):
                best[end][(count + 1) % 4] = min(
                    best[end][(count + 1) % 4], (before + cost + _LAST_RESORT * tightly, start)
                )
    count = min(range(4), key=lambda k: best[-1][k][0] + _SPARE_PAGE * (-k % 4) * (other_pages is not None))
    pages, end = [], len(rows)
    while end:
        start = best[end][count][1]
        pages.append(_headed(rows[start:end]))
        end, count = start, (count - 1) % 4
    return pages[::-1]


def first_page(rows: Sequence[Row], height: float) -> Sequence[Row]:
    """The best one page, for a place that is not the size of those that follow."""
    return rows[: min(_pages_from(rows, 0, height, 0), key=lambda end: end[1])[0]]


def _headed(rows: Sequence[Row]) -> Sequence[Row]:
    return [replace(rows[0].head, frames=rows[0].frames), *rows] if rows[0].head else rows


def _pages_from(rows: Sequence[Row], start: int, height: float, grid: float) -> list[tuple[int, float]]:
    """Each row before which a page that begins at `start` could end, with that page's cost."""
    ends, y, end = [], sum(row.height for row in _headed(rows[start : start + 1])), start + 1
    while True:
        cost = rows[end].cost if end < len(rows) else ALWAYS
        if cost != NEVER:
            ends.append((end, 100 * (1 - y / height) ** 2 + max(0, cost)))
        if cost == ALWAYS or (y := top_of(rows[end], y, grid) + rows[end].height) > height:
            return ends or [(end, _LAST_RESORT)]
        end += 1
