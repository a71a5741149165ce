"""Nothing is lost."""

import codecs
from pathlib import Path

import pytest
from helpers import own_issue, write

from printkit import load_issue


@pytest.fixture
def story(studio):
    studio.issue = "own"
    return own_issue(studio.folder, extends="2027-02") / "ja/story.md"


def save(studio, text, name="ja/story.md"):
    return studio("save_text", name=name, text=text, stamp=studio("text", name=name)["stamp"])


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "cp932"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_a_file_keeps_its_encoding_and_its_newlines(studio, story, mark, encoding):
    path, text = studio.folder / "issue.yaml", "extends: 2027-02\r\ntitle: まめ   # 題名\r\n"
    path.write_bytes(mark + text.encode(encoding))
    studio("set_value", path=["title"], value="福は内")
    assert path.read_bytes() == mark + text.replace("まめ", "福は内").encode(encoding)


def test_a_character_that_shift_jis_lacks_is_not_lost(studio, story):
    story.parent.mkdir()
    story.write_bytes("# おはなし\r\n".encode("cp932"))
    save(studio, "# 𠮷田さん\n")
    assert story.read_bytes() == "# 𠮷田さん\r\n".encode("utf-8-sig")


def test_an_inherited_text_is_copied_by_its_first_edit_and_can_be_given_back(studio, story):
    usual = studio("text", name="ja/story.md")
    assert usual["text"].startswith("# ") and not story.exists()
    stamp = save(studio, "# わたしの話\n")
    studio("save_text", name="ja/story.md", text=None, stamp=stamp)
    assert studio("text", name="ja/story.md") == usual


def test_somebody_else_s_change_is_never_written_over(studio, story):
    stamp = save(studio, "mine\n")
    write(story, "theirs\n")
    assert studio.ask("save_text", name="ja/story.md", text="mine again\n", stamp=stamp)[0] == 409
    assert studio.ask("undo")[0] == 409
    assert story.read_text() == "theirs\n"

    own_issue(studio.folder, "title: よそ\nage: 9", "2027-02")
    status, answer = studio.ask("set_value", path=["title"], value="うち", was="まめまきダイス")
    assert (status, answer["theirs"]) == (409, "よそ")
    studio("set_value", path=["minutes"], value="45")
    details = load_issue(studio.folder).details
    assert (details.title, details.age, details.minutes) == ("よそ", 9, 45)


def test_undo_goes_back_a_burst_of_typing_at_a_time_and_redo_comes_again(studio, story, monkeypatch):
    monkeypatch.setattr("printkit.studio.files._ONE_BURST", 999)
    before = (studio.folder / "issue.yaml").read_bytes()
    studio("set_value", path=["rules", "goal"], value="80")
    for text in ("a", "ab", "abc"):
        save(studio, text)
    studio("undo")
    assert not story.exists() and load_issue(studio.folder).game.rules.goal == 80
    studio("undo")
    assert (studio.folder / "issue.yaml").read_bytes() == before
    assert studio("overview")["can"] == {"undo": False, "redo": True}
    studio("undo", again=True)
    studio("undo", again=True)
    assert story.read_text() == "abc"


def test_a_save_that_fails_halfway_leaves_the_file_whole(studio, story, monkeypatch):
    stamp, write_bytes = save(studio, "whole\n"), Path.write_bytes

    def fill_the_disk(path, data):
        write_bytes(path, data[:2])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    status, answer = studio.ask("save_text", name="ja/story.md", text="never saved\n", stamp=stamp)
    assert (status, answer["problems"][0]["code"]) == (422, "cannot_write")
    assert [(each.name, each.read_text()) for each in story.parent.iterdir()] == [("story.md", "whole\n")]


def test_a_broken_file_opens_at_its_error_over_the_last_good_pages(studio, story):
    good = studio.state()["documents"][0]["id"]
    save(studio, "extends: 2027-02\nage: 7\ntitle: [\n", "issue.yaml")
    state = studio.state()
    (error,) = state["errors"]
    assert state["documents"][0]["id"] == good
    assert studio.fetch(f"/pages/{good}/2-400.png")[0] == 200
    assert studio("source", file=error["file"], line=error["line"]) == {"file": "issue.yaml", "line": 3}
    assert studio("text", name="issue.yaml")["text"].endswith("title: [\n")
    assert studio("own_issues")[0]["is_broken"]
