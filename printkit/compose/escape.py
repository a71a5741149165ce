"""Keeping users' words from being read as markup.

Each character that Markdown or ruby notation cares about is moved to a private plane until parsing is over.
"""

import re
import string

from printkit.typeset.kinsoku import KANA, KANJI

MARK = "\ufdd0"
"""Encloses a directive in rendered Markdown."""

_PLANE = 0xF0000
_HIDE = {ord(character): _PLANE + ord(character) for character in string.punctuation + "《》｜\n" + MARK}
_SHOW = {hidden: shown for shown, hidden in _HIDE.items()}
_READING = re.compile(f"(｜(?=[^｜《》\n]+《[{KANA}]+》)|(?<=[{KANJI}{KANA}])《[{KANA}]+》)")


def hide(text: str) -> str:
    """All stays as typed, except that a reading in kana, as in 葵《あおい》, still becomes furigana."""
    return "".join(part if n % 2 else hidden(part) for n, part in enumerate(_READING.split(text)))


def hidden(text: str) -> str:
    return text.translate(_HIDE)


def show(text: str) -> str:
    return text.translate(_SHOW)
