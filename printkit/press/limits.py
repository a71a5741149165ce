"""The finest detail that a press holds, in points, and how a matrix changes a size."""

from collections.abc import Sequence
from math import hypot

THINNEST_LINE = 0.25
SMALLEST_TYPE = 6.0


def least_scale(matrix: Sequence[float]) -> float:
    """For a line that runs in the direction in which it comes out thinnest."""
    a, b, c, d = matrix[:4]
    return abs(hypot(a + d, b - c) - hypot(a - d, b + c)) / 2


def type_scale(matrix: Sequence[float]) -> float:
    """At right angles to the baseline, so that condensed or slanted type keeps its size."""
    a, b, c, d = matrix[:4]
    return abs(a * d - b * c) / (hypot(a, b) or 1)
