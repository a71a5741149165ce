"""Special rules at the end of a turn: whether each applies, and what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from printkit.problems import BadInput, Key, Problem, problem, unknown
from printkit.rules.steps import label_of
from printkit.rules.stock import identity, name_key
from printkit.rules.table import Carried, Event
from printkit.rules.tabletop_state import TabletopState
from printkit.rules.vocabulary import EFFECTS, HouseRule, TurnConditions
from printkit.tabletop.witness import Witness

if TYPE_CHECKING:
    from printkit.tabletop.game import TabletopGame


def pieces_named(game: "TabletopGame", names: Sequence[str]) -> list[Any]:
    stock = game.box.stock
    return [
        each for name in names for each in stock.all_named(name_key(name)) or [identity(stock.piece(name))]
    ]


def holds(game: "TabletopGame", when: TurnConditions, state: TabletopState, events: Sequence[Event]) -> bool:
    seat = state.seat
    rolls = (each.facts["dice"] for each in events if each.kind in ("table.roll", "table.throw"))
    if when.reads_dice and not any(map(when.fit_dice, rolls)):
        return False
    if when.reads_piece and not any(_fitting_pieces(game, when, state, events)):
        return False
    picks = (each.facts for each in events if each.kind == "table.pick")
    if when.picked and not any(
        each["seat"] == seat and label_of(each["value"]) in when.picked for each in picks
    ):
        return False
    if when.event and not any(each.kind == when.event for each in events):
        return False
    if when.holds:
        held = getattr(state, when.holds.zone)
        held = held[seat] if state.plans[when.holds.zone].each else held
        count = held if isinstance(held, int) else len(held.filled())
        least, most = when.holds.at_least, when.holds.at_most
        if (least is not None and count < least) or (most is not None and count > most):
            return False
    return not when.standing or when.fit_standing(game.totals(state), seat, game.sides)


def _fitting_pieces(
    game: "TabletopGame", when: TurnConditions, state: TabletopState, events: Sequence[Event]
) -> Iterator[bool]:
    """A piece that nobody else saw cannot set off a rule. With no `to`, one that the player played does."""
    named = pieces_named(game, when.piece)
    for event in events:
        for moved in event.facts["carried"] if event.kind == "table.move" else ():
            is_meant = moved.target.zone == when.to if when.to else _is_played(moved, state)
            if is_meant and moved.seen == state.sight.everyone:
                yield when.fit_card(moved.piece) and (not named or identity(moved.piece) in named)


def _is_played(moved: Carried, state: TabletopState) -> bool:
    """It leaves one of the player's own zones, or is turned up from a hidden one."""
    is_turned_up = moved.source.seat is None and state.plans[moved.source.zone].seen_by != "all"
    return moved.source.seat == state.seat or is_turned_up


@dataclass
class Effect:
    """One rule's effect. Each is the method of its name, and is false if there was nothing to move."""

    game: "TabletopGame"
    rule: HouseRule
    state: TabletopState
    table: Witness
    goes_again: bool = False

    def apply(self) -> bool:
        if own := getattr(self.game, f"then_{self.rule.then}", None):
            own(self.state, self.table, self.rule)
            return True
        state, game = self.state, self.game
        seats = self.rule.seats(state.seat, list(map(int, state.others)), game.totals(state), game.sides)
        done = [getattr(self, self.rule.then)(seat) for seat in seats]
        return any(each is not False for each in done)

    def _own(self, seat: int) -> Any:
        return getattr(self.state, self.rule.zone)[seat]

    def gain(self, seat: int) -> None:
        self.state.bonus[seat] += self.rule.count

    def lose(self, seat: int) -> None:
        self.state.bonus[seat] -= self.rule.count

    def extra_turn(self, seat: int) -> None:
        self.goes_again = True
        self.table.note("table.again")

    def miss_turn(self, seat: int) -> None:
        self.state.resting[seat] += self.rule.count

    def reverse(self, seat: int) -> None:
        self.state.direction = -self.state.direction

    def take(self, seat: int) -> bool:
        return bool(self.table.move(getattr(self.state, self.rule.pile), self._own(seat), self.rule.count))

    def put(self, seat: int) -> bool:
        return self._parts_with(seat, getattr(self.state, self.rule.pile))

    def steal(self, seat: int) -> bool:
        return bool(self.table.move(self._own(seat), self._own(self.state.seat), self.rule.count))

    def give(self, seat: int) -> bool:
        return self._parts_with(self.state.seat, self._own(seat))

    def swap(self, seat: int) -> bool:
        mine, theirs = self._own(self.state.seat), self._own(seat)
        given, taken = list(mine), list(theirs)
        self.table.move(mine, theirs, given)
        self.table.move(theirs, mine, taken)
        return bool(given or taken)

    def show(self, seat: int) -> bool:
        return bool(self.table.show(self._own(seat)))

    def _parts_with(self, seat: int, target: Any) -> bool:
        """The owner chooses which, unless the zone is hidden from them too."""
        own = self._own(seat)
        count = min(self.rule.count, len(own))
        for _ in range(count):
            self.table.move(own, target, self.table.pick(own, seat) if own.watchers else 1)
        return count > 0


def special_faults(game: "TabletopGame", rule: HouseRule, key: Key) -> Iterator[Problem]:
    """What only the family can tell: whether it has these zones, pieces and effects."""
    plans = game.zones
    held = {name: plan for name, plan in plans.items() if plan.shape not in ("counter", "grid")}
    effects = [
        *EFFECTS,
        *(name.removeprefix("then_") for name in dir(type(game)) if name.startswith("then_")),
    ]
    takes, when = EFFECTS.get(rule.then, ()), rule.when
    named: list[tuple[Key, str, Sequence[str]]] = [
        (("then",), rule.then, effects),
        (("zone",), rule.zone if "zone" in takes else "", [name for name in held if held[name].each]),
        (("pile",), rule.pile if "pile" in takes else "", [name for name in held if not held[name].each]),
        (("when", "to"), when.to, [name for name in plans if plans[name].shape != "counter"]),
        (("when", "holds", "zone"), when.holds.zone if when.holds else "", list(plans)),
    ]
    for path, name, known in named:
        if name and name not in known:
            yield unknown("unknown_value", name, known, key=(*key, *path))
    if rule.then in ("gain", "lose") and not game.counts_points:
        yield problem("no_points_to_gain", key=(*key, "then"), effect=rule.then)
    try:
        pieces = pieces_named(game, when.piece) or list(game.box.counts)
    except BadInput as error:
        yield from (replace(each, key=(*key, "when", "piece")) for each in error.problems)
        return
    if when.reads_piece and not any(map(when.fit_card, pieces)):
        yield problem("impossible_conditions", key=(*key, "when"))
