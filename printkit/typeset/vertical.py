"""Vertical writing. A line is broken as any other, an em to a character, and then stood on end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.document.text import Text
from printkit.typeset.lines import Glyph, Line

_ASCENT = 0.88
_FULL_WIDTH = str.maketrans("()[]~-=:,.!?", "（）［］～ー＝：、・！？")


def for_columns(text: Text) -> Text:
    """With the signs that have vertical forms. Spaces divide the columns, as in 5-7-5, unless lines do."""
    has_lines = any("\n" in run.text for run in text)
    signs = _FULL_WIDTH | ({} if has_lines else dict.fromkeys((0x20, 0x3000), ord("\n")))
    return tuple(replace(run, text=run.text.translate(signs)) for run in text)


def stood_up(line: Line) -> Line:
    """Running down from the origin, which is on its middle, with its furigana on the right."""
    size, small = line.size, line.ruby_size
    stretches = (
        each._replace(
            glyphs=tuple(_down(each.glyphs, size, 0, 0)),
            ruby=tuple(_down(each.ruby, small, (size + small) * 0.52, line.ruby_rise)),
        )
        for each in line.stretches
        if not each.icon
    )
    return replace(line, stretches=tuple(stretches), ends_at_space=False)


def _down(glyphs: Sequence[Glyph], size: float, middle: float, drop: float) -> Iterator[Glyph]:
    """Two digits, which were given half an em each, stand side by side (縦中横)."""
    first: Glyph | None = None
    for glyph in glyphs:
        width = glyph.font.advance(glyph.font.glyph(glyph.character)) * size
        left, top = -width / 2, glyph.x
        if glyph.character.isdigit() and glyph.advance < size * 0.75:
            left, top, first = (0, first.x, None) if first else (-width, top, glyph)
        yield glyph._replace(x=middle + left, y=top + _ASCENT * size + drop, advance=width)
