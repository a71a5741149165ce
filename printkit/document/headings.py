"""Headings' ranks, for readers that go through a document by them."""


class HeadingRanks:
    """An author may begin with `##`, or skip a level. A screen reader needs 1, 2, 3 with no gap."""

    def __init__(self) -> None:
        self._open: list[int] = []

    def of(self, level: int) -> int:
        self._open = [*(above for above in self._open if above < level), level]
        return min(6, len(self._open))
