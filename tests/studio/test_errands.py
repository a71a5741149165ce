"""Checking, balance and the finished files, each in a process of its own."""

import io
import json
import zipfile

import pytest
from helpers import own_issue, run, write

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
