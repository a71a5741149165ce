"""Paper sizes, in points. B sizes are Japan's (JIS), which are larger than ISO's."""

from typing import NamedTuple

MM = 72 / 25.4


class Paper(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> "Paper":
        return Paper(max(self), min(self))

    @property
    def portrait(self) -> "Paper":
        return Paper(min(self), max(self))


A5 = Paper(148 * MM, 210 * MM)
A4 = Paper(210 * MM, 297 * MM)

PAPERS = {
    "a5": A5,
    "b5": Paper(182 * MM, 257 * MM),
    "a4": A4,
    "half-letter": Paper(396, 612),
    "b4": Paper(257 * MM, 364 * MM),
    "a3": Paper(297 * MM, 420 * MM),
    "letter": Paper(612, 792),
}
BOOK_PAPERS = ("a5", "b5", "a4", "half-letter")
SHEET_PAPERS = ("a4", "b4", "a3", "letter")
