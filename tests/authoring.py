"""An author's own files, taken through the product."""

import io

import pypdfium2
from helpers import CASES, own_issue, write
from PIL import Image

from printkit import Edition, load_issue
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.look import look_of
from printkit.compose.proofreading import slips
from printkit.compose.wording import Wording
from printkit.document.walking import every_text

FAULTS = CASES / "faults"


def with_text(folder, markdown, settings=""):
    """An issue whose book is just this Markdown."""
    write(own_issue(folder, f"deals: 1\n{settings}", "2027-04") / "ja/rulebook.md", '{% include "mine.md" %}')
    write(folder / "ja/mine.md", markdown)
    return folder


def composed(folder, furigana="none"):
    """The book's blocks, and each warning's code and line."""
    wording = Wording(load_issue(folder), "ja", furigana)
    body = documents.rulebook(Composer(wording)).body
    found = slips(wording, look_of(wording).fonts, list(every_text(body)))
    return body, [(each.code, each.place.line) for each in found]


def book(folder, **options):
    return Edition(load_issue(folder), **options).rulebook()


def picture_of(pdf, page=0, scale=2):
    return pypdfium2.PdfDocument(io.BytesIO(pdf))[page].render(scale=scale).to_pil().convert("RGB")


def pixels_near(image: Image.Image, colour, within=6):
    counts = image.getcolors(image.width * image.height)
    return sum(
        n for n, each in counts if all(abs(a - b) <= within for a, b in zip(each, colour, strict=True))
    )
