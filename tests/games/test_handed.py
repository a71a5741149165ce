"""A turn's picture has the cards that change hands in it."""

import pytest
from helpers import own_issue

from printkit import load_issue
from printkit.play.search import find_example
from printkit.rules.scenes import FaceDown
from printkit.tabletop.pictures import Viewpoint


def turn_of(folder, parent, rules, topic):
    game = load_issue(own_issue(folder, f"rules: {rules}", parent)).game
    return game, find_example(game, {topic}, tuple("abcdef")).turns[-1]


def pictured(game, turn, seat):
    return [zone.pieces for zone in game.scene_for(turn, Viewpoint(seat)).part.zones]


@pytest.mark.parametrize(
    ("parent", "rule"),
    [
        ("daifugo", "when: {rank: [5]}, then: give"),
        ("daifugo", "when: {rank: [8]}, then: put, pile: discard"),
        ("daifugo", "when: {rank: [5]}, then: steal"),
        ("daifugo", "when: {rank: [5]}, then: swap"),
        ("crazy-eights", "when: {rank: [5]}, then: take, pile: deck, who: next"),
        ("hearts", "when: {event: won_trick}, then: show, zone: hands"),
        ("goofspiel", "when: {event: won}, then: give, zone: won"),
        ("concentration", "when: {event: matched}, then: steal, zone: won, count: 2"),
    ],
)
def test_what_a_special_rule_moves_is_drawn(tmp_path, parent, rule):
    game, turn = turn_of(tmp_path, parent, f"{{special: {{mine: {{name: a, {rule}}}}}}}", "mine")
    after = turn.events[[each.kind for each in turn.events].index("fired") :]
    moved = {each.piece for each in next(each for each in after if "carried" in each.facts).facts["carried"]}
    assert moved in map(set, pictured(game, turn, None)[-2:])


@pytest.mark.parametrize(("action", "topic"), [("give", "gave"), ("discard", "threw")])
def test_a_card_that_is_parted_with_is_drawn_for_those_who_saw_it(tmp_path, action, topic):
    game, turn = turn_of(tmp_path, "daifugo", f"{{actions: {{{action}: [7]}}}}", topic)
    seat = turn.before.seat
    gone = set(turn.before.hand[seat]) - {*turn.after.hand[seat], *turn.facts("played")[0]["cards"]}
    assert set(pictured(game, turn, seat)[-1]) == gone != set()
    stranger = next(n for n in turn.before.seats if n != seat and not gone & set(turn.after.hand[n]))
    assert all(isinstance(each, FaceDown) for each in pictured(game, turn, stranger)[-1])


def test_an_exchange_has_what_is_received_before_what_is_returned(tmp_path):
    game, turn = turn_of(tmp_path, "daifugo", "{}", "exchanged")
    old, new = (set(each.hand[turn.before.seat]) for each in (turn.before, turn.after))
    assert list(map(set, pictured(game, turn, turn.before.seat))) == [new - old, old - new, new]
