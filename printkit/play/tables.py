"""Two tables: one follows a written turn, the other rolls and chooses by a seed."""

import random
import re
import unicodedata
from collections.abc import Mapping, Sequence

from printkit.problems import BadInput, CheckFailed, problem
from printkit.rules.table import Chosen, Table

_ARROW = re.compile(r"(?<![-ー−‐–—=])[-ー−‐–—=]++\s*+>|[→⇒➡]\ufe0f?")
_STEP = re.compile(r"->\s*([^\s,、]+)|([0-9]{1,3})(?![0-9])|([^\s,、]+)")


class RecordingTable(Table):
    """Keeps a turn's rolls and choices in the notation of play files."""

    def __init__(self) -> None:
        super().__init__()
        self.notation = ""
        self.offered: list[list[str]] = []

    def _rolled(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        self.notation += (", " if self.notation else "") + " ".join(map(str, dice))
        return dice

    def _chose(self, option: Chosen, options: Sequence[Chosen]) -> Chosen:
        self.notation = f"{self.notation} -> {option.label}".lstrip()
        self.offered.append([each.label for each in options])
        return option


class ScriptedTable(RecordingTable):
    """Follows a turn such as `4 1 -> 4`. A choice may be left out when it is the only one."""

    def __init__(self, written: str, spellings: Mapping[str, str]) -> None:
        super().__init__()
        self._spellings = spellings
        self._steps: list[int | str] = []
        text = _ARROW.sub(" -> ", unicodedata.normalize("NFKC", written))
        for choice, pips, other in _STEP.findall(text):
            if other:
                raise BadInput(problem("bad_turn", text=written, word=other))
            self._steps.append(choice or int(pips))

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        dice = tuple(step for step in self._steps[:count] if isinstance(step, int))
        if len(dice) < count or not all(1 <= pips <= sides for pips in dice):
            raise CheckFailed(problem("wrong_dice", count=count, sides=sides))
        del self._steps[:count]
        return self._rolled(dice)

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        legal = ", ".join(option.label for option in options)
        if not self._steps or isinstance(self._steps[0], int):
            if len(options) == 1:
                return self._chose(options[0], options)
            raise CheckFailed(problem("no_choice", legal=legal, dice=self.notation))
        typed = str(self._steps.pop(0))
        label = self._spellings.get(typed, typed).casefold()
        for option in options:
            if option.label.casefold() == label:
                return self._chose(option, options)
        raise CheckFailed(problem("illegal_choice", choice=typed, legal=legal))

    def finish(self) -> None:
        if self._steps:
            raise CheckFailed(problem("turn_too_long", played=self.notation))


class SeededTable(RecordingTable):
    """Rolls fair dice, and chooses uniformly among the legal options."""

    def __init__(self, chance: random.Random) -> None:
        super().__init__()
        # Of Random's methods, only random() is promised to give the same numbers in every Python.
        self._random = chance.random

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return self._rolled(tuple(1 + int(self._random() * sides) for _ in range(count)))

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return self._chose(options[int(self._random() * len(options))], options)
