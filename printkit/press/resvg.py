"""resvg, which draws any static SVG as pixels. It is given only the bundled fonts."""

import json
import re
import subprocess
import sys
from functools import lru_cache
from io import BytesIO
from typing import Any

import resvg_py
from PIL import Image

from printkit.bundled import FONTS
from printkit.press.picture_files import EMBEDDED, opened
from printkit.problems import BadInput, problem

_SECONDS, _SECONDS_A_MEGAPIXEL = 8, 10
_UNBOUNDED = re.compile(
    "filter|<(?:pattern|mask|marker|image|textPath)|clip-path[^>]*><clip|<clipPath[^>]*clip-path"
)
"""What can cost far more than its size suggests. It is drawn in a process that can be stopped."""
_APART = "import json, sys, resvg_py; sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def render(source: str, size: tuple[int, int] | None) -> Image.Image:
    """At a size in pixels, or else at its own."""
    with opened(BytesIO(_png(source, size)), None, EMBEDDED) as image:
        return image.convert("RGBA")


@lru_cache(maxsize=8)
def _png(source: str, size: tuple[int, int] | None) -> bytes:
    options: dict[str, Any] = {"dpi": 96, "skip_system_fonts": True, "languages": ["ja", "en"]}
    if size:
        source = _sized(source, *size)
    if "<text" in source:
        options["font_files"] = sorted(map(str, FONTS.glob("*.ttf")))
        options |= {f"{name}_family": "BIZ UDPGothic" for name in _FAMILIES}
    options["svg_string"] = source
    try:
        if size and not _UNBOUNDED.search(source):
            return bytes(resvg_py.svg_to_bytes(**options))
        seconds = _SECONDS + _SECONDS_A_MEGAPIXEL * (size[0] * size[1] / 1e6 if size else 0)
        command = [sys.executable, "-P", "-c", _APART]
        return subprocess.run(
            command, input=json.dumps(options).encode(), capture_output=True, timeout=seconds, check=True
        ).stdout
    except (subprocess.SubprocessError, ValueError) as error:
        raise BadInput(problem("drawing_too_heavy")) from error


def _sized(source: str, width: int, height: int) -> str:
    """The source is our own writing, so its first tag is the root, with double quotes."""
    root, rest = source.split(">", 1)
    root = re.sub(r' (?:width|height)="[^"]*"', "", root)
    return root.replace("<svg", f'<svg width="{width}" height="{height}"', 1) + f">{rest}"
