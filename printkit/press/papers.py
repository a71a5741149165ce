"""Paper sizes, in points."""

from typing import NamedTuple

MM = 72 / 25.4


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> "Paper":
        return Paper(max(self), min(self))


A5 = Paper(148 * MM, 210 * MM)
A4 = Paper(210 * MM, 297 * MM)
