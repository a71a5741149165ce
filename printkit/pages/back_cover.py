"""The back cover, with the 早見表."""

from printkit.display.geometry import box, circle
from printkit.display.items import Target
from printkit.document.blocks import Blocks
from printkit.document.documents import Rulebook
from printkit.document.references import QUICK
from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.look import Look
from printkit.draw.pen import Figure, Pen
from printkit.pages.flow import flow
from printkit.pages.paginate import paginate
from printkit.pages.rows import Column, draw_rows, height_of
from printkit.pages.spare_room import aired
from printkit.press.papers import Paper
from printkit.typeset.style import Style

_EDGE = 17
_LEFT = _EDGE + 14
_HEAD = 46
_SCALES = (1.12, 1.04, 0.97, 0.9, 0.85, 0.8, 0.75)
_OVERLEAF = 0.85


def quick_pages(look: Look, blocks: Blocks, paper: Paper, style: Style) -> list[Figure]:
    """In the largest type that one page holds, or else on as many as it needs."""
    width, room = paper.width - 2 * _LEFT, paper.height - 2 * _EDGE - _HEAD - 12
    for scale in _SCALES:
        pages = [flow(Column(look, 0, width / scale, style), blocks, "quick")]
        if height_of(pages[0]) * scale <= room:
            break
    else:
        scale = _OVERLEAF
        rows = flow(Column(look, 0, width / scale, style), blocks, "quick")
        pages = list(map(list, paginate(rows, room / scale, 0, None, tightly=True)))
    figures = []
    for rows in pages:
        pen = Pen(look)
        with pen.moved(0, 0, scale):
            draw_rows(pen, rows, aired(rows, room / scale, 0, 5), 0, 0)
        figures.append(pen.figure(room))
    return figures


def draw_back(pen: Pen, book: Rulebook, quick: Figure, paper: Paper, bleed: float, is_first: bool) -> None:
    width, height = paper
    pen.add(*[Target(QUICK, 0)] * is_first)
    draw_pattern(pen, -bleed, -bleed, width + 2 * bleed, height + 2 * bleed, 0.8)
    if not book.quick:
        _draw_emblem(pen, book, width / 2, height / 2)
        return
    pen.shape(box(_EDGE, _EDGE, width - 2 * _EDGE, height - 2 * _EDGE, 14), "paper", "accent", 2.5)
    with pen.tagged("H", level=1) if is_first else pen.ornament():
        pen.label(pen.look.word("quick"), Style(20, bold=True, ink="main"), _LEFT, _EDGE + 31, width * 0.36)
    style = Style(11, 1.25, bold=True, ink="deep", align="right", phrases=True)
    pen.text_box(book.cover.title, style, (_LEFT + width * 0.38, _EDGE + 10, width - _LEFT, _EDGE + _HEAD))
    pen.place(quick.items, _LEFT, _EDGE + _HEAD)


def _draw_emblem(pen: Pen, book: Rulebook, x: float, y: float) -> None:
    """For a book that has no 早見表."""
    pen.shape(circle(x, y, 112), "paper", "accent", 4)
    draw_art(pen, book.cover.mascot or pen.look.motif(0), x - 50, y - 88, 100, 100)
    style = Style(18, 1.3, bold=True, ink="main", align="centre", phrases=True)
    pen.text_box(book.title, style, (x - 80, y + 16, x + 80, y + 76))
