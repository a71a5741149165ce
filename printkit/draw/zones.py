"""One zone of a tabletop: a row, a hand, a pile, a grid or a counter, on its mat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from printkit.display.geometry import Box, box
from printkit.document.text import Text, literal
from printkit.draw.cards import CARD_RATIO
from printkit.draw.look import Look
from printkit.draw.marks import draw_tag
from printkit.draw.miniatures import is_legible
from printkit.draw.pen import Pen
from printkit.draw.pieces import draw_piece, is_a_card, size_of
from printkit.rules.own_pieces import Design, OwnPiece
from printkit.rules.scenes import Pawn, Piece, Spot, Thing, Zone
from printkit.typeset.style import Style

_PADDING = 7
_LABEL = Style(8.5, bold=True, ink="deep")
_NOTE = Style(7, 1.25, align="centre", phrases=True)
_NUMBER = Style(17, bold=True, ink="main", align="centre")
_HEAD = 16
_GAP = 5
_LIFT = 5
_PILE_SHOWN, _PILE_STEP = 4, 1.6
_LEAST_SHOWN = 0.34
"""Of a card in a hand, so that its corner can be read."""


class Seat(NamedTuple):
    """A spot as laid out: its middle, its size, and the words under it."""

    spot: Spot
    x: float
    y: float
    width: float
    height: float
    note: Text = ()
    note_height: float = 0
    note_style: Style = _NOTE


@dataclass(frozen=True)
class Mat:
    """A zone laid out. Its seats are measured from the corner of its contents, which are `inner` in size."""

    zone: Zone
    card: float
    seats: Sequence[Seat]
    inner: tuple[float, float]
    label_width: float
    is_wrapped: bool = False

    @property
    def head(self) -> float:
        return _HEAD if self.zone.label else 0

    @property
    def width(self) -> float:
        return max(self.inner[0], self.label_width) + 2 * _PADDING

    @property
    def height(self) -> float:
        return self.inner[1] + self.head + 2 * _PADDING

    def origin(self, room: Box) -> tuple[float, float]:
        """Cards line up with those on the next mat, whatever is written under them."""
        left, top, right, bottom = room
        is_level = any(map(is_a_card, self.zone.pieces))
        y = top + self.head + _PADDING if is_level else (top + self.head + bottom - self.inner[1]) / 2
        return (left + right - self.inner[0]) / 2, y

    def box_of(self, spot: int, room: Box) -> Box:
        (x, y), seat = self.origin(room), self.seats[0 if self.zone.shape == "pile" else spot]
        x, y = x + seat.x, y + seat.y
        return x - seat.width / 2, y - seat.height / 2, x + seat.width / 2, y + seat.height / 2


def mat_of(look: Look, zone: Zone, card: float, width: float) -> Mat:
    """No wider than `width`, unless it is a grid."""
    room = width - 2 * _PADDING
    label = min(room, look.width(look.say(zone.label), _LABEL) + 1)
    if zone.shape == "counter":
        return Mat(zone, card, (), (look.width(_number(zone), _NUMBER) + 10, 22), label)
    named = _to_be_named(look, zone, card)
    # One style for all, so that notes with furigana and without share a baseline.
    style = _NOTE.for_text(sum((_note(look, spot, named) for spot in zone.spots), ()))
    rows = [
        [_seat(look, zone, spot, card, _note(look, spot, named), style) for spot in row]
        for row in zone.rows or ((Spot(),),)
    ]
    if zone.shape == "pile":
        top, under = rows[0][0], _PILE_STEP * (min(len(zone.spots) or 1, _PILE_SHOWN) - 1)
        seat = top._replace(x=top.width / 2, y=top.height / 2)
        return Mat(zone, card, [seat], (top.width + under, top.height + under + top.note_height + 5), label)
    if zone.shape == "grid":
        return Mat(zone, card, *_grid(rows), label)
    lines = [line for row in rows for line in _wrapped(row, zone, room)]
    return Mat(zone, card, *_lines(lines, zone, room), label, len(lines) > len(rows))


def draw_mat(pen: Pen, mat: Mat, room: Box, is_labelled: bool) -> None:
    (left, top, right, bottom), zone = room, mat.zone
    outline = box(left, top, right - left, bottom - top, 7)
    with pen.showing(zone):
        pen.shape(outline, *(("accent/25", "main", 1.6) if zone.is_marked else ("deep/5", "deep/35", 0.7)))
        if is_labelled:
            draw_label(pen, mat, room, False)
        with pen.moved(*mat.origin(room)):
            if zone.shape == "counter":
                pen.label(_number(zone), _NUMBER, mat.inner[0] / 2, mat.inner[1] / 2)
            for n in reversed(range(1, min(len(zone.spots), _PILE_SHOWN))) if zone.shape == "pile" else ():
                x, y = (each + n * _PILE_STEP for each in mat.seats[0][1:3])
                _draw_seat(pen, mat, mat.seats[0]._replace(spot=zone.spots[n], x=x, y=y, note=()))
            for seat in mat.seats:
                _draw_seat(pen, mat, seat)
            if zone.shape == "pile" and len(zone.pieces) > 1:
                kind = "cards" if is_a_card(zone.pieces[0]) else "tokens"
                count = pen.look.word("thing_count", count=len(zone.pieces), unit="", kind=kind)
                draw_tag(pen, count, mat.inner[0] / 2, mat.seats[0].height - 3, 7.5, "deep")


def draw_label(pen: Pen, mat: Mat, room: Box, is_over_arrows: bool) -> None:
    label, halo = pen.look.say(mat.zone.label), 1.3 * is_over_arrows
    pen.label(label, _LABEL, room[0] + _PADDING, room[1] + 12.5, mat.label_width or 1, halo)


def _number(zone: Zone) -> Text:
    return literal(f"{zone.number:,}".replace("-", "−"))


def _to_be_named(look: Look, zone: Zone, card: float) -> set[Design]:
    """If most pieces of a kind are too small to read, all have their names under them."""
    illegible = Counter[Design]()
    for top in (spot.pieces[-1] for spot in zone.spots if spot.pieces and zone.shape != "hand"):
        if isinstance(top, OwnPiece):
            illegible[top.design] += -1 if is_legible(look, top, size_of(top, card)[0]) else 1
    return {design for design, lead in illegible.items() if lead > 0}


def _note(look: Look, spot: Spot, named: set[Design]) -> Text:
    note, top = look.say(spot.note), spot.pieces[-1] if spot.pieces else None
    if not note and isinstance(top, OwnPiece) and top.design in named and "name" in top.cells:
        return look.inscribe(top.cell("name", look.lang))
    return note


def _seat(look: Look, zone: Zone, spot: Spot, card: float, note: Text, style: Style) -> Seat:
    sizes = [size_of(piece, card) for piece in spot.pieces or zone.pieces[:1]] or [(card, card * CARD_RATIO)]
    width, height = (max(each) for each in zip(*sizes, strict=True))
    if not note:
        return Seat(spot, 0, 0, width, height)
    width = max(width, min(look.width(note, style), 42) - 1, look.least_width(note, style) - 1)
    lines = look.lines(note, style, width + _GAP)
    return Seat(spot, 0, 0, width, height, note, len(lines) * style.pitch + 3, style)


def _grid(rows: list[list[Seat]]) -> tuple[list[Seat], tuple[float, float]]:
    every = [seat for row in rows for seat in row]
    width, height = max(seat.width for seat in every), max(seat.height for seat in every)
    if not any(is_a_card(piece) for seat in every for piece in seat.spot.pieces):
        width = height = max(width, height)
    across, down = width + _GAP + 2, height + _GAP + 2 + max(seat.note_height for seat in every)
    seats = [
        seat._replace(x=(n + 0.5) * across, y=r * down + height / 2 + 3, width=width, height=height)
        for r, row in enumerate(rows)
        for n, seat in enumerate(row)
    ]
    return seats, (across * max(map(len, rows)), down * len(rows))


def _steps(line: Sequence[Seat], zone: Zone, overlap: float | None = None) -> list[float]:
    """From each left edge to the next. `overlap` is how much of a card in a hand is left showing."""
    steps = []
    for seat, after in pairwise(line):
        tops = [each.spot.pieces[-1] for each in (seat, after) if each.spot.pieces and not each.note]
        is_fanned = zone.shape == "hand" and len(tops) == 2 and all(map(is_a_card, tops))
        usual = 0.92 if is_fanned and isinstance(tops[0], OwnPiece) else 0.55
        steps.append(seat.width * min(usual, overlap or 1) if is_fanned else seat.width + _GAP)
    return steps


def _span(line: Sequence[Seat], zone: Zone, overlap: float | None = None) -> float:
    return sum(_steps(line, zone, overlap)) + line[-1].width


def _wrapped(row: list[Seat], zone: Zone, room: float) -> Iterator[list[Seat]]:
    """As few lines as will do, each with about as many."""
    count = max(1, ceil(_span(row, zone, _LEAST_SHOWN) / room))
    while True:
        each = ceil(len(row) / count)
        lines = [row[n : n + each] for n in range(0, len(row), each)]
        if each == 1 or all(_span(line, zone, _LEAST_SHOWN) <= room for line in lines):
            return iter(lines)
        count += 1


def _lines(lines: list[list[Seat]], zone: Zone, room: float) -> tuple[list[Seat], tuple[float, float]]:
    overlaps = (share / 100 for share in range(92, 34, -4))
    overlap = next((n for n in overlaps if all(_span(line, zone, n) <= room for line in lines)), _LEAST_SHOWN)
    width, top, seats = max(_span(line, zone, overlap) for line in lines), 0.0, []
    for line in lines:
        top += _LIFT * (zone.shape == "hand" and any(seat.spot.is_marked for seat in line))
        left, height = (width - _span(line, zone, overlap)) / 2, max(seat.height for seat in line)
        for seat, step in zip(line, (*_steps(line, zone, overlap), 0), strict=True):
            lift = _LIFT * (zone.shape == "hand" and seat.spot.is_marked)
            seats.append(seat._replace(x=left + seat.width / 2, y=top + height / 2 - lift, height=height))
            left += step
        top += height + max(seat.note_height for seat in line) + _GAP
    return seats, (width, top - _GAP)


def _is_round(piece: Piece) -> bool:
    if isinstance(piece, Thing):
        return not piece.picture
    return isinstance(piece, OwnPiece) and piece.design.shape == "round"


def _draw_seat(pen: Pen, mat: Mat, seat: Seat) -> None:
    spot, is_grid = seat.spot, mat.zone.shape == "grid"
    left, top = seat.x - seat.width / 2, seat.y - seat.height / 2
    with pen.showing(spot):
        if is_grid and not any(map(is_a_card, mat.zone.pieces)):
            pen.shape(box(left - 3, top - 3, seat.width + 6, seat.height + 6), "paper", "deep/50", 0.7)
        elif not spot.pieces:
            pen.shape(box(left, top, seat.width, seat.height, 4), stroke="rule", dash=(2.5, 2.5))
        if spot.is_marked:
            width, height = size_of(spot.pieces[0], mat.card) if spot.pieces else (seat.width, seat.height)
            radius = width if spot.pieces and _is_round(spot.pieces[0]) else 5
            halo = box(seat.x - width / 2 - 2, seat.y - height / 2 - 2, width + 4, height + 4, radius)
            pen.shape(halo, "accent", "main", 1.5)
        for n, piece in enumerate(spot.pieces):
            if n and not is_a_card(piece):
                # What stands on a card leaves its face to be seen.
                x = seat.x + seat.width * (0.24, -0.24, 0)[(n - 1) % 3]
                y = seat.y + seat.height * (0.14 if isinstance(piece, Pawn) else 0.3) - 5 * ((n - 1) // 3)
                draw_piece(pen, piece, x, y, mat.card * 0.62)
            else:
                shift = 3 * min(1, n) - 1.5 * (sum(map(is_a_card, spot.pieces)) > 1)
                draw_piece(pen, piece, seat.x + shift, seat.y + shift, mat.card)
        if seat.note:
            style = seat.note_style
            lines = pen.look.lines(seat.note, style, seat.width + _GAP)
            pen.lines(
                lines, style, left - _GAP / 2, top + seat.height + (7 if mat.zone.shape == "pile" else 3)
            )
