"""Drawings. Flat shapes stay vector; resvg draws the rest, and is the judge of whether the whole is right."""

from pathlib import Path

from printkit.bundled import TEMPLATES
from printkit.caches import Cache, digest
from printkit.draw.svg.drawing import Drawing
from printkit.draw.svg.file import read_file
from printkit.draw.svg.walk import walk
from printkit.problems import Place, located

_DRAWINGS = Cache(512)


def read_drawing(path: Path) -> Drawing:
    with located(Place(str(path))):
        return _DRAWINGS.get((path, digest(path)), lambda: _read(path))


def _read(path: Path) -> Drawing:
    file = read_file(path)
    # The tests hold the bundled drawings to resvg, so that a build need not.
    if path.is_relative_to(TEMPLATES):
        return Drawing(file.view, tuple(part for piece in walk(file) for part in piece.parts or ()))
    from printkit.draw.svg.patches import checked

    return checked(file, walk(file))
