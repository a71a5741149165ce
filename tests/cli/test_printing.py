import json
import os
import re
import subprocess
import sys

import pytest
from helpers import CASES, SHORT_BOOK, own_issue, page_texts, run, text_of, write

FIRST = json.loads((CASES / "deals.json").read_text(encoding="utf-8"))[0]


def test_list():
    first = json.loads(run("list", "--json").stdout)[0]
    released = {"id": "2019-01", "title": "お年玉争奪！たかしくんすごろく", "family": "card_track"}
    assert first.items() >= released.items()
    assert (first["players"], first["needs"]) == ({"min": 2, "max": 4}, ["playing_cards", "dice", "pawns"])


def test_list_chooses_by_players_age_time_and_things():
    wanted = [
        "--players",
        5,
        "--age",
        8,
        "--minutes",
        10,
        "--needs",
        "playing_cards",
        "--family",
        "trick_taking",
    ]
    assert [each["id"] for each in json.loads(run("list", "--json", *wanted).stdout)] == ["oh-hell"]


def test_deal_as_json_shows_the_normal_seed():
    assert json.loads(run("deal", "2019-01", "--seed", " ＨatsuYume", "--json").stdout) == [FIRST]


def test_a_deal_depends_on_its_number_alone():
    many = json.loads(run("deal", "2019-01", "--seed", "0123", "--count", 9, "--json").stdout)
    options = ("--seed", "0123", "--first", 7, "--json", "--set", "rulings.past_goal=nothing")
    assert json.loads(run("deal", "2019-01", *options).stdout) == [many[6]]
    assert (
        json.loads(run("deal", "2019-01", "--seed", "123", "--json").stdout)[0]["tracks"] != many[0]["tracks"]
    )


def test_a_fresh_seed_is_told():
    result = run("deal", "2019-01", "--json")
    assert re.match(r"Seed: (\w+)", result.stderr)[1] == json.loads(result.stdout)[0]["seed"]


def test_deal_sheets_carry_seed_number_and_algorithm(tmp_path):
    run("deal", "2019-01", "--seed", "お正月", "--first", 7, "--count", 2, "-o", tmp_path / "d.pdf")
    for number, page in zip((7, 8), page_texts((tmp_path / "d.pdf").read_bytes()), strict=True):
        assert all(part in page for part in ("お正月", f"No.{number}", "printkit-deal-1"))


def test_names_stay_text(tmp_path):
    names = ["A<B & C", "**x**", "{{ 7*7 }}", "𠮷田《上》"]
    run(
        "scoresheet",
        "2019-01",
        "--names",
        write(tmp_path / "n.txt", "\n".join(names)),
        "-o",
        tmp_path / "s.pdf",
    )
    text = text_of((tmp_path / "s.pdf").read_bytes())
    assert [text.count(name.replace(" ", "")) for name in names] == [1, 1, 1, 1]


def test_a_board_with_a_deal_has_a_page_for_each_half(tmp_path):
    run("board", "2019-01", "--seed", "x", "--number", 3, "-o", tmp_path / "b.pdf")
    first, second, _ = page_texts((tmp_path / "b.pdf").read_bytes())
    assert "前半戦" in first and "No.3" in first and "後半戦" in second


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("build 2019-1", "Did you mean `2019-01`?"),
        ("build 2019-01 --set scoring.jokr=7", "Did you mean `scoring.joker`?"),
        ("build 2019-01 --set special.doubleget.enabled=no", "Did you mean `special.double_get.enabled`?"),
        ("build 2019-01 --set scoring.joker=ten", "`ten` is not a whole number"),
        ("build 2019-01 --set rulings.past_goal=stay", "Choose from: nothing, take"),
        ("build 2019-01 --set scoring.joker", "not KEY=VALUE"),
        ("scoresheet 2019-01 --players 9", "This game is for 2 to 4"),
        ("scoresheet 2019-01 --names nowhere.csv", "nowhere.csv: The file cannot be read"),
    ],
)
def test_bad_usage_writes_nothing(tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert complaint in result.stderr


def test_the_same_input_gives_the_same_bytes(tmp_path):
    for name, env in (
        ("a", {"PYTHONHASHSEED": "1", "TZ": "UTC"}),
        ("b", {"PYTHONHASHSEED": "2", "TZ": "Asia/Tokyo", "LC_ALL": "C"}),
    ):
        command = [sys.executable, "-m", "printkit", "build", "2019-01", "--out", tmp_path / name]
        subprocess.run(command, check=True, env=os.environ | env, capture_output=True)
    files = sorted((tmp_path / "a" / "2019-01").iterdir())
    assert {"board.pdf", "deals.pdf", "rulebook.pdf", "scoresheets.pdf"} <= {path.name for path in files}
    assert all(path.read_bytes() == (tmp_path / "b" / "2019-01" / path.name).read_bytes() for path in files)


def test_a_wrong_example_fails_the_build_and_leaves_earlier_files(tmp_path):
    issue = own_issue(tmp_path / "mine")
    write(
        issue / "examples/chose.yaml",
        "players: [A, B]\ntracks: 9S JK\nturns: [1 2 -> 1]\nexpect: {scores: [8, 0]}",
    )
    earlier = write(tmp_path / "out/mine/rulebook.pdf", "earlier")
    result = run("build", issue, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "chose.yaml:4: `scores` is not as expected" in result.stderr
    assert (list(earlier.parent.iterdir()), earlier.read_text()) == ([earlier], "earlier")


def test_a_full_disk_leaves_earlier_files_whole(tmp_path, monkeypatch):
    earlier = write(tmp_path / "s.pdf", "earlier")

    def fill_up(path, data):
        path.write_text("partial")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(type(earlier), "write_bytes", fill_up)
    result = run("scoresheet", "2019-01", "-o", earlier)
    assert "No space left on device" in result.stderr
    assert (result.exit_code, list(tmp_path.iterdir()), earlier.read_text()) == (2, [earlier], "earlier")


def test_two_issues_of_one_name_do_not_overwrite_each_other(tmp_path):
    first, second = (
        own_issue(tmp_path / name / "x", f"title: {name}\n{SHORT_BOOK}", "2027-02")
        for name in ("first", "second")
    )
    result = run("build", first, second, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert "first" in page_texts((tmp_path / "out/x/rulebook.pdf").read_bytes())[0]


def test_a_paper_that_does_not_suit_is_not_dropped_silently(tmp_path):
    result = run("scoresheet", "2027-02", "--paper", "b5", "-o", tmp_path / "s.pdf")
    assert "--paper b5 does not suit this document" in result.stderr


def test_head_starts_need_a_game_won_on_points():
    result = run("verify", "2027-02", "--set", "rulings.finish=at_once", "--set", "head_starts.2=[0, 9]")
    assert (result.exit_code, "head starts mean nothing" in result.stderr) == (2, True)
