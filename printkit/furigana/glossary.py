"""Glossaries: words, each with its reading."""

import re
from collections.abc import Callable, Iterator, Mapping

from printkit.furigana.kana import KANJI_RUN, Ruby, shared_out
from printkit.problems import BadInput, problem
from printkit.typeset.kinsoku import KANA

_ANY_NUMBER = "N"
_LONGEST_WORD = 30


def align(word: str, reading: str) -> list[Ruby]:
    """An entry's readings. A term in kana has none, and is listed so that its other spellings are noticed."""
    if re.fullmatch(f"[{KANA}]+", word):
        return []
    rubies = shared_out(word, reading) if max(len(word), len(reading)) <= _LONGEST_WORD else None
    if not rubies:
        raise BadInput(problem("bad_reading", word=word[:_LONGEST_WORD], reading=reading[:_LONGEST_WORD]))
    return rubies


class Glossary:
    """`N枚: Nまい` is a counter after any number.

    An entry is used where entries cover a whole run of kanji, or where it is whole words to the analyser.
    One for a single kanji is never used inside a longer run, except after a counter (1枚取る).
    """

    def __init__(self, entries: Mapping[str, list[Ruby]]) -> None:
        self._by_start: dict[str, list[tuple[str, list[Ruby]]]] = {}
        for word in sorted(entries, key=lambda word: (-len(word), word[0] == _ANY_NUMBER)):
            for start in "0123456789" if word[0] == _ANY_NUMBER else word[0]:
                self._by_start.setdefault(start, []).append((start + word[1:], entries[word]))

    def find(self, text: str, is_edge: Callable[[int], bool], whole_words: bool) -> Iterator[Ruby]:
        """`is_edge` says where the analyser has a word begin. With `whole_words`, an entry must begin so."""
        position = 0
        while position < len(text):
            inside = position > 0 and _joins(text, position)
            covered = None
            if text[position] in self._by_start and (is_edge(position) or not (inside or whole_words)):
                covered = self._cover(text, position, is_edge, not inside, whole_words)
            if covered:
                yield from covered[1]
            position = covered[0] if covered else position + 1

    def _cover(
        self,
        text: str,
        start: int,
        is_edge: Callable[[int], bool],
        begins_word: bool,
        whole_words: bool,
        depth: int = 0,
    ) -> tuple[int, list[Ruby]] | None:
        """Where the entries from `start` on end, and their readings."""
        for word, rubies in self._by_start.get(text[start], ()) if depth < 6 else ():
            end = start + len(word)
            if not (rubies and text.startswith(word, start)):
                continue
            if word[0].isdigit() and rubies[0].start == 0 and text[start - 1 : start].isdigit():
                continue  # 11人 is not 1 and ひとり.
            continues = _joins(text, end)
            if len(word) == 1 and (continues or not begins_word or text[start - 1 : start].isdigit()):
                continue
            found = [each._replace(start=start + each.start, end=start + each.end) for each in rubies]
            if continues and (
                rest := self._cover(text, end, is_edge, word[0].isdigit(), whole_words, depth + 1)
            ):
                return rest[0], found + rest[1]
            if is_edge(end) or not (continues or (whole_words and KANJI_RUN.match(word[-1]))):
                return end, found
        return None


def _joins(text: str, position: int) -> bool:
    """Whether there is a kanji on both sides."""
    return bool(KANJI_RUN.match(text[position - 1]) and KANJI_RUN.match(text, position))
