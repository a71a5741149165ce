import io

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from msgspec.structs import replace
from reportlab.pdfgen.canvas import Canvas

from printkit.display.geometry import box
from printkit.display.items import Page, Shape
from printkit.display.palette import Palette
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.impose import cover_spread, impose
from printkit.press.papers import A5, MM, PAPERS
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.problems import BadInput

BOOKLET, PRESS = PROFILES["booklet"], PROFILES["press"]


def numbered(count, paper=A5):
    """Each page has its number near its head."""
    canvas = Canvas(io.BytesIO(), pagesize=paper)
    for number in range(1, count + 1):
        canvas.drawString(100, paper.height - 100, str(number))
        canvas.showPage()
    return canvas.getpdfdata()


def halves(side, upside_down):
    """What is read on the left and right of a side. Anything standing on its head fails."""
    read = ["", ""]
    for char in side.chars:
        assert (char["matrix"][0] < 0) == upside_down
        assert (char["top"] > side.height / 2) == upside_down
        read[(char["x0"] > side.width / 2) != upside_down] += char["text"]
    return read


def folded(pdf, flip):
    """Nest the sheets with the first outermost, fold them, and turn the leaves from right to left.

    A leaf turns about the sheet's short direction, so a back that was printed by flipping on the long
    edge is seen rotated by half a turn.
    """
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        sides = document.pages
        sheets = [
            (halves(front, False), halves(back, flip == "long"))
            for front, back in zip(sides[::2], sides[1::2], strict=True)
        ]
    to_the_middle = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    from_the_middle = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    return to_the_middle + from_the_middle


@pytest.mark.parametrize("flip", ["short", "long"])
@pytest.mark.parametrize("count", [4, 8, 20])
def test_the_folded_sheets_read_in_order(flip, count):
    sheets = impose(numbered(count), replace(BOOKLET, flip=flip), "")
    assert folded(sheets, flip) == [str(n) for n in range(1, count + 1)]


def test_eight_pages_go_as_printers_say():
    with pdfplumber.open(io.BytesIO(impose(numbered(8), BOOKLET, ""))) as document:
        assert ["-".join(halves(side, False)) for side in document.pages] == ["8-1", "2-7", "6-3", "4-5"]


@pytest.mark.parametrize(
    ("count", "read"), [(5, ["1", "2", "3", "4", "", "", "", "5"]), (1, ["1", "", "", ""])]
)
def test_blanks_go_before_the_back_cover(count, read):
    assert folded(impose(numbered(count), BOOKLET, ""), "short") == read


@pytest.mark.parametrize(
    ("paper", "mm"),
    [("a5", (297, 210)), ("b5", (364, 257)), ("a4", (420, 297)), ("half-letter", (279.4, 215.9))],
)
def test_each_book_goes_on_its_sheet(paper, mm):
    with pikepdf.open(io.BytesIO(impose(numbered(4, PAPERS[paper]), BOOKLET, ""))) as pdf:
        assert [float(n) / MM for n in pdf.pages[0].mediabox] == pytest.approx([0, 0, *mm], abs=0.01)


@pytest.mark.parametrize(
    ("flip", "duplex"), [("short", "/DuplexFlipShortEdge"), ("long", "/DuplexFlipLongEdge")]
)
def test_the_file_says_how_to_print_it(flip, duplex):
    book, profile = numbered(4), replace(BOOKLET, flip=flip)
    assert impose(book, profile, "とじ") == impose(book, profile, "とじ")
    with pikepdf.open(io.BytesIO(impose(book, profile, "とじ"))) as pdf:
        assert (pdf.Root.ViewerPreferences.Duplex, pdf.Root.ViewerPreferences.PrintScaling) == (
            duplex,
            "/None",
        )
        assert pdf.docinfo.Subject == "とじ"


def tinted(count, profile):
    """Page n is n tenths of black, out to the bleed."""
    flood = box(-9, -9, A5.width + 18, A5.height + 18)
    pages = (Page(A5, (Shape(flood, f"#000000/{number * 10}"),)) for number in range(1, count + 1))
    return write_pdf(pages, Palette({}), Metadata("t", "a"), profile).data


def greys(pdf, page, *places):
    image = pypdfium2.PdfDocument(pdf)[page].render(scale=2 / MM).to_pil().convert("L")
    return [image.getpixel((round(x * 2), round(y * 2))) for x, y in places]


def tenths(pdf, page, *places):
    book = tinted(8, PRESS)
    shades = [greys(book, n, (70, 70))[0] for n in range(8)]
    return [shades.index(grey) + 1 for grey in greys(pdf, page, *places)]


@pytest.mark.parametrize(("marks", "edge"), [(False, 3), (True, 13)])
def test_covers_become_spreads_that_keep_their_bleed(marks, edge):
    profile = replace(PRESS, cover_spread=True, spine=10, marks=marks)
    inner, covers = cover_spread(tinted(8, profile), profile)
    assert [tenths(inner, n, (70, 70)) for n in range(4)] == [[3], [4], [5], [6]]
    # The left bleed, each half of the spine, and the right bleed.
    across = [(edge + x, edge - 2) for x in (-2, 152, 154, 308)]
    assert [tenths(covers, n, *across) for n in (0, 1)] == [[8, 8, 1, 1], [2, 2, 7, 7]]
    with pikepdf.open(io.BytesIO(covers)) as pdf:
        trim = [float(n) / MM - edge for n in pdf.pages[0].TrimBox]
        assert trim == pytest.approx([0, 0, 306, 210], abs=0.01)
        assert ("/ColorSpace" in pdf.pages[0].Resources) == marks
    assert preflight(inner, profile, "inner.pdf", True) == preflight(covers, profile, "cover.pdf", True) == []


def test_covers_need_something_inside_them():
    with pytest.raises(BadInput, match="nothing inside"):
        cover_spread(tinted(4, PRESS), PRESS)
