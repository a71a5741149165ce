"""A whole track of cards, winding to and fro."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from printkit.display.geometry import Point, between, box, placement, rounded_polyline
from printkit.display.items import Layer, Spots
from printkit.document.text import literal
from printkit.draw.art import draw_art
from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead, draw_tag
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Figure, Pen
from printkit.draw.spots import PieceSet
from printkit.rules.cards import JOKER, Card
from printkit.rules.scenes import Course, Square
from printkit.typeset.style import Style

SMALLEST_CARD = 17
"""In points: the narrowest on which a rank is still easy to read."""
_NAMED_JOKER = 27


@dataclass(frozen=True)
class Winding:
    """Equal cells in rows that run to the right and back, with room at each side for the bends."""

    count: int
    columns: int
    across: float
    down: float
    side: float
    card: float

    @classmethod
    def fit(cls, count: int, width: float, height: float, cell: Point, widest: float) -> "Winding":
        """The arrangement with the largest cards. `cell` is the least that a cell needs, in card widths."""

        def arranged(columns: int) -> "Winding":
            across, down = width / (columns + 0.7), height / ceil(count / columns)
            return cls(
                count, columns, across, down, across * 0.35, min(across / cell[0], down / cell[1], widest)
            )

        choices = (arranged(columns) for columns in range(2, max(2, count) + 1))
        return max(
            choices,
            key=lambda each: (round(each.card * (1 if count % each.columns else 1.06)), -each.columns),
        )

    def centre(self, n: int) -> Point:
        row, column = divmod(n, self.columns)
        if row % 2:
            column = self.columns - 1 - column
        return self.side + (column + 0.5) * self.across, (row + 0.5) * self.down

    def heading(self, n: int) -> int:
        return -1 if n // self.columns % 2 else 1

    def road(self, thickness: float, drop: float = 0) -> list[Point]:
        """The corners of a road through every cell, `drop` below their centres."""
        corners = [self.centre(0)]
        for n in range(self.columns, self.count, self.columns):
            x = self.centre(n)[0] - self.heading(n) * (self.across / 2 + self.side - thickness / 2)
            corners += [(x, self.centre(n - 1)[1]), (x, self.centre(n)[1])]
        return [(x, y + drop) for x, y in (*corners, self.centre(self.count - 1))]


@lru_cache(maxsize=16)
def course_winding(count: int, width: float, height: float) -> Winding:
    roomy = Winding.fit(count, width, height, (1.4, 1.84), widest=57)
    if roomy.card >= _NAMED_JOKER:
        return roomy
    # Small cards close up sideways, but their numbers cannot shrink and need more of the height.
    return Winding.fit(count, width, height, (1.28, 1.88), widest=_NAMED_JOKER)


def course_figure(look: Look, course: Course, width: float, height: float) -> Figure:
    winding, pen = course_winding(len(course.squares), width, height), Pen(look)
    spots, cards = _spots(look, winding)
    # All but the cards is the same on every sheet.
    variant = winding, course.pawns, tuple([(square.number, square.role) for square in course.squares])
    pen.stamp(
        "course", (-10, -10, width + 10, height + 10), lambda pen: _ground(pen, winding, course), variant
    )
    pen.add(cards.on(spots, [square.card for square in course.squares]))
    return Figure(height, (Layer(pen.items, placement(0, 4)),))


@lru_cache(maxsize=16)
def _spots(look: Look, winding: Winding) -> tuple[Spots, PieceSet[Card]]:
    return Spots(tuple(_corner(winding, n) for n in range(winding.count))), PieceSet(
        look, _card, winding.card
    )


def _card(pen: Pen, card: Card, width: float) -> None:
    if card == JOKER and width < _NAMED_JOKER:  # Its name would be under 6 pt.
        with pen.showing(card):
            pen.shape(box(0, 0, width, width * CARD_RATIO, width * 0.1), "paper", "grey", width * 0.02)
            draw_art(pen, "jester", width * 0.06, 0, width * 0.88, width * CARD_RATIO)
    else:
        draw_card(pen, card, 0, 0, width)


def _corner(winding: Winding, n: int) -> Point:
    x, y = winding.centre(n)
    return x - winding.card / 2, y - winding.card * CARD_RATIO / 2


def _ground(pen: Pen, winding: Winding, course: Course) -> None:
    thickness = winding.card * 0.56
    road = winding.road(thickness)
    pen.shape(rounded_polyline(road, thickness * 1.1), stroke="accent/45", width=thickness)
    for n, square in enumerate(course.squares):
        if n % winding.columns:
            before, middle = winding.centre(n - 1), between(winding.centre(n - 1), winding.centre(n), 0.5)
            size = thickness * 0.4
            draw_arrowhead(
                pen, (middle[0] + winding.heading(n) * size * 0.35, middle[1]), before, size, "main"
            )
        _place(pen, winding, n, square, course.pawns)
    for top, bottom in zip(road[1:-1:2], road[2::2], strict=False):
        draw_arrowhead(pen, between(top, bottom, 0.55), top, thickness * 0.45, "main")


def _place(pen: Pen, winding: Winding, n: int, square: Square, pawns: int) -> None:
    (x, y), (left, top), card = winding.centre(n), _corner(winding, n), winding.card
    size = max(6, min(8.5, card * 0.2))
    if square.role == "start":
        pen.shape(box(left, top, card, card * CARD_RATIO, card * 0.1), "deep/15", "deep", 1)
        for seat in range(pawns):
            across, down = (seat % 2 - 0.5) * card * 0.46, (seat // 2 + 1) / ceil(pawns / 2)
            draw_pawn(pen, seat, x + across, top + card * 1.3 * down, card * 1.15 / max(2, ceil(pawns / 2)))
        if not pawns:
            draw_arrowhead(pen, (x + card * 0.18, y), (left, y), card * 0.5, "deep")
    if square.role:
        words = pen.look.word(f"{square.role}_square", number=square.number)
        draw_tag(pen, words, x, top - size * 0.9, size, "deep" if square.role == "start" else "main")
    else:
        pen.label(
            literal(str(square.number)),
            Style(size, bold=True, ink="grey", align="centre"),
            x,
            top - size * 0.7,
        )
