"""What the loose sheets share: a margin, a heading and a ruler."""

from printkit.display.geometry import box, polyline
from printkit.document.text import Text
from printkit.draw.art import draw_art
from printkit.draw.pen import Pen
from printkit.press.papers import MM
from printkit.typeset.style import Style

MARGIN = 10 * MM
HEADING = 40
RULER = 50


def draw_heading(pen: Pen, name: Text, title: Text, x: float, y: float, width: float, motif: int = 0) -> None:
    """The sheet's name, large, and the game's title after it."""
    draw_art(pen, pen.look.motif(motif), x, y, 34, 34)
    style = Style(19, bold=True, ink="main")
    used = min(width * 0.55, pen.look.width(name, style) + 1)
    with pen.tagged("H", level=1):
        pen.label(name, style, x + 41, y + 21, used)
    room = (x + 53 + used, y + 9, x + width, y + 36)
    pen.text_box(title, Style(10, 1.25, bold=True, ink="deep", phrases=True), room)


def draw_ruler(pen: Pen, x: float, y: float) -> None:
    """A true-size scale, which shows whether the printer has shrunk the page."""
    pen.shape(box(x, y, RULER * MM, 0.5), "ink")
    for mm in range(0, RULER + 1, 5):
        pen.shape(
            polyline([(x + mm * MM, y), (x + mm * MM, y - (3 if mm % 10 else 5))]), stroke="ink", width=0.5
        )
    style = Style(6.5, ink="grey", align="centre")
    pen.label(pen.look.word("ruler", mm=RULER), style, x + RULER * MM / 2, y + 8.5, RULER * MM + 20)
