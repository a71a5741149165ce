"""The pages that a listing shows."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from PIL import Image

from printkit.booth.goods import Goods, PdfFile
from printkit.display.items import Layer, Marks, Page
from printkit.display.tags import Tag
from printkit.issue.load import Issue
from printkit.press.raster import page_image
from printkit.problems import BadInput, problem, unknown
from printkit.publish.registry import KINDS, RULEBOOK
from printkit.rules.scenes import Gallery, Groups, QrCode

_LONGEST = 1200
_INNER_PAGES = 3
_TYPED = re.compile(r"([a-z-]*?)[\s:-]*(\d{0,4})")
SHEETS = [kind.name for kind in sorted(KINDS.values(), key=lambda kind: kind.sample) if kind.sample]

Chosen = dict[str, tuple[PdfFile, int]]
"""Each sample's name, with its document and the index of its page."""


def usual_samples(made: Mapping[str, PdfFile], goods: Goods, book: Sequence[Page]) -> Chosen:
    """The cover, the pages that show most of the game, and the first page of each sheet that is sold."""
    rulebook, inner = made[RULEBOOK.name], range(1, len(book) - 1)
    best = sorted(inner, key=lambda n: -sum(_interest(book[n].items)))[:_INNER_PAGES]
    best = [n for n in best if any(_interest(book[n].items))] or best[:1]
    chosen = {"cover": (rulebook, 0)} | {
        f"page-{n}": (rulebook, index) for n, index in enumerate(sorted(best), 1)
    }
    return chosen | {kind: (goods.home[kind], 0) for kind in SHEETS if kind in goods.home}


def own_samples(issue: Issue, made: Mapping[str, PdfFile]) -> Chosen:
    chosen: Chosen = {}
    for n, typed in enumerate(issue.details.shop.samples):
        place, text = (
            issue.source.place_of(("shop", "samples", n)),
            unicodedata.normalize("NFKC", typed).casefold(),
        )
        found = _TYPED.fullmatch(text.strip())
        kind = found[1] or RULEBOOK.name if found else ""
        if not found or kind not in ("cover", *made):
            raise BadInput(unknown("unknown_sample", typed, ("cover", *made), place))
        file, page = made[RULEBOOK.name if kind == "cover" else kind], int(found[2] or 1)
        if not 1 <= page <= file.pages:
            raise BadInput(problem("no_such_sample_page", place, name=typed, high=file.pages))
        inner = sum(name.startswith("page-") for name in chosen)
        name = ("cover" if page == 1 else f"page-{inner + 1}") if file is made[RULEBOOK.name] else kind
        chosen[f"{name}-{page}" if name == kind and page > 1 else name] = file, page - 1
    return chosen


def sample_images(chosen: Chosen) -> dict[str, Image.Image]:
    return {name: page_image(file.data, index, _LONGEST) for name, (file, index) in chosen.items()}


def _interest(items: Marks) -> Iterator[float]:
    """The area of each figure. One that shows play counts for more than a list of things."""
    for item in items:
        if isinstance(item, Layer) and isinstance(item.tag, Tag) and item.tag.box:
            left, top, right, bottom = item.tag.box
            weight = (
                0.3 if isinstance(item.meaning, Gallery) else 0 if isinstance(item.meaning, QrCode) else 1
            )
            is_an_icon = bottom - top < 25
            yield (
                (right - left)
                * (bottom - top)
                * weight
                * (0.8 if isinstance(item.meaning, Groups) else 1)
                * (not is_an_icon)
            )
        elif isinstance(item, Layer):
            yield from _interest(item.items)
