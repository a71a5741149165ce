"""Where an issue's files are looked for: its own folder, those it extends, then the templates."""

import fnmatch
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from printkit.issue.text import shown
from printkit.problems import BadInput, Place, file_too_large, problem

_PLAIN = re.compile(r"[\w+-]+/[\w.+-]+", re.ASCII)
_MAX_FILE = 100_000_000
_child = lru_cache(1024)(Path.joinpath)


@dataclass(frozen=True)
class Folders:
    issues: tuple[Path, ...]
    templates: tuple[Path, ...]

    def every(self, *names: str) -> Iterator[Path]:
        """Each file with one of these names, the one that wins first."""
        for n, folder in enumerate((*self.issues, *self.templates)):
            for name in names:
                # Following links is the slow part. Most plain names are in one folder only, and that is ours.
                is_plain = _PLAIN.fullmatch(name)
                if is_plain and not os.path.lexists(f"{folder}/{name}"):
                    continue
                path = _child(folder, name) if is_plain and n >= len(self.issues) else inside(folder, name)
                if path.is_file():
                    yield _not_too_large(path)

    def find(self, *names: str) -> Path | None:
        return next(self.every(*names), None)

    def distance(self, path: Path) -> int:
        """How many folders are looked in before the one that holds this path."""
        folders = (*self.issues, *self.templates)
        holders = (folder for folder in folders if path.is_relative_to(folder))
        return folders.index(max(holders, key=lambda folder: len(folder.parts), default=folders[0]))

    def names(self, subfolder: str, suffix: str) -> list[str]:
        folders = (*self.issues, *self.templates)
        found = (
            name for folder in folders for name in fnmatch.filter(_listed(folder / subfolder), f"*{suffix}")
        )
        return sorted({name[: -len(suffix)] or name for name in found})


def _listed(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - making a Path of each is what is slow.
    except OSError:
        return []


def _not_too_large(path: Path) -> Path:
    if path.stat().st_size > _MAX_FILE:
        raise file_too_large(_MAX_FILE, Place(shown(path)))
    return path


def joined(folder: Path, name: str) -> Path:
    """A path as typed on any system: with backslashes, or for kana that macOS has stored decomposed."""
    name = name.replace("\\", "/")
    if name.isascii():
        return folder / name
    for part in Path(name).parts:
        forms = [folder / part, *(folder / unicodedata.normalize(form, part) for form in ("NFC", "NFD"))]
        folder = next(filter(os.path.exists, forms), forms[0])
    return folder


def inside(folder: Path, name: str, place: Place | None = None) -> Path:
    """A file in a folder. Folders may be other people's, so no path or link may lead out."""
    try:
        path = joined(folder, name).resolve()
        path.is_file()
    except (OSError, RuntimeError, ValueError):
        raise BadInput(problem("outside_folder", place, name=name)) from None
    if not path.is_relative_to(folder):
        raise BadInput(problem("outside_folder", place, name=name))
    return path
