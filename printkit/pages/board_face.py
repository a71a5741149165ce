"""The face of a board at any size: the path, with the title and the 早見表 beside it."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.cards import CARD_RATIO
from printkit.draw.course import Winding
from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.draw.street import HOUSE, draw_street, sketch_street
from printkit.draw.trail import plan, sketch_trail, trail_figure
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.rows import Column
from printkit.pages.sheet import RULER, draw_ruler
from printkit.press.papers import A4, MM, Paper
from printkit.rules.scenes import Course, Trail
from printkit.typeset.text import Style, Text

_EDGE = 7 * MM
_SIDE = 62 * MM
_GUTTER = 8
_TOP = 58
_ROOMY_CELL = 90
_WIDEST_CARD = 63 * MM
_ORIGIN = Style(7, 1.2, ink="grey", align="centre", ruby=False)


@dataclass(frozen=True)
class Legend:
    title: Text
    quick: Blocks
    origin: Text
    mascot: str


@dataclass(frozen=True)
class BoardFace:
    """`sketch` paints it without words, for a small map. `card` is the width of a card that fits it."""

    size: Paper
    paint: Callable[[Pen], None]
    sketch: Callable[[Pen], None]
    card: float = 0


def face_of(course: Course | Trail, words: Legend, size: Paper) -> BoardFace:
    """The title and the 早見表 are laid out for A4, and grow with the board."""
    scale = max(1, min(size.width / A4.height, size.height / A4.width))
    if isinstance(course, Trail):
        return _trail_face(course, words, size, scale)
    width, height = size.width - 2 * _EDGE - (_SIDE + _GUTTER) * scale, size.height - 2 * _EDGE
    winding = Winding.fit(len(course.squares), width, height, HOUSE, min(30 * MM * scale, _WIDEST_CARD))
    return _street_face(course, words, size, scale, winding, CARD_RATIO)


def mat_of(course: Course, words: Legend, slot: Paper) -> BoardFace:
    """As large as slots of this size make it."""
    count, ratio = len(course.squares), slot.height / slot.width
    columns = Winding.fit(count, 600, 550, HOUSE, widest=600).columns
    rows, across = ceil(count / columns), slot.width * HOUSE[0]
    down = max(slot.width * (HOUSE[1] + ratio - CARD_RATIO), (A4.width - 2 * _EDGE) / rows)
    winding = Winding(count, columns, across, down, across * 0.35, slot.width)
    height = rows * down + 2 * _EDGE
    scale = min(2, height / A4.width)
    size = Paper(columns * across + 2 * winding.side + (_SIDE + _GUTTER) * scale + 2 * _EDGE, height)
    return _street_face(course, words, size, scale, winding, ratio)


def _street_face(
    course: Course, words: Legend, size: Paper, scale: float, winding: Winding, ratio: float
) -> BoardFace:
    left, height = size.width - _EDGE - _SIDE * scale, size.height - 2 * _EDGE - 24

    def paint(pen: Pen) -> None:
        with pen.moved(_EDGE, _EDGE):
            draw_street(pen, course, winding, ratio)
        with pen.moved(left, _EDGE, scale):
            _side(pen, words, pen.look.say(course.title), height / scale)
        draw_ruler(pen, left + (_SIDE * scale - RULER * MM) / 2, size.height - _EDGE - 11)

    def sketch(pen: Pen) -> None:
        with pen.moved(_EDGE, _EDGE):
            sketch_street(pen, course, winding, ratio)
        pen.shape(box(left, _EDGE, _SIDE * scale, 86 * scale, 10 * scale), "main/25")
        pen.shape(box(left, _EDGE + 92 * scale, _SIDE * scale, height - 92 * scale, 10 * scale), "accent/25")

    return BoardFace(size, paint, sketch, winding.card)


def _trail_face(trail: Trail, words: Legend, size: Paper, scale: float) -> BoardFace:
    """A picture board needs the whole width, so its title and 早見表 go above it."""
    top = _EDGE + _TOP * scale
    width, height = size.width - 2 * _EDGE, size.height - _EDGE - top
    # Crowded squares spend a larger board on room for their words before they spend it on larger type.
    zoom = max(1, min(scale, plan(trail, width, height).down / _ROOMY_CELL))

    def paint(pen: Pen) -> None:
        with pen.moved(_EDGE, _EDGE, scale):
            _masthead(pen, words, width / scale, RULER * MM / scale)
        draw_ruler(pen, size.width - _EDGE - RULER * MM, _EDGE + 38 * scale)
        with pen.moved(_EDGE, top, zoom):
            trail_figure(trail, width / zoom, height / zoom).paint(pen, 0, 0)

    def sketch(pen: Pen) -> None:
        pen.shape(box(_EDGE, _EDGE, width * 0.31, (_TOP - 4) * scale, 10 * scale), "main/25")
        with pen.moved(_EDGE, top, zoom):
            sketch_trail(pen, trail, width / zoom, height / zoom)

    return BoardFace(size, paint, sketch)


def _masthead(pen: Pen, words: Legend, width: float, ruler: float) -> None:
    title, height = width * 0.31, _TOP - 4
    corner = width - max(ruler, 90)
    _title(pen, words, title, height)
    quick = fit_blocks(Column(pen.look, 0, corner - title - 20, Style(8, 1.7)), words.quick, height + 2)
    quick.paint(pen, title + 10, (height - quick.height) / 2 - 1)
    pen.text_box(words.origin, _ORIGIN, (corner, 0, width, 26))


def _title(pen: Pen, words: Legend, width: float, height: float) -> None:
    with pen.clipped(box(0, 0, width, height, 10)):
        draw_pattern(pen, 0, 0, width, height, 0.6)
    pen.shape(box(6, 6, width - 12, height - 12, 6), "paper")
    figure = (height - 18) * 0.75 if words.mascot else 0
    if words.mascot:
        draw_art(pen, words.mascot, 10, 9, figure, height - 18)
    style = Style(min(19, width / 11), 1.5, bold=True, ink="main", align="centre", phrases=True)
    pen.text_box(words.title, style, (12 + figure, 7, width - 10, height - 7))


def _side(pen: Pen, words: Legend, subtitle: Text, bottom: float) -> None:
    _title(pen, words, _SIDE, 86)
    y = 92
    if subtitle:
        pen.label(subtitle, Style(15, bold=True, ink="deep", align="centre"), _SIDE / 2, y + 14, _SIDE)
        y += 24
    if words.origin:
        pen.text_box(words.origin, _ORIGIN, (0, y, _SIDE, y + 18))
        y += 20
    pen.shape(box(0, y, _SIDE, bottom - y, 10), "paper", "accent", 1.5)
    pen.label(pen.look.word("quick"), Style(12, bold=True, ink="main", align="centre"), _SIDE / 2, y + 19)
    column = Column(pen.look, 0, _SIDE - 16, Style(8.6, 1.75))
    quick = fit_blocks(column, words.quick, bottom - y - 34, largest=1.06)
    quick.paint(pen, 8, y + 28)
    if (spare := min(bottom - y - 48 - quick.height, _SIDE - 40)) > 50:
        draw_art(pen, words.mascot or pen.look.motif(0), 20, bottom - 10 - spare, _SIDE - 40, spare)
