"""The book's sections, short wordings and other text files. A first edit makes the issue its own copy."""

import json
import re
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from printkit.claims.reading import narrow
from printkit.compose.sections import before_the_end, sections_of
from printkit.compose.wording import Wording
from printkit.issue.chain import ISSUE_FILE
from printkit.issue.load import Issue
from printkit.issue.text import read_text
from printkit.preview.watcher import files_in
from printkit.problems import BadInput, problem
from printkit.studio.files import TEXT_SUFFIXES, Conflict
from printkit.studio.labels import labels_for
from printkit.studio.project import Visit
from printkit.studio.yaml_values import value_of, with_value, without_value
from printkit.verify.mentions import without_pictures

Stamp = Annotated[str, Meta(pattern="^[0-9a-f]{8}$")]
_OPTIONAL = ("story", "setup", "scoring", "questions")
"""Sections that a book may lack, and that have their places in it."""
_OF_SOME_RULES = ("series", "specials", "house_rules", "solo", "head_starts")
_WORDS_NOT_LISTED = ("art_", "picture_")


def texts(visit: Visit) -> dict[str, Any]:
    folder, labels, sections = visit.project.folder, labels_for("", visit.say), list[str]()
    if draft := visit.project.draft(visit.lang):
        with suppress(BadInput):
            sections = [*before_the_end(sections_of(draft.issue, visit.lang)), "quick"]
    empty = _empty_sections(visit, draft.issue) if draft and sections else set()
    names = {
        name: each
        for each in sections
        if (name := f"{visit.lang}/{each}.md") and (each not in empty or visit.files.stamp(name))
    }
    own = [
        path.relative_to(folder).as_posix()
        for path in files_in(folder)
        if path.suffix.lower() in TEXT_SUFFIXES
    ]
    return {
        "sections": [
            {
                "name": name,
                "label": labels.found(f"section={each}") or _heading(visit, name) or each,
                "is_own": name in own,
            }
            for name, each in names.items()
        ],
        "missing": [
            {"value": each, "label": labels.choice(("section",), each)}
            for each in _OPTIONAL
            if sections and each not in sections
        ],
        "files": [name for name in own if name not in names],
    }


def _empty_sections(visit: Visit, issue: Issue) -> set[str]:
    """Those that have nothing to say under these rules."""
    kept = visit.project.kept.get(key := f"empty {visit.lang}")
    if not kept or kept[0] is not issue:
        wording, empty = without_pictures(Wording(issue, visit.lang, "none")), set[str]()
        for name in set(wording.sections) & set(_OF_SOME_RULES):
            with suppress(BadInput):
                empty |= set() if wording.render(f"{name}.md", name=name).strip() else {name}
        kept = visit.project.kept[key] = issue, empty
    return set(kept[1])


def text(visit: Visit, *, name: str) -> dict[str, Any]:
    """With no stamp, it is the text that the issue inherits."""
    with visit.files.lock:
        stamp, own = visit.files.stamp(name), visit.files.text(name)
    folders = visit.project.folders(visit.lang) if name != ISSUE_FILE else None
    others = (each for each in (folders.every(name) if folders else ()) if each != visit.files.path(name))
    inherited = next(others, None)
    return {
        "text": own if stamp or not inherited else read_text(inherited),
        "stamp": stamp,
        "is_inherited": bool(inherited),
    }


def save_text(visit: Visit, *, name: str, text: str | None, stamp: str) -> str:
    """None deletes the issue's own copy. Gives the new stamp."""
    with visit.files.lock:
        visit.files.check(name, stamp)
        visit.files.save({name: text}, name if text is not None else None)
        return visit.files.stamp(name)


def add_section(visit: Visit, *, section: str, title: str) -> str:
    """One of the usual ones, or else a chapter of the author's own, which goes before the questions."""
    issue, lang = visit.project.open(), visit.lang
    own = (f"chapter_{n}" for n in count(1))
    section = (
        section
        if section in _OPTIONAL
        else next(each for each in own if not issue.folders.find(f"ja/{each}.md", f"en/{each}.md"))
    )
    name, book = f"{lang}/{section}.md", issue.details.book
    listed = before_the_end(sections_of(issue, lang))
    if issue.has_model and "house_rules" not in listed:  # Or special rules added later would have no chapter.
        listed.insert(listed.index("scoring") if "scoring" in listed else len(listed), "house_rules")
    after = (
        ("components", "setup", "play")
        if section == "story"
        else ("play",)
        if section == "setup"
        else ("questions",)
    )
    listed.insert(next((n for n, each in enumerate(listed) if each in after), len(listed)), section)

    def with_it(now: dict[str, Any]) -> dict[str, Any]:
        if section in book.omit:
            now = with_value(now, ["book", "omit"], [each for each in book.omit if each != section])
        return (
            with_value(now, ["book", "sections"], listed)
            if book.sections or section not in _OPTIONAL
            else now
        )

    fresh = {} if issue.folders.find(name) else {name: f"# {title}\n\n"}
    visit.files.save(fresh | visit.project.changed_yaml(ISSUE_FILE, with_it))
    return name


def keep_number(visit: Visit, *, file: str, line: int, typed: str) -> None:
    """Marks the numbers in those words as meant, which the check then lets be."""
    name = visit.project.own_name(Path(file).resolve())
    lines = visit.files.text(name).split("\n") if name.endswith(".md") else []
    words = re.compile(rf"(?<!\d){re.escape(typed)}(?![^{{]*}}}})")
    if not (typed and 0 < line <= len(lines) and (found := words.search(narrow(lines[line - 1])))):
        raise BadInput(problem("studio_number_not_found", text=typed))
    before, kept, after = (lines[line - 1][a:b] for a, b in pairwise((0, *found.span(), None)))
    lines[line - 1] = f"{before}{{{{ meant({json.dumps(kept, ensure_ascii=False)}) }}}}{after}"
    visit.files.save({name: "\n".join(lines)})


def restamp(visit: Visit, *, file: str, was: Stamp, now: Stamp) -> None:
    """The author has held their own words against today's rules."""
    name = visit.project.own_name(Path(file).resolve())
    visit.files.save({name: visit.files.text(name).replace(f'"{was}")', f'"{now}")')})


def words(visit: Visit, *, also: str = "") -> list[dict[str, Any]]:
    """Those that this issue or its parents have worded, and the one asked for."""
    draft = visit.draft()
    folders, entries = draft.issue.folders, draft.composer.wording.entries("words")
    return [
        {
            "key": key,
            "label": labels_for("", visit.say).choice(("word",), key),
            "value": value_of(node) or "",
            "is_own": node.folder.is_relative_to(visit.project.folder),
        }
        for key, node in entries.items()
        if isinstance(node.value, str)
        and (
            key == also
            or (folders.distance(node.folder) < len(folders.issues) and not key.startswith(_WORDS_NOT_LISTED))
        )
    ]


def set_word(visit: Visit, *, key: str, value: str | None, was: str | None = None) -> None:
    """None goes back to the usual wording."""
    now = next((each["value"] for each in words(visit, also=key) if each["key"] == key), "")
    if was is not None and now not in (was, value):
        raise Conflict(problem("studio_setting_changed", now=now))

    def change(entries: dict[str, Any]) -> Any:
        return without_value(entries, [key]) if value is None else entries | {key: value}

    visit.files.save(visit.project.changed_yaml(f"{visit.lang}/words.yaml", change), key)


def _heading(visit: Visit, name: str) -> str:
    with suppress(BadInput):
        lines = text(visit, name=name)["text"].split("\n")
        return next(
            (str(line.lstrip("#").partition("{")[0].strip()) for line in lines if line.startswith("#")), ""
        )
    return ""
