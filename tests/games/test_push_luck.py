"""The rules of `push_luck`, against results worked out separately."""

from hashlib import sha256

import pytest
from helpers import ROOT, own_issue, played

from printkit import BadInput, CheckFailed, load_issue

PIG = ROOT / "tests" / "issues" / "pig"


def beans(folder, turns, banked, changes=None, **start):
    """まめまきダイス: 1 busts, 1-1 also costs half, doubles count twice, 9 adds 3, and the goal is 80."""
    return played(
        folder, len(banked), "2027-02", start={"banked": banked, **start}, turns=turns, set=changes or {}
    )


@pytest.mark.parametrize(
    ("turn", "changes", "banked", "rules"),
    [
        ("2 5 -> bank", {}, 38, []),
        ("2 5 -> roll, 6 4 -> bank", {}, 48, []),
        ("２ ５ → ふる、６ ４ → やめる", {}, 48, []),
        ("2 5 -> roll, 1 4", {}, 31, ["ogre"]),
        ("2 5 -> roll, 1 1", {}, 16, ["big_ogre"]),
        ("1 1", {"busts.big_ogre.lose": "all"}, 0, ["big_ogre"]),
        ("1 1", {"busts.big_ogre.enabled": False}, 31, ["ogre"]),
        ("1 4 -> bank", {"busts.ogre.enabled": False}, 36, []),
        ("3 4", {"busts.ogre.when": {"shows": [], "total": [7, 11]}}, 31, ["ogre"]),
        ("6 3", {"busts.ogre.when.shows": [1, 6]}, 31, ["ogre"]),
        ("4 4 -> bank", {}, 47, ["luck_in"]),
        ("2 3 -> roll, 4 4 -> bank", {}, 52, ["luck_in"]),
        ("4 4 -> bank", {"bonuses.luck_in.enabled": False}, 39, []),
        ("4 4 -> bank", {"bonuses.luck_in.add": 5}, 52, ["luck_in"]),
        ("4 5 -> bank", {}, 43, ["ehomaki"]),
        ("4 4 -> bank", {"bonuses.ehomaki.when.total": 8}, 50, ["luck_in", "ehomaki"]),
        ("4 4 2 -> bank", {"dice.count": 3}, 41, []),
        ("4 4 4 -> bank", {"dice.count": 3}, 55, ["luck_in"]),
        ("10 8 -> bank", {"dice.sides": 10}, 49, []),
    ],
)
def test_one_turn(tmp_path, turn, changes, banked, rules):
    result = beans(tmp_path, [turn], [31, 20], changes)
    assert result["scores"] == [banked, 20]
    assert (result["turns"][0]["gained"], result["turns"][0]["rules"]) == (banked - 31, rules)


def test_reaching_the_goal_wins_at_once(tmp_path):
    result = beans(tmp_path, ["2 3 -> roll, 2 3"], [70, 79], {"rulings.finish": "at_once"})
    assert (result["scores"], result["winners"]) == ([80, 79], [1])


@pytest.mark.parametrize(
    ("last", "scores", "winners"),
    [
        ("2 4 -> bank", [81, 82, 5], [2]),
        ("3 4 -> bank", [82, 82, 5], [1, 2]),
        ("6 4 -> bank", [85, 82, 5], [1]),
    ],
)
def test_the_others_get_one_more_turn(tmp_path, last, scores, winners):
    turns = ["2 5 -> bank", "2 3 -> bank", last]
    assert not beans(tmp_path, turns[:2], [75, 75, 0], seat=2)["finished"]
    result = beans(tmp_path, turns, [75, 75, 0], seat=2)
    assert (result["scores"], result["winners"]) == (scores, winners)


def test_the_goal_counts_only_once_banked(tmp_path):
    result = beans(tmp_path, ["6 5 -> roll, 1 2", "2 3 -> bank"], [75, 0])
    assert (result["scores"], result["finished"]) == ([75, 5], False)


def test_the_goal_is_a_setting_and_one_may_play_alone(tmp_path):
    assert played(tmp_path, 1, PIG, turns=["1", "6 -> roll, 4"], set={"goal": 10})["winners"] == [1]


@pytest.mark.parametrize(
    ("turn", "complaint"),
    [
        ("2 5", "Legal choices: bank, roll"),
        ("2 5 -> roll", "A roll is missing"),
        ("-> bank", "A roll is missing"),
        ("1 5 -> bank", "The turn is over after `1 5`"),
    ],
)
def test_illegal_turns(tmp_path, turn, complaint):
    with pytest.raises(CheckFailed, match=complaint):
        beans(tmp_path, [turn], [0, 0])


def test_the_odds_that_the_book_quotes():
    # The 25 rolls with no 1 add up to 200; the doubles add 40 more, and the four 9s add 12.
    game = load_issue("2027-02").game
    assert [game.facts()[key] for key in ("rolls", "bust_rolls", "break_even")] == [36, 11, 252 // 11]
    assert [(rule.id, rule.facts["ways"], rule.exceptions) for rule in game.special_rules()] == [
        ("big_ogre", 1, ()),
        ("ogre", 10, ()),
        ("luck_in", 5, ("bust",)),
        ("ehomaki", 4, ()),
    ]


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("busts: {ogre: {when: {shows: [1, 2, 3, 4, 5, 6]}}}", "always_bust"),
        ("busts: {new: {name: X, when: {}}}", "no_condition"),
        ("bonuses: {new: {name: X, when: {total: 5}}}", "empty_bonus"),
        ("bonuses: {ogre: {name: X, when: {total: 5}, add: 1}}", "listed_twice"),
        ("goal: 9", "too_small"),
    ],
)
def test_rules_that_cannot_work_are_refused_at_their_line(tmp_path, rules, code):
    with pytest.raises(BadInput) as caught:
        load_issue(own_issue(tmp_path, f"rules:\n  {rules}", "2027-02"))
    assert [(each.code, each.place.line) for each in caught.value.problems] == [(code, 3)]


@pytest.mark.parametrize(
    ("name", "count", "sides"), [("2027-02", 2, 6), ("2027-02", 3, 10), ("2027-04", 1, 6)]
)
def test_a_seed_keeps_its_dice(name, count, sides):
    deal = load_issue(name).with_rules({"dice.count": count, "dice.sides": sides}).deal(" Ｍame ", 7)
    digests = (sha256(f"printkit-dice-1|mame|7|{k}".encode()).hexdigest() for k in range(1, 241))
    pips = [int(digest, 16) % sides + 1 for digest in digests]
    assert deal.algorithm == "printkit-dice-1"
    assert deal.data["rolls"] == [pips[n : n + count] for n in range(0, 240, count)]
