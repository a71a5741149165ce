"""An author's own cards and tokens, measured in the finished files."""

import csv
import io
import re
from collections import Counter
from itertools import pairwise

import openpyxl
import pdfplumber
import pikepdf
import pytest
from authoring import book, picture_of, pixels_near, refusal, told
from display import pages_of, shown
from helpers import own_issue, page_texts, run, text_of, write
from PIL import Image

from printkit import Edition, load_issue
from printkit.rules.own_pieces import OwnPiece

MM = 72 / 25.4
NUMBERED = "parts: [{text: '%s<name>', size: 14}]"


def deck(folder, cards, keys="", settings="", **options):
    told(folder, f"decks: {{a: {{cards: cards.csv, {keys}}}}}\n{settings}", cards=cards)
    return Edition(load_issue(folder), **options)


def numbered(folder, count, keys="", **options):
    """Each front says F and its number, and each back B and the same number."""
    write(folder / "layouts/f.yaml", NUMBERED % "F")
    write(folder / "layouts/b.yaml", NUMBERED % "B")
    rows = "".join(f"{n}\n" for n in range(10, 10 + count))
    return deck(folder, "name\n" + rows, f"layout: f, back: b, {keys}", **options)


def labels(page):
    """Each F12 or B12: its middle in mm, and whether it is the right way up."""
    found = {}
    for match in re.finditer(r"[FB]\d\d", "".join(each["text"] for each in page.chars)):
        chars = page.chars[match.start() : match.end()]
        x = (min(each["x0"] for each in chars) + max(each["x1"] for each in chars)) / 2
        y = (chars[0]["top"] + chars[0]["bottom"]) / 2
        found[match[0]] = x / MM, y / MM, chars[0]["matrix"][0] > 0
    return found


def opened(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def test_each_copy_is_printed_once(tmp_path):
    pdf = deck(tmp_path, "名前,枚数\nくり,7\nかき,\nもも,0\nなし,3\nくり,1").cards()
    assert Counter(re.findall("くり|かき|もも|なし", text_of(pdf))) == {"くり": 8, "かき": 1, "なし": 3}
    assert len(page_texts(pdf)) == 2


@pytest.mark.parametrize(
    ("size", "across", "down"),
    [
        ("poker", 63, 88),
        ("bridge", 58, 89),
        ("mini", 44, 63),
        ("square", 63, 63),
        ("かるた", 52, 73),
        ("70x120", 70, 120),
    ],
)
def test_cards_are_their_true_size(tmp_path, size, across, down):
    found = labels(opened(numbered(tmp_path, 20, f"size: {size}").cards())[0]).values()
    for axis, pitch in enumerate((across, down)):
        places = sorted({round(each[axis], 1) for each in found})
        assert [b - a for a, b in pairwise(places)] == pytest.approx([pitch] * (len(places) - 1), abs=0.5)
    assert len(found) >= 4


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(
    "keys", ["size: poker", "size: karuta", "sheet: ten-up", "sheet: {columns: 2, rows: 2, left: 9, top: 30}"]
)
def test_each_back_lands_behind_its_own_front(tmp_path, keys, edge):
    pages = opened(numbered(tmp_path, 19, keys).cards(backs=edge))
    seen = 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        width, height, backs = front.width / MM, front.height / MM, labels(back)
        turns_sideways = (height > width) == (edge == "long")
        for name, (x, y, _) in labels(front).items():
            behind = (width - x, y) if turns_sideways else (x, height - y)
            *place, is_upright = backs["B" + name[1:]]
            assert place == pytest.approx(behind, abs=1)
            assert is_upright == turns_sideways
            seen += 1
    assert seen == 19


def test_ten_up_paper_has_the_usual_margins(tmp_path):
    """Two columns of 91 mm after 14 mm, and five rows of 55 mm after 11 mm."""
    (page,) = opened(numbered(tmp_path, 10, "size: 91x55").cards(sheet="ten-up"))
    expected = [(14 + 91 * (n % 2 + 0.5), 11 + 55 * (n // 2 + 0.5)) for n in range(10)]
    assert [each[:2] for each in labels(page).values()] == [pytest.approx(each, abs=0.7) for each in expected]


def test_a_print_shop_gets_each_face_on_a_page_with_bleed(tmp_path):
    pdf = deck(tmp_path, "name,count\nくり,5\nかき,1", profile="press").cards()
    with pikepdf.open(io.BytesIO(pdf)) as file:
        sizes = [
            [
                round(side / MM)
                for box in map(pikepdf.Rectangle, (page.trimbox, page.bleedbox))
                for side in (box.width, box.height)
            ]
            for page in file.pages
        ]
    assert sizes == [[63, 88, 69, 94]] * 3
    assert pixels_near(picture_of(pdf, 2).crop((0, 0, 14, 400)), (255, 255, 255)) < 14 * 400 / 2


def test_a_card_printer_gets_pictures_and_an_order(tmp_path):
    deck(tmp_path, "name,count\n=1+1,5\nかき,1")
    assert run("cards", tmp_path, "--png", tmp_path / "png", "--dpi", 254).exit_code == 0
    rows = list(csv.DictReader((tmp_path / "png/order.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["name"], row["copies"]) for row in rows] == [("'=1+1", "5"), ("かき", "1")]
    for name in (row[side] for row in rows for side in ("front", "back")):
        assert Image.open(tmp_path / "png" / name).size == pytest.approx((690, 940), abs=1)


@pytest.mark.parametrize("layout", ["word", "picture", "number", "event", "reading", "grabbing"])
@pytest.mark.parametrize("size", ["poker", "mini", "square", "91x55"])
def test_a_layout_keeps_its_words_on_the_card(tmp_path, layout, size):
    cards = "name,text,picture,value\n秋の七草,山で 栗を 十個ひろう,chestnut,12\nGinkgo,,,3"
    for page in opened(deck(tmp_path, cards, f"layout: {layout}, size: {size}").cards(sheet="single")):
        assert page.chars
        for each in page.chars:
            assert each["x0"] > 2 * MM and each["x1"] < page.width - 2 * MM
            assert each["top"] > MM and each["bottom"] < page.height - MM


def test_a_verse_runs_down_from_the_right_with_its_furigana_beside_it(tmp_path):
    edition = deck(tmp_path, "text\n山のうえ コーヒーを のむ", "layout: reading, size: karuta")
    (page,) = opened(edition.cards(sheet="single"))
    at = {}
    for each in page.chars:
        at.setdefault(each["text"], ((each["x0"] + each["x1"]) / 2, each["top"], each["size"]))
    assert at["山"][1] < at["う"][1] < at["え"][1] and at["山"][0] == pytest.approx(at["え"][0], abs=1)
    assert at["山"][0] > at["コ"][0] + 15 > at["む"][0] + 30
    assert "や" in at, "The corner has the first sound."
    readings = [each for each in page.chars if each["size"] < 0.6 * at["山"][2]]
    assert len(readings) == 2 and all(each["x0"] > at["山"][0] for each in readings)
    # The long vowel's bar stands upright.
    x, y = at["コ"][0], (at["コ"][1] + at["ヒ"][1]) / 2 + at["コ"][2] * 0.4
    image = picture_of(edition.cards(sheet="single"), scale=4).convert("L").point(lambda n: n < 128)
    left, top, right, bottom = image.crop([round(4 * n) for n in (x - 7, y - 6, x + 7, y + 6)]).getbbox()
    assert bottom - top > 2 * (right - left)


def test_a_cell_is_never_markup(tmp_path):
    typed = "*a*<b>{{1+1}}<name>&amp;"
    edition = deck(tmp_path, f"name,text\nSupercalifragilisticexpial,{typed}")
    assert typed in text_of(edition.cards()) and typed in text_of(edition.rulebook())


def test_a_card_quotes_the_rules_and_holds_icons(tmp_path):
    Image.new("RGB", (200, 200), (1, 200, 201)).save(tmp_path / "gem.png")
    deck(tmp_path, "text\n[[gem.png]]を[[take]]こもらう", settings="rules: {values: {take: 3}}")
    pdf = Edition(load_issue(tmp_path).with_rules({"values.take": 8})).cards()
    assert "を8こもらう" in text_of(pdf)
    assert pixels_near(picture_of(pdf), (1, 200, 201)) > 900


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("くり," + "ながい" * 400 + ",,", "too_long"),
        ("くり,あ,acron,", "unknown_art"),
        ("くり,あ,,まっか", "unknown_colour"),
        ("くり,[[values.none]],,", "unknown_setting"),
    ],
    ids=lambda value: value[:12],
)
def test_a_fault_is_put_at_its_row(tmp_path, row, code):
    cards = f"name,text,picture,colour\nかき,い,,\n{row}"
    assert refusal(lambda: deck(tmp_path, cards).cards()) == (code, "cards.csv", 3)


def test_a_filled_column_that_is_not_printed_is_a_warning(tmp_path):
    edition = deck(tmp_path, "name,text\nくり,あまい", "layout: grabbing")
    assert [(each.code, each.facts["name"]) for each in edition.warnings] == [("column_not_printed", "text")]


def test_a_workbook_gives_the_same_cards_as_its_csv(tmp_path):
    rows = [["名前", "文", "数", "枚数"], ["くり", "あまい", 3, 2], ["かき", "しぶい", 10, 1]]
    plain = deck(tmp_path, "\n".join(",".join(map(str, row)) for row in rows)).cards()
    workbook = openpyxl.Workbook()
    for row in [["秋のカード一覧"], [], *rows]:
        workbook.active.append(row)
    workbook.save(tmp_path / "cards.xlsx")
    assert Edition(load_issue(told(tmp_path, "decks: {a: {cards: cards.xlsx}}"))).cards() == plain


def test_an_own_layout_places_own_columns_over_own_art_which_is_stored_once(tmp_path):
    Image.new("RGB", (750, 1050), (250, 200, 10)).save(tmp_path / "frame.png")
    layout = "layout: {parts: [{picture: frame.png, fit: fill}, {box: [40, 70, 20, 10], text: <コスト>}]}"
    edition = deck(tmp_path, "name,コスト\n" + "".join(f"c{n},F{n}\n" for n in range(10, 40)), layout)
    assert labels(opened(edition.cards(sheet="single"))[0])["F10"][:2] == pytest.approx((50, 75), abs=0.7)
    assert edition.cards().count(b"/Subtype/Image") == 1
    assert picture_of(edition.cards(sheet="single")).getpixel((5, 5)) == pytest.approx((250, 200, 10), abs=3)


def test_the_book_shows_the_same_cards_in_any_issue(tmp_path):
    own_issue(
        tmp_path, "decks: {luck: {name: おみくじ, cards: [だいきち, {name: きち, count: 4}]}}", "2027-02"
    )
    text = text_of(book(tmp_path, furigana="none"))
    assert "おみくじ5枚" in text and text.count("だいきち") >= 2
    assert "cards.pdf" in Edition(load_issue(tmp_path)).documents()


@pytest.mark.parametrize(
    ("keys", "across", "down", "is_glued"),
    [
        ("shape: round, size: 30", 30, 30, False),
        ("shape: square, size: 20x25", 20, 25, False),
        ("shape: folded, size: 40x50", 80, 50, False),
        ("shape: standee, size: 30x50", 30, 2 * 50 + 2 * 21, True),
        ("shape: box, size: 100x80, depth: 15", 130, 110, True),
    ],
)
def test_tokens_are_cut_to_their_size(tmp_path, keys, across, down, is_glued):
    edition = Edition(
        load_issue(told(tmp_path, f"tokens: {{t: {{{keys}, pieces: [{{name: ねこ, count: 3}}]}}}}"))
    )
    nets = [
        each
        for page in pages_of(edition.tokens)
        for each in shown(page, OwnPiece)
        if (each.box[2] - each.box[0]) / MM > across - 1
    ]
    assert len(nets) == 3
    for left, top, right, bottom in (each.box for each in nets):
        assert ((right - left) / MM, (bottom - top) / MM) == pytest.approx((across + 1, down + 1), abs=1.1)
    assert all(("のりしろ" in each.words) == is_glued for each in nets)


def test_a_piece_too_large_for_the_paper_is_refused(tmp_path):
    told(tmp_path, "tokens:\n  t: {shape: box, size: 190, pieces: [はこ]}")
    assert refusal(Edition(load_issue(tmp_path)).tokens) == ("piece_off_paper", "issue.yaml", 7)
