"""The bundled fonts, cut down to a page's characters. An author's own may not be licensed for the web."""

from io import BytesIO
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from printkit.typeset.fonts import BODY, BOLD, LATIN_BODY, load_font

FOLDER = "fonts"


def web_fonts(characters: str, lang: str) -> dict[str, bytes]:
    """Each font, and its licence, by its path."""
    files = {}
    for role, path in (("body", BODY if lang == "ja" else LATIN_BODY), ("bold", BOLD)):
        licence = path.with_name(f"{path.stem.partition('-')[0]}-OFL.txt")
        files[f"{FOLDER}/{role}.woff"] = _woff(path, characters)
        files[f"{FOLDER}/{role}-licence.txt"] = licence.read_bytes()
    return files


def _woff(path: Path, characters: str) -> bytes:
    wanted = hb.SubsetInput()
    wanted.unicode_set.update({ord(character) for character in characters})
    font = TTFont(BytesIO(hb.subset(load_font(path).face, wanted).blob.data), recalcTimestamp=False)
    font.flavor = "woff"
    font.save(data := BytesIO())
    return data.getvalue()
