"""Small marks that scenes and pages share: tags, arrowheads and numbered discs."""

from math import atan2, degrees

from printkit.display.geometry import Point, box, circle, polyline
from printkit.document.text import Text, has_ruby, literal
from printkit.draw.pen import Pen
from printkit.typeset.style import Style


def tag_width(pen: Pen, text: Text, size: float) -> float:
    return pen.look.width(text, Style(size, bold=True)) + size * 1.1


def draw_tag(pen: Pen, text: Text, x: float, y: float, size: float, fill: str, most: float = 400) -> None:
    """White words on a pill, centred on x, y."""
    style = Style(size, bold=True, ink="paper", strong_ink="paper", align="centre")
    width = min(most, tag_width(pen, text, size))
    extra = size * 0.4 * has_ruby(text)
    pen.shape(box(x - width / 2, y - size * 0.78 - extra / 2, width, size * 1.56 + extra, size), fill)
    pen.label(text, style, x, y + extra * 0.6, width - size * 0.5)


def draw_disc(pen: Pen, text: str, x: float, y: float, radius: float, fill: str, ink: str = "paper") -> None:
    """A number or a letter on a disc."""
    pen.shape(circle(x, y, radius), fill)
    size = max(6, radius * (1.35 if len(text) == 1 else 1.1))
    pen.label(literal(text), Style(size, bold=True, ink=ink, align="centre"), x, y)


def draw_arrowhead(pen: Pen, tip: Point, coming_from: Point, size: float, ink: str) -> None:
    with (
        pen.showing("arrowhead"),
        pen.moved(*tip, size, degrees(atan2(tip[1] - coming_from[1], tip[0] - coming_from[0]))),
    ):
        pen.shape(polyline([(0.15, 0), (-0.85, -0.55), (-0.62, 0), (-0.85, 0.55)], closed=True), ink)
