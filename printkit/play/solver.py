"""The exact best play of one player when all the rolls are known, found by playing the model."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any

from printkit.rules.dice import Roll
from printkit.rules.game import AnyGame
from printkit.rules.model import State
from printkit.rules.table import Chosen, SilentTable

RollsByRound = Sequence[Sequence[Roll]]
"""For each round, its rolls in order."""


@dataclass(frozen=True)
class Solution:
    """`margin` is the first seat's points over the best other seat's; `lines` counts the plays to it."""

    margin: int
    line: tuple[str, ...]
    lines: int
    most_rolls: tuple[int, ...] = ()
    """How many rolls of each round the longest play uses."""


class _Forced(SilentTable):
    def __init__(self, dice: Roll, pick: Callable[[Sequence[Any]], Any]) -> None:
        super().__init__()
        self._dice, self._pick = dice, pick
        self.count, self.notation = 0, ""

    def roll(self, count: int, sides: int) -> Roll:
        return self._dice

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        chosen: Chosen = self._pick(options)
        self.count, self.notation = len(options), f"{' '.join(map(str, self._dice))} -> {chosen.label}"
        return chosen


def margin(game: AnyGame, state: State) -> int:
    own, *others = game.totals(state)
    return own - max(others, default=0)


def solve(game: AnyGame, opening: State, rolls: RollsByRound) -> Solution:
    """Play stops at the end of the game, or when the round's rolls have run out."""
    known: dict[Hashable, Solution] = {}
    longest = [0] * len(rolls)

    def best(state: State, used: int) -> Solution:
        """What can still be added to the margin from here."""
        index = state.round - opening.round
        if state.over or used == len(rolls[index]):
            return Solution(0, (), 1)
        longest[index] = max(longest[index], used + 1)
        key = (used, game.essence(state))
        if key not in known:
            now, found = margin(game, state), []
            for notation, after in _turns(game, state, rolls[index][used]):
                rest = best(after, used + 1 if after.round == state.round else 0)
                found.append(
                    Solution(margin(game, after) - now + rest.margin, (notation, *rest.line), rest.lines)
                )
            top = max(found, key=lambda each: each.margin)
            known[key] = Solution(
                top.margin, top.line, sum(each.lines for each in found if each.margin == top.margin)
            )
        return known[key]

    top = best(opening, 0)
    return Solution(margin(game, opening) + top.margin, top.line, top.lines, tuple(longest))


def greedy_line(game: AnyGame, opening: State, rolls: RollsByRound, follow: Sequence[str] = ()) -> Solution:
    """The greedy bot's play of the same rolls, after first making the turns of `follow`."""
    state, used = opening, 0
    line: list[str] = []
    while not state.over and used < len(rolls[index := state.round - opening.round]):
        if len(line) < len(follow):
            notation, after = next(
                turn for turn in _turns(game, state, rolls[index][used]) if turn[0] == follow[len(line)]
            )
        else:
            table = _Forced(rolls[index][used], partial(max, key=partial(game.gain, state)))
            after = _played(game, state, table)
            notation = table.notation
        line.append(notation)
        state, used = after, used + 1 if after.round == state.round else 0
    return Solution(margin(game, state), tuple(line), 1)


def _turns(game: AnyGame, state: State, dice: Roll) -> Iterator[tuple[str, State]]:
    n, count = 0, 1
    while n < count:
        table = _Forced(dice, itemgetter(n))
        after = _played(game, state, table)
        yield table.notation, after
        n, count = n + 1, table.count


def _played(game: AnyGame, state: State, table: _Forced) -> State:
    after = deepcopy(state)
    game.take_turn(after, table)
    while game.moves_itself(after):
        game.take_turn(after, table)
    return after
