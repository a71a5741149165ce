"""A font in a finished PDF: whether it is there, and how far its text runs."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pikepdf

_SPACES = (0x20, 0xA0, 0x3000)


@dataclass(frozen=True, eq=False)
class EmbeddedFont:
    """Widths are in ems."""

    name: str = ""
    embedded: bool = True
    widths: dict[int, float] = field(default_factory=dict)
    usual_width: float = 0.5
    two_bytes: bool = False
    vertical: bool = False
    spaces: frozenset[int] = frozenset()

    def glyphs(
        self, text: bytes, size: float, letter_space: float, word_space: float
    ) -> Iterator[tuple[float, bool]]:
        """Each one's advance, and whether it has ink."""
        for code in struct.unpack_from(f">{len(text) // 2}H", text) if self.two_bytes else text:
            spacing = letter_space + (word_space if code == 0x20 and not self.two_bytes else 0)
            width = -1 if self.vertical else self.widths.get(code, self.usual_width)
            yield width * size + spacing, code not in self.spaces


def read_face(font: Any) -> EmbeddedFont:
    name, kind = str(font.get("/BaseFont", "/?"))[1:], font.get("/Subtype")
    glyphs = font.DescendantFonts[0] if kind == "/Type0" else font
    descriptor = glyphs.get("/FontDescriptor", {})
    embedded = kind == "/Type3" or any(f"/FontFile{n}" in descriptor for n in ("", "2", "3"))
    if kind == "/Type0":
        encoding = str(font.Encoding) if isinstance(font.Encoding, pikepdf.Name) else ""
        widths = _cid_widths(list(glyphs.get("/W", ()))) if encoding.startswith("/Identity") else {}
        return EmbeddedFont(
            name,
            embedded,
            widths,
            float(glyphs.get("/DW", 1000)) / 1000,
            True,
            encoding.endswith("-V"),
            _spaces(font),
        )
    unit = float(font.FontMatrix[0]) if kind == "/Type3" else 0.001
    listed = enumerate(font.get("/Widths", ()), int(font.get("/FirstChar", 0)))
    return EmbeddedFont(
        name, embedded, {code: float(width) * unit for code, width in listed}, spaces=_spaces(font)
    )


def _spaces(font: Any) -> frozenset[int]:
    """The codes that are copied as a space."""
    if not isinstance(font.get("/ToUnicode"), pikepdf.Stream):
        return frozenset() if font.get("/Subtype") == "/Type0" else frozenset([0x20])
    codes = set()
    for kind, block in re.findall(rb"(?s)beginbf(char|range)(.*?)endbf", font.ToUnicode.read_bytes()):
        pattern = rb"<(\w+)>\s*()<(\w+)>" if kind == b"char" else rb"<(\w+)>\s*<(\w+)>\s*(?:<(\w+)>|\[[^]]*])"
        for first, last, text in re.findall(pattern, block):
            low, high = int(first, 16), int(last or first, 16)
            codes |= {
                code for space in _SPACES if text and low <= (code := low + space - int(text, 16)) <= high
            }
    return frozenset(codes)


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
