"""Glyphs as PDF operators, written so that viewers search and copy whole sentences.

Viewers take a gap for a space, and pdf.js and MuPDF ignore ActualText. So the space after a glyph is made
part of its advance, in a copy of the glyph. And furigana's glyphs are copied as blanks.
"""

from collections.abc import Sequence
from itertools import groupby

from printkit.display.geometry import numbers
from printkit.pdf.fonts import FontCodes
from printkit.pdf.inks import Inks
from printkit.pdf.objects import Objects
from printkit.press.mono import Tone
from printkit.typeset.fonts import Font
from printkit.typeset.lines import Glyph

_RED_SUITS = frozenset("♥♦")


class Typesetter:
    def __init__(self, inks: Inks) -> None:
        self._inks = inks
        self._fonts: dict[Font, FontCodes] = {}

    def shown(
        self,
        glyphs: Sequence[Glyph],
        size: float,
        origin: tuple[float, float],
        tone: Tone,
        *,
        next_x: float | None = None,
        is_ruby: bool = False,
        least_line: float = 0,
    ) -> str:
        """`next_x` is where the line's next glyph stands. No stroke is thinner than `least_line`."""
        hollow = _RED_SUITS if self._inks.mono else ()
        following = [*(glyph.x for glyph in glyphs[1:]), next_x]
        alike = groupby(
            zip(glyphs, following, strict=True),
            key=lambda each: (each[0].font, each[0].ink, each[0].character in hollow, each[0].y),
        )
        operators = []
        for (font, ink, is_hollow, down), group in alike:
            run, codes = list(group), self._codes(font)
            at, shown = run[0][0].x, ""
            start = (
                f"/{codes.name} {numbers(size)} Tf 1 0 0 -1 {numbers(origin[0] + at, origin[1] + down)} Tm"
            )
            for glyph, after in run:
                gap = 0 if is_ruby or down or after is None else after - glyph.x - glyph.advance
                code, advance = codes.code(
                    glyph.character, round(gap * 10 / size), " " if is_ruby else glyph.character
                )
                if abs(shift := round((at - glyph.x) * 1000 / size)) > 1:
                    shown += f">{shift}<"
                    at -= shift * size / 1000
                shown, at = shown + code, at + advance * size
            if is_hollow:
                edge = self._inks.set("paper" if ink == "paper" else "ink", "stroke", tone)
                weight = numbers(max(least_line, size * 0.06))
                operators.append(f"q {edge} {weight} w [] 0 d BT 1 Tr {start} [<{shown}>] TJ ET Q")
            else:
                operators.append(f"BT {self._inks.set(ink, 'type', tone)} {start} [<{shown}>] TJ ET")
        return " ".join(operators)

    def embed(self, objects: Objects) -> str:
        """The dictionary of the fonts that were used."""
        return f"<<{' '.join(f'/{codes.name} {codes.embed(objects)}' for codes in self._fonts.values())}>>"

    def _codes(self, font: Font) -> FontCodes:
        if font not in self._fonts:
            self._fonts[font] = FontCodes(font, f"T{len(self._fonts)}")
        return self._fonts[font]
