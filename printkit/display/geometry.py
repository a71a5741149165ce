"""Matrices and outlines, in points from the top left."""

from collections.abc import Iterable, Sequence
from math import cos, radians, sin
from typing import Any

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Matrix = tuple[float, float, float, float, float, float]
Outline = tuple[tuple[Any, ...], ...]
"""Steps: ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y), ("Z",), or ("R", x, y, width, height)."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ROUND = 0.5523
"""How far along its tangents a Bézier curve's handles lie, for a quarter circle."""


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])


def placement(x: float, y: float, scale: float = 1, turn: float = 0) -> Matrix:
    """`turn` is in degrees, clockwise on the page."""
    if not turn:
        return (scale, 0, 0, scale, x, y)
    c, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale
    return (c, s, -s, c, x, y)


def then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, e, f = inner
    p, q, r, s, t, u = outer
    return (a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u)


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def moved_box(matrix: Matrix, room: Box) -> Box:
    """The upright box round one that the matrix has moved."""
    left, top, right, bottom = room
    xs, ys = zip(*(apply(matrix, (x, y)) for x in (left, right) for y in (top, bottom)), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def moved(matrix: Matrix, outline: Outline) -> Outline:
    steps: list[tuple[Any, ...]] = []
    for step, *values in outline:
        if step == "R":
            x, y, width, height = values
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            steps += polyline([apply(matrix, corner) for corner in corners], closed=True)
        else:
            points = zip(values[::2], values[1::2], strict=True)
            steps.append((step, *(n for point in points for n in apply(matrix, point))))
    return tuple(steps)


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(step for outline in outlines for step in outline)


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    steps = tuple(("L" if n else "M", *point) for n, point in enumerate(points))
    return (*steps, ("Z",)) if closed else steps


def curve(start: Point, first: Point, second: Point, end: Point) -> Outline:
    return ("M", *start), ("C", *first, *second, *end)


def rounded_polyline(points: Sequence[Point], radius: float) -> Outline:
    """A line through the points, with each corner rounded."""
    corners = (
        _corner(_toward(corner, before, radius), corner, _toward(corner, after, radius))
        for before, corner, after in zip(points, points[1:], points[2:], strict=False)
    )
    return ("M", *points[0]), *joined(corners), ("L", *points[-1])


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    if not radius:
        return (("R", x, y, width, height),)
    radius = min(radius, width / 2, height / 2)
    return rounded(x, y, x + width, y + height, radius, radius)


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def ellipse(x: float, y: float, across: float, down: float) -> Outline:
    return rounded(x - across, y - down, x + across, y + down, across, down)


def rounded(left: float, top: float, right: float, bottom: float, across: float, down: float) -> Outline:
    return (
        ("M", left + across, top),
        *_corner((right - across, top), (right, top), (right, top + down)),
        *_corner((right, bottom - down), (right, bottom), (right - across, bottom)),
        *_corner((left + across, bottom), (left, bottom), (left, bottom - down)),
        *_corner((left, top + down), (left, top), (left + across, top)),
        ("Z",),
    )


def _corner(enter: Point, corner: Point, leave: Point) -> Outline:
    return ("L", *enter), ("C", *between(enter, corner, _ROUND), *between(leave, corner, _ROUND), *leave)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _toward(start: Point, end: Point, distance: float) -> Point:
    length = ((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2) ** 0.5
    return between(start, end, min(0.5, distance / length) if length else 0)
