"""The first screen: earlier work, and the games to start from."""

import re
from functools import cache
from typing import Any

from printkit.issue.chain import ISSUE_FILE
from printkit.issue.load import Issue
from printkit.preview.watcher import files_in, fingerprint
from printkit.problems import PrintkitError
from printkit.publish.shelf import Shelved, shelf
from printkit.publish.starter import next_month
from printkit.rules.settings import in_language
from printkit.studio.project import Visit
from printkit.studio.tables import localise
from printkit.studio.workspace import Workspace

_shelf = cache(shelf)


def own_issues(workspace: Workspace, say: str) -> list[dict[str, Any]]:
    """The latest first."""
    found = []
    for folder in workspace.issues():
        try:
            title = _title(workspace.access.open(folder), say)
        except PrintkitError:
            title = ""
        saved = max((path.lstat().st_mtime for path in files_in(folder)), default=0)
        name = workspace.name_of(folder)
        found.append(
            {
                "name": name,
                "title": title or folder.name,
                "is_broken": not title,
                "saved": saved,
                "revision": fingerprint([folder]),
            }
        )
    return sorted(found, key=lambda each: each["saved"], reverse=True)


def starts(workspace: Workspace, say: str) -> list[dict[str, Any]]:
    return [_start(each, say) for each in _shelf()]


def start(workspace: Workspace, say: str, *, start: str, title: str, author: str) -> str:
    """Gives the new issue's name."""
    name = workspace.name_of(workspace.start(start, title, say))
    project = workspace.project(name)

    given = {"title": title.strip(), "author": author.strip()}
    if start.startswith("bare_"):
        given["theme"] = "classic"  # Nothing says yet that it is a game for a season.
    shelved = next((each for each in _shelf() if each.issue.id == start), None)
    is_seasonal = bool(shelved and not shelved.is_classic)
    if shelved and shelved.is_classic:
        classic = shelved.issue.details
        # It keeps the cover that it was chosen by, whatever its month.
        given |= {"month": next_month(), "theme": classic.theme, "cover_layout": classic.cover_layout or ""}

    def named(now: dict[str, Any]) -> dict[str, Any]:
        # The parent's logo spells the parent's title, and nobody has asked for a series.
        return (
            now
            | {key: value for key, value in given.items() if value}
            | {"series": "", "number": None, "dated": is_seasonal}
            | ({"logo": ""} if "extends" in now else {})
        )

    project.files.save(project.changed_yaml(ISSUE_FILE, named))
    localise(Visit(project, say, say))
    project.files.forget()
    return name


def _title(issue: Issue, lang: str) -> str:
    return without_readings(in_language(issue.details.title, lang))


def without_readings(words: str) -> str:
    return re.sub("《[^《》]*》|｜|<wbr>", "", words)


def _start(each: Shelved, say: str) -> dict[str, Any]:
    details = each.issue.details
    return {
        "id": each.issue.id,
        "title": _title(each.issue, say),
        "tagline": without_readings(in_language(details.tagline, say)),
        "month": "" if each.is_classic else str(details.month),
        "is_classic": each.is_classic,
        "has_model": each.issue.has_model,
        "needs_permission": bool(details.credit),
        "players": each.players,
        "age": details.age,
        "minutes": details.minutes,
        "needs": each.needs,
    }
