"""The conditions of special rules."""

from printkit.games.card_track.scoring import Scorer
from printkit.games.card_track.settings import Conditions, Rulings
from printkit.games.card_track.state import Layout, Move
from printkit.rules.cards import COURTS, Card
from printkit.rules.table import Table

_COURT_NUMBERS = {rank: n for n, rank in enumerate(COURTS, 1)}


def dice_fit(when: Conditions, dice: tuple[int, ...]) -> bool:
    return (not when.doubles or len(set(dice)) == 1) and (not when.total or sum(dice) in when.total)


def standing_fits(when: Conditions, scorer: Scorer, state: Layout) -> bool:
    if not when.standing:
        return True
    others = [scorer.points(hand) for hand in state.hands]
    own = others.pop(state.seat)
    return bool(others) and (own > max(others) if when.standing == "leading" else own < min(others))


def landing_fits(when: Conditions, rulings: Rulings, move: Move, card: Card, table: Table) -> bool:
    if when.match and _COURT_NUMBERS.get(card.rank, card.number) != move.die:
        return False
    if when.die and move.die not in when.die:
        return False
    if when.rank and card.rank not in when.rank:
        return False
    if when.suit and card.suit not in when.suit:
        return False
    if when.colour and not (card.suit and card.red == (when.colour == "red")):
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
