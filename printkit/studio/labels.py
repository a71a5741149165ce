"""What settings and their choices are called in a form, from the files in labels/.

A key there is the end of a setting's path, with `*` for an entry's id or a row. `=choice` after it names a
choice, and `?` replaces a help line that speaks of the file. The value is the Japanese, the English, and
perhaps what the setting holds: one of `Menus.of`, a widget, or "listed" for the choices in that file.
A whole path with `!` has another of the rules, and the value of it without which this one is not shown.
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).with_name("labels")


@dataclass(frozen=True)
class Labels:
    """What has no label, as in an author's own family, goes by its key."""

    entries: dict[str, list[str]]
    lang: str

    def found(self, key: str) -> str:
        return self.entries[key][self.lang == "en"] if key in self.entries else ""

    def setting(self, pattern: Sequence[str]) -> str:
        return self.found(self._longest(pattern)) or pattern[-1].replace("_", " ")

    def has(self, pattern: Sequence[str]) -> bool:
        return bool(self._longest(pattern))

    def choice(self, pattern: Sequence[str], value: object) -> str:
        return (
            self.found(self._longest(pattern, f"={value}"))
            or self.found(f"={value}")
            or str(value).replace("_", " ")
        )

    def names(self, pattern: Sequence[str]) -> str:
        return "".join(self.entries.get(self._longest(pattern), [])[2:])

    def needs(self, pattern: Sequence[str]) -> list[str]:
        return self.entries.get(".".join(pattern) + "!", [])

    def help(self, pattern: Sequence[str]) -> str:
        return self.found(self._longest(pattern, "?"))

    def listed(self, pattern: Sequence[str]) -> dict[str, str]:
        """The choices that have labels, in the order of the file."""
        head = f"{self._longest(pattern)}="
        return {key.removeprefix(head): self.found(key) for key in self.entries if key.startswith(head)}

    def in_order(self, pattern: Sequence[str], values: Sequence[str]) -> list[str]:
        """A schema keeps no order, so it is that of their labels."""
        keys = {key: n for n, key in enumerate(self.entries)}
        return sorted(
            values, key=lambda each: keys.get(self._longest(pattern, f"={each}") or f"={each}", len(keys))
        )

    def _longest(self, pattern: Sequence[str], end: str = "") -> str:
        keys = (".".join(pattern[n:]) + end for n in range(len(pattern)))
        return next((key for key in keys if key in self.entries), "")


@cache
def labels_for(family: str, lang: str) -> Labels:
    files = {path.stem: path for path in _FOLDER.glob("*.toml")}
    read = (files[name] for name in ("issue", "art", "rules", family or "no_model") if name in files)
    return Labels(
        {key: each for path in read for key, each in tomllib.loads(path.read_text("utf-8")).items()}, lang
    )
