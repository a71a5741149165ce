"""The fonts, and which of them draws a character."""

import re
import struct
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTEncoding, TTFError, TTFont

from printkit.bundled import FONTS
from printkit.problems import BadInput, Place, problem
from printkit.typeset.face import Face

BODY = FONTS / "BIZUDPGothic-Regular.ttf"
BOLD = FONTS / "MPLUSRounded1c-ExtraBold.ttf"
LATIN_BODY = FONTS / "Nunito-Medium.ttf"
_FALLBACKS = (BODY, FONTS / "NotoSansJP-Regular.ttf", FONTS / "NotoEmoji-Regular.ttf")


class Font(TTFont):
    """A TrueType font whose characters outside the BMP can be searched and copied."""

    face: Any

    def __init__(self, name: str, path: Path) -> None:
        # TTFont's own would read the file with its own kind of face.
        self.fontName, self.face, self.encoding = name, Face(str(path)), TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = self.shapable = False

    def addObjects(self, doc: Any) -> None:
        super().addObjects(doc)
        # ReportLab writes 𠮷 as five hex digits, where a ToUnicode map needs UTF-16 surrogates.
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"(?<= <)[0-9A-F]{5,6}(?=>)", _surrogates, stream.content)


def _surrogates(code: re.Match[str]) -> str:
    return chr(int(code[0], 16)).encode("utf-16-be").hex().upper()


def load_font(path: Path) -> Font:
    return _load_font(path, path.stat().st_mtime_ns)


@cache
def _load_font(path: Path, _changed: int) -> Font:
    try:
        return Font(f"{path.parent.name}-{path.stem}", path)
    except (TTFError, struct.error, KeyError, IndexError) as error:
        raise BadInput(problem("bad_font", Place(str(path)), reason=error)) from error


@dataclass(frozen=True)
class Typefaces:
    body: Path = BODY
    bold: Path = BOLD
    saved: tuple[int, ...] = ()
    """When the files last changed, so that nothing set in a font outlives it in the preview."""

    @cache  # noqa: B019 - a process has a handful of these, each for as long as it lives
    def pick(self, character: str, bold: bool) -> tuple[Font, float] | None:
        """The first font that has the character, and its advance in ems. Fallbacks load only when needed."""
        for path in (*((self.bold, BOLD) if bold else ()), self.body, *_FALLBACKS):
            font = load_font(path)
            if font.face.charToGlyph.get(ord(character)):
                return font, font.face.charWidths[ord(character)] / 1000
        return None
