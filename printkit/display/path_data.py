"""Shapes in SVG's notation."""

from collections.abc import Callable

from printkit.display.geometry import Matrix, Outline, numbers
from printkit.display.items import ROUND, Shape


def path_data(outline: Outline) -> str:
    steps = []
    for step, *values in outline:
        if step == "R":
            x, y, width, height = values
            steps.append(f"M{numbers(x, y)}h{numbers(width)}v{numbers(height)}h{numbers(-width)}Z")
        else:
            steps.append(step + numbers(*values))
    return "".join(steps)


def transform_key(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    return f' transform="matrix({a:.5g} {b:.5g} {c:.5g} {d:.5g} {numbers(x, y)})"'


def paint_keys(shape: Shape, colour: Callable[[str], str]) -> str:
    """For a picture whose lines are round unless they say otherwise."""
    paint = f'fill="{colour(shape.fill) if shape.fill else "none"}"'
    if shape.even_odd:
        paint += ' fill-rule="evenodd"'
    if shape.stroke:
        paint += f' stroke="{colour(shape.stroke)}" stroke-width="{numbers(shape.width)}"'
    if shape.dash:
        paint += f' stroke-dasharray="{numbers(*shape.dash)}"'
    if (ends := shape.ends) != ROUND:
        paint += (
            f' stroke-linecap="{ends.cap}" stroke-linejoin="{ends.join}"'
            f' stroke-miterlimit="{numbers(ends.mitre)}" stroke-dashoffset="{numbers(ends.phase)}"'
        )
    return paint
