"""The conditions of special rules."""

from printkit.games.card_track.scoring import Scorer
from printkit.games.card_track.settings import Conditions, Rulings
from printkit.games.card_track.state import Layout, Move
from printkit.rules.cards import COURTS, Card
from printkit.rules.sides import EACH_ALONE
from printkit.rules.table import Table

_COURT_NUMBERS = {rank: n for n, rank in enumerate(COURTS, 1)}


def standing_fits(when: Conditions, scorer: Scorer, state: Layout) -> bool:
    return not when.standing or when.fit_standing(
        list(map(scorer.points, state.hands)), state.seat, EACH_ALONE
    )


def landing_fits(when: Conditions, rulings: Rulings, move: Move, card: Card, table: Table) -> bool:
    if when.match and _COURT_NUMBERS.get(card.rank, card.number) != move.die:
        return False
    if when.die and move.die not in when.die:
        return False
    if (when.rank or when.suit or when.colour) and not when.fit_card(card):
        return False
    return not when.match or _match_counts(rulings, move, card, table)


def _match_counts(rulings: Rulings, move: Move, card: Card, table: Table) -> bool:
    if card.rank in COURTS:
        table.ruling("court_match")
        if not rulings.court_match:
            return False
    if not move.exact:
        table.ruling("overshoot_match")
        return rulings.overshoot_match
    return True
