"""Every way that a lone pawn's roll can go from each square, and what each road is worth."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, NamedTuple

from printkit.caches import cached_property
from printkit.games.race.chance import ChanceDeck
from printkit.games.race.route import Route
from printkit.games.race.settings import Rulings
from printkit.games.race.standings import Standings
from printkit.games.race.turn import Throw
from printkit.problems import BadInput, problem
from printkit.rules.table import SilentTable
from printkit.rules.zones import Pieces

_MOST_TRIALS, _MOST_SWEEPS = 60_000, 300
_TURNS_FOR_HELP = 3
"""A guess, since a lone pawn would wait for ever."""
Crossroads = tuple[int, int, bool]


class _End(NamedTuple):
    square: int
    turns: float
    points: int


class _Branch(NamedTuple):
    """Each way with its chance; or at a `crossroads`, with the square that it leads to."""

    ways: list[tuple[float, "_End | _Branch"]]
    crossroads: Crossroads | None = None


class _Asked(Exception):
    def __init__(self, answers: list[tuple[float, Any]], crossroads: Crossroads | None = None) -> None:
        self.answers, self.crossroads = answers, crossroads


class _Answered(SilentTable):
    """Stops the turn at the first question that it has no answer for, and keeps where the pawn has been."""

    def __init__(self, answers: tuple[Any, ...], passed: set[int], landed: set[int]) -> None:
        super().__init__()
        self._answers, self._passed, self._landed, self._has_drawn = (
            list(answers[::-1]),
            passed,
            landed,
            False,
        )

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        if not self._answers:
            raise _Asked([(1 / sides, face + 1) for face in range(sides)])
        return (self._answers.pop(),)

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        if not self._answers:
            raise _Asked([(each.square, n) for n, each in enumerate(values)], values[0].crossroads)
        return int(self._answers.pop())

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        if self._has_drawn:  # A second card in one roll is too rare to be worth the branches.
            return [0]
        if not self._answers:
            raise _Asked([(copies / len(zone), zone.index(card)) for card, copies in Counter(zone).items()])
        self._has_drawn = True
        return [self._answers.pop()]

    def visit(self, square: int) -> None:
        self._landed.add(square)

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        self._passed.update(facts.get("path", ()))


class Outlook:
    """The squares that a pawn can count (`passed`), stop on (`landed`) and start a turn on (`stood_on`)."""

    def __init__(self, rulings: Rulings, track: Route, cards: ChanceDeck) -> None:
        self._rulings, self._track, self._cards, self._trials = rulings, track, cards, 0
        self.landed, self.passed = {0}, {0}
        self._trees: dict[int, _Branch] = {}
        self._onward: dict[int, set[int]] = {}
        # Somebody else may be sent to a square that the player never is.
        sent = (each for stop in track.stops for each in stop.events), *cards.events.values()
        waiting = [
            0,
            *(
                track.square(each.value)
                for some in sent
                for each in some
                if each.kind == "go_to" and each.who != "self"
            ),
        ]
        while waiting:
            if (square := waiting.pop()) not in self._trees and square != track.goal:
                self._onward[square] = set()
                self._trees[square] = _Branch(
                    [(odds, self._tree(square, dice, ())) for dice, odds in self._rolls(square)]
                )
                waiting += self._onward[square]
        self.stood_on = set(self._trees)
        self.landed |= self.stood_on
        self.passed |= self.landed

    def _rolls(self, square: int) -> list[tuple[tuple[int, ...], float]]:
        """One of each total, unless the square tells them apart."""
        return _rolls(
            self._track.dice.count,
            self._track.dice.sides,
            any(way.dice for way in self._track.stops[square].leaps),
        )

    def _tree(self, square: int, dice: tuple[int, ...], answers: tuple[Any, ...]) -> _End | _Branch:
        self._trials += 1
        if self._trials > _MOST_TRIALS:
            raise BadInput(problem("board_too_tangled", key=("squares",)))
        state = Standings.at_start(self._track, 1)
        state.pawns[0], state.points[0] = square, 10**6
        throw = Throw(self._rulings, self._cards, state, _Answered(answers, self.passed, self.landed))
        try:
            throw.play(dice)
        except _Asked as asked:
            ways = [(weight, self._tree(square, dice, (*answers, each))) for weight, each in asked.answers]
            return _Branch(ways, asked.crossroads)
        self._onward[square].add(end := state.pawns[0])
        turns: float = (not throw.again) + state.resting[0]
        if state.held[0] and (wait := self._track.stops[end].wait):
            rolls = _rolls(self._track.dice.count, self._track.dice.sides, True)
            odds = sum(each for dice, each in rolls if {*dice, sum(dice)} & set(wait.faces))
            turns += 1 / odds - 1 if odds else _TURNS_FOR_HELP
        return _End(end, turns, state.points[0] - 10**6)

    def trapped(self) -> set[int]:
        """The squares that a pawn can reach, and from which it can never reach the goal."""
        stuck = set(self._onward)
        while freed := {square for square in stuck if self._onward[square] - stuck}:
            stuck -= freed
        return stuck

    def choices(
        self, for_a_point: float, for_a_turn: float
    ) -> list[tuple[Crossroads, dict[int, float]]] | None:
        """Each road's worth at every crossroads, with the best play. None if a loop always pays."""
        values = dict.fromkeys((*self._trees, self._track.goal), 0.0)

        def worth(
            node: _End | _Branch, keep: Callable[[Crossroads, dict[int, float]], None] | None = None
        ) -> float:
            if isinstance(node, _End):
                return values[node.square] + for_a_point * node.points - for_a_turn * node.turns
            if node.crossroads is None:
                return sum([odds * worth(each, keep) for odds, each in node.ways])
            roads = {int(square): worth(each, keep) for square, each in node.ways}
            if keep:
                keep(node.crossroads, roads)
            return max(roads.values())

        for _ in range(_MOST_SWEEPS):
            change = 0.0
            for square in self._nearest_first:
                before, values[square] = values[square], worth(self._trees[square])
                change = max(change, abs(values[square] - before))
            if change < 1e-7:
                break
        else:
            if for_a_point:
                return None
        found: list[tuple[Crossroads, dict[int, float]]] = []
        for tree in self._trees.values():
            worth(tree, lambda crossroads, roads: found.append((crossroads, roads)))
        return found

    @cached_property
    def _nearest_first(self) -> list[int]:
        return sorted(self._trees, key=self._track.to_go.__getitem__)

    def idle_roads(self, measures: Sequence[tuple[float, float]]) -> Iterator[tuple[int, int]]:
        """Each fork and road that another always matches by every measure, and at times beats."""
        tables = [table for each in measures if (table := self.choices(*each)) is not None]
        is_ever_best: dict[tuple[int, int], bool] = {}
        is_ever_worse: set[tuple[int, int]] = set()
        for same in zip(*tables, strict=True) if len(tables) == len(measures) else ():
            (fork, left, _), roads = same[0]
            for road in roads if left > 0 else ():
                gaps = [[each[other] - each[road] for _, each in same] for other in roads if other != road]
                matching = [each for each in gaps if min(each) > -1e-4]
                is_ever_best[fork, road] = is_ever_best.get((fork, road), False) or not matching
                if any(max(each) > 1e-4 for each in matching):
                    is_ever_worse.add((fork, road))
        return (each for each in sorted(is_ever_worse) if not is_ever_best[each])


@cache
def _rolls(count: int, sides: int, are_told_apart: bool) -> list[tuple[tuple[int, ...], float]]:
    found: dict[object, tuple[tuple[int, ...], float]] = {}
    for dice in combinations_with_replacement(range(1, sides + 1), count):
        odds = factorial(count) / prod(map(factorial, Counter(dice).values())) / sides**count
        first, so_far = found.get(key := dice if are_told_apart else sum(dice), (dice, 0.0))
        found[key] = first, so_far + odds
    return list(found.values())
