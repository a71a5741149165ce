"""One turn, as the rulebook tells it."""

from bisect import bisect
from dataclasses import dataclass
from itertools import product

from printkit.games.card_track.conditions import landing_fits, standing_fits
from printkit.games.card_track.effects import Landed, offer, take
from printkit.games.card_track.scoring import Scorer
from printkit.games.card_track.settings import CardTrackRules, Special
from printkit.games.card_track.state import Layout, Move
from printkit.problems import BadInput, problem
from printkit.rules.table import Table

Specials = list[tuple[str, Special]]


@dataclass(frozen=True, slots=True)
class _Roll:
    """What one roll allows, worked out when the rules are loaded."""

    numbers: list[tuple[str, int]]
    offers: Specials
    landings: Specials


class Referee:
    def __init__(self, rules: CardTrackRules) -> None:
        self.rules, self.scorer = rules, Scorer(rules)
        self.specials = [(rule, special) for rule, special in rules.special.items() if special.enabled]
        self._by_standing = any(special.when.standing for _, special in self.specials)
        self._rolls = {}
        for dice in product(range(1, rules.dice.sides + 1), repeat=rules.dice.count):
            fitting = [(rule, special) for rule, special in self.specials if special.when.fit_dice(dice)]
            offers, landings = (
                [each for each in fitting if each[1].is_offer == kind] for kind in (True, False)
            )
            self._rolls[dice] = _Roll([(str(die), die) for die in sorted(set(dice))], offers, landings)

    def take_turn(self, state: Layout, table: Table) -> None:
        self.make(self.roll_and_choose(state, table), state, table)
        self.pass_turn(state, table)

    def roll_and_choose(self, state: Layout, table: Table) -> Move:
        if not state.track:
            raise BadInput(problem("no_track", round=state.round))
        dice = self.rules.dice
        return table.choose(self.moves(state, table.roll(dice.count, dice.sides), table))

    def moves(self, state: Layout, dice: tuple[int, ...], table: Table) -> list[Move]:
        """The smaller die first, and then what special rules offer."""
        roll, filled = self._rolls[dice], state.filled
        first = bisect(filled, state.pawns[state.seat])
        moves = []
        if left := len(filled) - first:
            for label, die in roll.numbers:
                # A move that would pass the goal stops on it.
                moves.append(Move(label, dice, die, filled[first : first + die], die <= left))
        else:
            if filled:
                table.ruling("past_goal")
            path = filled[-1:] if self.rules.rulings.past_goal == "take" else []
            for label, die in roll.numbers:
                moves.append(Move(label, dice, die, path, exact=False))
        for rule, special in roll.offers:
            if standing_fits(special.when, self.scorer, state):
                self._add_offer(moves, offer(rule, special, state, dice), rule, table)
        return moves

    def make(self, move: Move, state: Layout, table: Table) -> None:
        if move.rule:
            table.fire(move.rule)
        if table.listening:
            _tell(move, state, table)
        if not move.path:
            return
        landings = self._rolls[move.dice].landings
        if self._by_standing:
            landings = self._for_standing(landings, state)
        square = state.pawns[state.seat] = move.path[-1]
        card = take(state, table, square)
        for rule, special in landings:
            if landing_fits(special.when, self.rules.rulings, move, card, table):
                table.fire(rule)
                if exception := Landed(self.scorer, state, table, rule, special).apply():
                    table.block(rule, exception)

    def pass_turn(self, state: Layout, table: Table) -> None:
        if state.turns_left is not None:
            table.note("last_turn")
            state.turns_left -= 1
        elif not state.track[-1]:
            table.note("took_joker")
            state.turns_left = state.players - 1
        if not (state.goes_again and state.turns_left is None):
            state.seat = (state.seat + 1) % state.players
        state.goes_again = False
        if state.turns_left == 0:
            self.end_round(state)
            table.note("round_ended", over=state.over, starter=state.seat)
            if not state.over:
                table.ruling("second_half_starter")

    def end_round(self, state: Layout) -> None:
        if state.round == self.rules.rounds:
            state.over = True
            return
        state.out_of_play = [*state.out_of_play, *filter(None, state.track)]
        state.round += 1
        state.lay(state.later_tracks[0] if state.later_tracks else [])
        state.later_tracks = state.later_tracks[1:]
        state.pawns = [0] * state.players
        state.turns_left = None
        if self.rules.rulings.second_half_starter == "first":
            state.seat = 0
        elif self.rules.rulings.second_half_starter == "trailing":
            totals = [self.scorer.points(hand) for hand in state.hands]
            state.seat = totals.index(min(totals))

    def _for_standing(self, specials: Specials, state: Layout) -> Specials:
        return [each for each in specials if standing_fits(each[1].when, self.scorer, state)]

    @staticmethod
    def _add_offer(moves: list[Move], offered: Move | str, rule: str, table: Table) -> None:
        if isinstance(offered, str):
            table.block(rule, offered)
            return
        if offered.label in [move.label for move in moves]:
            offered.label = rule
        moves.append(offered)


def _tell(move: Move, state: Layout, table: Table) -> None:
    table.note("chose", dice=move.dice, die=move.die, choice=move.label)
    if not move.path:
        table.note("stayed")
        return
    start, square = state.pawns[state.seat], move.path[-1]
    table.note("moved", move.rule, start=start, path=move.path, exact=move.exact, card=state.track[square])
    if square - start > len(move.path):
        table.note("skipped_gaps")
    if square > start and not move.exact:
        table.note("passed_goal")
