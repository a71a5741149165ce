"""The pages that a listing shows."""

from PIL import Image

from printkit.booth.goods import Goods
from printkit.press.raster import liveliest, page_image
from printkit.publish.registry import KINDS, RULEBOOK

_LONGEST = 1200
_INNER_PAGES = 3
SHEETS = [kind.name for kind in sorted(KINDS.values(), key=lambda kind: kind.sample) if kind.sample]


def sample_pages(goods: Goods) -> dict[str, Image.Image]:
    """The cover, then `page-1` and on from inside the book, then the first page of each sheet."""
    book = goods.home[RULEBOOK.name]
    inner = liveliest(book.data, range(1, book.pages - 1), _INNER_PAGES)
    shown = {"cover": (book, 0)} | {f"page-{n}": (book, index) for n, index in enumerate(inner, 1)}
    shown |= {kind: (goods.home[kind], 0) for kind in SHEETS if kind in goods.home}
    return {name: page_image(document.data, index, _LONGEST) for name, (document, index) in shown.items()}
