"""The finished files, read back by other libraries."""

import io
import re

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from helpers import SHORT_BOOK, SPECIMENS, documents, own_issue, page_texts, text_of, write
from PIL import Image

from printkit import BadInput, Edition, load_issue

MM = 72 / 25.4


def opened(pdf):
    return pikepdf.open(io.BytesIO(pdf))


def book(folder):
    return Edition(load_issue(folder)).rulebook()


@pytest.mark.parametrize("issue", SPECIMENS)
def test_every_font_is_embedded(issue):
    for pdf in documents(issue).values():
        with opened(pdf) as file:
            fonts = [
                item for item in file.objects if isinstance(item, pikepdf.Dictionary) and "/FontName" in item
            ]
            assert fonts and all("/FontFile2" in font for font in fonts)
        assert b"Helvetica" not in pdf


@pytest.mark.parametrize("issue", SPECIMENS)
def test_the_book_is_a5_and_folds(issue):
    with opened(documents(issue)["rulebook.pdf"]) as file:
        assert len(file.pages) in (8, 12, 16)
        assert [round(float(side) / MM) for side in file.pages[0].MediaBox] == [0, 0, 148, 210]


def test_no_type_is_near_the_edge():
    for pdf in documents().values():
        for page in pypdfium2.PdfDocument(pdf):
            text, (width, height) = page.get_textpage(), page.get_size()
            boxes = [
                text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()
            ]
            assert (
                min(min(left, bottom, width - right, height - top) for left, bottom, right, top in boxes)
                > 6 * MM
            )


def test_sentences_can_be_searched_through_furigana():
    assert "止まったマスのカードを取り、自分の前に表向きで置きます。" in text_of(documents()["rulebook.pdf"])


def test_bookmarks_and_contents_lead_to_their_chapters():
    pdf = documents()["rulebook.pdf"]
    pages = page_texts(pdf)
    with opened(pdf) as file, file.open_outline() as outline:
        found = {item.title: pikepdf.Page(item.destination[0]).index for item in outline.root}
    assert {"表紙", "準備", "あそびかた", "得点", "Q&A", "奥付", "早見表"} <= set(found)
    for title in ("おはなし", "準備", "あそびかた", "特殊な処理", "Q&A"):
        assert title in pages[found[title]]
        assert f"{title}{found[title] + 1}" in pages[1]


def test_a_long_section_flows_on_and_references_follow(tmp_path):
    sentence = "ながいながい、おはなしが｜続《つづ》きます。"
    write(own_issue(tmp_path) / "ja/story.md", "# おはなし\n\n" + sentence * 150)
    pages = page_texts(book(tmp_path))
    body = "".join(re.sub(r"おはなし\d+|\d+お年玉争奪！たかしくんすごろく", "", page) for page in pages[1:9])
    assert body.count("ながいながい、おはなしが続きます。") == 150
    referred = int(re.search(r"得点（(\d+)ページ）", "".join(pages))[1])
    assert referred > 10
    assert "カード1枚の得点は" in pages[referred - 1]
    assert len(pages) % 4 == 0


def test_furigana_moves_no_baseline(tmp_path):
    def baselines(name, story):
        write(own_issue(tmp_path / name) / "ja/story.md", story * 120)
        chars = pdfplumber.open(io.BytesIO(book(tmp_path / name))).pages[2].chars
        return sorted({round(char["matrix"][5], 2) for char in chars if char["text"] == "嶺"})

    assert baselines("with", "嶺《みね》のうえ") == baselines("without", "嶺のうえ") != []


def test_a_phone_photo_stands_upright_and_no_finer_than_needed(tmp_path):
    photo = Image.new("RGB", (3000, 4000), "blue")
    photo.paste("red", (0, 0, 1500, 4000))
    exif = Image.Exif()
    exif[0x0112] = 6  # To be turned clockwise, which brings the red half to the top.
    photo.save(own_issue(tmp_path, "cover: photo.jpg") / "photo.jpg", exif=exif)
    with opened(book(tmp_path)) as file:
        (image,) = (pikepdf.PdfImage(each).as_pil_image() for each in file.pages[0].get_images().values())
    assert 0.6 < image.width / (148 / 25.4 * 350) < 1  # Most of the width of A5, at 350 dpi.
    assert image.getpixel((image.width - 9, 9))[0] > 200 > image.getpixel((9, image.height - 9))[0]


@pytest.mark.parametrize(
    ("mode", "name"), [("RGBA", "p.png"), ("P", "p.png"), ("I;16", "p.png"), ("CMYK", "p.jpg")]
)
def test_a_coarse_picture_prints_with_a_warning(tmp_path, mode, name):
    write(own_issue(tmp_path, SHORT_BOOK) / "ja/story.md", f"![うちのいぬ]({name})")
    Image.new(mode, (200, 100)).save(tmp_path / name)
    edition = Edition(load_issue(tmp_path))
    assert "うちのいぬ" in text_of(edition.rulebook())
    assert [warning.code for warning in edition.warnings] == ["coarse_picture"]


@pytest.mark.parametrize(
    ("story", "complaint"),
    [
        ("あ\n\nタイ語のกです", r"story.md:3: No font has the character `ก`"),
        ("あ\n{{ rules.scoring.jokr }}", r"story.md:2: .*jokr"),
        ("あ\n{% if %}\nい\n{% endif %}", r"story.md:2: “{% if %}” cannot be read"),
        ("あ\n{% if true %}\nい", r"story.md:2: The `{% if %}` in .* is not closed"),
        ('あ\n{{ page("scorng") }}', r"(?s)story.md:2: Nothing .* `scoring`"),
        ("あ\n\n![](dog.png)", r"story.md:3: There is no file `dog.png`"),
        ("![](../../secret.png)", r"not a path inside the issue's folder"),
        ("{{ issue.__class__.__mro__ }}", r"story.md:1: The template reaches for"),
    ],
)
def test_faults_in_prose_are_located(tmp_path, story, complaint):
    write(own_issue(tmp_path) / "ja/story.md", story)
    with pytest.raises(BadInput, match=complaint):
        book(tmp_path)


def test_a_title_is_never_markup(tmp_path):
    own_issue(tmp_path, 'title: "**x** {{ 7*7 }} <b>|"')
    pages = page_texts(book(tmp_path))
    assert all("**x**{{7*7}}<b>|" in pages[n] for n in (0, -2, -1))
