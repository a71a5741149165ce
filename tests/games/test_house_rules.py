"""The special rules that every family shares."""

import pytest
from authoring import refusal
from helpers import own_issue, played, run, text_of
from kit import family, record

from printkit import Edition, load_issue

START = {"hand": ["2S 3S 4S", "AH 2H", "AD 2D 3D 4D"], "deck": "5C 6C", "discard": "6S"}


def with_rule(folder, rule):
    return family(folder, "eights", f"rules: {{special: {{a: {{name: ためし, {rule}}}}}}}")


@pytest.mark.parametrize(
    ("effect", "more", "hands", "seat", "scores"),
    [
        ("gain, count: 5", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 1, [7, 2, 4]),
        ("lose, who: others", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 1, [2, 1, 3]),
        ("gain, who: leader", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 1, [2, 3, 4]),
        ("gain, who: trailer", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 1, [2, 2, 5]),
        ("extra_turn", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 0, [2, 2, 4]),
        ("miss_turn, who: next", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 2, [2, 2, 4]),
        ("reverse", "", ["3S 4S", "AH 2H", "AD 2D 3D 4D"], 2, [2, 2, 4]),
        ("take, pile: deck, count: 3, who: next", "", ["3S 4S", "AH 2H 5C 6C", "AD 2D 3D 4D"], 1, [2, 4, 4]),
        ("put, pile: discard, who: previous", " -> 3D", ["3S 4S", "AH 2H", "AD 2D 4D"], 1, [2, 2, 3]),
        ("steal", ", ~ 2H", ["3S 4S 2H", "AH", "AD 2D 3D 4D"], 1, [3, 1, 4]),
        ("give", " -> 4S", ["3S", "AH 2H 4S", "AD 2D 3D 4D"], 1, [1, 3, 4]),
        ("swap, who: previous", "", ["AD 2D 3D 4D", "AH 2H", "3S 4S"], 1, [4, 2, 2]),
    ],
)
def test_each_effect(tmp_path, effect, more, hands, seat, scores):
    folder = with_rule(tmp_path, f"when: {{rank: 2}}, then: {effect}")
    found = record(folder, 3, start=START, turns=[f"-> 2S{more}"])
    assert ([" ".join(hand) for hand in found.state.hand], found.state.seat) == (hands, seat)
    assert (found.result()["scores"], found.turns[0].rules) == (scores, ["a"])
    issue = load_issue(folder, allow_python=True)
    for lang in ("ja", "en"):
        assert run("replay", folder / "play.json", "--allow-python", "--lang", lang).exit_code == 0
        assert "ためし" in text_of(Edition(issue, lang).rulebook())


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ("rank: [2, 5]", True),
        ("rank: 3", False),
        ("colour: red", False),
        ("suit: S, to: discard", True),
        ("suit: S, to: hand", False),
        ("piece: ♠2", True),
        ("picked: draw", False),
        ("holds: {at_most: 2}", True),
        ("holds: {zone: deck, at_least: 3}", False),
        ("standing: leading", False),
        ("standing: trailing", False),
    ],
)
def test_each_condition(tmp_path, when, fires):
    found = record(with_rule(tmp_path, f"when: {{{when}}}, then: reverse"), 3, start=START, turns=["-> 2S"])
    assert bool(found.turns[0].rules) is fires


def test_a_card_that_nobody_else_saw_sets_off_nothing(tmp_path):
    folder = with_rule(tmp_path, "when: {rank: 5, to: hand}, then: reverse")
    assert record(folder, 3, start=START | {"discard": "6H"}, turns=[""]).turns[0].rules == []


def test_a_family_adds_its_own_effect(tmp_path):
    found = record(with_rule(tmp_path, "when: {rank: 2}, then: mix"), 3, start=START, turns=["-> 2S, ~ 6C"])
    assert found.state.deck == ["6C", "5C"]


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("when: {rank: 2}, then: gian", "unknown_value"),
        ("when: {rank: K}, then: gain", "impossible_conditions"),
        ("when: {to: pile}, then: gain", "unknown_value"),
        ("when: {rank: 2}, then: take", "missing_key"),
        ("when: {rank: 2}, then: reverse, count: 2", "unused_by_effect"),
        ("when: {rank: 2}, then: swap, who: others", "needs_one_other"),
        ("when: {}, then: gain", "no_condition"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_at_its_line(tmp_path, rule, code):
    assert refusal(load_issue, with_rule(tmp_path, rule), allow_python=True) == (code, "issue.yaml", 7)


def special(folder, extends, rule):
    return own_issue(folder, f"rules: {{special: {{a: {{name: ためし, {rule}}}}}}}", extends)


def test_in_a_race(tmp_path):
    again = special(tmp_path / "a", "2027-04", "when: {shows: 1}, then: extra_turn")
    assert [turn["seat"] for turn in played(tmp_path, 2, again, turns=["1", "2", "3"])["turns"]] == [1, 1, 2]
    toll = special(tmp_path / "b", "2027-04", "when: {shows: 3}, then: lose, who: leader, count: 9")
    assert played(tmp_path, 3, toll, start={"points": [0, 4, 12]}, turns=["3"])["scores"][1:] == [4, 3]


def test_in_push_luck(tmp_path):
    help = special(tmp_path / "a", "2027-02", "when: {total: 7, standing: trailing}, then: gain, count: 5")
    assert played(tmp_path, 2, help, start={"banked": [0, 20]}, turns=["3 4 -> bank"])["scores"] == [12, 20]
    assert played(tmp_path, 2, help, start={"banked": [0, 7]}, turns=["3 4 -> bank"])["scores"] == [7, 7]


@pytest.mark.parametrize("extends", ["2027-04", "2027-02"])
def test_it_is_worded_shown_and_covered(tmp_path, extends):
    folder = special(tmp_path, extends, "when: {shows: 5}, then: extra_turn")
    assert run("verify", folder).exit_code == 0
    assert "5の目が出たとき" in text_of(Edition(load_issue(folder), furigana="none").rulebook())


def test_a_family_without_zones_refuses_what_needs_them(tmp_path):
    assert (
        refusal(load_issue, special(tmp_path, "2027-04", "when: {rank: 2}, then: gain"))[0] == "unknown_key"
    )
    assert (
        refusal(load_issue, special(tmp_path, "2027-04", "when: {shows: 2}, then: swap"))[0]
        == "unknown_value"
    )


@pytest.mark.parametrize(
    ("when", "turn", "scores"),
    [("rank: 3, to: won", "-> AS -> 4H", [0, 13]), ("rank: 2", "-> 2S -> 2H", [10, 10])],
)
def test_a_rule_is_for_whoever_it_happened_to(tmp_path, when, turn, scores):
    rule = f"rules: {{special: {{a: {{name: ためし, when: {{{when}}}, then: gain, count: 10}}}}}}"
    assert (
        record(family(tmp_path, "sealed", rule), start={"deck": "3D AD"}, turns=[turn]).result()["scores"]
        == scores
    )


def test_gathering_cards_that_were_once_seen_is_not_playing_them(tmp_path):
    edit = (
        "        state.over = not hand",
        "        table.move(state.won[winner], state.deck)\n        state.over = not hand",
    )
    folder = family(tmp_path, "whist", "rules: {special: {a: {name: あ, when: {rank: 6}, then: gain}}}", edit)
    found = record(folder, 4, start={"hand": ["6H", "2H", "3H", "4H"]}, turns=[""] * 4)
    assert [turn.rules for turn in found.turns] == [["a"], [], [], []]
