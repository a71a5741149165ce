"""Rebuilding an issue's documents, keeping the last good pages of any that fail."""

from collections.abc import Callable, Sequence
from pathlib import Path

from printkit.issue.load import Issue
from printkit.preview.display import Display
from printkit.preview.pages import Pages
from printkit.preview.watcher import folders_from
from printkit.problems import PrintkitError, Problem, problem
from printkit.publish import registry
from printkit.publish.edition import Edition
from printkit.rules.settings import in_language


class Builder:
    """`folders` are those whose files the last rebuild depended on."""

    def __init__(self, folder: Path, open_issue: Callable[[], Issue], lang: str, display: Display) -> None:
        self.folders = folders_from(folder)
        self._open_issue, self._lang, self._display = open_issue, lang, display
        self._title = folder.name
        self._pages: dict[str, Pages | None] = {}
        self._errors: dict[str, Sequence[Problem]] = {}
        self._warnings: list[Problem] = []

    def rebuild(self, superseded: Callable[[], bool] = lambda: False) -> None:
        """`superseded` is asked before the documents that are not on show, and may end the rebuild."""
        try:
            issue = self._open_issue()
            edition = Edition(issue, self._lang)
            makers = registry.makers(edition)
            self._title = in_language(issue.details.title, self._lang)
        except Exception as error:
            self.folders = folders_from(self.folders[0])
            self._display.update(self._title, self._pages, _problems(error), ())
            return
        self.folders = issue.folders.issues
        self._pages = {name: self._pages.get(name) for name in makers}
        showing = self._display.showing if self._display.showing in makers else registry.RULEBOOK.name
        # Those that failed go with the first, so that no error outlives the save that mends it.
        first = [name for name in makers if name == showing or name in self._errors]
        self._errors = {}
        for name in first:
            self._make(name, makers[name])
        self._show([*edition.warnings, *self._warnings])
        rest = [name for name in makers if name not in first]
        if rest and superseded():
            return
        for name in rest:
            self._make(name, makers[name])
        self._warnings = edition.warnings
        self._show(self._warnings)

    def _make(self, name: str, maker: Callable[[], bytes]) -> None:
        try:
            pages = Pages(maker())
        except Exception as error:
            self._errors[name] = _problems(error)
            return
        if (old := self._pages[name]) and old.id == pages.id:
            pages.close()
        else:
            self._pages[name] = pages

    def _show(self, warnings: Sequence[Problem]) -> None:
        errors = [each for problems in self._errors.values() for each in problems]
        self._display.update(self._title, self._pages, errors, warnings)


def _problems(error: Exception) -> Sequence[Problem]:
    """A family that is being written can raise anything, and the preview must outlast it."""
    if isinstance(error, PrintkitError):
        return error.problems
    return [problem("preview_crashed", reason=repr(error))]
