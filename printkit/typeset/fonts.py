"""The fonts, and which of them draws a character."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.bundled import FONTS
from printkit.problems import BadInput, Place, problem

BODY = FONTS / "BIZUDPGothic-Regular.ttf"
BOLD = FONTS / "MPLUSRounded1c-ExtraBold.ttf"
LATIN_BODY = FONTS / "Nunito-Medium.ttf"
FALLBACKS = (BODY, FONTS / "NotoSansJP-Regular.ttf", FONTS / "NotoEmoji-Regular.ttf")
_NEEDED = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"}


class Font:
    """A TrueType file. Its measures are in ems, with y running down."""

    def __init__(self, path: Path) -> None:
        # Read whole, as a mapped file could be changed under the preview.
        self.path, self.face = path, hb.Face(hb.Blob(path.read_bytes()))
        if not all(len(self.face.reference_table(tag)) for tag in _NEEDED):
            raise BadInput(problem("bad_font", Place(str(path))))
        licence = int.from_bytes(self.face.reference_table("OS/2").data[8:10])
        if licence == 0x0002 or licence & 0x0300:
            raise BadInput(problem("font_not_embeddable", Place(str(path))))
        self.units: int = self.face.upem
        self.name = re.sub(
            r"[^A-Za-z0-9-]", "", self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        )
        self._font = hb.Font(self.face)

    def glyph(self, character: str) -> int:
        """0 for a character that the font lacks."""
        return self._font.get_nominal_glyph(0x20 if character == "\u00a0" else ord(character)) or 0

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int, x: float = 0, y: float = 0, size: float = 1) -> tuple[tuple[Any, ...], ...]:
        """The glyph as a display list's outline, standing on x, y."""
        pen = _OutlinePen(x, y, size / self.units)
        self._font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.steps)


class _OutlinePen:
    def __init__(self, x: float, y: float, scale: float) -> None:
        self.steps: list[tuple[Any, ...]] = []
        self._x, self._y, self._scale = x, y, scale

    def _at(self, *points: tuple[float, float]) -> list[float]:
        return [n for x, y in points for n in (self._x + x * self._scale, self._y - y * self._scale)]

    def moveTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("M", *self._at(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.steps.append(("L", *self._at(point)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.steps.append(("C", *self._at(*points)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        (x0, y0), (x1, y1, x2, y2) = self.steps[-1][-2:], self._at(control, end)
        handles = (x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3
        self.steps.append(("C", *handles, x2, y2))

    def closePath(self) -> None:
        self.steps.append(("Z",))


def load_font(path: Path) -> Font:
    return _load_font(path, path.stat().st_mtime_ns)


@cache
def _load_font(path: Path, _changed: int) -> Font:
    return Font(path)


@dataclass(frozen=True)
class Typefaces:
    body: Path = BODY
    bold: Path = BOLD
    saved: tuple[int, ...] = ()
    """When the files last changed, so that nothing set in a font outlives it in the preview."""

    @cache  # noqa: B019 - a process has a handful of these, each for as long as it lives
    def pick(self, character: str, bold: bool) -> tuple[Font, float] | None:
        """The first font that has the character, and its advance in ems. Fallbacks load only when needed."""
        for path in (*((self.bold, BOLD) if bold else ()), self.body, *FALLBACKS):
            font = load_font(path)
            if glyph := font.glyph(character):
                return font, font.advance(glyph)
        return None
