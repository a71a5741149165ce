"""A book with no model, and what any author may choose of a book."""

import json
import re

import pytest
from authoring import book, composed, refusal, told, with_text
from display import pages_of, shown
from helpers import own_issue, page_texts, run, text_of, write

from printkit import Edition, load_issue
from printkit.cli import printkit
from printkit.document import blocks as b
from printkit.verify import verify

WORDS = """
rules:
  players: {min: 2, max: 8}
  values: {seconds: 30}
  scoring:
    rounds: 3
    lines:
      words: {name: つないだことば, each: 2}
      stars: {name: 星のカード, table: [0, 5, 10, 15]}
things:
  - {name: えんぴつ, count: 1, picture: pencil}
decks:
  topics: {cards: cards.csv, size: poker}
"""
PLAY = "# あそびかた\n\n{{ rules.values.seconds }}秒で、ことばをつなぎます。"
WORKS = [
    "build",
    "cards",
    "label",
    "leaflet",
    "package",
    "readings",
    "schema",
    "scoresheet",
    "sign",
    "verify",
    "web",
]
NEEDS_A_MODEL = [
    "board",
    "challenge",
    "contract",
    "deal",
    "duplicate",
    "example --rule a",
    "puzzle",
    "schema --play",
    "simulate",
]


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return told(tmp_path / "game", WORDS, PLAY, "名前\nりんご\nゴリラ")


def test_nothing_prints_that_the_game_lacks(game):
    made = Edition(load_issue(game), furigana="none").documents()
    assert set(made) == {"rulebook.pdf", "cards.pdf", "scoresheets.pdf"}
    text = "".join(map(text_of, made.values()))
    assert not re.search("サイコロ|トランプ|コマ|ならべかた|ボード|お年玉|たかし", text)
    assert all(
        words in text for words in ("30秒", "1つにつき2点", "3枚で10点", "3回目", "えんぴつ1本", "2～8人")
    )


def test_a_value_is_set_from_the_command_line(game):
    assert run("build", game, "--set", "values.seconds=45").exit_code == 0
    assert "45秒" in text_of((game.parent / "output/game/rulebook.pdf").read_bytes())
    assert "values.seconds" in run("build", game, "--set", "values.secnods=45").stderr


@pytest.mark.parametrize("command", WORKS)
def test_a_command_works_with_no_model(game, command):
    result = run(command, game)
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("command", NEEDS_A_MODEL)
def test_or_says_that_it_needs_one(game, command):
    result = run(*command.split(), game)
    assert (result.exit_code, "needs a model" in result.stderr) == (2, True), result.stderr
    assert [path.name for path in game.parent.iterdir()] == ["game"]


def test_a_play_file_needs_a_model_too(game):
    play = write(game.parent / "play.json", json.dumps({"issue": "game", "players": ["a", "b"], "turns": []}))
    assert "needs a model" in run("replay", play).stderr


def test_no_command_is_left_out_of_these_tests():
    others = {"list", "new", "preflight", "preview", "replay", "studio", "tokens"}
    assert {each.split()[0] for each in (*WORKS, *NEEDS_A_MODEL)} | others == set(printkit.commands)


def test_the_rules_must_be_told(game):
    (game / "ja/play.md").unlink()
    assert refusal(book, game)[:2] == ("needs_play", "issue.yaml")


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("45秒です。", "{{ rules.values.seconds }}"),
        ("カードは全部で9枚です。", "{{ decks.topics.count }}"),
        ("5ラウンドあそびます。", "{{ rules.scoring.rounds }}"),
        ("```diagram\n場: りんご\n> つないだことばは、1つ6点。\n```", "{{ rules.scoring.lines.words.each }}"),
    ],
)
def test_a_false_number_is_a_fault(game, line, nearest):
    write(game / "ja/play.md", f"{PLAY}\n\n{line}")
    assert [each.facts["nearest"] for each in verify(load_issue(game)).faults] == [nearest]


def test_what_happened_in_an_example_is_no_rule(game):
    write(game / "ja/play.md", f"{PLAY}\n\n```example\n> 4回つなぎました。\n= あおい: words 4\n```")
    assert run("verify", game, "--strict").exit_code == 0


@pytest.mark.parametrize(("players", "sheets"), [("{min: 1, max: 1}", 1), ("{min: 2, max: 20}", 3)])
def test_from_one_player_to_twenty_have_a_column(tmp_path, players, sheets):
    told(tmp_path, f"rules: {{players: {players}, scoring: {{rounds: 9}}}}")
    names = [f"P{n:02}" for n in range(load_issue(tmp_path).game.rules.players.max)]
    texts = page_texts(Edition(load_issue(tmp_path)).score_sheets(names))
    assert (len(texts), list(dict.fromkeys(re.findall(r"P\d\d", "".join(texts))))) == (sheets, names)


def test_sections_come_in_the_author_s_order(game):
    write(game / "ja/himitsu.md", "# ひみつ\n\nないしょです。")
    told(game, WORDS + "book: {sections: [scoring, himitsu, play], omit: [quick], filler: false}", PLAY)
    text = text_of(book(game, furigana="none"))
    assert re.search("得点.*ないしょです.*ことばをつなぎます.*奥付", text)
    assert not re.search("用意するもの|カード一覧|早見表|メモ|あそんだ記録", text)


def test_a_section_that_is_not_there_is_refused(tmp_path):
    assert refusal(book, told(tmp_path, "book:\n  sections: [paly]")) == ("unknown_section", "issue.yaml", 7)


@pytest.mark.parametrize("parent", ["2019-01", "2027-02", "2027-04"])
def test_a_game_with_a_model_can_do_without(tmp_path, parent):
    settings = (
        "deals: 0\nscore_sheet: false\nbook: {omit: [story], filler: false}\nthings: [{name: ざぶとん}]"
    )
    made = Edition(load_issue(own_issue(tmp_path, settings, parent)), furigana="none").documents()
    text = text_of(made["rulebook.pdf"])
    assert not {"deals.pdf", "scoresheets.pdf"} & made.keys()
    assert "ざぶとん" in text and not re.search("おはなし|得点シート|あそんだ記録|シート番号", text)


def test_a_booklet_with_no_filler_still_folds(tmp_path):
    told(tmp_path, "book: {filler: false}", "# あ\n\nい\n\n---\n\nう\n\n---\n\nえ")
    assert (len(page_texts(book(tmp_path))), len(page_texts(book(tmp_path, profile="press")))) == (5, 8)


@pytest.mark.parametrize("parent", ["2027-02", "2027-11"])
def test_an_own_score_sheet_has_its_rows_columns_and_boxes(tmp_path, parent):
    def page(boxes):
        sheet = f"score_sheet: {{columns: [あか, しろ], rows: [{{name: たま, boxes: {boxes}}}, おまけ]}}"
        edition = Edition(load_issue(own_issue(tmp_path, sheet, parent)))
        return text_of(edition.score_sheets()), pages_of(edition.score_sheets)[0]

    (text, five), (_, none) = page(5), page(0)
    assert re.search("あか.*しろ.*たま.*おまけ", text)
    assert [len(shown(each, "tick box")) for each in (five, none)] == [5 * 2 * text.count("たま"), 0]


def test_pictures_stand_side_by_side_or_beside_their_text(tmp_path):
    markdown = (
        '{{ picture("cat", "ねこ") }} {{ picture("dog") }}\n\n'
        '{{ picture("owl") }}\n{{ picture("fox", width="30%", align="right") }}\n\nきつねです。'
    )
    pair, alone, beside = composed(with_text(tmp_path, markdown))[0]
    assert [[each.name for each in column] for column in pair.columns] == [["cat"], ["dog"]]
    assert alone.name == "owl"
    assert [type(column[0]) for column in beside.columns] == [b.Paragraph, b.Picture]


def test_a_computed_number_in_a_told_caption_is_not_taken_for_a_typed_one(tmp_path):
    def faults(name, number):
        folder = own_issue(tmp_path / name, extends="2027-05")
        write(folder / "ja/more.md", f"```diagram\n東: 金星\n> 金星は{number}点です。\n```")
        return [each.place.line for each in verify(load_issue(folder)).faults]

    assert (faults("typed", 6), faults("computed", "{{ points(gold=2) }}")) == ([3], [])
