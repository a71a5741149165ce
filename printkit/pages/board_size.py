"""The sizes that a board and real cards come in."""

import re
import unicodedata

from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, problem, unknown

_BOARDS = {
    "a4": (297, 210),
    "a3": (420, 297),
    "a2": (594, 420),
    "a1": (841, 594),
    "a0": (1189, 841),
    "b4": (364, 257),
    "b3": (515, 364),
    "b2": (728, 515),
    "b1": (1030, 728),
    "letter": (279.4, 215.9),
}
_CARDS = {"bridge": (58, 89), "poker": (63, 88)}
_LEAST, _MOST = (270, 200), 1500
_CLEARANCE = 2
_SIDES = re.compile(r"(\d+(?:\.\d+)?)(?:mm)?[x×*](\d+(?:\.\d+)?)(?:mm)?")


def board_size(typed: str) -> Paper:
    """A name, or two lengths in millimetres. The longer side runs across."""
    text = "".join(unicodedata.normalize("NFKC", str(typed)).lower().split())
    if text in _BOARDS:
        width, height = _BOARDS[text]
    elif sides := _SIDES.fullmatch(text):
        height, width = sorted(map(float, sides.groups()))
    else:
        raise BadInput(problem("bad_board_size", name=typed, known=", ".join(_BOARDS)))
    if width < _LEAST[0] or height < _LEAST[1] or width > _MOST:
        raise BadInput(problem("board_size_range", name=typed, width=_LEAST[0], height=_LEAST[1], most=_MOST))
    return Paper(width * MM, height * MM)


def slot_size(cards: str) -> Paper:
    """A little larger than the card, so that its outline shows all round."""
    if cards not in _CARDS:
        raise BadInput(unknown("unknown_value", str(cards), _CARDS))
    return Paper(*((side + _CLEARANCE) * MM for side in _CARDS[cards]))
