"""A row of the book's list of cards."""

from printkit.document.text import literal
from printkit.draw.look import Look
from printkit.draw.marks import draw_tag
from printkit.draw.miniatures import draw_miniature, is_legible
from printkit.draw.pen import Figure, Pen
from printkit.press.limits import SMALLEST_TYPE
from printkit.rules.scenes import Gallery
from printkit.typeset.style import Style

_NAME = Style(7, 1.25, align="centre", phrases=True)


def gallery_figure(look: Look, gallery: Gallery, width: float) -> Figure:
    """A name goes under a card on which it is too small to read."""
    pen, across = Pen(look), width / gallery.columns
    scale = (across - 6) / max(piece.size.width for piece in gallery.pieces)
    tallest = bottom = max(piece.size.height for piece in gallery.pieces) * scale + 2
    for n, piece in enumerate(gallery.pieces):
        wide, high = (each * scale for each in piece.size)
        left = (n + 0.5) * across - wide / 2
        draw_miniature(pen, piece, left, tallest - high, wide)
        if gallery.is_labelled and piece.count > 1:
            draw_tag(pen, literal(f"×{piece.count}"), left + wide - 7, tallest - 5, 7, "deep")
        if gallery.is_labelled and "name" in piece.cells and not is_legible(look, piece, wide):
            name = look.inscribe(piece.cell("name", look.lang))
            if look.least_width(name, _NAME.for_text(name).sized(SMALLEST_TYPE)) > across - 2:
                continue  # It is on the card, if small.
            lines, style = look.fitted(name, _NAME.for_text(name), across - 2, 500, SMALLEST_TYPE)
            pen.lines(lines, style, n * across + 1, tallest + 2)
            bottom = max(bottom, tallest + 2 + len(lines) * style.pitch)
    return pen.figure(bottom + 1)
