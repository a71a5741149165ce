"""Rebuilding an issue's documents, keeping the last good pages of any that fail."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from threading import Event

from printkit.issue.load import Issue
from printkit.preview.display import Display
from printkit.preview.draft import Draft
from printkit.preview.engine import ENGINE, Superseded, problems_of, sharing_engine
from printkit.preview.pages import Pages
from printkit.preview.watcher import fingerprint, folders_from
from printkit.problems import Problem
from printkit.publish import registry
from printkit.rules.scenes import word


@dataclass(frozen=True)
class Job:
    """With `is_thorough`, every document is made whole after each save, and not just the one on show."""

    folder: Path
    open_issue: Callable[[], Issue]
    lang: str = "ja"
    profile: str = "home"
    is_thorough: bool = True
    may_read: Callable[[Path], bool] = lambda folder: True


class Builder:
    """`folders` are those whose files the last rebuild depended on, and `draft` the last that opened."""

    def __init__(self, job: Job, display: Display) -> None:
        self.folders = folders_from(job.folder, job.may_read)
        self.draft: Draft | None = None
        self._job, self._display, self._salt = job, display, token_hex(8)
        self._revision, self._is_open = "", False
        self._pages: dict[str, Pages] = {}
        self._checked: dict[str, Pages] = {}
        self._errors: dict[str, Sequence[Problem]] = {}
        self._tried: set[str] = set()
        self._warnings: list[Problem] = []
        self.stop = Event()

    def open(self) -> None:
        """Read the issue again, if its files have changed."""
        with ENGINE:
            self.folders = folders_from(self._job.folder, self._job.may_read)
            if (revision := fingerprint(self.folders)) != self._revision:
                self._display.update(is_building=True)
                self._revision = revision
                self._open()

    def print_for(self, profile: str) -> None:
        with ENGINE:
            if profile != self._job.profile:
                self._job, self._salt, self._revision = replace(self._job, profile=profile), token_hex(8), ""

    def show(self) -> None:
        """Bring the document on show up to date, as quickly as can be."""
        self.open()
        with self._building():
            if not self._is_open:
                self._display.update(is_building=False)
                return
            # Those that failed are checked at once, so that no error outlives the save that mends it.
            for name in [each for each in self._errors if each not in self._tried]:
                deque(self._checking(name), 0)
            self._lay_out(self._showing)
            self._publish()

    def checks(self) -> Iterator[None]:
        """The rest, in steps between which a newer save can take over."""
        draft, steps = self.draft, self._checks()
        while self._is_open and self.draft is draft:
            with self._building():
                if self.draft is not draft or next(steps, True):
                    return
            yield

    @contextmanager
    def _building(self) -> Iterator[None]:
        """It is given up if the files change, and the issue is then opened afresh."""
        draft = self.draft

        def is_wanted() -> bool:
            is_same = self.draft is draft and fingerprint(self.folders) == self._revision
            return is_same and not self.stop.is_set()

        try:
            with sharing_engine(is_wanted):
                yield
        except Superseded:
            self._revision = "" if self.draft is draft else self._revision

    def _checks(self) -> Iterator[None]:
        others = self._display.shown.labels if self._job.is_thorough else ()
        for name in dict.fromkeys((self._showing, *others, registry.RULEBOOK.name)):
            yield from self._checking(name)
        self._warnings = []
        self._publish()

    @property
    def _showing(self) -> str:
        showing = self._display.showing
        return showing if showing in self._display.shown.labels else registry.RULEBOOK.name

    def _open(self) -> None:
        self._tried, self._is_open = set(), False
        try:
            draft = Draft(self._job.open_issue(), self._job.lang, profile=self._job.profile)
            labels = {name: draft.said(word(registry.KINDS[name].title)) for name in registry.makers(draft)}
            title = draft.said(draft.issue.details.title)
        except Exception as error:
            self._display.update(
                errors=problems_of(error), warnings=(), is_building=False, revision=self._revision
            )
            return
        # Until the checks have run again, what they last found stays.
        self._warnings = list(self._display.shown.warnings)
        self._errors = {name: errors for name, errors in self._errors.items() if name in labels}
        self.draft, self._is_open = draft, True
        self._display.update(title=title, labels=labels)

    def _lay_out(self, name: str) -> None:
        if name in self._tried or not self.draft:
            return
        self._tried.add(name)
        self._errors.pop(name, None)
        id = sha256(f"{self._salt}|{self._revision}|{name}".encode()).hexdigest()[:16]
        try:
            self._pages[name] = Pages(id, self.draft, registry.KINDS[name])
        except Exception as error:
            self._errors[name] = problems_of(error)

    def _checking(self, name: str) -> Iterator[None]:
        yield
        self._lay_out(name)
        if name in self._errors or (pages := self._pages[name]) is self._checked.get(name):
            return
        try:
            if self._job.is_thorough:
                _ = pages.whole
            else:
                for index in range(len(pages.shapes)):
                    yield
                    pages.sheet(index)
                yield
                if pages.kind is registry.RULEBOOK:
                    pages.draft.check_book()
            self._checked[name] = pages
        except Exception as error:
            self._errors[name] = problems_of(error)
            self._pages = {**self._pages, name: self._checked.get(name, pages)}

    def _publish(self) -> None:
        self._display.update(
            pages=dict(self._pages),
            errors=[each for problems in self._errors.values() for each in problems],
            warnings=[*(self.draft.warnings if self.draft else ()), *self._warnings],
            is_building=False,
            revision=self._revision,
        )
