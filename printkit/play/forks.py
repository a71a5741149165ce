"""Every way that a turn can go, found by playing it again with one more step each time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, permutations, product
from math import comb, factorial, perm, prod
from typing import Any

from printkit.rules.copies import copied
from printkit.rules.game import AnyGame
from printkit.rules.model import State
from printkit.rules.steps import labels_of
from printkit.rules.table import Chosen, SilentTable
from printkit.rules.zones import Pieces

Path = tuple[Any, ...]
"""The outcomes of a turn's rolls, shuffles and real choices so far."""


class TooLarge(Exception):
    pass


class Fork(BaseException):
    """Stops a turn where its path ends. A family's `except Exception` must not catch it.

    Each outcome comes with its chance. Only a choice has `labels`, and its outcomes are those.
    """

    def __init__(
        self,
        count: int,
        outcomes: Iterable[tuple[float, Any]],
        labels: tuple[str, ...] = (),
        seat: int | None = None,
    ) -> None:
        self.count, self.outcomes, self.labels, self.seat = count, outcomes, labels, seat
        self.is_sealed = False


class PathTable(SilentTable):
    """`rolls` are those that were made in the open since the last real choice."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._rest = list(path)[::-1]
        self.rolls: list[tuple[int, ...]] = []

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        if not self._rest:
            ways = sides**count
            raise Fork(ways, ((1 / ways, dice) for dice in product(range(1, sides + 1), repeat=count)))
        self.rolls.append(self._rest.pop())
        return self.rolls[-1]

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        if not self._rest:
            raise Fork(comb(len(zone) + sides - 1, len(zone)), _handfuls(len(zone), sides))
        faces: Sequence[int] = self._rest.pop()
        return faces

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        if not self._rest:
            ways = perm(size := len(zone.filled()), count)
            raise Fork(ways, ((1 / ways, order) for order in permutations(range(size), count)))
        return list(self._rest.pop())

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        labels = labels_of(values)
        if len(offered := tuple(sorted(set(labels)))) == 1:
            return 0
        if not self._rest:
            fork = Fork(len(offered), ((1.0, each) for each in offered), offered, seat)
            fork.is_sealed = is_sealed
            raise fork
        self.rolls = []
        return labels.index(self._rest.pop())


class Explorer:
    """Plays turns along paths. Past `limit` steps in all, it raises TooLarge."""

    def __init__(
        self, game: AnyGame, limit: int, play: Callable[[Any, PathTable], object] | None = None
    ) -> None:
        self._play, self.left = play or game.take_turn, limit

    def follow(self, start: State, path: Path) -> tuple[State, PathTable, Fork | None]:
        """The state as far as the path leads, and the fork there unless the turn has ended."""
        self.left -= 1 + len(path) // 8
        state, table = copied(start), PathTable(path)
        try:
            self._play(state, table)
            fork = None
        except Fork as stop:
            fork = stop.with_traceback(None)
        if self.left < (fork.count if fork else 0):
            raise TooLarge
        return state, table, fork

    def ends(self, start: State) -> Iterator[State]:
        """Every state that the turn can end in, those of the shortest paths first."""
        paths: list[Path] = [()]
        for path in paths:
            state, _, fork = self.follow(start, path)
            if fork:
                paths += ((*path, outcome) for _, outcome in fork.outcomes)
            else:
                yield state


def _handfuls(count: int, sides: int) -> Iterator[tuple[float, tuple[int, ...]]]:
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        yield factorial(count) // prod(map(factorial, Counter(faces).values())) / sides**count, faces
