"""Tables that keep a turn's steps: one reads a written turn, one follows steps, and one plays by a seed."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from printkit.problems import BadInput, CheckFailed, problem
from printkit.rules.cards import Card, read_card
from printkit.rules.model import State
from printkit.rules.steps import Chose, Rolled, Shuffled, Step, folded, labels_of, notation_of
from printkit.rules.stock import name_keys
from printkit.rules.table import Chosen, Table
from printkit.rules.zones import Pieces

MOST_STEPS = 100_000
"""In one turn."""
_PIPS = re.compile(r"[0-9]{1,3}(?![0-9])")
_UP_TO_A_SIGN = re.compile(r"(?:(?!,| ->).)*")
_WORD = re.compile(r"[^ ,]*")


class RecordingTable(Table):
    """`state` tells it whose choice each is."""

    def __init__(self, state: State | None = None) -> None:
        super().__init__()
        self._state = state
        self.steps: list[Step] = []

    @property
    def notation(self) -> str:
        return notation_of(self.steps)

    @property
    def offered(self) -> list[tuple[str, ...]]:
        return [step.offered for step in self.steps if isinstance(step, Chose)]

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self._keep(Rolled(dice := self._dice(count, sides)))
        return dice

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        labels = labels_of(values)
        index = self._choice(labels, values)
        seat = getattr(self._state, "seat", 0) if seat is None else seat
        self._keep(Chose(seat, labels[index], tuple(dict.fromkeys(labels))))
        return index

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        pieces = [zone[n] for n in zone.filled()]
        labels = labels_of(pieces)
        first = self._first(labels, pieces)
        rest = super().arrange(zone, len(labels)) if len(first) < count else []
        order = [*first, *(n for n in rest if n not in first)][:count]
        self._keep(Shuffled(tuple(labels[n] for n in order)))
        return order

    def _keep(self, step: Step) -> None:
        self.steps.append(step)
        if len(self.steps) > MOST_STEPS:
            raise BadInput(problem("turn_never_ends", steps=MOST_STEPS).of_kind("never_ends"))

    def _dice(self, count: int, sides: int) -> tuple[int, ...]:
        raise NotImplementedError

    def _choice(self, labels: list[str], values: Sequence[Any]) -> int:
        raise NotImplementedError

    def _first(self, labels: list[str], pieces: Sequence[Any]) -> list[int]:
        """The top of a shuffle. The deal's seed gives the rest."""
        raise NotImplementedError

    def _unwritten(self, labels: list[str]) -> int:
        """A choice may be left out when it is the only one."""
        if len(set(labels)) != 1:
            raise CheckFailed(problem("no_choice", legal=_legal(labels), dice=self.notation))
        return 0


class ScriptedTable(RecordingTable):
    """Reads a turn such as `4 1 -> 4`. A label may hold any signs, so it is known by the options on offer."""

    def __init__(self, written: str, spellings: Mapping[str, str], state: State | None = None) -> None:
        super().__init__(state)
        self._written, self._rest = written, folded(written).lstrip(", ")
        as_typed = normalize("NFKC", written)
        self._spellings = {
            folded(typed): folded(label) for typed, label in spellings.items() if typed in as_typed
        }

    def _skip(self, length: int = 0) -> None:
        self._rest = self._rest[length:].lstrip(", ")

    def _check_readable(self) -> None:
        if self._rest and not (_PIPS.match(self._rest) or re.match(r"-> [^,]|~", self._rest)):
            raise BadInput(problem("bad_turn", text=self._written, word=self._as_typed(_WORD)))

    def _as_typed(self, extent: re.Pattern[str]) -> str:
        found = extent.match(self._rest)
        word = found[0] if found else ""
        typed = re.search(re.escape(word), self._written, re.IGNORECASE)
        return typed[0] if typed else word

    def _dice(self, count: int, sides: int) -> tuple[int, ...]:
        dice: list[int] = []
        while len(dice) < count and (pips := _PIPS.match(self._rest)):
            dice.append(int(pips[0]))
            self._skip(pips.end())
        self._check_readable()
        return _checked(tuple(dice), count, sides)

    def _choice(self, labels: list[str], values: Sequence[Any]) -> int:
        self._check_readable()
        if not self._rest.startswith("->"):
            return self._unwritten(labels)
        self._rest = self._rest[2:].lstrip()
        if (index := self._take(labels, values)) is None:
            choice = self._as_typed(_UP_TO_A_SIGN)
            raise CheckFailed(problem("illegal_choice", choice=choice, legal=_legal(labels)))
        self._skip()
        self._check_readable()
        return index

    def _first(self, labels: list[str], pieces: Sequence[Any]) -> list[int]:
        if not self._rest.startswith("~"):
            return []
        self._rest, order = self._rest[1:].lstrip(), list[int]()
        while self._rest and not self._rest.startswith((",", "->")):
            if (index := self._take(labels, pieces, order)) is None:
                raise CheckFailed(problem("not_shuffled", name=self._as_typed(_WORD), legal=_legal(labels)))
            order.append(index)
        self._skip()
        return order

    def _take(self, labels: list[str], values: Sequence[Any], gone: Sequence[int] = ()) -> int | None:
        """The option with the longest name that the text begins with."""
        found = [
            (len(name), -n)
            for n, (label, value) in enumerate(zip(labels, values, strict=True))
            if n not in gone
            for name in self._names(folded(label), value)
            if name and self._rest.startswith(name) and self._rest[len(name) :][:1] in ("", " ", ",")
        ]
        if not found:
            return None
        self._rest = self._rest[max(found)[0] :].lstrip()
        return -max(found)[1]

    def _names(self, label: str, value: Any) -> Iterator[str]:
        yield f'"{label}"'
        if not label.startswith('"'):
            yield label
        yield from (typed for typed, meant in self._spellings.items() if meant == label)
        if isinstance(value, Card) and (word := _WORD.match(self._rest)):
            with suppress(BadInput):
                if read_card(word[0]) == value:
                    yield word[0]
        elif isinstance(name := getattr(value, "name", None), dict):
            yield from name_keys(name)

    def finish(self) -> None:
        self._check_readable()
        if self._rest:
            raise CheckFailed(problem("turn_too_long", played=self.notation))


class FollowingTable(RecordingTable):
    """Takes the steps of a turn that was played before, perhaps under other rules."""

    def __init__(self, steps: Iterable[Step], state: State | None = None) -> None:
        super().__init__(state)
        self._rest = list(steps)[::-1]

    def _next(self, kind: type[Step]) -> Any:
        return self._rest.pop() if self._rest and isinstance(self._rest[-1], kind) else None

    def _dice(self, count: int, sides: int) -> tuple[int, ...]:
        return _checked(getattr(self._next(Rolled), "dice", ()), count, sides)

    def _choice(self, labels: list[str], values: Sequence[Any]) -> int:
        if not (step := self._next(Chose)):
            return self._unwritten(labels)
        if step.label not in labels:
            raise CheckFailed(problem("illegal_choice", choice=step.label, legal=_legal(labels)))
        return labels.index(step.label)

    def _first(self, labels: list[str], pieces: Sequence[Any]) -> list[int]:
        left: list[str | None] = [*labels]
        order = []
        for label in getattr(self._next(Shuffled), "order", ()):
            if label not in left:
                raise CheckFailed(problem("not_shuffled", name=label, legal=_legal(labels)))
            order.append(left.index(label))
            left[order[-1]] = None
        return order

    def finish(self) -> None:
        if self._rest:
            raise CheckFailed(problem("turn_too_long", played=self.notation))


class SeededTable(RecordingTable):
    """Rolls fair dice, and chooses uniformly among the legal options."""

    def __init__(self, chance: random.Random, state: State | None = None) -> None:
        super().__init__(state)
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        self._random = chance.random

    def _dice(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(1 + int(self._random() * sides) for _ in range(count))

    def _choice(self, labels: list[str], values: Sequence[Any]) -> int:
        return int(self._random() * len(labels))

    def _first(self, labels: list[str], pieces: Sequence[Any]) -> list[int]:
        return sorted(range(len(labels)), key=lambda _: self._random())


def _checked(dice: tuple[int, ...], count: int, sides: int) -> tuple[int, ...]:
    if len(dice) != count or not all(1 <= pips <= sides for pips in dice):
        raise CheckFailed(problem("wrong_dice", count=count, sides=sides))
    return dice


def _legal(labels: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(labels))
