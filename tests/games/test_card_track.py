"""The rules of たかしくんすごろく, against positions and games worked out separately."""

import json

import pytest
from helpers import CASES, played, write

from printkit import BadInput, load_issue, load_play, replay

PLAYS = json.loads((CASES / "plays.json").read_text(encoding="utf-8"))
DEALS = json.loads((CASES / "deals.json").read_text(encoding="utf-8"))


def one_turn(folder, track, pawn, turn, changes=None):
    start = {"tracks": track, "pawns": [pawn]}
    return played(folder, start=start, turns=[turn], set=changes or {})["turns"][0]


@pytest.mark.parametrize(
    ("track", "pawn", "turn", "to", "took", "rules"),
    [
        ("9S 4H 7D KC JK", 0, "3 6 -> 3", 3, "7D", []),
        (". 9S . 4H 7D JK", 0, "2 5 -> 2", 4, "4H", []),
        ("9S 8H 3D KC JK", 0, "3 1 -> 3", 3, "3D 8H", ["double_get"]),
        ("9S . . AH 7D JK", 3, "1 4 -> 1", 4, "AH 9S", ["double_get"]),
        ("AS 8H JK", 0, "1 2 -> 1", 1, "AS", ["double_get"]),
        ("9S . . 5H JK", 3, "4 4 -> back", 1, "9S", ["step_back"]),
        ("9S 4H . 5D JK", 3, "4 4 -> back", 2, "4H 9S", ["step_back", "double_get"]),
        ("9S QH 5D JK", 0, "2 6 -> 2", 2, "QH", []),
        ("9S 8H JK", 0, "6 1 -> 6", 3, "JK", []),
        ("9S 5H .", 0, "5 1 -> 5", 2, "5H 9S", ["double_get"]),
        ("9S 8H . .", 3, "2 3 -> 2", 2, "8H", []),
        (". . .", 2, "2 3 -> 3", 2, "", []),
        ("9S . 5H JK", 2, "1 1 -> 1", 3, "5H", []),
    ],
)
def test_positions(tmp_path, track, pawn, turn, to, took, rules):
    result = one_turn(tmp_path, track, pawn, turn)
    assert (result["to"], result["took"], result["rules"]) == (to, took.split(), rules)


@pytest.mark.parametrize(
    ("ruling", "value", "track", "pawn", "turn", "to", "took"),
    [
        ("court_match", True, "9S QH 5D JK", 0, "2 6 -> 2", 2, "QH 9S"),
        ("past_goal", "nothing", "9S 8H . .", 3, "2 3 -> 2", 3, ""),
        ("past_goal", "nothing", "9S 8H . .", 3, "2 2 -> back", 2, "8H"),
        ("overshoot_match", False, "9S 5H .", 0, "5 1 -> 5", 2, "5H"),
        ("overshoot_match", False, "9S 2H . .", 3, "2 3 -> 2", 2, "2H"),
        ("overshoot_match", False, "9S 2H . .", 3, "2 2 -> back", 2, "2H 9S"),
        ("overshoot_match", False, "9S 2H .", 0, "2 1 -> 2", 2, "2H 9S"),
    ],
)
def test_the_other_rulings(tmp_path, ruling, value, track, pawn, turn, to, took):
    result = one_turn(tmp_path, track, pawn, turn, {f"rulings.{ruling}": value})
    assert (result["to"], result["took"]) == (to, took.split())


@pytest.mark.parametrize(
    ("hand", "points"), [("AS 9H KD", 13), ("10S", 0), ("10S 10H QC JK", 17), ("10S 10H 10D 10C", 15)]
)
def test_scoring(tmp_path, hand, points):
    assert played(tmp_path, start={"tracks": "2C JK", "hands": [hand]})["scores"] == [points, 0]


def test_equal_top_scores_share_the_win(tmp_path):
    start = {"round": 2, "tracks": ".", "turns_left": 0, "hands": ["3S", "2H", "KD"]}
    assert played(tmp_path, players=3, start=start)["winners"] == [1, 3]


@pytest.mark.parametrize("case", PLAYS)
def test_whole_games(tmp_path, case):
    result = replay(load_play(write(tmp_path / "play.json", json.dumps(case["play"])))).result()
    for turn in result["turns"]:
        del turn["rules"]
    assert result == case["result"]


@pytest.mark.parametrize("case", DEALS)
def test_a_seed_keeps_its_deal(case):
    assert load_issue("2019-01").deal(case["seed"], case["number"]).data["tracks"] == case["tracks"]


def test_deck_rounds_and_dice_are_settings(tmp_path):
    changes = {"deck.suits": "[S, H]", "rounds": 3, "dice.count": 3, "dice.sides": 4}
    tracks = load_issue("2019-01").with_rules(changes).deal("x", 1).data["tracks"]
    assert [len(track) for track in tracks] == [9, 9, 9]
    assert {card[-1] for track in tracks for card in track[:-1]} == {"S", "H"}
    assert one_turn(tmp_path, "9S 4H 7H JK", 0, "4 1 2 -> 2", {"dice.count": 3})["took"] == ["4H"]


@pytest.mark.parametrize(
    ("start", "complaint"),
    [
        ({"tracks": "9S 9S JK"}, "9S appears once too often"),
        ({"tracks": "9S JK", "hands": ["9S"]}, "9S appears once too often"),
        ({"tracks": "JK 9S"}, "joker must end its track"),
        ({"tracks": "9S JK", "pawns": [1]}, "cannot stand on square 1"),
        ({"tracks": "9S JK", "pawns": [0, 0, 0]}, "more entries than the 2 players"),
        ({"tracks": "9S JK", "turns_left": 1}, "does not fit this position"),
        ({"tracks": "9S JK", "round": 3}, "round 3 of 2"),
        ({"tracks": "9S JK", "seat": 3}, "The most is 2"),
    ],
)
def test_impossible_positions_are_refused(tmp_path, start, complaint):
    with pytest.raises(BadInput, match=complaint):
        played(tmp_path, start=start)
