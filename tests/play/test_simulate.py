"""The simulate command."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from multiprocessing.pool import Pool

import pytest
from helpers import page_texts, run

from printkit import load_issue
from printkit.play.head_starts import fairest_points
from printkit.play.simulation import BotRun, simulator

# Five rolls in nine cost all that was banked, so a far goal is out of reach.
HARSH = ("2027-02", "--players", 2, "--set", "busts.ogre.when.shows=[1,2]", "--set", "busts.ogre.lose=all")


def simulate(*arguments):
    result = run("simulate", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("issue", ["2019-01", "2027-01", "2027-02", "2027-04"])
def test_the_json_that_scripts_rely_on(issue):
    found = simulate(issue, "--players", 3, "--games", 130, "--bot", "random", "--seed", "ＡＢ")
    assert (found["games"], found["seed"], found["bots"]) == (130, "ab", ["random"] * 3)
    assert len(found["win_share"]) == len(found["mean_score"]) == 3
    assert sum(found["win_share"]) == pytest.approx(1)
    assert found["turns_5_to_95"][0] < found["mean_turns"] < found["turns_5_to_95"][1]
    for share, (low, high) in zip(found["win_share"], found["win_interval"], strict=True):
        assert low < share < high
        assert (high - low) / 2 == pytest.approx(1.96 * (share * (1 - share) / 130) ** 0.5, rel=0.05)


def test_the_seed_decides_the_result_and_the_jobs_do_not():
    asked = ("2019-01", "--games", 210, "--head-starts", "--vs", "scoring.joker=0", "--skill-games", 8)
    alone = simulate(*asked)
    assert simulate(*asked, "--jobs", 2) == alone
    assert simulate("2019-01", "--games", 210, "--seed", "other")["mean_score"] != alone["mean_score"]


def test_each_seat_has_its_own_bot():
    asked = ("2019-01", "--players", 2, "--games", 300)
    found = simulate(*asked, "--bot", "random,greedy")
    assert found["bots"] == ["random", "greedy"]
    assert found["win_share"][1] > 0.55
    assert simulate(*asked, "--bot", "random", "--bot", "greedy") == found


def test_variants_are_played_on_the_same_deals_and_dice():
    # Random bots do not look at points, so the games are the same, and each has two jokers.
    asked = ("2019-01", "--games", 200, "--bot", "random")
    found = simulate(*asked, "--vs", "scoring.joker=17", "--vs", "scoring.joker=17;rulings.court_match=true")
    richer, both = found["variants"]
    assert richer["mean_turns"] == found["mean_turns"]
    assert sum(richer["mean_score"]) - sum(found["mean_score"]) == pytest.approx(14)
    alone = simulate(*asked, "--set", "scoring.joker=17", "--set", "rulings.court_match=true")
    assert both["mean_score"] == alone["mean_score"]


def test_the_fairest_points_are_not_misled_by_the_mean():
    assert fairest_points(Counter({(0, -2): 49, (0, -4): 49, (0, -200): 1, (0, 1): 1}), 2) == [0, 3]


def test_the_terminal_names_the_bots_and_matches_them():
    text = run("simulate", "2027-02", "--games", 50, "--skill-games", 4).stdout
    assert "50 games between bots (greedy)" in text
    assert "not people's" in text
    assert "lookahead" in text


def test_a_game_without_choices_says_so_and_matches_no_bots():
    assert "no choices" in run("simulate", "2027-04", "--games", 20).stdout
    assert simulate("2027-04", "--games", 20, "--skill")["skill"] == []


@pytest.mark.parametrize("issue", ["2019-01", "2027-04"])
def test_the_report_is_one_or_two_pages(tmp_path, issue):
    result = run(
        "simulate", issue, "--games", 20, "--skill-games", 4, "--head-starts", "-o", tmp_path / "report.pdf"
    )
    assert result.exit_code == 0, result.output
    assert len(page_texts((tmp_path / "report.pdf").read_bytes())) <= 2


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("printkit.play.bots.MAX_TURNS", 2_000)


def test_games_that_do_not_end_are_cut_off_and_counted(impatient):
    result = run("simulate", *HARSH, "--set", "goal=100", "--games", 20, "--json")
    found = json.loads(result.stdout)
    assert found["games"] + found["cut_off"] == 20
    assert f"{found['cut_off']} games had not ended" in result.stderr


def test_a_variant_that_cannot_end_is_reported(impatient):
    result = run("simulate", *HARSH, "--set", "goal=20", "--games", 10, "--vs", "goal=1000", "--json")
    assert json.loads(result.stdout)["cut_off"] == 0
    assert "games had not ended" in result.stderr


def test_a_game_that_never_ends_fails_the_check_at_once(impatient):
    result = run("simulate", *HARSH, "--set", "goal=1000", "--games", 10**6, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "still going" in result.stderr


def test_lookahead_stops_rolling_even_with_nothing_to_fear():
    safe = ("--set", "busts.ogre.enabled=false", "--set", "busts.big_ogre.enabled=false")
    assert simulate("2027-02", "--games", 5, "--bot", "lookahead", *safe)["mean_turns"] == 5


@pytest.mark.parametrize(
    "arguments",
    [
        "2019-01 --players 5",
        "2019-01 --players 1",
        "2019-01 --bot clever",
        "2019-01 --players 3 --bot greedy,random",
        "2019-01 --vs scoring.jokr=1",
        "2019-01 --solo brutal",
        "2019-01 --solo easy --players 2",
        "2019-01 --solo easy --head-starts",
        "2027-02 --set rulings.finish=at_once --head-starts",
    ],
)
def test_bad_requests_are_refused(arguments):
    result = run("simulate", *arguments.split(), "--json")
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_cleanly(tmp_path, jobs):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "printkit", "--messages", "en", "simulate", "2019-01", "--jobs", jobs]
    process = subprocess.Popen(
        [*command, "--games", "100000", "--json", "-o", tmp_path / "report.pdf"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    try:
        shown = b""
        while b" 1%" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        # The workers share the pipe, so it closes only when they have gone too.
        assert (process.communicate(timeout=10)[0], process.returncode) == (b"", 130)
        with suppress(OSError):
            while more := os.read(screen, 1000):
                shown += more
    finally:
        os.close(screen)
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
    assert shown.rstrip().endswith(b"Stopped. Nothing was written.")
    assert b"Traceback" not in shown
    assert not list(tmp_path.iterdir())


def test_workers_are_not_killed_while_they_may_be_handing_in_a_batch(monkeypatch):
    def interrupt(games):
        raise KeyboardInterrupt

    def count_and_terminate(pool):
        unfinished.append(sum(not batch.ready() for batch in list(pool._cache.values())))
        terminate(pool)

    unfinished, terminate = [], Pool.terminate
    monkeypatch.setattr(Pool, "terminate", count_and_terminate)
    monkeypatch.setattr("printkit.play.simulation._GRACE", 60)
    with pytest.raises(KeyboardInterrupt), simulator(2, interrupt) as playing:
        playing.run(BotRun.of(load_issue("2019-01"), ("random",) * 4, "1", 100_000))
    assert unfinished == [0]


def test_a_variant_must_allow_the_number_of_players():
    result = run("simulate", "2019-01", "--players", 4, "--games", 10, "--json", "--vs", "players.max=3")
    assert result.exit_code == 2
    assert "This game is for 2 to 3" in result.stderr
