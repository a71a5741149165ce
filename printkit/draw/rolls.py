"""A sheet of dice rolled in advance, in numbered rows."""

from math import ceil

from printkit.draw.dice import draw_die
from printkit.draw.figure import Figure
from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.rules.scenes import Die, Rolls
from printkit.typeset.text import Style, literal

_NUMBERS = 20


def rolls_figure(rolls: Rolls, width: float, height: float) -> Figure:
    together = len(rolls.rolls[0])

    def die_size(columns: int) -> float:
        across = (width - _NUMBERS) / columns / (together * 1.12 + 0.4)
        return min(30, across, height / ceil(len(rolls.rolls) / columns) * 0.74)

    columns = max((n for n in range(1, 25) if len(rolls.rolls) % n == 0), key=die_size)
    size, across = die_size(columns), (width - _NUMBERS) / columns
    down = min(size * 1.7, height / ceil(len(rolls.rolls) / columns))

    def paint(pen: Pen, x: float, y: float) -> None:
        for n, roll in enumerate(rolls.rolls):
            row, column = divmod(n, columns)
            middle = y + (row + 0.5) * down
            if not column:
                pen.shape(box(x, middle - down / 2, width, down, 5), "" if row % 2 else "tint")
                pen.label(
                    literal(str(n + 1)),
                    Style(7, bold=True, ink="grey", align="right"),
                    x + _NUMBERS - 3,
                    middle,
                )
            for k, pips in enumerate(roll):
                centre = x + _NUMBERS + (column + 0.5) * across + (k - (together - 1) / 2) * size * 1.12
                draw_die(pen, Die(pips), centre, middle, size)

    return Figure(down * ceil(len(rolls.rolls) / columns), paint)
