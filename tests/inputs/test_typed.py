"""What authors type and save, read as they meant it or refused at its place."""

import unicodedata

import pytest
from helpers import documents, own_issue, run, text_of, write
from openpyxl import Workbook

from printkit import BadInput, Edition, load_issue
from printkit.issue.spreadsheet import read_names
from printkit.rules.settings import in_language


def refused(folder, text, extends="2019-01"):
    with pytest.raises(BadInput) as caught:
        load_issue(own_issue(folder, text, extends))
    return [(each.code, each.place.line) for each in caught.value.problems]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("title: {jp: すごろく}", ("unknown_language", 2)),
        ("rules:\n\u00a0\u00a0rounds: 1", ("odd_space", 3)),
        ("age:\u00a05", ("odd_space", 2)),
        ("洞窟:\u00a0どうくつ", ("odd_space", 2)),
        ("rules:\n\u3000rulings:", ("full_width_space", 3)),
        ('age: 5\ntitle: "\\U99999999"', ("bad_yaml", 3)),
        ("age: 5\ntitle: a\x07", ("bad_yaml", 3)),
        ("number: 1.000", ("not_a_number", 2)),
    ],
)
def test_slips(tmp_path, text, fault):
    assert refused(tmp_path, text) == [fault]


def test_a_missing_language_falls_back_on_japanese():
    assert in_language({"en": "Dice", "ja": "さいころ"}, "fr") == "さいころ"
    assert in_language({"en": "Dice"}, "ja") == "Dice"


@pytest.mark.parametrize(
    ("extends", "text", "warnings"),
    [
        ("2019-01  #x", "", []),
        ("2019-01 #1", "age: 5 #幼児", []),
        ("２０１９－０１", "title: 月刊ゲーム  #1", ["comment_cuts_text"]),
        ("2019-01", "title: “すごろく”", ["curly_quotes"]),
    ],
)
def test_comments_and_quotes(tmp_path, extends, text, warnings):
    assert [each.code for each in load_issue(own_issue(tmp_path, text, extends)).warnings] == warnings


@pytest.mark.parametrize(
    ("when", "code"),
    [
        ("total: [7, 13]", "impossible_value"),
        ("die: 7", "impossible_value"),
        ("rank: K", "impossible_value"),
        ("total: 7, doubles: true", "impossible_conditions"),
        ("suit: S, colour: red", "impossible_conditions"),
        ("rank: 8, match: true", "impossible_conditions"),
    ],
)
def test_impossible_conditions_of_cards(tmp_path, when, code):
    rule = f"{{name: X, when: {{{when}}}, then: move_on}}"
    text = f"rules:\n  deck: {{ranks: [A, 2, 3, 8]}}\n  special: {{own: {rule}}}"
    assert refused(tmp_path, text) == [(code, 4)]


@pytest.mark.parametrize("when", ["total: 13", "shows: 0", "total: 12, shows: 1"])
def test_impossible_conditions_of_dice(tmp_path, when):
    text = f"rules: {{bonuses: {{own: {{name: X, when: {{{when}}}, add: 1}}}}}}"
    ((code, _),) = refused(tmp_path, text, "2027-02")
    assert code.startswith("impossible_")


def test_other_dice_only_warn_of_an_inherited_condition(tmp_path):
    for issue in (
        load_issue("2027-02").with_rules({"dice.sides": 4}),
        load_issue("2027-01").with_rules({"deck.ranks": "[A, 2, 3, 4, 5]"}),
        load_issue(own_issue(tmp_path, "rules: {dice: {sides: 4}}", "2027-02")),
    ):
        assert [each.code for each in issue.warnings] == ["impossible_value"]
    with pytest.raises(BadInput, match="total: 13"):
        load_issue("2027-02").with_rules({"bonuses.ehomaki.when.total": 13})


@pytest.mark.parametrize("name", ["Game #1", "Go: now", "*star*", "100%"])
def test_a_value_on_the_command_line_stays_whole(name):
    issue = load_issue("2019-01").with_rules({"special.step_back.name": name})
    assert issue.game.rules.special["step_back"].name == name


def test_a_mapping_on_the_command_line():
    rules = load_issue("2019-01").with_rules({"scoring": "{joker: 7}", "special": "{}"}).game.rules
    assert (rules.scoring.joker, rules.scoring.yen_per_point, rules.special) == (7, 1000, {})
    assert "key: value" in run("deal", "2019-01", "--json", "--set", "scoring=7").output


@pytest.mark.parametrize(
    "text",
    [
        "参加者\nあおい\nはると",
        "参加者\n名前\nあおい\nはると",
        "参加者\nプレイヤー,お名前（敬称略）\n1,あおい\n2,はると",
        "Player Name:\nあおい\nはると",
        "名前,あおい,はると",
        "あおい、はると",
    ],
)
def test_headings_are_not_players(tmp_path, text):
    assert read_names(write(tmp_path / "names.csv", text)) == ["あおい", "はると"]


@pytest.mark.parametrize(("text", "encoding"), [("Renée\nJo", "cp1252"), ("あおい\nさとし", "euc_jp")])
def test_other_encodings_are_not_taken_for_shift_jis(tmp_path, text, encoding):
    (tmp_path / "names.csv").write_bytes(text.encode(encoding))
    with pytest.raises(BadInput, match="Save it again as UTF-8"):
        read_names(tmp_path / "names.csv")


def test_a_comma_in_a_single_column_cuts_no_name(tmp_path):
    with pytest.raises(BadInput, match=r"names.csv:3: There are several columns"):
        read_names(write(tmp_path / "names.csv", "name\nAnn\nSmith, Jo"))


def test_the_sheet_with_the_heading_is_read(tmp_path):
    book = Workbook()
    book.active.append(["お正月の会"])
    book.create_sheet().append(["あおい"])
    book.save(tmp_path / "n.xlsx")
    with pytest.raises(BadInput, match="several sheets"):
        read_names(tmp_path / "n.xlsx")
    book.worksheets[1]["A1"], book.worksheets[1]["A2"] = "名前", "あおい"
    book.save(tmp_path / "n.xlsx")
    assert read_names(tmp_path / "n.xlsx") == ["あおい"]


def test_decimal_points_and_remarks(tmp_path):
    write(tmp_path / "s.csv", "number,text,Remarks\n0.0,ふりだし,x\n20.00,あがり,")
    issue = load_issue(own_issue(tmp_path, "rules: {squares: s.csv}", "2027-04"))
    assert issue.game.rules.numbers() == [0, 20]


def test_a_spreadsheets_error_is_not_a_name(tmp_path):
    with pytest.raises(BadInput, match=r"names.csv:2: A cell holds the error #REF!"):
        read_names(write(tmp_path / "names.csv", "あおい\n#REF!"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_files_from_notepad(tmp_path, encoding):
    own_issue(tmp_path, "title: 髙い山", "2027-02")
    write(tmp_path / "ja/story.md", "# おはなし\n\nひとつめ\nのだんらく。\n")
    clean = Edition(load_issue(tmp_path)).rulebook()
    for path in (tmp_path / "issue.yaml", tmp_path / "ja/story.md"):
        path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert Edition(load_issue(tmp_path)).rulebook() == clean


def test_rare_characters_are_printed(tmp_path):
    names = [unicodedata.normalize("NFD", "ゆづき"), "髙﨑", "𠮷田", "🐶"]
    sheet = Edition(load_issue("2019-01")).score_sheets(read_names(write(tmp_path / "n", "\n".join(names))))
    assert all(name in text_of(sheet) for name in ("ゆづき", *names[1:]))


def test_a_long_rule_flows_on_or_is_located(tmp_path):
    text = "rules:\n  special:\n    step_back:\n      note: " + "ながいせつめいです。" * 200
    assert (
        text_of(Edition(load_issue(own_issue(tmp_path, text))).rulebook()).count("せ")
        - text_of(documents()["rulebook.pdf"]).count("せ")
        == 200
    )


def test_a_very_long_title_is_located(tmp_path):
    with pytest.raises(BadInput, match=r"issue.yaml:2: .* does not fit"):
        Edition(load_issue(own_issue(tmp_path, "title: " + "ながい" * 200))).rulebook()


def test_a_fault_is_not_placed_at_a_comment(tmp_path):
    own_issue(tmp_path, "# ก", "2027-02")
    write(tmp_path / "README.md", "ก")
    write(tmp_path / "ja/story.md", "{# ก #}\nあ\n\nก")
    with pytest.raises(BadInput, match=r"story.md:4: No font"):
        Edition(load_issue(tmp_path)).rulebook()


def test_text_is_found_in_a_workbook(tmp_path):
    book = Workbook()
    for row in (["number", "text"], [1, "あ"], [20, "ก"]):
        book.active.append(row)
    book.save(own_issue(tmp_path, "rules: {squares: s.xlsx}", "2027-04") / "s.xlsx")
    with pytest.raises(BadInput, match=r"s.xlsx:3: No font"):
        Edition(load_issue(tmp_path)).board()
