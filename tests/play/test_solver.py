"""The solver and what is made with it, against a search that remembers nothing."""

import json
from copy import deepcopy

import pytest
from helpers import page_texts, played, run

from printkit import load_issue
from printkit.games.card_track.position import Position
from printkit.play.puzzles import challenge, puzzle, round_rolls
from printkit.play.record import play_turn
from printkit.play.solver import solve
from printkit.problems import CheckFailed

ISSUE = load_issue("2019-01")
SMALL = {"deck.ranks": ["A", "2", "3", "5", "9", "10", "K"]}


def next_turns(game, state, dice):
    """Each legal turn and the state after it, found by writing down every choice there might be."""
    for choice in [*sorted(set(dice)), "back", "forward", "sum"]:
        written = f"{dice[0]} {dice[1]} -> {choice}"
        try:
            after = play_turn(game, state, written).after
        except CheckFailed:
            continue
        while game.moves_itself(after):
            after = play_turn(game, after, "").after
        yield written, after


def every_line(game, state, rolls, used=0):
    """Every play to its end: the margin, the turns, and whether the game was over."""
    if state.over or used == len(rolls[0]):
        own, *others = game.totals(state)
        yield own - sum(others), (), state.over
        return
    for written, after in next_turns(game, state, rolls[0][used]):
        rest = (rolls, used + 1) if after.round == state.round else (rolls[1:], 0)
        for margin, line, over in every_line(game, after, *rest):
            yield margin, (written, *line), over


def rule(when, then, **more):
    return {"special.extra": {"name": "X", "when": when, "then": then, **more}}


RED = {"colour": "red"}
RULES = {
    "plain": {},
    "uneven tens": {"scoring.tens": [-3, 20, 0, 40]},
    "steal": rule(RED, "take_from_other"),
    "give": rule(RED, "give_card"),
    "swap cards": rule(RED, "swap_cards"),
    "swap places": rule(RED, "swap_places", other="leader"),
    "trailing": rule({"standing": "trailing"}, "take_ahead"),
    "leading": rule({"standing": "leading"}, "offer_sum"),
    "again": rule(RED, "extra_turn"),
}


@pytest.mark.parametrize("changes", RULES.values(), ids=RULES)
def test_a_challenge_has_the_best_margin_and_dice_for_every_line(changes):
    issue = ISSUE.with_rules(SMALL | changes)
    game = issue.solo(None)
    for number in range(1, 5):
        made = challenge(issue, "brute", number, "You")
        lines = list(every_line(game, made.opening, made.rolls))
        assert all(over for _, _, over in lines)
        best = max(margin for margin, _, _ in lines)
        winning = [line for margin, line, _ in lines if margin == best]
        assert (made.best.margin, made.best.lines) == (best, len(winning))
        assert made.best.line in winning


def test_a_whole_challenge_replays_as_a_play_file(tmp_path):
    (made,) = json.loads(run("challenge", "2019-01", "--seed", "Yume", "--first", 7, "--json").stdout)
    result = played(tmp_path, 1, solo="easy", deal={"seed": "yume", "number": 7}, turns=made["answer"])
    own, his = result["scores"]
    gold, silver, bronze = made["medals"]
    assert result["finished"]
    assert own - his == made["best"] == gold > silver > bronze
    assert bronze <= made["greedy"] <= gold


def test_a_challenge_prints_the_first_dice_of_each_round():
    made = challenge(ISSUE, "yume", 1, "You")
    for printed, stream in zip(made.rolls, round_rolls(ISSUE.game, "yume", 1, 2), strict=True):
        assert printed == stream[: len(printed)]


def test_the_solver_passes_up_points_for_more_later():
    # The 9 and then the J or the A make 10; the K, then the 2 with the 9 behind it, make 14.
    opening = ISSUE.game.read_position(Position(("KS 9S 2H JS QS AD 5D JK",), round=2), 1)
    before = deepcopy(opening)
    best = solve(ISSUE.game, opening, [[(1, 2), (2, 4)]])
    assert (best.margin, best.line, best.lines) == (14, ("1 2 -> 1", "2 4 -> 2"), 1)
    assert opening == before


@pytest.mark.parametrize("changes", [{}, RULES["again"], {"rulings.court_match": True}])
@pytest.mark.parametrize("number", range(1, 7))
def test_a_puzzle_has_one_best_line_and_greed_misses_it(number, changes):
    issue = ISSUE.with_rules(changes)
    game, made = issue.game, puzzle(issue, "tsume", number, "You")
    first, second, *_ = sorted(every_line(game, made.opening, made.rolls), reverse=True)
    assert first[:2] == (made.best.margin, made.best.line)
    assert second[0] < first[0]

    def greediest(state, dice):
        return max(next_turns(game, state, dice), key=lambda turn: game.totals(turn[1]))

    state = made.opening
    for dice in made.rolls[0]:
        state = state if state.over else greediest(state, dice)[1]
    assert game.totals(state) == [made.greedy.margin]
    assert made.greedy.margin < made.best.margin
    departures = sum(
        greediest(turn.before, dice)[0] != turn.notation
        for turn, dice in zip(made.answer.turns, made.rolls[0], strict=True)
    )
    assert departures == made.stars == len(made.rolls[0]) - 2 == 1 + (number - 1) % 3


def test_a_puzzle_keeps_its_number():
    def made(*more):
        return json.loads(run("puzzle", "2019-01", "--seed", "tsume", "--json", *more).stdout)

    assert made("--first", 2, "--count", 1) == made()[1:2]
    assert [each["difficulty"] for each in made("--difficulty", 2)] == [2, 2, 2]


@pytest.mark.parametrize(("command", "count", "pages"), [("puzzle", 4, 4), ("challenge", 2, 4)])
def test_answers_are_overleaf(tmp_path, command, count, pages):
    result = run(
        command, "2019-01", "--seed", "a", "--count", count, "--lang", "en", "-o", tmp_path / "a.pdf"
    )
    assert result.exit_code == 0, result.output
    assert len(page_texts((tmp_path / "a.pdf").read_bytes())) == pages


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("puzzle 2027-02", "2027-02 has no puzzles"),
        ("puzzle 2027-04", "2027-04 has no puzzles"),
        ("challenge 2027-01", "no solo play"),
        ("challenge 2027-02", "no solo play"),
        ("challenge 2027-04", "no solo play"),
        ("challenge 2019-01 --set dice.count=3", "no solo play"),
        ("simulate 2027-04 --solo easy", "no solo play"),
        (
            "puzzle 2019-01 --set deck.ranks=[K] --set rounds=1 --set scoring.cards.K=0",
            "no puzzle with one best",
        ),
        ("puzzle 2019-01 -o both.pdf", "--json"),
    ],
)
def test_what_cannot_be_posed_is_refused(arguments, complaint):
    result = run(*arguments.split(), "--seed", "a", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
