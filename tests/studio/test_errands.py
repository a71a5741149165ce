"""Checking, balance and the finished files, each in a process of its own."""

import io
import json
import zipfile
from types import SimpleNamespace

import pytest
from helpers import own_issue, run, write

from printkit import load_issue
from printkit.studio import balance as balancing
from printkit.studio.errands import Order

pytestmark = pytest.mark.slow


def test_balance_compares_with_the_rules_before_and_can_be_cancelled(studio):
    def balance(games=200):
        studio("balance", players=2, games=games, bot="greedy")
        return studio.finished("balance")["result"]

    studio.issue = "own"
    own_issue(studio.folder, "rules: {goal: 40}", "2027-02")
    first = balance()
    told = run("simulate", studio.folder, "--players", 2, "--games", 200, "--seed", "studio", "--json")
    assert [each["wins"] for each in first["now"]["sides"]] == json.loads(told.stdout)["win_share"]
    assert first["before"]["title"] and first["before"]["turns"] > first["now"]["turns"]

    studio("set_value", path=["rules", "goal"], value="20")
    second = balance()
    assert second["before"] == first["now"]
    assert [(each["before"], each["after"]) for each in second["changes"]] == [("40", "20")]

    studio("balance", players=2, games=1_000_000, bot="greedy")
    while not (share := studio("errand", kind="balance")["progress"]):
        studio.fetch("/")
    cancelled = studio("errand", kind="balance", cancel=True)
    assert share < 1 and (cancelled["status"], cancelled["result"]) == ("cancelled", second)


def test_balance_stops_in_time_on_the_same_deals_and_names_what_it_counts(tmp_path, monkeypatch):
    monkeypatch.setattr(balancing, "_SECONDS", 1)
    folder = own_issue(tmp_path, "rules: {opens: 3S}", "daifugo")
    order = Order(SimpleNamespace(open=load_issue), folder, "ja", "ja")
    found = balancing._compared(3, 0, "greedy", None, order, lambda share: None)
    now, before = found["now"], found["before"]
    assert now["games"] == before["games"] < 1000
    told = run("simulate", folder, "--players", 3, "--games", now["games"], "--seed", "studio", "--json")
    assert [each["wins"] for each in now["sides"]] == json.loads(told.stdout)["win_share"]
    assert [(each["before"], each["after"]) for each in found["changes"]] == [("♦3", "♠3")]
    assert now["times"]["8切り"] > 1 and now["times"]["カード交換"] == 3
    assert list(now["arises"]) == ["パスした人がいるのに、場が続いた"]
    more = balancing._compared(3, now["games"] + 1, "greedy", found, order, lambda share: None)
    assert more["before"]["games"] == now["games"] + 1


def test_the_files_are_those_that_the_commands_make(studio, tmp_path):
    folder = studio.start("plain")
    studio("make_pdfs", profile="press", mono=False, fair=True)
    studio("make_web", url="")
    names = [each["name"] for each in studio.finished("pdfs")["result"]["files"]]
    assert {"rulebook.press.pdf", "sign.press.pdf"} <= set(names)
    assert run("build", folder, "--profile", "press", "--out", tmp_path).exit_code == 0
    status, data, headers = studio.fetch("/made/pdfs/rulebook.press.pdf")
    assert (status, data) == (200, (tmp_path / folder.name / "rulebook.press.pdf").read_bytes())
    assert headers["Content-Disposition"].startswith("attachment")
    studio.finished("web")
    assert "index.html" in zipfile.ZipFile(io.BytesIO(studio.fetch("/made/web/web.zip")[1])).namelist()


def test_a_false_book_is_not_packaged(studio):
    studio.issue = "own"
    write(
        own_issue(studio.folder, extends="2027-02") / "ja/play.md",
        "# あそびかた\n\nサイコロを5個ふります。\n",
    )
    studio("make_booth")
    errand = studio.finished("booth")
    assert errand["status"] == "failed" and ("typed_number", 3) in [
        (e["code"], e["line"]) for e in errand["errors"]
    ]
    assert not (studio.root / "output").exists()
