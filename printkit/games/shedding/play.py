"""The model: deals, turns by one way of playing, going out, and the end of the game."""

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.shedding.cards import Cards
from printkit.games.shedding.climbing import Climbing
from printkit.games.shedding.following import Following
from printkit.games.shedding.matching import Matching
from printkit.games.shedding.pairing import Pairing
from printkit.games.shedding.piles import Piling
from printkit.games.shedding.places import Places, State, following
from printkit.games.shedding.rows import RowBuilding
from printkit.games.shedding.settings import SheddingRules
from printkit.games.shedding.way import Way

PLAYING, EXCHANGING, DEALING = range(3)
"""The counter `stage`."""
_WAYS: dict[str, type[Way]] = {
    "match": Matching,
    "rows": RowBuilding,
    "piles": Piling,
    "climb": Climbing,
    "follow": Following,
    "pairs": Pairing,
}
_KEPT_BETWEEN_DEALS = ("score", "bonus", "last_place")


class SheddingPlay(pk.TabletopGame):
    rules_type = SheddingRules
    rules: SheddingRules
    players = (1, 6)
    usual_players = (2, 5)

    def __init__(self, rules: SheddingRules) -> None:
        super().__init__(rules)
        is_penalty = rules.together or (rules.scoring.by == "cards" and not rules.scoring.to_winner)
        self.sides = pk.Sides("together" if rules.together else "alone", is_penalty)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.rules, pk.Pack(self.rules.deck, self.sets))

    @cached_property
    def places(self) -> Places:
        return Places(self.rules, self.cards)

    @cached_property
    def way(self) -> Way:
        return _WAYS[self.rules.play](self.rules, self.cards, self.places)

    @cached_property
    def zones(self) -> dict[str, pk.ZonePlan]:  # type: ignore[override]
        by_seat = ("place", "last_place", "passes", "passed", "dropped", "score")
        return {
            "deck": pk.pile(self.cards.pack.cards),
            **self.way.zones(),
            "hand": pk.hand(),
            "discard": pk.pile(drawn=False),
            **{name: pk.counter(each=True, drawn=False) for name in by_seat},
            **{name: pk.counter(drawn=False) for name in ("stage", "halted", "reshuffled")},
        }

    def lay_out(self, state: State, table: pk.Table) -> None:
        first = self._starter(state)
        self.way.before_deal(state, table)
        table.deal(state.deck, state.hand[first:] + state.hand[:first], self.cards.hand(state.players))
        if opener := self.cards.opener if state.round == 1 or self.rules.starter == "left" else None:
            seats = (first, *following(state, first))
            first = next((seat for seat in seats if not opener.isdisjoint(state.hand[seat])), first)
        self.way.after_deal(state, table)
        self.places.settle(state, table, first)
        state.seat = first if not state.place[first] else (*following(state, first), first)[0]
        if self.rules.climb.exchange and state.round > 1:
            state.stage, state.seat = EXCHANGING, state.last_place.index(1)

    def _starter(self, state: State) -> int:
        """Among equals, the first from the one whose turn it would have been."""
        seats = [(state.round - 1 + n) % state.players for n in state.seats]
        if self.rules.starter == "left":
            return seats[0]
        return (min if self.rules.starter == "winner" else max)(seats, key=state.last_place.__getitem__)

    def is_playing(self, state: State, seat: int) -> bool:
        return not (state.stage or state.place[seat] or self.places.is_decided(state))

    def turn(self, state: State, table: pk.Table) -> int | None:
        if state.stage:
            return self._deal_again(state, table) if state.stage == DEALING else self._exchange(state, table)
        if self.places.is_decided(state):
            return None
        seat, held = state.seat, len(state.hand[state.seat])
        after = self.way.turn(state, table) if held or self.rules.refill else None
        if len(state.hand[seat]) == 1 < held:
            table.note("one_left")
        self.places.settle(state, table, seat)
        return after

    def after_turn(self, state: State, table: pk.Table) -> int | None:
        """Special rules may empty a hand, and their points count towards `until`."""
        if state.stage or self._is_fresh(state):
            return None
        self.way.tidy(state, table)
        self.places.settle(state, table, state.seat)
        if not self.places.is_decided(state):
            return self.way.next_seat(state, table)
        rules = self.rules
        if rules.together:
            table.note("counted", left=self.places.cards_left(state))
        else:
            self.places.score(state, table)
        is_reached = rules.until and max(self.totals(state)) >= rules.until
        state.over, state.stage = bool(is_reached or state.round >= rules.deal_count(state.players)), DEALING
        return state.seat

    def _is_fresh(self, state: State) -> bool:
        """Whether nobody has led yet, in a way that works out for itself who is next."""
        return self.rules.play in ("climb", "follow") and not state.owner and all(state.hand)

    def _deal_again(self, state: State, table: pk.Table) -> int:
        for zone in (each for each in state.zones if each is not state.deck):
            table.move(zone, state.deck)
        table.shuffle(state.deck)
        state.round, state.last_place = state.round + 1, state.place
        for name, plan in self.plans.items():
            if plan.shape == "counter" and name not in _KEPT_BETWEEN_DEALS:
                setattr(state, name, [plan.start] * state.players if plan.each else plan.start)
        self.lay_out(state, table)
        table.note("dealt", seat=state.seat)
        return state.seat

    def _exchange(self, state: State, table: pk.Table) -> int:
        assert isinstance(self.way, Climbing)
        self.way.exchange(state, table)
        place = state.last_place[state.seat]
        if place < min(len(self.rules.climb.exchange), state.players // 2):
            return int(state.last_place.index(place + 1))
        state.stage = PLAYING
        first, opener = (
            self._starter(state),
            self.cards.opener if self.rules.starter == "left" else frozenset(),
        )
        return next(
            (seat for seat in (first, *following(state, first)) if opener & set(state.hand[seat])), first
        )

    def points(self, state: State, seat: int) -> int:
        return self.places.cards_left(state) if self.rules.together else int(state.score[seat])

    def has_won(self, state: State, seat: int) -> bool:
        return self.places.cards_left(state) <= self.cards.level.left

    def is_won_on_points(self) -> bool:
        return not self.rules.together
