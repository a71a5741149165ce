"""What a page does with the room that its rows leave over."""

from collections.abc import Sequence

from printkit.draw.art import draw_art
from printkit.draw.pen import Pen
from printkit.pages.rows import Row, stack

_LEAST_FOR_MOTIFS = 84


def aired(rows: Sequence[Row], height: float, grid: float, step: float) -> list[float]:
    """The tops of the rows, with up to two steps more above each that may take them."""
    choices = (stack(rows, grid, air * step) for air in (2, 1))
    return next((tops for tops in choices if tops[-1] <= height), stack(rows, grid))


def draw_motifs(pen: Pen, centre: float, top: float, bottom: float, first: int) -> None:
    """Three of the theme's motifs, if the room is large enough to look empty without."""
    if pen.look.has_filler and bottom - top > _LEAST_FOR_MOTIFS:
        size = min(52, (bottom - top) * 0.42)
        for n in (-1, 0, 1):
            side = size * (0.76 if n else 1)
            x, y = centre + n * size * 1.45 - side / 2, (top + bottom + size) / 2 + 4 - side
            draw_art(pen, pen.look.motif(first + n), x, y, side, side)
