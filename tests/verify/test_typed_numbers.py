"""A typed number is held to the thing that it counts, wherever it is printed and however it is spelt."""

import json
from collections import Counter
from functools import cache

import pytest
from helpers import ROOT, own_issue, run, write
from hypothesis import given
from hypothesis import strategies as st

from printkit import load_issue
from printkit.claims import reading
from printkit.claims.book_facts import facts_of
from printkit.claims.judge import judge
from printkit.claims.printed import check_printed
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.document.text import literal
from printkit.games.race.phrases import events_told
from printkit.rules.numerals import in_digits

CASES = ROOT / "tests/cases"


def without_examples(issue, lang="ja"):
    composer = Composer(Wording(issue, lang, "none"))
    composer.wording.sandbox.globals.update(
        example=lambda *_, **__: "", worked_score=lambda *_, **__: "", pictured=lambda *_, caller: caller()
    )
    return composer


def false_in(issue, lang="ja"):
    """Each as its file's name, its line, and what was typed."""
    composer = without_examples(load_issue(issue), lang)
    faults = check_printed(composer, documents.rulebook(composer)).faults
    assert {each.code for each in faults} <= {"typed_number"}
    return [(each.place.file.rsplit("/")[-1], each.place.line, each.facts["text"]) for each in faults]


@pytest.mark.parametrize(
    ("typed", "digits"),
    [
        ("３こ、三個、みっつ", "3こ、3個、3つ"),
        ("二十六枚と千五百円と2万円", "26枚と1500円と20000円"),
        ("さんじゅうごてん、ふたり", "35てん、2人"),
        ("twenty-six or a dozen, 1,000", "26 or 12, 1000"),
        ("ふたマス、ひと組、さんにんから", "2マス、1組、3にんから"),
        ("にこにこ、A4", "にこにこ、A4"),
    ],
)
def test_numbers_are_read_however_they_are_spelt(typed, digits):
    assert in_digits(typed) == digits


def test_every_spelling_in_a_story():
    assert [(line, text) for _, line, text in false_in(CASES / "faults/typed-numbers")] == [
        *((3, text) for text in ("3こ", "30まい", "15てん")),
        *((5, text) for text in ("3つ", "15点", "15 点", "15ポイント", "1個")),
    ]


def test_the_cover():
    assert set(false_in(CASES / "faults/cover-numbers")) == {
        ("issue.yaml", 2, "3個"),
        ("issue.yaml", 2, "100点"),
        ("issue.yaml", 3, "6人"),
    }


def test_true_harmless_and_meant_numbers_pass(tmp_path):
    story = "うちは4人かぞく。ジョーカーは10点。おもちを3個たべた。サイコロを{{ meant(5) }}個ふります。"
    write(own_issue(tmp_path, "tagline: サイコロ2個で、2～4人") / "ja/story.md", story)
    assert false_in(tmp_path) == []


@pytest.mark.parametrize(
    "file", ["quick.md", "score_notes.md", "deal_notes.md", "board_quick.md", "listing.md", "leaflet.md"]
)
def test_a_false_number_on_any_sheet(tmp_path, file):
    write(own_issue(tmp_path) / "ja" / file, "\nジョーカーは7点です。")
    assert false_in(tmp_path) == [(file, 2, "7点")]


def test_a_card_may_have_a_rule_of_its_own_but_not_belie_the_game_s(tmp_path):
    rules = "{values: {seconds: 30}, scoring: {lines: {stars: {name: 星のカード, each: 2}}}}"
    things = "things: [{name: サイコロ, count: 2}]\ndecks: {a: {cards: c.csv}}"
    write(tmp_path / "issue.yaml", f"title: あ\nmonth: 2027-11\nrules: {rules}\n{things}")
    write(tmp_path / "ja/play.md", "あ")
    true = ["5点もらう", "サイコロを1個ふる", "カードを3枚引く", "3回まわってワン"]
    false = ["星のカードは5点", "サイコロを3個ふる", "持ち時間は45秒"]
    write(tmp_path / "c.csv", "\n".join(["text", *true, *false]))
    assert false_in(tmp_path) == [("c.csv", 6, "5点"), ("c.csv", 7, "3個"), ("c.csv", 8, "45秒")]


def test_a_number_that_is_held_to_nothing_is_listed_for_its_author(tmp_path):
    notes = "サイコロを2個ふります。見はり役を3人決めます。\n\n2027年の、{{ meant(5) }}つめの号です。"
    write(own_issue(tmp_path, extends="2027-02") / "ja/score_notes.md", notes)
    result = run("verify", tmp_path, "--json")
    listed = [each for each in json.loads(result.stdout)[0]["unchecked"] if "score_notes" in each["file"]]
    assert [(each["line"], each["hint"]) for each in listed] == [(1, "見はり役を3人決めます。")]
    assert result.exit_code == 0 and "`3人`" in run("verify", tmp_path, "--unchecked").stdout


def test_a_card_s_number_in_its_list_is_not_its_worth(tmp_path):
    write(tmp_path / "issue.yaml", "title: あ\nmonth: 2027-11\ndecks: {a: {cards: c.csv}}")
    write(tmp_path / "c.csv", "No.,名前,数\n5,ふぐ,-2\n6,まぐろ,7")
    write(tmp_path / "ja/play.md", "ふぐはマイナス2点です。\n\nまぐろは6点です。")
    assert false_in(tmp_path) == [("play.md", 3, "6点")]


def test_a_fraction_is_held_to_its_rule(tmp_path):
    notes = "大おには、豆を半分取ります。\n\n大おには、豆の3分の1を取ります。\n\n紙を4分の1に切ります。"
    write(own_issue(tmp_path, extends="2027-02") / "ja/quick.md", notes)
    composer = without_examples(load_issue(tmp_path))
    (fault,) = check_printed(composer, documents.rulebook(composer)).faults
    assert (fault.place.line, fault.facts["text"], fault.facts["right"]) == (3, "3分の1", "50%")


def test_a_summary_is_held_to_rules_that_only_words_state_and_they_are_not_to_each_other(tmp_path):
    tokens = "tokens: {a: {pieces: [{name: おはじき, count: 20}]}}"
    write(tmp_path / "issue.yaml", f"title: あ\nmonth: 2027-11\n{tokens}")
    write(tmp_path / "ja/play.md", "おはじきを2個すてます。負けた人は、おはじきを3個すてます。")
    write(tmp_path / "ja/quick.md", "おはじきを2個すてる。\n\nおはじきを4個すてる。")
    assert false_in(tmp_path) == [("quick.md", 3, "4個")]


def test_tips_and_worked_cases_state_no_rule(tmp_path):
    harmless = (
        "ゆいさんは19点でした。Qを2枚とKを1枚なら7点です。平均すると40点です。30枚は使いません。"
        "なれるまでは、カードを20枚にします。前半で5枚しか取れなくても平気です。10点なら、お年玉は1万円です。"
    )
    write(own_issue(tmp_path) / "ja/score_notes.md", f"{harmless}\n\nジョーカーが取れた！　なんと5点です。")
    assert false_in(tmp_path) == [("score_notes.md", 3, "5点")]


SCRAPS = (
    "1 3 二 十 みっつ 枚 点 個 回 番 マス 人 の を は 、 。 「 」 ～ から × "
    "サイコロ ジョーカー ふる た one twice dice 半分 3分の 対 あと ( ) half of , = @ #"
)


@given(st.lists(st.sampled_from([*SCRAPS.split(), " "]), max_size=12).map("".join))
def test_any_scraps_of_a_sentence_can_be_read_and_located(typed):
    composer, facts = known("2019-01", "ja")
    for claim, _ in reading.quantities(literal(typed), facts.names):
        assert claim.text in reading.narrow(typed)
        judge(claim, "rules", facts, composer.issue)


def test_words_that_only_the_web_edition_has(tmp_path):
    write(own_issue(tmp_path) / "ja/story.md", "あ{% if on_web %}。8名まであそべます。{% endif %}")
    assert false_in(tmp_path) == [("story.md", 1, "8名")]


def test_a_true_number_goes_stale_with_its_setting_and_the_build_says_so(tmp_path):
    own_issue(tmp_path, "tagline: めざせ80つぶ！", "2027-02")
    result = run("build", tmp_path, "--set", "goal=50", "--out", tmp_path / "out")
    assert "issue.yaml:2: `80つぶ` is not true of this game, which has 50." in result.stderr


def test_a_package_checks_the_language_that_it_ships(tmp_path):
    write(own_issue(tmp_path, extends="2027-02") / "en/story.md", "Roll three dice.")
    result = run("package", tmp_path, "--lang", "en", "--out", tmp_path / "out")
    assert (result.exit_code, "story.md:1: `three`" in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()


def test_a_square_s_words_offer_their_event():
    folder = CASES / "faults/square-words"
    faults, _ = load_issue(folder).game.review()
    assert [(each.code, each.facts["event"]) for each in faults] == [
        ("words_without_event", "1回休み"),
        ("words_without_event", "5マスすすむ"),
        ("words_disagree", "3マスもどる"),
        ("words_disagree", "1回休み"),
    ]
    assert false_in(folder) == []


bundled = cache(load_issue)


@cache
def known(issue, lang):
    composer = without_examples(bundled(issue), lang)
    return composer, facts_of(composer, composer.blocks("rulebook.md") + composer.blocks("quick.md"))


def is_stopped(case):
    if case["where"] == "square":
        return bool(events_told(case["text"]))
    composer, facts = known(case["issue"], case["lang"])
    claims = reading.quantities(composer.wording.text(case["text"]), facts.names)
    setting = "cover" if case["where"] == "listing" else case["where"]
    return any(judge(claim, setting, facts, composer.issue).is_false for claim, _ in claims)


@pytest.mark.slow
def test_sentences_as_authors_would_type_them():
    """They were written and labelled by a language model that had not seen the check."""
    cases = json.loads((CASES / "sentences.json").read_text(encoding="utf-8"))
    counts = Counter((case["is_false"], is_stopped(case)) for case in cases)
    print(counts)
    assert counts[True, True] >= 0.95 * (counts[True, True] + counts[True, False])
    assert counts[False, True] <= 0.02 * (counts[False, True] + counts[False, False])


def test_a_limit_on_a_hand_is_not_held_to_the_deal(tmp_path):
    write(tmp_path / "issue.yaml", "title: あ\nmonth: 2027-11\ndecks: {a: {cards: [{name: あ, count: 36}]}}")
    write(tmp_path / "ja/play.md", "カードをよく切り、1人に4枚ずつ配ります。\n\n※手札の上限は7枚。")
    write(tmp_path / "ja/quick.md", "手札の上限は7枚。\n\nカードを5枚ずつ配る。")
    assert false_in(tmp_path) == [("quick.md", 3, "5枚")]
