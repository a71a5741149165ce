"""An issue's own decks and tokens, each with its layouts."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from printkit.caches import Cache, Same
from printkit.issue.contents import DeckSettings, TokenSettings
from printkit.issue.details import Details
from printkit.issue.folders import Folders
from printkit.issue.nodes import Node, read_words
from printkit.issue.own_columns import NUMBERINGS, PLACES, SIZE_COLUMNS, STATS, placed, places_of
from printkit.issue.piece_rows import PieceRow, piece_rows, unprinted_column
from printkit.issue.schema import read_as
from printkit.problems import BadInput, Key, Place, Problem, gathered, located, problem, unknown
from printkit.rules.layouts import COLUMNS, PLACEHOLDER, SUPPLIED, CardLayout, LayoutPart
from printkit.rules.own_pieces import Design, OwnPiece, OwnSet, Side, Size, read_colour, read_size
from printkit.rules.settings import in_language

_TOKEN_SIZES = {"round": "25", "square": "25", "standee": "30x40", "folded": "45x55", "box": "120"}
_TOKEN_LAYOUTS = {
    "round": "token",
    "square": "tile",
    "standee": "figure",
    "folded": "figure",
    "box": "figure",
}
_LAYOUTS = Cache(32)
_OF_USE_UNPRINTED = ("name", "colour", "letter", "event", *SIZE_COLUMNS, *NUMBERINGS)


def own_sets(details: Details, source: Node, folders: Folders, warnings: list[Problem]) -> dict[str, OwnSet]:
    """By id: the decks, and then the tokens."""
    sets: dict[str, OwnSet] = {}
    unprinted: dict[str, dict[str, Place]] = {}
    with gathered() as faults:
        for key, listed in (("decks", details.decks), ("tokens", details.tokens)):
            for name, settings in ((name, each) for name, each in listed.items() if each):
                node = source.nearest((key, name))
                if name in sets:
                    faults.append(problem("listed_twice", node.place, name=name))
                try:
                    reader = _SetReader(name, settings, node, folders)
                    sets[name] = reader.read()
                except BadInput as error:
                    faults += (each.at(node.place) for each in error.problems)
                    continue
                # Decks may share a spreadsheet, and each print a part of it.
                left, file = _unprinted(sets[name]), reader.source
                unprinted[file] = {key: left[key] for key in unprinted.get(file, left) if key in left}
    warnings += (unprinted_column(*each) for left in unprinted.values() for each in left.items())
    return sets


def _unprinted(own: OwnSet) -> dict[str, Place]:
    slots = (*own.design.front.layout.slots, *own.design.back.layout.slots)
    quoted = {column for slot in slots for column in slot.columns}
    quoted |= {column for place, column in own.design.places.items() if place in quoted}
    return {
        column: piece.place
        for piece in reversed(own.pieces)
        for column in piece.cells
        if column not in (*quoted, *_OF_USE_UNPRINTED, *(PLACES if own.design.places else ()))
    }


@dataclass(frozen=True)
class _SetReader:
    id: str
    settings: DeckSettings | TokenSettings
    node: Node
    folders: Folders

    @property
    def source(self) -> str:
        listed = self.settings.pieces if isinstance(self.settings, TokenSettings) else self.settings.cards
        return listed.value if isinstance(listed.value, str) else str(listed.place)

    def read(self) -> OwnSet:
        settings = self.settings
        tokens = settings if isinstance(settings, TokenSettings) else None
        listed = settings.pieces if isinstance(settings, TokenSettings) else settings.cards
        rows, headings = piece_rows(listed)
        with located(self.node.place_of(("size",))):
            size = read_size(settings.size or (_TOKEN_SIZES[tokens.shape] if tokens else "poker"))
        with located(self.node.place_of(("colour",))):
            read_colour(settings.colour)
        usual = _TOKEN_LAYOUTS[tokens.shape] if tokens else _suited(rows)
        front = self._side("layout", settings.layout or usual, size, headings)
        back = self._side("back", settings.back or "back", size, headings)
        design = Design(self.id, settings.name, front, back, unit=settings.unit, colour=settings.colour)
        if tokens:
            design = replace(design, shape=tokens.shape, outline=tokens.outline, depth=tokens.depth)
        if _has_places(front.layout, headings):
            design = replace(design, places=places_of(rows, headings))
            rows = placed(rows, design.places)
        slots = (*front.layout.slots, *back.layout.slots)
        used = {column for slot in slots for column in slot.columns}
        if not used.intersection(chain(*(row.cells for row in rows))) and headings and not settings.layout:
            raise BadInput(problem("no_headings", Place(rows[0].place.file), known=", ".join(COLUMNS)))
        design.members.extend(self._piece(design, row, size) for row in rows)
        return OwnSet(design, tuple(design.members))

    def _piece(self, design: Design, row: PieceRow, size: Size) -> OwnPiece:
        own_size = next((row.cells[key] for key in SIZE_COLUMNS if key in row.cells), "")
        with located(row.place):
            if own_size and design.shape != "card":
                size = read_size(in_language(own_size, "ja"))
        return OwnPiece(design, {"colour": self.settings.colour} | row.cells, row.copies, size, row.place)

    def _side(self, key: str, layout: str | CardLayout, size: Size, headings: Collection[str]) -> Side:
        node = self.node.nearest((key,))
        if isinstance(layout, str):
            with located(node.place):
                path = self.folders.find(layout if layout.endswith(".yaml") else f"layouts/{layout}.yaml")
            if path:
                node = read_words(path)
                layout = _LAYOUTS.get(Same(node), lambda: read_as(CardLayout, node))
            elif key == "back":
                layout = CardLayout(parts=(LayoutPart(picture=layout, fit="fill"),))
            else:
                known = self.folders.names("layouts", ".yaml")
                raise BadInput(unknown("unknown_layout", layout, known, node.place))
        with located(node.place_of(("size",))):
            drawn_for = read_size(layout.size) if layout.size else size
        if faults := [each.at(node.place_of(each.key)) for each in _faults(layout, drawn_for, headings)]:
            raise BadInput(*faults)
        return Side(layout, drawn_for)


def _suited(rows: list[PieceRow]) -> str:
    """The bundled layout for a deck that names none."""
    has = {column for row in rows for column in row.cells}
    if {"name", "text"} <= has:
        return "event"
    if "value" in has and not has & {"name", "text"}:
        return "number"
    return "picture" if "picture" in has else "word"


def _has_places(layout: CardLayout, headings: Collection[str]) -> bool:
    return STATS[0] not in headings and any(STATS[0] in slot.quoted for slot in layout.slots)


def _faults(layout: CardLayout, size: Size, headings: Collection[str]) -> Iterator[Problem]:
    known = [*dict.fromkeys((*headings, *COLUMNS, *SUPPLIED, *PLACES * _has_places(layout, headings)))]
    for n, part in enumerate(layout.parts):
        if part.box and (part.text or part.stack):
            left, top, width, height = part.box
            if min(left, top) < 0 or left + width > size.width + 0.01 or top + height > size.height + 0.01:
                yield problem("box_off_card", key=("parts", n, "box"), width=size.width, height=size.height)
        keys: list[Key] = [("parts", n), *(("parts", n, "stack", k) for k in range(len(part.stack)))]
        for slot, key in zip((part, *part.stack), keys, strict=True):
            yield from (
                unknown("no_such_column", each, known, key=key) for each in slot.columns if each not in known
            )
            for name in ("fill", "edge", "colour"):
                colour = getattr(slot, name)
                if colour and (name, colour) != ("fill", "pattern"):
                    try:
                        read_colour(PLACEHOLDER.sub("main", colour))
                    except BadInput as error:
                        yield unknown(
                            "unknown_colour",
                            colour,
                            error.problems[0].facts["known"].split(", "),
                            key=(*key, name),
                        )
