"""Languages, profiles, papers and furigana, through the command."""

import io
import re

import pdfplumber
import pikepdf
import pytest
from display import found, pages_of
from helpers import SHORT_BOOK, SPECIMENS, documents, own_issue, run, text_of, write

from printkit import Edition, load_issue
from printkit.display.items import Lettering

MM = 72 / 25.4


def sizes(folder):
    found = {}
    for path in folder.glob("*/*.pdf"):
        with pikepdf.open(path) as file:
            left, bottom, right, top = map(float, file.pages[0].trimbox)
            found[path.name] = (round((right - left) / MM), round((top - bottom) / MM))
    return found


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (
            "--lang en --profile booklet --paper b5 --mono",
            {"rulebook.en.booklet.b5.mono.pdf": (364, 257), "deals.en.mono.pdf": (210, 297)},
        ),
        ("--profile press", {"rulebook.press.pdf": (148, 210), "scoresheets.press.pdf": (210, 297)}),
        ("--paper letter", {"rulebook.pdf": (148, 210), "scoresheets.letter.pdf": (216, 279)}),
        ("--paper half-letter", {"rulebook.half-letter.pdf": (140, 216), "scoresheets.pdf": (210, 297)}),
        ("--paper a4", {"rulebook.a4.pdf": (210, 297), "scoresheets.pdf": (210, 297)}),
        ("--paper b4", {"deals.b4.pdf": (257, 364)}),
    ],
)
def test_names_and_sizes(tmp_path, options, expected):
    assert run("build", "2027-02", "--out", tmp_path, *options.split()).exit_code == 0
    assert expected.items() <= sizes(tmp_path).items()


def test_a_larger_paper_is_laid_out_afresh():
    def first_lines(paper):
        page = pdfplumber.open(io.BytesIO(Edition(load_issue("2019-01"), paper=paper).rulebook())).pages[1]
        body = [char for char in page.chars if "BIZ" in char["fontname"] and char["size"] > 9]
        return sum(char["top"] == body[0]["top"] for char in body)

    assert first_lines("a4") > first_lines("a5") + 3


def test_a_shop_s_own_figures(tmp_path):
    issue = own_issue(
        tmp_path / "mine",
        "profiles:\n  press: {bleed: 5, marks: true, cover_spread: true, spine: 2}",
        "2027-02",
    )
    assert run("build", issue, "--profile", "press", "--out", tmp_path / "out").exit_code == 0
    assert sizes(tmp_path / "out")["rulebook-cover.press.pdf"] == (298, 210)
    with pikepdf.open(tmp_path / "out/mine/rulebook.press.pdf") as file:
        page = file.pages[0]
        assert (len(file.pages), round(float(page.TrimBox[0] - page.BleedBox[0]) / MM)) == (4, 5)


def test_build_refuses_press_files_that_fail_preflight(tmp_path):
    issue = own_issue(tmp_path / "mine", "profiles: {press: {safe: 15}}", "2027-02")
    result = run("build", issue, "--profile", "press", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "rulebook.press.pdf" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("furigana", "expected"), [("all", {"やま", "しんせき"}), ("1", {"しんせき"}), ("none", set())]
)
def test_furigana_by_school_year(tmp_path, furigana, expected):
    # 山 is taught in the first year; 戚 is not taught in primary school at all.
    write(own_issue(tmp_path, SHORT_BOOK) / "ja/story.md", "# おはなし\n\n山と親戚。")
    page = pages_of(Edition(load_issue(tmp_path), furigana=furigana).rulebook)[1]
    ruby = "".join(glyph.character for each in found(page, Lettering) for glyph in each.item.line.ruby)
    assert {reading for reading in ("やま", "しんせき") if reading in ruby} == expected


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("name", SPECIMENS)
def test_no_markup_is_printed_and_english_is_english(name, lang):
    for file, pdf in documents(name, lang).items():
        text = text_of(pdf)
        assert not re.search(r"\*\*|\{[{%]|《|None|\|", text), file
        japanese = set(re.findall("[ぁ-ヺ]{2,}", text)) - {"あそんでね", "たかしくんすごろく"}
        assert bool(japanese) == (lang == "ja"), file
