"""Between a page and its source: where a file's line is edited, and where it is printed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from time import monotonic
from typing import Any

from printkit.issue.chain import ISSUE_FILE
from printkit.issue.nodes import Node, read_yaml
from printkit.issue.text import shown
from printkit.preview.engine import ENGINE
from printkit.preview.pages import Pages
from printkit.problems import BadInput, Place
from printkit.publish.registry import RULEBOOK
from printkit.studio.files import TEXT_SUFFIXES
from printkit.studio.page_map import PageMap
from printkit.studio.placed_turns import title_of_turn
from printkit.studio.project import Visit
from printkit.studio.tables import square_with, table_of

Steps = list[str | int]
_LONGEST_WAIT = 20


def source(visit: Visit, *, file: str, line: int | None = None, text: str = "") -> dict[str, Any] | None:
    """A `setting`, a `table`'s line, a `word`, a saved `turn`, or else a `file`'s line.

    `text` is what was clicked on.
    """
    path, folders = Path(file).resolve(), visit.project.folders(visit.lang)
    homes = [each for each in (*folders.issues, *folders.templates) if path.is_relative_to(each)]
    if not homes:
        return None
    name = path.relative_to(max(homes, key=lambda each: len(each.parts))).as_posix()
    # With a line, the fault is in the file's own text.
    if (
        line is None
        and path.is_relative_to(visit.project.folder.resolve())
        and title_of_turn(path, visit.lang)
    ):
        return {"turn": path.stem}
    with suppress(BadInput):  # A file that cannot be read is opened as text.
        if name == ISSUE_FILE and (steps := _setting(visit.project.source(), Place(file, line), text)):
            return {"setting": steps}
        if table := table_of(visit, path):
            return {"table": table, "line": line}
        if (
            path.name.startswith("words.")
            and path.is_file()
            and isinstance(words := read_yaml(path).value, dict)
        ):
            keys = [
                key
                for key, node in words.items()
                if line and node.place.line == line and isinstance(node.value, str)
            ]
            if keys:
                return (keys[0].endswith("_note") and text and square_with(visit, text)) or {"word": keys[0]}
        if name == ISSUE_FILE and line is None and visit.project.source():
            return {"setting": ["title"]}
    return {"file": name, "line": line} if path.suffix.lower() in TEXT_SUFFIXES else None


def page_map(visit: Visit, *, id: str, page: int) -> dict[str, Any]:
    pages = visit.project.bench(visit.lang).display.pages(id)
    if pages and 1 <= page <= len(pages.shapes):
        with suppress(BadInput):
            return _map_of(visit, pages).of(page - 1)
    return {"spots": [], "readings": []}


def printed(visit: Visit, *, name: str = "", line: int = 0, words: str = "") -> dict[str, Any] | None:
    """Where the book has that line of a file, or else those words."""
    bench, path = visit.project.on_show(visit.lang), name and visit.project.folders(visit.lang).find(name)
    display, deadline = bench.display, monotonic() + _LONGEST_WAIT
    bench.turn_to(RULEBOOK.name)
    while display.shown.is_building and monotonic() < deadline:
        ENGINE.wait(0.02)
    with suppress(BadInput):
        if pages := display.shown.pages.get(RULEBOOK.name):
            found = _map_of(visit, pages)
            return found.find(shown(path), line) if path else found.find_words(words)
    return None


def _map_of(visit: Visit, pages: Pages) -> PageMap:
    kept = visit.project.kept.get("map")
    if not kept or kept[0] is not pages:
        kept = visit.project.kept["map"] = pages, PageMap(pages)
    found: PageMap = kept[1]
    return found


def _setting(top: Node, place: Place, text: str) -> Steps:
    """Of the values on that line, the one that this text is from or names, or else what holds them all."""
    there = [(steps, node) for steps, node in _nodes(top, []) if node.place == place and steps]
    single = [(steps, node.value) for steps, node in there if isinstance(node.value, str)]
    meant = (
        steps
        for steps, value in single
        if text and (text[:4] in value or f"`{steps[-1]}`" in text or f"`{value}`" in text)
    )
    paths = [steps for steps, _ in single or there]
    shared = takewhile(lambda steps: len(set(steps)) == 1, zip(*paths, strict=False))
    return next(meant, [steps[0] for steps in shared])


def _nodes(node: Node, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    yield steps, node
    inner = node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
    for step, each in inner:
        if isinstance(each, Node):
            yield from _nodes(each, [*steps, step])
