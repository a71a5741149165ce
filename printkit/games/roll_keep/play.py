"""A turn: roll, keep and roll again, and then write on the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.roll_keep.patterns import Hand, Way, holds, without
from printkit.games.roll_keep.settings import RollRules
from printkit.games.roll_keep.sheet import CROSS, Line, Sheet, State, bonus_name


@dataclass(slots=True)
class Keep(pk.Option):
    """Roll again all but these dice. None is to stop."""

    dice: Hand | None


@dataclass(slots=True)
class Entry(pk.Option):
    """Something to write. With no line it is a pass."""

    line: Line | None = None
    number: int = CROSS
    used: Hand = ()


STOP, PASS = Keep("stop", None), Entry("pass")
_DICE = [pk.Die(pips) for pips in range(21)]


def showing(state: State) -> Hand:
    return tuple(sorted([die.pips for die in (*state.kept, *state.dice)]))


class RollPlay(pk.TabletopGame):
    rules_type = RollRules
    rules: RollRules
    players = (1, 6)

    def __init__(self, rules: RollRules) -> None:
        super().__init__(rules)
        self.sheet, self.sides = Sheet(rules), pk.Sides(lowest_wins=rules.lowest_wins)

    @cached_property
    def zones(self) -> dict[str, pk.ZonePlan]:  # type: ignore[override]
        return {
            "dice": pk.row([pk.Die(1)] * self.rules.dice.count),
            "kept": pk.row(),
            "begun": pk.counter(drawn=False),
            "rolled": pk.counter(drawn=False),
            **{name: pk.counter(each=True, drawn=False) for name in ("turns", "saved", "repeats")},
            **self.sheet.counters(),
        }

    def turn(self, state: State, table: pk.Table) -> None:
        seat, rules = state.seat, self.rules
        if self.has_finished(state, seat):
            table.note("finished")
            return
        if rules.first_leftovers and not state.begun and state.players > 1:
            state.begun = 1
            lay(state, (1,) * (rules.dice.count - rules.first_leftovers), (1,) * rules.first_leftovers)
            faces = tuple(sorted(table.tumble(state.dice, rules.dice.sides)))
            table.note("opened", dice=faces)
            self._write(state, table, seat, faces, False, is_gift=True)
        first, keeps = self._roll(state, table)
        hand, is_served = showing(state), state.rolled == 1
        if rules.special:  # They look at the dice as they finally lie, and not at each handful on the way.
            table.note("table.roll", dice=hand)
        entry = self._write(state, table, seat, hand, is_served)
        if table.listening and self._is_built(first, keeps, entry):
            table.note("built")
        elif table.listening and self._is_just_missed(keeps, entry):
            table.note("just_missed")
        state.turns[seat] += 1
        for other in map(int, state.others) if rules.sharing == "all" else ():
            if not self.has_finished(state, other):
                self._write(state, table, other, hand, is_served)
            state.turns[other] += 1
        if rules.sharing == "leftovers" and state.next != seat and (rest := without(hand, entry.used)):
            table.note("offered", seat=state.next, dice=rest)
            self._write(state, table, state.next, rest, False, is_gift=True)
        if rules.saves_rolls:
            state.saved[seat] += rules.rolls - state.rolled
        state.rolled = 0
        lay(state, (), (1,) * len(hand))

    def _roll(self, state: State, table: pk.Table) -> tuple[Hand, list[Hand]]:
        """Gives the first roll, and what was kept before each of the others."""
        rules, hands, keeps = self.rules, list[Hand](), list[Hand]()
        kept: Hand | None = ()
        while kept is not None:
            lay(state, kept, (1,) * (rules.dice.count - len(kept)))
            faces = tuple(sorted(table.tumble(state.dice, rules.dice.sides)))
            hands.append(hand := tuple(sorted(kept + faces)))
            keeps.append(kept)
            locked = () if rules.keeping == "free" else kept
            lay(state, locked, without(hand, locked))
            state.rolled += 1
            table.note("rolled", kept=kept, faces=faces, number=state.rolled)
            options = self.keeps(hand, kept) if self.rolls_left(state) else []
            kept = table.pick(options).dice if options[1:] else None
        return hands[0], keeps[1:]

    def keeps(self, hand: Hand, kept: Hand) -> list[Keep]:
        keeping = self.rules.keeping
        return _keeps(hand, () if keeping == "free" else kept, keeping == "one_more", self.rules.keep_first)

    def rolls_left(self, state: State) -> int:
        left: int = self.rules.rolls + state.saved[state.seat] - state.rolled
        return left

    def open_lines(self, state: State, seat: int) -> list[Line]:
        lines = [line for line in self.sheet.lines if line.is_open(state, seat)]
        return lines[:1] if self.rules.in_order else lines

    def entries(self, state: State, seat: int, hand: Hand, is_served: bool, is_gift: bool) -> list[Entry]:
        """Those that score, and then a cross for each line that the dice do not fit."""
        scoring, crosses = list[Entry](), list[Entry]()
        for line in self.open_lines(state, seat):
            ways: Sequence[Way] = line.pattern.ways(hand)
            if is_served and line.row.served:
                ways = [Way(number + line.row.served, used) for number, used in ways]
            if line.row.order != "any":
                last = line.last_number(line.written(state, seat))
                ways = [way for way in ways if line.follows(last, way.number)]
            if ways[1:] and (is_gift or self.rules.sharing != "leftovers"):
                # The way that the dice are used matters only where a lower number may be wanted.
                is_free = line.row.order != "any" or self.rules.lowest_wins
                ways = list({way.number: way for way in ways}.values()) if is_free else ways[:1]
            scoring += [Entry(line.id, line, *way) for way in ways]
            if not (ways or line.row.colouring):
                crosses.append(Entry(line.id, line))
        return scoring if is_gift else scoring + crosses

    def _write(
        self, state: State, table: pk.Table, seat: int, hand: Hand, is_served: bool, is_gift: bool = False
    ) -> Entry:
        entries = self.entries(state, seat, hand, is_served, is_gift)
        could_score = bool(entries and entries[0].number)
        if could_score and not entries[-1].number and self.rules.rulings.crossing == "last_resort":
            entries = [each for each in entries if each.number]
        entry = table.pick([*entries, PASS] if is_gift else entries, seat) if entries else PASS
        for each in () if is_gift else self.sheet.repeating:
            if any(each.written(state, seat)) and each.pattern.ways(hand):
                state.repeats[seat] += each.row.again
                table.note("repeated", seat=seat, box=each.name, points=each.row.again)
        if not (line := entry.line):
            table.note("declined" if is_gift else "blank", seat=seat, had_choice=bool(entries))
            return entry
        earned, before = list(self.sheet.earned(state, seat)), line.written(state, seat)
        line.write(state, seat, entry.number)
        facts: dict[str, Any] = {
            "seat": seat,
            "box": line.name,
            "line": line,
            "before": before,
            "entry": entry,
        }
        table.note("scored" if entry.number else "crossed", **facts, is_served=is_served, is_gift=is_gift)
        if is_gift:
            table.note("received", seat=seat)
        elif not entry.number and could_score:
            table.ruling("crossing")
        elif entry.number and is_served and self.rules.rolls > 1:
            table.note("served", seat=seat)
        if line.row.cells > 1 and line.is_perfect(line.written(state, seat)):
            table.note("filled", seat=seat, box=line.name, points=line.row.full)
        for bonus in (each for each in self.sheet.earned(state, seat) if each not in earned):
            table.note("earned", seat=seat, box=bonus_name(bonus), points=bonus.points)
        return entry

    def _is_built(self, first: Hand, keeps: Sequence[Hand], entry: Entry) -> bool:
        """Whether the dice were kept for what was written, and made it better: a turn to learn from."""
        if not (entry.line and keeps and keeps[0] and entry.number) or self.rules.lowest_wins:
            return False
        if entry.line.pattern.ways(first)[:1] >= (Way(entry.number, ()),):
            return False
        return all(holds(later, kept) for kept, later in pairwise((*keeps, entry.used)))

    def _is_just_missed(self, keeps: Sequence[Hand], entry: Entry) -> bool:
        """Whether every roll went on what was crossed out, which one more die would have made."""
        rules, line = self.rules, entry.line
        if entry.number or not (line and keeps) or len(keeps) + 1 < rules.rolls or line.row.order != "any":
            return False
        return (
            len(keeps[-1]) == rules.dice.count - 1
            and len(line.row.face) != 1
            and all(holds(later, kept) for kept, later in pairwise(keeps))
            and any(line.pattern.ways(tuple(sorted((*keeps[-1], face)))) for face in rules.dice.faces)
        )

    def has_finished(self, state: State, seat: int) -> bool:
        if self.rules.turns and state.turns[seat] >= self.rules.turns:
            return True
        return not any(line.is_open(state, seat) for line in self.sheet.lines)

    @cached_property
    def counts_own_turns(self) -> bool:
        return bool(self.rules.turns) and self.rules.sharing != "all"

    def then_miss_turn(self, state: State, table: pk.Table, rule: pk.HouseRule, seat: int) -> None:
        """A missed turn is one of the player's number."""
        others = [(seat + n * state.direction) % state.players for n in range(1, state.players)]
        for each in rule.seats(seat, others, self.totals(state), self.sides):
            state.resting[each] += rule.count
            state.turns[each] += rule.count * self.counts_own_turns

    def after_turn(self, state: State, table: pk.Table) -> None:
        for event in table.events if self.counts_own_turns and self.special_rules() else ():
            if event.kind == "table.again":  # An extra turn is not one of the player's number.
                state.turns[event.facts["seat"]] -= 1
                break
        state.over = all(self.has_finished(state, seat) for seat in state.seats)
        if not state.over:
            state.round = max(state.round, min(state.turns) + 1)

    def score(self, state: State, seat: int) -> pk.Score:
        return self.sheet.score(state, seat)


def lay(state: State, kept: Hand, loose: Hand) -> None:
    """The dice are all in plain view, so it does not matter which is which."""
    state.kept.fill([(_DICE[pips], n) for n, pips in enumerate(kept)])
    state.dice.fill([(_DICE[pips], n) for n, pips in enumerate(loose, len(kept))])


@lru_cache(maxsize=20_000)
def _keeps(hand: Hand, locked: Hand, needs_more: bool, first: Hand) -> list[Keep]:
    due = max((first[:n] for n in range(len(first) + 1) if holds(hand, first[:n])), key=len)
    fixed = locked + without(due, locked)
    loose = without(hand, fixed)
    counts = range(needs_more, len(loose) if due == first else min(1, len(loose)))
    keeps = dict.fromkeys(tuple(sorted(fixed + more)) for n in counts for more in combinations(loose, n))
    return [STOP, *(Keep("keep " + (" ".join(map(str, each)) or "none"), each) for each in keeps)]
