"""The `card_track` family."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from typing import Any, ClassVar

from printkit.games.card_track import captions, outlook, position, scenes, screen
from printkit.games.card_track.effects import EXCEPTIONS
from printkit.games.card_track.filters import deal_filters
from printkit.games.card_track.overlaps import meeting_rules
from printkit.games.card_track.position import Position
from printkit.games.card_track.settings import CardTrackRules
from printkit.games.card_track.state import Layout, Move, Track
from printkit.games.card_track.trimming import trimmed
from printkit.games.card_track.turn import Referee
from printkit.rules.cards import COURTS, JOKER, SUIT_SIGNS, Card, deck
from printkit.rules.game import Game, Narrator, SpecialRule
from printkit.rules.model import SeatView, Turn
from printkit.rules.scenes import Art, Board, Course, Deal, Group, Label, Piece, Scene, Word, word
from printkit.rules.score import Score, ScoreLine
from printkit.rules.streams import DEAL, shuffled
from printkit.rules.table import Table

_READ_HANDS = ("take_from_other", "give_card", "swap_cards")


class CardTrack(Game[CardTrackRules, Layout, Position], Narrator):
    rules_type = CardTrackRules
    position_type = Position
    needs_opening = True
    topics = ("chose", "skipped_gaps", "passed_goal", "took_joker", "last_turn")
    opening_keys = ("tracks",)
    spellings: ClassVar = {"戻る": "back", "もどる": "back", "進む": "forward", "合計": "sum"}

    def __init__(self, rules: CardTrackRules) -> None:
        super().__init__(rules)
        self._deck = deck(rules.deck.ranks, rules.deck.suits)
        self.referee = Referee(rules)
        self._specials, self._scorer = self.referee.specials, self.referee.scorer

    def set_up(self, players: int, seed: str | None, number: int) -> Layout:
        first, *later = self._tracks(seed or "", number)
        hands: list[list[Card]] = [[] for _ in range(players)]
        return Layout(players=players, track=first, later_tracks=later, pawns=[0] * players, hands=hands)

    def take_turn(self, state: Layout, table: Table) -> None:
        self.referee.take_turn(state, table)

    def score(self, state: Layout, seat: int) -> Score:
        return self._scorer.score(state.hands[seat])

    def score_rows(self) -> tuple[ScoreLine, ...]:
        """Where the scores so far decide who starts a round, there is a line for each such count."""
        rounds = self.rules.rounds if self.rules.rulings.second_half_starter == "trailing" else 1
        counts = (
            ScoreLine(
                word("so_far_row", round=n),
                0,
                word("so_far_reminder", round=n),
                id="so_far",
                kind="note",
                sample=(Art("timer"),),
            )
            for n in range(1, rounds)
        )
        return (*counts, *super().score_rows())

    def totals(self, state: Layout) -> list[int]:
        if self.rules.use_head_starts:
            return super().totals(state)
        return [self._scorer.points(hand) for hand in state.hands]

    def gain(self, state: Layout, option: Move) -> float:
        return outlook.played(self.referee, state, option)[1]

    def prospect(self, state: Layout, option: Move) -> float:
        return outlook.prospect(self.referee, state, option)

    def solo_levels(self) -> list[str]:
        return list(self.rules.solo.levels) if self.rules.solo and self.rules.dice.count == 2 else []

    def solo(self, level: str | None) -> "CardTrack":
        from printkit.games.card_track.duel import Duel

        return Duel(self.rules, level)

    def essence(self, state: Layout) -> Hashable:
        # Unless a rule looks into them, hands matter to what follows only by their 10s.
        looks = any(
            each.when.standing or each.then in _READ_HANDS or each.other != "next"
            for _, each in self._specials
        )
        hands = (tuple(hand) if looks else sum(card.rank == "10" for card in hand) for hand in state.hands)
        return state.round, state.turns_left, tuple(state.filled), tuple(state.pawns), *hands

    def puzzle_position(self, seed: str, number: int, rolls: int) -> Layout:
        track: Track = [None, *shuffled(self._deck, seed, number)[: 3 * rolls - 1], JOKER]
        return Layout(players=1, round=self.rules.rounds, track=track, later_tracks=[], pawns=[0], hands=[[]])

    def position_scene(self, state: Layout) -> Scene:
        return scenes.position_scene(state)

    def deal_filters(self) -> dict[str, Callable[[Deal], bool]]:
        return deal_filters(self._scorer)

    def read_position(self, written: Position, players: int) -> Layout:
        return position.read_position(self.referee, written, players)

    def write_position(self, state: Layout) -> Position:
        return position.write_position(state)

    def scene(self, turn: Turn[Layout]) -> Scene:
        return scenes.turn_scene(self._scorer, turn)

    def sentences(self, turn: Turn[Layout], names: Sequence[Label]) -> Iterator[Word]:
        yield from captions.sentences(self.rules, turn, names, self.rival() is not None)
        yield from self.who_won(turn, names)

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

    def table_scenes(self, view: SeatView[Layout]) -> list[Scene]:
        return screen.table_scenes(view)

    def question(self, view: SeatView[Layout], values: Sequence[Any]) -> Label:
        return word("ask_die", dice=values[0].dice)

    def choice_steps(self, view: SeatView[Layout], value: Any) -> list[Group]:
        return [screen.choice_step(self.rules, view.state, value)]

    def oddness(self, turn: Turn[Layout], topics: Collection[str]) -> int:
        """A found example has its hands trimmed away, so it would name a winner with hardly any points."""
        return int(turn.after.over)

    def trimmed(self, turn: Turn[Layout]) -> list[Layout]:
        return trimmed(turn, self.rules.players.min)

    def facts(self) -> dict[str, Any]:
        rules = self.rules
        landings = [rule for rule, special in self._specials if not special.is_offer]
        worths = (*self._scorer.by_rank.values(), *self._scorer.by_count)
        return {
            "deck_size": rules.deck_size,
            "track_length": rules.track_length,
            "spare_cards": rules.deck_size % rules.rounds,
            "card_points": self._scorer.by_rank,
            "tens_points": self._scorer.by_count,
            "match_rules": [special.name for _, special in self._specials if special.when.match],
            "reads_die": any(special.when.match or special.when.die for _, special in self._specials),
            "looks_behind": any(
                special.then in ("offer_back", "take_behind") for _, special in self._specials
            ),
            "landing_rules": len(landings),
            "suit_signs": [SUIT_SIGNS[suit] for suit in rules.deck.suits],
            "together": meeting_rules(rules),
            "courts": {rank: n for n, rank in enumerate(COURTS, 1) if rank in rules.deck.ranks},
            "every_card_pays": min(*worths, rules.scoring.joker, 0) == 0,
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        return scenes.figures(self.rules, self._scorer, self._tracks(seed, 1)[0])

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
