"""Playing cards and their notation: rank then suit, as in `10H`; the joker is `JK`."""

import re
import unicodedata
from collections.abc import Iterable

from printkit.problems import BadInput, Key, problem

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
COURTS = ("J", "Q", "K")
SUITS = ("S", "H", "D", "C")
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))

_SUIT_SPELLINGS = {
    "S": "♠|♤|スペード",
    "H": "♥|♡|ハート",
    "D": "♦|♢|ダイヤモンド|ダイヤ|ダイア",
    "C": "♣|♧|クラブ|クローバー",
}


class Card(str):
    """A card is its notation. The joker has rank `JK`, no suit and no number."""

    __slots__ = ("number", "rank", "red", "suit")

    rank: str
    suit: str
    number: int | None
    red: bool

    def __init__(self, notation: str) -> None:
        self.rank, self.suit = (notation, "") if notation == "JK" else (notation[:-1], notation[-1])
        self.number = RANKS.index(self.rank) + 1 if self.suit else None
        self.red = self.suit in ("H", "D")

    def __deepcopy__(self, memo: object) -> "Card":
        return self


JOKER = Card("JK")
_CARDS = {rank + suit: Card(rank + suit) for suit in SUITS for rank in RANKS} | {"JK": JOKER}


def deck(ranks: Iterable[str] = RANKS, suits: Iterable[str] = SUITS) -> list[Card]:
    """One card of each of those ranks in each of those suits, without jokers."""
    return [_CARDS[rank + suit] for suit in suits for rank in ranks]


def read_card(typed: str, key: Key = ()) -> Card:
    """A card as people type it: `10H`, `10h`, `♠A`, `ハート10`, `ジョーカー`."""
    text = re.sub("[\ufe0e\ufe0fの]", "", unicodedata.normalize("NFKC", typed)).upper()
    if text in ("ジョーカー", "JOKER"):
        return JOKER
    for suit, spellings in _SUIT_SPELLINGS.items():
        text = re.sub(spellings, suit, text)
    card = _CARDS.get(text[1:] + text[:1] if text[:1] in SUITS else text)
    if card is None:
        raise BadInput(problem("bad_card", key=key, text=typed))
    return card


def read_cards(typed: str, key: Key = ()) -> list[Card]:
    return [read_card(word, key) for word in split_words(typed)]


def split_words(typed: str) -> list[str]:
    return [word for word in re.split(r"[\s,、，]+", typed) if word]
