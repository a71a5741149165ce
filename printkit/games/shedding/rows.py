"""Build a row of each suit outwards from one rank."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.shedding.laying import Laying
from printkit.games.shedding.places import State
from printkit.games.shedding.way import PASS, STOP
from printkit.problems import problem

_LONGEST, _MOST_ROWS = 20, 8


class RowBuilding(Laying):
    """`table` has the cards in the order that they were laid: each card knows its own place."""

    @cached_property
    def lines(self) -> list[list[Any]]:
        cards = self.cards
        rising = sorted(cards.plain, key=cards.height.__getitem__)
        return [[card for card in rising if cards.suit[card] == suit] for suit in cards.pack.suits]

    @cached_property
    def start(self) -> int:
        cards, typed = self.cards, self.rules.rows.start
        if not typed:
            return (len(cards.order) - 1) // 2
        heights = {cards.height.get(card) for card in cards.pack.named([typed], ("rows", "start"))}
        if len(heights) > 1 or (height := heights.pop()) is None:
            raise pk.BadInput(problem("not_one_rank", key=("rows", "start"), name=typed))
        return height

    @cached_property
    def firsts(self) -> list[Any]:
        return [line[self.start] for line in self.lines]

    def faults(self) -> Iterator[pk.Problem]:
        cards, rules = self.cards, self.rules
        spots = Counter((cards.suit[card], cards.rank[card]) for card in cards.pack.cards if cards.suit[card])
        if set(spots.values()) != {1} or len(spots) != len(cards.order) * len(self.lines):
            yield problem("rows_uneven", key=("deck",))
        elif not 2 < len(cards.order) <= _LONGEST or len(self.lines) > _MOST_ROWS:
            yield problem("rows_size", key=("deck",), high=_LONGEST, rows=_MOST_ROWS)
        elif self.start in (0, cards.high) and rules.rows.tunnel == "one_way":
            yield problem("settings_clash", key=("rows", "tunnel"), name="one_way", other="`rows.start`")
        elif cards.wild and (rules.has_stock or rules.together):
            other = "`together`" if rules.together else "`refill`, `passes.draw`"
            yield problem("settings_clash", key=("deck", "jokers"), name="jokers", other=other)

    def kept_back(self) -> int:
        return len(self.lines) * (self.rules.rows.laid and self.rules.has_stock)

    def before_deal(self, state: State, table: pk.Table) -> None:
        if self.kept_back():
            table.move(state.deck, state.table, self.firsts)

    def after_deal(self, state: State, table: pk.Table) -> None:
        for hand in state.hand if self.rules.rows.laid else ():
            table.move(hand, state.table, [card for card in self.firsts if card in hand])

    def open_cards(self, state: State) -> list[Any]:
        laid, start, tunnel, found = set(state.table), self.start, self.rules.rows.tunnel, []
        for line in self.lines:
            size, low, high = len(line), start, start
            if line[start] not in laid:
                found.append(line[start])
            elif not laid.issuperset(line):
                while line[low % size] in laid and (low >= 0 or tunnel != "none"):
                    low -= 1
                while line[high % size] in laid and (high < size or tunnel != "none"):
                    high += 1
                through = [end for end in (low, high) if not 0 <= end < size]
                ends = [end for end in (low, high) if tunnel != "none" or end not in through]
                found += (line[end % size] for end in (through if through and tunnel == "one_way" else ends))
        return self.cards.each_once(found)

    def plays(self, state: State) -> list[Any]:
        hand, wanted = state.hand[state.seat], self.open_cards(state)
        jokers = self.cards.each_once(self.cards.wild.intersection(hand))
        return [
            *(card for card in wanted if card in hand),
            *((joker, card) for joker in jokers for card in wanted if card not in hand),
        ]

    def lay(self, state: State, table: pk.Table, play: Any) -> Any:
        hand = state.hand[state.seat]
        if type(play) is not tuple:
            height, line = (
                self.cards.height[play],
                self.lines[self.cards.pack.suits.index(self.cards.suit[play])],
            )
            inner = line[height + (height < self.start) - (height > self.start)]
            why = "first" if height == self.start else "beside" if inner in state.table else "tunnel"
            table.move(hand, state.table, play)
            table.note("played", cards=[play], why=why, top=inner)
            if why == "tunnel":
                table.note("tunnelled")
            return play
        joker, card = play
        holder = next((seat for seat in state.seats if card in state.hand[seat]), state.seat)
        if holder != state.seat:
            table.move(state.hand[holder], state.table, card)
            table.move(hand, state.hand[holder], joker, openly=True)
        table.note("played_wild", joker=joker, card=card, to=pk.Player(holder))
        return joker

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        """Open the rows that you need, and keep the others shut while you can spare a pass."""
        cards, hand, wanted = self.cards, view.hand[view.seat], self.open_cards(view)

        def beyond(card: Any) -> float:
            side = cards.height[card] - self.start
            reaches = (
                cards.height[each] - self.start for each in hand if cards.suit[each] == cards.suit[card]
            )
            return sum(abs(reach) for reach in reaches if reach * side >= side * side and reach != side)

        def distance(card: Any) -> float:
            near = (each for each in wanted if cards.suit[each] == cards.suit[card])
            return min((abs(cards.height[each] - cards.height[card]) for each in near), default=99) - 1.5

        if any(value in cards.index and value not in wanted for value in values):
            return [0 if type(value) is str else distance(value) for value in values]
        holds_back = not self.rules.together and self.passes_left(view) > 2 and len(hand) > 4
        return [
            (0.5 if holds_back and value == PASS else -1 if value == STOP else -2)
            if type(value) is str
            else 1 + beyond(value[1])
            if type(value) is tuple
            else beyond(value) + (cards.height[value] in (0, cards.high))
            for value in values
        ]
