"""What is on show: the builder writes it, and the server's threads read it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from threading import Condition
from typing import Any

from printkit.preview.pages import WIDTHS, Pages
from printkit.problems import Problem, message
from printkit.publish.registry import KINDS, RULEBOOK

_WORDS = (
    "preview_guides",
    "preview_trim",
    "preview_safe",
    "preview_page",
    "preview_live",
    "preview_building",
    "preview_broken",
    "preview_stopped",
    "preview_last_good",
    "preview_no_pages",
    "preview_warnings",
)


class Display:
    """`lang` is the language of messages, and `showing` the document that a browser last had open."""

    def __init__(self, title: str, lang: str) -> None:
        self.showing = RULEBOOK.name
        self._lang = lang
        self._changed = Condition()
        self._documents: dict[str, Pages | None] = {}
        self._state: dict[str, Any] = {}
        self.update(title, {}, (), ())

    def update(
        self,
        title: str,
        documents: Mapping[str, Pages | None],
        errors: Iterable[Problem],
        warnings: Iterable[Problem],
    ) -> None:
        """A document that has never been built has a tab but no pages."""
        state = {
            "title": title,
            "lang": self._lang,
            "words": {code.removeprefix("preview_"): message(code, self._lang) for code in _WORDS},
            "widths": WIDTHS,
            "documents": [self._document(name, pages) for name, pages in documents.items()],
            "errors": self._worded(errors),
            "warnings": self._worded(warnings),
        }
        # Not a counter, so that a page left open carries on when the command is run again.
        version = sha256(json.dumps(state).encode()).hexdigest()[:16]
        with self._changed:
            before, self._documents = self._documents, dict(documents)
            self._state = {**state, "version": version}
            self._changed.notify_all()
        for pages in before.values():
            if pages and pages not in documents.values():
                pages.close()

    def state(self, after: str = "", timeout: float = 20) -> dict[str, Any]:
        """Waits for a version other than `after`."""
        with self._changed:
            self._changed.wait_for(lambda: self._state["version"] != after, timeout)
            return self._state

    def picture(self, document: str, number: int, width: int) -> bytes | None:
        pages = next((each for each in self._documents.values() if each and each.id == document), None)
        return pages.picture(number, width) if pages else None

    def close(self) -> None:
        """No thread may be inside pdfium when Python exits."""
        for pages in filter(None, self._documents.values()):
            pages.close()

    def _document(self, name: str, pages: Pages | None) -> dict[str, Any]:
        return {
            "name": name,
            "label": message(f"preview_{name}".replace("-", "_"), self._lang),
            "spreads": KINDS[name].is_book,
            "id": pages.id if pages else None,
            "pages": pages.shapes if pages else [],
        }

    def _worded(self, problems: Iterable[Problem]) -> Sequence[dict[str, str]]:
        lang = self._lang
        return [
            {"place": str(each.place or ""), "cause": each.cause(lang), "hint": each.hint(lang)}
            for each in {each.text(): each for each in problems}.values()
        ]
