"""ぶたのしっぽ: turn a card onto the pile, and take the pile if it matches. Fewest cards wins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from printkit import family as pk


class Rulings(pk.Settings, frozen=True):
    last_pile: Annotated[
        Literal["nobody", "last_player"], pk.about("Who takes the pile that is left at the end.")
    ] = "nobody"


class PigtailRules(pk.Rules, frozen=True):
    highest: Annotated[int, pk.about("Play with the cards from the ace up to this one.", 2, 13)] = 13
    match: Annotated[Literal["suit", "rank"], pk.about("What two cards share when they match.")] = "suit"
    rulings: Annotated[Rulings, pk.about("Answers to the open questions.")] = Rulings()

    def faults(self) -> Iterator[pk.Problem]:
        if self.highest < self.players.max:
            yield pk.complaint("There are too few cards to go round.", "Raise `highest`.", key=("highest",))


@dataclass(kw_only=True)
class Cards(pk.State):
    """The ring is drawn from its first card. The pile's top card is its last."""

    ring: list[pk.Card]
    pile: list[pk.Card]
    hands: list[list[pk.Card]]


class Position(pk.Settings, frozen=True, omit_defaults=True):
    ring: Annotated[str, pk.about("The face-down cards, in the order they will be drawn.")]
    pile: Annotated[str, pk.about("The pile, the top card last.")] = ""
    hands: Annotated[tuple[str, ...], pk.about("Each seat's cards.")] = ()
    seat: Annotated[int, pk.about("Whose turn it is.", 1)] = 1


class Pigtail(pk.Game[PigtailRules, Cards, Position]):
    rules_type = PigtailRules
    position_type = Position
    needs_opening = True
    topics = ("drew", "played")
    spellings: ClassVar = {"めくる": "draw"}

    def __init__(self, rules: PigtailRules) -> None:
        super().__init__(rules)
        self.deck = pk.deck(pk.RANKS[: rules.highest])

    def set_up(self, players: int, seed: str | None, number: int) -> Cards:
        ring = pk.shuffled(self.deck, seed or "", number)
        return Cards(players=players, ring=ring, pile=[], hands=[[] for _ in range(players)])

    def take_turn(self, state: Cards, table: pk.Table) -> None:
        hand = state.hands[state.seat]
        safe = [card for card in hand if not self.matches(card, state.pile)]
        choice = table.choose([pk.Option("draw"), *map(pk.Option, safe)]).label
        card = state.ring.pop(0) if choice == "draw" else hand.pop(hand.index(choice))
        table.note("drew" if choice == "draw" else "played", card=card)
        oink = self.matches(card, state.pile)
        state.pile.append(card)
        if oink:
            table.fire("oink")
            self.take_pile(state, table)
        state.over = not state.ring
        if state.over and state.pile:
            table.ruling("last_pile")
            if self.rules.rulings.last_pile == "last_player":
                self.take_pile(state, table)
        state.seat = (state.seat + 1) % state.players

    def matches(self, card: pk.Card, pile: list[pk.Card]) -> bool:
        return bool(pile) and getattr(card, self.rules.match) == getattr(pile[-1], self.rules.match)

    def take_pile(self, state: Cards, table: pk.Table) -> None:
        table.note("took", cards=tuple(state.pile))
        state.hands[state.seat] += state.pile
        state.pile = []

    def score(self, state: Cards, seat: int) -> pk.Score:
        hand = tuple(state.hands[seat])
        return pk.Score((pk.ScoreLine(pk.word("hand"), -len(hand), pk.word("hand_reminder"), hand),))

    def pieces(self, state: Cards) -> list[pk.Piece]:
        return [*state.ring, *state.pile, *(card for hand in state.hands for card in hand)]

    def read_position(self, written: Position, players: int) -> Cards:
        hands = pk.by_seat(written, "hands", players, "")
        state = Cards(
            players=players,
            seat=pk.seat_index(written.seat, players),
            ring=pk.read_cards(written.ring, ("ring",)),
            pile=pk.read_cards(written.pile, ("pile",)),
            hands=[pk.read_cards(hand, ("hands", n)) for n, hand in enumerate(hands)],
        )
        for card in Counter(self.pieces(state)) - Counter(self.deck):
            raise pk.BadInput(pk.complaint(f"The deck has no {card} to spare.", "Use another card."))
        state.over = not state.ring
        return state

    def write_position(self, state: Cards) -> Position:
        hands = tuple(" ".join(hand) for hand in state.hands)
        return Position(" ".join(state.ring), " ".join(state.pile), hands, state.seat + 1)

    def scene(self, turn: pk.Turn[Cards]) -> pk.Scene:
        (laid,) = turn.facts("drew") + turn.facts("played")
        taken = [card for took in turn.facts("took") for card in took["cards"]]
        groups = (
            fan(turn.before.pile, "pile"),
            pk.Group((laid["card"],), pk.word("drew" if turn.facts("drew") else "played")),
            fan(taken, "taken") if taken else fan(turn.after.pile, "pile"),
        )
        return pk.Scene(pk.Groups(groups, "arrow"))

    def special_rules(self) -> list[pk.SpecialRule]:
        return [pk.SpecialRule("oink", pk.word("oink"))]

    def outcome(self, turn: pk.Turn[Cards]) -> dict[str, Any]:
        return {"took": sum(len(took["cards"]) for took in turn.facts("took"))}

    def facts(self) -> dict[str, Any]:
        return {"cards": len(self.deck), "highest": self.deck[-1].rank}

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        aces = pk.deck(["A"])
        cards = pk.Group(tuple(aces), pk.word("playing_cards"), pk.word("cards_count", count=len(self.deck)))
        pencil = pk.Group((pk.Art("pencil"),), pk.word("pencil"), pk.word("for_scores"))
        return {"cover": pk.Scene(pk.Groups((cards,))), "components": pk.Scene(pk.Groups((cards, pencil)))}


def fan(cards: list[pk.Card], label: str) -> pk.Group:
    """The top few cards of a heap, with the size of the whole."""
    return pk.Group(tuple(cards[-4:]), pk.word(label), pk.word("cards_count", count=len(cards)))
