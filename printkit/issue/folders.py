"""Where an issue's files are looked for: its own folder, those it extends, then the templates."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Place, Problem, problem


@dataclass(frozen=True)
class Folders:
    issues: tuple[Path, ...]
    templates: tuple[Path, ...]

    def every(self, *names: str) -> Iterator[Path]:
        """Each file with one of these names, the one that wins first."""
        for folder in (*self.issues, *self.templates):
            for name in names:
                if (path := inside(folder, name)).is_file():
                    yield path

    def find(self, *names: str) -> Path | None:
        return next(self.every(*names), None)

    def names(self, subfolder: str, suffix: str) -> list[str]:
        folders = (*self.issues, *self.templates)
        return sorted({path.stem for folder in folders for path in (folder / subfolder).glob(f"*{suffix}")})

    def placed(self, each: Problem) -> Problem:
        """Layout knows only the text that is at fault, so look for where it was typed."""
        snippets = each.facts.get("snippets")
        return each.at(self._locate(*snippets)) if snippets and not each.place else each

    def _locate(self, *snippets: str) -> Place | None:
        own = [path for folder in self.issues for path in sorted(folder.rglob("*"))]
        common = [path for folder in self.templates for path in sorted(folder.glob("*/*"))]
        texts = []
        for path in own + common:
            if path.suffix in (".md", ".yaml", ".csv") and path.is_file() and not path.is_symlink():
                try:
                    texts.append((path, read_text(path)))
                except BadInput:
                    continue  # A stray file that no document uses is not this search's business.
        for snippet in filter(None, snippets):
            for path, text in texts:
                if (at := text.find(snippet)) >= 0:
                    return Place(shown(path), text.count("\n", 0, at) + 1)
        return None


def inside(folder: Path, name: str, place: Place | None = None) -> Path:
    """A file in a folder. Folders may be other people's, so no path or link may lead out."""
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        path.is_file()
    except (OSError, RuntimeError, ValueError):
        raise BadInput(problem("outside_folder", place, name=name)) from None
    if not path.is_relative_to(folder):
        raise BadInput(problem("outside_folder", place, name=name))
    return path
