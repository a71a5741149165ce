"""OpenType outlines, or one weight of a variable font, redrawn as the TrueType that every press can take."""

from collections.abc import Collection
from io import BytesIO

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printkit.typeset.fonts import Font


def redrawn(font: Font, used: Collection[int]) -> tuple[hb.Face, dict[int, int]]:
    """A font of just these glyphs, and the new number of each."""
    numbers = {glyph: n for n, glyph in enumerate(sorted({0, *used}))}
    glyphs = {}
    for glyph in numbers:
        pen = TTGlyphPen(None)
        font.draw(glyph, Cu2QuPen(pen, font.units / 2000))
        glyphs[f"g{glyph}"] = pen.glyph()
    builder = FontBuilder(font.units, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {
            name: (round(font.advance(glyph) * font.units), getattr(drawn, "xMin", 0))
            for glyph, (name, drawn) in zip(numbers, glyphs.items(), strict=True)
        }
    )
    builder.setupHorizontalHeader(ascent=round(font.units * 0.88), descent=round(font.units * -0.12))
    builder.setupNameTable({"psName": font.name or "Font"})
    builder.setupPost(keepGlyphNames=False)
    builder.save(data := BytesIO())
    return hb.Face(hb.Blob(data.getvalue())), numbers
