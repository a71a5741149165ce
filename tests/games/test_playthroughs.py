"""A whole game of each family, to be read. After a change of wording, write a transcript anew with:

cd tests/games/playthroughs && printkit replay --lang en race.yaml | tail -n +2 > race.en.txt
"""

from pathlib import Path

import pytest
from helpers import run

from printkit import load_play, replay
from printkit.games import family_names

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"


@pytest.mark.parametrize("family", family_names())
def test_every_family_has_a_whole_game(family):
    play = load_play(PLAYTHROUGHS / f"{family}.yaml")
    assert play.issue.details.family == family
    assert replay(play).state.over


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("family", family_names())
def test_the_transcript(family, lang):
    result = run("replay", "--lang", lang, PLAYTHROUGHS / f"{family}.yaml")
    assert result.exit_code == 0, result.output
    expected = (PLAYTHROUGHS / f"{family}.{lang}.txt").read_text(encoding="utf-8")
    assert result.stdout.splitlines()[1:] == expected.splitlines()
