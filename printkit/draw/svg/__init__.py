"""Drawings. Flat shapes stay vector; resvg draws the rest, and is the judge of whether the whole is right."""

from functools import lru_cache
from pathlib import Path

from printkit.bundled import TEMPLATES
from printkit.draw.svg.drawing import Drawing
from printkit.draw.svg.file import read_file
from printkit.draw.svg.walk import walk
from printkit.problems import Place, located


def read_drawing(path: Path) -> Drawing:
    status = path.stat()
    with located(Place(str(path))):
        return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=512)
def _read(path: Path, _changed: int, _size: int) -> Drawing:
    file = read_file(path)
    # The tests hold the bundled drawings to resvg, so that a build need not.
    if path.is_relative_to(TEMPLATES):
        return Drawing(file.view, tuple(part for piece in walk(file) for part in piece.parts or ()))
    from printkit.draw.svg.patches import checked

    return checked(file, walk(file))
