"""The default wording of the dice families is true under other settings, and fits at their limits."""

import pytest
from drawn import SWEEP
from helpers import CASES, own_issue, run, write

from printkit import BadInput, Edition, load_issue, load_play, replay
from printkit.compose.composer import Composer
from printkit.compose.transcript import transcript
from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.document.walking import every_text
from printkit.rules.settings import MAX_SPECIAL_RULES

SECTIONS = (
    "setup",
    "play",
    "specials",
    "house_rules",
    "scoring",
    "solo",
    "questions",
    "head_starts",
    "quick",
)


def said(issue, lang="ja"):
    """The rules, the board's and the score sheet's notes, and the worked sum, without other examples."""
    composer = Composer(Wording(issue, lang, furigana="none"))
    composer.wording.sandbox.globals.update(example=lambda *_, **__: "", pictured=lambda *_, caller: caller())
    names = [each for each in (*SECTIONS, "board_quick") if issue.folders.find(f"{lang}/{each}.md")]
    blocks = [block for name in names for block in composer.blocks(f"{name}.md")]
    blocks += composer.blocks("score_notes.md", solo=False)
    return " ".join(map(plain, every_text(tuple(blocks))))


NO_ACE = "{deck: {ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, K]}}"
NEXT = "special: {a: {name: あ, when: {rank: 3}, then: take_ahead}}"
ALONE = "{players: {min: 1, max: 1}}"
ONE_STOP = "length: 12, squares: [{number: 5, event: ストップ}, {number: 3, event: %dマス進む}]"
# The issue, its rules, the language, what the book must say, and what it must not.
CHANGES = [
    ("2019-01", "{scoring: {cards: {J: 11, Q: 12, K: 13}}}", "ja", ["Jは11点"], ["小さな数"]),
    ("2019-01", NO_ACE, "ja", ["Kに3の目で"], ["Aは", "J", "Q・"]),
    ("2019-01", NO_ACE, "en", ["A K matches no die"], ["A is", "J,"]),
    ("2019-01", "{head_starts: {2: [5, 0]}}", "ja", ["ハンデ"], ["有利", "おすすめ"]),
    ("2019-01", "{scoring: {joker: -10}}", "ja", ["21＋4＋5−10＝20点"], ["＋-", "＋−", "おすすめ"]),
    ("2019-01", "{scoring: {joker: -40}}", "en", ["5 − 40 = −10 points", "−¥10,000"], ["+ -", "¥-", "¥−"]),
    ("2019-01", "{scoring: {joker: -29}}", "en", ["= 1 point."], ["1 points"]),
    ("2019-01", "{solo: {rival: Hanako}}", "en", ["a tie goes to Hanako"], [" his", " him", " he "]),
    ("2019-01", "{special: {step_back: {then: offer_sum, name: あ}}}", "ja", ["目の合計"], ["足しません"]),
    # A 3 can be matched by a die and an 8 cannot, so only the first can meet ダブルゲット！
    ("2019-01", "{" + NEXT + "}", "ja", ["「ダブルゲット！」と「あ」が重なったら"], []),
    ("2027-01", "{}", "ja", ["そこまでの得点を数えます"], ["重なったら", "1回だけ数える"]),
    ("2027-02", "{}", "ja", ["1と1は「大おにだ！」だけです", "12つぶもらえます"], ["重なったら"]),
    ("2027-02", ALONE, "ja", ["めざすは80つぶ"], ["ほかの人", "左どなり", "時計回り"]),
    ("2027-02", "{goal: 20}", "ja", ["20つぶ以上"], ["やめどき"]),
    ("2027-02", "{bonuses: {luck_in: {times: 1, add: 1}}}", "en", ["1 bean extra", "an ogre"], ["1 beans"]),
    ("2027-04", "{}", "ja", ["17のマスから14のマスへ動いたら、6点"], ["ストップのマスで止まりますか"]),
    ("2027-04", ALONE, "en", ["Reach the goal to finish"], ["on your left", "clockwise", "everyone has"]),
    (
        "goose",
        "{dice: {count: 1}, " + ONE_STOP % 3 + "}",
        "ja",
        ["ストップのマスで止まりますか"],
        ["声に出して"],
    ),
    ("goose", "{dice: {count: 1}, " + ONE_STOP % 2 + "}", "ja", [], ["ストップのマスで止まりますか"]),
    ("snakes-and-ladders", "{arrival_points: [0, 0]}", "ja", ["先にゴール"], ["ゴールの点"]),
]


@pytest.mark.parametrize(("parent", "rules", "lang", "true", "false"), CHANGES)
def test_a_sentence_follows_its_setting(tmp_path, parent, rules, lang, true, false):
    text = said(load_issue(own_issue(tmp_path, f"rules: {rules}", parent)), lang)
    assert [each for each in true if each not in text] == []
    assert [each for each in false if each in text] == []


def test_stacked_bonuses_are_worked_out_as_they_are_played():
    """4 and 4 is 8, then 5 more for doubles, and then twice that for a total of 8."""
    folder = CASES / "faults/bonus-stacking"
    issue = load_issue(folder)
    assert replay(load_play(folder / "p.yaml", issue=issue)).result()["scores"] == [26, 0]
    text = said(issue)
    assert "4と4は、「ふくはうち！」で8＋5＝13、「えほうまき！」で13×2＝26、つまり26つぶです" in text
    assert "目の合計の2倍" not in text
    assert "4 and 4 brings 26 beans" in said(issue, "en")


@pytest.mark.parametrize(
    ("parent", "play", "ending"),
    [
        (
            "2027-02",
            "start: {banked: [84, 77], seat: 2}\nturns: [3 4 -> bank]",
            "84つぶで、AさんとBさんの勝ち",
        ),
        (
            "2027-02",
            "start: {banked: [84, 79], seat: 2}\nturns: [3 4 -> bank]",
            "Aさんは84つぶ。86つぶで、Bさん",
        ),
        ("snakes-and-ladders", "start: {pawns: [3, 99], seat: 2}\nturns: [1]", "Bさんの勝ち"),
    ],
)
def test_the_last_turn_says_who_won(tmp_path, parent, play, ending):
    issue = load_issue(parent)
    record = replay(load_play(write(tmp_path / "a.yaml", f"players: [A, B]\n{play}"), issue=issue))
    assert ending in next(transcript(Wording(issue, "ja"), record))


def test_no_example_starts_where_nobody_can_stand(tmp_path):
    """Square 36 always sends a pawn back."""
    own = "players: [A, B]\nstart: {pawns: [36, 0]}\nturns: [5]"
    write(own_issue(tmp_path / "a", "", "2027-04") / "examples/rulings.finish.yaml", own)
    for folder, notice in (("a", "example_cannot_arise"), ("b", "examples_replaced")):
        own_issue(tmp_path / "b", "rules: {players: {max: 3}}", "../a")
        examples = Composer(Wording(load_issue(tmp_path / folder), "ja")).examples
        start = examples.of_turns("rulings.finish").record.turns[0].before
        assert ([each.code for each in examples.notices], 36 in start.pawns) == ([notice], folder == "a")


def crowded(folder, parent, count):
    """With that many special rules of each kind that the family has, the inherited ones among them."""
    kinds = {
        "2019-01": {"special": (2, "when: {rank: %s, suit: %s}, then: take_ahead")},
        "2027-02": {
            "bonuses": (2, "when: {total: %d}, add: %d"),
            "special": (0, "when: {total: %d}, then: gain, count: %d"),
        },
        "2027-04": {"special": (0, "when: {shows: %d}, then: gain, count: %d")},
    }[parent]
    lines = ["rules:"]
    for key, (inherited, form) in kinds.items():
        lines.append(f"  {key}:")
        for n in range(count - inherited):
            values = ("2345679"[n % 7], "SHDC"[n // 7 % 4]) if "%s" in form else (4 + n % 3, 1 + n)
            lines.append(f"    {key}{n}: {{name: とくべつな{chr(0x3042 + n)}のルール, {form % values}}}")
    return own_issue(folder, "\n".join(lines), parent)


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("count", [3, 4, 6, MAX_SPECIAL_RULES])
@pytest.mark.parametrize("parent", ["2019-01", "2027-02"])
def test_the_board_and_the_score_sheet_hold_any_number_of_rules(tmp_path, parent, count, lang):
    issue = load_issue(crowded(tmp_path, parent, count))
    edition = Edition(issue, lang, furigana="none" if lang == "en" else "all")
    assert edition.score_sheets().startswith(b"%PDF")
    assert parent != "2019-01" or edition.board().startswith(b"%PDF")


@pytest.mark.slow
@pytest.mark.parametrize("parent", ["2027-02", "2019-01", "2027-04"][: None if SWEEP else 1])
def test_the_most_rules_build(tmp_path, parent):
    result = run("build", crowded(tmp_path / "a", parent, MAX_SPECIAL_RULES), "--out", tmp_path)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("parent", ["2019-01", "2027-02", "2027-04"])
def test_one_more_is_refused_in_the_author_s_file(tmp_path, parent):
    with pytest.raises(BadInput) as raised:
        load_issue(crowded(tmp_path, parent, MAX_SPECIAL_RULES + 1))
    for fault in raised.value.problems:
        assert (fault.code, "templates" in fault.place.file) == ("too_many", False)


def test_the_table_of_rolls_has_what_each_brings():
    # A 1 is the ogre, doubles count twice, and a 9 brings 3 more.
    text = said(load_issue("2027-02")).replace("\ufffc", "")
    assert " ".join(text.split()).count("×× × × × × × × 8 5 6 7 8 × 5 12 7 8 12 × 6 7 16 12 10") == 1
