"""The `card_track` family."""

from dataclasses import replace
from itertools import combinations, product
from typing import Any, ClassVar

from printkit.games.card_track import position, scenes
from printkit.games.card_track.effects import EXCEPTIONS
from printkit.games.card_track.position import Position
from printkit.games.card_track.scoring import card_points, score_hand, tens_points
from printkit.games.card_track.settings import CardTrackRules
from printkit.games.card_track.state import Layout, Track
from printkit.games.card_track.turn import take_turn
from printkit.rules.cards import COURTS, JOKER, SUIT_SIGNS, Card, deck
from printkit.rules.game import Game, SpecialRule, Turn
from printkit.rules.scenes import Board, Course, Deal, Piece, Scene, word
from printkit.rules.score import Score
from printkit.rules.streams import DEAL, shuffled
from printkit.rules.table import Table


class CardTrack(Game[CardTrackRules, Layout, Position]):
    rules_type = CardTrackRules
    position_type = Position
    needs_opening = True
    topics = ("chose", "skipped_gaps", "passed_goal", "took_joker", "last_turn")
    opening_keys = ("tracks",)
    spellings: ClassVar = {"戻る": "back", "もどる": "back", "進む": "forward", "合計": "sum"}

    def __init__(self, rules: CardTrackRules) -> None:
        super().__init__(rules)
        self._deck = deck(rules.deck.ranks, rules.deck.suits)
        self._specials = [(rule, special) for rule, special in rules.special.items() if special.enabled]

    def set_up(self, players: int, seed: str | None, number: int) -> Layout:
        first, *later = self._tracks(seed or "", number)
        hands: list[list[Card]] = [[] for _ in range(players)]
        return Layout(players=players, track=first, later_tracks=later, pawns=[0] * players, hands=hands)

    def take_turn(self, state: Layout, table: Table) -> None:
        take_turn(self.rules, self._specials, state, table)

    def score(self, state: Layout, seat: int) -> Score:
        return score_hand(self.rules, state.hands[seat])

    def read_position(self, written: Position, players: int) -> Layout:
        return position.read_position(self.rules, written, players)

    def write_position(self, state: Layout) -> Position:
        return position.write_position(state)

    def scene(self, turn: Turn[Layout]) -> Scene:
        return scenes.turn_scene(self.rules, turn)

    def pieces(self, state: Layout) -> list[Piece]:
        laid = [card for track in (state.track, *state.later_tracks) for card in track if card]
        return [*laid, *(card for hand in state.hands for card in hand), *state.out_of_play]

    def outcome(self, turn: Turn[Layout]) -> dict[str, Any]:
        # The state after a round's last turn has its pawns back on the start, so the events tell.
        seat = turn.before.seat
        stops = [turn.before.pawns[seat], *(moved["path"][-1] for moved in turn.facts("moved"))]
        stops += [placed["end"] for placed in turn.facts("placed") if placed["seat"] == seat]
        return {"to": stops[-1], "took": [took["card"] for took in turn.facts("took")]}

    def special_rules(self) -> list[SpecialRule]:
        return [
            SpecialRule(rule, special.name, EXCEPTIONS.get(special.then, ()), {"special": special})
            for rule, special in self._specials
        ]

    def rulings(self) -> list[str]:
        matching = any(special.when.match for _, special in self._specials)
        courts = any(rank in COURTS for rank in self.rules.deck.ranks)
        arises = {
            "court_match": matching and courts,
            "past_goal": True,
            "overshoot_match": matching,
            "second_half_starter": self.rules.rounds > 1,
        }
        return [name for name, matters in arises.items() if matters]

    def trimmed(self, turn: Turn[Layout]) -> list[Layout]:
        state = turn.before
        first, last = max(1, min(scenes.touched(turn)) - 1), max(scenes.touched(turn)) + 1
        track = [None, *state.track[first : last + 1]]
        if state.track[-1] == JOKER and JOKER not in track:
            track.append(JOKER)
        pawns = [square - first + 1 if first <= square <= last else 0 for square in state.pawns]
        short = replace(state, track=track, later_tracks=[], pawns=pawns)
        kept = (0, 1, self.rules.deck_size)
        return [replace(short, hands=[hand[max(0, len(hand) - n) :] for hand in state.hands]) for n in kept]

    def facts(self) -> dict[str, Any]:
        rules = self.rules
        offers = [rule for rule, special in self._specials if special.is_offer]
        landings = [rule for rule, special in self._specials if not special.is_offer]
        return {
            "deck_size": rules.deck_size,
            "track_length": rules.track_length,
            "spare_cards": rules.deck_size % rules.rounds,
            "card_points": card_points(rules),
            "tens_points": tens_points(rules),
            "match_rules": [special.name for _, special in self._specials if special.when.match],
            "reads_die": any(special.when.match or special.when.die for _, special in self._specials),
            "looks_behind": any(
                special.then in ("offer_back", "take_behind") for _, special in self._specials
            ),
            "landing_rules": len(landings),
            "suit_signs": [SUIT_SIGNS[suit] for suit in rules.deck.suits],
            "together": [*product(offers, landings), *combinations(landings, 2)],
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        return scenes.figures(self.rules, self._tracks(seed, 1)[0])

    def deal(self, seed: str, number: int) -> Deal:
        tracks = self._tracks(seed, number)
        return Deal(DEAL, {"tracks": [track[1:] for track in tracks]}, self._courses(tracks))

    def board(self, seed: str | None, number: int) -> Board:
        if seed is not None:
            return Board(self._courses(self._tracks(seed, number)))
        empty = scenes.course([None] * (self.rules.track_length + 2))
        return Board((empty,), (*self._deck, *[JOKER] * self.rules.rounds))

    def _tracks(self, seed: str, number: int) -> list[Track]:
        cards, length = shuffled(self._deck, seed, number), self.rules.track_length
        return [[None, *cards[n * length : (n + 1) * length], JOKER] for n in range(self.rules.rounds)]

    def _courses(self, tracks: list[Track]) -> tuple[Course, ...]:
        return tuple(scenes.course(track, word("round", round=n)) for n, track in enumerate(tracks, 1))
