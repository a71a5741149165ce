"""What format 1 released. This file and format1/ were made with 754dd3a, and are never edited."""

import hashlib
import inspect
import json
import re
import zipfile
from functools import reduce
from importlib import import_module
from pathlib import Path

import msgspec
import pytest
from helpers import run, text_of
from printed import printed_dice

from printkit import Edition, load_issue
from printkit.cli import printkit

FROZEN = Path(__file__).with_name("format1")


def recorded(name):
    return json.loads((FROZEN / f"{name}.json").read_text(encoding="utf-8"))


def done(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def keeps(now, then):
    """Keys may have been added."""
    if isinstance(then, dict):
        return all(key in now and keeps(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(keeps, now, then))
    return now == then


def test_nothing_here_has_been_edited():
    digest = hashlib.sha256()
    for path in sorted(FROZEN.rglob("*"), key=lambda path: path.parts):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(FROZEN).as_posix().encode() + path.read_bytes())
    assert digest.hexdigest() == "fb44d9011460e397024933384862ffd48ffa03a77f57082872ee08085cd03abc"


@pytest.mark.parametrize(
    ("folder", "story"),
    [
        ("from-2019-01", "たいへんなうわさが聞こえてきました。"),
        ("from-2027-01", "たいへんなうわさが聞こえてきました。"),
        ("from-2027-02", "みんなで豆を集めることになりました。"),
        ("from-2027-04", "丘の上のさくらが、満開だって！"),
    ],
)
def test_a_folder_from_new_keeps_its_rules_and_builds(tmp_path, folder, story):
    rules = json.loads(msgspec.json.encode(load_issue(FROZEN / "new" / folder).game.rules))
    assert keeps(rules, recorded("rules")[folder])
    done("verify", FROZEN / "new" / folder)
    done("build", FROZEN / "new" / folder, "--out", tmp_path)
    assert story in text_of((tmp_path / folder / "rulebook.pdf").read_bytes())


@pytest.mark.parametrize("lang", ["ja", "en"])
@pytest.mark.parametrize("family", ["card_track", "push_luck", "race"])
def test_every_overridden_template_is_printed(tmp_path, family, lang):
    """Each override is the released template with a word of its own, such as OvPlayX."""
    folder = FROZEN / "overrides" / family
    commands = ["duplicate --seed a", "simulate --games 20"]
    if family == "card_track":
        commands += ["puzzle --seed a --count 1", "challenge --seed a"]
    for command in commands:
        name, *options = command.split()
        done(name, folder, *options, "--lang", lang, "-o", tmp_path / f"{name}.pdf")
    done("package", folder, "--lang", lang, "--out", tmp_path)
    with zipfile.ZipFile(next(tmp_path.rglob("*.zip"))) as archive:
        archive.extractall(tmp_path)
    printed = "".join(text_of(path.read_bytes()) for path in tmp_path.glob("*.pdf"))
    printed += "".join(path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.txt"))
    written = "".join(path.read_text(encoding="utf-8") for path in (folder / lang).iterdir())
    unprinted = {word for word in re.findall(r"\bOv[A-Z]\w+", written, re.ASCII) if word not in printed}
    # A game with no cards has nothing to add up.
    assert unprinted == ({"OvScoreCaptionX"} if family == "push_luck" else set())


@pytest.mark.parametrize(
    ("family", "files"),
    [
        ("stairs", {"rulebook", "scoresheets", "deals", "board", "sample-game"}),
        ("pigtail", {"rulebook", "scoresheets", "sample-game"}),
    ],
)
def test_an_outside_family_builds_verifies_and_simulates(tmp_path, family, files):
    done("build", FROZEN / family, "--allow-python", "--out", tmp_path)
    assert {path.stem for path in (tmp_path / family).iterdir()} >= files
    done("verify", FROZEN / family, "--allow-python")
    figures = json.loads(done("simulate", FROZEN / family, "--allow-python", "--games", 20, "--json"))
    assert sum(figures["win_share"]) == pytest.approx(1, abs=0.01)


def test_an_outside_family_s_words_and_scenes_are_printed():
    book = Edition(load_issue(FROZEN / "stairs", allow_python=True)).rulebook()
    assert all(
        words in text_of(book) for words in ("12だんのかいだんを", "てっぺん", "これだけ", "のぼりました。")
    )
    assert len(printed_dice(book)) >= 12


@pytest.mark.parametrize(("play", "result"), recorded("plays").items(), ids=recorded("plays"))
def test_a_play_file_gives_the_same_result(play, result):
    assert keeps(json.loads(done("replay", FROZEN / "plays" / play, "--json", "--allow-python")), [result])


@pytest.mark.parametrize(("command", "deals"), recorded("deals").items(), ids=recorded("deals"))
def test_a_seed_keeps_its_deal(command, deals):
    assert keeps(json.loads(done(*command.split(), "--json")), deals)


@pytest.mark.parametrize(("origin", "events"), recorded("boards").items(), ids=recorded("boards"))
def test_a_seed_keeps_its_board(origin, events):
    seed, number = origin.split()
    (trail,) = load_issue("2027-04").game.board(seed, int(number)).courses
    notes = [(square.number, square.tile.note) for square in trail.squares if square.tile.note]
    assert [[number, note.key, note.facts["value"]] for number, note in notes] == events


@pytest.mark.parametrize(("command", "streams"), recorded("duplicate").items(), ids=recorded("duplicate"))
def test_a_seed_keeps_the_dice_of_duplicate_play(tmp_path, command, streams):
    done(*command.split(), "-o", tmp_path / "a.pdf")
    assert "".join(map(str, printed_dice((tmp_path / "a.pdf").read_bytes()))) == "".join(streams)


def test_every_command_keeps_its_options():
    for name, options in recorded("commands").items():
        now = {
            each for param in printkit.commands[name].params for each in (*param.opts, *param.secondary_opts)
        }
        assert now >= set(options), name


def test_every_public_name_takes_the_calls_that_it_took():
    for name, parameters in recorded("python").items():
        module, path = name.split(":")
        found = reduce(getattr, path.split("."), import_module(module))
        if parameters is None:
            continue
        signature = inspect.signature(found)
        in_order = [name for name, kind, _ in parameters if kind.startswith("POSITIONAL")]
        assert list(signature.parameters)[: len(in_order)] == in_order, name
        for only_required in (False, True):
            given = [(name, kind) for name, kind, required in parameters if required or not only_required]
            signature.bind(
                *(name for name, kind in given if kind == "POSITIONAL_ONLY"),
                **{name: 0 for name, kind in given if "KEYWORD" in kind and not kind.startswith("VAR")},
            )
