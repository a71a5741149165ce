"""What a move is worth to a bot, found by having the referee play it on a copy."""

from math import inf

from printkit.games.card_track.state import Layout, Move
from printkit.games.card_track.trials import winning_odds
from printkit.games.card_track.turn import Referee
from printkit.rules.table import SilentTable

_SILENT = SilentTable()
_CLEAR_LEAD = 5
"""Trials seldom overturn a lead of this many points, so they are not played."""
_TRUST = 0.7
"""So few trials are noisy. The rest of the weight goes to the points in hand."""


def played(referee: Referee, state: Layout, move: Move) -> tuple[Layout, int]:
    """The table after a move, and the points that it brought."""
    after = state.__deepcopy__(None)
    referee.make(move, after, _SILENT)
    points = referee.scorer.points
    return after, points(after.hands[state.seat]) - points(state.hands[state.seat])


def prospect(referee: Referee, state: Layout, move: Move) -> float:
    after, points = played(referee, state, move)
    if state.players <= 2:
        # Against one opponent, this does as well as trials at a fifth of their cost.
        return points + (_next_rolls(referee, after) if state.turns_left is None else 0)
    others = (each for each in referee.moves(state, move.dice, _SILENT) if each.label != move.label)
    lead = points - max((played(referee, state, each)[1] for each in others), default=-inf)
    if abs(lead) >= _CLEAR_LEAD:
        return lead * inf
    return _TRUST * winning_odds(referee, state, after) + (1 - _TRUST) * points


def _next_rolls(referee: Referee, after: Layout) -> float:
    """What the next roll may bring the player, less what it may bring the opponent."""
    if not after.track[-1]:
        return 0  # The joker ends the round, and so costs the opponent as many turns as the player.
    own = _next_roll(referee, after)
    after.seat = (after.seat + 1) % after.players
    return own - _next_roll(referee, after)


def _next_roll(referee: Referee, state: Layout) -> float:
    """The mean of the best that the dice can give, leaving aside the rarer moves that special rules offer."""
    count, sides = referee.rules.dice.count, referee.rules.dice.sides
    gains = []
    for die in range(1, sides + 1):
        dice = (die, *[die % sides + 1] * (count - 1))
        move = next(move for move in referee.moves(state, dice, _SILENT) if move.die == die)
        gains.append(played(referee, state, move)[1])
    return float(
        sum(gain * ((n + 1) ** count - n**count) for n, gain in enumerate(sorted(gains))) / sides**count
    )
