"""Trials: the rest of a round, played several times by the referee with dice of the bot's own."""

import random
from collections.abc import Iterable
from itertools import cycle
from math import exp, inf, log

from printkit.games.card_track.state import Layout
from printkit.games.card_track.turn import Referee
from printkit.rules.cards import Card
from printkit.rules.dice import Roll
from printkit.rules.settings import Dice
from printkit.rules.table import SilentTable

_SILENT = SilentTable()
_TRIALS = 18
_ROLLS_A_TRIAL = 12
_DOUBT = 4
"""The points by which each round still open blurs a lead."""
_LATER_SHARE = 0.4
"""How much of a set's promise in later rounds is counted."""


def winning_odds(referee: Referee, state: Layout, after: Layout) -> float:
    """The log odds of winning, scaled to points, after a move from `state`. This plays on in `after`."""
    # Players can tell which cards are still to come, though not their order, and a score ignores order.
    later = [card for track in state.later_tracks for card in track if card]
    score, doubt = referee.scorer.points, _DOUBT * (1 + len(state.later_tracks))
    worth = [
        {card: score([*hand, card]) - score(hand) for card in after.track if card} for hand in after.hands
    ]
    referee.pass_turn(after, _SILENT)
    chance = 0.0
    for rolls in _own_dice(referee.rules.dice, state):
        end = after.__deepcopy__(None)
        _play_out(referee, end, state.round, cycle(rolls), worth)
        totals: list[float] = [score(hand) for hand in end.hands]
        if later:
            promised = zip(totals, (score(hand + later) for hand in end.hands), strict=True)
            totals = [now + _LATER_SHARE * (most - now) for now, most in promised]
        chance += 1 / sum(exp(min(50, (total - totals[state.seat]) / doubt)) for total in totals) / _TRIALS
    return doubt * log(chance / max(1 - chance, 1e-12))


def _own_dice(dice: Dice, state: Layout) -> Iterable[tuple[Roll, ...]]:
    """Each trial's rolls. They follow from the position alone, so every option meets the same luck."""
    chance = random.Random(f"{state.track}|{state.pawns}").random

    def die() -> list[int]:
        """One die in every trial, showing each face about equally often."""
        pips = (1 + int((n + chance()) * dice.sides / _TRIALS) for n in range(_TRIALS))
        return sorted(pips, key=lambda _: chance())

    turns = [zip(*(die() for _ in range(dice.count)), strict=True) for _ in range(_ROLLS_A_TRIAL)]
    return zip(*turns, strict=True)


def _play_out(
    referee: Referee, state: Layout, this_round: int, rolls: Iterable[Roll], worth: list[dict[Card, int]]
) -> None:
    """Everyone goes for the best card in reach, which is near enough to greedy play and far quicker."""
    for dice in rolls:
        if state.over or state.round != this_round:
            return
        moves = referee.moves(state, dice, _SILENT)
        best, most, values = moves[0], -inf, worth[state.seat]
        for move in moves:
            card = state.track[move.path[-1]] if move.path else None
            if (value := values[card] if card else 0) > most:
                best, most = move, value
        referee.make(best, state, _SILENT)
        referee.pass_turn(state, _SILENT)
