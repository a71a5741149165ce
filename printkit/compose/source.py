"""Rendered Markdown while it is read: its tokens, where they were typed, and its slips."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from printkit.compose.origins import Sourced, places_of
from printkit.document.text import Places
from printkit.problems import Place, Problem, problem


class Source:
    """The parser keeps no columns, so each piece is found after the last. `env` is the parser's."""

    def __init__(self, markdown: str, warnings: list[Problem]) -> None:
        self._markdown, self._places, self._warnings = str(markdown), places_of(markdown), warnings
        self._starts = [0, *accumulate(len(line) + 1 for line in self._markdown.split("\n"))]
        self._at, self._end = 0, len(markdown)
        self.env: dict[str, Any] = {"places": self._places}
        self.labels: set[str] = set()
        """Those of the link definitions that have been used."""

    def enter(self, lines: Sequence[int] | None) -> Place | None:
        """Go to a block, by its first line and the one after its last. Gives its place."""
        if lines:
            self._at, self._end = (self._starts[min(n, len(self._starts) - 1)] for n in lines)
        return self.here

    @property
    def here(self) -> Place | None:
        return self._places[min(self._at, len(self._places) - 1)] if self._places else None

    def places(self, text: str) -> Places:
        if not self._places:
            return ()
        if (start := self._markdown.find(text, self._at, self._end)) >= 0:
            self._at = start + len(text)
            return self._places[start : self._at]
        # An escape or an entity is not printed as it was typed.
        return (self.here,) if len(text) == 1 else tuple(self.places(each)[0] for each in text)

    def place(self, text: str) -> Place | None:
        return next(iter(self.places(text)), None)

    def line(self, text: str) -> tuple[Sourced, Place | None]:
        """It still knows which of its characters were computed."""
        places = self.places(text or "\n")
        return Sourced.of(text, places[: len(text)]), next(iter(places), None)

    def warn(self, code: str, place: Place | None, **facts: Any) -> None:
        """Once for each line."""
        if not any((each.code, each.place) == (code, place) for each in self._warnings[-1:]):
            self._warnings.append(problem(code, place, **facts))
