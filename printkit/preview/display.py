"""What is on show: the builder writes it, and the server reads it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any

from printkit.preview.pages import WIDTHS, Pages
from printkit.problems import Problem, message
from printkit.publish.registry import KINDS, RULEBOOK

_WORDS = (
    *("guides", "bleed", "trim", "safe", "page", "live", "building", "broken", "stopped", "last_good"),
    *("no_pages", "warnings", "documents", "pages", "zoom_in", "zoom_out", "fit", "single", "pdf"),
)
_MOST_PROBLEMS = 100


@dataclass(frozen=True)
class Shown:
    """`labels` has each document's title. One that has never been built has a tab but no pages."""

    title: str
    labels: Mapping[str, str] = field(default_factory=dict)
    pages: Mapping[str, Pages] = field(default_factory=dict)
    errors: Sequence[Problem] = ()
    warnings: Sequence[Problem] = ()
    is_building: bool = True
    revision: str = ""
    """It changes when the files do."""


class Display:
    """`lang` is the usual language of messages, and `showing` the document that a browser last had open."""

    def __init__(self, title: str, lang: str) -> None:
        self.showing, self.shown = RULEBOOK.name, Shown(title)
        self.listeners: set[Callable[[], object]] = set()
        self.worded: Callable[[Iterable[Problem], str], list[dict[str, Any]]] = worded
        self._lang = lang

    def update(self, **changes: Any) -> None:
        self.shown = replace(self.shown, **changes)
        for listener in list(self.listeners):
            listener()

    def state(self, lang: str = "") -> dict[str, Any]:
        shown, lang = self.shown, lang or self._lang
        state = {
            "title": shown.title,
            "lang": lang,
            "words": {name: message(f"preview_{name}", lang) for name in _WORDS},
            "widths": WIDTHS,
            "documents": [
                _document(name, label, shown.pages.get(name)) for name, label in shown.labels.items()
            ],
            "errors": self.worded(shown.errors, lang),
            "warnings": self.worded(shown.warnings, lang),
            "building": shown.is_building,
            "revision": shown.revision,
        }
        # Not a counter, so that a page left open carries on when the command is run again.
        return {**state, "version": sha256(json.dumps(state).encode()).hexdigest()[:16]}

    def pages(self, id: str) -> Pages | None:
        return next((each for each in self.shown.pages.values() if each.id == id), None)


def worded(problems: Iterable[Problem], lang: str) -> list[dict[str, Any]]:
    distinct = list({each.text(): each for each in problems}.values())[:_MOST_PROBLEMS]
    return [{**each.as_json(lang), "place": str(each.place or "")} for each in distinct]


def _document(name: str, label: str, pages: Pages | None) -> dict[str, Any]:
    return {
        "name": name,
        "label": label,
        "spreads": KINDS[name].is_book and not (pages and pages.profile.imposed),
        "id": pages.id if pages else None,
        "pages": pages.shapes if pages else [],
        "bleed": pages.profile.bleed if pages else 0,
        "safe": pages.profile.safe if pages else 0,
    }
