"""Drawings: a plain subset of SVG, read into outlines. Anything outside the subset is an error."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path.parser import parse_path

from printkit.display import geometry
from printkit.display.geometry import IDENTITY, Matrix, Outline, Point, placement, then
from printkit.problems import BadInput, Place, problem

_MAX_SHAPES = 20_000
_LARGEST_VIEW = 4_000
"""A larger drawing is scaled down, since PDF 1.3 has no number above 32,767."""
_INHERITED = ("fill", "stroke", "stroke-width", "fill-rule")
_UNSUPPORTED = {"style", "class", "opacity", "fill-opacity", "stroke-opacity", "clip-path", "mask", "filter"}
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


@dataclass(frozen=True)
class Painted:
    matrix: Matrix
    outline: Outline
    fill: str
    stroke: str
    width: float
    even_odd: bool


@dataclass(frozen=True)
class Inset:
    """Another drawing, fitted into a box."""

    matrix: Matrix
    name: str
    box: tuple[float, float, float, float]


@dataclass(frozen=True)
class Drawing:
    view: tuple[float, float, float, float]
    parts: tuple[Painted | Inset, ...]


def read_drawing(path: Path) -> Drawing:
    try:
        return _parse(path.read_bytes())
    except (ElementTree.ParseError, OSError, ValueError, KeyError, IndexError, RecursionError) as error:
        line = error.position[0] if isinstance(error, ElementTree.ParseError) else None
        raise BadInput(problem("bad_drawing", Place(str(path), line), reason=error)) from error


@lru_cache(maxsize=512)
def _parse(source: bytes) -> Drawing:
    root = ElementTree.fromstring(source)
    ids = {element.attrib["id"]: element for element in root.iter() if "id" in element.attrib}
    x, y, width, height = _numbers(root.attrib["viewBox"])
    if min(width, height) <= 0:
        raise ValueError("viewBox")
    parts = []
    for part in _walk(root, IDENTITY, {"fill": "#000000"}, ids):
        parts.append(part)
        if len(parts) > _MAX_SHAPES:
            raise ValueError(f"> {_MAX_SHAPES} elements")
    drawing = Drawing((x, y, width, height), tuple(filter(None, parts)))
    reach = max(map(abs, drawing.view))
    return drawing if reach <= _LARGEST_VIEW else _shrunk(drawing, _LARGEST_VIEW / reach)


def _shrunk(drawing: Drawing, scale: float) -> Drawing:
    def scaled(values: Iterable[float]) -> Any:
        return tuple(value * scale for value in values)

    parts: list[Painted | Inset] = []
    for part in drawing.parts:
        a, b, c, d, x, y = part.matrix
        matrix = (a, b, c, d, x * scale, y * scale)
        if isinstance(part, Inset):
            parts.append(replace(part, matrix=matrix, box=scaled(part.box)))
        else:
            outline = tuple((step, *scaled(values)) for step, *values in part.outline)
            parts.append(replace(part, matrix=matrix, outline=outline, width=part.width * scale))
    return Drawing(scaled(drawing.view), tuple(parts))


def _walk(
    element: ElementTree.Element,
    outer: Matrix,
    inherited: dict[str, str],
    ids: dict[str, ElementTree.Element],
) -> Iterator[Painted | Inset | None]:
    """None stands for each element visited, so that groups of nothing count towards the limit too."""
    yield None
    tag, given = element.tag.rpartition("}")[2], element.attrib
    if tag in ("defs", "title", "desc", "metadata"):
        return
    if unsupported := _UNSUPPORTED & given.keys():
        raise ValueError(f"{min(unsupported)}=")
    paint = inherited | {name: given[name] for name in _INHERITED if name in given}
    matrix = then(_transform(given.get("transform", "")), outer)
    x, y = float(given.get("x", 0)), float(given.get("y", 0))
    if tag in ("svg", "g"):
        for child in element:
            yield from _walk(child, matrix, paint, ids)
    elif tag != "use":
        fill, stroke = _ink(paint["fill"]), _ink(paint.get("stroke", "none"))
        width, even_odd = float(paint.get("stroke-width", 1)), paint.get("fill-rule") == "evenodd"
        if path := _outline(tag, given):
            yield Painted(matrix, path, fill, stroke, width, even_odd)
    elif (target := given["href"]).startswith("#"):
        yield from _walk(ids[target[1:]], then(placement(x, y), matrix), paint, ids)
    else:
        yield Inset(
            matrix, target.removesuffix(".svg"), (x, y, float(given["width"]), float(given["height"]))
        )


def _outline(tag: str, given: dict[str, str]) -> Outline:
    def read(*names: str) -> list[float]:
        return [float(given.get(name, 0)) for name in names]

    if tag == "rect":
        return geometry.box(*read("x", "y", "width", "height", "rx"))
    if tag == "line":
        x1, y1, x2, y2 = read("x1", "y1", "x2", "y2")
        return geometry.polyline([(x1, y1), (x2, y2)])
    if tag in ("polygon", "polyline"):
        values = _numbers(given["points"])
        return geometry.polyline(list(zip(values[::2], values[1::2], strict=True)), closed=tag == "polygon")
    if tag in ("circle", "ellipse"):
        x, y, across, down = read("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
        return geometry.ellipse(x, y, across, down)
    if tag == "path":
        return path_of(given["d"])
    raise ValueError(f"<{tag}>")


@lru_cache(maxsize=64)
def path_of(data: str) -> Outline:
    """The outline of SVG path data."""
    pen = _PathPen()
    parse_path(data, pen)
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


def _ink(colour: str) -> str:
    if named := re.fullmatch(r"var\(--(main|deep|accent|tint)\)", colour):
        return named[1]
    if re.fullmatch(r"#[0-9a-fA-F]{3}", colour):
        return "#" + "".join(digit * 2 for digit in colour[1:])
    if re.fullmatch(r"#[0-9a-fA-F]{6}|none", colour):
        return colour.replace("none", "")
    raise ValueError(colour)


def _numbers(text: str) -> list[Any]:
    return [float(number) for number in _NUMBER.findall(text)]


def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        first, *rest = _numbers(arguments)
        step: Matrix
        if name == "translate":
            step = placement(first, rest[0] if rest else 0)
        elif name == "scale":
            step = (first, 0, 0, rest[0] if rest else first, 0, 0)
        elif name == "rotate":
            x, y = rest or (0, 0)
            step = then(placement(-x, -y), placement(x, y, turn=first))
        elif name == "matrix":
            step = (first, rest[0], rest[1], rest[2], rest[3], rest[4])
        else:
            raise ValueError(f"{name}()")
        matrix = then(step, matrix)
    return matrix
