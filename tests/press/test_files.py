"""A folder never holds old and new documents together without saying so."""

from pathlib import Path

import pytest
from helpers import write

from printkit import BadInput
from printkit.press.files import write_files


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def refusing(monkeypatch, is_refused, error=PermissionError):
    replace = Path.replace

    def guarded(source, target):
        if is_refused(source, target):
            raise error(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", guarded)


@pytest.fixture
def files(tmp_path):
    for name in "ac":
        write(tmp_path / name, "old")
    return {tmp_path / name: b"new" for name in "abc"}


@pytest.mark.parametrize(("error", "raised"), [(PermissionError, BadInput), (KeyboardInterrupt,) * 2])
def test_if_one_cannot_be_replaced_none_is(tmp_path, monkeypatch, files, error, raised):
    refusing(monkeypatch, lambda _, target: target.name == "c", error)
    with pytest.raises(raised):
        write_files(files)
    assert contents(tmp_path) == {"a": "old", "c": "old"}


def test_if_the_old_ones_cannot_go_back_the_stale_ones_are_named(tmp_path, monkeypatch, files):
    refusing(monkeypatch, lambda source, target: target.name == "c" or source.suffix == ".old")
    with pytest.raises(BadInput, match="older than the rest: c\\."):
        write_files(files)
    assert contents(tmp_path) == {"a": "new", "c": "old"}


def test_nothing_is_left_beside_the_files(tmp_path, files):
    write_files(files)
    assert contents(tmp_path) == dict.fromkeys("abc", "new")
