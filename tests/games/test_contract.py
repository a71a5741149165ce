"""What must hold for every family, in seeded games at every number of players."""

from collections import Counter
from copy import deepcopy

import pytest
from helpers import ROOT

from printkit import load_issue
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.draw.scenes import part_figure
from printkit.games import family_names
from printkit.issue.chain import bundled_ids
from printkit.play.record import play_turns
from printkit.play.search import seeded_games

GAMES = 12
TURNS_DRAWN = 80
FOLDERS = ("tests/issues/snakes", "tests/issues/pig", "tests/issues/every_term", "docs/pigtail")


@pytest.fixture(scope="module", params=[*bundled_ids(), *FOLDERS])
def issue(request):
    return load_issue(ROOT / request.param if request.param in FOLDERS else request.param, allow_python=True)


@pytest.fixture(scope="module")
def games(issue):
    """For each game: its opening, its turns' tables, and its end."""
    found = []
    for seeded in seeded_games(issue.game, GAMES):
        opening = deepcopy(seeded.state)
        found.append((opening, list(seeded.turns()), seeded.state))
    return found


@pytest.fixture(scope="module")
def records(issue, games):
    names = tuple("ABCDEF")
    return [
        play_turns(issue.game, names[: opening.players], opening, [table.notation for table in tables])
        for opening, tables, _ in games
    ]


def test_every_family_is_under_this_contract():
    assert {load_issue(name).details.family for name in bundled_ids()} >= set(family_names())


def test_every_game_ends_with_a_winner(issue, games):
    for _, _, end in games:
        assert end.over
        assert issue.game.winners(end)


def test_components_are_conserved(issue, records):
    for record in records:
        pieces = Counter(issue.game.pieces(record.turns[0].before))
        assert all(Counter(issue.game.pieces(turn.after)) == pieces for turn in record.turns)


def test_a_recorded_game_replays_to_itself(games, records):
    for (_, tables, end), record in zip(games, records, strict=True):
        assert record.state == end
        assert [(turn.notation, list(turn.events)) for turn in record.turns] == [
            (table.notation, table.events) for table in tables
        ]


def test_a_written_position_plays_on_in_the_same_way(issue, records):
    game = issue.game
    for record in records[:4]:
        for n in range(0, len(record.turns), max(5, len(record.turns) // 6)):
            written = game.write_position(record.turns[n].before)
            state = game.read_position(written, len(record.players))
            assert game.write_position(state) == written
            rest = play_turns(game, record.players, state, [turn.notation for turn in record.turns[n:]])
            assert rest.result() == record.result() | {"turns": record.result()["turns"][n:]}


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_turn_is_drawn_and_told(issue, records, lang):
    wording = Wording(issue, lang)
    look = look_of(wording)
    for record in records[:6]:
        names = [wording.say(name) for name in record.players]
        for turn in record.turns[-TURNS_DRAWN:]:
            assert 0 < part_figure(look, issue.game.scene(turn).part, 320, names).height < 400
