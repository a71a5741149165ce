"""The pawns on the board, and one turn, as the rulebook tells it."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.games.race.settings import RaceRules, SquareSettings, destination
from printkit.rules.house_rules import apply_house_rules
from printkit.rules.model import State
from printkit.rules.table import Table


@dataclass(frozen=True)
class Route:
    """The squares by number, and the seed and number that scattered them, if any did."""

    squares: tuple[SquareSettings, ...]
    origin: tuple[str, int] | None = None

    def __deepcopy__(self, memo: object) -> "Route":
        return self

    @property
    def goal(self) -> int:
        return len(self.squares) - 1


@dataclass(kw_only=True)
class Standings(State):
    """`resting` is the turns that each seat has yet to miss; `arrived` the seats at the goal, in order."""

    track: Route
    pawns: list[int]
    points: list[int]
    resting: list[int]
    arrived: list[int]

    @classmethod
    def at_start(cls, track: Route, players: int) -> "Standings":
        zeros = [0] * players
        return cls(players=players, track=track, pawns=zeros, points=zeros[:], resting=zeros[:], arrived=[])


def take_turn(
    rules: RaceRules,
    everyone_finishes: bool,
    totals: Callable[[Standings], list[int]],
    state: Standings,
    table: Table,
) -> None:
    dice = table.roll(rules.dice.count, rules.dice.sides)
    table.note("rolled", dice=dice)
    again = advance(rules, state, sum(dice), table)
    if state.pawns[state.seat] == state.track.goal:
        state.arrived.append(state.seat)
        table.note("arrived", place=len(state.arrived))
    state.over = is_over(state, everyone_finishes)
    if rules.special:
        again |= apply_house_rules(
            rules.special,
            [dice],
            state.seat,
            totals(state),
            table,
            state.points,
            state.resting,
            lambda seat: not (state.over or seat in state.arrived),
        )
    if not (again or state.over):
        _pass_turn(state, table)


def is_over(state: Standings, everyone_finishes: bool) -> bool:
    return len(state.arrived) >= (state.players if everyone_finishes else 1)


def advance(rules: RaceRules, state: Standings, steps: int, table: Table) -> bool:
    """Move by a roll and do all that follows. True if the player rolls again."""
    start = state.pawns[state.seat]
    path = _path(rules, state.track, start, steps, table)
    if not path:
        table.note("stayed")
        return False
    state.pawns[state.seat] = path[-1]
    table.visit(path[-1])
    table.note("moved", start=start, path=path)
    again = _events(rules, state, table)
    _meet(rules, state, start, table)
    return again


def _path(rules: RaceRules, track: Route, start: int, steps: int, table: Table) -> list[int]:
    path = list(range(start + 1, min(start + steps, track.goal) + 1))
    for n, square in enumerate(path[: steps - 1]):
        if track.squares[square].event == "must_stop":
            table.fire("must_stop")
            return path[: n + 1]
    if excess := start + steps - path[-1]:
        table.ruling("finish")
        if rules.rulings.finish == "exact":
            return []
        if rules.rulings.finish == "bounce":
            path += range(track.goal - 1, max(0, track.goal - excess) - 1, -1)
    return path


def _events(rules: RaceRules, state: Standings, table: Table) -> bool:
    seat, squares = state.seat, state.track.squares
    while (square := squares[here := state.pawns[seat]]).event not in (None, "must_stop"):
        table.fire(str(square.event))
        if (end := destination(here, square)) == here:
            return _stay_and_do(square, state, table)
        state.pawns[seat] = end
        table.visit(end)
        table.note("jumped", str(square.event), start=here, end=end)
        if squares[end].event not in (None, "must_stop"):
            table.ruling("chain")
            if not rules.rulings.chain:
                break
    return False


def _stay_and_do(square: SquareSettings, state: Standings, table: Table) -> bool:
    seat, value = state.seat, square.value or 1
    if square.event == "miss_turn":
        state.resting[seat] = value
        table.note("will_rest", turns=value)
    elif square.event in ("gain", "lose"):
        change = value if square.event == "gain" else -min(value, state.points[seat])
        state.points[seat] += change
        table.note("scored", points=change, asked=value)
        if abs(change) < value:
            table.block("lose", "too_few_points")
    return square.event == "roll_again"


def _meet(rules: RaceRules, state: Standings, came_from: int, table: Table) -> None:
    here = state.pawns[state.seat]
    # Every pawn must stop on these, and two that could bump each other there might do so for ever.
    if here in (0, state.track.goal) or state.track.squares[here].event == "must_stop":
        return
    for other, square in enumerate(state.pawns):
        if other != state.seat and square == here:
            table.ruling("occupied")
            end = {"share": here, "send_back": 0, "swap": came_from}[rules.rulings.occupied]
            state.pawns[other] = end
            table.note("met", seat=other, start=here, end=end)


def _pass_turn(state: Standings, table: Table) -> None:
    while True:
        state.seat = (state.seat + 1) % state.players
        if state.seat in state.arrived:
            continue
        if not state.resting[state.seat]:
            return
        state.resting[state.seat] -= 1
        table.note("rested", seat=state.seat)
