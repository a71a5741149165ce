"""Font files as people download them: TrueType, OpenType, WOFF, WOFF2, or the first of a collection."""

from io import BytesIO
from pathlib import Path

import uharfbuzz as hb

from printkit.problems import BadInput, Place, file_too_large, problem

_MAX_UNPACKED = 100_000_000
_NEEDED = ("cmap", "head", "hhea", "hmtx", "maxp")
_OUTLINES = ("glyf", "CFF ", "CFF2")


def read_face(path: Path) -> hb.Face:
    # Read whole, as a mapped file could be changed under the preview.
    data, place = path.read_bytes(), Place(str(path))
    face = hb.Face(hb.Blob(_unpacked(data, place) if data.startswith((b"wOFF", b"wOF2")) else data))
    tables = {tag for tag in (*_NEEDED, *_OUTLINES) if len(face.reference_table(tag))}
    if not (tables.issuperset(_NEEDED) and tables.intersection(_OUTLINES)):
        raise BadInput(problem("bad_font", place))
    licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if licence == 0x0002 or licence & 0x0300:
        raise BadInput(problem("font_not_embeddable", place))
    return face


def _unpacked(data: bytes, place: Place) -> bytes:
    from fontTools.ttLib import TTFont

    if int.from_bytes(data[16:20]) > _MAX_UNPACKED:
        raise file_too_large(_MAX_UNPACKED, place)
    try:
        font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain := BytesIO())
    except Exception as error:  # A damaged file can fail in brotli, zlib, struct or any table's reader.
        raise BadInput(problem("bad_font", place)) from error
    return plain.getvalue()
