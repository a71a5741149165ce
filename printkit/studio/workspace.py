"""The studio's folder: the issues in it, and starting another."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock, Thread

from printkit.issue.chain import ISSUE_FILE, bundled_ids, issue_folder
from printkit.issue.folders import inside
from printkit.issue.load import load_issue
from printkit.preview.watcher import is_garbled
from printkit.problems import BadInput, Place, problem, system_reason, unknown
from printkit.publish.starter import start_issue, start_told_issue
from printkit.studio.project import Access, Project

TOLD = {"cards": "cards", "plain": "plain", "bare_cards": "bare", "bare_plain": "bare"}
"""The starts that have no model, each with its starter."""
_DEPTH, _MOST_ON_SHOW = 3, 3
_UNSAFE = re.compile(r'[\\/:*?"<>|\x00-\x1f]|^[\s.~]+|[\s.]+$')
_RESERVED = re.compile(r"output|con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


class Workspace:
    def __init__(self, root: Path, allow_python: bool) -> None:
        try:
            root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(problem("cannot_write", Place(str(root)), reason=system_reason(error))) from error
        self.root = root.resolve()
        self.access = Access(self.root, allow_python)
        self._projects: dict[Path, Project] = {}
        self._lock, self._ending = Lock(), list[Thread]()

    def issues(self) -> list[Path]:
        return list(self._within(self.root, _DEPTH))

    def name_of(self, folder: Path) -> str:
        return folder.relative_to(self.root).as_posix()

    def folder_of(self, name: str) -> Path:
        folder = inside(self.root, name)
        if not (name and (folder in self._projects or (folder / ISSUE_FILE).is_file())):
            raise BadInput(problem("studio_no_issue", name=name))
        return folder

    def project(self, name: str) -> Project:
        """Those that were opened longest ago keep their undo, and are no longer watched."""
        folder = self.folder_of(name)
        with self._lock:
            project = self._projects.pop(folder, None) or Project(folder, self.access)
            self._projects[folder] = project
            resting = list(self._projects.values())[:-_MOST_ON_SHOW]
        # They are not waited for, since they need the engine, which the caller may have.
        ending = [thread for each in resting for thread in each.rest()]
        with self._lock:
            self._ending = [each for each in (*self._ending, *ending) if each.is_alive()]
        return project

    def start(self, start: str, title: str, lang: str) -> Path:
        """`start` is a bundled id or one of TOLD. The folder is named after the title."""
        if start not in (known := (*TOLD, *bundled_ids())):
            raise BadInput(unknown("unknown_value", start, known))
        stem = _UNSAFE.sub("", title[:40]) or "game"
        names = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        # A folder with a bundled id for its name would hide that issue from those that extend it.
        name = next(
            each
            for each in names
            if not (each in known or _RESERVED.fullmatch(each) or (self.root / each).exists())
        )
        if start in TOLD:
            start_told_issue(self.root / name, TOLD[start], lang, start.endswith("cards"))
        else:
            start_issue(self.root / name, load_issue(bundled_folder(start)), lang)
        return self.root / name

    def close(self) -> None:
        ending = [thread for each in list(self._projects.values()) for thread in each.rest()]
        for thread in (*self._ending, *ending):
            thread.join()

    def _within(self, folder: Path, depth: int) -> Iterator[Path]:
        with suppress(OSError):
            if (folder / ISSUE_FILE).is_file():
                yield folder
            for each in sorted(folder.iterdir()) if depth else ():
                if (
                    each.is_dir()
                    and not is_garbled(each.name)
                    and not (each.is_symlink() or each.name.startswith("."))
                ):
                    yield from self._within(each, depth - 1)


def bundled_folder(name: str) -> Path:
    if name not in bundled_ids():
        raise BadInput(unknown("unknown_issue", name, bundled_ids()))
    return issue_folder(name, Path(__file__).parent)
