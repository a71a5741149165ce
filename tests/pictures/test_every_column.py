"""The `stats` layout finds a place for each column of an author's own."""

import pytest
from helpers import page_texts, write

from printkit import Edition, load_issue

TABLE = """名前,種類,コスト,HP,文,ひとこと,使える条件,勝利ポイント,色,メモ
たこやき,やたい,2,120,1まいひく。,あつあつ。,よるになってから,3,,ないしょ
くじ,あそび,0,,めくる。,,,,,
ラムネ,やたい,1,,,,,,紫,
わたあめ,やたい,1,,,,,,,
"""


def deck(folder, table=TABLE, settings="layout: stats"):
    write(folder / "issue.yaml", f"title: あ\nmonth: 2027-08\ndecks: {{a: {{cards: c.csv, {settings}}}}}")
    write(folder / "ja/play.md", "あ")
    write(folder / "c.csv", table)
    return Edition(load_issue(folder), furigana="none")


def unprinted(edition):
    return [each.facts["name"] for each in edition.warnings if each.code == "column_not_printed"]


def test_each_cell_is_printed_with_its_heading_and_an_empty_one_is_not(tmp_path):
    edition = deck(tmp_path)
    first, second, *_ = ("".join(each.split()) for each in page_texts(edition.cards(sheet="single")))
    for words in (
        "やたい",
        "コスト2",
        "HP120",
        "あつあつ。",
        "使える条件：よるになってから",
        "勝利ポイント：3",
    ):
        assert words in first
    assert "コスト0" in second and not any(each in second for each in ("HP", "条件"))
    assert "ないしょ" not in first and unprinted(edition) == []
    assert "やたい・コスト2・HP120" in "".join("".join(page_texts(edition.rulebook())).split())


def test_a_kind_has_one_colour_unless_a_card_has_its_own(tmp_path):
    (own,) = deck(tmp_path).issue.decks
    assert [each.cell("colour") for each in own.pieces] == ["red", "blue", "紫", "red"]


def test_a_column_too_many_is_told_of(tmp_path):
    assert unprinted(deck(tmp_path, "名前,a,b,c,d,e,f,g\nあ,1,2,3,4,5,6,7")) == ["g"]


def test_a_deck_that_names_no_layout_prints_as_it_always_has(tmp_path):
    assert unprinted(deck(tmp_path, "名前,文,コスト\nあ,い,2", "size: poker")) == ["コスト"]


@pytest.mark.parametrize("size", ["mini", "bridge", "business", "square"])
def test_it_fits_other_cards_with_furigana(tmp_path, size):
    table = "名前,種類,攻撃力,点数,文,一言\n金魚すくい,屋台,12,-3,山札から1枚引く。,斜めに入れる。"
    issue = deck(tmp_path, table, f"layout: stats, size: {size}").issue
    assert "12" in page_texts(Edition(issue).cards())[0]
