"""Characters that make one sign together: a kanji with its variation selector, or an emoji's sequence."""

import re
import sys
import unicodedata
from functools import cache

_VARIANT = "\ufe00-\ufe0d\U000e0100-\U000e01ef"
_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]*"
_SIGN = re.compile(
    f"[\U0001f1e6-\U0001f1ff]{{2}}|[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*|.[{_VARIANT}]?",
    re.DOTALL,
)
_INVISIBLE = re.compile(f"[\u00ad\u200b-\u200f\u2060\ufeff\ufe0e\ufe0f{_VARIANT}\U000e0020-\U000e007f]")
_UNUSUAL = re.compile(
    "[\u00ad\u200b-\u200f\u2060\u20e3\ufe00-\ufe0f\ufeff\U0001f000-\U0001faff\U000e0000-\U000e01ef]"
)
_COLOURS = {
    "RED": "red",
    "ORANGE": "#ef7d00",
    "YELLOW": "#e0b000",
    "GREEN": "#1a9641",
    "BLUE": "#1c6fc9",
    "PURPLE": "#8540b0",
    "BROWN": "#8a5229",
    "PINK": "#ec6ea5",
}


def signs(text: str) -> list[str]:
    """Without what is never drawn. A selector that only asks for emoji or for text is such."""
    if not _UNUSUAL.search(text):
        return list(map(sys.intern, text))
    found = (sign if sign[1:] != "\ufe0f" else sign[0] for sign in _SIGN.findall(text))
    return [sign for sign in found if not _INVISIBLE.match(sign)]


def parts(sign: str) -> list[str]:
    """What is left to print of a sign that no font has."""
    return list(_INVISIBLE.sub("", sign))


@cache
def ink_of(sign: str) -> str:
    """The colour that a suit has, or that an emoji is named for. The emoji's font has none."""
    if sign in ("♠", "♣", "♥", "♦", "❤"):
        return "ink" if sign in "♠♣" else "red"
    words = unicodedata.name(sign, "").split() if len(sign) == 1 and sign >= "\U0001f300" else ()
    return next((_COLOURS[word] for word in words if word in _COLOURS), "")
