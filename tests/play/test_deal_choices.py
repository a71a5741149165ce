"""Filters, CSV and duplicate play."""

import csv
import io
import json
from functools import cache

import pytest
from helpers import run, text_of

from printkit import load_issue
from printkit.compose import duplicate

POINTS = {"A": 1, "J": 1, "Q": 2, "K": 3, "10": 0} | {str(n): n for n in range(2, 10)}
FILTERS = {
    "even": lambda halves: abs(sum(map(POINTS.get, halves[0])) - sum(map(POINTS.get, halves[1]))) <= 4,
    "tens-in-each": lambda halves: all("10" in half for half in halves),
    "gentle-start": lambda halves: not any("9" in half[:6] for half in halves),
}


@cache
def deals(*more):
    return json.loads(run("deal", "2019-01", "--seed", "eto", "--json", *more).stdout)


def passing(*names):
    return [
        deal
        for deal in deals("--count", 200)
        if all(
            FILTERS[name]([[card[:-1] for card in track[:-1]] for track in deal["tracks"]]) for name in names
        )
    ]


@pytest.mark.parametrize("names", [*((name,) for name in FILTERS), tuple(FILTERS)], ids="+".join)
def test_a_filter_selects_among_the_numbered_deals(names):
    expected = passing(*names)
    assert 0 < len(expected) < 200
    assert deals("--count", len(expected), *(f"--filter={name}" for name in names)) == expected


def test_tries_count_from_the_first_number():
    _, second, third, *_ = passing("even")
    asked = (
        "deal",
        "2019-01",
        "--seed",
        "eto",
        "--filter",
        "even",
        "--first",
        second["number"],
        "--count",
        2,
    )
    needed = third["number"] - second["number"] + 1
    assert json.loads(run(*asked, "--tries", needed, "--json").stdout) == [second, third]
    result = run(*asked, "--tries", needed - 1, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Only 1 of 2 deals" in result.stderr


@pytest.mark.parametrize(("issue", "name"), [("2019-01", "evn"), ("2027-02", "even")])
def test_an_unknown_filter_is_refused(issue, name):
    result = run("deal", issue, "--seed", "a", "--filter", name, "--json")
    assert result.exit_code == 2
    assert name in result.stderr


def rows(issue, seed, *more):
    data = run("deal", issue, f"--seed={seed}", "--csv", *more).stdout_bytes
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_csv_has_a_row_for_each_track():
    head, *body = rows("2019-01", "ETO", "--count", 2)
    assert head == ["seed", "number", "track", *map(str, range(1, 28))]
    assert body == [
        ["eto", str(deal["number"]), str(n), *track]
        for deal in deals("--count", 2)
        for n, track in enumerate(deal["tracks"], 1)
    ]


def test_csv_has_a_row_for_each_roll():
    head, *body = rows("2027-02", "eto")
    assert (head, len(body)) == (["seed", "number", "roll", "1", "2"], 120)


@pytest.mark.parametrize(
    ("seed", "cell"),
    [("=1+1", "'=1+1"), ("＝1+1", "'=1+1"), ("\t@a", "'@a"), ("-2", "'-2"), ('初,"夢"', '初,"夢"')],
)
def test_a_seed_stays_text_in_a_spreadsheet(seed, cell):
    assert rows("2019-01", seed)[1][0] == cell


@pytest.fixture
def duplicated(tmp_path, monkeypatch):
    """The text of the sheets, and each row of dice that they print."""

    def make(issue, *more):
        printed, rolls = [], duplicate.duplicate_rolls
        with monkeypatch.context() as patch:
            patch.setattr(
                duplicate, "duplicate_rolls", lambda *given: printed.append(rolls(*given)) or printed[-1]
            )
            result = run("duplicate", issue, "--seed", "eto", "--lang", "en", "-o", tmp_path / "a.pdf", *more)
        assert result.exit_code == 0, result.output
        return text_of((tmp_path / "a.pdf").read_bytes()), printed

    return make


@pytest.mark.parametrize(("rounds", "cards"), [(2, 27), (1, 53)])
def test_each_seat_has_a_roll_for_every_card_of_a_round(duplicated, rounds, cards):
    # Every turn takes a card, but for a seat's last, so no seat can need more.
    _, printed = duplicated("2019-01", "--players", 3, "--set", f"rounds={rounds}")
    assert len(set(printed)) == len(printed) == 3 * rounds
    assert min(map(len, printed)) >= cards


def test_a_seat_has_the_same_dice_however_many_play(duplicated):
    assert duplicated("2019-01", "--players", 2)[1] == duplicated("2019-01", "--tables", 5)[1][:4]


@pytest.mark.parametrize("issue", ["2027-02", "2027-04"])
def test_a_game_of_no_fixed_length_says_what_to_do_when_the_dice_run_out(duplicated, issue):
    text, printed = duplicated(issue)
    assert len(printed) == load_issue(issue).game.rules.players.max
    assert "runout" in text


def test_a_table_must_have_a_legal_number_of_players(tmp_path):
    assert run("duplicate", "2019-01", "--seed", "a", "--players", 5, "-o", tmp_path / "a.pdf").exit_code == 2


def test_csv_has_no_row_for_an_empty_zone():
    _, (*_, zone, _, pieces) = rows("2027-09", "eto")
    assert (zone, len(pieces.split())) == ("deck", 40)
