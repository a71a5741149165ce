"""An issue that extends another."""

import pytest
from helpers import own_issue, page_texts, write

from printkit import BadInput, Edition, load_issue


def test_mappings_merge_and_all_else_is_replaced(tmp_path):
    rules = "rules:\n  scoring: {cards: {K: 9}}\n  deck: {suits: [S, H]}"
    issue = load_issue(own_issue(tmp_path, f"title: {{en: Mine}}\ntagline: ひとこと\nmascot: null\n{rules}"))
    details, rules = issue.details, issue.game.rules
    assert details.title == {"ja": "たかしくんすごろく", "en": "Mine"}
    assert (details.tagline, details.mascot, details.age) == ("ひとこと", None, 6)
    assert (rules.scoring.cards["K"], rules.scoring.cards["Q"], rules.scoring.joker) == (9, 2, 10)
    assert (rules.deck.suits, len(rules.deck.ranks)) == (("S", "H"), 13)


def test_the_nearest_issue_wins(tmp_path):
    own_issue(tmp_path / "parent", "age: 8\nminutes: 10", "2027-01")
    write(tmp_path / "parent" / "ja" / "story.md", "# おはなし")
    issue = load_issue(own_issue(tmp_path / "child", "age: 9", "../parent"))
    assert (issue.details.age, issue.details.minutes, issue.seed) == (9, 10, "hitsuji")
    assert [folder.name for folder in issue.folders.issues] == ["child", "parent", "2027-01", "2019-01"]
    assert issue.folders.find("ja/story.md") == tmp_path / "parent" / "ja" / "story.md"


def test_an_added_rule_comes_last_and_an_inherited_one_can_be_switched_off(tmp_path):
    issue = load_issue(own_issue(tmp_path, "rules: {special: {step_back: {enabled: false}}}", "2027-01"))
    assert [rule.id for rule in issue.game.special_rules()] == ["double_get", "sheep_hop"]


def test_an_inherited_spreadsheet_is_read_from_its_own_folder(tmp_path):
    issue = load_issue(own_issue(tmp_path, "rules: {layout: grid}", "2027-04"))
    assert issue.game.rules.squares == load_issue("2027-04").game.rules.squares


def test_a_new_month_brings_its_own_seal(tmp_path):
    assert load_issue(own_issue(tmp_path, "month: 2028-01")).details.seal == "申"
    assert load_issue(own_issue(tmp_path, "month: 2028-07", "2027-01")).details.seal == ""


def test_2027_01_keeps_the_credit():
    assert load_issue("2027-01").details.credit == load_issue("2019-01").details.credit
    cover, *inside = page_texts(Edition(load_issue("2027-01")).rulebook())
    assert "月刊あそんでね2019年1月号" in cover
    assert "asonde-ne.com/entry/takashikun-sugoroku-201901" in "".join(inside)


@pytest.mark.parametrize(("parent", "circle"), [(".", "a → a"), ("../b", "a → b → a")])
def test_a_circle_is_named(tmp_path, parent, circle):
    own_issue(tmp_path / "b", extends="../a")
    with pytest.raises(BadInput, match=f"issue.yaml:1: `extends` goes in a circle: {circle}"):
        load_issue(own_issue(tmp_path / "a", extends=parent))


@pytest.mark.parametrize(
    ("parent", "text", "complaint"),
    [
        ("2019-1", "", r"(?s)issue.yaml:1: .*Did you mean `2019-01`"),
        ("2019-01", "family: race", "issue.yaml:2: .*another family"),
        ("2019-01", "format: 2\nnovelty: 1", "issue.yaml:2: This file is in format 2"),
    ],
)
def test_what_cannot_be_extended(tmp_path, parent, text, complaint):
    with pytest.raises(BadInput, match=complaint):
        load_issue(own_issue(tmp_path, text, parent))


def test_a_fault_is_reported_in_the_file_that_has_it(tmp_path):
    own_issue(tmp_path / "parent", "age: six")
    with pytest.raises(BadInput, match=r"parent.issue.yaml:2: `six`"):
        load_issue(own_issue(tmp_path / "child", extends="../parent"))
