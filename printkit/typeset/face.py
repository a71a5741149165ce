"""A font file's tables. ReportLab reads them a number at a time, which is slow for 10,000 Japanese glyphs."""

from collections.abc import Callable
from struct import iter_unpack, unpack_from
from typing import Literal

from reportlab.pdfbase.ttfonts import TTFontFace

_ALL_OF_UNICODE = (3, 10)
_GROUPS = 12
_SPACE, _NO_BREAK_SPACE = 0x20, 0xA0


class Face(TTFontFace):
    """Reads the layout that large fonts have in bulk, and leaves any other to ReportLab."""

    get_table: Callable[[str], bytes]

    def extractInfo(self, charInfo: Literal[0, 1] | bool = 1) -> None:
        super().extractInfo(0)
        if glyphs := self._glyphs():
            self._read_metrics(glyphs)
        else:
            super().extractInfo(charInfo)

    def _glyphs(self) -> dict[int, int]:
        cmap = self.get_table("cmap")
        (count,) = unpack_from(">H", cmap, 2)
        maps = {(system, code): at for system, code, at in iter_unpack(">HHL", cmap[4 : 4 + 8 * count])}
        if (at := maps.get(_ALL_OF_UNICODE)) is None or unpack_from(">H", cmap, at) != (_GROUPS,):
            return {}
        (count,) = unpack_from(">L", cmap, at + 12)
        groups = iter_unpack(">LLL", cmap[at + 16 : at + 16 + 12 * count])
        glyphs = {code: first + code - low for low, high, first in groups for code in range(low, high + 1)}
        return glyphs | {_NO_BREAK_SPACE: glyphs[_SPACE]} if _SPACE in glyphs else {}

    def _read_metrics(self, glyphs: dict[int, int]) -> None:
        (count,) = unpack_from(">H", self.get_table("hhea"), 34)
        numbers = unpack_from(f">{count + self.numGlyphs}H", self.get_table("hmtx"))
        # The glyphs after the first `count` have a bearing each, and share the last advance.
        advances = numbers[: 2 * count : 2] + (numbers[2 * count - 2],) * (self.numGlyphs - count)
        bearings = numbers[1 : 2 * count : 2] + numbers[2 * count :]
        self.hmetrics = list(zip(advances, bearings, strict=True))
        scale = 1000 / self.unitsPerEm
        self.charToGlyph, self.defaultWidth = glyphs, advances[0] * scale
        self.charWidths = {code: advances[glyph] * scale for code, glyph in glyphs.items()}
        (is_long,) = unpack_from(">H", self.get_table("head"), 50)
        places = unpack_from(f">{self.numGlyphs + 1}{'L' if is_long else 'H'}", self.get_table("loca"))
        self.glyphPos = list(places) if is_long else [2 * place for place in places]
