"""What an author chooses to sell and to show, and what goes to a fair."""

import io
import re
import zipfile

import pdfplumber
import pytest
import zxingcpp
from authoring import picture_of, refusal, told
from helpers import own_issue, page_texts, run, text_of, write
from PIL import Image, ImageChops

from printkit import Edition, load_issue
from printkit.booth.package import package

pytestmark = pytest.mark.usefixtures("no_posters")
DECK = "decks: {a: {cards: [くり, {name: かき, count: 12}]}}\nrules: {scoring: {rounds: 2}}\n"
URL = "https://example.com/あそび?a=1&b=*2*"


def packaged(folder, settings, play="# あそびかた\n\n山札から引きます。"):
    package(load_issue(told(folder / "game", DECK + settings, play)), folder)
    booth = folder / "game/booth"
    with zipfile.ZipFile(booth / "game.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return booth, files, (booth / "description.txt").read_text(encoding="utf-8")


def test_the_author_chooses_what_is_in_the_zip(tmp_path):
    write(tmp_path / "game/extras/omake.txt", "おまけ")
    _, files, listing = packaged(tmp_path, "shop: {files: [rulebook, cards, leaflet, extras/omake.txt]}")
    assert set(files) == {"README.txt", "rulebook.pdf", "cards.pdf", "leaflet.pdf", "omake.txt"}
    assert "omake.txt" in listing and "cards.pdf）：A4・2ページ" in listing
    assert not re.search("得点シート|booklet", listing + files["README.txt"].decode())


@pytest.mark.parametrize(
    ("shop", "code"),
    [
        ("files: [rulebok]", "unknown_goods"),
        ("files: [board]", "unknown_goods"),
        ("samples: [99]", "no_such_sample_page"),
        ("samples: [deals]", "unknown_sample"),
    ],
)
def test_what_the_issue_lacks_cannot_be_sold(tmp_path, shop, code):
    assert refusal(packaged, tmp_path, f"shop: {{{shop}}}") == (code, "issue.yaml", 8)
    assert not (tmp_path / "game/booth").exists()


def test_samples_are_the_chosen_pages_with_a_mark(tmp_path):
    booth, *_ = packaged(tmp_path, "shop: {samples: [2, cards 2]}")
    assert sorted(path.name for path in booth.glob("sample*")) == ["sample-cards-2.png", "sample-page-1.png"]
    marked = Image.open(booth / "sample-cards-2.png").convert("L")
    _, files, _ = packaged(tmp_path, "shop: {samples: [cards 2], mark: false}")
    assert [path.name for path in booth.glob("sample*")] == ["sample-cards-2.png"]
    bare = Image.open(booth / "sample-cards-2.png").convert("L")
    page = picture_of(files["cards.pdf"], 1).convert("L").resize(bare.size)

    def changed(a, b):
        return (
            sum(ImageChops.difference(a.reduce(8), b.reduce(8)).histogram()[25:]) * 64 / (a.width * a.height)
        )

    assert changed(bare, page) < 0.01 and changed(bare, marked) > 0.03


@pytest.mark.parametrize(
    ("settings", "play", "is_claimed"),
    [
        ("", "# あ\n\n山札から引きます。", True),
        ("furigana: none", "# あ\n\n山札から引きます。", False),
        ("", "# あ\n\n𪚲を引きます。", False),
    ],
)
def test_furigana_is_claimed_only_if_it_is_there(tmp_path, settings, play, is_claimed):
    assert ("ふりがなつき" in packaged(tmp_path, settings, play)[2]) == is_claimed


@pytest.mark.parametrize(
    ("terms", "words"), [("personal", "再配布"), ("share", "無料で人に配る"), ("ごじゆうに", "ごじゆうに")]
)
def test_the_terms_are_in_the_book_the_listing_and_the_note(tmp_path, terms, words):
    _, files, listing = packaged(tmp_path, f"terms: {terms}")
    assert all(
        words in each for each in (text_of(files["rulebook.pdf"]), listing, files["README.txt"].decode())
    )
    assert not re.search("none|連絡先", listing + text_of(files["rulebook.pdf"]))


def test_no_contact_passes_only_if_it_is_meant(tmp_path):
    assert run("verify", told(tmp_path / "a"), "--strict").exit_code == 0
    assert run("verify", own_issue(tmp_path / "b", 'contact: ""', "../a"), "--strict").exit_code == 1


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("document", ["rulebook", "folded_rules", "table_sign"])
def test_the_qr_code_can_be_scanned(tmp_path, document, mono):
    pdf = getattr(Edition(load_issue(told(tmp_path, f"links: [{{url: '{URL}'}}]")), mono=mono), document)()
    pictures = (picture_of(pdf, n) for n in range(len(page_texts(pdf))))
    assert {code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)} == {URL}


def test_the_leaflet_s_pages_follow_each_other_when_it_is_folded(tmp_path):
    """Such a book is read round the sheet: along the lower row to the right, and back along the upper."""
    play = "# あ\n\n" + "\n\n".join(f"P{n:02} " + "あいうえお" * 6 for n in range(26))
    (page,) = pdfplumber.open(
        io.BytesIO(Edition(load_issue(told(tmp_path, play=play))).folded_rules("68x92"))
    ).pages
    panels = []
    for each in (each for each in page.chars if each["text"] == "P"):
        column = int((each["x0"] - page.width / 2) // (68 * 72 / 25.4)) + 2
        is_upper = each["top"] < page.height / 2
        assert (each["matrix"][0] < 0) == is_upper
        panels.append(5 - column if is_upper else 6 + column)
    assert len(panels) == 26 and panels == sorted(panels)
    assert set(panels) == set(range(2, max(panels) + 1)) and 6 <= max(panels) <= 8


def test_the_label_and_the_sign_say_what_the_game_is(tmp_path):
    edition = Edition(load_issue(told(tmp_path, "shop: {price: 500円}\nminutes: 25")))
    assert all(
        words in text_of(pdf)
        for pdf in (edition.box_label(), edition.table_sign())
        for words in ("ためし", "25分", "だれか")
    )
    assert "500円" in text_of(edition.table_sign()) and "500円" not in text_of(edition.table_sign("むりょう"))


def test_a_changed_ruling_gets_its_example_by_search(tmp_path):
    own_issue(tmp_path / "game", "rules: {rulings: {occupied: swap, finish: bounce}}", "2027-04")
    assert run("package", tmp_path / "game", "--out", tmp_path).exit_code == 0
