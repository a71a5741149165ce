"""Fonts as people download them, and signs of several characters."""

import shutil
from collections import Counter

import pytest
from authoring import FAULTS, book, composed, picture_of, with_text
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTCollection, TTFont
from helpers import ROOT, page_texts
from PIL import ImageOps

from printkit import BadInput
from printkit.compose.inline import parse_inline
from printkit.typeset.fonts import BODY, BOLD, Typefaces
from printkit.typeset.lines import set_lines
from printkit.typeset.style import Style

VARIABLE, OPENTYPE = FAULTS / "font-variable/f.ttf", FAULTS / "font-otf/f.otf"


def thickness(folder, markdown, font, profile="home"):
    """Of 一 on the page, in thousandths of an em. It is the only glyph in the test fonts: a plain bar."""
    shutil.copy(
        font,
        with_text(folder, markdown, f"furigana: none\nfonts: {{body: f{font.suffix}, bold: f{font.suffix}}}")
        / f"f{font.suffix}",
    )
    pdf = book(folder, profile=profile)
    assert page_texts(pdf)[1].startswith("一")
    top = ImageOps.invert(picture_of(pdf, 1, 12).crop((0, 0, 900, 900)).convert("L"))
    _, above, _, below = top.point(lambda level: level > 60).getbbox()
    return (below - above) / 12 / 9.5 * 1000


@pytest.mark.parametrize(("markdown", "weight"), [("一", 400), ("**一**", 700)])
def test_a_variable_font_has_the_right_weight(tmp_path, markdown, weight):
    assert thickness(tmp_path, markdown, VARIABLE) == pytest.approx(10 + 180 * (weight - 100) / 800, abs=15)


@pytest.mark.parametrize("source", [VARIABLE, OPENTYPE], ids=["variable", "opentype"])
@pytest.mark.parametrize("kind", ["woff", "woff2", "ttc"])
def test_a_packed_font_prints_as_the_plain_one(tmp_path, source, kind):
    font = TTFont(source)
    if kind == "ttc":
        (font := TTCollection()).fonts.append(TTFont(source))
    else:
        font.flavor = kind
    font.save(packed := tmp_path / f"f.{kind}")
    assert thickness(tmp_path / "a", "一", packed) == thickness(tmp_path / "b", "一", source)


def test_opentype_outlines_are_kept_for_press(tmp_path):
    (glyphs := TTFont(OPENTYPE).getGlyphSet())["bar"].draw(pen := BoundsPen(glyphs))
    assert thickness(tmp_path, "一", OPENTYPE, "press") == pytest.approx(
        pen.bounds[3] - pen.bounds[1], abs=15
    )


def test_a_copy_of_a_bundled_font(tmp_path):
    shutil.copy(BOLD, with_text(tmp_path, "あ**い**", "fonts: {body: f.ttf}") / "f.ttf")
    assert page_texts(book(tmp_path))[1].startswith("あい")


@pytest.mark.parametrize("data", [b"", b"wOF2" + bytes(60), b"OTTO" + bytes(60)])
def test_what_is_no_font(tmp_path, data):
    (with_text(tmp_path, "あ", "fonts: {body: f.ttf}") / "f.ttf").write_bytes(data)
    with pytest.raises(BadInput, match=r"f\.ttf: The file cannot be read as a font"):
        book(tmp_path)


def glyphs(text, width=500):
    lines = set_lines(parse_inline(text), Style(10), width, Typefaces())
    return [glyph for line in lines for glyph in line.glyphs]


@pytest.mark.parametrize("kanji", "辻葛")
def test_a_variant_is_the_glyph_that_the_font_names_for_it(kanji):
    font = TTFont(BODY)
    (variants,) = (table.uvsDict[0xE0100] for table in font["cmap"].tables if table.format == 14)
    variant, plain = (each.font.glyph(each.character) for each in glyphs(f"{kanji}\U000e0100{kanji}"))
    assert variant == font.getGlyphID(dict(variants)[ord(kanji)]) != plain


def test_a_variant_is_read_as_its_word_and_copied_whole(tmp_path):
    (paragraph,), warnings = composed(with_text(tmp_path, "葛\U000e0100城さん"), "all")
    assert ((paragraph.text[0].text, paragraph.text[0].ruby), warnings) == (
        ("葛\U000e0100城", "かつらぎ"),
        [],
    )
    assert page_texts(book(tmp_path))[1].startswith("葛\U000e0100城さん")


def test_a_form_that_no_font_has_is_told_of(tmp_path):
    assert composed(with_text(tmp_path, "あ\n山\U000e01e0\n🐱\u200d🎲"))[1] == [
        ("no_such_form", 2),
        ("no_such_form", 3),
    ]


def test_a_sequence_is_one_sign_and_is_never_broken():
    signs = ["1\ufe0f\u20e3", "👍🏽", "🇯🇵", "🇫🇷", "👨\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈", "⚀", "⚅"]
    found = glyphs("".join(signs), width=20)
    assert [each.character for each in found] == signs
    assert len({(each.font, each.font.glyph(each.character)) for each in found}) == len(signs)


def test_coloured_emoji_differ_in_colour_and_without_it():
    found = glyphs("🔴🔵🟢🟡")
    red, blue = (bytes.fromhex({"red": "d42a26"}.get(each.ink, each.ink[1:])) for each in found[:2])
    assert red[0] > 2 * red[2] and blue[2] > 2 * blue[0]
    assert max(Counter(each.ink for each in found).values()) == 1
    assert len({each.font.outline(each.font.glyph(each.character)) for each in found}) == 4


@pytest.mark.parametrize("path", sorted((ROOT / "fonts").glob("*.ttf")), ids=lambda path: path.stem)
def test_a_licence_begins_with_its_font_s_own_notice(path):
    licence = path.with_name(f"{path.stem.partition('-')[0]}-OFL.txt").read_text(encoding="utf-8")
    notice = TTFont(path)["name"].getDebugName(0)
    assert notice.removeprefix("(c) ").removesuffix(".") in licence.partition("\n")[0]


def test_a_variant_that_only_an_own_font_has_is_refused_in_a_fenced_block(tmp_path):
    font = TTFont(BODY)
    (table,) = (table for table in font["cmap"].tables if table.format == 14)
    table.uvsDict[0xE01E0] = [(ord("山"), font.getBestCmap()[ord("山")])]
    font.save(with_text(tmp_path, "```\n山\U000e01e0\n```", "fonts: {body: f.ttf}") / "f.ttf")
    with pytest.raises(BadInput, match=r"mine\.md:2: .*U\+5C71 U\+E01E0"):
        book(tmp_path)
