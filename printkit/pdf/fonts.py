"""The fonts of one PDF: a code for each glyph in use, and what each code is when it is copied."""

from hashlib import sha256
from struct import pack, unpack_from

from printkit.pdf.objects import Objects
from printkit.pdf.subset import subset
from printkit.typeset.fonts import Font

_MOST_IN_A_BLOCK = 100
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class FontCodes:
    """A glyph gets a code for each advance that it is set with, and each text that it stands for."""

    def __init__(self, font: Font, name: str) -> None:
        self.name, self._font = name, font
        self._codes: dict[tuple[str, int, str], tuple[str, float]] = {}
        self._used: list[tuple[int, int, str]] = []

    def code(self, character: str, tenths: int, copied: str) -> tuple[str, float]:
        """Its code in hex, and its advance in ems, which is `tenths` of an em more than the font's own."""
        key = character, tenths, copied
        if key not in self._codes:
            font, glyph = self._font, self._font.glyph(character)
            advance = min(0xFFFF, max(0, round((font.advance(glyph) + tenths / 10) * font.units)))
            self._used.append((glyph, advance, copied))
            self._codes[key] = f"{len(self._used):04x}", self._width(advance) / 1000
        return self._codes[key]

    def embed(self, objects: Objects) -> str:
        data, glyphs = subset(self._font, [(glyph, advance) for glyph, advance, _ in self._used])
        prefix = "".join(chr(ord("A") + byte % 26) for byte in sha256(data).digest()[:6])
        name = f"/{prefix}+{self._font.name or 'Font'}"
        widths = " ".join(f"{self._width(advance):g}" for _, advance, _ in self._used)
        file = objects.stream(data, f"/Length1 {len(data)}")
        descriptor = objects.add(
            f"<</Type/FontDescriptor /FontName{name} {self._measures()} /FontFile2 {file}>>"
        )
        numbers = objects.stream(pack(f">{len(glyphs) + 1}H", 0, *glyphs))
        inner = objects.add(
            f"<</Type/Font /Subtype/CIDFontType2 /BaseFont{name} /FontDescriptor {descriptor}"
            f" /W [1 [{widths}]] /CIDToGIDMap {numbers}"
            " /CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>>>"
        )
        return objects.add(
            f"<</Type/Font /Subtype/Type0 /BaseFont{name} /Encoding/Identity-H /DescendantFonts [{inner}]"
            f" /ToUnicode {objects.stream(self._to_unicode())}>>"
        )

    def _width(self, units: int) -> int:
        """Whole thousandths, as some viewers round them."""
        return round(units * 1000 / self._font.units)

    def _measures(self) -> str:
        table = self._font.face.reference_table
        box = " ".join(str(self._width(n)) for n in unpack_from(">4h", table("head").data, 36))
        # The em box, whatever the font's own line: viewers group characters into lines by these.
        return f"/Flags 4 /FontBBox [{box}] /ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 740 /StemV 80"

    def _to_unicode(self) -> bytes:
        entries = [
            f"<{code:04X}> <{copied.encode('utf-16-be').hex().upper()}>"
            for code, (_, _, copied) in enumerate(self._used, 1)
        ]
        blocks = (entries[n : n + _MOST_IN_A_BLOCK] for n in range(0, len(entries), _MOST_IN_A_BLOCK))
        lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
        return _CMAP.format("\n".join(lines)).encode()
