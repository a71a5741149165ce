"""Points for a hand."""

from collections.abc import Sequence

from printkit.games.card_track.settings import CardTrackRules
from printkit.rules.cards import COURTS, JOKER, RANKS, Card
from printkit.rules.scenes import word
from printkit.rules.score import Score, ScoreLine


def card_points(rules: CardTrackRules) -> dict[str, int]:
    """What one card is worth, for each rank in the deck but the 10, which scores as a set."""
    worth = {str(rank): points for rank, points in rules.scoring.cards.items()}
    return {rank: worth[rank] for rank in RANKS if rank != "10" and rank in rules.deck.ranks}


def tens_points(rules: CardTrackRules) -> tuple[int, ...]:
    return rules.scoring.tens[: len(rules.deck.suits)] if "10" in rules.deck.ranks else ()


def score_hand(rules: CardTrackRules, hand: Sequence[Card]) -> Score:
    worth = card_points(rules)
    lines = []
    for key, courts in (("numbers", False), ("courts", True)):
        values = {rank: points for rank, points in worth.items() if (rank in COURTS) == courts}
        if values:
            cards = tuple(card for card in hand if card.rank in values)
            points = sum(values[card.rank] for card in cards)
            odd = {rank: value for rank, value in values.items() if value != RANKS.index(rank) + 1}
            mostly_as_printed = 2 * len(odd) < len(values)
            reminder = word(
                "points_as_printed" if mostly_as_printed else "points_by_rank", values=values, odd=odd
            )
            lines.append(ScoreLine(word(key, ranks=list(values)), points, reminder, cards))
    if by_count := tens_points(rules):
        tens = tuple(card for card in hand if card.rank == "10")
        points = by_count[len(tens) - 1] if tens else 0
        lines.append(ScoreLine(word("tens"), points, word("points_by_count", values=by_count), tens))
    jokers = tuple(card for card in hand if card == JOKER)
    each = rules.scoring.joker
    lines.append(ScoreLine(word("joker"), each * len(jokers), word("points_each", points=each), jokers))
    return Score(tuple(lines), prize=sum(line.points for line in lines) * rules.scoring.yen_per_point)
