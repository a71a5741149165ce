"""SVG's geometry. Whatever is not understood raises ValueError, and is then left to resvg."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import radians, tan
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

from printkit.display import geometry
from printkit.display.geometry import IDENTITY, Matrix, Outline, Point, placement, then
from printkit.draw.svg.drawing import View

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PIXELS = {"px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def length(text: str, whole: float | None = None) -> float:
    """`whole` is what a percentage is of."""
    text = text.strip()
    if text.endswith("%") and whole is not None:
        return float(text[:-1]) * whole / 100
    return float(text[:-2]) * _PIXELS[text[-2:]] if text[-2:] in _PIXELS else float(text)


def outline_of(tag: str, given: Mapping[str, str], size: Point) -> Outline:
    """`size` is that of the viewport."""

    def read(*names: str) -> list[float]:
        return [length(given.get(name, "0"), size["y" in name or name == "height"]) for name in names]

    if tag == "path":
        return path_of(given.get("d", ""))
    if tag == "line":
        x1, y1, x2, y2 = read("x1", "y1", "x2", "y2")
        return geometry.polyline([(x1, y1), (x2, y2)])
    if tag in ("polygon", "polyline"):
        values = numbers_in(given.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return geometry.polyline(points, closed=tag == "polygon") if len(points) > 1 else ()
    across, down = read("r", "r") if tag == "circle" else read("rx", "ry")
    if tag != "circle":
        across, down = across if "rx" in given else down, down if "ry" in given else across
    if tag != "rect":
        x, y = read("cx", "cy")
        return geometry.ellipse(x, y, across, down) if min(across, down) > 0 else ()
    x, y, width, height = read("x", "y", "width", "height")
    if min(width, height) <= 0:
        return ()
    if min(across, down) <= 0:
        return geometry.box(x, y, width, height)
    return geometry.rounded(x, y, x + width, y + height, min(across, width / 2), min(down, height / 2))


@lru_cache(maxsize=64)
def path_of(data: str) -> Outline:
    """The outline of SVG path data."""
    pen = _PathPen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, AssertionError, ArithmeticError) as error:
        raise ValueError(data[:20]) from error
    return tuple(pen.steps)


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.steps: list[tuple[Any, ...]] = []

    def _moveTo(self, point: Point) -> None:
        self.steps.append(("M", *point))

    def _lineTo(self, point: Point) -> None:
        self.steps.append(("L", *point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps.append(("C", *first, *second, *end))

    def _closePath(self) -> None:
        self.steps.append(("Z",))


def transform_of(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        step: Matrix
        match name, *numbers_in(arguments):
            case "translate", float(x), *rest:
                step = placement(x, float(rest[0]) if rest else 0)
            case "scale", float(x), *rest:
                step = (x, 0, 0, float(rest[0]) if rest else x, 0, 0)
            case "rotate", float(turn):
                step = placement(0, 0, turn=turn)
            case "rotate", float(turn), float(x), float(y):
                step = then(placement(-x, -y), placement(x, y, turn=turn))
            case "skewX", float(slant):
                step = (1, 0, tan(radians(slant)), 1, 0, 0)
            case "skewY", float(slant):
                step = (1, tan(radians(slant)), 0, 1, 0, 0)
            case "matrix", float(a), float(b), float(c), float(d), float(x), float(y):
                step = (a, b, c, d, x, y)
            case _:
                raise ValueError(name)
        matrix = then(step, matrix)
    return matrix


def fitted(view: View, room: View, how: str) -> Matrix:
    """A view box in its viewport, as `preserveAspectRatio` says."""
    across, down = room[2] / view[2], room[3] / view[3]
    if "none" not in how:
        across = down = max(across, down) if "slice" in how else min(across, down)
    left = 0 if "xMin" in how else 1 if "xMax" in how else 0.5
    top = 0 if "YMin" in how else 1 if "YMax" in how else 0.5
    x = room[0] - view[0] * across + (room[2] - view[2] * across) * left
    return across, 0, 0, down, x, room[1] - view[1] * down + (room[3] - view[3] * down) * top
