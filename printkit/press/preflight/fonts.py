"""A font in a finished PDF: whether it is there, and how far its text runs."""

import struct
from dataclasses import dataclass, field
from typing import Any

import pikepdf


@dataclass(frozen=True, eq=False)
class EmbeddedFont:
    """Widths are in ems."""

    name: str = ""
    embedded: bool = True
    widths: dict[int, float] = field(default_factory=dict)
    usual_width: float = 0.5
    two_bytes: bool = False
    vertical: bool = False

    def advance(self, text: bytes, size: float, letter_space: float, word_space: float) -> float:
        if self.two_bytes:
            codes, spaces = struct.unpack_from(f">{len(text) // 2}H", text), 0
        else:
            codes, spaces = tuple(text), text.count(b" ")
        spacing = len(codes) * letter_space + spaces * word_space
        if self.vertical:
            return spacing - len(codes) * size
        return sum(self.widths.get(code, self.usual_width) for code in codes) * size + spacing


def read_face(font: Any) -> EmbeddedFont:
    name, kind = str(font.get("/BaseFont", "/?"))[1:], font.get("/Subtype")
    glyphs = font.DescendantFonts[0] if kind == "/Type0" else font
    descriptor = glyphs.get("/FontDescriptor", {})
    embedded = kind == "/Type3" or any(f"/FontFile{n}" in descriptor for n in ("", "2", "3"))
    if kind == "/Type0":
        encoding = str(font.Encoding) if isinstance(font.Encoding, pikepdf.Name) else ""
        widths = _cid_widths(list(glyphs.get("/W", ()))) if encoding.startswith("/Identity") else {}
        return EmbeddedFont(
            name, embedded, widths, float(glyphs.get("/DW", 1000)) / 1000, True, encoding.endswith("-V")
        )
    unit = float(font.FontMatrix[0]) if kind == "/Type3" else 0.001
    listed = enumerate(font.get("/Widths", ()), int(font.get("/FirstChar", 0)))
    return EmbeddedFont(name, embedded, {code: float(width) * unit for code, width in listed})


def _cid_widths(entries: list[Any]) -> dict[int, float]:
    widths: dict[int, float] = {}
    rest = iter(entries)
    for first, second in zip(rest, rest, strict=False):
        if isinstance(second, pikepdf.Array):
            widths |= {code: float(width) / 1000 for code, width in enumerate(second, int(first))}
        else:
            codes = range(max(0, int(first)), min(int(second), 0xFFFF) + 1)
            widths |= dict.fromkeys(codes, float(next(rest, 1000)) / 1000)
    return widths
