"""Cards as pictures, for the printers that take a PNG of each face."""

import csv
from io import BytesIO, StringIO

from printkit.display.geometry import placement
from printkit.display.items import Layer, Page
from printkit.document.documents import CardSheets
from printkit.document.text import spoken
from printkit.draw.look import Look
from printkit.pages.card_sheets import single_faces, single_page
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import MM, Paper
from printkit.press.raster import page_pixels
from printkit.rules.own_pieces import back_key
from printkit.rules.settings import in_language

ORDER = "order.csv"


def card_pictures(look: Look, sheets: CardSheets, bleed: float, dpi: int, mono: bool) -> dict[str, bytes]:
    """`bleed` is in mm. The list says how many of each to print, and its page in the PDF for press."""
    names: list[str] = []
    pages: list[Page] = []
    order: list[list[object]] = [["deck", "name", "copies", "front", "back", "front_page", "back_page"]]
    for n, own in enumerate((each.own for each in sheets.decks), 1):
        stem = own.design.id if own.design.id.isascii() and own.design.id.isidentifier() else f"deck{n}"
        stem += str(n) if f"{stem}-0001.png".casefold() in map(str.casefold, names) else ""
        faces, first = single_faces(own, has_backs=True), len(names)
        for k, (piece, is_back) in enumerate(faces, 1):
            names.append(f"{stem}-back-{k - len(own.pieces):04}.png" if is_back else f"{stem}-{k:04}.png")
            pages.append(_with_its_bleed(single_page(look, piece, is_back, bleed * MM), bleed * MM))
        backs = {back_key(piece): k for k, (piece, is_back) in enumerate(faces, first) if is_back}
        for k, piece in enumerate(own.pieces, first):
            name, back = spoken(look.inscribe(in_language(piece.name, look.lang))), backs[back_key(piece)]
            order.append(
                [_as_text(own.design.id), _as_text(name), piece.count, names[k], names[back], k + 1, back + 1]
            )
    pdf = write_pdf(pages, look.palette, Metadata(), mono=mono)
    look.warnings.extend(pdf.warnings)
    files = {}
    for name, image in zip(names, page_pixels(pdf.data, dpi), strict=True):
        image.save(data := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
        files[name] = data.getvalue()
    csv.writer(text := StringIO()).writerows(order)
    return files | {ORDER: text.getvalue().encode("utf-8-sig")}


def _with_its_bleed(page: Page, bleed: float) -> Page:
    paper = Paper(page.paper.width + 2 * bleed, page.paper.height + 2 * bleed)
    return Page(paper, (Layer(page.items, placement(bleed, bleed)),))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
