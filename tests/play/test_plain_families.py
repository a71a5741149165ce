"""Families that declare no zones: games that are long or never end, labels of every shape, and sheets."""

import random
from fractions import Fraction

import pytest
from helpers import run, text_of
from kit import plain, record, simulated

from printkit import BadInput, Edition, load_issue
from printkit import family as pk
from printkit.play.tables import ScriptedTable, SeededTable
from printkit.rules.copies import fingerprint


def test_a_game_that_goes_round_in_a_circle_is_a_tie(tmp_path):
    played = record(plain(tmp_path, "circle"))
    assert (played.result()["finished"], played.winners) == (True, [0, 1]) and len(played.turns) < 100
    assert simulated(tmp_path, "--games", 5)["tie_share"] == 1


def test_one_that_runs_away_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("printkit.play.record.MAX_TURNS", 2_000)
    with pytest.raises(BadInput, match="still going"):
        record(plain(tmp_path, "runaway"))


def test_a_long_game_with_no_choices_replays_and_builds(tmp_path):
    assert len(record(plain(tmp_path, "long")).turns) == 8000
    assert simulated(tmp_path, "--games", 3)["mean_turns"] == 8000
    assert "7,952turnslater" in text_of(Edition(load_issue(tmp_path, allow_python=True), "en").record())


def test_one_endless_deal_fails_nothing(tmp_path):
    assert run("verify", plain(tmp_path, "one_endless_deal"), "--allow-python").exit_code == 0
    assert simulated(tmp_path, "--games", 10)["tie_share"] == 0.1


def test_dice_that_can_change_nothing_do_not_hide_a_dead_end(tmp_path):
    found = simulated(plain(tmp_path, "trapped"), "--games", 900)
    assert (found["cut_off"], found["tie_share"]) == (0, pytest.approx(1 / 6, abs=0.04))


def test_greedy_does_not_wait_for_ever(tmp_path):
    assert simulated(plain(tmp_path, "dawdle"), "--games", 20)["mean_turns"] < 10


def test_a_label_with_spaces(tmp_path):
    played = record(plain(tmp_path, "keep"), turns=["6 6 6 6 2 -> keep 6 6 6 6, 6"])
    assert played.result()["scores"][0] == 30


LABELS = [
    "a",
    "a 6",
    "a, 6",
    "A",
    "ａ",
    "a -> b",
    "b",
    "",
    " ",
    "6",
    "->",
    "~ a",
    "右、左",
    "a1→b2",
    '"a"',
    "x#2",
    "x",
]


@pytest.mark.parametrize("seed", range(150))
def test_any_label_replays(seed):
    chance = random.Random(seed)
    plan = [chance.sample(LABELS, 5) if chance.random() < 0.7 else None for _ in range(4)]

    def play(table):
        return [table.choose(list(map(pk.Option, each))) if each else table.roll(1, 6) for each in plan]

    played = play(first := SeededTable(chance))
    again = ScriptedTable(first.notation, {})
    assert play(again) == played, first.notation
    again.finish()


def test_a_deal_of_cards_is_not_called_dice(tmp_path):
    edition = Edition(load_issue(plain(tmp_path, "cards"), allow_python=True), "en")
    assert "Dealsheet" in text_of(edition.deal_sheets("a"))
    assert (
        run("duplicate", tmp_path, "--allow-python", "--lang", "en", "-o", tmp_path / "d.pdf").exit_code == 0
    )
    assert "Rollsfor" not in text_of((tmp_path / "d.pdf").read_bytes())


def test_a_prize_may_be_given_itself():
    assert pk.Score((pk.ScoreLine("a", 3),), prize=50).prize == 50
    assert pk.Score((pk.ScoreLine("a", 3),), 100).prize == 300


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_puzzles_need_no_template(tmp_path, lang):
    folder, pdf = plain(tmp_path, "doubling", "{min: 1, max: 1}"), tmp_path / "p.pdf"
    result = run(
        "puzzle", folder, "--allow-python", "--seed", "a", "--difficulty", 1, "--lang", lang, "-o", pdf
    )
    assert result.exit_code == 0, result.output
    assert "wait" in text_of(pdf.read_bytes())


@pytest.mark.slow
def test_a_far_goal_builds(tmp_path):
    assert run("build", "2027-02", "--set", "goal=1000", "--out", tmp_path).exit_code == 0


def test_states_are_told_apart_by_all_that_they_hold():
    first, second = pk.State(players=2), pk.State(players=2)
    first.share, second.share = Fraction(1, 3), Fraction(2, 6)
    assert fingerprint(first) == fingerprint(second)
    second.share += 1
    assert fingerprint(first) != fingerprint(second)


@pytest.mark.parametrize(("line", "label"), [("-> s", "step"), ("-> S", "sprint"), ('-> 6"', '6"')])
def test_spellings_keep_their_case(line, label):
    options = list(map(pk.Option, ["sprint", "step", '6"']))
    assert ScriptedTable(line, {"s": "step", "S": "sprint"}).choose(options).label == label
