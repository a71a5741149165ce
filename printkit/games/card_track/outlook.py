"""What a move is worth to a bot, found by having the referee play it on a copy."""

from copy import deepcopy

from printkit.games.card_track.state import Layout, Move
from printkit.games.card_track.turn import Referee
from printkit.rules.table import SilentTable

_SILENT = SilentTable()


def played(referee: Referee, state: Layout, move: Move) -> tuple[Layout, int]:
    """The table after a move, and the points that it brought."""
    after = deepcopy(state)
    referee.make(move, after, _SILENT)
    points = referee.scorer.points
    return after, points(after.hands[state.seat]) - points(state.hands[state.seat])


def prospect(referee: Referee, state: Layout, move: Move) -> float:
    """The points now, with what the next roll may bring the player, less what it may bring the next player."""
    after, points = played(referee, state, move)
    if state.turns_left is not None:
        return points
    own = _next_roll(referee, after) if after.track[-1] else None
    after.seat = (state.seat + 1) % state.players
    theirs = _next_roll(referee, after)
    if own is None:
        # The joker ends the round, and so costs the others their turns as much as it costs the player.
        return points + theirs - theirs / max(1, state.players - 1)
    return points + own - theirs / max(1, state.players - 1)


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
