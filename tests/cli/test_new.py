"""`new`, `schema`, and `build` of a folder of issues."""

import json
import re

import pytest
from authoring import told
from drawn import SWEEP
from helpers import ROOT, SHORT_BOOK, SPECIMENS, own_issue, run, write
from jsonschema import Draft202012Validator
from PIL import Image
from ruamel.yaml import YAML

from printkit import load_issue

ISSUES = ROOT / "templates" / "issues"


def schema_faults(schema, *paths):
    """What an editor would underline. Like one, this leaves dates as text."""
    Draft202012Validator.check_schema(schema)
    data = {path.name: json.loads(json.dumps(YAML(typ="safe").load(path), default=str)) for path in paths}
    errors = Draft202012Validator(schema).iter_errors
    return [f"{name}: {error.message}" for name in data for error in errors(data[name])]


def builds_cleanly(folder, lang):
    result = run("build", folder, "--lang", lang, "--out", folder.parent / "out")
    assert result.exit_code == 0, result.output
    assert list((folder.parent / "out" / folder.name).glob("rulebook*.pdf"))
    schema = json.loads((folder / ".schemas" / "issue.json").read_text(encoding="utf-8"))
    assert schema_faults(schema, folder / "issue.yaml") == []
    return result.output


STARTS = [(name, lang) for lang in ("ja", "en") for name in SPECIMENS]


@pytest.fixture(params=STARTS if SWEEP else [*STARTS[:6:2], *STARTS[7::2]], ids="-".join)
def started(request, tmp_path):
    name, lang = request.param
    result = run("new", tmp_path / "わたしの号", "--from", name, "--messages", lang)
    assert result.exit_code == 0, result.output
    return tmp_path / "わたしの号", name, lang


def test_a_new_issue_builds_at_once(started):
    folder, name, lang = started
    assert ("行頭" in (folder / "issue.yaml").read_text(encoding="utf-8")) == (lang == "ja")
    assert load_issue(folder).game.rules == load_issue(name).game.rules
    assert "warning" not in builds_cleanly(folder, lang)


def test_it_builds_with_its_commented_settings_in_use(started):
    folder, _, lang = started
    text = (folder / "issue.yaml").read_text(encoding="utf-8")
    write(folder / "issue.yaml", re.sub(r"(?m)^( *)# (?= *[a-z_]+:(?: |$))", r"\1", text))
    Image.new("RGB", (1800, 1800), "orange").save(folder / "cover.jpg")
    details = load_issue(folder).details
    assert (details.theme, details.mascot) == ("07", None)
    builds_cleanly(folder, lang)


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize(("flag", "sheets"), [("--cards", {"cards"}), ("--no-model", set())])
def test_a_game_with_no_model_starts_whole(tmp_path, flag, sheets, lang):
    folder = tmp_path / "わたしの号"
    assert run("new", folder, flag, "--messages", lang).exit_code == 0
    assert "warning" not in builds_cleanly(folder, lang)
    made = {path.name.split(".")[0] for path in (tmp_path / "out").glob("*/*.pdf")}
    assert made == {"rulebook", "scoresheets", *sheets}
    text = (folder / "issue.yaml").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^# (?= *(?:- |[a-z_]+:(?: |$)))", "", text)
    text = text.replace('released: ""', "released: 2027-01-05").replace('""', "none")
    write(folder / "issue.yaml", text)
    Image.new("RGB", (1800, 1800), "orange").save(folder / "cover.jpg")
    assert load_issue(folder).details.links
    builds_cleanly(folder, lang)
    assert run("verify", folder, "--strict", "--lang", lang).exit_code == 0


def test_a_game_with_no_model_hands_on_its_rules_and_cards_as_files_to_edit(tmp_path):
    assert run("new", tmp_path, "--from", "2027-11").exit_code == 0
    assert (tmp_path / "ja/play.md").is_file()
    write(tmp_path / "cards.csv", "name,text\nうめ,うめの花\n")
    assert [deck.count for deck in load_issue(tmp_path).decks] == [1, 1]


def test_a_start_is_one_thing_or_another(tmp_path):
    result = run("new", tmp_path / "a", "--from", "2027-02", "--cards")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_new_issue_can_start_from_a_folder(tmp_path):
    own_issue(tmp_path / "first", "rules: {goal: 50}", "2027-02")
    assert run("new", tmp_path / "second", "--from", tmp_path / "first").exit_code == 0
    assert load_issue(tmp_path / "second").details.extends == "../first"
    assert load_issue(tmp_path / "second").game.rules.goal == 50


@pytest.mark.parametrize("target", [".", "notes.txt"])
def test_nothing_is_written_over(tmp_path, target):
    notes = write(tmp_path / "notes.txt", "mine")
    result = run("new", tmp_path / target)
    assert result.exit_code == 2
    assert "already has something in it" in result.output
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "mine")


def test_an_empty_folder_will_do(tmp_path):
    assert run("new", tmp_path).exit_code == 0


@pytest.mark.parametrize("name", SPECIMENS)
def test_bundled_files_fit_the_schemas(name):
    assert schema_faults(json.loads(run("schema", name).stdout), ISSUES / name / "issue.yaml") == []
    if plays := list((ISSUES / name).glob("examples/*")):
        assert schema_faults(json.loads(run("schema", name, "--play").stdout), *plays) == []


@pytest.mark.parametrize("text", ["titel: X", "rules: {rulings: {past_goal: never}}", "rules: {rounds: 9}"])
def test_the_schema_catches_slips(tmp_path, text):
    assert schema_faults(
        json.loads(run("schema", "2019-01").stdout), own_issue(tmp_path, text) / "issue.yaml"
    )


def test_a_broken_issue_does_not_stop_the_others(tmp_path):
    for name, text in {"a": "age: six", "b": "", "c": "theme: 13"}.items():
        told(tmp_path / "issues" / name, text)
    result = run("build", tmp_path / "issues", "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert all(words in result.output for words in ("[1/3]", "`six`", "[3/3]", "no theme `13`"))
    assert [path.parent.name for path in (tmp_path / "out").glob("*/rulebook.pdf")] == ["b"]


def test_issues_built_together_come_out_as_they_do_alone(tmp_path):
    names = [
        own_issue(tmp_path / name, f"deals: 1\n{SHORT_BOOK}", "2027-02") for name in ("a", "b", "twin/a")
    ]
    results = [
        run("build", *names, "--lang", "en", "--out", tmp_path / jobs, "--jobs", jobs) for jobs in "12"
    ]
    assert [each.exit_code for each in results] == [2, 2]
    assert results[0].stderr.replace(str(tmp_path / "1"), str(tmp_path / "2")) in results[1].stderr
    alone, together = (
        {path.name: path.read_bytes() for path in (tmp_path / jobs).glob("b/*")} for jobs in "12"
    )
    assert alone == together and "rulebook.en.pdf" in alone
