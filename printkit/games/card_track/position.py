"""A position as play files write it."""

from typing import Annotated

from printkit.games.card_track.settings import CardTrackRules
from printkit.games.card_track.state import Layout, Track
from printkit.games.card_track.turn import Referee
from printkit.problems import BadInput, Key, problem
from printkit.rules.cards import JOKER, Card, deck, read_card, read_cards, split_words
from printkit.rules.game import by_seat, seat_index
from printkit.rules.settings import Settings, about

_GAPS = (".", "．", "・", "。")


class Position(Settings, frozen=True, omit_defaults=True):
    tracks: Annotated[tuple[str, ...], about("This round's track, then any later ones. `.` is a gap.")]
    pawns: Annotated[tuple[int, ...], about("Each seat's square; 0 is the start.")] = ()
    hands: Annotated[tuple[str, ...], about("Each seat's cards, the newest last.")] = ()
    round: Annotated[int, about("The round being played.", 1)] = 1
    seat: Annotated[int, about("Whose turn it is.", 1)] = 1
    turns_left: Annotated[int | None, about("Once the joker has gone: turns left in the round.")] = None


def read_position(referee: Referee, position: Position, players: int) -> Layout:
    rules = referee.rules
    if not 1 <= len(position.tracks) <= rules.rounds - position.round + 1:
        raise BadInput(problem("track_count", key=("tracks",), round=position.round, rounds=rules.rounds))
    tracks = [_read_track(text, ("tracks", n), later=n > 0) for n, text in enumerate(position.tracks)]
    hands = [read_cards(text, ("hands", n)) for n, text in enumerate(by_seat(position, "hands", players, ""))]
    _check_cards(rules, tracks, hands)
    state = Layout(
        players=players,
        seat=seat_index(position.seat, players),
        round=position.round,
        track=tracks[0],
        later_tracks=tracks[1:],
        pawns=by_seat(position, "pawns", players, 0),
        hands=hands,
        turns_left=_turns_left(position, tracks[0], players),
    )
    for seat, square in enumerate(state.pawns):
        if not 0 <= square < len(state.track) or state.track[square]:
            raise BadInput(problem("pawn_not_in_gap", key=("pawns", seat), square=square))
    if state.turns_left == 0:
        referee.end_round(state)
    return state


def write_position(state: Layout) -> Position:
    tracks = [state.track, *state.later_tracks]
    return Position(
        tracks=tuple(" ".join(card or "." for card in track[1:]) for track in tracks),
        pawns=tuple(state.pawns) if any(state.pawns) else (),
        hands=tuple(" ".join(hand) for hand in state.hands) if any(state.hands) else (),
        round=state.round,
        seat=state.seat + 1,
        turns_left=state.turns_left,
    )


def _read_track(text: str, key: Key, later: bool) -> Track:
    track = [None, *(None if word in _GAPS else read_card(word, key) for word in split_words(text))]
    if JOKER in track[:-1] or (later and track[-1] != JOKER):
        raise BadInput(problem("joker_not_last", key=key))
    return track


def _turns_left(position: Position, track: Track, players: int) -> int | None:
    left = position.turns_left
    if left is None:
        return None if track[-1] == JOKER else players - 1
    if track[-1] == JOKER or not 0 <= left < players:
        raise BadInput(problem("bad_turns_left", key=("turns_left",), high=players - 1))
    return left


def _check_cards(rules: CardTrackRules, tracks: list[Track], hands: list[list[Card]]) -> None:
    whole = [*deck(rules.deck.ranks, rules.deck.suits), *[JOKER] * rules.rounds]
    unseen = list(whole)
    places = {"tracks": [[card for card in track if card] for track in tracks], "hands": hands}
    for name, rows in places.items():
        for n, row in enumerate(rows):
            for card in row:
                if card not in unseen:
                    code = "card_twice" if card in whole else "card_not_in_deck"
                    raise BadInput(problem(code, key=(name, n), card=card))
                unseen.remove(card)
