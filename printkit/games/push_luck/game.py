"""The `push_luck` family."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import inf
from typing import Annotated, Any, ClassVar

from printkit.caches import cached_property
from printkit.games.push_luck import captions, screen
from printkit.games.push_luck.cases import Cases
from printkit.games.push_luck.settings import PushLuckRules
from printkit.games.push_luck.turn import Banks, Decision, lost_by, luck_of, take_turn
from printkit.problems import BadInput, problem
from printkit.rules.dice import dice_sheet, table_things
from printkit.rules.game import Game, Narrator, SpecialRule, by_seat, seat_index
from printkit.rules.model import SeatView, Turn
from printkit.rules.scenes import (
    Art,
    Deal,
    Die,
    Group,
    Groups,
    Label,
    Piece,
    Scene,
    Stakes,
    Wager,
    Word,
    word,
)
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import Settings, about
from printkit.rules.table import Event, Table

_TURNS_ON_A_LINE = 14
_ROLLS_SHOWN = 12
_MOST_COLUMNS = 6


class Position(Settings, frozen=True, omit_defaults=True):
    banked: Annotated[
        tuple[Annotated[int, about("Points.", 0)], ...], about("Each seat's banked points.")
    ] = ()
    seat: Annotated[int, about("Whose turn it is.", 1)] = 1
    turns_left: Annotated[int | None, about("Once the goal has been reached: turns left in the game.")] = None


class PushLuck(Game[PushLuckRules, Banks, Position], Narrator):
    rules_type = PushLuckRules
    position_type = Position
    finds_proofs = True
    topics = ("banked", "rolled_on", "reached_goal", "last_turn")
    spellings: ClassVar = {"ふる": "roll", "振る": "roll", "続ける": "roll", "やめる": "bank", "hold": "bank"}

    def __init__(self, rules: PushLuckRules) -> None:
        super().__init__(rules)
        self._lucks = {dice: luck_of(rules, dice) for dice in rules.every_roll()}
        self._riskless = not any(luck.bust for luck in self._lucks.values())

    @cached_property
    def _cases(self) -> Cases:
        return Cases(self._lucks)

    @property
    def _suits_a_table(self) -> bool:
        return self.rules.dice.count == 2 and self.rules.dice.sides <= _MOST_COLUMNS

    def set_up(self, players: int, seed: str | None, number: int) -> Banks:
        return Banks(players=players, banked=[0] * players)

    def take_turn(self, state: Banks, table: Table) -> None:
        take_turn(self.rules, self._lucks, state, table)

    def score(self, state: Banks, seat: int) -> Score:
        return Score((ScoreLine(word("banked"), state.banked[seat]),))

    def read_position(self, written: Position, players: int) -> Banks:
        banked, left = by_seat(written, "banked", players, 0), written.turns_left
        reached = max(banked) >= self.rules.goal
        most = 0 if self.rules.rulings.finish == "at_once" else players - 1
        if left is not None and not (reached and 0 <= left <= most):
            raise BadInput(problem("bad_turns_left", key=("turns_left",), high=most))
        left = most if reached and left is None else left
        return Banks(
            players=players,
            seat=seat_index(written.seat, players),
            banked=banked,
            turns_left=left,
            over=left == 0,
        )

    def write_position(self, state: Banks) -> Position:
        return Position(tuple(state.banked) if any(state.banked) else (), state.seat + 1, state.turns_left)

    def scene(self, turn: Turn[Banks]) -> Scene:
        rules, seat = self.rules, turn.before.seat
        rolls = []
        for kind, rule, facts in turn.events:
            if kind == "rolled":
                names = [rules.bonuses[each].name for each in facts["bonuses"]]
                name: Label = word("rule_names", names=names) if names else ""
                rolls.append(Wager(facts["dice"], facts["points"], facts["at_stake"], name))
            elif kind == "bust":
                rolls.append(Wager(facts["dice"], -facts["at_stake"], 0, rules.busts[rule].name, rule))
        return Scene(Stakes(tuple(rolls[-_ROLLS_SHOWN:]), turn.before.banked[seat], turn.after.banked[seat]))

    def sentences(self, turn: Turn[Banks], names: Sequence[Label]) -> Iterator[Word]:
        yield from captions.sentences(self.rules, turn, names)
        if self.is_won_on_points():
            yield from self.who_won(turn, names)

    def pieces(self, state: Banks) -> list[Piece]:
        return [Die(1)] * self.rules.dice.count

    def outcome(self, turn: Turn[Banks]) -> dict[str, Any]:
        seat = turn.before.seat
        return {
            "gained": turn.after.banked[seat] - turn.before.banked[seat],
            "banked": turn.after.banked[seat],
        }

    def special_rules(self) -> list[SpecialRule]:
        lucks = self._lucks.values()
        found = []
        for rule, bust in self.rules.busts.items():
            ways = sum(luck.bust is not None and luck.bust[0] == rule for luck in lucks)
            if bust.enabled:
                facts = {"bust": bust, "ways": ways, **self._cases.of_bust(rule, bust)}
                found.append(SpecialRule(rule, bust.name, (), facts))
        for rule, bonus in self.rules.bonuses.items():
            fitting = [luck for luck in lucks if (rule, bonus) in luck.bonuses]
            ways = sum(luck.bust is None for luck in fitting)
            exceptions = ("bust",) if ways < len(fitting) else ()
            if bonus.enabled:
                facts = {"bonus": bonus, "ways": ways, **self._cases.of_bonus(rule, bonus)}
                found.append(SpecialRule(rule, bonus.name, exceptions, facts))
        listed = self.rules.special.items()
        return found + [
            rule.as_special(name, stop_at_zero=True, until_goal=True) for name, rule in listed if rule.enabled
        ]

    def is_won_on_points(self) -> bool:
        return self.rules.rulings.finish != "at_once"

    def gain(self, state: Banks, option: Decision) -> float:
        """A roll is worth its mean outcome."""
        banked = state.banked[state.seat]
        if option.label == "bank":
            # With no bust to fear, another roll is always worth more, and the turn would never end.
            return inf if self._riskless and banked + option.at_stake >= self.rules.goal else option.at_stake
        outcomes = [
            -lost_by(luck.bust[1], banked) if luck.bust else option.at_stake + luck.points
            for luck in self._lucks.values()
        ]
        return sum(outcomes) / len(outcomes)

    def prospect(self, state: Banks, option: Decision) -> float:
        """A last turn is worth only winning."""
        if option.label == "bank" and state.turns_left is not None:
            rivals = max(
                (points for seat, points in enumerate(state.banked) if seat != state.seat), default=0
            )
            if state.banked[state.seat] + option.at_stake <= rivals:
                return -inf
            if state.turns_left == 1:
                return inf
        return self.gain(state, option)

    def situations(self, events: Sequence[Event]) -> set[str]:
        """Rules meet only on one roll. Those of different rolls have nothing to do with each other."""
        return {
            "+".join(pair) for event in events for pair in combinations(event.facts.get("bonuses", ()), 2)
        }

    def table_scenes(self, view: SeatView[Banks]) -> list[Scene]:
        return screen.table_scenes(self.rules, view, self.scene)

    def question(self, view: SeatView[Banks], values: Sequence[Any]) -> Label:
        return word("ask_bank", **view.turn.facts("rolled")[-1])

    def oddness(self, turn: Turn[Banks], topics: Collection[str]) -> int:
        """Nobody would stop on a last turn while still behind."""
        is_won = turn.after.over and turn.before.seat in self.winners(turn.after)
        return 2 * ("last_turn" in topics and not is_won)

    def facts(self) -> dict[str, Any]:
        lucks = self._lucks.values()
        busts = sum(luck.bust is not None for luck in lucks)
        gains = sum(luck.points for luck in lucks if luck.bust is None)
        return {
            "rolls": len(lucks),
            "bust_rolls": busts,
            "break_even": gains // busts if busts else None,
            "busts": sum(bust.enabled for bust in self.rules.busts.values()),
            "roll_table": self._cases.table(self.rules.dice.sides) if self._suits_a_table else [],
            "widest_busts": self._cases.widest(self.rules.busts),
            "bonuses_overlap": any(len(luck.bonuses) > 1 and not luck.bust for luck in lucks),
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        dice, _ = table_things(self.rules)
        things = (
            dice,
            Group((Art("pencil"),), word("pencil"), word("for_scores")),
            Group((Art("score_sheet"),), word("score_sheet"), word("or_any_paper")),
        )
        return {"cover": Scene(Groups((Group(dice.pieces),))), "components": Scene(Groups(things))}

    def score_rows(self) -> tuple[ScoreLine, ...]:
        goal, lucks = self.rules.goal, self._lucks.values()
        mean_roll = sum(luck.points for luck in lucks if not luck.bust) / len(lucks)
        is_long = goal > _TURNS_ON_A_LINE * mean_roll
        track = ScoreLine(word("track_row"), 0, word("track_reminder"), id="track", kind="note", goal=goal)
        totals = ScoreLine(word("totals_row"), 0, word("totals_reminder"), id="totals", kind="note")
        return track, replace(totals, sample=(Art("pencil"),), steps=_TURNS_ON_A_LINE * (1 + is_long))

    def deal(self, seed: str, number: int) -> Deal:
        return dice_sheet(self.rules.dice, seed, number)
