"""Files and folders that are not as the studio would have made them."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import write

from printkit import Edition, load_issue
from printkit.studio.yaml_edits import rewritten

TOLD = "title: あ\nmonth: 2027-03\ndecks: {a: {cards: c.csv}}\n"


@pytest.fixture
def folder(studio):
    studio.issue = "own"
    write(studio.folder / "issue.yaml", TOLD)
    write(studio.folder / "ja/play.md", "# あそびかた\n")
    write(studio.folder / "c.csv", "sep=;\nname\nねこ\n")
    return studio.folder


def save(studio, name, text):
    return studio.ask("save_text", name=name, text=text, stamp=studio("text", name=name)["stamp"])[0]


@pytest.mark.parametrize(
    ("text", "stays"), [("ひらがな", True), ("A級", False), ("ﾃｽ", False), ("あ〜", False)]
)
def test_shift_jis_is_kept_only_if_it_reads_back(studio, folder, text, stays):
    (folder / "ja/play.md").write_bytes("あそびかた".encode("cp932"))
    assert save(studio, "ja/play.md", text) == 200
    assert studio("text", name="ja/play.md")["text"] == text
    assert ((folder / "ja/play.md").read_bytes() == text.encode("cp932")) == stays


def test_a_private_file_stays_private_and_a_read_only_one_is_left(studio, folder):
    (folder / "ja/play.md").chmod(0o600)
    assert save(studio, "ja/play.md", "い") == 200
    assert stat.S_IMODE((folder / "ja/play.md").stat().st_mode) == 0o600
    (folder / "ja/play.md").chmod(0o444)
    assert save(studio, "ja/play.md", "う") == 422
    assert (folder / "ja/play.md").read_text("utf-8") == "い"


def test_a_slip_in_the_file_does_not_let_it_extend_a_folder_outside(studio, folder):
    write(studio.root.parent / "outside/issue.yaml", TOLD + "tagline: secret\n")
    write(folder / "issue.yaml", "extends: ../../outside\ntitle: a\ntitle: b\n")
    status, answer = studio.ask("form", keys=["tagline"])
    assert (status, answer["problems"][0]["code"]) == (422, "studio_outside")


def test_a_form_never_saves_over_a_text_that_was_saved_meanwhile(studio, folder):
    with ThreadPoolExecutor() as pool:
        for n in range(25):
            was = studio("text", name="issue.yaml")
            form = pool.submit(studio, "set_value", path=["age"], value=str(3 + n % 2))
            status, _ = studio.ask(
                "save_text", name="issue.yaml", text=f"{was['text']}# {n}.\n", stamp=was["stamp"]
            )
            form.result()
            assert (f"# {n}." in (folder / "issue.yaml").read_text("utf-8")) == (status == 200)


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("a: [\n  x,  # one\n  'y # z',\n]\n", ["w"]),
        ("a: |  # one\n  b # z\n", "w"),
        ("a:  # one\n  b\n", "w"),
    ],
)
def test_a_remark_inside_a_value_outlives_it(text, new):
    assert rewritten(text, "f", {"a": new}).startswith("# one\na: ")


def test_a_table_keeps_the_delimiter_that_it_names(studio, folder):
    table = studio("table", path=["decks", "a", "cards"])
    assert studio.ask("save_table", file="c.csv", rows=[["a" * 140_000]], stamp=table["stamp"])[0] == 422
    studio("save_table", file="c.csv", rows=[["name", "count"], ["ねこ", "2"]], stamp=table["stamp"])
    assert load_issue(folder).decks[0].count == 2


def test_a_name_in_another_encoding_is_passed_over(studio, folder):
    name = os.fsdecode("メモ".encode("cp932"))
    write(folder / f"{name}.md", "")
    write(studio.root / name / "issue.yaml", TOLD)
    assert "c.csv" in studio("texts")["files"]
    assert [each["name"] for each in studio("own_issues")] == ["own"]


def test_a_chapter_that_is_added_to_one_edition_leaves_the_other_whole(studio):
    issue = studio.start("2027-02")
    studio("add_section", section="", title="おまけ")
    assert Edition(load_issue(issue), "en").rulebook().startswith(b"%PDF")
