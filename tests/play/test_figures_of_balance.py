"""The figures that a separate model of the first game gave, within sampling error."""

from functools import cache
from math import sqrt

import pytest

from printkit import load_issue
from printkit.play.balance import Match, Plan, has_choices, study
from printkit.play.bots import BotTable
from printkit.play.simulation import BotRun, simulator

pytestmark = pytest.mark.slow

GAMES = 1500


@cache
def studied(players, issue="2019-01", bot="greedy", games=GAMES, solo="", head_starts=False, **changes):
    opened = load_issue(issue).with_rules(changes)
    run = BotRun.of(opened, (bot,) * players + ("rival",) * bool(solo), "figures", games, solo)
    with simulator() as playing:
        return study(opened, Plan(run, head_starts=head_starts), playing)


def near(share, games=GAMES, slack=0.005):
    """Three standard errors, and by default the rounding of a whole percentage."""
    return pytest.approx(share, abs=3 * sqrt(share * (1 - share) / games) + slack)


@pytest.mark.parametrize(
    ("players", "seat", "share"), [(2, 1, 0.68), (3, 1, 0.53), (4, 1, 0.45), (4, 4, 0.10)]
)
def test_the_first_seat_is_favoured(players, seat, share):
    assert studied(players).tally.win_share[seat - 1] == near(share)


@pytest.mark.parametrize(("players", "share"), [(2, 0.59), (4, 0.37)])
def test_it_is_closer_when_the_trailing_player_starts(players, share):
    found = studied(players, **{"rulings.second_half_starter": "trailing"})
    assert found.tally.win_share[0] == near(share)


@pytest.mark.parametrize(
    ("ruling", "share"),
    [("court_match", 0.81), ("past_goal", 0.78), ("overshoot_match", 0.35), ("second_half_starter", 1)],
)
def test_how_often_each_ruling_arises(ruling, share):
    assert studied(4).arises()[f"rulings.{ruling}"] == near(share)


@pytest.mark.parametrize(("bot", "margin"), [("random", 4), ("lookahead", 33)])
def test_the_margin_in_the_solo_duel(bot, margin):
    own, his = studied(1, bot=bot, solo="easy").tally.mean_score
    deviation = 20
    assert own - his == pytest.approx(margin, abs=3 * deviation / sqrt(GAMES) + 0.5)


@pytest.mark.parametrize("points", [[0, 7], [0, 5, 9], [0, 4, 7, 10]], ids=len)
def test_the_recommended_head_starts_even_the_seats_on_fresh_games(points):
    found = studied(len(points), head_starts=True)
    assert found.head_starts.points == pytest.approx(points, abs=1)
    assert found.head_starts.fresh.win_share == [near(1 / len(points), slack=0.02)] * len(points)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_printed_head_starts_of_2027_01_even_the_seats(players):
    shares = studied(players, "2027-01", use_head_starts=True).tally.win_share
    assert shares == [near(1 / players, slack=0.01)] * players


@pytest.mark.parametrize(("issue", "players", "bot"), [("2027-02", 5, "lookahead"), ("2027-04", 4, "random")])
def test_the_later_issues_are_fair_and_seldom_tied(issue, players, bot):
    tally = studied(players, issue, bot, 1000).tally
    assert tally.win_share == [near(1 / players, 1000, slack=0.02)] * players
    assert tally.per_game(tally.ties) < 0.1


def test_lookahead_outscores_greedy_in_the_first_game():
    # Points tell the bots apart in far fewer games than wins do, with the seats swapped on the same luck.
    issue, games, deviation = load_issue("2019-01"), 400, 8
    with simulator() as playing:
        first, second = (
            playing.run(BotRun.of(issue, bots, "figures", games)).mean_score
            for bots in (("lookahead", "greedy"), ("greedy", "lookahead"))
        )
    assert (first[0] - first[1] + second[1] - second[0]) / 2 > 2 * deviation / sqrt(games)


def test_lookahead_beats_greedy_at_pushing_its_luck():
    issue = load_issue("2027-02")
    plan = Plan(BotRun.of(issue, ("greedy",) * 2, "figures", 1), matches=[Match("lookahead", "greedy", 3000)])
    with simulator() as playing:
        (skill,) = study(issue, plan, playing).skill
    assert skill.tally.games == 3000
    assert skill.tally.win_share[0] > 0.5
    assert skill.is_clear


def test_lookahead_judges_by_what_is_on_the_table_and_leaves_it_alone():
    game = load_issue("2019-01").game
    state, twin = game.set_up(3, "a", 1), game.set_up(3, "a", 1)
    twin.later_tracks[0][1:-1] = twin.later_tracks[0][-2:0:-1]
    for dice in ((1, 2), (3, 4), (5, 6), (2, 6)):
        for move in game.referee.moves(state, dice, BotTable(game, (), "")):
            assert game.prospect(state, move) == game.prospect(twin, move)
    assert state == game.set_up(3, "a", 1)


@pytest.mark.parametrize(("issue", "expected"), [("2019-01", True), ("2027-02", True), ("2027-04", False)])
def test_which_games_offer_choices(issue, expected):
    assert has_choices(load_issue(issue).game, 2) is expected
