"""An issue's own files. A save is atomic, can be undone, and never goes over somebody else's."""

import codecs
import stat
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from threading import RLock
from time import monotonic

from printkit.issue.folders import inside
from printkit.issue.text import MAX_BYTES, decoded, encoded_like, read_bytes, read_text, shown
from printkit.press.files import write_files
from printkit.problems import BadInput, Place, PrintkitError, file_too_large, problem, system_reason

TEXT_SUFFIXES = (".md", ".yaml", ".yml", ".json", ".csv", ".tsv", ".txt")
_MOST_UNDONE = 200
_ONE_BURST = 2
"""Seconds. Saves of one thing that come closer than this are undone together."""

Contents = dict[Path, bytes | None]


class Conflict(PrintkitError):
    """Somebody else has changed what was about to be saved."""


@dataclass
class _Saved:
    before: Contents
    after: Contents
    subject: object
    time: float


class OwnFiles:
    def __init__(self, folder: Path, on_save: Callable[[], None]) -> None:
        self.folder, self._on_save = folder, on_save
        self.lock = RLock()
        """Held from reading a file to saving what was made of it."""
        self._done: list[_Saved] = []
        self._undone: list[_Saved] = []

    def path(self, name: str) -> Path:
        """Of a text file. Nothing else can be read or written by name, so no Python can."""
        path = inside(self.folder, name)
        is_hidden = any(part.startswith(".") for part in path.relative_to(self.folder).parts)
        if path.suffix.lower() not in TEXT_SUFFIXES or is_hidden:
            raise BadInput(problem("studio_not_editable", name=name))
        return path

    def text(self, name: str) -> str:
        return read_text(path) if (path := self.path(name)).is_file() else ""

    def stamp(self, name: str) -> str:
        """Empty for a file that is not there."""
        data = _contents(self.path(name))
        return "" if data is None else sha256(data).hexdigest()[:16]

    def check(self, name: str, stamp: str) -> None:
        if self.stamp(name) != stamp:
            raise Conflict(problem("studio_conflict", Place(shown(self.path(name)))))

    def save(self, texts: Mapping[str, str | None], subject: object = None) -> None:
        """All or none. None deletes a file. `subject` is what is being typed in."""
        paths = {self.path(name): text for name, text in texts.items()}
        with self.lock:
            self.save_bytes(
                {path: None if text is None else _encoded(path, text) for path, text in paths.items()},
                subject,
            )

    def save_bytes(self, after: Contents, subject: object = None) -> None:
        with self.lock:
            if (before := {path: _contents(path) for path in after}) == after:
                return
            self._write(after)
            last = self._done[-1] if self._done else None
            if (
                last
                and subject
                and (last.subject, last.after) == (subject, before)
                and monotonic() - last.time < _ONE_BURST
            ):
                before = self._done.pop().before
            self._done = [*self._done[-_MOST_UNDONE:], _Saved(before, after, subject, monotonic())]
            self._undone.clear()

    @property
    def can(self) -> dict[str, bool]:
        return {"undo": bool(self._done), "redo": bool(self._undone)}

    def forget(self, only_redo: bool = False) -> None:
        """What has been saved so far is where undoing stops."""
        (self._undone if only_redo else self._done).clear()

    def undo(self, again: bool = False) -> list[Path]:
        """Gives the files. `again` redoes. A step that another editor has since written over is dropped."""
        source, target = (self._undone, self._done) if again else (self._done, self._undone)
        with self.lock:
            if not source:
                return []
            saved = source.pop()
            for path, data in saved.after.items():
                if _contents(path) != data:
                    raise Conflict(problem("studio_cannot_undo", Place(shown(path))))
            self._write(saved.before)
            target.append(_Saved(saved.after, saved.before, None, 0))
            return list(saved.before)

    def _write(self, contents: Contents) -> None:
        for path in (each for each in contents if each.is_file() and not each.stat().st_mode & stat.S_IWUSR):
            raise BadInput(problem("studio_read_only", Place(shown(path))))
        write_files({path: data for path, data in contents.items() if data is not None})
        for path in (path for path, data in contents.items() if data is None):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise BadInput(
                    problem("cannot_write", Place(shown(path)), reason=system_reason(error))
                ) from error
        self._on_save()


def _contents(path: Path) -> bytes | None:
    return read_bytes(path, 100_000_000) if path.is_file() else None


def _encoded(path: Path, text: str) -> bytes:
    """Shift_JIS gives way to UTF-8 for a text that it would garble. Excel knows UTF-8 by its mark."""
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
    data = codecs.BOM_UTF8 * (path.suffix == ".csv") + text.encode()
    if path.is_file():
        data = codecs.BOM_UTF8 + text.replace("\n", "\r\n" if b"\r\n" in path.read_bytes() else "\n").encode()
        with suppress(UnicodeError):
            data = alike if decoded(alike := encoded_like(path, text)) == decoded(data) else data
    if len(data) > MAX_BYTES:
        raise file_too_large(MAX_BYTES, Place(shown(path)))
    return data
