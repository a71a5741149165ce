"""The effects of special rules. One that cannot happen returns the name of its exception."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.games.card_track.scoring import Scorer
from printkit.games.card_track.settings import Special
from printkit.games.card_track.state import Layout, Move
from printkit.rules.cards import JOKER, Card
from printkit.rules.table import Table


def take(state: Layout, table: Table, square: int, rule: str = "") -> Card:
    card, state.track[square] = state.track[square], None
    assert card is not None
    state.filled.remove(square)
    state.hands[state.seat].append(card)
    if table.listening:
        table.note("took", rule, card=card, square=square)
    return card


def offer(rule: str, special: Special, state: Layout, dice: tuple[int, ...]) -> Move | str:
    """The extra move that a rule offers. It is made with the highest die, or with the sum."""
    if special.then == "offer_back":
        behind = state.behind()
        return (
            Move("back", dice, max(dice), behind[: special.cards], rule=rule) if behind else "nothing_behind"
        )
    ahead = state.ahead()
    label, steps, die = (
        ("sum", sum(dice), sum(dice))
        if special.then == "offer_sum"
        else ("forward", special.cards, max(dice))
    )
    return Move(label, dice, die, ahead[:steps], steps <= len(ahead), rule) if ahead else "nothing_ahead"


@dataclass
class Landed:
    """The moment after landing, for one rule. Each effect is the method of its name."""

    scorer: Scorer
    state: Layout
    table: Table
    rule: str
    special: Special

    def apply(self) -> str | None:
        effect: Callable[[], str | None] = getattr(self, self.special.then)
        return effect()

    def take_behind(self) -> str | None:
        return self._take_nearest(self.state.behind(), "nothing_behind")

    def take_ahead(self) -> str | None:
        ahead = [square for square in self.state.ahead() if self.state.track[square] != JOKER]
        return self._take_nearest(ahead, "nothing_ahead")

    def move_on(self) -> str | None:
        path = self.state.ahead()[: self.special.cards]
        if not path:
            return "nothing_ahead"
        self._place(self.state.seat, path[-1])
        take(self.state, self.table, path[-1], self.rule)
        return None

    def return_to_start(self) -> None:
        self._place(self.state.seat, 0)

    def swap_places(self) -> None:
        own, other = self.state.seat, self._other()
        here, there = self.state.pawns[own], self.state.pawns[other]
        self._place(own, there)
        self._place(other, here)

    def take_from_other(self) -> str | None:
        return self._hand_over((self._other(), self.state.seat))

    def give_card(self) -> str | None:
        return self._hand_over((self.state.seat, self._other()))

    def swap_cards(self) -> str | None:
        other = self._other()
        return self._hand_over((self.state.seat, other), (other, self.state.seat))

    def extra_turn(self) -> str | None:
        if JOKER not in self.state.track:
            return "last_turns"
        self.table.note("extra_turn", self.rule)
        self.state.goes_again = True
        return None

    def _take_nearest(self, squares: list[int], exception: str) -> str | None:
        for square in squares[: self.special.cards]:
            take(self.state, self.table, square, self.rule)
        return None if squares else exception

    def _place(self, seat: int, square: int) -> None:
        self.table.note("placed", self.rule, seat=seat, start=self.state.pawns[seat], end=square)
        self.state.pawns[seat] = square

    def _hand_over(self, *pairs: tuple[int, int]) -> str | None:
        """Each giver passes their newest card, all at once."""
        hands = self.state.hands
        if not all(hands[giver] and giver != taker for giver, taker in pairs):
            return "no_card"
        cards = [hands[giver].pop() for giver, _ in pairs]
        for (giver, taker), card in zip(pairs, cards, strict=True):
            hands[taker].append(card)
            self.table.note("handed", self.rule, card=card, giver=giver, taker=taker)
        return None

    def _other(self) -> int:
        """Among equals, the one whose turn comes soonest."""
        state = self.state
        others = [(state.seat + n) % state.players for n in range(1, state.players)] or [state.seat]
        if self.special.other == "next":
            return others[0]
        pick = max if self.special.other == "leader" else min
        return pick(others, key=lambda seat: self.scorer.points(state.hands[seat]))


EXCEPTIONS = {
    "offer_back": ("nothing_behind",),
    "offer_forward": ("nothing_ahead",),
    "offer_sum": ("nothing_ahead",),
    "take_behind": ("nothing_behind",),
    "take_ahead": ("nothing_ahead",),
    "move_on": ("nothing_ahead",),
    "take_from_other": ("no_card",),
    "swap_cards": ("no_card",),
    "extra_turn": ("last_turns",),
}
