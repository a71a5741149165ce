"""What some dice make for a box or a row. Dice are tuples of faces, the lowest first."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, permutations, product
from random import Random
from typing import NamedTuple

from msgspec import structs

from printkit.caches import cached_property
from printkit.games.roll_keep.boxes import Row
from printkit.games.roll_keep.settings import Handful

Hand = tuple[int, ...]


class Way(NamedTuple):
    """The number to write, or of cells to colour, and the dice that make it."""

    number: int
    used: Hand


def without(hand: Sequence[int], taken: Sequence[int]) -> Hand:
    left = list(hand)
    for face in taken:
        if face in left:
            left.remove(face)
    return tuple(left)


def holds(hand: Sequence[int], part: Sequence[int]) -> bool:
    return len(without(hand, part)) == len(hand) - len(part)


class Pattern:
    def __init__(self, row: Row, dice: Handful, wild: Hand) -> None:
        self._row, self._dice, self._wild = row, dice, wild
        self.counts = row.points or ("count" if row.colouring else "used")
        self.ways = cache(self._ways)

    def _ways(self, hand: Hand) -> tuple[Way, ...]:
        """The highest first."""
        plain = tuple(face for face in hand if face not in self._wild)
        wilds, found = without(hand, plain), set()
        for chosen in combinations_with_replacement(self._dice.faces, len(wilds)):
            taken = tuple(sorted(plain + chosen))
            for used in self._uses(taken):
                stand_ins = without(used, plain)
                real = without(used, stand_ins) + wilds[: len(stand_ins)]
                found.add(Way(self._number(taken, used), tuple(sorted(real))))
        return tuple(sorted((way for way in found if way.number), reverse=True))

    def _uses(self, hand: Hand) -> Iterator[Hand]:
        row = self._row
        counted = tuple(face for face in hand if face in row.face) if row.face else hand
        total = sum(counted)
        if not counted or (row.every and not set(hand) <= set(row.every)):
            return
        if (row.total and total not in row.total) or not (row.at_least or 0) <= total <= (
            row.at_most or total
        ):
            return
        if row.sets:
            yield from self._sets(counted)
        elif row.run:
            yield from self._runs(set(counted), row.run)
        elif holds(counted, row.shows):
            yield row.shows or counted

    def _sets(self, hand: Hand) -> Iterator[Hand]:
        row = self._row
        faces = [face for face in set(hand) if hand.count(face) >= min(row.sets)]
        chosen = product(faces, repeat=len(row.sets)) if row.may_match else permutations(faces, len(row.sets))
        for each in chosen if sum(row.sets) <= len(hand) else ():
            used = tuple(face for face, size in zip(each, row.sets, strict=True) for _ in range(size))
            if holds(hand, used):
                yield each * hand.count(each[0]) if row.or_more else used

    def _runs(self, faces: set[int], length: int) -> Iterator[Hand]:
        sides, runs = self._dice.sides, []
        for first in faces:
            run = [first]
            while (following := (run[-1] % sides if self._row.wraps else run[-1]) + 1) in faces - set(run):
                run.append(following)
            if len(run) >= length:
                runs.append(run if self._row.or_more else run[:length])
        return (tuple(run) for run in runs if not any(set(run) < set(other) for other in runs))

    def _number(self, hand: Hand, used: Hand) -> int:
        if isinstance(self.counts, int):
            return self.counts
        sums = {"used": sum(used), "total": sum(hand), "rest": sum(hand) - sum(used), "count": len(used)}
        return sums[self.counts] * self._row.times + self._row.plus

    @cached_property
    def sample(self) -> Hand | None:
        """Dice that show the pattern plainly, or None if none can make it."""
        fitting = (hand for hand in _mixed(self._dice) if self.ways(hand))
        first = [hand for _, hand in zip(range(40), fitting, strict=False)]
        return min(first, key=self._obscurity, default=None)

    def _obscurity(self, hand: Hand) -> tuple[int, ...]:
        ways = self.ways(hand)
        used = ways[0].used
        repeats = len(used) - len(set(used))
        return (
            sum(face in self._wild for face in hand),
            len(ways),
            abs(len(used) - 3),
            repeats if len(self._row.face) != 1 else 0,
        )

    @cached_property
    def can_fail(self) -> bool:
        return not all(map(self.ways, _mixed(self._dice)))

    @cached_property
    def numbers(self) -> list[int]:
        """All that it can come to, the lowest first."""
        return sorted({way.number for hand in _mixed(self._dice) for way in self.ways(hand)})


def pattern_of(row: Row, dice: Handful, wild: Hand) -> Pattern:
    """Checking a book tries many settings, most of which leave a pattern as it was."""
    return _pattern(structs.replace(row, name=""), dice, wild)


_pattern = lru_cache(maxsize=256)(Pattern)


@lru_cache(maxsize=8)
def _mixed(dice: Handful) -> list[Hand]:
    chance = Random("roll_keep").random
    return sorted(dice.every_roll(), key=lambda _: chance())
