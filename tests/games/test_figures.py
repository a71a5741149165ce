"""Published figures, computed exactly from the transitions that the model itself gives.

Snakes and ladders: Althoen, King and Schilling, Mathematical Gazette 77 (1993), give 39.225122 turns.
Pig: Todd Neller, nifty.stanford.edu/2010/neller-pig/. The other figures were computed apart from printkit.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate

import pytest
from helpers import ROOT

from printkit import load_issue
from printkit.family import Table

PIPS = range(1, 7)


class OutOfDice(Exception):
    pass


class Fixed(Table):
    """Rolls the dice given, and holds at 20."""

    def __init__(self, *dice):
        super().__init__()
        self.dice = list(dice)

    def roll(self, count, sides):
        assert (count, sides) == (1, 6)
        if not self.dice:
            raise OutOfDice
        return (self.dice.pop(0),)

    def choose(self, options):
        self.at_stake = options[0].at_stake
        return {option.label: option for option in options}["bank" if self.at_stake >= 20 else "roll"]


def game_of(name, changes=None):
    return load_issue(ROOT / "tests" / "issues" / name).with_rules(changes or {}).game


def lengths(onward):
    """The chance that a game takes 0, 1, 2... turns. In `onward(place)`, None is the end of the game."""
    places, chances = {0: 1.0}, [0.0]
    while sum(places.values()) > 1e-12:
        later = defaultdict(float)
        for place, chance in places.items():
            for end, share in onward(place).items():
                later[end] += chance * share
        chances.append(later.pop(None, 0.0))
        places = later
    return chances


def mean(pairs):
    return sum(value * chance for value, chance in pairs)


def first_player_wins(chances):
    """Players who never meet: the first wins unless the second needs fewer turns."""
    return sum(
        chance * (1 - sooner) for chance, sooner in zip(chances[1:], accumulate(chances), strict=False)
    )


@cache
def snakes_lengths(finish):
    game = game_of("snakes", {"rulings.finish": finish})

    @cache
    def onward(square):
        ends = Counter()
        for pips in PIPS:
            state = game.read_position(game.position_type(pawns=(square,)), 1)
            game.take_turn(state, Fixed(pips))
            ends[None if state.over else state.pawns[0]] += 1 / 6
        return ends

    return lengths(onward)


@pytest.mark.parametrize(
    ("finish", "turns"), [("exact", 39.225122), ("pass", 35.834938), ("bounce", 43.324597)]
)
def test_the_mean_length_of_snakes_and_ladders(finish, turns):
    assert round(mean(enumerate(snakes_lengths(finish))), 6) == turns


def test_snakes_and_ladders_takes_at_least_seven_turns():
    assert next(turns for turns, chance in enumerate(snakes_lengths("exact")) if chance) == 7


def test_the_first_of_two_wins_snakes_and_ladders():
    assert round(first_player_wins(snakes_lengths("exact")), 6) == 0.507912


@pytest.fixture(scope="module")
def pig_turn():
    """From so many banked points, the chance of each total after one turn."""
    game = game_of("pig")

    @cache
    def onward(banked):
        # Runs of dice with the same points at stake go on alike, so one of them stands for all.
        runs, chances, ends = {0: ()}, Counter({0: 1.0}), Counter()
        while chances:
            chance = chances.pop(at_stake := min(chances)) / 6
            for pips in PIPS:
                dice = (*runs[at_stake], pips)
                state, table = game.read_position(game.position_type(banked=(banked,)), 2), Fixed(*dice)
                try:
                    game.take_turn(state, table)
                    ends[None if state.over else state.banked[0]] += chance
                except OutOfDice:
                    runs[table.at_stake] = dice
                    chances[table.at_stake] += chance
        return ends

    return onward


def test_a_turn_of_pig_holding_at_twenty(pig_turn):
    scores = pig_turn(0)
    assert [round(scores[points], 6) for points in (0, 20, 25)] == [0.624541, 0.099713, 0.017173]
    assert round(mean(scores.items()), 6) == 8.141795


def test_the_first_of_two_wins_pig(pig_turn):
    assert round(first_player_wins(lengths(pig_turn)), 4) == 0.5347
