"""Where each character of a rendered template was typed.

A compiled template writes a `Mark` before each thing that it writes, and Jinja joins the pieces with
`Origins.concat`. Marks are empty, so a template sees just the text that it would see without them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from markupsafe import Markup

from printkit.document.text import Places
from printkit.issue.nodes import Node
from printkit.problems import Place

_LONGEST = 200_000
"""No document may be longer, so a longer text is only on its way to being refused."""
_LOOK_AHEAD = 200
_LINES_KEPT = 4096
_line = lru_cache(_LINES_KEPT)(Place)
COMPUTED, MEANT = Place("", origin="computed"), Place("", origin="meant")
"""They stand for the place of whatever quotes the text."""


class Meant(int):
    """A number that its author says is no rule."""


class Sourced(Markup):
    """Markdown that knows its places. Any change to it gives a text that does not."""

    _places: Places = ()

    @classmethod
    def of(cls, text: str, places: Places) -> Self:
        sourced = cls(text)
        sourced._places = places
        return sourced


def places_of(text: str) -> Places:
    return text._places if isinstance(text, Sourced) else ()


def sourced(text: str, place: Place | None) -> Sourced:
    """With this place for each character that has none."""
    known = places_of(text)
    return Sourced.of(text, _within(known, place) if known else (place,) * len(text))


def _within(known: Places, place: Place | None) -> Places:
    if place is None:
        return known
    settled = _settled(place.file, place.line) | {id(None): place}
    return tuple(map(settled.get, map(id, known), known))


@lru_cache(maxsize=_LINES_KEPT)
def _settled(file: str, line: int | None) -> dict[int, Place]:
    return {id(each): Place(file, line, each.origin) for each in (COMPUTED, MEANT)}


def concatenated(parts: Iterable[str]) -> Sourced:
    texts = list(parts)
    places = (place for text in texts for place in places_of(text) or (None,) * len(text))
    return Sourced.of("".join(texts), tuple(places))


class Mark(str):
    """`is_typed` says that the template's own text follows, line by line, and not a value."""

    __slots__ = ("is_typed", "place")
    place: Place | None
    is_typed: bool


class Origins:
    def __init__(self) -> None:
        self._values: dict[int, tuple[str, Place | Places]] = {}
        self._written: dict[str, Places] = {}

    def note(self, source: Node) -> None:
        """Settings hold the very strings that were read, so a value is known by its identity."""
        for place, text in source.texts():
            self.note_value(text, place)

    def note_value(self, text: str, place: Place | Places) -> None:
        # Python shares the strings of one Latin letter, which could then be anybody's.
        if len(text) > 1 or text > "\xff":
            self._values[id(text)] = text, place

    def typed(self, text: str, file: str, line: int) -> str:
        """A string in quotes in a template."""
        self.note_value(text, _line(file, line))
        return text

    def filtered(self, before: object, after: object) -> None:
        """What a filter such as `trim` or `indent` has left of a text keeps its places."""
        if isinstance(before, Markup) and isinstance(after, str) and len(after) <= _LONGEST:
            known, kept, position = places_of(self.traced(before)), list[Place | None](), 0
            for character in after if known else ():
                at = -1 if character.isspace() else before.find(character, position, position + _LOOK_AHEAD)
                position = position if at < 0 else at + 1
                kept.append(known[max(0, position - 1)])
            self._written[after] = tuple(kept)

    def of_value(self, value: object) -> Places:
        text, place = self._values.get(id(value), ("", ()))
        return (place,) * len(text) if isinstance(place, Place) else place

    def place_of(self, value: object) -> Place | None:
        return next(iter(self.of_value(value)), None)

    def forget(self) -> None:
        self._written = {}

    def written(self, text: Markup) -> Markup:
        """A value is about to be written. Jinja will copy it, so it is then known by its text."""
        self._written[text] = places_of(text)
        return text

    def traced(self, text: str) -> Sourced:
        """What a template has just written."""
        return Sourced.of(text, places_of(text) or self._written.get(text, ()))

    @staticmethod
    @lru_cache(maxsize=_LINES_KEPT)
    def mark(file: str | None, line: int, is_typed: bool) -> Mark:
        mark = Mark()
        mark.place, mark.is_typed = Place(file, line) if file else None, is_typed
        return mark

    def concat(self, pieces: Iterable[str]) -> str:
        texts: list[str] = []
        places: list[Place | None] = []
        place, is_typed, length = None, False, 0
        for piece in pieces:
            if isinstance(piece, Mark):
                place, is_typed = piece.place, piece.is_typed
                continue
            texts.append(piece)
            if (length := length + len(piece)) > _LONGEST:
                continue
            if is_typed and place and place.line:
                for n, line in enumerate(piece.split("\n")):
                    places += [_line(place.file, place.line + n)] * (len(line) + 1)
                places.pop()
            elif not is_typed and (known := self._written.get(piece)):
                places += _within(known, place)
            elif not is_typed and any(map(str.isdecimal, piece[:_LOOK_AHEAD])):
                places += _within((COMPUTED,), place) * len(piece)
            else:
                places += [place] * len(piece)
            is_typed = False
        text = "".join(texts)
        if length <= _LONGEST:
            self._written[text] = tuple(places)
        return text
