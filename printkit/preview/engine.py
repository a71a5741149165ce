"""The one lock on all that reads an issue or draws a page, and what to say when that fails."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Condition, get_ident
from time import monotonic

from printkit.issue.family_file import family_fault
from printkit.play.search import BETWEEN_GAMES
from printkit.problems import PrintkitError, Problem, problem


class _Engine(Condition):
    """A lock is not fair: without `give_way`, two searches would pass it to each other for ever."""

    def __init__(self) -> None:
        super().__init__()
        self._queue: set[int] = set()

    def __enter__(self) -> bool:
        self._queue.add(get_ident())
        try:
            return super().__enter__()
        finally:
            self._queue.discard(get_ident())

    def give_way(self) -> None:
        self.wait(0.001)
        while self._queue:
            self.wait(0.001)


ENGINE = _Engine()
"""The analyser, the caches and pdfium are each for one thread at a time."""
_TURN = 0.03
"""Seconds for which a search keeps it."""


class Superseded(BaseException):
    """Not an Exception, which would be taken for a fault of the issue."""


@contextmanager
def sharing_engine(is_wanted: Callable[[], bool]) -> Iterator[None]:
    """New rules need new examples, which can take seconds. Meanwhile forms work, and a save ends it."""
    since = monotonic()

    def lend() -> None:
        nonlocal since
        if monotonic() - since > _TURN:
            ENGINE.give_way()
            if not is_wanted():
                raise Superseded
            since = monotonic()

    with ENGINE:
        before = BETWEEN_GAMES.set(lend)
        try:
            yield
        finally:
            BETWEEN_GAMES.reset(before)


def problems_of(error: Exception) -> Sequence[Problem]:
    """A family that is being written can raise anything, and a server must outlast it."""
    if isinstance(error, PrintkitError):
        return error.problems
    return [family_fault(error) or problem("preview_crashed", reason=repr(error))]
