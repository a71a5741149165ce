"""What a listing may say of the book, read from its pages as they are printed."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from printkit.display.items import Layer, Lettering, Marks, Page, Stamp
from printkit.furigana.kana import KANJI_RUN

Furigana = Literal["all", "text", "none"]


def furigana_in(book: Iterable[Page], can_read: Callable[[str], bool]) -> Furigana:
    """`text` is a book whose sentences have all theirs, while some of its diagrams' labels do not."""
    lines = [each for page in book for each in _lines(page.items, False)]
    bare = {
        is_pictured
        for lettering, is_pictured in lines
        for stretch in lettering.line.stretches
        if not stretch.reading
        for kanji in KANJI_RUN.findall("".join(glyph.character for glyph in stretch.glyphs))
        if not can_read(kanji)
    }
    if False in bare or not any(lettering.line.ruby for lettering, _ in lines):
        return "none"
    return "text" if bare else "all"


def _lines(items: Marks, is_pictured: bool) -> Iterator[tuple[Lettering, bool]]:
    for item in items:
        if isinstance(item, Lettering):
            yield item, is_pictured or item.tag is None
        elif isinstance(item, Layer):
            yield from _lines(item.items, is_pictured or item.tag is not None)
        elif isinstance(item, Stamp):
            yield from _lines(item.items, True)
