"""The model. A turn is one contest: prizes are turned up, everybody bids, and the prizes are taken."""

from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.sealed_bid.cards import BidCards, PrizeCards
from printkit.games.sealed_bid.scoring import Collection
from printkit.games.sealed_bid.settings import BidRules

State = pk.TabletopState
Places = list[list[int]]
"""The seats from the best bid down, with those whose bids are equal together."""
_NOTED = (pk.Art("score_sheet"),)
"""The picture of points that are on paper, and not on cards."""


class BidPlay(pk.TabletopGame):
    """`score` is of the earlier rounds. `shared`, `paid` and `turns` are of this one."""

    rules_type = BidRules
    rules: BidRules
    players = (2, 6)

    def __init__(self, rules: BidRules) -> None:
        super().__init__(rules)
        self.sides = pk.Sides(lowest_wins=rules.scoring.lowest_wins)

    @cached_property
    def zones(self) -> dict[str, pk.ZonePlan]:  # type: ignore[override]
        if self.rules.bids.hand:
            held = {"stock": pk.pile(self.bids.pack.cards), "hand": pk.hand()}
        else:
            # What is left of a set is no secret, since every card that has gone from it was shown.
            held = {"hand": pk.hand(self.bids.hands.__getitem__, seen_by="all", drawn=False)}
        return {
            "prizes": (pk.pile if self.rules.prizes.order == "hidden" else pk.row)(self.prizes.in_order),
            **held,
            **{name: pk.row() for name in ("offer", "carried", "discard")},
            **{name: pk.row(each=True) for name in ("bid", "used")},
            "won": pk.hand(seen_by="all"),
            **{name: pk.counter(each=True, drawn=False) for name in ("score", "shared", "paid")},
            "turns": pk.counter(drawn=False),
        }

    @cached_property
    def prizes(self) -> PrizeCards:
        return PrizeCards(self.rules, self.sets)

    @cached_property
    def bids(self) -> BidCards:
        return BidCards(self.rules, self.sets, self.prizes.pack)

    @cached_property
    def collections(self) -> list[Collection]:
        return [Collection(name, each, self.prizes.pack) for name, each in self.rules.scoring.sets.items()]

    def shuffle_hidden(self, state: State, table: pk.Table) -> None:
        if self.rules.prizes.order in ("hidden", "open"):
            table.shuffle(state.prizes)
        if self.rules.bids.hand:
            table.shuffle(state.stock)

    def lay_out(self, state: State, table: pk.Table) -> None:
        if self.rules.bids.hand:
            table.deal(state.stock, state.hand, self.rules.bids.hand)

    def turn(self, state: State, table: pk.Table) -> int:
        # Dealt and not moved, or a special rule would take a prize for a card that the first seat played.
        table.deal(state.prizes, [state.offer], self.rules.prizes.offered(state.players))
        table.note("offered", cards=state.offer[:], carried=state.carried[:])
        for seat, card in enumerate(table.pick_together(state.hand)):
            table.move(state.hand[seat], state.bid[seat], card)
        numbers = [self.bids.number[bid[0]] for bid in state.bid]
        if table.listening:
            self._note_bids(state, table, numbers)
        takers = self._award(state, table, self._places(state, table, numbers))
        self._clear_offer(state, table)
        spent_by = self.rules.bids.spent_by
        for seat in state.seats:
            if seat not in takers:
                table.note("lost", seat=seat)
            elif self.rules.scoring.pay_bid:
                state.paid[seat] += numbers[seat]
                table.note("paid", seat=seat, points=numbers[seat])
            is_spent = spent_by == "everybody" or (seat in takers) == (spent_by == "winners")
            table.move(state.bid[seat], (state.used if is_spent else state.hand)[seat])
        if spent_by != "everybody" and (
            back := [seat for seat in state.seats if (seat in takers) == (spent_by == "losers")]
        ):
            table.note("kept", names=list(map(pk.Player, back)))
        state.turns += 1
        return 0

    def _note_bids(self, state: State, table: pk.Table, numbers: list[int]) -> None:
        table.note("revealed", cards=[bid[0] for bid in state.bid])
        for seat, number in enumerate(numbers):
            if numbers.count(number) > 1:
                table.note("tied", seat=seat)
            elif number in (min(numbers), max(numbers)):
                table.note("bid_highest" if number == max(numbers) else "bid_lowest", seat=seat)

    def stake(self, state: State) -> int:
        return sum([self.prizes.worth[card] for card in (*state.offer, *state.carried)])

    def reversals(self, state: State) -> list[Any]:
        """What swaps high and low so far in this turn: cards, and None for prizes that the loser takes."""
        found = [card for card in state.offer if card in self.prizes.reversing]
        found += (bid[0] for bid in state.bid if bid and bid[0] in self.bids.reversers)
        is_minus = self.rules.prizes.minus_goes_to == "loser" and self.stake(state) < 0
        return [None, *found] if is_minus else found

    def high_wins(self, state: State) -> bool:
        return self.rules.bids.wins.endswith("highest") == (len(self.reversals(state)) % 2 == 0)

    def _places(self, state: State, table: pk.Table, numbers: list[int]) -> Places:
        rules, bids, is_high = self.rules, self.bids, self.high_wins(state)
        for card in self.reversals(state) if table.listening else ():
            table.note("minus" if card is None else "reversed", card=card, points=self.stake(state))
        ranked = sorted(set(numbers), reverse=is_high)
        seats = {number: [seat for seat in state.seats if numbers[seat] == number] for number in ranked}
        if rules.rulings.equal_bids in ("cancel", "draw") and len(ranked) < len(numbers):
            table.ruling("equal_bids")
            for equals in (each for each in seats.values() if len(each) > 1):
                table.note("cancelled", names=list(map(pk.Player, equals)))
            ranked = [number for number in ranked if len(seats[number]) == 1]
            if rules.rulings.equal_bids == "draw":
                self._draw_blind(state, table, [seat for seat in state.seats if numbers[seat] not in ranked])
        if rules.bids.upset and bids.lowest in ranked and bids.highest in ranked:
            weak, strong = (bids.lowest, bids.highest) if is_high else (bids.highest, bids.lowest)
            ranked.sort(key=lambda number: number != weak)
            table.note("upset", weak=weak, strong=strong)
        seconder = next((bid[0] for bid in state.bid if bid[0] in bids.seconders), None)
        if (seconder or rules.bids.second_wins) and len(ranked) > 1:
            ranked[:2] = ranked[1], ranked[0]
            table.note("second", card=seconder, is_high=is_high)
        table.note("compared", is_high=is_high)
        return [seats[number] for number in ranked]

    def _draw_blind(self, state: State, table: pk.Table, seats: list[int]) -> None:
        if len(state.prizes) < len(seats):
            table.note("too_few_to_draw")
            return
        for seat in seats:
            table.deal(state.prizes, [state.won[seat]], 1)
            table.note("drew", seat=seat, card=state.won[seat].top)

    def _award(self, state: State, table: pk.Table, places: Places) -> list[int]:
        """Gives the seats that took a prize, or a share of one. A tie that stands ends the taking."""
        takers, rulings = list[int](), self.rules.rulings
        while places and state.offer:
            first, *places = places
            if len(first) == 1:
                self._take(state, table, first[0], len(takers) + 1)
                takers += first
                continue
            table.ruling("equal_bids")
            names = list(map(pk.Player, first))
            if rulings.shares_points:
                self._share(state, table, names)
                return first
            totals = {seat: self.points(state, seat) + state.bonus[seat] for seat in first}
            poorest = [seat for seat in first if totals[seat] == min(totals.values())]
            if rulings.equal_bids == "nobody" or len(poorest) > 1:
                table.note("deadlock", names=names, is_first=not takers)
                break
            table.note("poorest", seat=poorest[0], names=names, points=totals[poorest[0]])
            places = [poorest, [seat for seat in first if seat not in poorest], *places]
        return takers

    def _take(self, state: State, table: pk.Table, seat: int, place: int) -> None:
        is_choice = self.rules.prizes.are_chosen and len(state.offer) > 1
        cards = table.move(state.offer, state.won[seat], table.pick(state.offer, seat) if is_choice else None)
        carried = table.move(state.carried, state.won[seat])
        if table.listening:
            points = sum(self.prizes.worth[card] for card in cards + carried)
            table.note(
                "won",
                seat=seat,
                cards=cards,
                carried=carried,
                points=points,
                place=place,
                is_choice=is_choice,
            )
            if carried:
                table.note("won_carried", seat=seat)

    def _share(self, state: State, table: pk.Table, seats: list[pk.Player]) -> None:
        stake = self.stake(state)
        points = int(stake / len(seats)) if self.rules.rulings.equal_bids == "split" else stake
        for seat in seats:
            state.shared[seat] += points
        table.note("shared", names=seats, stake=stake, points=points)
        table.move(state.offer, state.discard)

    def _clear_offer(self, state: State, table: pk.Table) -> None:
        if state.offer:
            table.ruling("unclaimed")
            table.note("unclaimed", cards=state.offer[:])
            table.move(
                state.offer, state.carried if self.rules.rulings.unclaimed == "carry" else state.discard
            )

    def after_turn(self, state: State, table: pk.Table) -> None:
        """Special rules may change hands and scores, so the end is judged after them."""
        rules = self.rules
        table.note("tidied")
        self._refill(state, table)
        is_reached = rules.until and max(self.totals(state)) >= rules.until
        if not is_reached and not self.is_round_over(state):
            return
        if is_reached or state.round >= rules.rounds:
            state.over = True
            if len(leaders := self.sides.leaders(self.totals(state))) > 1:
                table.ruling("tie")
                if len(self.winners(state)) < len(leaders):
                    table.note("tie_broken")
            return
        points = [sum(line.points for line in self._lines(state, seat, True)) for seat in state.seats]
        table.note(
            "scored", number=state.round, points=[[pk.Player(seat), points[seat]] for seat in state.seats]
        )
        state.score = [before + now for before, now in zip(state.score, points, strict=True)]
        self._begin_again(state, table)

    def is_round_over(self, state: State) -> bool:
        return not (state.prizes and all(state.hand)) or 0 < self.rules.turns <= state.turns

    def _refill(self, state: State, table: pk.Table) -> None:
        bids = self.rules.bids
        if bids.refill == "take_back":
            for seat in (seat for seat in state.seats if not state.hand[seat]):
                table.move(state.used[seat], state.hand[seat])
        elif bids.refill == "draw":
            short = [hand for hand in state.hand if len(hand) < bids.hand]
            if 0 < len(short) <= len(state.stock):
                table.deal(state.stock, short, 1)

    def _begin_again(self, state: State, table: pk.Table) -> None:
        for zone in (each for each in state.zones if each is not state.box):
            table.move(zone, state.box)
        for zone, start in zip(state.zones, self.unpacked(state.players).zones, strict=True):
            table.move(state.box, zone, start[::-1] if zone.plan.shape == "pile" else start[:])
        state.round, state.turns = state.round + 1, 0
        state.shared, state.paid = [0] * state.players, [0] * state.players
        self.prepare(state, table)

    def _lines(self, state: State, seat: int, is_over: bool) -> list[pk.ScoreLine]:
        """This round's points."""
        rules, worth = self.rules, self.prizes.worth
        won = sorted(state.won[seat], key=worth.__getitem__, reverse=True)
        lines = [
            pk.ScoreLine(
                word("prize_points"), sum([worth[card] for card in won]), pieces=tuple(won), id="prizes"
            )
        ]
        for each in self.collections:
            made = each.made(won, state.won)
            pieces = tuple(card for cards in made for card in cards)
            lines.append(
                pk.ScoreLine(
                    each.settings.name, each.settings.points * len(made), pieces=pieces, id=each.key[-1]
                )
            )
        if rules.rulings.shares_points:
            lines.append(pk.ScoreLine(word("shared_points"), state.shared[seat], pieces=_NOTED, id="shared"))
        if rules.scoring.pay_bid:
            lines.append(pk.ScoreLine(word("paid_points"), -state.paid[seat], pieces=_NOTED, id="paid"))
        if rules.scoring.unspent:
            left = tuple(state.hand[seat]) if is_over else ()
            lines.append(
                pk.ScoreLine(
                    word("unspent_points"),
                    sum(self.bids.number[card] for card in left),
                    pieces=left,
                    id="unspent",
                )
            )
        return lines

    def score(self, state: State, seat: int) -> pk.Score:
        earlier = (
            [pk.ScoreLine(word("earlier_points"), state.score[seat], pieces=_NOTED)]
            if state.round > 1 or state.score[seat]
            else []
        )
        return pk.Score((*earlier, *self._lines(state, seat, state.over)))

    def points(self, state: State, seat: int) -> int:
        return self.score(state, seat).total

    def winners(self, state: State) -> list[int]:
        leaders, ruling = super().winners(state), self.rules.rulings.tie
        if ruling == "share" or len(leaders) == 1:
            return leaders
        worth = self.prizes.worth
        claims = {
            seat: [len(won)] if ruling == "most_prizes" else sorted(worth[card] for card in won)[-1:]
            for seat, won in enumerate(state.won)
            if seat in leaders
        }
        return [seat for seat in leaders if claims[seat] == max(claims.values())]
