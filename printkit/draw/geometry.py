"""Matrices and PDF paths."""

from collections.abc import Sequence
from math import cos, radians, sin

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ROUND = 0.5523
"""How far along its tangents a Bézier curve's handles lie, for a quarter circle."""


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])


def concat(matrix: Matrix) -> str:
    return "{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*matrix)


def placement(x: float, y: float, scale: float = 1, turn: float = 0) -> Matrix:
    """`turn` is in degrees, clockwise on the page."""
    c, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale
    return (c, s, -s, c, x, y)


def then(inner: Matrix, outer: Matrix) -> Matrix:
    a, b, c, d, e, f = inner
    p, q, r, s, _, _ = outer
    return (a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, *apply(outer, (e, f)))


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    return a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f


def polyline(points: Sequence[Point], closed: bool = False) -> str:
    path = " ".join(f"{numbers(*point)} {'l' if n else 'm'}" for n, point in enumerate(points))
    return path + " h" if closed else path


def curve(start: Point, first: Point, second: Point, end: Point) -> str:
    return f"{numbers(*start)} m {numbers(*first, *second, *end)} c"


def rounded_polyline(points: Sequence[Point], radius: float) -> str:
    """A line through the points, with each corner rounded."""
    path = f"{numbers(*points[0])} m"
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        path += _corner(_toward(corner, before, radius), corner, _toward(corner, after, radius))
    return f"{path} {numbers(*points[-1])} l"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"{numbers(x, y, width, height)} re"
    radius = min(radius, width / 2, height / 2)
    return _rounded(x, y, x + width, y + height, radius, radius)


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    return _rounded(x - across, y - down, x + across, y + down, across, down)


def _rounded(left: float, top: float, right: float, bottom: float, across: float, down: float) -> str:
    return (
        f"{numbers(left + across, top)} m"
        + _corner((right - across, top), (right, top), (right, top + down))
        + _corner((right, bottom - down), (right, bottom), (right - across, bottom))
        + _corner((left + across, bottom), (left, bottom), (left, bottom - down))
        + _corner((left, top + down), (left, top), (left + across, top))
        + " h"
    )


def _corner(enter: Point, corner: Point, leave: Point) -> str:
    handles = (*between(enter, corner, _ROUND), *between(leave, corner, _ROUND))
    return f" {numbers(*enter)} l {numbers(*handles, *leave)} c"


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _toward(start: Point, end: Point, distance: float) -> Point:
    length = ((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2) ** 0.5
    return between(start, end, min(0.5, distance / length) if length else 0)
