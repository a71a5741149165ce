"""Reading a display list: what is on a page, and where."""

from typing import NamedTuple
from unittest.mock import patch

from printkit.display.geometry import IDENTITY, apply, placement, then
from printkit.display.items import Layer, Lettering, Shape, Spread, Stamp
from printkit.pdf.file import Pdf


def pages_of(make, *arguments, **options):
    """The pages that a method of an edition, or a command, hands to the PDF back end."""
    pages = []

    def keep(given, *_):
        pages.extend(given)
        return Pdf(b"", [])

    with patch("printkit.publish.edition.write_pdf", keep):
        make(*arguments, **options)
    return pages


class Seen(NamedTuple):
    """An item, and the matrix from its own points to the page's."""

    item: object
    matrix: tuple = IDENTITY

    @property
    def meaning(self):
        return getattr(self.item, "meaning", None)

    @property
    def origin(self):
        return apply(self.matrix, (0, 0))

    @property
    def points(self):
        """Of a shape: the end of each step. Of a line of type: the corners of its characters."""
        item = self.item
        if isinstance(item, Lettering):
            ends = [(item.line.left, -0.88), (item.line.right, 0.12)]
            own = [(item.x + x, item.baseline + rise * item.line.size) for x, rise in ends]
        else:
            own = []
            for step, *n in item.clip if isinstance(item, Layer) else item.outline:
                own += [n[:2], (n[0] + n[2], n[1] + n[3])] if step == "R" else [n[-2:]] if n else []
        return [apply(self.matrix, point) for point in own]

    @property
    def box(self):
        xs, ys = zip(*(point for each in _search(self, _has_edge) for point in each.points), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self):
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    @property
    def words(self):
        """The characters that are really drawn in it, line by line."""
        return [
            "".join(glyph.character for glyph in each.item.line.glyphs) for each in found(self, Lettering)
        ]


def _has_edge(seen):
    return isinstance(seen.item, Shape | Lettering) or bool(getattr(seen.item, "clip", ()))


def _inside(seen):
    item, matrix = seen
    if isinstance(item, Spread):
        placed = zip(item.stamps, item.spots.points, strict=True)
        return [Seen(stamp, then(placement(*point), matrix)) for stamp, point in placed if stamp]
    if isinstance(item, Layer) and item.matrix:
        matrix = then(item.matrix, matrix)
    return [Seen(each, matrix) for each in getattr(item, "items", ())]


def _search(within, wanted):
    seen = within if isinstance(within, Seen) else Seen(within)
    if wanted(seen):
        return [seen]
    return [each for inner in _inside(seen) for each in _search(inner, wanted)]


def found(within, kind):
    """The outermost items of that kind in a page, a figure or an item, in the order of drawing."""
    return _search(within, lambda seen: isinstance(seen.item, kind))


def shown(within, meaning):
    """The outermost stamps and layers whose meaning is that, or is of that type."""
    if isinstance(meaning, str):
        return _search(within, lambda seen: isinstance(seen.item, Stamp | Layer) and seen.meaning == meaning)
    return _search(within, lambda seen: isinstance(seen.meaning, meaning))


def holds(box, point, margin=0):
    return box[0] - margin <= point[0] <= box[2] + margin and box[1] - margin <= point[1] <= box[3] + margin
