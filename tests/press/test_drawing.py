"""What the pen puts in the file under each profile."""

import io
import struct

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from helpers import ROOT
from msgspec.structs import replace
from PIL import Image

from printkit.display.geometry import box
from printkit.display.items import Target
from printkit.display.palette import Palette
from printkit.document.text import Run, literal
from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.cards import draw_card
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import A5, MM
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.problems import BadInput
from printkit.rules.cards import JOKER, Card
from printkit.typeset.fonts import Typefaces
from printkit.typeset.style import Style

HOME, PRESS = PROFILES["home"], PROFILES["press"]
PALETTE = {"main": "#d23c28", "deep": "#23684a", "accent": "#e2ac3a", "tint": "#fff6e5"}


def drawn(draw, profile=PRESS, mono=False, cmyk=None):
    def art(name):
        return ROOT / "templates/art" / (name if "." in name else f"{name}.svg")

    palette = Palette(PALETTE, cmyk or {})
    pen = Pen(Look(palette, "pattern_seigaiha", (), Typefaces(), art, literal, None, mono))
    draw(pen)
    return write_pdf([pen.page(A5)], palette, Metadata("題", "a"), profile, mono).data


def inks(ink, profile=PRESS, **options):
    data = drawn(lambda pen: pen.shape(box(0, 0, 9, 9), ink), profile, **options)
    with pikepdf.open(io.BytesIO(data)) as pdf:
        ((operands, _),) = pikepdf.parse_content_stream(pdf.pages[0], "g rg k")
        return [round(float(n) * 100) for n in operands]


def rendered(data):
    """Two pixels to the point."""
    return pypdfium2.PdfDocument(data)[0].render(scale=2).to_pil().convert("L")


def test_black_and_greys_take_one_ink_and_white_none():
    assert (inks("ink"), inks("#3a2e2a"), inks("paper")) == ([0, 0, 0, 100], [0, 0, 0, 100], [0, 0, 0, 0])
    assert [inks(grey)[:3] for grey in ("grey", "rule", "pale")] == [[0, 0, 0]] * 3
    assert 100 > inks("grey")[3] > inks("rule")[3] > inks("pale")[3] > 0


@pytest.mark.parametrize(
    ("colour", "recipe"),
    [("#e60012", [0, 100, 100, 0]), ("#f39800", [0, 50, 100, 0]), ("#0068b7", [100, 50, 0, 0])],
)
def test_swatch_book_colours_come_near_their_recipes(colour, recipe):
    assert inks(colour) == pytest.approx(recipe, abs=12)


def test_vermilion_and_gold_are_clean():
    for cyan, _, yellow, black in (inks("main"), inks("accent")):
        assert cyan <= 5 and yellow >= 75 and black == 0


def test_the_themes_own_inks_win():
    chosen = {"main": (0, 90, 95, 5), "deep": (100, 100, 100, 60)}
    assert inks("main", cmyk=chosen) == [0, 90, 95, 5]
    assert inks("main/20", cmyk=chosen) == [0, 18, 19, 1]
    assert inks("deep", cmyk=chosen) == pytest.approx([80, 80, 80, 60], abs=1)


def test_a_red_suit_leaves_the_text_after_it_black():
    data = drawn(lambda pen: pen.label(literal("♥のカード"), Style(10), 50, 50))
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        heart, *rest = (char["non_stroking_color"] for char in pdf.pages[0].chars)
    assert heart[1] > 0.8 and set(rest) == {(0, 0, 0, 1)}


@pytest.mark.parametrize(("marks", "edge"), [(False, 3), (True, 13)])
def test_colour_reaches_the_bleed_and_stops(marks, edge):
    def flood(pen):
        pen.shape(box(-99, -99, 999, 999), "ink")

    data = drawn(flood, replace(PRESS, marks=marks))
    with pikepdf.open(io.BytesIO(data)) as pdf:
        page = pdf.pages[0]
        boxes = [float(n) / MM - edge for each in (page.TrimBox, page.BleedBox, page.MediaBox) for n in each]
    expected = [0, 0, 148, 210, -3, -3, 151, 213, -edge, -edge, 148 + edge, 210 + edge]
    assert boxes == pytest.approx(expected, abs=0.01)
    image = rendered(data)

    def at(x, y):
        return min(image.getpixel((int((x + edge) * MM * 2) + n, (y + edge) * MM * 2)) for n in (-1, 0, 1))

    assert at(-2.5, 50) < 60
    if marks:
        # Bare paper beside the page; above it, the marks for trim and bleed, and the centre mark.
        assert (at(-5, 50), at(-1.5, -8)) == (255, 255)
        assert max(at(0, -8), at(-3, -8), at(74, -10)) < 220


def test_links_move_with_the_page_and_stay_off_press():
    def link(pen):
        pen.add(Target("top", 0))
        pen.label((Run("ここ", link="#top"),), Style(10), 50, 50)

    with pikepdf.open(io.BytesIO(drawn(link, replace(HOME, bleed=3)))) as pdf:
        (note,) = pdf.pages[0].Annots
        assert [float(note.Rect[0]), float(note.Dest[3])] == pytest.approx([58.5, 603.78], abs=0.01)
    with pikepdf.open(io.BytesIO(drawn(link))) as pdf:
        assert "/Annots" not in pdf.pages[0]
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXConformance) == ("1.3", "PDF/X-1a:2001")
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "JC200103"
    assert drawn(link) == drawn(link)


def test_art_that_is_drawn_large_and_then_small_keeps_its_lines_and_type():
    def cards(pen):
        for width in (55, 21, 9):
            draw_card(pen, JOKER, 100, 100, width)
            draw_art(pen, "takashi", 200, 100, width, width)

    assert preflight(drawn(cards), PRESS, "x.pdf") == []


def placed(tmp_path, image, name="p.png", profile=PRESS, mono=False):
    """The picture as the file holds it, placed at 8 points square."""
    image.save(tmp_path / name)
    data = drawn(lambda pen: draw_art(pen, str(tmp_path / name), 50, 50, 8, 8), profile, mono)
    assert preflight(data, profile, "x.pdf") == []
    with pikepdf.open(io.BytesIO(data)) as pdf:
        (picture,) = pdf.pages[0].Resources.XObject.values()
        if "/Mask" in picture:
            del picture.Mask
        return pikepdf.PdfImage(picture).as_pil_image().getpixel((9, 9))


def test_pictures_are_flattened_and_separated(tmp_path):
    assert placed(tmp_path, Image.new("RGBA", (50, 50), (0, 0, 0, 0))) == (0, 0, 0, 0)
    black = placed(tmp_path, Image.new("RGB", (50, 50), "black"))
    assert black[3] > 240 and sum(black) <= 3 * 255
    red = placed(tmp_path, Image.new("RGB", (50, 50), "#e60012"), "p.jpg")
    assert red == pytest.approx((0, 255, 255, 0), abs=25)
    assert 128 < placed(tmp_path, Image.new("RGB", (50, 50), "#808080"), profile=HOME, mono=True) < 200


def test_a_cmyk_jpeg_keeps_its_plates_within_the_limit(tmp_path):
    blue = placed(tmp_path, Image.new("CMYK", (50, 50), (200, 100, 0, 20)), "p.jpg")
    assert blue == pytest.approx((200, 100, 0, 20), abs=2)
    assert placed(tmp_path, Image.new("CMYK", (50, 50), (255,) * 4), "p.jpg") == (170, 170, 170, 255)


def flat_icc(recipe):
    """A printer's profile that separates every colour into the same inks."""

    def table(inputs, outputs, node):
        matrix = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        curve = bytes(range(256))
        head = b"mft1" + bytes(4) + bytes([inputs, outputs, 2, 0]) + matrix
        return head + curve * inputs + bytes(node) * 2**inputs + curve * outputs

    to_lab, to_inks = table(4, 3, (0, 128, 128)), table(3, 4, recipe)
    tags = struct.pack(">I4sII4sII", 2, b"A2B0", 156, len(to_lab), b"B2A0", 156 + len(to_lab), len(to_inks))
    size = 156 + len(to_lab) + len(to_inks)
    header = struct.pack(
        ">I4xI12s12x4s28x3i48x", size, 0x02100000, b"prtrCMYKLab ", b"acsp", 63190, 65536, 54061
    )
    return header + tags + to_lab + to_inks


def test_the_shops_profile_separates_and_is_embedded(tmp_path):
    (tmp_path / "shop.icc").write_bytes(icc := flat_icc((51, 102, 153, 204)))
    profile = replace(PRESS, icc=str(tmp_path / "shop.icc"))
    assert (inks("main", profile), inks("ink", profile)) == ([20, 40, 60, 80], [0, 0, 0, 100])
    assert placed(tmp_path, Image.new("RGB", (50, 50), "red"), profile=profile) == (51, 102, 153, 204)
    with pikepdf.open(io.BytesIO(drawn(lambda pen: None, profile))) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == icc


def test_a_file_that_is_no_profile_is_refused(tmp_path):
    (tmp_path / "bad.icc").write_bytes(b"no")
    with pytest.raises(BadInput, match="not a CMYK ICC"):
        inks("main", replace(PRESS, icc=str(tmp_path / "bad.icc")))


def test_black_and_white_saves_ink():
    assert [inks(ink, HOME, mono=True) for ink in ("ink", "tint", "paper")] == [[0], [100], [100]]
    assert 35 < inks("main", HOME, mono=True)[0] < 47  # White on sRGB 46% grey has a contrast of 4.5.
    band = rendered(drawn(lambda pen: draw_pattern(pen, 0, 0, *A5), HOME, mono=True))
    assert band.getextrema()[0] > 210


@pytest.mark.parametrize(
    ("suit", "sign", "hollow"), [("H", "♥", 1), ("D", "♦", 1), ("S", "♠", 0), ("C", "♣", 0)]
)
def test_red_suits_are_hollow_in_black_and_white(suit, sign, hollow):
    def ace(pen):
        draw_card(pen, Card("A" + suit), 0, 0, 100)
        pen.label(literal(sign), Style(100, align="centre"), 200, 200)

    image = rendered(drawn(ace, HOME, mono=True))
    assert [image.getpixel(middle) for middle in ((100, 136), (400, 400))] == [255 * hollow] * 2
