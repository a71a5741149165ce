"""What one game calls its things and its rules, found in a sentence however they are spelt."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from printkit.claims import lexicon
from printkit.document.words import words_of
from printkit.furigana.kana import hiragana
from printkit.rules.numerals import numerals

_ORNAMENT = re.compile(r"[!?~〜「」『』“”\"、。,]")

_SLIGHT_END = re.compile("(?:だ|さん|の?かーど| card)$")
"""大おにだ！ is also called 大おに."""


@dataclass
class Names:
    """`points` are the words that this game counts its points in, such as つぶ.

    `prize` is what they are, if they are counted like anything else, as sweets are.
    `cards` are those of its `things` that are decks or cards, and `players` the people of its examples.
    """

    points: set[str] = field(default_factory=set)
    prize: str = ""
    things: set[str] = field(default_factory=set)
    cards: set[str] = field(default_factory=set)
    players: set[str] = field(default_factory=set)
    _spellings: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, reading: str = "", is_a_thing: bool = False) -> str:
        """The one key of that name, or nothing if it is too slight to look for."""
        key = _folded(_ORNAMENT.sub("", unicodedata.normalize("NFKC", name)).strip())
        key = re.sub(r"(?<=[a-z]{2}[^s])s$", "", key)
        is_a_quantity = key in lexicon.MEASURES or any(
            each.start == 0 and len(key) - each.end < 2 for each in numerals(key)
        )
        if not key or is_a_quantity or len(key) > 24 or re.fullmatch("[ぁ-ん]|[!-~]{1,2}", key):
            return ""
        others = (_folded(_ORNAMENT.sub("", reading)), key.removeprefix("お"), _SLIGHT_END.sub("", key))
        for spelling in (key, *(each for each in others if len(each) >= 3)):
            self._spellings.setdefault(spelling, key)
        self.things.update([key] * is_a_thing)
        return key

    def has(self, key: str) -> bool:
        return self._spellings.get(key) == key

    def is_a_thing(self, key: str) -> bool:
        return key in self.things or key in self.cards or key in lexicon.THINGS.values()

    def is_a_card(self, key: str) -> bool:
        return key in self.cards or key in ("card", "joker")

    def found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where each begins and ends. Of two that overlap, the longer."""
        folded, taken = _folded(text), set[int]()
        close = folded.replace(" ", "")
        present = (each for each in self._spellings if each in folded or each in close)
        for spelling in sorted(present, key=len, reverse=True):
            pattern = (
                rf"\b{re.escape(spelling)}s?\b" if spelling.isascii() else " ?".join(map(re.escape, spelling))
            )
            for found in re.finditer(pattern, folded):
                if taken.isdisjoint(range(*found.span())) and not _is_inside_a_word(text, *found.span()):
                    taken.update(range(*found.span()))
                    yield *found.span(), self._spellings[spelling]


def _is_inside_a_word(text: str, start: int, end: int) -> bool:
    """A short name turns up by chance, as くも does in トリックも and まり in つまり."""
    if end - start > 2 or not start or text[start:end].isascii():
        return False
    return any(
        at < start < at + len(word.surface()) and len(word.surface()) > 2 for at, word in words_of(text)
    )


def _folded(text: str) -> str:
    return "".join(each.lower()[0] for each in hiragana(text))
