"""The solo duel. Every expectation is worked by hand from the rulebook."""

import pytest
from helpers import page_texts, played, run, text_of, write

from printkit.problems import BadInput, CheckFailed


def duel(folder, tracks, turns, level="easy", changes=None, **start):
    start = {"tracks": tracks, "round": 3 - len(tracks), **start}
    return played(folder, 1, solo=level, start=start, turns=turns, set=changes or {})


def story(result):
    return [(turn["seat"], turn["to"], " ".join(turn["took"]), *turn["rules"]) for turn in result["turns"]]


@pytest.mark.parametrize(
    ("track", "pawns", "turn", "yours", "his"),
    [
        ("9S 8H 7D 6C KS JK", [0, 0], "1 3 -> 3", (1, 3, "7D"), (2, 1, "9S")),
        ("9S 8H 7D 6C KS JK", [0, 0], "1 3 -> 1", (1, 1, "9S"), (2, 4, "6C")),
        ("9S 8H 7D 6C KS JK", [0, 0], "2 2 -> 2", (1, 2, "8H"), (2, 3, "7D")),
        ("9S 8H 7D 3C KS JK", [0, 0], "1 3 -> 1", (1, 1, "9S"), (2, 4, "3C 7D", "double_get")),
        ("9S 8H . . KS 7D JK", [3, 4], "2 2 -> back", (1, 2, "8H", "step_back"), (2, 6, "7D")),
        ("9S 8H . . KS 7D JK", [3, 4], "1 1 -> 1", (1, 5, "KS"), (2, 6, "7D")),
    ],
    ids=["other die", "over your gap", "doubles", "his double get", "you step back", "he never does"],
)
def test_he_moves_by_the_die_that_you_leave(tmp_path, track, pawns, turn, yours, his):
    assert story(duel(tmp_path, [track], [turn], pawns=pawns)) == [yours, his]


def test_when_you_take_the_joker_his_move_ends_the_half(tmp_path):
    result = duel(tmp_path, ["9S 8H 7D JK"], ["6 2 -> 6"])
    assert story(result) == [(1, 4, "JK"), (2, 2, "8H")]
    assert (result["finished"], result["scores"], result["winners"]) == (True, [10, 8], [1])


def test_when_he_takes_the_joker_you_roll_once_more_and_he_stays(tmp_path):
    assert not duel(tmp_path, ["9S 8H 7D JK"], ["6 1 -> 1"])["finished"]
    result = duel(tmp_path, ["9S 8H 7D JK"], ["6 1 -> 1", "2 1 -> 2"])
    assert story(result) == [(1, 1, "9S"), (2, 4, "JK"), (1, 3, "7D")]
    assert (result["finished"], result["scores"]) == (True, [16, 10])
    with pytest.raises(CheckFailed):
        duel(tmp_path, ["9S 8H 7D JK"], ["6 1 -> 1", "2 1 -> 2", "1 2 -> 1"])


@pytest.mark.parametrize(("ruling", "his"), [("take", (2, 2, "8H")), ("nothing", (2, 3, ""))])
def test_his_last_move_follows_the_ruling_on_having_no_card_ahead(tmp_path, ruling, his):
    changes = {"rulings.past_goal": ruling}
    assert story(duel(tmp_path, ["9S 8H . JK"], ["6 1 -> 6"], changes=changes, pawns=[0, 3]))[1] == his


@pytest.mark.parametrize("ruling", ["first", "next", "trailing"])
@pytest.mark.parametrize("first_half", [["6 2 -> 6"], ["6 1 -> 1", "2 1 -> 2"]], ids=["yours", "his"])
def test_you_start_both_halves(tmp_path, ruling, first_half):
    tracks, changes = ["9S 8H 7D JK", "KS QS JS 5D JK"], {"rulings.second_half_starter": ruling}
    result = duel(tmp_path, tracks, [*first_half, "1 2 -> 1"], changes=changes)
    assert story(result)[-2:] == [(1, 1, "KS"), (2, 3, "JS")]
    assert [turn["round"] for turn in result["turns"][-3:]] == [1, 2, 2]


@pytest.mark.parametrize(
    ("level", "hand", "scores", "winner"),
    [
        ("easy", "", [10, 10], 2),
        ("easy", "AS", [11, 10], 1),
        ("normal", "9H 9D 2S", [30, 30], 2),
        ("normal", "9H 9D 3S", [31, 30], 1),
        ("hard", "9H 9D 9C 8S", [45, 45], 2),
        ("hard", "9H 9D 9C 8S AS", [46, 45], 1),
    ],
)
def test_you_must_beat_his_total_with_its_head_start(tmp_path, level, hand, scores, winner):
    result = duel(tmp_path, ["9S 8H JK"], ["6 1 -> 6"], level, hands=[hand, "AH"])
    assert (result["scores"], result["winners"]) == (scores, [winner])


def test_head_starts_by_seat_have_no_part_in_it(tmp_path):
    changes = {"head_starts.2": [0, 7], "use_head_starts": True}
    assert duel(tmp_path, ["9S 8H JK"], ["6 1 -> 6"], changes=changes)["scores"] == [10, 9]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"solo": "brutal"}, "unknown_value"),
        ({"players": 2}, "player_count"),
        ({"issue": "2027-01"}, "no_solo"),
        ({"start": {"tracks": ["9S JK"], "seat": 2}}, "too_large"),
    ],
)
def test_what_is_not_a_duel_is_refused(tmp_path, keys, code):
    with pytest.raises(BadInput) as error:
        played(tmp_path, **{"players": 1, "solo": "easy", "start": {"tracks": ["9S JK"]}, **keys})
    assert [each.code for each in error.value.problems] == [code]


def test_a_duel_has_an_illustrated_record(tmp_path):
    play = write(
        tmp_path / "play.yaml",
        "issue: 2019-01\nplayers: [Aoi]\nsolo: normal\nstart: {tracks: [9S 8H 7D JK], round: 2}\n"
        "turns: [6 1 -> 1, 2 1 -> 2]\nexpect: {scores: [16, 30], winners: [2]}\n",
    )
    result = run("replay", play, "--lang", "en", "-o", tmp_path / "record.pdf")
    assert result.exit_code == 0, result.output
    text = text_of((tmp_path / "record.pdf").read_bytes())
    assert all(each in text for each in ("Aoi", "Takashi", "16", "30"))


def test_the_score_sheet_for_one_has_his_column_and_his_head_starts(tmp_path):
    result = run("scoresheet", "2019-01", "--players", 1, "--lang", "en", "-o", tmp_path / "sheet.pdf")
    assert result.exit_code == 0, result.output
    text = page_texts((tmp_path / "sheet.pdf").read_bytes())[0].replace("Takashi’sSugoroku", "")
    assert all(each in text for each in ("Takashi", "20", "35"))
    assert run("scoresheet", "2027-01", "--players", 1, "-o", tmp_path / "none.pdf").exit_code == 2
