"""Kinds of deal that can be asked for. A filter only selects among deal numbers."""

from collections.abc import Callable

from printkit.games.card_track.scoring import Scorer
from printkit.rules.cards import Card
from printkit.rules.scenes import Deal

_ABOUT_EQUAL = 4


def deal_filters(scorer: Scorer) -> dict[str, Callable[[Deal], bool]]:
    def tracks(deal: Deal) -> list[list[Card]]:
        found: list[list[Card]] = deal.data["tracks"]
        return found

    def even(deal: Deal) -> bool:
        values = [scorer.points([card for card in track if card.rank != "10"]) for track in tracks(deal)]
        return max(values) - min(values) <= _ABOUT_EQUAL

    def tens_in_each(deal: Deal) -> bool:
        return all(any(card.rank == "10" for card in track) for track in tracks(deal))

    def gentle_start(deal: Deal) -> bool:
        top = max(scorer.by_rank.values(), default=0)
        return all(scorer.by_rank.get(card.rank, 0) < top for track in tracks(deal) for card in track[:6])

    return {"even": even, "tens-in-each": tens_in_each, "gentle-start": gentle_start}
