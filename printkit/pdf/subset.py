"""A TrueType font cut down to the glyphs in use, each with the advance that it is used at."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from struct import pack, pack_into, unpack_from

import uharfbuzz as hb

from printkit.typeset.fonts import Font

_KEPT = (
    "OS/2",
    "cmap",
    "cvt ",
    "fpgm",
    "glyf",
    "head",
    "hhea",
    "hmtx",
    "loca",
    "maxp",
    "name",
    "post",
    "prep",
)
_PLACED_BY_OFFSET = 0x0002


def subset(font: Font, used: Sequence[tuple[int, int]]) -> tuple[bytes, list[int]]:
    """The font's file, and the new number of each glyph and advance, in the font's units."""
    face, renumbered = _cut_down(font, {glyph for glyph, _ in used})
    tables = {tag: bytearray(data) for tag in _KEPT if (data := face.reference_table(tag).data)}
    glyphs, metrics = _glyphs(tables), _metrics(tables)
    copies: dict[tuple[int, int], int] = {}
    numbers = []
    for glyph, advance in ((renumbered[glyph], advance) for glyph, advance in used):
        if advance != metrics[glyph][0] and (glyph, advance) not in copies:
            copies[glyph, advance] = len(glyphs)
            glyphs.append(_alias(glyphs[glyph], glyph))
            metrics.append((advance, metrics[glyph][1]))
        numbers.append(copies.get((glyph, advance), glyph))
    _write(tables, glyphs, metrics)
    return _file(tables), numbers


def _cut_down(font: Font, glyphs: set[int]) -> tuple[hb.Face, dict[int, int]]:
    if not font.is_truetype:
        from printkit.pdf.redrawn import redrawn

        return redrawn(font, glyphs)
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE
    plan = hb.SubsetPlan(font.face, wanted)
    return plan.execute(), dict(plan.old_to_new_glyph_mapping.items())


def _glyphs(tables: dict[str, bytearray]) -> list[bytes]:
    (count,), (is_long,) = unpack_from(">H", tables["maxp"], 4), unpack_from(">H", tables["head"], 50)
    starts = [
        n if is_long else 2 * n for n in unpack_from(f">{count + 1}{'L' if is_long else 'H'}", tables["loca"])
    ]
    return [bytes(tables.get("glyf", b"")[start:end]) for start, end in pairwise(starts)]


def _metrics(tables: dict[str, bytearray]) -> list[tuple[int, int]]:
    """The last glyphs have a bearing each, and share one advance."""
    (count,), (full,) = unpack_from(">H", tables["maxp"], 4), unpack_from(">H", tables["hhea"], 34)
    values = unpack_from(f">{count + full}H", tables["hmtx"])
    pairs = list(zip(values[: 2 * full : 2], values[1 : 2 * full : 2], strict=True))
    return pairs + [(pairs[-1][0], bearing) for bearing in values[2 * full :]]


def _alias(outline: bytes, glyph: int) -> bytes:
    """A composite glyph that is just that one."""
    return pack(">h8sHHbb", -1, outline[2:10], _PLACED_BY_OFFSET, glyph, 0, 0) if outline else b""


def _write(tables: dict[str, bytearray], glyphs: list[bytes], metrics: list[tuple[int, int]]) -> None:
    padded = [glyph + bytes(-len(glyph) % 4) for glyph in glyphs]
    tables["glyf"] = bytearray(b"".join(padded) or bytes(4))
    tables["loca"] = bytearray(pack(f">{len(padded) + 1}L", 0, *accumulate(map(len, padded))))
    tables["hmtx"] = bytearray(b"".join(pack(">HH", *each) for each in metrics))
    pack_into(">L", tables["head"], 8, 0)
    pack_into(">H", tables["head"], 50, 1)
    pack_into(">H", tables["hhea"], 10, max(advance for advance, _ in metrics))
    pack_into(">H", tables["hhea"], 34, len(glyphs))
    if len(limits := tables["maxp"]) >= 32:
        points, contours, joined_points, joined_contours = unpack_from(">4H", limits, 6)
        parts, depth = unpack_from(">2H", limits, 28)
        pack_into(">2H", limits, 10, max(points, joined_points), max(contours, joined_contours))
        pack_into(">2H", limits, 28, max(1, parts), depth + 1)
    pack_into(">H", limits, 4, len(glyphs))


def _file(tables: dict[str, bytearray]) -> bytes:
    power = len(tables).bit_length() - 1
    head = pack(">L4H", 0x10000, len(tables), 16 << power, power, 16 * len(tables) - (16 << power))
    body, start = b"", len(head) + 16 * len(tables)
    for tag, table in tables.items():
        padded = bytes(table) + bytes(-len(table) % 4)
        checksum = sum(unpack_from(f">{len(padded) // 4}L", padded)) % 2**32
        head += pack(">4s3L", tag.encode(), checksum, start + len(body), len(table))
        body += padded
    return head + body
