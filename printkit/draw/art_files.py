"""Telling a drawing from a picture."""

from pathlib import Path

from printkit.draw.svg import read_drawing


def is_drawing(path: Path) -> bool:
    return path.suffix.lower() in (".svg", ".svgz")


def aspect_of(path: Path) -> float:
    if is_drawing(path):
        _, _, width, height = read_drawing(path).view
    else:
        from printkit.press.picture_files import upright_size

        width, height = upright_size(path)
    return width / height
