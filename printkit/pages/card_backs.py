"""The backs of cut-out cards, each behind its front when the sheet is turned over."""

from collections.abc import Sequence

from printkit.display.geometry import Point, box, circle, joined
from printkit.draw.art import draw_art
from printkit.draw.cards import CARD_RATIO
from printkit.draw.pen import Pen
from printkit.press.papers import MM, Paper

BLEED = 2.5 * MM
_REPEATS = 3


def draw_backs(pen: Pen, fronts: Sequence[Point], width: float, paper: Paper, flip: str) -> None:
    """`fronts` are the cards' top left corners, edge to edge on a landscape page.

    A back has no border, and its pattern runs on into its neighbours, so a cut that is a little off
    does not show.
    """
    height = width * CARD_RATIO
    corners = [(paper.width - x - width, y) for x, y in fronts]
    xs, ys = (sorted({corner[k] for corner in corners}) for k in (0, 1))
    bled = joined(box(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED) for x, y in corners)
    # Turning a sheet over its long edge is turning it over its short edge, and then half round.
    with pen.moved(*paper, turn=180) if flip == "long" else pen.moved(0, 0):
        with pen.toned("pattern"), pen.clipped(bled):
            pen.shape(bled, "main")
            for y in (ys[0] - height, *ys, ys[-1] + height):
                for x in (xs[0] - width, *xs, xs[-1] + width):
                    with pen.moved(x, y):
                        limits = (-0.2, -0.2, width + 0.2, height + 0.2)
                        pen.stamp(("back", width), limits, lambda pen: _pattern(pen, width, height))
        for x, y in corners:
            with pen.moved(x + width / 2, y + height / 2, width / 100):
                pen.shape(circle(0, 0, 29), "paper", "accent", 3)
                draw_art(pen, pen.look.motif(0), -19, -19, 38, 38)


def _pattern(pen: Pen, width: float, height: float) -> None:
    """Stretched to a whole number of repeats, so that every back is the same."""
    across = width / _REPEATS
    down = across / pen.look.aspect(pen.look.pattern)
    rows = max(1, round(height / down))

    def repeat(pen: Pen) -> None:
        draw_art(pen, pen.look.pattern, 0, 0, across, down)

    for row in range(rows):
        for column in range(_REPEATS):
            with pen.transformed((1, 0, 0, height / rows / down, column * across, row * height / rows)):
                pen.stamp(("back repeat", width), (-0.2, -0.2, across + 0.2, down + 0.2), repeat)
