"""What the studio's frame shows of an issue, and its undo."""

from typing import Any

from printkit.rules.sides import player_counts
from printkit.studio.labels import labels_for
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


def undo(visit: Visit, *, again: bool = False) -> list[str]:
    """Gives what was changed, in words."""
    labels = labels_for("", visit.say)
    named = (
        labels.found(f"section={path.stem}")
        or labels.found(f"file={path.stem}")
        or labels.found(f"file={path.suffix}")
        for path in visit.files.undo(again)
    )
    return list(dict.fromkeys(filter(None, named)))
