"""Where the book's chapters place the turns that were saved from play on screen."""

import json
import re
from contextlib import suppress
from pathlib import Path

from printkit.issue.text import read_text
from printkit.problems import BadInput, message

PLACED = re.compile(r'(?m)^\{\{ example\("(turn_\d+)", ("(?:[^"\\]|\\.)*").*\}\}\n*')


def chapters(folder: Path, lang: str) -> dict[str, str]:
    """The text of each that places a turn, by its file's name, and first those in this language."""
    found = {}
    for each in dict.fromkeys((lang, "ja", "en")):
        for path in sorted((folder / each).glob("*.md")):
            with suppress(BadInput):
                if PLACED.search(text := read_text(path)):
                    found[f"{each}/{path.name}"] = text
    return found


def turn_titles(folder: Path, lang: str, say: str) -> dict[str, str]:
    """One with no heading goes by the number in its name."""
    titles: dict[str, str] = {}
    for text in chapters(folder, lang).values():
        for name, title in PLACED.findall(text):
            numbered = message("studio_nth_turn", say, number=name.removeprefix("turn_"))
            titles.setdefault(name, _unquoted(title) or numbered)
    return titles


def title_of_turn(file: Path, lang: str) -> str:
    """Of a play file, if it is a saved turn."""
    is_example = file.parent.name == "examples"
    return turn_titles(file.parent.parent, lang, lang).get(file.stem, "") if is_example else ""


def _unquoted(title: str) -> str:
    try:
        return str(json.loads(title))
    except ValueError:
        return title[1:-1]
