"""Sudachi's words and readings, mended where children's books read otherwise, and marked where in doubt."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.document.words import dictionary, tokenizer
from printkit.furigana import numbers, usage
from printkit.furigana.kana import KANJI_RUN, Ruby, hiragana, shared_out
from printkit.furigana.usage import Morpheme

_SENTENCE = re.compile(r"[^。\n]{1,999}[。\n]?|[。\n]")
_UNREAD = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\ud800-\udfff]")
_USUAL_FORMS = str.maketrans("𠮷髙﨑", "吉高崎")


class Analysis(NamedTuple):
    rubies: tuple[Ruby, ...]
    edges: frozenset[int]
    """Each position between two words."""


@lru_cache(maxsize=4096)
def _has_rivals(surface: str, kind: str) -> bool:
    """Most single kanji have several readings, so only compounds are looked up. Voicing is no rival."""
    if sum(map(len, KANJI_RUN.findall(surface))) < 2:
        return False
    readings = {
        re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", word.reading_form()))
        for word in dictionary().lookup(surface)
        if word.part_of_speech()[0] == kind and word.part_of_speech()[1] != "固有名詞"
    }
    return len(readings) > 1


@lru_cache(maxsize=128)
def analyse(text: str) -> Analysis:
    kept = [n for n, character in enumerate(text) if not _UNREAD.match(character)]
    at, bare = [*kept, len(text)], "".join(text[n] for n in kept).translate(_USUAL_FORMS)
    words = list(_morphemes(bare))
    rubies = (each._replace(start=at[each.start], end=at[each.end]) for each in _rubies(bare, words))
    return Analysis(tuple(rubies), frozenset((*(at[word.start] for word in words), len(text))))


def _morphemes(text: str) -> Iterator[Morpheme]:
    for sentence in _SENTENCE.finditer(text):
        for word in tokenizer().tokenize(sentence[0]):
            start, end = sentence.start() + word.begin(), sentence.start() + word.end()
            surface, reading, kind = text[start:end], hiragana(word.reading_form()), word.part_of_speech()
            if kind[2] == "人名" and reading.endswith("の"):
                reading = _without_clans_particle(surface, reading)
            yield Morpheme(start, end, surface, reading, kind, word.is_oov(), _has_rivals(surface, kind[0]))


def _without_clans_particle(name: str, reading: str) -> str:
    """The dictionary has ancient surnames as they were said before a given name: 葛城 as かつらぎの."""
    known = {hiragana(word.reading_form()) for word in dictionary().lookup(name)}
    return reading[:-1] if reading[:-1] in known and name[-1] not in "野乃之埜の" else reading


def _rubies(text: str, words: list[Morpheme]) -> Iterator[Ruby]:
    edges, done = {word.end for word in words}, 0
    for before, word in zip([None, *words], words, strict=False):
        if word.start < done:
            continue
        if counted := _counted(text, word, edges):
            done, rubies = counted
            yield from rubies
        elif KANJI_RUN.search(word.surface):
            reading, is_doubtful = usage.read(text, word, before)
            for each in shared_out(word.surface, reading, word.start) or ():
                if not KANJI_RUN.search(each.kana):
                    yield each._replace(is_doubtful=is_doubtful)


def _counted(text: str, word: Morpheme, edges: set[int]) -> tuple[int, list[Ruby]] | None:
    """Where a number and its counter end, and their readings. 一番 and 三角 are words, and no numbers."""
    if not (number := numbers.NUMBER.match(text, word.start)) or not number[0].strip("〇"):
        return None
    counter = numbers.counter_after(text, number.end())
    has_digits, end = any(map(str.isdecimal, number[0])), number.end() + len(counter)
    if counter and end not in edges and (text[end : end + 1] not in "目分号" or word.end > end):
        counter, end = "", number.end()
    if (
        not has_digits
        and word.kind[1] != "数詞"
        and not (counter and (len(number[0]) > 1 or number[0] == "何"))
    ):
        return None
    if end not in edges and not counter:
        return None
    rubies = numbers.read_number(text, word.start, number.end(), counter)
    is_doubtful = not has_digits and counter in ("", "日", "月", "分") and text[end : end + 1] != "つ"
    return end, [each._replace(is_doubtful=is_doubtful) for each in rubies]
