"""A sheet of dice rolled in advance, in numbered rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import ceil

from printkit.draw.dice import draw_die
from printkit.draw.figure import Figure
from printkit.draw.geometry import box
from printkit.draw.pen import Pen
from printkit.draw.spots import Spots
from printkit.rules.scenes import Die, Rolls
from printkit.typeset.text import Style, literal

_NUMBERS = 20


@dataclass(frozen=True)
class _Table:
    columns: int
    rows: int
    width: float
    down: float
    spots: Spots


def rolls_figure(rolls: Rolls, width: float, height: float) -> Figure:
    table = _table(len(rolls.rolls), len(rolls.rolls[0]), width, height)

    def paint(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y):
            pen.stamp(table, (0, 0, width, height), lambda: _ground(pen, table))
            table.spots.fill(pen, chain.from_iterable(rolls.rolls), _die)

    return Figure(table.down * table.rows, paint)


def roll_row(rolls: Sequence[tuple[int, ...]], width: float) -> Figure:
    """A few rolls in one numbered row, with room to ring the die that is chosen."""
    across = min(58, width / len(rolls))
    size = min(19, across / (len(rolls[0]) * 1.1 + 0.45))

    def paint(pen: Pen, x: float, y: float) -> None:
        for n, roll in enumerate(rolls):
            middle = x + width / 2 + (n - (len(rolls) - 1) / 2) * across
            pen.shape(box(middle - across / 2 + 1, y, across - 2, size + 17, 5), "tint")
            pen.label(literal(str(n + 1)), Style(6.5, bold=True, ink="grey", align="centre"), middle, y + 6)
            for k, pips in enumerate(roll):
                draw_die(
                    pen, Die(pips), middle + (k - (len(roll) - 1) / 2) * size * 1.1, y + 12 + size / 2, size
                )

    return Figure(size + 17, paint)


@lru_cache(maxsize=16)
def _table(count: int, together: int, width: float, height: float) -> _Table:
    def die_size(columns: int) -> float:
        across = (width - _NUMBERS) / columns / (together * 1.12 + (0.8 if together > 1 else 0.4))
        return min(30, across, height / ceil(count / columns) * 0.74)

    columns = max((n for n in range(1, 25) if count % n == 0), key=die_size)
    size, across, rows = die_size(columns), (width - _NUMBERS) / columns, count // columns
    down = min(size * 1.7, height / rows)
    centres = (
        (_NUMBERS + (column + 0.5) * across + (k - (together - 1) / 2) * size * 1.12, (row + 0.5) * down)
        for row in range(rows)
        for column in range(columns)
        for k in range(together)
    )
    return _Table(columns, rows, width, down, Spots(centres, size))


def _ground(pen: Pen, table: _Table) -> None:
    style = Style(7, bold=True, ink="grey", align="right")
    for row in range(table.rows):
        pen.shape(box(0, row * table.down, table.width, table.down, 5), "" if row % 2 else "tint")
        pen.label(literal(str(row * table.columns + 1)), style, _NUMBERS - 3, (row + 0.5) * table.down)


def _die(pen: Pen, pips: int, size: float) -> None:
    draw_die(pen, Die(pips), 0, 0, size)
