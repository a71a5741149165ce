"""The model: dealing, passing, bidding, and playing to tricks. A turn is one card, or one bid."""

from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.trick_taking.deals import Schedule
from printkit.games.trick_taking.ranking import Ranking
from printkit.games.trick_taking.scoring import NO_BID, Scorer
from printkit.games.trick_taking.settings import TrickRules

State = pk.TabletopState
PLAYING, PASSING, CHOOSING, BIDDING, DEALING = range(5)
"""The counter `stage`."""


class TrickPlay(pk.TabletopGame):
    """`trumps` is a suit's place in the pack and `first_taker` and `last_taker` are seats, all from 1.

    `is_extra` is 1 in a deal that is played to break a tie.
    """

    rules_type = TrickRules
    rules: TrickRules
    players = (2, 6)

    def __init__(self, rules: TrickRules) -> None:
        super().__init__(rules)
        self.sides = pk.Sides("partners" if rules.partners else "alone", rules.scoring.lowest_wins)

    @cached_property
    def zones(self) -> dict[str, pk.ZonePlan]:  # type: ignore[override]
        return {
            "deck": pk.pile(self.pack.cards),
            "trump": pk.row(),
            "trick": pk.row(),
            "hands": pk.hand(),
            **({"passed": pk.hand(drawn=False)} if self.rules.passing.cards else {}),
            "won": pk.pile(seen_by="all", each=True),
            "tricks": pk.counter(each=True),
            "bid": pk.counter(NO_BID, each=True, drawn=False),
            "score": pk.counter(each=True, drawn=False),
            **{
                name: pk.counter(drawn=False)
                for name in ("stage", "trumps", "first_taker", "last_taker", "is_extra")
            },
        }

    @cached_property
    def pack(self) -> pk.Pack:
        return pk.Pack(self.rules.deck, self.sets)

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.rules, self.pack)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.rules, self.pack)

    @cached_property
    def rankings(self) -> list[Ranking]:
        """By the counter `trumps`."""
        return [Ranking(self.rules, self.pack, suit) for suit in ("", *self.pack.suits)]

    @cached_property
    def banned_at_first(self) -> frozenset[Any]:
        return self.pack.named(self.rules.first_trick_bans, ("first_trick_bans",))

    @cached_property
    def barred(self) -> frozenset[Any]:
        return self.pack.named(self.rules.lead.barred, ("lead", "barred"))

    @cached_property
    def freeing(self) -> frozenset[Any]:
        return self.barred | self.pack.named(self.rules.lead.freed_by, ("lead", "freed_by"))

    @cached_property
    def openers(self) -> list[Any]:
        """The card that opens, and then those above it in its suit, in case it has not been dealt."""
        if not self.rules.lead.opens:
            return []
        pack, order = self.pack, self.rankings[0].order
        (first,) = pack.named([self.rules.lead.opens], ("lead", "opens"))
        suit = [card for card in pack.kinds if pack.suit[card] == pack.suit[first]]
        suit.sort(key=lambda card: order.index(pack.rank[card]))
        return suit[suit.index(first) :]

    def lay_out(self, state: State, table: pk.Table) -> None:
        first, deal = self.eldest(state), state.round
        hands = state.hands[first:] + state.hands[:first]
        table.deal(state.deck, hands, self.schedule.hand(state.players, deal))
        trumps = self.schedule.trumps_in(deal)
        if self.rules.draw == "open":
            table.turn_up(state.deck, 1)
        if trumps == "turned":
            (card,) = state.deck[:1] if self.rules.draw == "open" else table.move(state.deck, state.trump, 1)
            trumps = self.pack.suit[card]
        elif trumps == "last_card":
            trumps = self.pack.suit[table.show(hands[-1], [hands[-1][-1]])[0]]
        self.make_trumps(state, trumps)
        state.seat = self._next_stage(state, PASSING)

    def make_trumps(self, state: State, suit: str) -> None:
        state.trumps = self.pack.suits.index(suit) + 1 if suit in self.pack.suits else 0

    def eldest(self, state: State) -> int:
        """The seat after the dealer, who is the last seat in the first deal."""
        return (state.round - 1) % state.players

    def first_leader(self, state: State) -> int:
        seats = [(self.eldest(state) + n) % state.players for n in state.seats]
        return next((seat for card in self.openers for seat in seats if card in state.hands[seat]), seats[0])

    def _next_stage(self, state: State, earliest: int) -> int:
        """Gives the seat that begins it."""
        has = {
            PASSING: self.schedule.passing_in(state.round) != "none",
            CHOOSING: self.schedule.trumps_in(state.round) == "chosen",
            BIDDING: self.rules.bids.goal != "none",
        }
        state.stage = next((stage for stage in has if has[stage] and stage >= earliest), PLAYING)
        return self.eldest(state) if state.stage else self.first_leader(state)

    def turn(self, state: State, table: pk.Table) -> int | None:
        if state.stage:
            return (self._pass, self._choose_trumps, self._bid, self._deal_again)[state.stage - 1](
                state, table
            )
        hand, trick, ranking = state.hands[state.seat], state.trick, self.rankings[state.trumps]
        card = table.pick(self.playable(state, hand, ranking))
        if table.listening:
            self._note_card(state, table, card, ranking)
        table.move(hand, trick, card)
        return self._take_trick(state, table, ranking) if len(trick) == state.players else None

    def playable(self, state: State, hand: pk.Pieces, ranking: Ranking) -> list[Any]:
        trick, rules = state.trick, self.rules
        if not trick:
            cards = self._leads(state, hand)
        elif rules.follow == "free" or (rules.follow == "after_stock" and self.can_draw(state)):
            cards = hand[:]
        else:
            suit = ranking.suit
            led = suit[trick[0]] or ranking.led(trick)
            cards = [card for card in hand if suit[card] == led] if led else []
            if not cards and led and rules.must_trump:
                cards = [card for card in hand if suit[card] == ranking.trumps]
            if not cards:
                cards = hand[:]
            else:
                if rules.follow == "beat":
                    cards = [card for card in cards if ranking.beats(card, trick)] or cards
                if ranking.free:
                    cards += (card for card in hand if card in ranking.free)
        if not state.last_taker and (banned := self.banned_at_first):
            return [card for card in cards if card not in banned] or cards
        return cards

    def _leads(self, state: State, hand: pk.Pieces) -> list[Any]:
        if not state.last_taker and (held := [card for card in self.openers if card in hand]):
            return held[:1]
        if (barred := self.barred) and all(map(self.freeing.isdisjoint, state.won)):
            return [card for card in hand if card not in barred] or list(hand)
        return list(hand)

    def can_draw(self, state: State) -> bool:
        return self.rules.draw != "none" and len(state.deck) + len(state.trump) >= state.players

    def tricks_left(self, state: State) -> int:
        stock = len(state.deck) + len(state.trump) if self.rules.draw != "none" else 0
        return len(state.hands[state.seat]) + stock // state.players

    def _note_card(self, state: State, table: pk.Table, card: Any, ranking: Ranking) -> None:
        led, suit = ranking.led(state.trick), ranking.suit[card]
        if card in ranking.free:
            kind = "played_free"
        else:
            kind = (
                "led"
                if not led
                else "followed"
                if suit == led
                else "trumped"
                if suit == ranking.trumps
                else "discarded"
            )
        is_void = all(ranking.suit[each] != led for each in state.hands[state.seat])
        table.note(kind, card=card, suit=self.suit_name(led), is_void=is_void)

    def suit_name(self, suit: str) -> pk.Label:
        return self.pack.suit_name(suit) if suit in self.pack.suits else pk.word("trumps") if suit else ""

    def _take_trick(self, state: State, table: pk.Table, ranking: Ranking) -> int:
        trick = state.trick
        place = ranking.winner(trick)
        winner = (state.seat + (place + 1) * state.direction) % state.players
        if ranking.reversers and sum(each in ranking.reversers for each in trick) > 1:
            table.ruling("two_reversals")
        if ranking.has_equals or ranking.never_wins:
            powers = ranking.powers(trick)
            if powers.count(powers[place]) > 1:
                table.ruling("equal_cards")
        if table.listening:
            self._note_trick(state, table, ranking, place, winner)
        table.move(trick, state.won[winner])
        state.tricks[winner] += 1
        if not state.last_taker:
            state.first_taker = winner + 1
        state.last_taker = winner + 1
        if self.can_draw(state):
            self._draw(state, table, winner)
        return winner if all(state.hands) else self._score_deal(state, table)

    def _note_trick(self, state: State, table: pk.Table, ranking: Ranking, place: int, winner: int) -> None:
        trick = state.trick
        card, led = trick[place], ranking.led(trick)
        if is_reversed := ranking.is_reversed(trick):
            table.note("reversed", card=next(each for each in trick if each in ranking.reversers))
        is_trump = ranking.suit[card] == ranking.trumps
        table.note(
            "won_trick",
            seat=winner,
            card=card,
            how="free"
            if card in ranking.free
            else "top"
            if card in ranking.top
            else "trump"
            if is_trump
            else "suit",
            suit=self.suit_name(led),
            is_reversed=is_reversed,
            points=sum(self.scorer.worth[each] for each in trick),
        )
        if is_trump:
            table.note("won_with_trump", seat=winner)
        if not state.hands[state.seat] and not self.can_draw(state):
            table.note("won_last_trick", seat=winner)

    def _draw(self, state: State, table: pk.Table, winner: int) -> None:
        for n in state.seats:
            table.move(
                state.deck or state.trump, state.hands[(winner + n * state.direction) % state.players], 1
            )
        if self.rules.draw == "open" and self.can_draw(state):
            table.turn_up(state.deck, 1)
        table.note("drew", seat=winner)

    def _score_deal(self, state: State, table: pk.Table) -> int:
        """A side's points are kept at its first seat. Gives the next dealer."""
        sides = self.sides.seats(state.players)
        if self.scorer.sweeper(state, sides) is not None:
            table.ruling("all_points")
        for side, items in zip(sides, self.scorer.items(state, sides), strict=True):
            points = sum([item.points for item in items])
            state.score[side[0]] += points
            if table.listening:
                table.note(
                    "scored",
                    seat=side[0],
                    side=list(map(pk.Player, side)),
                    items=tuple(items),
                    cards=self.scorer.cards_taken(state, side),
                    points=points,
                )
                for item in (
                    each for each in items if each.kind in ("made", "missed", "nil_made", "nil_missed")
                ):
                    kind = "made_bid" if item.kind.endswith("made") else "missed_bid"
                    table.note(kind, seat=side[0] if item.seat is None else item.seat)
        state.stage = DEALING
        return self.eldest(state)

    def after_turn(self, state: State, table: pk.Table) -> None:
        """Special rules' points count towards `until` and a tie, so the end is judged after them."""
        if state.stage != DEALING:
            return
        rules, totals = self.rules, self.totals(state)
        is_reached = rules.until and max(self.sides.totals(totals)) >= rules.until
        if state.is_extra:
            state.over = True
        elif is_reached or state.round >= self.schedule.count(state.players):
            if is_tie := self.sides.among(self.sides.leaders(totals), state.players) > 1:
                table.ruling("tie")
            if is_tie and rules.rulings.tie == "play_on":
                state.is_extra = 1
                table.note("played_on")
            else:
                state.over = True

    def _deal_again(self, state: State, table: pk.Table) -> int:
        for zone in (*state.won, *state.hands, state.trump, state.box):
            table.move(zone, state.deck)
        table.shuffle(state.deck)
        state.round += 1
        state.tricks, state.bid = [0] * state.players, [NO_BID] * state.players
        state.first_taker = state.last_taker = 0
        table.note("dealt")
        self.lay_out(state, table)
        return state.seat

    def _pass(self, state: State, table: pk.Table) -> int:
        for _ in range(self.rules.passing.cards):
            for seat, card in enumerate(table.pick_together(state.hands)):
                table.move(state.hands[seat], state.passed[seat], card or 0)
        way = self.schedule.passing_in(state.round)
        step = {"left": 1, "right": -1}.get(way, state.players // 2)
        for seat in state.seats:
            table.move(state.passed[seat], state.hands[(seat + step) % state.players])
        table.note("passed", way=way)
        return self._next_stage(state, CHOOSING)

    def _choose_trumps(self, state: State, table: pk.Table) -> int:
        self.make_trumps(state, suit := table.pick(self.pack.suits))
        table.note("chose_trumps", suit=self.suit_name(suit))
        return self._next_stage(state, BIDDING)

    def _bid(self, state: State, table: pk.Table) -> int | None:
        tricks = self.tricks_left(state)
        numbers = list(range(tricks + 1))
        if self.rules.bids.together:
            state.bid = table.pick_together([numbers] * state.players)
            table.note("all_bid", bids=[[pk.Player(seat), state.bid[seat]] for seat in state.seats])
            return self._next_stage(state, DEALING)
        others = [bid for seat, bid in enumerate(state.bid) if seat != state.seat]
        even = None if NO_BID in others or sum(others) > tricks else tricks - sum(others)
        is_hooked = self.rules.rulings.last_bid == "not_total"
        bid = state.bid[state.seat] = table.pick([each for each in numbers if each != even or not is_hooked])
        if even is not None and (is_hooked or bid == even):
            table.ruling("last_bid")
        table.note("bid", bid=bid, barred=even if is_hooked else None)
        return None if NO_BID in others else self._next_stage(state, DEALING)

    def points(self, state: State, seat: int) -> int:
        points: int = state.score[seat]
        if state.stage or seat >= len(sides := self.sides.seats(state.players)):
            return points
        return points + self.scorer.so_far(state, sides[seat])
