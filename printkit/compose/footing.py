"""All that an issue's captions and drawings stand on besides its sections. While it holds, they are kept."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printkit.caches import Cache, digest
from printkit.compose.template_text import as_template
from printkit.issue.folders import Folders
from printkit.issue.text import read_text
from printkit.problems import BadInput

_QUOTES = re.compile(
    r"\{%[-+]?\s*(?:include|import|from|extends)\b\s*"
    r"""(?:(["'])([\w.-]+)\1\s*(?=as|import|[-+]?%))?"""
)
_MOST_VALUES = 4000
_FOOTINGS = Cache(12)


@dataclass
class Footing:
    """`art` has each drawing that has been asked for, with the file that it was and that file's digest."""

    values: dict[Hashable, Any] = field(default_factory=dict)
    art: dict[str, tuple[Path, bytes]] = field(default_factory=dict)

    def note(self, name: str, path: Path) -> None:
        found = path, _digest_of_art(path)
        if self.art.setdefault(name, found) != found:
            self.art[name] = path, b"changed under an edition"


def footing(key: Hashable, find_art: Callable[[str], Path] | None = None) -> Footing:
    """It is begun afresh when it is full, or any of its drawings is now another."""

    def holds(known: Footing) -> bool:
        try:
            now = ((find_art(name), was) for name, was in known.art.items() if find_art)
            return len(known.values) < _MOST_VALUES and all((n, _digest_of_art(n)) == was for n, was in now)
        except BadInput:
            return False

    return _FOOTINGS.get(key, Footing, holds)


def _digest_of_art(path: Path) -> bytes:
    """A picture may have been pasted into a workbook."""
    return digest(path.parents[2] if path.parts[-3:-1] == ("xl", "media") else path) + digest(path)


def quoted_templates(folders: Folders, lang: str, name: str, words: Iterable[str]) -> Hashable:
    """A key for that template, and all that it or these wordings take in.

    None matches it if one is an author's addition, which must be seen to be used, or is named by a variable.
    """
    bundled, texts = replace(folders, issues=()), dict[str, str]()
    waiting = [name, *(each[2] for each in _QUOTES.finditer("\n".join(words)))]
    try:
        while waiting:
            if (each := waiting.pop()) in texts:
                continue
            path = folders.find(f"{lang}/{each}") if each else None
            if not each or (path and not bundled.find(f"{lang}/{each}")):
                return object()
            texts[each] = f"{path}\n{as_template(read_text(path))}" if path else ""
            waiting += (found[2] for found in _QUOTES.finditer(texts[each]))
    except BadInput:
        return object()
    return tuple(texts.items())
