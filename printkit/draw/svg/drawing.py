"""A drawing that has been read."""

import re
from collections.abc import Callable
from typing import NamedTuple

from printkit.display.geometry import Box, Matrix, Outline
from printkit.display.items import Patch, Shape
from printkit.problems import Problem

View = tuple[float, float, float, float]
"""Left, top, width, height."""
THEME_INK = re.compile(r"var\(\s*--(main|deep|accent|tint)\s*(?:,[^()]*)?\)")


class Clip(NamedTuple):
    outline: Outline
    even_odd: bool = False


class Painted(NamedTuple):
    matrix: Matrix
    shape: Shape
    clips: tuple[Clip, ...] = ()


class Inset(NamedTuple):
    """Another drawing, by its name, fitted into a box."""

    matrix: Matrix
    name: str
    room: View
    clips: tuple[Clip, ...] = ()


class Patched(NamedTuple):
    box: Box
    patch: Patch


class Drawing(NamedTuple):
    view: View
    parts: tuple[Painted | Inset | Patched, ...]
    warnings: tuple[Problem, ...] = ()


def in_colours(source: str, colour: Callable[[str], str]) -> str:
    return THEME_INK.sub(lambda ink: colour(ink[1]), source)
