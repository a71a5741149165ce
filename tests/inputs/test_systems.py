"""Other systems' paths, consoles and locales, and commands that are cut short."""

import contextlib
import json
import os
import shutil
import sys
import unicodedata

import pytest
from helpers import ROOT, own_issue, run, write

from printkit import load_issue

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def squares_issue(folder, typed, stored):
    write(folder / stored, "番号,文\n20,あがり")
    return own_issue(folder, f"rules:\n  squares: {typed}", "2027-04")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_backslashes_and_decomposed_file_names(tmp_path, form):
    stored = unicodedata.normalize(form, "データ/すごろく の表.csv")
    squares_issue(tmp_path / unicodedata.normalize(form, "もとの ごう"), "データ\\すごろく の表.csv", stored)
    assert load_issue(own_issue(tmp_path / "own", extends="..\\もとの ごう")).game.rules.goal == 20


def test_the_c_locale_changes_nothing(tmp_path, command):
    squares_issue(tmp_path / "四月 の号", "表.csv", "表.csv")
    for name, environment in (("ふつう.pdf", {}), ("C の.pdf", C_LOCALE)):
        assert command("board", "四月 の号", "--seed", "初夢", "-o", name, **environment).returncode == 0
    assert (tmp_path / "ふつう.pdf").read_bytes() == (tmp_path / "C の.pdf").read_bytes()


def test_a_cp932_console(tmp_path, command):
    def shown(*arguments):
        done = command(*arguments, PYTHONIOENCODING="cp932", PRINTKIT_MESSAGES="ja")
        assert done.returncode == 0
        return done.stdout.decode("cp932")

    play = "issue: 2019-01\nplayers: [𠮷田, 髙橋]\ntracks: [AS 2S 3S JK]\nturns: [1 2 -> 2]"
    transcript = shown("replay", write(tmp_path / "p.yaml", play))
    assert "S2" in transcript
    assert "髙橋" in transcript
    assert json.loads(shown("deal", "2019-01", "--seed", "♠𠮷", "--json"))[0]["seed"] == "♠𠮷"
    assert "%" in shown("simulate", "2027-02", "--games", 20, "--skill-games", 4, "--seed", "♠")


def test_spawned_workers_agree_with_one_process(tmp_path, command):
    squares_issue(tmp_path / "四月 の号", "表.csv", "表.csv")
    arguments = ("simulate", "四月 の号", "--games", 40, "--seed", "初夢", "--json")
    assert command(*arguments, "--jobs", 2, **C_LOCALE).stdout == run_in(tmp_path, arguments)


def run_in(folder, arguments):
    with contextlib.chdir(folder):
        return run(*arguments).stdout_bytes


def test_ctrl_c_while_writing_leaves_nothing(tmp_path, monkeypatch):
    def interrupted(path, data):
        path.touch()
        raise KeyboardInterrupt

    monkeypatch.setattr("pathlib.Path.write_bytes", interrupted)
    result = run("new", tmp_path / "own")
    assert (result.exit_code, list(tmp_path.iterdir())) == (130, [])
    assert "Stopped." in result.output


def test_a_file_held_open_by_a_viewer(tmp_path, monkeypatch):
    def denied(*_):
        raise PermissionError(13, "Access is denied")

    earlier = write(tmp_path / "a.pdf", "earlier")
    monkeypatch.setattr("pathlib.Path.replace", denied)
    assert "Close any viewer" in run("scoresheet", "2019-01", "-o", earlier).output
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@posix
@pytest.mark.parametrize("arguments", [["list"], ["simulate", "2027-02", "--games", 20, "--no-skill"]])
def test_a_closed_pipe(command, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = command(*arguments, stdout=writing)
    os.close(writing)
    assert done.stderr.decode().endswith("has closed it.\n")


@pytest.mark.parametrize("arguments", [["build"], ["simulate", "--games", 20, "--jobs", 2]])
def test_a_fault_in_an_outside_family_names_its_line(tmp_path, command, arguments):
    family = shutil.copytree(ROOT / "docs/pigtail", tmp_path / "pig") / "pigtail.py"
    lines = family.read_text(encoding="utf-8").split("\n")
    line = next(n for n, text in enumerate(lines, 1) if "def take_turn" in text)
    lines.insert(line, "        1 / 0")
    write(family, "\n".join(lines))
    said = command(*arguments, "pig", "--allow-python").stderr.decode()
    assert f"pigtail.py:{line + 1}: The family's own Python failed here: ZeroDivisionError" in said


def test_an_unforeseen_fault_is_no_traceback(command):
    done = command(
        "list", before="import printkit.issue.chain as m; m.bundled_folders = None", PRINTKIT_DEBUG=""
    )
    assert (done.returncode, b"could not go on" in done.stderr) == (2, True)
