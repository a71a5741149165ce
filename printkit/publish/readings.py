"""Suggested readings from Sudachi, if it is installed. They are often wrong, so they come as comments."""

from collections.abc import Sequence
from typing import Any

from printkit.problems import Problem


def suggested_readings(unread: Sequence[Problem]) -> tuple[list[str], bool]:
    """A commented glossary line for each word, and whether an analyser filled in the readings."""
    try:
        from sudachipy import Dictionary

        tokenizer: Any = Dictionary().create()
    except ImportError:
        return [f"# {each.facts['word']}: \n" for each in unread], False
    lines = []
    for each in unread:
        start = each.facts["text"].index(each.facts["word"])
        end = start + len(each.facts["word"])
        parts = [
            part
            for part in tokenizer.tokenize(each.facts["text"])
            if part.end() > start and part.begin() < end
        ]
        word = "".join(part.surface() for part in parts)
        reading = "".join(_as_written(part.surface(), part.reading_form()) for part in parts)
        lines.append(f"# {word}: {reading}\n")
    return list(dict.fromkeys(lines)), True


def _as_written(surface: str, reading: str) -> str:
    """In hiragana, except for what the word itself has in katakana."""
    if all("ァ" <= kana <= "ー" for kana in surface):
        return surface
    return "".join(chr(ord(kana) - 0x60) if "ァ" <= kana <= "ヶ" else kana for kana in reading)
