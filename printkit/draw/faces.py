"""One side of an author's own card or token, from its layout, at its true size."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from printkit.display.geometry import Box, Matrix, Outline, box, circle
from printkit.document.text import Text, plain
from printkit.draw.art import draw_art, draw_pattern, fill_with_art
from printkit.draw.inscriptions import draw_inscription
from printkit.draw.pen import Pen
from printkit.press.papers import MM
from printkit.problems import located
from printkit.rules.layouts import PLACEHOLDER, SUPPLIED, LayoutPart, LayoutSlot, column_key
from printkit.rules.own_pieces import OwnPiece, Side, read_colour
from printkit.rules.settings import in_language

_RIM = 6
"""In mm. On a card of another shape, so much along each edge keeps its proportions; the rest stretches."""
_GAP = 1.2 * MM
_HAIR = 0.2
_WIDE = 1.35
_PICTURE_SHARE = 0.4


def draw_face(pen: Pen, piece: OwnPiece, side: Side, bleed: float = 0, is_mirrored: bool = False) -> float:
    """From the origin. Gives the size of its largest type.

    What reaches an edge runs on for `bleed`. A mirrored face looks the other way, but its words still read.
    """
    face = _Face(pen, piece, side, bleed, is_mirrored)
    with located(piece.place):
        return max((size for part in side.layout.parts for size in face.part(part)), default=0)


@dataclass(frozen=True)
class _Face:
    pen: Pen
    piece: OwnPiece
    side: Side
    bleed: float
    is_mirrored: bool

    @property
    def scale(self) -> float:
        (width, height), (across, down) = self.piece.size, self.side.drawn_for
        return float((width * height / (across * down)) ** 0.5)

    def part(self, part: LayoutPart) -> Iterator[float]:
        if self._is_shown(part):
            room = self._room(part.box)
            yield self._slot(part, room)
            slots = [each for each in part.stack if self._is_shown(each)]
            yield from (self._slot(*each) for each in _stacked(slots, self._padded(part, room)))

    def _has(self, column: str) -> bool:
        cells = self.piece.cells
        if column == "letter":
            return any(each in cells for each in ("letter", "text", "name"))
        return column in cells or column in SUPPLIED

    def _is_shown(self, slot: LayoutSlot) -> bool:
        when, unless = (
            [self._has(column_key(each.strip("<>"))) for each in n] for n in (slot.when, slot.unless)
        )
        quoted = slot.quoted
        return all(when) and not any(unless) and (not quoted or any(map(self._has, quoted)))

    def _room(self, typed: Sequence[float]) -> Box:
        (width, height), (across, down) = self.piece.size, self.side.drawn_for
        x, y, wide, high = typed or (0, 0, across, down)
        left, right = (self._along(each, across, width) for each in (x, x + wide))
        top, bottom = (self._along(each, down, height) for each in (y, y + high))
        return (
            (width * MM - right, top, width * MM - left, bottom)
            if self.is_mirrored
            else (left, top, right, bottom)
        )

    def _along(self, at: float, drawn: float, real: float) -> float:
        rim = min(_RIM, drawn / 4, real / 4 / self.scale)
        if at <= rim:
            return at * self.scale * MM
        if at >= drawn - rim:
            return (real - (drawn - at) * self.scale) * MM
        return (rim * self.scale + (at - rim) * (real - 2 * rim * self.scale) / (drawn - 2 * rim)) * MM

    def _padded(self, slot: LayoutSlot, room: Box) -> Box:
        left, top, right, bottom = _squared(room) if slot.shape == "circle" else room
        inset = min(slot.padding * MM * self.scale, (right - left) * 0.4, (bottom - top) * 0.4)
        return left + inset, top + inset, right - inset, bottom - inset

    def _bled(self, room: Box) -> Box:
        width, height = (each * MM for each in self.piece.size)
        left, top, right, bottom = room
        return (
            min(left, -self.bleed) if left < 0.1 else left,
            min(top, -self.bleed) if top < 0.1 else top,
            max(right, width + self.bleed) if right > width - 0.1 else right,
            max(bottom, height + self.bleed) if bottom > height - 0.1 else bottom,
        )

    def _slot(self, slot: LayoutSlot, room: Box) -> float:
        pen = self.pen
        outline = self._outline(slot, room)
        ground = outline if slot.radius or slot.shape == "circle" else box(*_sides(self._bled(room)))
        if slot.fill == "pattern":
            with pen.clipped(ground):
                self._pattern()
        elif slot.fill:
            pen.shape(ground, self._ink(slot.fill))
        if name := self._picture(slot.picture):
            with pen.clipped(ground) if slot.fit == "fill" else nullcontext():
                self._draw_picture(name, slot, room)
        if slot.edge:
            pen.shape(outline, stroke=self._ink(slot.edge), width=slot.edge_width * MM * self.scale)
        if not (slot.text and (text := self._text(in_language(slot.text, pen.look.lang)))):
            return 0
        return draw_inscription(pen, text, slot, self._padded(slot, room), self.scale, self._ink(slot.colour))

    def _outline(self, slot: LayoutSlot, room: Box) -> Outline:
        x, y, width, height = _sides(room)
        if slot.shape == "circle":
            return circle(x + width / 2, y + height / 2, min(width, height) / 2)
        return box(x, y, width, height, slot.radius * MM * self.scale)

    def _pattern(self) -> None:
        """The same tiles, wherever it is cut off."""
        width, height = (each * MM + 12 * MM for each in self.piece.size)
        limits = (-6 * MM, -6 * MM, width, height)
        self.pen.stamp(
            "card pattern",
            limits,
            lambda pen: draw_pattern(pen, -6 * MM, -6 * MM, width, height, 0.7),
            limits,
        )

    def _draw_picture(self, name: str, slot: LayoutSlot, room: Box) -> None:
        x, y, width, height = _sides(inner := self._padded(slot, room))
        with self.pen.transformed((-1, 0, 0, 1, 2 * x + width, 0)) if self.is_mirrored else nullcontext():
            if slot.fit == "whole":
                draw_art(self.pen, name, x, y, width, height)
                return
            # Art that ends at the trim must stay where its author put it, so its reflection is its bleed.
            for mirror in _reflections(inner, self._bled(inner)) if self.bleed else ():
                with self.pen.clipped(box(*_sides(self._bled(inner)))), self.pen.transformed(mirror):
                    fill_with_art(self.pen, name, x, y, width, height)
            fill_with_art(self.pen, name, x, y, width, height)

    def _filled(self, typed: str) -> str:
        lang = self.pen.look.lang
        if whole := PLACEHOLDER.fullmatch(typed):
            return self.piece.cell(column_key(whole[1]), lang)  # The cell itself, which knows its place.
        return PLACEHOLDER.sub(lambda found: self.piece.cell(column_key(found[1]), lang), typed)

    def _ink(self, typed: str) -> str:
        colour, slash, strength = typed.partition("/")
        filled = self.piece.design.colour if colour == "<deck>" else self._filled(colour) or "paper"
        return read_colour(filled.partition("/")[0] + slash + strength if slash else filled)

    def _picture(self, typed: str) -> str:
        return self.pen.look.motif(0) if typed == "<motif>" else self._filled(typed)

    def _text(self, typed: str) -> Text:
        parts = PLACEHOLDER.split(typed)
        texts = (
            self._quoted(column_key(each)) if n % 2 else self._said(each) for n, each in enumerate(parts)
        )
        text = sum(texts, ())
        return text if plain(text).strip() else ()

    def _said(self, words: str) -> Text:
        return self.pen.look.inscribe(words) if words else ()

    def _quoted(self, column: str) -> Text:
        look, piece = self.pen.look, self.piece
        if column in piece.cells:
            return self._said(piece.cell(column, look.lang))
        if column == "letter":
            return look.initial(piece.cell("text", look.lang) or piece.cell("name", look.lang))
        if column == "deck" and piece.design.name:
            return look.say(piece.design.name)
        return look.word("game_title") if column in ("deck", "title") else ()


def _sides(room: Box) -> tuple[float, float, float, float]:
    left, top, right, bottom = room
    return left, top, right - left, bottom - top


def _reflections(room: Box, bled: Box) -> list[Matrix]:
    """In each edge that bleeds, and each such corner. They overlap by a hair, so that no seam shows."""

    def along(k: int) -> list[tuple[float, float]]:
        edges = ((room[k] + _HAIR, bled[k] < room[k]), (room[k + 2] - _HAIR, bled[k + 2] > room[k + 2]))
        return [(1, 0), *((-1, 2 * edge) for edge, bleeds in edges if bleeds)]

    return [(a, 0.0, 0.0, d, x, y) for a, x in along(0) for d, y in along(1)][:0:-1]


def _squared(room: Box) -> Box:
    x, y, width, height = _sides(room)
    side = min(width, height)
    x, y = x + (width - side) / 2, y + (height - side) / 2
    return x, y, x + side, y + side


def _stacked(slots: list[LayoutSlot], room: Box) -> Iterator[tuple[LayoutSlot, Box]]:
    """In a wide room, a picture stands to the left of the rest."""
    left, top, right, bottom = room
    picture = next((each for each in slots if each.picture), None)
    if picture and len(slots) > 1 and right - left > _WIDE * (bottom - top):
        divide = left + (right - left) * _PICTURE_SHARE
        yield picture, (left, top, divide, bottom)
        slots, left = [each for each in slots if each is not picture], divide + _GAP
    for_each = (bottom - top - _GAP * (len(slots) - 1)) / (sum(each.share for each in slots) or 1)
    for slot in slots:
        yield slot, (left, top, right, top + for_each * slot.share)
        top += for_each * slot.share + _GAP
