"""Placing drawings, pictures and patterns."""

from math import ceil
from pathlib import Path

from printkit.display.geometry import IDENTITY, box
from printkit.display.items import Photo
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.draw.svg import Drawing, Inset, Painted, read_drawing
from printkit.problems import BadInput, Place, located, problem
from printkit.rules.scenes import Art


def aspect(look: Look, name: str) -> float:
    """Width over height."""
    path = look.find_art(name)
    if path.suffix == ".svg":
        _, _, width, height = read_drawing(path).view
    else:
        from printkit.press.pictures import upright_size

        width, height = upright_size(path)
    return width / height


def draw_art(
    pen: Pen, name: str, x: float, y: float, width: float, height: float, main: str = "main"
) -> None:
    """As large as fits the box, and centred in it. `main` is the ink for a drawing's `var(--main)`."""
    _place(pen, name, (x, y, width, height), main, ())


def fill_with_art(pen: Pen, name: str, x: float, y: float, width: float, height: float) -> None:
    """Covering the whole box, and cropped to it."""
    path = pen.look.find_art(name)
    if path.suffix != ".svg":
        pen.add(Photo(path, (x, y, x + width, y + height)))
        return
    ratio = aspect(pen.look, name)
    wide = max(width, height * ratio)
    with pen.clipped(box(x, y, width, height)):
        draw_art(pen, name, x + (width - wide) / 2, y + (height - wide / ratio) / 2, wide, wide / ratio)


def pattern_tile(look: Look) -> tuple[float, float]:
    """The width and height at which the theme's pattern repeats."""
    path = look.find_art(look.pattern)
    return read_drawing(path).view[2:] if path.suffix == ".svg" else (30 * aspect(look, look.pattern), 30)


def draw_pattern(pen: Pen, x: float, y: float, width: float, height: float, scale: float = 1) -> None:
    """A band of the theme's pattern."""
    name, (across, down) = pen.look.pattern, pattern_tile(pen.look)

    def tile(pen: Pen) -> None:
        draw_art(pen, name, 0, 0, across, down)

    with pen.toned("pattern"), pen.clipped(box(x, y, width, height)):
        pen.shape(box(x, y, width, height), fill="main")
        for row in range(ceil(height / down / scale)):
            for column in range(ceil(width / across / scale)):
                with pen.moved(x + column * across * scale, y + row * down * scale, scale):
                    # A hair of overlap, or viewers show the seams.
                    pen.stamp(("tile", name), (-0.2, -0.2, across + 0.2, down + 0.2), tile)


def _place(
    pen: Pen, name: str, room: tuple[float, float, float, float], main: str, around: tuple[str, ...]
) -> None:
    path = pen.look.find_art(name)
    if name in around or len(around) > 4:
        raise BadInput(problem("bad_drawing", Place(str(path)), reason=" → ".join((*around, name))))
    ratio = aspect(pen.look, name)
    width = min(room[2], room[3] * ratio)
    x, y = room[0] + (room[2] - width) / 2, room[1] + (room[3] - width / ratio) / 2
    if path.suffix != ".svg":
        pen.add(Photo(path, (x, y, x + width, y + width / ratio)))
        return
    drawing = read_drawing(path)
    left, top, across, down = drawing.view
    scale = width / across
    # Covers run past their view box, into the bleed.
    limits = (left - across / 4, top - down / 4, left + across * 1.25, top + down * 1.25)
    with pen.moved(x - left * scale, y - top * scale, scale), pen.toned("art"):
        pen.stamp(Art(name), limits, lambda pen: _paint(pen, drawing, main, (*around, name), path), main)


def _paint(pen: Pen, drawing: Drawing, main: str, around: tuple[str, ...], path: Path) -> None:
    def paint(part: Painted | Inset) -> None:
        if isinstance(part, Inset):
            with located(Place(str(path))):
                _place(pen, part.name, part.box, main, around)
        else:
            fill, stroke = (main if ink == "main" else ink for ink in (part.fill, part.stroke))
            pen.shape(part.outline, fill, stroke, part.width, even_odd=part.even_odd)

    for part in drawing.parts:
        if part.matrix == IDENTITY:
            paint(part)
        else:
            with pen.transformed(part.matrix):
                paint(part)
