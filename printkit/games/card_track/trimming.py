"""Cutting a position down to what one turn needs, for an example."""

from dataclasses import replace

from printkit.games.card_track.scenes import touched
from printkit.games.card_track.state import Layout
from printkit.rules.cards import JOKER
from printkit.rules.model import Turn

_CARDS_IN_VIEW = 6


def trimmed(turn: Turn[Layout], fewest_players: int) -> list[Layout]:
    """With no gaps and the fewest players; then with the gaps, and more and more of the hands."""
    state, own = turn.before, turn.before.pawns[turn.before.seat]
    first, last = max(1, min(touched(turn)) - 1), max(touched(turn)) + 1
    if state.track[-1] == JOKER:
        # Or the goal would be pictured a step or two from the start.
        last = max([last, *[square for square in state.filled if square >= first][:_CARDS_IN_VIEW]])
    near = range(first, min(last + 1, len(state.track)))
    closed_up = _only(state, [square for square in near if state.track[square] or square == own])
    alone = replace(
        closed_up,
        players=fewest_players,
        seat=0,
        pawns=[closed_up.pawns[state.seat]] + [0] * (fewest_players - 1),
        hands=[[] for _ in range(fewest_players)],
        turns_left=state.turns_left and min(state.turns_left, fewest_players - 1),
    )
    short = _only(state, list(near))
    hands = ([hand[:0] for hand in state.hands], [hand[-1:] for hand in state.hands], state.hands)
    return [alone, *(replace(short, hands=each) for each in hands)]


def _only(state: Layout, squares: list[int]) -> Layout:
    track = [None, *(state.track[square] for square in squares)]
    if state.track[-1] == JOKER and JOKER not in track:
        track.append(JOKER)
    pawns = [squares.index(square) + 1 if square in squares else 0 for square in state.pawns]
    return replace(state, track=track, later_tracks=[], pawns=pawns, out_of_play=[])
