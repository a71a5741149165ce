"""What the studio's frame shows of an issue, and its undo."""

from typing import Any

from printkit.rules.sides import player_counts
from printkit.studio.project import Visit


def overview(visit: Visit) -> dict[str, Any]:
    issue = draft.issue if (draft := visit.project.draft(visit.lang)) else None
    has_model = bool(issue and issue.has_model)
    return {
        "folder": str(visit.project.folder),
        "has_model": has_model,
        "players": player_counts(issue.game) if issue and has_model else [],
        "can": visit.files.can,
    }


def undo(visit: Visit, *, again: bool = False) -> None:
    visit.files.undo(again)
