"""An author's own files, taken through the product."""

import io
from pathlib import Path

import pypdfium2
import pytest
from helpers import CASES, own_issue, write
from PIL import Image

from printkit import Edition, PrintkitError, load_issue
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


def told(folder, settings="", play="# あそびかた\n\nあそびます。", cards=None):
    """An issue with no model. `cards` is the text of its cards.csv."""
    head = "title: ためし\nmonth: 2027-11\nauthor: だれか\ncontact: none\nreleased: 2027-10-25\n"
    write(folder / "issue.yaml", head + settings + "\n")
    write(folder / "ja/play.md", play)
    if cards is not None:
        write(folder / "cards.csv", cards)
    return folder


def refusal(make, *arguments, **options):
    """The code of the first fault, with its file's name and its line."""
    with pytest.raises(PrintkitError) as caught:
        make(*arguments, **options)
    fault = caught.value.problems[0]
    return fault.code, fault.place and Path(fault.place.file).name, fault.place and fault.place.line
