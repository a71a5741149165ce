"""A drawing, printed and rendered by pdfium, against the same file as resvg draws it."""

import base64
import gzip
import io
from dataclasses import replace
from pathlib import Path

import pikepdf
import pytest
import resvg_py
from authoring import FAULTS, picture_of
from helpers import ROOT, own_issue, run, write
from PIL import Image, ImageChops, ImageFilter

from printkit import BadInput, load_issue
from printkit.caches import Memo
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.display.geometry import box
from printkit.draw.art import draw_art
from printkit.draw.pen import Pen
from printkit.draw.svg import read_drawing
from printkit.draw.svg.drawing import Painted, Patched
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import A5
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.svg import write_svg

HOME, PRESS = PROFILES["home"], PROFILES["press"]
GROUND = "#ffe0a0"
FADE = '<linearGradient id="f"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
DISC = '<circle cx="50" cy="50" r="30" fill="#08f"/>'


def svg(inside, keys='viewBox="0 0 100 100"'):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg"'
        f' xmlns:xlink="http://www.w3.org/1999/xlink" {keys}>{inside}</svg>'
    )


def embedded(kind="PNG", size=(8, 8)):
    Image.new("L", size, 90).save(data := io.BytesIO(), kind)
    return f"data:image/{kind.lower()};base64,{base64.b64encode(data.getvalue()).decode()}"


@pytest.fixture(scope="module")
def look():
    return replace(look_of(Wording(load_issue("2027-04"), "ja")), find_art=Path, open_memo=Memo)


def placed(look, path):
    pen = Pen(look)
    pen.shape(box(0, 0, 300, 300), GROUND)
    draw_art(pen, str(path), 100, 100, 100, 100)
    return pen.page(A5)


def printed(look, path, profile=HOME):
    return write_pdf([placed(look, path)], look.palette, Metadata("a", "a"), profile).data


def by_resvg(source, **options):
    fonts = {"font_dirs": [str(ROOT / "fonts")], "font_family": "BIZ UDPGothic", "skip_system_fonts": True}
    png = resvg_py.svg_to_bytes(source, dpi=96, background=GROUND, **fonts, **options)
    return Image.open(io.BytesIO(png)).convert("RGB")


def pixels_apart(ours, source):
    """`ours` is the page at three pixels to a point. A margin shows what spills over the drawing's edge."""
    theirs = Image.new("RGB", (360, 360), GROUND)
    theirs.paste(by_resvg(source, width=300, height=300), (30, 30))
    apart = ImageChops.difference(ours.crop((270, 270, 630, 630)), theirs).split()
    return sum(sum(band.filter(ImageFilter.MinFilter(3)).histogram()[30:]) for band in apart)


def images_in(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as file:
        return [
            (int(each.Width), sorted(each.keys() & {"/Mask", "/SMask"}))
            for each in file.objects
            if isinstance(each, pikepdf.Stream) and each.get("/ColorSpace") in ("/DeviceRGB", "/DeviceCMYK")
        ]


LINE = 'd="M15 80L50 20L85 80" fill="none" stroke="black" stroke-width="12"'
FLAT = {
    **{path.parts[-3] + path.stem: path.read_text() for path in sorted(FAULTS.glob("svg-*/art/*.svg"))},
    "mitre": svg(f"<path {LINE}/>"),
    "square and bevel": svg(
        f'<path {LINE} stroke-linecap="square" stroke-linejoin="bevel"/><path d="M9 9h80" stroke="red"/>'
    ),
    "dashes": svg(f'<path {LINE} style="stroke-dasharray:15%,9 4;stroke-dashoffset:-7"/>'),
    "cascade": svg(
        "<style>g>.a{fill:teal}#b{fill:rgb(80%,0%,50%)}rect{fill:gold!important}</style>"
        '<g><circle class="a" r="30"/><circle class="a" id="b" cx="80" r="30"/></g>'
        '<rect y="60" width="40%" height="10mm" ry="9" style="fill:blue"/>'
    ),
    "current colour": svg(
        '<g color="hsl(120,100%,25%)"><ellipse cx="50" cy="50" rx="40" ry="9" fill="currentColor"/></g>'
    ),
    "clips": svg(
        '<defs><circle id="c" cx="40" cy="40" r="35"/>'
        '</defs><clipPath id="a"><use xlink:href="#c"/></clipPath>'
        '<clipPath id="b"><path clip-rule="evenodd" d="M0 0H99V99H0ZM30 30H50V50H30Z"/></clipPath>'
        '<g clip-path="url(#a)" transform="skewX(10)"><rect width="90" height="60" clip-path="url(#b)"/></g>'
    ),
    "symbol": svg(
        '<symbol id="s" viewBox="0 0 2 1" preserveAspectRatio="xMaxYMin slice">'
        '<circle cx="1.5" r=".8"/></symbol>'
        '<use href="#s" x="10" y="20" width="50" height="60" fill="red"/>'
    ),
    "hidden": svg(
        f'{DISC}<g visibility="hidden"><rect width="99" height="99"/>'
        f'<circle r="30" visibility="visible"/></g>'
    ),
    "off the page": svg('<circle cx="90" cy="90" r="50"/>'),
    "stroke first": svg(
        '<circle cx="50" cy="50" r="30" fill="red" stroke="blue" stroke-width="20" paint-order="stroke"/>'
    ),
    "millimetres": svg(DISC, 'width="26.458mm" height="26.458mm"'),
    "tiny": svg('<circle cx=".0005" cy=".0005" r=".0004"/>', 'viewBox="0 0 .001 .001" width="9" height="9"'),
    "huge": svg('<g transform="scale(.0001)"><circle cx="500000" cy="500000" r="400000"/></g>'),
    "arcs": svg('<path d="M20 50a30 30 0 0160 0zm0 10q30 40 60 0t9 9"/>'),
    "Illustrator": '<!DOCTYPE svg [<!ENTITY ns "http://example.com/">]>'
    + svg(f'<switch><foreignObject requiredExtensions="&ns;"/><g>{DISC}</g></switch>'),
}
MIXED = {
    "gradient": svg(f'{FADE}<rect width="70" height="70" fill="url(#f)"/>{DISC}'),
    "opacity": svg(f'{DISC}<g opacity=".5"><rect width="60" height="60"/><circle r="40" fill="red"/></g>'),
    "shadow": svg(
        f'<filter id="b"><feGaussianBlur stdDeviation="2"/>'
        f'</filter><circle cx="55" cy="55" r="30" filter="url(#b)"/>{DISC}'
    ),
    "mask": svg(
        f'{DISC}<mask id="m"><circle cx="20" cy="20" r="20" fill="#fff"/>'
        f'</mask><rect width="30" height="99" mask="url(#m)"/>'
    ),
    "words": svg(f'{DISC}<text x="10" y="60" font-size="40">山<tspan fill="red">あ</tspan></text>'),
    "photo": svg(f'{DISC}<image xlink:href="{embedded()}" width="40" height="40"/>'),
    "many": svg(
        FADE
        + "".join(
            f'<circle cx="{9 * n}" cy="50" r="9" fill="{"url(#f)" if n % 2 else "gold"}"/>' for n in range(12)
        )
    ),
}


@pytest.mark.parametrize("name", [*FLAT, *MIXED])
def test_it_prints_as_resvg_draws_it_and_stays_vector_where_it_can(tmp_path, look, name):
    source = (FLAT | MIXED)[name]
    pdf = printed(look, path := write(tmp_path / "a.svg", source))
    assert pixels_apart(picture_of(pdf, scale=3), source) == 0
    assert {type(part) for part in read_drawing(path).parts} == (
        {Painted, Patched} if name in MIXED else {Painted}
    )
    assert bool(images_in(pdf)) == (name in MIXED)
    assert (
        pixels_apart(by_resvg(write_svg(placed(look, path).items, A5, look.palette, ""), zoom=3), source) == 0
    )
    assert preflight(printed(look, path, PRESS), PRESS, "a.pdf") == []


@pytest.mark.parametrize(
    "source",
    [
        svg(f'{DISC}<rect width="60" height="60" fill="red" style="mix-blend-mode:multiply"/>'),
        svg(DISC, 'viewBox="0 0 100 100" style="background-color:green"'),
        svg('<circle cx="60" cy="50" r="20" transform="rotate(90)" transform-origin="50 50"/>'),
        svg('<circle cx="50" cy="50" r="50"/>', ""),
    ],
)
def test_what_the_shapes_would_get_wrong_is_left_to_resvg(tmp_path, look, source):
    assert pixels_apart(picture_of(printed(look, write(tmp_path / "a.svg", source)), scale=3), source) == 0


def test_the_comparison_can_fail(tmp_path, look):
    pdf = printed(
        look, write(tmp_path / "a.svg", FLAT["mitre"].replace("<path", '<path stroke-linejoin="round"'))
    )
    assert pixels_apart(picture_of(pdf, scale=3), FLAT["mitre"]) > 20


def test_for_press_a_patch_is_flattened_and_hides_nothing_round_it(tmp_path, look):
    pdf = printed(look, write(tmp_path / "a.svg", MIXED["opacity"]), PRESS)
    assert [masks for _, masks in images_in(pdf)] == [["/Mask"]]
    page = picture_of(pdf, scale=10)
    ground, beside, over_disc = (
        page.getpixel((1000 + x, 1000 + y)) for x, y in ((-99, -99), (603, 50), (450, 450))
    )
    assert beside == ground and over_disc[2] > over_disc[0] + 40


def test_a_patch_is_as_fine_as_its_largest_place_needs_and_has_the_theme_s_colours(tmp_path, look):
    path = write(
        tmp_path / "a.svg",
        svg(FADE.replace("red", "var(--main)") + '<rect width="100" height="100" fill="url(#f)"/>'),
    )
    pen = Pen(look)
    for size in (10, 144):
        draw_art(pen, str(path), 0, 0, size, size)
    pdf = write_pdf([pen.page(A5)], look.palette, Metadata()).data
    assert max(images_in(pdf))[0] >= 1200
    assert picture_of(pdf).getpixel((1, 200)) == pytest.approx(
        tuple(bytes.fromhex(look.palette.colour("main")[1:])), abs=4
    )


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((ROOT / "templates/art").glob("*.svg")), ids=lambda path: path.stem)
def test_a_bundled_drawing_passes_the_check_that_a_build_spares_it(tmp_path, path):
    assert read_drawing(write(tmp_path / "a.svg", path.read_text(encoding="utf-8"))) == read_drawing(path)


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(svg(DISC).encode()),
        svg(DISC).encode("utf-16"),
        ('<?xml version="1.0" encoding="Shift_JIS"?>' + svg(f"<title>①髙</title>{DISC}")).encode("cp932"),
        f'\ufeff\r\n<svg viewBox="0,0,100,100">{DISC}</svg>'.encode(),
    ],
)
def test_however_it_is_saved(tmp_path, data):
    (tmp_path / "a.SVG").write_bytes(data)
    assert read_drawing(tmp_path / "a.SVG") == read_drawing(write(tmp_path / "b.svg", svg(DISC)))


GROUPS = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 10))
NESTED = base64.b64encode(svg('<image href="beside.png"/>').encode()).decode()


@pytest.mark.parametrize(
    ("source", "code", "line"),
    [
        (svg('\n<image href="beside.png" width="9" height="9"/>'), "drawing_reaches_out", 2),
        (svg('\n<filter><feImage xlink:href="beside.png"/></filter>'), "drawing_reaches_out", 2),
        (svg('\n\n<use href="other.svg#a"/>'), "drawing_reaches_out", 3),
        (svg(f'<image href="data:image/svg+xml;base64,{NESTED}"/>'), "drawing_reaches_out", 1),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]>\n' + svg("<text>&a;</text>"), "bad_drawing", 2),
        ('<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "drawing_too_complex", None),
        (svg(f'<defs><g id="g0"/>{GROUPS}</defs><use href="#g9"/>'), "drawing_too_complex", None),
        (svg('<g id="a"><use href="#a"/></g>'), "drawing_too_complex", None),
        (svg("<g>" * 2000 + "</g>" * 2000), "drawing_too_complex", None),
        (svg(f'\n<image href="{embedded(size=(8000, 8000))}"/>'), "picture_too_large", 2),
        (svg('\n<image href="data:image/png;base64,AAAA"/>'), "bad_picture", 2),
        (svg("\n<text>ก</text>"), "no_glyph_in_drawing", 2),
        (svg(DISC, 'viewBox="0 0 0 9"'), "drawing_without_size", 1),
        (svg("\n<g>\n"), "bad_drawing", 3),
        ("<html/>", "bad_drawing", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_refused(tmp_path, source, code, line):
    Image.new("RGB", (9, 9)).save(tmp_path / "beside.png")
    write(tmp_path / "beside.txt", "a")
    with pytest.raises(BadInput) as caught:
        read_drawing(write(tmp_path / "a.svg", source))
    (fault,) = caught.value.problems
    assert (fault.code, Path(fault.place.file).name, fault.place.line) == (code, "a.svg", line)


@pytest.mark.slow
def test_an_endless_effect_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.press.resvg._SECONDS", 2)
    monkeypatch.setattr("printkit.press.resvg._SECONDS_A_MEGAPIXEL", 0)
    noise = '<filter id="n"><feTurbulence baseFrequency=".1" numOctaves="999999999"/></filter>'
    write(
        own_issue(tmp_path / "a", "cover: a.svg") / "a.svg",
        svg(noise + '<rect width="99" height="99" filter="url(#n)"/>'),
    )
    assert "too much time or memory" in run("build", tmp_path / "a", "--out", tmp_path).stderr


def test_words_that_will_not_look_as_they_did_are_told_of(tmp_path):
    source = svg(
        "<text style=\"font-family:'Meiryo'\">あ</text>\n<flowRoot><flowPara>い</flowPara></flowRoot>"
    )
    found = read_drawing(write(tmp_path / "a.svg", source)).warnings
    assert [(each.code, each.place.line) for each in found] == [
        ("drawing_loses_words", 2),
        ("drawing_font", 1),
    ]
