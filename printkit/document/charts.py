"""Figures about a game, to be drawn as charts."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.document.text import Text
from printkit.rules.scenes import Trail


@dataclass(frozen=True)
class Bar:
    """`margin` is half of the interval. With a `seat`, the bar has that pawn's colour."""

    label: Text
    value: float
    text: str
    margin: float = 0
    seat: int | None = None


@dataclass(frozen=True)
class BarChart:
    """Level bars on a scale up to `most`. `mark` is a dashed line across them, such as an equal share."""

    bars: tuple[Bar, ...]
    most: float
    mark: float | None = None


@dataclass(frozen=True)
class LineChart:
    """Each seat's name, and its points after each turn. `along` names the level axis."""

    series: tuple[tuple[Text, tuple[int, ...]], ...]
    along: Text


@dataclass(frozen=True)
class HeatMap:
    """A picture board, and how often each square is landed on."""

    trail: Trail
    heat: Mapping[int, float]


Chart = BarChart | LineChart | HeatMap
