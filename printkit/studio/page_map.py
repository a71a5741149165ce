"""Where on a page each typed line is printed, and each reading.

Lines of type are shared between equal texts and keep no places, so they are found again in the document.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from printkit.compose import documents
from printkit.display.geometry import Box, Matrix, moved_box, placement, then
from printkit.display.items import Layer, Lettering, Marks, Spread, Stamp
from printkit.document.documents import Rulebook
from printkit.document.text import ICON, Run, Text, place_at, plain
from printkit.furigana.kana import KANJI_RUN
from printkit.furigana.proofs import proofs
from printkit.press import tombo
from printkit.preview.pages import Pages
from printkit.problems import Place
from printkit.studio.readings import reading_data
from printkit.typeset.lines import Glyph

_SHORTEST_PART = 3


class _Letter(NamedTuple):
    sign: str
    box: Box
    ruby: Box | None
    line: int


class _Known(NamedTuple):
    """`positions` has the place in the text of each of its printed letters."""

    text: Text
    letters: str
    positions: list[int]


class PageMap:
    def __init__(self, pages: Pages) -> None:
        self._pages, composer, document = pages, pages.draft.composer, pages.proof.document
        texts = [*_texts_in(document, set()), *documents.inscriptions(composer)]
        if isinstance(document, Rulebook):
            texts += documents.all_text(composer, document)
        texts += (
            composer.wording.say(words)
            for tile in documents.tiles_of(composer)
            for words in (tile.text, tile.note)
        )
        distinct = {(plain(each), place_at(each, 0)): each for each in texts}
        self._known = [known for each in distinct.values() if (known := _known(each)).letters]
        self.of = cache(self._of)

    def find(self, file: str, line: int) -> dict[str, Any] | None:
        """The page and the spot that is nearest to that line, if any of that file is printed."""
        nearest = None
        for index in range(len(self._pages.shapes)):
            for spot in (each for each in self.of(index)["spots"] if each["file"] == file):
                distance = abs((spot["line"] or 0) - line)
                if nearest is None or distance < nearest[0]:
                    nearest = distance, {"page": index + 1, "box": spot["box"]}
            if nearest and nearest[0] == 0:
                break
        return nearest[1] if nearest else None

    def find_words(self, words: str) -> dict[str, Any] | None:
        """The first spot, after the cover, of the longest that are part of these words."""
        letters = "".join(filter(_is_printed, words))
        found = (
            (len(spot["text"]), {"page": index + 1, "box": spot["box"]})
            for index in range(1, len(self._pages.shapes))
            for spot in self.of(index)["spots"]
            if len(spot["text"]) > _SHORTEST_PART and spot["text"] in letters
        )
        return max(found, key=lambda each: each[0], default=(0, None))[1]

    def _of(self, index: int) -> dict[str, Any]:
        margin, shape = tombo.margin(self._pages.profile), self._pages.shapes[index]
        lines = _letterings(self._pages.proof.pages[index].items, placement(margin, margin))
        paragraphs = [
            [letter for n, (line, matrix) in enumerate(group) for letter in _letters(line, matrix, n)]
            for _, group in groupby(lines, lambda each: id(each[0].tag or each[0]))
        ]

        def shares(boxes: Iterable[Box]) -> list[float]:
            left, top, right, bottom = _around(boxes)
            sides = (left, top, right - left, bottom - top)
            return [round(each / shape["height" if n % 2 else "width"], 4) for n, each in enumerate(sides)]

        spots, readings = [], []
        for letters, known, start in self._matched(paragraphs):
            at = dict(zip(known.positions[start:], letters, strict=False))
            for (place, _), run in groupby(at, lambda n: (place_at(known.text, n), at[n].line)):  # noqa: B023
                shown = [at[n] for n in run]
                if place and place.file:
                    words = "".join(each.sign for each in shown)
                    spots.append({"box": shares(each.box for each in shown), **_data(place), "text": words})
            for kanji, proof in zip(KANJI_RUN.finditer(plain(known.text)), proofs(known.text), strict=True):
                over = [at[n] for n in range(*kanji.span()) if n in at and at[n].ruby]
                if boxes := [each.ruby for each in over if each.ruby and each.line == over[0].line]:
                    readings.append({"box": shares(boxes), **reading_data(proof)})
        return {"spots": spots, "readings": readings}

    def _matched(self, paragraphs: Sequence[list[_Letter]]) -> Iterator[tuple[list[_Letter], _Known, int]]:
        """Of equal texts, the one meant is nearest in the document to a neighbour that has no equal."""
        found = [(each, self._candidates("".join(letter.sign for letter in each))) for each in paragraphs]
        near = next((candidates[0][0] for _, candidates in found if len(candidates) == 1), 0)
        for letters, candidates in (each for each in found if each[1]):
            number, start = min(candidates, key=lambda each: abs(each[0] - near - 0.75))
            near = number if len(candidates) == 1 or 0 < number - near < 4 else near
            yield letters, self._known[number], start

    def _candidates(self, letters: str) -> list[tuple[int, int]]:
        if whole := [(n, 0) for n, each in enumerate(self._known) if each.letters == letters]:
            return whole
        parts = enumerate(self._known) if len(letters) >= _SHORTEST_PART else ()
        return [(n, start) for n, each in parts if (start := each.letters.find(letters)) >= 0]


def _data(place: Place) -> dict[str, Any]:
    return {"file": place.file, "line": place.line}


def _is_printed(sign: str) -> bool:
    return sign != ICON and sign.isprintable() and not sign.isspace() and not "\ufe00" <= sign <= "\ufe0f"


def _known(text: Text) -> _Known:
    printed = [(n, sign) for n, sign in enumerate(plain(text)) if _is_printed(sign)]
    return _Known(text, "".join(sign for _, sign in printed), [n for n, _ in printed])


def _texts_in(part: object, seen: set[int]) -> Iterator[Text]:
    if isinstance(part, tuple) and part and isinstance(part[0], Run):
        yield part
    elif (isinstance(part, tuple | list) or is_dataclass(part)) and id(part) not in seen:
        seen.add(id(part))
        inner = [getattr(part, each.name) for each in fields(part)] if is_dataclass(part) else part
        for each in inner:
            yield from _texts_in(each, seen)


def _letterings(items: Marks, matrix: Matrix) -> Iterator[tuple[Lettering, Matrix]]:
    for item in items:
        if isinstance(item, Lettering):
            yield item, matrix
        elif isinstance(item, Layer):
            yield from _letterings(item.items, then(item.matrix, matrix) if item.matrix else matrix)
        elif isinstance(item, Stamp):
            yield from _letterings(item.items, matrix)
        elif isinstance(item, Spread):
            for stamp, point in zip(item.stamps, item.spots.points, strict=True):
                yield from _letterings(stamp.items if stamp else (), then(placement(*point), matrix))


def _letters(lettering: Lettering, matrix: Matrix, number: int) -> Iterator[_Letter]:
    words, ruby = lettering.rows
    is_in_place = not lettering.is_unseen  # A logo is shapes, over type that is only near them.

    def box(glyph: Glyph, baseline: float, size: float) -> Box:
        x, y = lettering.x + glyph.x, baseline + glyph.y
        return moved_box(matrix, (x, y - size * 0.92, x + (glyph.advance or size), y + size * 0.16))

    for stretch in lettering.line.stretches:
        over = (
            _around(box(each, ruby.baseline, ruby.size) for each in stretch.ruby)
            if stretch.ruby and is_in_place
            else None
        )
        for glyph in stretch.glyphs:
            room = box(glyph, words.baseline, words.size)
            yield from (_Letter(sign, room, over, number) for sign in glyph.character if _is_printed(sign))


def _around(boxes: Iterable[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)
