"""In a browser: other editors, broken files, a killed server, and an author's text that looks like script."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from browsing import converting, open_pane, until
from helpers import axe_faults, own_issue, write
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TOLD = "title: ためし\nmonth: 2027-03\n"
SCRIPT = "<img src=x onerror=alert(1)>"


def told_issue(folder, text=TOLD):
    write(folder / "issue.yaml", text)
    return write(folder / "ja/play.md", "# あそびかた\n\nはじめ\n")


def test_another_editors_change_is_taken_up_or_asked_about(page, studio):
    studio.issue = "own"
    play = told_issue(studio.folder)
    open_pane(page, studio, "text")
    editor = page.locator(".cm-content")
    expect(editor).to_contain_text("はじめ")
    write(play, "# あそびかた\n\nよそから\n")
    expect(editor).to_contain_text("よそから")

    for kept, words in (("Keep the file's", "にどめ"), ("Keep this window's", "こちら")):
        editor.focus()
        page.keyboard.press("ControlOrMeta+End")
        with converting(page, "こ", "こちら"):
            theirs = write(play, f"# あそびかた\n\nにどめ {kept}\n").read_text("utf-8")
        expect(page.get_by_role("dialog")).to_contain_text("こちら")
        assert play.read_text("utf-8") == theirs and axe_faults(page) == []
        page.get_by_role("button", name=kept).click()
        expect(editor).to_contain_text(words)
    until(page, lambda: play.read_text("utf-8").endswith("こちら"))
    page.get_by_role("button", name="Undo").click()
    until(page, lambda: play.read_text("utf-8") == theirs)

    expect(page.get_by_alt_text("Page 1", exact=True)).to_be_attached()
    write(studio.folder / "issue.yaml", TOLD + "age: [5\n")
    expect(page.get_by_role("alert").filter(has_text="age: [5")).to_be_visible()
    page.reload()
    expect(editor).to_contain_text("age: [5")
    expect(page.locator(".picture img").first).to_be_visible()


@contextmanager
def serving(root, port=0):
    command = [sys.executable, "-m", "printkit", "studio", root, "--no-open", "--port", str(port)]
    with subprocess.Popen([*command, "--messages", "en"], stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield re.search(r"http\S+", server.stderr.readline())[0]
        finally:
            server.kill()


def test_what_is_typed_while_the_server_is_dead_is_saved_by_the_next(page, tmp_path):
    play, place = told_issue(tmp_path / "own"), "#issue=own&lang=ja&pane=text"
    page.on("dialog", lambda leaving: leaving.accept())
    with serving(tmp_path) as address:
        page.goto(address + place)
        page.locator(".cm-content").focus()
        page.keyboard.press("ControlOrMeta+End")
        page.keyboard.type("まえ")
        until(page, lambda: play.read_text("utf-8").endswith("まえ"))
    page.keyboard.type("あと")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.goto("about:blank")
    with serving(tmp_path, re.search(r":(\d+)", address)[1]) as address:
        page.goto(address + place)
        until(page, lambda: play.read_text("utf-8").endswith("まえあと"))


def test_an_authors_text_and_drawings_never_run(page, studio):
    alerts, addresses = [], []
    page.on("dialog", lambda alert: (alerts.append(alert), alert.dismiss()))
    page.on("response", lambda each: addresses.append((each.url, each.headers.get("content-type"))))
    studio.issue = "own"
    own_issue(studio.folder, f'title: "{SCRIPT}"\nbook: {{sections: [story]}}', "2027-02")
    write(studio.folder / "ja/story.md", f"# おはなし\n\n{SCRIPT}\n")
    write(studio.folder / "ja/words.yaml", f'sample_names: [あ, "{SCRIPT}", う]')
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><circle r="5"/></svg>'
    )
    write(studio.folder / "own.svg", drawing)
    open_pane(page, studio, "play")
    expect(page.get_by_role("heading", level=1)).to_have_text(SCRIPT)
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".seats")).to_contain_text(SCRIPT)
    page.get_by_role("link", name="Text").click()
    page.get_by_role("button", name="Picture").click()
    expect(page.get_by_role("button", name="own.svg")).to_be_visible()
    until(page, lambda: any("own.svg" in address for address, _ in addresses))
    assert not alerts and page.locator("[onerror], [onload]").count() == 0
    assert all(address.startswith(f"http://127.0.0.1:{studio.port}/") for address, _ in addresses)
    assert [
        address for address, kind in addresses if "svg" in (kind or "") and "/static/" not in address
    ] == []


def test_a_save_whose_answer_is_lost_is_no_conflict_with_what_is_typed_next(page, tmp_path):
    play, waiting = told_issue(tmp_path / "own"), []
    with serving(tmp_path) as address:
        page.goto(address + "#issue=own&lang=ja&pane=text")
        page.locator(".cm-content").focus()
        page.keyboard.press("ControlOrMeta+End")
        page.route("**/api/save_text?*", lambda route: waiting.append(route), times=1)
        page.keyboard.type("a")
        until(page, lambda: waiting)
        assert waiting[0].fetch().ok
        page.keyboard.type("b")
        waiting[0].abort()
        until(page, lambda: play.read_text("utf-8").endswith("ab"))
        expect(page.get_by_role("dialog")).to_be_hidden()
