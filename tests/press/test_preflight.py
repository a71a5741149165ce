"""Each check, on a PDF written by pikepdf to break it."""

import io
import json

import pikepdf
import pytest
from helpers import run
from msgspec.structs import replace
from pikepdf import Dictionary, Name
from PIL import Image

from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.problems import BadInput

HOME, BOOKLET, PRESS = PROFILES.values()
A5, A4_ACROSS = (419.53, 595.28), (841.89, 595.28)
INLINE = "BI /W 1 /H 1 /BPC 8 /CS /CMYK /F /AHx ID {}> EI"


def made(*contents, size=A5, bleed=8.51, change=None, **save):
    """A clean file for press, whose trim starts at 0, 0. Every glyph of /F is one em wide."""
    pdf = pikepdf.new()

    def form(content, **keys):
        return pdf.make_stream(content, Subtype=Name.Form, BBox=[0, 0, 400, 400], **keys)

    def picture(data, space, **keys):
        return pdf.make_stream(
            data, Subtype=Name.Image, Width=8, Height=8, BitsPerComponent=8, ColorSpace=space, **keys
        )

    def jpeg(level):
        # Pillow stores CMYK inverted, as Photoshop does.
        Image.new("CMYK", (8, 8), (level,) * 4).save(data := io.BytesIO(), "JPEG")
        return picture(data.getvalue(), Name.DeviceCMYK, Filter=Name.DCTDecode, Decode=[1, 0] * 4)

    embedded = Dictionary(FontFile2=pdf.make_stream(b""))
    ramp = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0, 0, 0, 0], C1=[1, 1, 1, 0.2])
    wide = Dictionary(FontDescriptor=embedded, W=[1, [2000], 2, 3, 3000])
    resources = Dictionary(
        Font=Dictionary(
            F=Dictionary(Subtype=Name.TrueType, FontDescriptor=embedded, FirstChar=0, Widths=[1000] * 256),
            Cid=Dictionary(
                Subtype=Name.Type0,
                Encoding=Name("/Identity-H"),
                DescendantFonts=[wide],
                ToUnicode=pdf.make_stream(b"1 beginbfrange <0001> <0002> <001f> endbfrange"),
            ),
            Missing=Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica),
        ),
        ExtGState=Dictionary(
            Half=Dictionary(ca=0.5),
            Mix=Dictionary(BM=Name.Multiply),
            Solid=Dictionary(ca=1),
            Over=Dictionary(OP=True),
            Knock=Dictionary(op=False),
        ),
        ColorSpace=Dictionary(
            Spot=[Name.Separation, Name.DIC156, Name.DeviceCMYK, ramp],
            All=[Name.Separation, Name.All, Name.DeviceCMYK, ramp],
        ),
        Shading=Dictionary(Heavy=Dictionary(ColorSpace=Name.DeviceCMYK, Function=ramp)),
        XObject=Dictionary(
            Rule=form(b"1 w 0 0 m 9 0 l S"),
            Nest=form(b"/Rule Do", Matrix=[0.5, 0, 0, 0.5, 0, 0]),
            Word=form(b"BT /F 10 Tf 0 10 Td (abc) Tj ET"),
            Grey=picture(bytes(64), Name.DeviceGray),
            Rgb=picture(bytes(192), Name.DeviceRGB),
            Heavy=picture(bytes(252) + bytes([204] * 4), Name.DeviceCMYK),
            Mapped=picture(bytes(64), [Name.Indexed, Name.DeviceCMYK, 0, b"\xff" * 4]),
            Masked=picture(bytes(64), Name.DeviceGray, SMask=picture(bytes(64), Name.DeviceGray)),
            Dark=jpeg(255),
            Light=jpeg(10),
        ),
    )
    for content in contents:
        page = pdf.add_blank_page().obj
        page.MediaBox = page.BleedBox = [-bleed, -bleed, size[0] + bleed, size[1] + bleed]
        page.TrimBox, page.Resources, page.Contents = (
            [0, 0, *size],
            resources,
            pdf.make_stream(content.encode()),
        )
    for key in ("/GTS_PDFXVersion", "/Title", "/CreationDate", "/ModDate"):
        pdf.docinfo[key] = "given"
    pdf.docinfo.Trapped = Name("/False")
    pdf.Root.OutputIntents = [Dictionary(S=Name.GTS_PDFX, OutputConditionIdentifier="JC200103")]
    if change:
        change(pdf)
    pdf.save(data := io.BytesIO(), **save)
    return data.getvalue()


def found(data, profile=PRESS, folded=None):
    return [(each.page, each.check) for each in preflight(data, profile, "x.pdf", folded)]


def text(size=10, at="100 100", shown="(abc) Tj", font="F"):
    return f"BT /{font} {size} Tf {at} Td {shown} ET"


@pytest.mark.parametrize(
    ("content", "check", "said"),
    [
        (text(font="Missing"), "fonts", "Helvetica"),
        ("1 0 0 rg 0 0 9 9 re f", "colour", "RGB"),
        ("/Rgb Do", "colour", "RGB"),
        ("BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI", "colour", "RGB"),
        ("/Spot cs 1 scn 0 0 9 9 re f", "colour", "DIC156"),
        ("0.8 0.8 0.8 0.7 k 0 0 9 9 re f", "ink", "310%"),
        ("1 1 1 1 K /Rule Do", "ink", "400%"),
        ("/All CS 1 SCN 0.25 w 9 99 m 99 99 l S", "ink", "registration"),
        ("/All cs " + text(), "ink", "registration"),
        ("/All CS 1 0 0 1 99 99 cm /Rule Do", "ink", "registration"),
        ("/Over gs 0 0 0 0 k " + text(), "overprint", "white"),
        ("/Over gs 1 g 9 9 9 9 re f", "overprint", "white"),
        (INLINE.format("ffffffff"), "ink", "400%"),
        ("/Heavy Do", "ink", "320%"),
        ("/Heavy sh", "ink", "320%"),
        ("/Mapped Do", "ink", "400%"),
        ("/Dark Do", "ink", "400%"),
        ("0.4 0.3 0.3 1 k " + text(), "black_text", "C40 M30 Y30 K100"),
        ("0.75 0.68 0.67 0.9 k " + text(), "black_text", "C75 M68 Y67 K90"),
        ("/Half gs", "transparency", "Opacity"),
        ("/Mix gs", "transparency", "BlendMode"),
        ("/Masked Do", "transparency", "SMask"),
        ("1 0 0 2 0 0 cm /Grey Do", "resolution", "288 dpi"),
        ("0 w 0 0 m 9 9 l S", "thin_lines", "0.0 pt"),
        ("/Nest Do 0.4 0 0 0.4 0 0 cm /Nest Do", "thin_lines", "0.2 pt"),
        ("1 0 0 0.1 0 0 cm /Rule Do", "thin_lines", "0.1 pt"),
        (text(5.9) + text(5), "small_type", "5.0 pt"),
        ("0.5 0 0 0.5 99 99 cm /Word Do", "small_type", "5.0 pt"),
        ("/Span <</ActualText (abc)>> BDC " + text(4) + " EMC", "small_type", "4.0 pt"),
        (text(at="12 100"), "safe_area", "4.2 mm"),
        # Three ems from 380 end at 410, which is 9.53 pt from the trim.
        (text(at="380 100"), "safe_area", "3.3 mm"),
        (text(at="360 100", shown="[(a) -2000 (bc)] TJ"), "safe_area", "3.3 mm"),
        (text(at="360 100", shown="<00010003> Tj", font="Cid"), "safe_area", "3.3 mm"),
        ("1 0 0 1 380 99 cm /Word Do", "safe_area", "3.3 mm"),
        ("0 1 -1 0 200 560 cm /Word Do", "safe_area", "1.8 mm"),
    ],
)
def test_a_fault_is_found_once_on_its_page(content, check, said):
    (finding,) = preflight(made("", content), PRESS, "x.pdf")
    assert (finding.page, finding.check) == (2, check)
    assert said in finding.problem.cause()
    assert finding.problem.text().startswith("x.pdf: page 2: ")
    assert finding.problem.hint("en") and finding.problem.hint("ja")


@pytest.mark.parametrize(
    "content",
    [
        "0 0 0 1 k " + text(6),
        "1 0.8 0 0.3 k " + text(),
        "0.4 0.3 0.3 1 k 0 0 9 9 re f",
        "1 1 1 0 k 0 0 9 9 re f /Solid gs /Light Do",
        "q 1 0 0 rg Q 0 0 9 9 re f",
        "/All CS 1 SCN 0.25 w -5 -5 m -5 600 l 425 600 l S",
        "/Over gs 0 0 0 1 k " + text(),
        "/Over gs /Knock gs 0 0 0 0 k " + text(),
        INLINE.format("00ff00ff"),
        text(at="370 100", shown="(abc    ) Tj"),
        text(at="0 100", shown="(  abc) Tj"),
        text(at="370 100", shown="<000100020002> Tj", font="Cid"),
        text(2, shown="( ) Tj"),
        "1.92 0 0 1.92 0 0 cm /Grey Do",
        "/Span <</ActualText ()>> BDC " + text(4) + " EMC",
        "0.5 0 0 1 0 0 cm " + text(6),
        text(at="14.2 100"),
        text(at="100 -30"),
        "20 20 300 300 re W n " + text(at="0 100"),
        "3 Tr " + text(2, at="0 0"),
    ],
)
def test_what_is_within_the_limits_passes(content):
    assert found(made(content)) == []


def test_home_printers_take_what_a_press_does_not():
    assert found(made("/Half gs 1 0 0 rg 0 w /Nest Do " + text(4)), HOME) == []
    assert found(made(text(at="16 100")), HOME) == [(1, "safe_area")]


def test_boxes():
    assert found(made("", bleed=5.67)) == [(1, "boxes")]
    assert found(made("", change=lambda pdf: pdf.pages[0].obj.__delitem__("/BleedBox"))) == [(1, "boxes")]


def test_papers():
    assert found(made("", size=(498.9, 708.66)), HOME) == [(1, "page_size")]  # ISO B5
    assert found(made("", size=(515.91, 728.5)), BOOKLET) == []
    assert found(made(""), BOOKLET) == [(1, "page_size")]


def test_page_counts():
    assert found(made(*[""] * 6)) == [(None, "page_count")]
    assert found(made(*[""] * 6), folded=False) == found(made(*[""] * 8)) == found(made("", "")) == []
    assert found(made(*[""] * 6, size=(595.28, 841.89))) == []
    assert found(made("", ""), folded=True) == [(None, "page_count")]
    assert found(made("", "", size=A4_ACROSS), BOOKLET, True) == []
    assert found(made("", "", "", size=A4_ACROSS), BOOKLET, True) == [(None, "page_count")]
    assert found(made(*[""] * 8, size=(515.91, 728.5)), BOOKLET) == [(None, "page_count")]


def test_a_book_has_one_size():
    def shrink(pdf):
        pdf.pages[2].TrimBox = [0, 0, 400, 500]

    assert found(made(*[""] * 4, change=shrink), folded=True) == [(None, "page_size")]


def test_netprint_limits():
    assert found(made("", size=A4_ACROSS, force_version="2.0"), BOOKLET) == [(None, "version")]
    heavy = made(" " * 10**6, size=A4_ACROSS, compress_streams=False)
    assert found(heavy, replace(BOOKLET, max_megabytes=1)) == [(None, "file_size")]


def test_pdfx():
    def link(pdf):
        pdf.pages[0].Annots = [Dictionary(Subtype=Name.Link, Rect=[9, 9, 99, 99])]

    (finding,) = preflight(made("", change=lambda pdf: pdf.Root.__delitem__("/OutputIntents")), PRESS, "x")
    assert finding.problem.cause().endswith("missing: OutputIntent")
    assert found(made("", change=link)) == [(1, "pdfx")]


def loop(pdf):
    pdf.pages[0].Resources.XObject.Rule.write(b"/Rule Do")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (lambda: made("", encryption=pikepdf.Encryption(user="u", owner="o")), "encrypted"),
        (lambda: made("", encryption=pikepdf.Encryption(user="", owner="o")), "encrypted"),
        (lambda: b"", "damaged"),
        (lambda: b"<html>", "damaged"),
        (lambda: made("")[:900], "damaged"),
        (lambda: made(), "damaged"),
        (lambda: made("/Nowhere Do"), "damaged"),
        (lambda: made("1 2 cm"), "damaged"),
        (lambda: made("/Rule Do", change=loop), "damaged"),
    ],
)
def test_what_cannot_be_read_gets_a_plain_message(data, said):
    with pytest.raises(BadInput, match=said):
        preflight(data(), PRESS, "x.pdf")


def test_the_command(tmp_path):
    path = tmp_path / "x.pdf"
    path.write_bytes(made(text(5), text(5), text(5), "", text(5), "", "", ""))
    assert run("preflight", path).exit_code == 0
    result = run("preflight", path, "--profile", "press")
    assert result.exit_code == 1
    assert "page 1-3, 5: there is type of 5.0 pt" in result.stderr
    rows = json.loads(run("preflight", path, "--profile", "press", "--json").stdout)
    assert [(row["page"], row["check"]) for row in rows] == [(n, "small_type") for n in (1, 2, 3, 5)]
    assert run("preflight", path, "--profile", "press", "--issue", "2019-01").exit_code == 1
    assert "`press`?" in run("preflight", path, "--profile", "pres").stderr
    assert run("preflight", tmp_path / "none.pdf").exit_code == run("preflight", tmp_path).exit_code == 2
