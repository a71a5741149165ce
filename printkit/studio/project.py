"""One issue in the studio: its files, and its pages in each language that a browser has open."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any

from printkit.bundled import TEMPLATES
from printkit.issue.chain import ISSUE_FILE, read_chain
from printkit.issue.folders import Folders
from printkit.issue.load import Issue, load_issue
from printkit.issue.nodes import Node
from printkit.issue.text import shown
from printkit.preview.bench import Bench
from printkit.preview.builder import Job
from printkit.preview.draft import Draft
from printkit.preview.watcher import folders_from
from printkit.problems import BadInput, Place, Problem, problem
from printkit.studio.files import OwnFiles
from printkit.studio.findings import findings
from printkit.studio.labels import labels_for
from printkit.studio.yaml_edits import rewritten, says

_PAUSE = 1.0


@dataclass(frozen=True)
class Access:
    """What the studio may touch. It is all that another process needs to open an issue."""

    root: Path
    allow_python: bool

    def may_read(self, folder: Path) -> bool:
        return folder.is_relative_to(self.root) or folder.is_relative_to(TEMPLATES)

    def check_chain(self, folder: Path) -> None:
        def check(extended: Path) -> bool:
            if not self.may_read(extended):
                refused.append(extended)
            return not refused

        refused: list[Path] = []
        chain = folders_from(folder, check)
        if refused and (refused[0] / ISSUE_FILE).is_file():
            place = Place(shown((chain[-1] if chain else folder) / ISSUE_FILE))
            raise BadInput(problem("studio_outside", place, name=refused[0].name))

    def findings(self, folder: Path, problems: Iterable[Problem], say: str) -> list[dict[str, Any]]:
        family = ""
        if problems := list(problems):
            with suppress(BadInput):
                self.check_chain(folder)
                family = str(getattr(read_chain(folder, (), [], [])[0].get("family"), "value", ""))
        return findings(problems, labels_for(family, say))

    def open(self, folder: Path) -> Issue:
        self.check_chain(folder)
        return load_issue(folder, self.allow_python)


class Project:
    def __init__(self, folder: Path, access: Access) -> None:
        self.folder, self.access = folder, access
        self.files = OwnFiles(folder, self._nudge)
        self.kept: dict[str, Any] = {}
        """What each part of the studio remembers of this issue, such as a game in play."""
        self._benches: dict[str, Bench] = {}
        self._stop, self._threads = Event(), dict[str, Thread]()

    def bench(self, lang: str) -> Bench:
        with self.files.lock:
            if lang not in self._benches:
                job = Job(self.folder, self.open, lang, is_thorough=False, may_read=self.access.may_read)
                self._benches[lang] = Bench(job, lang, _PAUSE)
                self._benches[lang].display.worded = partial(self.access.findings, self.folder)
            return self._benches[lang]

    def on_show(self, lang: str) -> Bench:
        """From now on its pages follow its files."""
        with self.files.lock:
            bench = self.bench(lang)
            if lang not in self._threads:
                self._threads[lang] = Thread(target=bench.run, args=(self._stop,), daemon=True)
                self._threads[lang].start()
            return bench

    def rest(self) -> list[Thread]:
        """Stop watching and building, until its pages are next asked for. Gives the threads that will end."""
        with self.files.lock:
            stop, threads = self._stop, self._threads
            self._benches, self._stop, self._threads = {}, Event(), {}
        stop.set()
        return list(threads.values())

    def own_name(self, path: Path) -> str:
        """Of a file in this issue's own folder, and nothing for any other."""
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else ""

    def open(self) -> Issue:
        return self.access.open(self.folder)

    def draft(self, lang: str) -> Draft | None:
        """As the files are now, or else as they last opened."""
        builder = self.bench(lang).builder
        builder.open()
        return builder.draft

    def source(self) -> Node:
        """issue.yaml over those that it extends, whether or not its settings are sound."""
        self.access.check_chain(self.folder)
        return read_chain(self.folder, (), [], [])[0]

    def folders(self, lang: str) -> Folders:
        if draft := self.draft(lang):
            return draft.issue.folders
        return Folders(folders_from(self.folder, self.access.may_read), (TEMPLATES,))

    def changed_yaml(self, name: str, change: Callable[[dict[str, Any]], dict[str, Any]]) -> dict[str, str]:
        """For `files.save`."""
        text, file = self.files.text(name), shown(self.files.path(name))
        if not isinstance(now := says(text, file) or {}, dict):
            raise BadInput(problem("expected_keys", Place(file)))
        return {name: rewritten(text, file, change(now))}

    def _nudge(self) -> None:
        for bench in list(self._benches.values()):
            bench.nudge()


@dataclass(frozen=True)
class Visit:
    """One request: for an issue's edition in `lang`, from somebody who reads `say`."""

    project: Project
    lang: str
    say: str

    @property
    def files(self) -> OwnFiles:
        return self.project.files

    def draft(self) -> Draft:
        """For what cannot do without one. Opening the issue again raises its faults."""
        return self.project.draft(self.lang) or Draft(self.project.open(), self.lang)
