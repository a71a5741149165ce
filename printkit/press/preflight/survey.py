"""What a page or a form puts on paper, as far as preflight cares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

Matrix = tuple[float, ...]
Box = tuple[float, ...]
"""Left, bottom, right, top."""

IDENTITY = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
EVERYWHERE = (-inf, -inf, inf, inf)
_MOST_BOXES = 5000


@dataclass
class Survey:
    """Sizes are in points on the page. `flags` holds a kind and a name, such as ("font", "Helvetica")."""

    flags: set[tuple[str, str]] = field(default_factory=set)
    ink: float = 0
    dpi: float = inf
    line: float = inf
    type_size: float = inf
    text: list[Box] = field(default_factory=list)
    registration: list[Box] = field(default_factory=list)

    def named(self, kind: str) -> str:
        return ", ".join(sorted(name for each, name in self.flags if each == kind))

    def add_text(self, box: Box, clip: Box) -> None:
        _add(self.text, box, clip)

    def add_registration(self, box: Box, clip: Box) -> None:
        if len(self.registration) < _MOST_BOXES:
            _add(self.registration, box, clip)

    def absorb(self, form: "Survey", x: float, y: float, clip: Box) -> None:
        self.flags |= form.flags
        self.ink, self.dpi = max(self.ink, form.ink), min(self.dpi, form.dpi)
        self.line, self.type_size = min(self.line, form.line), min(self.type_size, form.type_size)
        for left, bottom, right, top in form.text:
            self.add_text((left + x, bottom + y, right + x, top + y), clip)
        for left, bottom, right, top in form.registration:
            self.add_registration((left + x, bottom + y, right + x, top + y), clip)
        if len(self.text) > _MOST_BOXES:
            self.text = [bounds([n for box in self.text for n in box], IDENTITY)]


def _add(boxes: list[Box], box: Box, clip: Box) -> None:
    left, bottom, right, top = shown = overlap(box, clip)
    if left < right and bottom < top:
        boxes.append(shown)


def floats(values: Iterable[Any]) -> tuple[float, ...]:
    return tuple(map(float, values))


def then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, e, f = inner
    p, q, r, s, t, u = outer
    return (a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u)


def bounds(coordinates: Sequence[float], matrix: Matrix) -> Box:
    """Round points given as x, y, x, y and so on."""
    a, b, c, d, e, f = matrix
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    xs, ys = [a * x + c * y + e for x, y in points], [b * x + d * y + f for x, y in points]
    return min(xs), min(ys), max(xs), max(ys)


def corners(box: Box) -> tuple[float, ...]:
    left, bottom, right, top = box
    return left, bottom, right, bottom, right, top, left, top


def overlap(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])
