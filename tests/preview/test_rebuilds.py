import shutil

import pytest
from helpers import own_issue, write

from printkit import load_issue
from printkit.play import search
from printkit.preview.builder import Builder, Job
from printkit.preview.display import Display


def test_an_error_keeps_the_last_good_pages_until_it_is_mended(preview, tmp_path):
    client = preview(own_issue(tmp_path))
    good = client.built()["documents"]
    own_issue(tmp_path, "titel: x")
    state = client.broken()
    assert state["errors"][0]["place"].endswith("issue.yaml:2")
    assert "`title`" in state["errors"][0]["hint"]
    assert state["documents"] == good
    assert client.get(f"/pages/{good[0]['id']}/1-400.png")[0] == 200
    own_issue(tmp_path, "title: なおった")
    assert client.built("なおった")["documents"][0]["id"] != good[0]["id"]


def test_it_starts_on_an_issue_whose_parent_is_broken(preview, tmp_path):
    parent = own_issue(tmp_path / "parent", "title: [")
    client = preview(own_issue(tmp_path / "child", extends="../parent"))
    assert client.broken()["documents"] == []
    own_issue(parent, "title: おや")
    client.shown("おや")


def test_it_follows_extends_to_a_folder_that_is_made_later(preview, tmp_path):
    child = own_issue(tmp_path / "child")
    client = preview(child)
    client.shown()
    own_issue(child, extends="../parent")
    client.broken()
    for title in ("いち", "に"):
        own_issue(tmp_path / "parent", f"title: {title}")
        client.shown(title)


def test_it_outlasts_its_folder_being_replaced(preview, tmp_path):
    folder = own_issue(tmp_path / "issue")
    client = preview(folder)
    client.shown()
    shutil.rmtree(folder)
    client.broken()
    for title in ("いち", "に"):
        own_issue(folder, f"title: {title}")
        client.shown(title)


@pytest.fixture
def bench(tmp_path):
    display = Display("", "en")
    return Builder(Job(own_issue(tmp_path), lambda: load_issue(tmp_path)), display), display


def rebuild(builder):
    builder.show()
    list(builder.checks())


def test_the_document_on_show_is_built_first(bench):
    builder, display = bench
    display.showing = "board"
    builder.show()
    assert [each["name"] for each in display.state()["documents"] if each["id"]] == ["board"]


def test_a_rebuild_says_that_it_is_under_way_and_a_save_that_changes_nothing_starts_none(bench, tmp_path):
    builder, display = bench
    builder.show()
    seen = []
    display.listeners.add(lambda: seen.append(display.state()["building"]))
    own_issue(tmp_path)
    builder.show()
    assert True not in seen
    own_issue(tmp_path, "title: ｜新《あたら》しい本")
    builder.show()
    assert True in seen and not seen[-1]
    assert display.state()["title"] == "新しい本"


def test_a_warning_lasts_as_long_as_its_cause(bench, tmp_path):
    builder, display = bench
    write(tmp_path / "issue.yaml", "extends: 2019-01\ntitle: すごろく #1\n")
    builder.show()
    assert display.state()["warnings"][0]["place"].endswith("issue.yaml:2")
    own_issue(tmp_path)
    rebuild(builder)
    assert display.state()["warnings"] == []


def test_a_crash_in_one_document_is_shown_and_spares_the_others(bench, monkeypatch, tmp_path):
    builder, display = bench
    with monkeypatch.context() as patch:
        patch.setattr("printkit.compose.documents.board_sheets", lambda *_: 1 / 0)
        rebuild(builder)
    assert "ZeroDivisionError" in display.state()["errors"][0]["cause"]
    assert [each["name"] for each in display.state()["documents"] if not each["id"]] == ["board"]
    own_issue(tmp_path, "# mended")
    builder.show()
    assert display.state()["errors"] == []


def test_a_save_during_the_search_for_examples_ends_it(bench, tmp_path, monkeypatch):
    builder, display = bench
    own_issue(tmp_path, "title: ふるい\nrules: {goal: 777}", "2027-02")
    games, surveyed = [], search._surveyed

    def save_meanwhile(seeded):
        games.append(own_issue(tmp_path, "title: あたらしい", "2027-02"))
        return surveyed(seeded)

    with monkeypatch.context() as patch:
        patch.setattr("printkit.preview.engine._TURN", 0)
        patch.setattr(search, "_surveyed", save_meanwhile)
        builder.show()
    assert len(games) == 1 and display.state()["building"] and not display.state()["errors"]
    builder.show()
    assert display.state()["title"] == "あたらしい" and display.state()["documents"][0]["id"]
