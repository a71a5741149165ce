"""The numbers of a Japanese sentence, each with its counter."""

import re
from collections.abc import Iterator
from typing import Any

from printkit.claims import lexicon, shares
from printkit.claims.names import Names
from printkit.claims.quantity import Quantity, Unit
from printkit.document.words import words_of
from printkit.rules.numerals import Numeral, numerals

_COUNTERS = sorted((each for each in lexicon.UNITS if not each.isascii()), key=len, reverse=True)
_RANGE = re.compile(r"(?:人|名|枚|個|分|時間)?\s?(?:[~〜\-–]|から)\s?")
_RANKED = re.compile(r"着|位|等(?!分)|番目(?!のマス)|番手|ばんめ|人目|番乗り|番のり|ちゃく")
_SIGNS: dict[str, Unit] = {"×": "multiple", "+": "points", "−": "points", "¥": "yen"}
_LOWEST_SQUARE = 5
"""2番の人 is a player, and 12番 a square."""


def found_in(text: str, names: Names) -> Iterator[Quantity]:
    parts = list(shares.found_in(text))
    yield from parts
    found = [each for each in numerals(text) if shares.is_apart(each, parts)]
    analysed = dict(words_of(text)) if found else {}
    found = [each for each in found if _is_a_number(text, each, analysed)]
    while found:
        first = last = found.pop(0)
        if found and _RANGE.fullmatch(text, first.end, found[0].start):
            last = found.pop(0)
        counter, end = _counter(text, last, names, analysed)
        if counter == "対" and found and found[0].start == end:
            other = found.pop(0)  # 3対3 is six players, and 7対4 a score.
            counter, end = "人" if other.value == first.value else "-", other.end
            first = last = first._replace(value=first.value + other.value)
        elif first.in_words and not counter and first.value < 10:
            continue
        unit = _unit(counter, text[: first.start], text[end:], names)
        yield Quantity(
            text[first.start : end],
            first.start,
            tuple(dict.fromkeys((first.value, last.value))),
            unit,
            counter="turn"
            if counter in ("手番", "ターン")
            else counter * (lexicon.UNITS.get(counter) != unit != "squares"),
            is_flat=counter in ("枚", "まい"),
            is_ordinal=counter.endswith(("番", "目", "め", "のマス", "番マス"))
            or _is_the_nth(text[: first.start], text[end:]),
        )


def _unit(counter: str, before: str, after: str, names: Names) -> Unit:
    if not counter:
        return next((unit for sign, unit in _SIGNS.items() if before.rstrip().endswith(sign)), "bare")
    if counter == "番":
        return "squares"
    unit = "points" if counter in names.points else lexicon.UNITS.get(counter, "other")
    if unit in ("pieces", "times", "people") and _is_the_nth(before, after):
        return "other"
    return "other" if counter == "度" and after.startswith("と") else unit


def _is_the_nth(before: str, after: str) -> bool:
    return after.startswith("目") or before.endswith("第")


def _is_a_number(text: str, numeral: Numeral, analysed: dict[int, Any]) -> bool:
    """一緒, 十分 and ひとりごと are words."""
    if not numeral.in_words or numeral.counter == "つ":
        return True
    word = analysed.get(numeral.start)
    if word is None or text[numeral.start - 1 : numeral.start] in ("何", "数") * bool(numeral.start):
        return False
    rest = text[numeral.end : numeral.start + len(word.surface())]
    return not rest or (not numeral.counter and rest in lexicon.UNITS and rest not in ("分", "度", "面"))


def _counter(text: str, numeral: Numeral, names: Names, analysed: dict[int, Any]) -> tuple[str, int]:
    if numeral.counter:
        return numeral.counter, numeral.end
    at = numeral.end + text.startswith(" ", numeral.end)
    if ranked := _RANKED.match(text, at):
        return "#", ranked.end()
    if text.startswith("番", at) and not re.match("番目?の?マス|番勝負", text[at:]):
        return "番" if numeral.value >= _LOWEST_SQUARE else "#", at + 1
    for counter in (each for each in (*names.points, *_COUNTERS) if text.startswith(each[0], at)):
        spaced = re.compile(" ?".join(map(re.escape, counter))).match(text, at)
        if spaced and not re.match(
            "人[前形分組]|[度面]の|分[ざ咲]|えんぴ|さいころ|こえ|周年|つぶん", text[at : spaced.end() + 2]
        ):
            return counter, spaced.end()
    word = analysed.get(at)
    if word and at == numeral.end and word.part_of_speech()[0] in ("名詞", "接尾辞"):
        surface = word.surface()
        return ("", numeral.end) if surface in ("以上", "以下", "カウント") else (surface, at + len(surface))
    return "", numeral.end
