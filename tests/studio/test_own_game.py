"""From what an author has already, a spreadsheet and a memo, with nothing to mend by hand."""

import pytest
from browsing import open_pane, paste, until
from helpers import page_texts, write
from playwright.sync_api import expect

from printkit import Edition, load_issue
from printkit.preview.engine import ENGINE

TABLE = "カード名\t種類\t枚数\tコスト\t点数\t効果\nりんご飴\tやたい\t3枚\t7\t9\tひく。\n"
MEMO = """ためし
3〜5人／約20分／8歳以上

■どんなゲーム？
おみせをまわります。
■内容物
・カード
■手番
1. めくります。
【ハプニング】
すてます。
A 出店：だします。
■ゲームの終了
おおいひとのかちです。"""


def test_a_card_gets_a_picture_of_what_it_names_or_none(studio):
    write(studio.start("bare_cards") / "pictures/ラムネ.png", "")
    names = {"金魚すくい": "goldfish", "ネコ": "cat", "雨": "rain_cloud", "飴": "candy", "かき氷": "", "": ""}
    names["ラムネ"] = "pictures/ラムネ.png"
    assert studio("likely_pictures", names=list(names)) == list(names.values())
    assert "apple" in [each["name"] for each in studio("pictures", sought="りんご飴")]


@pytest.mark.slow
def test_a_table_with_two_numbers_and_a_memo_reach_the_cards_the_cover_and_the_listing(page, studio):
    folder = studio.start("bare_cards")
    open_pane(page, studio, "pieces")
    paste(page.locator("[data-at='1 0']"), TABLE)
    page.get_by_role("dialog").locator(".primary").click()
    until(page, lambda: "layout: stats" in (folder / "issue.yaml").read_text("utf-8"))

    open_pane(page, studio, "text")
    page.locator(".cm-content").press("ControlOrMeta+A")
    paste(page.locator(".cm-content"), MEMO)
    until(page, lambda: "おおいひと" in (folder / "ja/play.md").read_text("utf-8"))
    lines = (folder / "ja/play.md").read_text("utf-8").split("\n")
    headings = [each for each in lines if each.startswith("#")]
    assert headings == ["# どんなゲーム？", "# 内容物", "# 手番", "## ハプニング", "# ゲームの終了"]
    assert "すてます。  " in lines
    assert next(filter(None, lines)) == headings[0]
    expect(page.get_by_text("have gone to the cover")).to_be_visible()
    with ENGINE:
        edition = Edition(issue := load_issue(folder), furigana="none")
        card, (*book, back) = page_texts(edition.cards())[0], page_texts(edition.rulebook())
    assert "用意するもの" not in "".join(book)
    players = issue.game.rules.players
    assert (players.min, players.max, issue.details.minutes, issue.details.age) == (3, 5, 20, 8)
    assert all(each in "".join(card.split()) for each in ("やたい", "コスト7", "点数9", "ひく。"))
    assert "おおいひとのかちです。" in "".join(back.split())

    for key, value in (("contact", "none"), ("released", "2027-01-15")):
        studio("set_value", path=[key], value=value)
    studio("make_booth")
    description = studio.finished("booth")["result"]["description"]
    assert "おみせをまわります。" in description and description.count("用意するもの") == 1
    assert "カード（3枚）：PDFを印刷して使います" in description


def test_a_classic_s_squares_are_the_author_s_own_in_order_and_in_their_words(open_studio):
    studio = open_studio()
    _, name, _ = studio.fetch("/api/start", '{"start": "goose", "title": "a", "author": ""}', say="ja")
    studio.issue = name.decode().strip('"')
    head, *rows = studio("table", path=["rules", "squares"])["rows"]
    assert [int(each[0]) for each in rows[:4]] == [0, 5, 6, 9]
    assert not any(each[head.index("できごと")].isascii() and each[head.index("できごと")] for each in rows)
    with ENGINE:
        ours, theirs = (load_issue(each).game.board(None, 1) for each in (studio.folder, "goose"))
    assert ours == theirs

    (board,) = (each["id"] for each in studio.state("board")["documents"] if each["name"] == "board")
    spot = next(
        each
        for each in studio("page_map", id=board, page=1)["spots"]
        if "30" in each["text"][:3] and len(each["text"]) > 2
    )
    found = studio("source", file=spot["file"], line=spot["line"], text=spot["text"])
    assert found == {"table": ["rules", "squares"], "square": 42}


def test_the_pages_on_show_can_be_a_print_shop_s(studio):
    def bleed():
        return studio.state()["documents"][0]["bleed"]

    studio.start("bare_plain")
    assert bleed() == 0
    studio("show_for", profile="press")
    assert bleed() == 3


def test_the_title_s_furigana_can_be_corrected(studio):
    studio.start("bare_plain", title="やたい通り")
    (found,) = studio("title_readings")
    studio("settle", **{key: found[key] for key in ("word", "kana", "file", "line")}, reading="どお")
    assert (found["reading"], studio("title_readings")[0]["reading"]) == ("とお", "どお")
