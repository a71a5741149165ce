"""A sentence as a row of words, among which each number and each of the game's names is one word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from printkit.claims import lexicon
from printkit.claims.names import Names
from printkit.claims.quantity import NAME, VERB, Quantity, beside

Kind = Literal["number", "name", "noun", "verb", "particle", "past", "if", "pause", "other"]
_KINDS = {"making": lexicon.MAKING, "anyone": lexicon.ANYONE, "aside": lexicon.ASIDE}
_SMALL_SUM = 9
"""1点, 2点 and 3点 add up by chance."""


@dataclass
class Term:
    kind: Kind
    lemma: str
    quantity: Quantity | None = None


def clauses(words: Sequence[Term]) -> list[list[Term]]:
    found: list[list[Term]] = [[]]
    for word in words:
        found[-1].append(word)
        if word.kind == "pause":
            found.append([])
    return found


def thing_of(word: Term) -> str:
    if word.kind == "name":
        return word.lemma
    return lexicon.THINGS.get(word.lemma) or lexicon.IDEAS.get(word.lemma, word.lemma)


def cues_of(words: Sequence[Term]) -> set[str]:
    """A run of faces, such as 1-2-3-4-5, names nothing."""
    bare = [each for each in words if each.quantity and each.quantity.unit == "bare"]
    is_one_court = any(lexicon.IDEAS.get(each.lemma) in ("J", "Q", "K") for each in words)
    words = [each for each in words if not (is_one_court and each.lemma in lexicon.COURT)]
    return {cue for word in words if len(bare) < 3 or word not in bare for cue in _cues(word)}


def _cues(word: Term) -> Iterator[str]:
    lemma, quantity = word.lemma, word.quantity
    if lemma in lexicon.PLAYING or lemma.startswith(("対象", "所要", "プレイ", "プレー")):
        yield "playing"
    yield from (cue for cue, words in _KINDS.items() if lemma in words and word.kind != "name")
    if lexicon.MEASURES.get(lemma) == "points":
        yield "points"
    if quantity:
        yield {"rounds": "playing", "other": quantity.counter if quantity.counter.isalpha() else "other"}.get(
            quantity.unit, quantity.unit
        )
        if quantity.limit == "least":
            yield "exceed"
        if not quantity.is_a_rate:
            yield from (beside(value, quantity.unit) for value in quantity.values)
    elif lemma in lexicon.IDEAS:
        yield NAME + lexicon.IDEAS[lemma]
    elif lemma in lexicon.COURT:
        yield from (NAME + rank for rank in "JQK")
    elif lemma in lexicon.PLACES or lemma.startswith("#"):
        yield f"{NAME}#{lexicon.PLACES.get(lemma, lemma[1:])}"
    elif word.kind == "name":
        yield NAME + lemma
    elif lemma in lexicon.ACTS:
        yield lexicon.ACTS[lemma]
    elif lemma in ("最後", "last", "final"):
        yield "last"
    elif word.kind in ("noun", "verb", "past") and lemma[:1].isalpha() and lemma not in lexicon.EMPTY:
        yield VERB * (word.kind == "verb") + lexicon.THINGS.get(lemma, lexicon.UNITS.get(lemma, lemma))


def with_cues(words: Sequence[Term]) -> list[Quantity]:
    """Another clause says nothing of a number if it has a like number of its own."""
    parts, found = clauses(words), list[Quantity]()
    for clause in parts:
        for word in clause:
            if (quantity := word.quantity) is None:
                continue
            others = (each for each in parts if each is not clause and not _has_a_like(each, quantity))
            quantity.cues = cues_of([word for each in others for word in each])
            quantity.cues |= cues_of(_own_part(clause, word, quantity))
            quantity.cues |= cues_of([each for each in words if _is_where_it_happens(each, word)])
            if _is_of_dice(quantity) and any(map(_is_of_dice, found)):
                quantity.acts = frozenset(["keep"])  # Some of those that have been counted.
            found.append(quantity)
    _number_places(words)
    for each in found if _is_a_sum(found) else ():
        each.is_supposed = True
    return found


def _number_places(words: Sequence[Term]) -> None:
    """6点、4点、2点 are for the first, the second and the third."""
    said = (each for each in words if each.kind != "pause" and each.lemma not in ("・", "and"))
    for is_points, run in groupby(said, lambda each: bool(each.quantity and each.quantity.unit == "points")):
        listed = [each.quantity for each in run if each.quantity]
        for place, quantity in enumerate(listed if is_points and len(listed) > 2 else (), 1):
            quantity.cues = {cue for cue in quantity.cues if cue[1:2] != "#"} | {f"{NAME}#{place}"}


def _is_a_sum(found: Sequence[Quantity]) -> bool:
    *parts, last = [each.values[0] for each in found if each.unit == "points"] or [0]
    return len(parts) == 2 and sum(parts) == last > _SMALL_SUM


def _is_of_dice(quantity: Quantity) -> bool:
    return (quantity.thing, quantity.unit) == ("dice", "pieces")


def _is_where_it_happens(other: Term, word: Term) -> bool:
    """The 6番 of 6番に止まったら、12番へ."""
    first, second = other.quantity, word.quantity
    return bool(
        first and second and first.is_ordinal and first.start < second.start and second.unit == "squares"
    )


def _is_like(word: Term, quantity: Quantity) -> bool:
    return bool(
        word.quantity
        and word.quantity.unit == quantity.unit
        and not word.quantity.is_a_rate
        and word.quantity.text != "one"
    )


def _has_a_like(clause: Sequence[Term], quantity: Quantity) -> bool:
    return any(_is_like(word, quantity) for word in clause)


def _own_part(clause: Sequence[Term], word: Term, quantity: Quantity) -> list[Term]:
    """In 金星3点と白星2点, each number has the words before it, and the last those after it too."""
    at = next(n for n, each in enumerate(clause) if each is word)
    likes = [n for n, each in enumerate(clause) if _is_like(each, quantity) and n != at]
    start = max((n + 1 for n in likes if n < at), default=0)
    return [*clause[start:at], *([] if any(n > at for n in likes) else clause[at + 1 :])]


def spans(text: str, names: Names, quantities: Sequence[Quantity]) -> list[tuple[int, int, Term]]:
    """The numbers and the names, in order. A number inside a name, as in 8切り, is part of it."""
    numbers = [(each.start, each.start + len(each.text), Term("number", "", each)) for each in quantities]
    named = [
        (start, end, Term("name", key))
        for start, end, key in names.found_in(text)
        if not any(a < end and start < z and not (start <= a and z <= end) for a, z, _ in numbers)
    ]
    free = [each for each in numbers if not any(start <= each[0] < end for start, end, _ in named)]
    return sorted([*free, *named], key=lambda each: each[0])


def sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each with where it starts. Speech is a sentence of its own, and a name in brackets is not."""
    ends = (
        r"[。\n]|[!?](?![」』”!?])(?:\s|(?=[^\0-\x7f]))|\.\s"
        r"|(?<=[^「」]{10})」(?=と)|」(?=と(?:、)?[^「」。]{0,8}(?:言|いい|さけ))"
    )
    start = 0
    for end in (*(found.end() for found in re.finditer(ends, text)), len(text)):
        if text[start:end].strip():
            yield start, text[start:end]
        start = end
