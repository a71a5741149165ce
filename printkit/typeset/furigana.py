"""Readings: written inline as `親戚《しんせき》` or `｜お年玉《おとしだま》`, or taken from a glossary."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from printkit.document.text import Run, Text
from printkit.problems import BadInput, Key, problem
from printkit.typeset.kinsoku import KANA, KANJI

KANJI_RUN = re.compile(f"[{KANJI}]+")
_INLINE = re.compile(
    f"(?:[｜|]([^｜|《》\n]+)|(?<![{KANJI}])([{KANJI}][{KANJI}ヶ\ufe00-\ufe0f\U000e0100-\U000e01ef]*))《([^《》\n]+)》"
)
_PARTS = re.compile(f"(^N|[{KANA}]+)")
_ANY_NUMBER = "N"
_LONGEST_WORD = 30

Reading = list[tuple[str, str]]
"""A word in pieces, each with its ruby, which is empty over kana."""


def read_inline(run: Run) -> Iterator[Run]:
    position = 0
    for match in _INLINE.finditer(run.text):
        if match.start() > position:
            yield run.cut(position, match.start())
        yield run.cut(*match.span(1 if match[1] else 2), ruby=match[3])
        position = match.end()
    if position < len(run.text):
        yield run.cut(position)


def align(word: str, reading: str, key: Key = ()) -> Reading:
    """Share a whole word's reading among its kanji: お年玉, おとしだま gives 年玉 the ruby としだま."""
    if re.fullmatch(f"[{KANA}]+", word):
        return [(word, "")]  # A term in kana, listed so that its other spellings are noticed.
    if max(len(word), len(reading)) > _LONGEST_WORD:
        raise BadInput(
            problem("bad_reading", key=key, word=word[:_LONGEST_WORD], reading=reading[:_LONGEST_WORD])
        )
    pieces = [piece for piece in _PARTS.split(word) if piece]
    pattern = "".join("(.+?)" if KANJI_RUN.search(piece) else f"({re.escape(piece)})" for piece in pieces)
    match = re.fullmatch(pattern, reading)
    if not match or not KANJI_RUN.search(word):
        raise BadInput(problem("bad_reading", key=key, word=word, reading=reading))
    return [
        (piece, "" if piece == ruby else ruby) for piece, ruby in zip(pieces, match.groups(), strict=True)
    ]


class Glossary:
    """Words and their readings. `N枚: Nまい` is a counter after any number.

    A wrong reading is worse than none, so a run of kanji is read only if entries cover all of it,
    and an entry for one kanji alone is never used inside a longer run, except after a counter (1枚取る).
    """

    def __init__(self, entries: Mapping[str, Reading]) -> None:
        self._by_start: dict[str, list[tuple[str, Reading]]] = {}
        for word in sorted(entries, key=lambda word: (-len(word), word[0] == _ANY_NUMBER)):
            for start in "0123456789" if word[0] == _ANY_NUMBER else word[0]:
                self._by_start.setdefault(start, []).append((start + word[1:], entries[word]))

    def annotate(self, text: Text) -> Text:
        # Kanji that already have a reading are hidden from the glossary.
        masked = "".join("\0" * len(run.text) if run.ruby else run.text for run in text)
        found = dict(self._scan(masked)) if KANJI_RUN.search(masked) else {}
        runs, position = [], 0
        for run in text:
            end, rest = position + len(run.text), position
            for start in range(position, end) if found else ():
                if start in found and start + len(found[start][0]) <= end:
                    base, ruby = found[start]
                    runs += [
                        run.cut(rest - position, start - position),
                        run.cut(start - position, start - position + len(base), ruby),
                    ]
                    rest = start + len(base)
            runs.append(run.cut(rest - position) if rest > position else run)
            position = end
        return tuple(run for run in runs if run.text)

    def _scan(self, text: str) -> Iterator[tuple[int, tuple[str, str]]]:
        position = 0
        while position < len(text):
            if pieces := self._cover(text, position):
                for base, ruby in pieces:
                    if ruby:
                        yield position, (base, ruby)
                    position += len(base)
            else:
                kanji = KANJI_RUN.match(text, position)
                position = kanji.end() if kanji else position + 1

    def _cover(self, text: str, start: int, depth: int = 0, begins_word: bool = True) -> Reading | None:
        for word, pieces in self._by_start.get(text[start], ()) if depth < 6 else ():
            end = start + len(word)
            if not text.startswith(word, start):
                continue
            if word[0].isdigit() and pieces[0][1] and text[start - 1 : start].isdigit():
                continue  # 11人 is not 1 and ひとり.
            continues = bool(KANJI_RUN.match(word[-1]) and KANJI_RUN.match(text, end))
            if len(word) == 1 and (continues or not begins_word):
                continue
            rest = self._cover(text, end, depth + 1, word[0].isdigit()) if continues else []
            if rest is not None:
                return pieces + rest
        return None


@cache
def taught_by(school_year: int) -> frozenset[str]:
    """The kanji of Japanese primary schools, up to the end of that year."""
    from kanji_lists import KYOIKU

    return frozenset("々").union(*(getattr(KYOIKU, f"GRADE{year}") for year in range(1, school_year + 1)))
