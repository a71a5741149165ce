"""Something laid out and ready to paint."""

from collections.abc import Callable
from dataclasses import dataclass

from printkit.draw.pen import Pen

Paint = Callable[[Pen, float, float], None]
"""Paints with its top left corner at x, y."""


@dataclass(frozen=True)
class Figure:
    height: float
    paint: Paint
