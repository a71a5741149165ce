"""Finding where some printed text was typed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from printkit.issue.nodes import Node
from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Place

_COMMENTS = {
    ".md": re.compile(r"(?s)\{#(?:(?!\{#).)*?#\}"),
    ".yaml": re.compile(r"""("[^"\n]*")|(?<!\S)#.*"""),
}
_NOT_PRINTED = re.compile(r"\{\{[^{}]*\}\}|\{%[^{}]*%\}|《[^《》]*》|[｜|*_\\\s]")
_PIECE = 5
"""So many characters in a row seldom match by chance."""


class Sources:
    """The lines that can reach a page, the likeliest first: settings, prose, themes, then examples."""

    def __init__(self, settings: Node | None, folders: Sequence[Path]) -> None:
        typed = list(settings.texts()) if settings else []
        for patterns in (("ja/*", "en/*"), ("themes/*", "examples/*")):
            paths = [path for folder in folders for each in patterns for path in sorted(folder.glob(each))]
            for path in sorted(paths, key=lambda path: path.name.startswith("glossary")):
                typed += _lines(path)
        self._lines = [(place, text, _NOT_PRINTED.sub("", text)) for place, text in typed]

    def locate(self, snippets: Sequence[str]) -> Place | None:
        for snippet in filter(None, snippets):
            bare = _NOT_PRINTED.sub("", snippet) or snippet
            for place, typed, printed in self._lines:
                if snippet in typed or bare in printed:
                    return place
        return self._nearest(_NOT_PRINTED.sub("", snippets[0]))

    def _nearest(self, text: str) -> Place | None:
        """For text that a template has filled in, the line with most of it."""
        pieces = [text[n : n + _PIECE] for n in range(len(text) - _PIECE + 1)]
        shared = [(sum(piece in printed for piece in pieces), place) for place, _, printed in self._lines]
        most, place = max(shared, key=lambda each: each[0], default=(0, None))
        return place if most and most >= len(pieces) / 4 else None


def _lines(path: Path) -> Iterator[tuple[Place, str]]:
    if path.suffix in _COMMENTS and path.is_file() and not (path.is_symlink() or path.parent.is_symlink()):
        with suppress(BadInput):  # A stray file that no document uses is not this search's business.
            text, file = _COMMENTS[path.suffix].sub(_uncommented, read_text(path)), shown(path)
            yield from ((Place(file, n), line) for n, line in enumerate(text.split("\n"), 1) if line)


def _uncommented(match: re.Match[str]) -> str:
    return match[0] if match.lastindex else "\n" * match[0].count("\n")
