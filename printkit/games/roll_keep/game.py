"""The family: its model, with its checks, its bot, and what the book says of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.roll_keep import scenes, screen
from printkit.games.roll_keep.advice import Adviser
from printkit.games.roll_keep.boxes import Row, clash, moot
from printkit.games.roll_keep.patterns import without
from printkit.games.roll_keep.play import RollPlay
from printkit.games.roll_keep.sheet import EMPTY, Line, State, bonus_name
from printkit.problems import problem, unknown

_DICE_ON_A_SHEET = 600
_MOST_SAVED = 999


class RollKeep(RollPlay):
    default_bot = "greedy"
    tells_moves = False
    has_turn_in_state = True
    events = ("scored", "crossed", "served", "filled", "earned", "received")
    topics = (*events, "built", "just_missed", "repeated")

    def faults(self) -> Iterator[pk.Problem]:
        if faults := list(self._line_faults()):
            yield from faults
            return
        rules, lines = self.rules, self.sheet.lines
        if rules.cross and not any(line.can_be_crossed for line in lines):
            yield problem("nothing_to_cross", key=("cross",), name="cross")
        if rules.rulings.crossing != "any_time" and not self.rulings():
            yield problem("nothing_to_cross", key=("rulings", "crossing"), name="crossing")
        if rules.sharing == "leftovers" and not any(map(self._leaves_dice, lines)):
            yield problem("no_leftovers", key=("sharing",))
        for name, (bonus, counted) in self.sheet.bonuses.items():
            if bonus.at_least and bonus.at_least > (most := sum(map(self._most_points, counted))):
                yield problem("too_large", key=("bonuses", name, "at_least"), text=bonus.at_least, high=most)
        for name, rule in rules.special.items():
            for fault in self._rule_faults(rule) if rule.enabled else ():
                yield replace(fault, key=("special", name, "when", *fault.key))
        yield from super().faults()

    def _line_faults(self) -> Iterator[pk.Problem]:
        dice, taken = self.rules.dice, set[str]()
        for line in self.sheet.lines:
            key, row = self.rules.key_of(line.id), line.row
            if line.pattern.sample is None:
                yield problem(
                    "pattern_never_comes", key=key, name=line.id, count=dice.count, sides=dice.sides
                )
            elif row.order != "any" and (count := len(line.pattern.numbers)) < (
                2 if row.may_equal else row.cells
            ):
                yield problem(
                    "row_cannot_fill", key=(*key, "order"), name=line.id, count=count, cells=row.cells
                )
            if taken & set(line.counters):
                yield problem("listed_twice", key=key, name=line.id)
            taken |= set(line.counters)

    def _leaves_dice(self, line: Line) -> bool:
        hand = line.pattern.sample or ()
        return line.pattern.can_fail or bool(without(hand, line.pattern.ways(hand)[0].used))

    def _most_points(self, line: Line) -> int:
        best = 1 if line.row.colouring else line.pattern.numbers[-1] + line.row.served
        return max(line.points((best,) * (n + 1)) for n in range(line.row.cells))

    def _rule_faults(self, rule: pk.HouseRule) -> Iterator[pk.Problem]:
        when, rules, lines = rule.when, self.rules, self.sheet.lines
        yield from (
            clash(name, "family: roll_keep") for name in ("piece", "to", "holds") if getattr(when, name)
        )
        if when.standing and rules.players.max == 1:
            yield clash("standing", "players.max: 1")
        ids = [line.id for line in lines]
        yield from (
            unknown("unknown_value", each, ids, key=("picked",)) for each in when.picked if each not in ids
        )
        needs = {
            "crossed": ("`sets` / `face` / `order`", any(line.can_be_crossed for line in lines)),
            "served": ("`rolls: 2`", rules.rolls > 1),
            "filled": ("`rows`", any(line.row.cells > 1 for line in lines)),
            "earned": ("`bonuses`", bool(self.sheet.bonuses)),
            "received": ("`sharing: leftovers`", rules.sharing == "leftovers"),
        }
        other, is_there = needs.get(when.event, ("", True))
        if not is_there:
            yield moot("event", other)

    def effects_for(self, rule: pk.HouseRule) -> Collection[str]:
        """Nobody holds any pieces."""
        return "gain", "lose", "extra_turn", "miss_turn", "reverse"

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self)

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        return self._adviser.worths(view, values)

    def read_position(self, written: Any, players: int) -> State:
        """A position is between turns, and each row is filled from the left."""
        state = super().read_position(written, players)
        limits = {"turns": (0, _MOST_SAVED), "saved": (0, _MOST_SAVED * self.rules.saves_rolls)}
        for line in self.sheet.lines:
            span = (0, line.row.cells) if line.row.colouring else (EMPTY, 99_999)
            limits |= dict.fromkeys(line.counters, span)
        for name, (low, high) in limits.items():
            for number in (each for each in getattr(state, name) if not low <= each <= high):
                code = "too_small" if number < low else "too_large"
                raise pk.BadInput(problem(code, key=(name,), text=number, low=low, high=high))
        for line in (each for each in self.sheet.lines if not each.row.colouring):
            for seat in state.seats:
                for name in line.counters[len(line.written(state, seat)) :]:
                    if getattr(state, name)[seat] != EMPTY:
                        raise pk.BadInput(problem("gap_in_row", key=(name,), name=line.id))
        if state.rolled:
            raise pk.BadInput(problem("too_large", key=("rolled",), text=state.rolled, high=0))
        return state

    def rulings(self) -> list[str]:
        lines = self.sheet.lines
        has_choice = len(lines) > 1 and not self.rules.in_order
        return ["crossing"] if has_choice and any(line.can_be_crossed for line in lines) else []

    def scene_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
        seat = turn.before.seat
        gain = self.totals(turn.after)[seat] - self.totals(turn.before)[seat]
        return pk.Scene(
            scenes.turn_picture(turn, viewpoint), result=word("gain", points=gain) if gain else ""
        )

    def table_scenes(self, view: pk.SeatView[State]) -> list[pk.Scene]:
        return screen.table_scenes(self, view)

    def question(self, view: pk.SeatView[State], values: Sequence[Any]) -> pk.Label:
        return screen.question(self, view, values)

    def choice_steps(self, view: pk.SeatView[State], value: Any) -> list[pk.Group]:
        return screen.choice_steps(self, view, value)

    def oddness(self, turn: pk.Turn[State], topics: Collection[str]) -> int:
        """A lesson comes alone, from a player who has kept and written as a sensible one would."""
        rolls, shown = turn.facts("rolled"), turn.topics - set(topics)
        odd = 4 * len(
            shown & {"filled", "earned", "opened", "repeated", "game_over", "crossed", "received", "declined"}
        )
        for facts in turn.facts("scored"):
            line = facts["line"]
            odd += (len(facts["entry"].used) < 3) + 2 * (not line.pattern.can_fail)
            odd += 2 * (line.row.cells > 1 and not facts["before"])
            odd += 3 * (line.row.colouring and len(facts["before"]) + facts["entry"].number > line.row.cells)
        is_short = len(rolls) < min(3, self.rules.rolls) and "served" not in topics
        return odd + 3 * is_short + round(2 * self._adviser.regret(turn))

    def score_rows(self) -> tuple[pk.ScoreLine, ...]:
        return tuple(scenes.sheet_lines(self))

    def deal(self, seed: str, number: int) -> pk.Deal:
        """One die at a time, since each roll takes as many as are not kept."""
        return pk.dice_sheet(pk.Dice(1, self.rules.dice.sides), seed, number, _DICE_ON_A_SHEET)

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        dice = self.rules.dice
        shown = tuple(pk.Die(min(pips, dice.sides)) for pips in (1, 5, 3, 6, 2, 4, 1, 5)[: dice.count])
        is_personal = bool(self.sheet.rows)
        things = (
            pk.Group(shown, word("dice"), word("dice_count", count=dice.count)),
            pk.Group((pk.Art("score_sheet"),), word("score_sheet"), word("sheets_needed", each=is_personal)),
            pk.Group((pk.Art("pencil"),), word("pencil"), word("to_write")),
        )
        return {
            "cover": pk.Scene(pk.Groups((pk.Group(shown[:3]),))),
            "components": pk.Scene(pk.Groups(things)),
            "sheet": pk.Scene(scenes.sheet_picture(self)),
        }

    def _has_ways(self, line: Line) -> bool:
        """Whether there are dice enough to make its sets or its run from different ones."""
        row, dice = line.row, self.rules.dice
        matters = line.pattern.counts in ("used", "rest") or row.or_more or self.rules.sharing == "leftovers"
        spare = dice.count - (row.run or sum(row.sets))
        needed = row.run if row.or_more and row.run else min(row.sets, default=1)
        return bool(matters and (row.run or row.sets) and spare >= needed and len(row.face) != 1)

    def facts(self) -> dict[str, Any]:
        lines = self.sheet.lines
        listed: list[dict[str, Any]] = [
            {
                "is_series": False,
                "name": line.name,
                "row": line.row,
                "counts": line.pattern.counts,
                "dice": scenes.shown_dice(line),
                "number": line.pattern.ways(line.pattern.sample or ())[0].number,
            }
            for line in lines
        ]
        only_counts = all(
            line.row.colouring and not line.row.table and line.row.each is None for line in lines
        )
        return {
            "lines": listed,
            "kinds": _in_brief(listed),
            "names": {line.id: line.name for line in lines},
            "bonuses": [
                (bonus_name(bonus), bonus, [line.name for line in counted])
                for bonus, counted in self.sheet.bonuses.values()
            ],
            "cells": sum(line.row.cells for line in lines),
            "has_rows": bool(self.sheet.rows),
            "writes": not all(line.row.colouring for line in lines),
            "colours": any(line.row.colouring for line in lines),
            "only_counts": only_counts,
            "one_for_each": only_counts and all(map(_is_one_for_each, lines)),
            "crosses": any(line.can_be_crossed for line in lines),
            "leaves_dice": any(len(each["dice"]) < self.rules.dice.count for each in listed),
            "has_ways": bool(self.rules.wild) or any(map(self._has_ways, lines)),
            "player_counts": self.player_counts,
        }


def _is_one_for_each(line: Line) -> bool:
    row = line.row
    return line.pattern.counts == "count" and row.times == 1 and not (row.plus or row.served)


def _in_brief(listed: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """For the book's table: boxes that differ only in their face, as Ones to Sixes do, are one entry."""

    def kind(numbered: tuple[int, dict[str, Any]]) -> object:
        n, row = numbered[0], numbered[1]["row"]
        is_plain = len(row.face) == 1 and row == Row(
            face=row.face, cells=1, points=row.points, times=row.times
        )
        return (row.face[0] - n, row.points, row.times) if is_plain else n

    kinds: list[dict[str, Any]] = []
    for _, group in groupby(enumerate(listed), kind):
        alike = [each for _, each in group]
        name = word("from_to", first=alike[0]["name"], last=alike[-1]["name"])
        kinds += [alike[len(alike) // 2] | {"name": name, "is_series": True}] if alike[2:] else alike
    return kinds
