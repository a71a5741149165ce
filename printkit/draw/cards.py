"""Playing cards. Each is drawn once, 100 wide and 140 high, as a stamp."""

from printkit.display.geometry import box
from printkit.document.text import literal
from printkit.draw.art import draw_art
from printkit.draw.pen import Pen
from printkit.draw.svg.outlines import path_of
from printkit.rules.cards import JOKER, Card
from printkit.typeset.style import Style

CARD_RATIO = 1.4
_PIPS_FROM = 58
"""In points. Narrower cards get one large suit, which is easier to read than ten small ones."""

_STEM = "M0 .1C-.02 .3-.08 .42-.2 .5H.2C.08 .42 .02 .3 0 .1Z"
_SUITS = {
    "H": "M0 .48C-.16 .26-.48 .06-.48-.2C-.48-.52-.08-.56 0-.24"
    "C.08-.56 .48-.52 .48-.2C.48 .06 .16 .26 0 .48Z",
    "D": "M0-.52Q.17-.23 .41 0Q.17 .23 0 .52Q-.17 .23-.41 0Q-.17-.23 0-.52Z",
    "S": "M0-.52C-.16-.3-.46-.14-.46 .1C-.46 .38-.1 .42 0 .16C.1 .42 .46 .38 .46 .1C.46-.14 .16-.3 0-.52Z"
    + _STEM,
    "C": "M0 .16C-.12 .44-.48 .36-.48 .1C-.48-.1-.3-.18-.15-.11C-.34-.28-.2-.5 0-.5"
    "C.2-.5 .34-.28 .15-.11C.3-.18 .48-.1 .48 .1C.48 .36 .12 .44 0 .16Z" + _STEM,
}
_COURT_ART = {"J": "court_jack", "Q": "court_queen", "K": "court_king"}
# For each number: the heights of its pairs of pips, and of those down the middle, from -1 to 1.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def draw_card(pen: Pen, card: Card, x: float, y: float, width: float, edge: bool = True) -> None:
    """Without `edge`, only the face is drawn, for a card that scissors will give its edge."""
    pips = width * pen.scale >= _PIPS_FROM

    def paint(pen: Pen) -> None:
        if edge:
            pen.shape(box(0, 0, 100, 140, 10), "paper", "grey", 1.2 if pips else 2)
        with pen.moved(*((0, 0, 1) if edge else (3.5, 4.9, 0.93))):
            (_full_face if pips else _small_face)(pen, card)

    with pen.moved(x, y, width / 100):
        pen.stamp(card, (-2, -2, 102, 142), paint, (pips, edge))


def _small_face(pen: Pen, card: Card) -> None:
    if card == JOKER:
        draw_art(pen, "jester", 8, 40, 84, 90)
        pen.label(literal("JOKER"), Style(24, bold=True, ink="main", align="centre"), 50, 23, 88)
        return
    _rank(pen, card, 26 if card.rank == "10" else 23, 27, 44, 40)
    _suit(pen, card, 21, 62, 24)
    if card.rank in _COURT_ART:
        draw_art(pen, _COURT_ART[card.rank], 29, 62, 68, 72, _robe(card))
    else:
        _suit(pen, card, 62, 101, 54)


def _full_face(pen: Pen, card: Card) -> None:
    for turn, x, y in ((0, 0, 0), (180, 100, 140)):
        with pen.moved(x, y, turn=turn):
            if card == JOKER:
                pen.label(literal("JOKER"), Style(15, bold=True, ink="main"), 8, 14)
            else:
                _rank(pen, card, 14, 16, 23, 20)
                _suit(pen, card, 14, 35, 13)
    if card == JOKER:
        draw_art(pen, "jester", 10, 28, 80, 84)
    elif card.rank in _COURT_ART:
        draw_art(pen, _COURT_ART[card.rank], 16, 34, 68, 72, _robe(card))
    elif card.number not in _PIPS:
        _suit(pen, card, 50, 70, 46)
    else:
        pairs, singles = _PIPS[card.number]
        for x, height in [(x, height) for x in (35, 65) for height in pairs] + [(50, n) for n in singles]:
            _suit(pen, card, x, 70 + 40 * height, 17.5, 180 if height > 0 else 0)


def _rank(pen: Pen, card: Card, x: float, y: float, size: float, room: float) -> None:
    text, style = literal(card.rank), Style(size, bold=True, ink=_ink(card), align="centre")
    squeeze = min(1, room / pen.look.width(text, style))
    with pen.transformed((squeeze, 0, 0, 1, x, y)):
        pen.label(text, style, 0, 0)


def _suit(pen: Pen, card: Card, x: float, y: float, size: float, turn: float = 0) -> None:
    with pen.moved(x, y, size, turn):
        if card.red and pen.look.mono:
            pen.shape(path_of(_SUITS[card.suit]), "paper", "ink", 0.05 + 1.2 / size)
        else:
            pen.shape(path_of(_SUITS[card.suit]), _ink(card))


def _ink(card: Card) -> str:
    return "red" if card.red else "ink"


def _robe(card: Card) -> str:
    return "red" if card.red else "#44608f"
