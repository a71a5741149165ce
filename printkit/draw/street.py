"""A board for cards: a winding street of houses, each with room for one card."""

from printkit.display.geometry import box, joined, polyline, rounded_polyline
from printkit.draw.art import draw_art
from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.course import Winding
from printkit.draw.marks import draw_arrowhead, draw_disc, draw_tag
from printkit.draw.pen import Pen
from printkit.draw.svg.outlines import path_of
from printkit.rules.scenes import Course, Square

HOUSE = (1.3, 2.14)
"""The room that a house needs with its stretch of road, in card widths."""
_ROOFS = ("#5b7fa8", "#c9805a", "#7aa070", "#8b8f9c", "#d9a441")
_ROOF = "M-27-61H27Q30-51 38-47Q38-44.5 35-44.5H-35Q-38-44.5-38-47Q-30-51-27-61Z"


def draw_street(pen: Pen, course: Course, winding: Winding, ratio: float = CARD_RATIO) -> None:
    """`ratio` is a slot's height over its width."""
    card = winding.card
    thickness, drop = card * 0.27, card * (0.25 + ratio / 2)
    road = winding.road(thickness, drop)
    pen.shape(rounded_polyline(road, thickness * 1.2), stroke="accent/45", width=thickness)
    for top, bottom in zip(road[1:-1:2], road[2::2], strict=False):
        draw_arrowhead(pen, (top[0], (top[1] + bottom[1]) / 2), top, thickness * 0.6, "main")
    for n, square in enumerate(course.squares):
        x, y = winding.centre(n)
        if n % winding.columns:
            tip = x - winding.heading(n) * (winding.across / 2 - thickness * 0.25)
            draw_arrowhead(
                pen, (tip, y + drop), (tip - winding.heading(n), y + drop), thickness * 0.6, "main"
            )
        with pen.showing(square), pen.moved(x, y + card * 0.06, card / 60):
            _house(pen, square, 30 * (ratio - CARD_RATIO))
        if square.card:
            width = card * min(1, ratio / CARD_RATIO)
            draw_card(pen, square.card, x - width / 2, y + card * 0.06 - width * CARD_RATIO / 2, width)


def sketch_street(pen: Pen, course: Course, winding: Winding, ratio: float) -> None:
    """The street without words, for a small map."""
    card = winding.card
    road = winding.road(card * 0.27, card * (0.25 + ratio / 2))
    pen.shape(rounded_polyline(road, card * 0.32), stroke="accent/45", width=card * 0.27)
    for n, square in enumerate(course.squares):
        x, y = winding.centre(n)
        with pen.moved(x, y + card * 0.06, card / 60):
            pen.shape(box(-33.5, -30 * ratio - 4, 67, 60 * ratio + 7.5, 2), "tint", "rule", 0.9)
        with pen.moved(x, y + card * (0.06 - (ratio - CARD_RATIO) / 2), card / 60):
            pen.shape(path_of(_ROOF), f"{_roof_ink(square)}/{100 if square.role else 45}")


def _roof_ink(square: Square) -> str:
    return {"start": "deep", "goal": "main"}.get(square.role) or _ROOFS[square.number % len(_ROOFS)]


def _house(pen: Pen, square: Square, taller: float) -> None:
    """Centred on its slot, which is 60 wide and `taller` more than a card at each end."""
    wall = "deep/12" if square.role == "start" else "tint"
    pen.shape(box(-33.5, -46 - taller, 67, 91.5 + 2 * taller, 2), wall, "#8a7466", 0.9)
    with pen.moved(0, -taller):
        _roof(pen, square)
    if square.role == "start":
        draw_art(pen, pen.look.motif(0), -28, -30, 56, 66)
    elif not square.card:
        pen.shape(box(-30, -42 - taller, 60, 84 + 2 * taller, 4), "paper", "rule", 0.6)
        with pen.moved(0, taller):
            _front(pen, square)


def _roof(pen: Pen, square: Square) -> None:
    roof = _roof_ink(square)
    pen.shape(path_of(_ROOF), roof)
    for x in (-22, -15, 15, 22):
        pen.shape(polyline([(x, -58), (x * 1.25, -47.5)]), stroke=f"{roof}/55", width=0.8)
    pen.shape(box(-29, -63, 58, 3.4, 1.7), roof)
    if square.role:
        draw_tag(pen, pen.look.word(f"{square.role}_square", number=square.number), 0, -53.5, 8.5, roof, 56)
    else:
        draw_disc(pen, str(square.number), 0, -53.5, 7.4, "paper", "ink")


def _front(pen: Pen, square: Square) -> None:
    """What shows once a house's card has been taken: a window and a lattice door."""
    if square.role == "goal":
        draw_art(pen, "jester", -24, -26, 48, 52)
        return
    draw_art(pen, pen.look.motif(square.number), -13, -34, 26, 26)
    pen.shape(box(-17, 2, 34, 40), "tint", "#c4ad94", 0.9)
    pen.shape(box(-17, 31, 34, 11), "#e3cfb2", "#c4ad94", 0.9)
    pen.shape(box(-20, -1.5, 40, 3.5, 1.5), "#b08f6c")
    lattice = [polyline([(x, 2), (x, 42 if x == 0 else 31)]) for x in (-12, -8, -4, 0, 4, 8, 12)]
    pen.shape(joined(lattice), stroke="#c4ad94", width=0.6)
