"""Sharing a word's reading among its kanji."""

import re
from typing import NamedTuple

from printkit.typeset.kinsoku import KANA, KANJI

KANJI_RUN = re.compile(f"(?!〇++(?![{KANJI}]))(?:[{KANJI}][\ufe00-\ufe0f\U000e0100-\U000e01ef]?)+")
"""〇 alone is a mark, and no numeral."""
_PARTS = re.compile(f"(^N|[{KANA}]+)")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Ruby(NamedTuple):
    """A reading for the characters of a text from `start` up to `end`."""

    start: int
    end: int
    kana: str
    is_doubtful: bool = False


def hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def reading_table(text: str) -> dict[str, str]:
    """`本ほん 造り=づくり` is two words with their readings."""
    return dict(re.findall(r"([^ぁ-ん\s=]+(?:[ぁ-ん]+(?==))?)=?([ぁ-ん]+)", text))


def shared_out(word: str, reading: str, start: int = 0) -> list[Ruby] | None:
    """お年玉, おとしだま gives 年玉 the ruby としだま. None if the word's own kana are not in the reading."""
    pieces = [piece for piece in _PARTS.split(word) if piece]
    match = re.fullmatch("".join(map(_pattern, pieces)), reading)
    if not match:
        return None
    found = []
    for piece, kana in zip(pieces, match.groups(), strict=True):
        if KANJI_RUN.search(piece):
            found.append(Ruby(start, start + len(piece), kana))
        start += len(piece)
    return found


def _pattern(piece: str) -> str:
    if KANJI_RUN.search(piece):
        return "(.+?)"
    spellings = {piece, hiragana(piece), *("かが" if piece in ("ヶ", "ケ", "ヵ") else "")}
    return f"({'|'.join(map(re.escape, sorted(spellings)))})"
