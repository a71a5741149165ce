"""Printed text, as quantities with their places."""

import unicodedata
from collections.abc import Iterator, Sequence

from printkit.claims import english, japanese, lexicon, shares
from printkit.claims.cues import is_a_name, is_a_word
from printkit.claims.names import Names
from printkit.claims.quantity import NAME, Quantity
from printkit.claims.sentence import Term, cues_of, sentences
from printkit.document.text import Text, place_at, plain
from printkit.problems import Place
from printkit.rules.numerals import numerals

_LONGEST = 400
"""Of a sentence. One that runs on is read in parts."""
_MOST_NUMBERS = 24
"""More in one sentence are a list, and no statement."""


def quantities(text: Text, names: Names) -> Iterator[tuple[Quantity, Place | None]]:
    earlier = ""
    for start, sentence in sentences(narrow(plain(text))):
        for at in range(0, len(sentence), _LONGEST):
            if 0 < len(number_starts(part := sentence[at : at + _LONGEST])) <= _MOST_NUMBERS:
                for each in _read(part, names)[0]:
                    _go_on(each, earlier, names)
                    each.is_supposed |= any(name in part for name in names.players)
                    yield each, place_at(text, start + at + each.start)
        earlier = sentence


def _go_on(quantity: Quantity, earlier: str, names: Names) -> None:
    """A sentence that names nothing, such as なんと5点です, is about what the one before it names."""
    says = (cue for cue in quantity.cues if cue not in lexicon.DONE and (is_a_name(cue) or is_a_word(cue)))
    if earlier and not quantity.thing and not any(says):
        words = words_in(earlier, names)
        if all(each.quantity.unit != quantity.unit for each in words if each.quantity):
            quantity.cues |= {cue for cue in cues_of(words) if cue[0] == NAME or is_a_word(cue)}


def number_starts(text: str) -> list[int]:
    """A quick look, which may find one inside a word."""
    return [
        *(each.start for each in numerals(text)),
        *(each.start() for each in english.UNSAID.finditer(text)),
        *(each.start for each in shares.found_in(text)),
    ]


def cues(words: str, names: Names) -> set[str]:
    return cues_of(words_in(words, names))


def words_in(words: str, names: Names) -> Sequence[Term]:
    return _read(narrow(words[:_LONGEST]), names)[1]


def narrow(text: str) -> str:
    """Full-width letters and digits made plain, with every character still in its place."""
    forms = ((each, unicodedata.normalize("NFKC", each)) for each in text)
    return "".join(form if len(form) == 1 else each for each, form in forms)


def _read(sentence: str, names: Names) -> tuple[list[Quantity], list[Term]]:
    is_japanese = any("ぁ" <= each <= "\u9fff" for each in sentence)
    return japanese.read(sentence, names) if is_japanese else english.read(sentence, names)
