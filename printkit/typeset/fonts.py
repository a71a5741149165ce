"""The fonts, and which of them draws a character."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.bundled import FONTS
from printkit.typeset.font_files import read_face
from printkit.typeset.signs import parts, signs

BODY = FONTS / "BIZUDPGothic-Regular.ttf"
BOLD = FONTS / "MPLUSRounded1c-ExtraBold.ttf"
LATIN_BODY = FONTS / "Nunito-Medium.ttf"
EMOJI = FONTS / "NotoEmoji-Regular.ttf"
_SANS = FONTS / "NotoSansJP-Regular.ttf"
"""The only bundled font that has half-width Latin letters."""
FALLBACKS = (BODY, _SANS, EMOJI, FONTS / "NotoSansSymbols2-Regular.ttf")
_REGULAR, _HEAVY = 400, 700
_TURNS = re.compile(
    "[\u2010-\u2026\u3001-\u301fぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー\uff08-\uff0e：＝［］｛-～]"
)


class Font:
    """One weight of a font. Its measures are in ems, with y running down.

    `is_fixed` asks for the half-width letters that Japanese fonts have beside their own,
    and `is_vertical` for the forms that signs take in a column.
    """

    def __init__(self, face: hb.Face, weight: int, is_fixed: bool, is_vertical: bool) -> None:
        self._is_vertical = is_vertical
        self.face, self._font, self._is_fixed = face, hb.Font(face), is_fixed
        self.units: int = face.upem
        name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        self.is_truetype = bool(len(face.reference_table("glyf"))) and not face.has_var_data
        """Whether its glyphs can be embedded as they are."""
        if face.has_var_data:
            self._font.set_variations({"wght": weight})
            name = f"{name.partition('-')[0]}-W{weight}"
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name)

    def glyph(self, sign: str) -> int:
        """0 for a sign that the font lacks."""
        if len(sign) == 1 and not (self._is_fixed or self._is_vertical):
            return self._font.get_nominal_glyph(0x20 if sign == "\u00a0" else ord(sign)) or 0
        if len(sign) == 2 and parts(sign) == [sign[0]]:
            return self._font.get_variation_glyph(*map(ord, sign)) or 0
        shaped = hb.Buffer()
        shaped.add_str(sign)
        shaped.guess_segment_properties()
        if self._is_vertical:
            shaped.script = "Hira"
        shaped.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self._font, shaped, {"hwid": self._is_fixed, "vert": self._is_vertical})
        return shaped.glyph_infos[0].codepoint if len(shaped) == 1 else 0

    def draw(self, glyph: int, pen: object) -> None:
        """With one of fontTools' pens, in the font's units."""
        self._font.draw_glyph_with_pen(glyph, pen)

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int, x: float = 0, y: float = 0, size: float = 1) -> tuple[tuple[Any, ...], ...]:
        """The glyph as a display list's outline, standing on x, y."""
        pen = _OutlinePen(x, y, size / self.units)
        self.draw(glyph, pen)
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


def load_font(path: Path, weight: int = _REGULAR, is_fixed: bool = False, is_vertical: bool = False) -> Font:
    face = _face(path, path.stat().st_mtime_ns)
    return _font(face, weight if face.has_var_data else 0, is_fixed, is_vertical)


@cache
def _face(path: Path, _changed: int) -> hb.Face:
    return read_face(path)


_font = cache(Font)


@dataclass(frozen=True)
class Typefaces:
    body: Path = BODY
    bold: Path = BOLD
    saved: tuple[int, ...] = ()
    """When the files last changed, so that nothing set in a font outlives it in the preview."""

    @cache  # noqa: B019 - a process has a handful of these, each for as long as it lives
    def pick(self, sign: str, bold: bool, is_fixed: bool = False) -> tuple[Font, float] | None:
        """The first font that has the sign, and its advance in ems. Fallbacks load only when needed."""
        first: tuple[Path, ...]
        if len(parts(sign)) > 1:
            first = (EMOJI,)
        elif is_fixed:
            first = (_SANS,) if sign.isascii() else ()
        else:
            first = (self.bold, BOLD, self.body) if bold else (self.body,)
        for path in (*first, *FALLBACKS):
            font = load_font(path, _HEAVY if bold else _REGULAR, is_fixed and sign.isascii())
            if glyph := font.glyph(sign):
                return font, font.advance(glyph)
        return None

    @cache  # noqa: B019
    def vertical(self, sign: str, bold: bool) -> Font | None:
        """The first font that has a vertical form of a sign that needs one."""
        if len(sign) == 1 and _TURNS.match(sign):
            for path in (*((self.bold, BOLD) if bold else ()), self.body, BODY):
                across, down = (
                    load_font(path, _HEAVY if bold else _REGULAR, False, each) for each in (False, True)
                )
                if down.glyph(sign) != across.glyph(sign):
                    return down
        return None

    def signs(self, text: str) -> list[str]:
        """Each sign of the text, or its parts if no font has it whole."""
        found = signs(text)
        if len(found) == len(text):
            return found
        return [part for sign in found for part in ([sign] if self.pick(sign, False) else parts(sign))]
