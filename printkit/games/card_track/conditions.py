"""The conditions of special rules."""

from printkit.games.card_track.scoring import score_hand
from printkit.games.card_track.settings import CardTrackRules, Conditions
from printkit.games.card_track.state import Layout, Move
from printkit.rules.cards import COURTS, Card
from printkit.rules.table import Table


def hold_after_roll(when: Conditions, rules: CardTrackRules, state: Layout, dice: tuple[int, ...]) -> bool:
    if when.doubles and len(set(dice)) > 1:
        return False
    if when.total and sum(dice) not in when.total:
        return False
    if when.standing:
        others = [score_hand(rules, hand).total for hand in state.hands]
        own = others.pop(state.seat)
        return own > max(others) if when.standing == "leading" else own < min(others)
    return True


def hold_on_landing(when: Conditions, rules: CardTrackRules, move: Move, card: Card, table: Table) -> bool:
    if when.die and move.die not in when.die:
        return False
    if when.rank and card.rank not in when.rank:
        return False
    if when.suit and card.suit not in when.suit:
        return False
    if when.colour and not (card.suit and card.red == (when.colour == "red")):
        return False
    return not when.match or _matches(rules, move, card, table)


def _matches(rules: CardTrackRules, move: Move, card: Card, table: Table) -> bool:
    if card.rank in COURTS:
        if COURTS.index(card.rank) + 1 != move.die:
            return False
        table.ruling("court_match")
        if not rules.rulings.court_match:
            return False
    elif card.number != move.die:
        return False
    if not move.exact:
        table.ruling("overshoot_match")
        return rules.rulings.overshoot_match
    return True
