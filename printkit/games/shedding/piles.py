"""Lay cards on shared piles that rise or fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.shedding.laying import Laying
from printkit.games.shedding.places import State
from printkit.games.shedding.way import PASS
from printkit.problems import problem

TAKE = "take"


class Piling(Laying):
    """A play is a card, or `take`, with a pile's number from 1."""

    @cached_property
    def events(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("played", "played_wild", "went_back", "took" if self.rules.piles.take else "passed")

    @cached_property
    def directions(self) -> list[int]:
        return self.rules.piles.directions

    def zones(self) -> dict[str, pk.ZonePlan]:
        zones = {f"pile{n + 1}": pk.pile(seen_by="all") for n in range(len(self.directions))}
        return zones | ({"taken": pk.pile(seen_by="all", each=True)} if self.rules.piles.take else {})

    def piles(self, state: State) -> list[pk.Pieces]:
        return [getattr(state, f"pile{n + 1}") for n in range(len(self.directions))]

    def faults(self) -> Iterator[pk.Problem]:
        piles, span = self.rules.piles, self.cards.high - self.cards.low
        for name, high in (("back", span), ("step", span - 1)):
            if getattr(piles, name) > max(0, high):
                yield problem("too_large", key=("piles", name), text=getattr(piles, name), high=max(0, high))
        if piles.same_suit and len(self.cards.pack.suits) < 2:
            yield problem(
                "moot_setting", key=("piles", "same_suit"), name="same_suit", other="`deck.suit_column`"
            )

    def gap(self, top: Any, card: Any, direction: int) -> int:
        """How far the card takes the pile its own way."""
        cards = self.cards
        rise = cards.height[card] - cards.height[top]
        gaps = [rise * direction] if direction else [rise, -rise]
        return min(gap % (cards.high - cards.low + 1) for gap in gaps) if self.rules.piles.wrap else max(gaps)

    def reason(self, top: Any, card: Any, direction: int) -> str:
        """Why the card fits, or "" if it does not."""
        cards, piles = self.cards, self.rules.piles
        if card in cards.wild:
            return "wild"
        if top is None or top in cards.wild:
            return "empty" if top is None else "any"
        gap = self.gap(top, card, direction)
        if 0 < gap <= (cards.level.step or gap):
            return "step"
        if not gap and self.rules.rulings.equal_rank == "allowed":
            return "equal"
        if piles.back and (cards.height[top] - cards.height[card]) * direction == piles.back:
            return "back"
        return "suit" * (piles.same_suit and cards.suit[card] == cards.suit[top])

    def plays(self, state: State) -> list[Any]:
        tops = [(n + 1, pile.top, self.directions[n]) for n, pile in enumerate(self.piles(state))]
        held = self.cards.each_once(state.hand[state.seat])
        return [(card, n) for card in held for n, top, direction in tops if self.reason(top, card, direction)]

    def first_options(self, state: State, table: pk.Table, plays: list[Any]) -> list[Any]:
        if not self.rules.piles.take:
            return super().first_options(state, table, plays)
        return [*plays, *((TAKE, n + 1) for n, pile in enumerate(self.piles(state)) if pile)]

    def lay(self, state: State, table: pk.Table, play: Any) -> Any:
        (card, number), hand = play, state.hand[state.seat]
        pile, direction = self.piles(state)[number - 1], self.directions[number - 1]
        if type(card) is str:
            had_none, taken = not self.plays(state), table.move(pile, state.taken[state.seat])
            points = sum(map(self.cards.worth.__getitem__, taken))
            table.note("took", pile=number, count=len(taken), points=points, had_none=had_none)
            card, _ = table.pick([(each, number) for each in self.cards.each_once(hand)])
        why = self.reason(pile.top, card, direction)
        if why == "equal":
            table.ruling("equal_rank")
        table.note("played", cards=[card], why=why, top=pile.top, pile=number)
        table.move(hand, pile, card)
        if kind := {"wild": "played_wild", "back": "went_back", "suit": "went_back", "step": "matched"}.get(
            why
        ):
            table.note(kind)
        return card

    @cached_property
    def _uses(self) -> dict[tuple[Any, int], float]:
        """The share of the cards that each card would fit on, by the pile's direction."""
        plain = self.cards.plain
        return {
            (card, way): sum(bool(self.reason(top, card, way)) for top in plain) / len(plain)
            for card in plain
            for way in set(self.directions)
        }

    @cached_property
    def _heights(self) -> Counter[int]:
        return Counter(
            self.cards.height[card] for card in self.cards.pack.cards if card not in self.cards.wild
        )

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        """Together, a play costs the share of the cards to come that it jumps over. Going back gains them.

        Against each other, be rid of the awkward cards, and leave little room and nothing worth taking.
        """
        cards, piles, rules, hand = self.cards, self.piles(view), self.rules, view.hand[view.seat]
        zones = (*piles, *(view.taken if rules.piles.take else ()))
        live = self._heights.copy()
        live.subtract(cards.height[card] for zone in zones for card in zone if card not in cards.wild)
        count = live.total() or 1
        loads: list[int] = [sum(map(cards.worth.__getitem__, pile)) * rules.piles.take for pile in piles]

        def room(top: Any, way: int) -> float:
            if top is None or top in cards.wild:
                return 1
            if rules.piles.wrap or not way:
                return 0.9 + 0.05 * any(self.reason(top, card, way) for card in hand if card != top)
            height = cards.height[top]
            return sum([copies for each, copies in live.items() if (each - height) * way > 0]) / count

        rooms = [room(pile.top, way) for pile, way in zip(piles, self.directions, strict=True)]

        def worth(value: Any) -> float:
            if type(value) is str:
                is_spare = self.passes_left(view) > count / 12 and rules.passes.swap and view.deck
                return (-0.25 if is_spare else -9) if value == PASS else -0.035 if rules.together else -0.9
            if type(value) is not tuple:
                tops = zip(piles, self.directions, strict=True)
                return -9 if any(self.reason(pile.top, value, way) for pile, way in tops) else 1
            card, n = value[0], int(value[1]) - 1
            if type(card) is str:
                return -loads[n] - 1.2 - rooms[n] if loads[n] >= 0 else -loads[n]
            if card in cards.wild:
                return -0.2 - rooms[n] / 2 - 0.6 * (not rules.together)
            change = room(card, self.directions[n]) - rooms[n]
            if rules.together:
                return change
            gift = min(0, loads[n] + cards.worth[card])
            return gift / 2 - self._uses[card, self.directions[n]] - change / 2

        return list(map(worth, values))
