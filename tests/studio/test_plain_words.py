"""What spares an author the files: folded templates, squares that renumber, and shorter forms."""

import pytest
from browsing import open_pane, paste, until
from helpers import own_issue, page_texts, write
from playwright.sync_api import expect

from printkit import Edition, load_issue
from printkit.preview.engine import ENGINE
from printkit.studio.squares import renumbered

STORY = """# おはなし

{% if rules.goal > 50 %}
😀めざせ{{ rules.goal }}つぶ。
{% else %}
すぐ終わります。
{% endif %}
{% call question("なぜ？") %}
{{ "ふくは、うち。" }}
{% endcall %}
"""


def as_shown(filled):
    units, shown = filled["text"].encode("utf-16-le"), ""
    edges = [0, *(each[key] for each in filled["spans"] for key in ("from", "to")), None]
    for n, (start, end) in enumerate(zip(edges[::2], edges[1::2], strict=True)):
        shown += units[2 * start : end and 2 * end].decode("utf-16-le")
        shown += "".join(each["words"] for each in filled["spans"][n : n + 1])
    return shown


def with_story(studio):
    studio.issue = "own"
    return write(own_issue(studio.folder, "book: {sections: [story]}", "2027-02") / "ja/story.md", STORY)


def test_a_template_is_shown_as_today_s_rules_fill_it(studio):
    story = with_story(studio)
    assert as_shown(studio("filled", name="ja/story.md")).split() == [
        *("#", "おはなし", "😀めざせ80つぶ。", "▼", "Question", "なぜ？", "ふくは、うち。", "▲")
    ]
    studio("set_value", path=["rules", "goal"], value="20")
    assert as_shown(studio("filled", name="ja/story.md")).split()[2] == "すぐ終わります。"
    write(story, "{% if %}")
    assert studio("filled", name="ja/story.md")["spans"] is None


@pytest.mark.parametrize("start", ["2027-01", "2027-10", "crazy-eights", "hearts", "yacht", "2027-05"])
def test_no_bundled_chapter_shows_its_logic(studio, start):
    studio.start(start)
    for section in studio("texts")["sections"]:
        filled = studio("filled", name=section["name"])
        assert "{%" not in (shown := as_shown(filled)) and "{{" not in shown, section


@pytest.mark.slow
def test_writing_over_a_chapter_spares_the_logic_that_is_out_of_sight(page, studio):
    story = with_story(studio)
    open_pane(page, studio, "text")
    page.locator(".filled", has_text="ふくは").dblclick()
    until(page, lambda: "\nふくは、うち。{{ reworded(" in story.read_text("utf-8"))
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("# あ")
    until(page, lambda: "# あ" in story.read_text("utf-8"))
    left = " ".join(story.read_text("utf-8").split())
    assert left.startswith(
        "# あ{% if rules.goal > 50 %} {% else %} すぐ終わります。 {% endif %} {{ reworded("
    )
    expect(page.locator(".cm-content")).to_have_text("# あ")
    assert studio.state()["errors"] == []


def test_jumps_and_roads_follow_a_square_that_is_put_in():
    keys = ["number", "event", "value", "next", "leaps"]
    before = [
        ["2", "7へすすむ、7点もらう", "", "3, 7", ""],
        ["3", "go_to", "8", "1-4→4 5-6→6", "5→9"],
        ["4", "forward", "8", "", ""],
    ]
    after = [
        ["2", "8へすすむ、7点もらう", "", "3, 8", ""],
        ["3", "go_to", "9", "1-4→5 5-6→7", "5→10"],
        ["5", "forward", "8", "", ""],
    ]
    assert renumbered([keys, *before], keys, 3, 1)[1:] == after
    assert renumbered([keys, *after], keys, 4, -1)[1:] == before


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_a_board_in_the_author_s_words_is_the_same_board(studio, lang):
    _, name, _ = studio.fetch("/api/start", '{"start": "2027-04", "title": "a", "author": "b"}', say=lang)
    folder = studio.root / name.decode().strip('"')
    assert {"ja": "11へすすむ", "en": "go to 11"}[lang] in (folder / "squares.csv").read_text("utf-8")
    own, usual = (load_issue(each).game.rules.squares for each in (folder, "2027-04"))
    assert [(each.number, each.text, each.happenings) for each in own] == [
        (each.number, each.text, each.happenings) for each in usual
    ]


def test_a_number_that_is_meant_is_no_longer_a_fault(studio):
    story = write(with_story(studio), "# おはなし\n\nサイコロを５個ふります。\n")
    studio("keep_number", file=str(story), line=3, typed="5個")
    assert story.read_text("utf-8").endswith('サイコロを{{ meant("５個") }}ふります。\n')
    assert studio.ask("keep_number", file=str(story), line=3, typed="5個")[0] == 422
    assert studio("undo") == ["Story"]


def test_a_drawing_is_found_by_kanji_or_kana(studio):
    studio.start("bare_plain")
    assert all("dog" in [each["name"] for each in studio("pictures", sought=word)] for word in ("dog", "Dog"))
    status, found, _ = studio.fetch("/api/pictures", '{"sought": "犬"}'.encode(), say="ja")
    assert status == 200 and b'"dog"' in found and b'"umbrella"' not in found


def test_a_form_has_only_the_way_of_playing_that_is_in_use(studio):
    def shown():
        return {each["path"][1]: each for each in studio("form", keys=["rules"])[0]["children"]}

    studio.start("crazy-eights")
    assert {"match", "rows", "levels"} & set(shown()) == {"match"}
    assert not any(each["is_own"] for each in shown()["players"]["children"])
    studio("set_value", path=["rules", "players", "max"], value="3")
    assert [each["is_own"] for each in shown()["players"]["children"]] == [False, True]


def test_own_words_are_looked_at_again_when_their_rule_changes(studio):
    def warnings():
        studio("overview")
        with ENGINE:
            edition = Edition(load_issue(studio.folder))
            edition.rulebook()
        return [each for each in edition.warnings if each.code == "reworded_before"]

    story = write(with_story(studio), '# おはなし\n\n{{ "めざせ、" ~ rules.goal ~ "つぶ。" }}\n')
    (span,) = studio("filled", name="ja/story.md")["spans"]
    write(story, f"# おはなし\n\nさあ、{span['prose']}\n")
    assert warnings() == []
    studio("set_value", path=["rules", "goal"], value="70")
    (warning,) = warnings()
    assert (warning.place.line, warning.facts["text"]) == (3, "めざせ、70つぶ。")
    studio("restamp", file=str(story), was=warning.facts["stamp"], now=warning.facts["now"])
    assert warnings() == []


def test_confirming_one_reading_of_a_kanji_leaves_its_others(studio):
    play = write(studio.start("bare_plain") / "ja/play.md", "# 遊び方\n\n多い方の勝ちです。\n")
    studio(
        "settle", word="方", kana="", reading="かた", only_here=True, before="遊び", file=str(play), line=1
    )
    assert play.read_text("utf-8") == "# 遊び方《かた》\n\n多い方の勝ちです。\n"
    assert "方" not in (studio.folder / "ja/glossary.yaml").read_text("utf-8").replace("読み方", "")


@pytest.mark.slow
def test_pasted_rules_get_their_headings_and_their_steps_reach_the_back_cover(page, studio):
    play = write(studio.start("bare_plain") / "ja/play.md", "")
    open_pane(page, studio, "text")
    rules = "【準備】\r\n１．まぜます。\r\n【遊び方】\r\n①めくります。\r\n②わらいます。\r\n"
    rules += "■おまけ\r\nQ. なぜ？\r\nA. なぜでも。"
    paste(page.locator(".cm-content"), rules)
    until(page, lambda: play.read_text("utf-8"))
    assert [each for each in play.read_text("utf-8").split("\n") if each] == [
        *("# 準備", "1. まぜます。", "# 遊び方", "①めくります。", "②わらいます。", "## おまけ"),
        *('{% call question("なぜ？") %}', "なぜでも。", "{% endcall %}"),
    ]
    with ENGINE:
        back = page_texts(Edition(load_issue(studio.folder)).rulebook())[-1]
    assert "わらいます" in back and "まぜます" not in back
