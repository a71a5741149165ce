"""The pictures that an issue can use: on shelves, by a search, and by the name of a card."""

import re
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta

from printkit.compose.wording import Wording
from printkit.document.text import literal, plain
from printkit.document.words import words_of
from printkit.furigana.kana import hiragana
from printkit.issue.sheets import MAX_ROWS
from printkit.preview.watcher import files_in
from printkit.studio.labels import labels_for
from printkit.studio.pictures import SUFFIXES
from printkit.studio.project import Visit

_PARTS = ("cover_", "pattern_", "court_")
"""Bundled drawings that are only parts of others."""
_SHELVES = ("own", "animals", "food", "people", "nature", "seasons", "things", "play", "frames", "scenes")
_LONGEST_NAME = 40


def pictures(visit: Visit, *, sought: Annotated[str, Meta(max_length=100)] = "") -> list[dict[str, Any]]:
    """Kanji and either kana find each other, and りんご飴 finds りんご."""
    wording, sought = Wording(visit.draft().issue, "ja"), sought.strip()

    def spellings(words: str) -> set[str]:
        read = "".join(run.ruby or run.text for run in wording.readings(literal(words)))
        return {hiragana(each).casefold() for each in (words, read)}

    def fits(picture: dict[str, Any]) -> bool:
        wholes = (*spellings(picture["label"]), picture["name"], *picture["also"])
        return any(part in whole for whole in wholes for part in wanted) or _likeness(sought, picture) > 0

    wanted = spellings(sought)
    return [each for each in _pictures(visit) if not sought or fits(each)]


def likely_pictures(visit: Visit, *, names: Annotated[list[str], Meta(max_length=MAX_ROWS)]) -> list[str]:
    """For each card's name, a picture of something that it names, or nothing."""
    every = [each for each in _pictures(visit) if each["shelf"] not in ("frames", "scenes")]

    def likeliest(name: str) -> str:
        best = max(every, key=lambda each: _likeness(name, each))
        return best["name"] if _likeness(name, best) else ""

    return [likeliest(name[:_LONGEST_NAME]) for name in names]


def _likeness(name: str, picture: dict[str, Any]) -> int:
    """Its very name counts most, and then the longest word that the two share."""
    called = _names_of(picture["label"], *picture["also"])
    if _same(name) in called:
        return _LONGEST_NAME + int(picture["shelf"] == "own")
    return max((len(each) for each in _nouns(name) if each in called), default=0)


@lru_cache(maxsize=4096)
def _names_of(*labels: str) -> frozenset[str]:
    """A reading in brackets is left out, and so is a file's suffix."""
    bare = (re.sub(r"（.*?）|\.\w+$", "", each) for each in labels)
    return frozenset(_same(name) for each in bare for name in each.split("・"))


@lru_cache(maxsize=4096)
def _same(words: str) -> str:
    """きんぎょ and 金魚 have one form, and 雨 and 飴 do not."""
    words = words.strip().casefold()
    return words if words.isascii() else "".join(word.normalized_form() for _, word in words_of(words))


@lru_cache(maxsize=4096)
def _nouns(name: str) -> tuple[str, ...]:
    from sudachipy import SplitMode

    if name.isascii():
        return tuple(name.casefold().split())
    parts = (each for _, word in words_of(name) for each in (word, *word.split(SplitMode.A)))
    return tuple(each.normalized_form() for each in parts if each.part_of_speech()[0] == "名詞")


def _pictures(visit: Visit) -> list[dict[str, Any]]:
    """The author's own come first, by their paths."""
    folder, draft = visit.project.folder, visit.draft()
    own = [path for path in files_in(folder) if path.suffix.lower() in SUFFIXES]
    words, labels = Wording(draft.issue, visit.say, "none"), labels_for("", visit.say)
    described = words.entries("words")

    def drawing(name: str) -> dict[str, Any]:
        key, entry = f"art_{name}", labels.entries.get(f"art={name}", ["", "", "own"])
        also = [*filter(None, entry[:2]), *" ".join(entry[3:]).split()]
        label = labels.found(f"art={name}") or (
            plain(words.text(str(described[key].value))) if key in described else name
        )
        return {"name": name, "label": label, "shelf": entry[2], "also": also}

    names = [name for name in draft.issue.folders.names("art", ".svg") if not name.startswith(_PARTS)]
    found = [
        *(
            {"name": each.relative_to(folder).as_posix(), "label": each.name, "shelf": "own", "also": []}
            for each in own
        ),
        *(drawing(name) for name in names if folder / "art" / f"{name}.svg" not in own),
    ]
    return sorted(found, key=lambda each: _SHELVES.index(each["shelf"]))
