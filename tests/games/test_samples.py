"""The guide's samples: their length, their published figures, and their books."""

import re
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest
from helpers import ROOT, run, text_of
from kit import SAMPLES, game_of, record, simulated

from printkit import Edition, load_issue
from printkit.play.forks import Explorer
from printkit.play.record import play_turn
from printkit.rules.copies import fingerprint

LONGEST = {"kuhn": 40, "noughts": 40, "go_fish": 60, "breakthrough": 60}


@pytest.mark.parametrize("name", LONGEST)
def test_it_is_short_and_uses_only_the_public_names(name):
    code = (SAMPLES / name / f"{name}.py").read_text(encoding="utf-8")
    assert len(code.splitlines()) <= LONGEST[name]
    assert re.findall(r"(?m)^(?:from|import) .*", code) == ["from printkit import family as pk"]


@pytest.mark.parametrize("name", ["kuhn", "noughts"])
def test_the_guide_shows_the_whole_of_it(name):
    code = (SAMPLES / name / f"{name}.py").read_text(encoding="utf-8")
    assert f"```python\n{code}```" in (ROOT / "docs/adding-a-family.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("name", LONGEST)
def test_its_book_verifies(name, lang):
    result = run("verify", SAMPLES / name, "--allow-python", "--strict", "--lang", lang)
    assert result.exit_code == 0, result.output


def endings(game, state):
    """At random: each winner's chance, the number of games, and the first seat's mean score."""
    explorer = Explorer(game, 10**7)
    states = {}

    @cache
    def after(key):
        state = states[key]
        if state.over:
            return {tuple(game.winners(state)): Fraction(1)}, 1, Fraction(game.totals(state)[0])
        ends = list(explorer.ends(state))
        chances, games, mean = {}, 0, Fraction(0)
        for end in ends:
            states[fingerprint(end)] = end
            won, count, score = after(fingerprint(end))
            chances = {each: chances.get(each, 0) + won.get(each, 0) / len(ends) for each in {*chances, *won}}
            games, mean = games + count, mean + score / len(ends)
        return chances, games, mean

    states[fingerprint(state)] = state
    return after(fingerprint(state))


def test_noughts_and_crosses_has_its_published_games():
    game = game_of(SAMPLES / "noughts")
    chances, games, _ = endings(game, game.set_up(2, None, 1))
    assert games == 255_168
    assert [round(float(chances[each]), 6) for each in ((0,), (1,), (0, 1))] == [0.584921, 0.288095, 0.126984]


def test_kuhn_poker_at_random_gives_the_first_player_an_eighth():
    game = game_of(SAMPLES / "kuhn")
    deals = [game.position_type(hand=cards) for cards in permutations(["JS", "QS", "KS"], 2)]
    assert sum(endings(game, game.read_position(each, 2))[2] for each in deals) / 6 == Fraction(1, 8)


def test_simulate_agrees():
    found = simulated(SAMPLES / "kuhn", "--bot", "random", "--games", 8000)
    assert found["mean_score"][0] == pytest.approx(0.125, abs=3 * 1.46 / 8000**0.5)
    assert (found["bots_see"], found["tie_share"]) == ("own_view", 0)


def test_an_example_shows_only_what_its_player_sees(tmp_path):
    game = game_of(SAMPLES / "kuhn")
    turn = play_turn(game, game.read_position(game.position_type(hand=("QS", "KS")), 2), "-> bet")
    shown = [piece for zone in game.scene(turn).part.zones for piece in zone.pieces if isinstance(piece, str)]
    assert shown == ["QS"]


def test_the_book_tells_a_found_example():
    text = text_of(Edition(load_issue(SAMPLES / "noughts", allow_python=True), "en").rulebook())
    assert re.search(r"Aoiputs(Nought)onthe\w+square\.Thatmakesaline!Aoiwins\.", text)


def test_a_capture(tmp_path):
    board = ". . . . . / . . . . . / . @2 @2 . . / . . @1 . . / . . . . ."
    played = record(tmp_path, issue=str(SAMPLES / "breakthrough"), start={"board": board}, turns=["-> c4 b3"])
    assert played.turns[0].offered == (("c4 b3", "c4 d3"),)
    assert played.game.write_position(played.state).captured == ("@2", "")
