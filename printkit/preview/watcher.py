"""Noticing saves in an issue's folders, which may themselves change, vanish and come back."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Event, Thread

from watchfiles import Change, watch

from printkit.issue.chain import ISSUE_FILE, issue_folder
from printkit.issue.folders import inside
from printkit.issue.nodes import read_yaml
from printkit.problems import BadInput

_QUIET_MS = 15
"""An editor's save is several writes. It is over after this long without one."""
_TICK_MS = 100
_READ_WHOLE = 200_000
"""In bytes. A larger file is known by its size and time."""


def folders_from(folder: Path, may_read: Callable[[Path], bool] = lambda folder: True) -> tuple[Path, ...]:
    """The chain of `extends`, as far as a broken issue lets it be read. The last may not exist yet."""
    chain: list[Path] = []
    with suppress(BadInput, OSError, RuntimeError, ValueError):
        while folder not in chain and may_read(folder):
            chain.append(folder)
            extends = read_yaml(inside(folder, ISSUE_FILE), [], []).get("extends")
            if extends is None or extends.blank or not isinstance(name := extends.value, str):
                break
            try:
                folder = issue_folder(name, folder)
            except BadInput:
                path = (folder / name).resolve()
                folder = path.parent if path.name == ISSUE_FILE else path
    return tuple(chain)


def files_in(folder: Path) -> Iterator[Path]:
    """Those that a book can be made of."""
    for parent, folders, names in os.walk(folder) if (folder / ISSUE_FILE).is_file() else ():
        folders[:] = sorted(name for name in folders if _matters(Path(parent, name), folder))
        yield from (path for name in sorted(names) if _matters(path := Path(parent, name), folder))


def fingerprint(folders: Sequence[Path]) -> str:
    """The same again when a change is undone."""
    digest = sha256()
    for path in (each for folder in folders for each in files_in(folder)):
        with suppress(OSError):
            status = path.stat()
            is_read = status.st_size <= _READ_WHOLE and path.is_file() and not path.is_symlink()
            digest.update(repr((str(path), status.st_size, is_read or status.st_mtime_ns)).encode())
            digest.update(path.read_bytes() if is_read else b"")
    return digest.hexdigest()[:16]


class Watcher:
    """Sets `changed` on a save, and whenever it starts on other `folders`, as it may have missed one."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self.changed = Event()
        self._stopped = Event()
        self._thread = Thread(target=self._run, daemon=True)

    def __enter__(self) -> "Watcher":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        polling = None
        while not self._stopped.is_set():
            try:
                self._watch(self._present(), polling)
            except (OSError, RuntimeError) as error:
                # Unless a folder has just gone, the system has no more watches to give.
                polling = polling if isinstance(error, FileNotFoundError) else True
                self.changed.set()
                self._stopped.wait(0.5)

    def _watch(self, folders: dict[Path, int], polling: bool | None) -> None:
        """Returns when there are other folders to watch."""
        if not folders:
            self.changed.set()
            while not (self._stopped.wait(_TICK_MS / 1000) or self._present()):
                pass
            return
        batches = watch(
            *folders,
            watch_filter=None,
            debounce=300,
            step=_QUIET_MS,
            stop_event=self._stopped,
            rust_timeout=_TICK_MS,
            yield_on_timeout=True,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        for n, batch in enumerate(batches):
            if n == 0 or any(_matters(Path(path), folder) for _, path in batch for folder in folders):
                self.changed.set()
            if self._present() != folders or any((Change.deleted, str(each)) in batch for each in folders):
                return

    def _present(self) -> dict[Path, int]:
        """Each folder's inode. Only issues count, or a half-typed `extends: /` would watch the whole disk."""
        found = {}
        for folder in self.folders:
            with suppress(OSError, ValueError):
                if (folder / ISSUE_FILE).is_file():
                    found[folder] = folder.stat().st_ino
        return found


def is_garbled(name: str) -> bool:
    """Its bytes are not UTF-8, so no file can name it."""
    return any("\udc80" <= each <= "\udcff" for each in name)


def _matters(path: Path, folder: Path) -> bool:
    """Not hidden files, editors' lock files and backups, or what has been built."""
    if not path.is_relative_to(folder):
        return False
    parts = path.relative_to(folder).parts
    hidden = any(part.startswith((".", "~$")) for part in parts) or parts[:1] == ("output",)
    return not (hidden or is_garbled("".join(parts)) or path.name.endswith(("~", ".pdf")))
