"""Covers and drawings to choose by sight, and photographs that are dropped in.

A browser gets only pixels that printkit has drawn, and never an author's own file.
"""

import re
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, get_args

from msgspec import structs

from printkit.compose.composer import Composer
from printkit.compose.cover import cover_of
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.display.items import Page
from printkit.draw.art import draw_art
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.issue.folders import inside
from printkit.issue.load import Issue, load_issue
from printkit.issue.text import composed
from printkit.pages.cover import draw_cover
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import PAPERS, Paper
from printkit.preview.pictures import picture_of
from printkit.problems import BadInput, problem, unknown
from printkit.rules.layouts import CoverLayout
from printkit.studio.labels import labels_for
from printkit.studio.project import Visit
from printkit.studio.workspace import bundled_folder

LARGEST_UPLOAD = 30_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".heic", ".webp", ".svg")
_COVER_WIDTH, _THUMBNAIL = 360, 160


@cache
def bundled_cover(name: str, lang: str) -> bytes:
    return cover(load_issue(bundled_folder(name)), lang)


def cover(issue: Issue, lang: str, theme: str = "", layout: str = "") -> bytes:
    """With another theme or composition, if one is given."""
    if layout not in ("", *get_args(CoverLayout)):
        raise BadInput(unknown("unknown_value", layout, get_args(CoverLayout)))
    changes = {key: value for key, value in (("theme", theme), ("cover_layout", layout)) if value}
    wording = Wording(replace(issue, details=structs.replace(issue.details, **changes)), lang, "none")
    pen = Pen(look_of(wording))
    draw_cover(pen, cover_of(Composer(wording)), PAPERS["a5"], 0)
    return pixels(pen.page(PAPERS["a5"]), pen.look, _COVER_WIDTH)


def thumbnail(look: Look, name: str) -> bytes:
    pen = Pen(look)
    draw_art(pen, name, 2, 2, 60, 60)
    return pixels(pen.page(Paper(64, 64)), look, _THUMBNAIL)


def pixels(page: Page, look: Look, width: int) -> bytes:
    return picture_of(write_pdf([page], look.palette, Metadata()).data, 0, width)


def looks(visit: Visit) -> dict[str, Any]:
    issue, labels = visit.draft().issue, labels_for("", visit.say)
    theme, details = Path(issue.theme_source.place.file).stem, issue.details
    return {
        "themes": [
            {"value": name, "label": labels.choice(("theme",), name)}
            for name in issue.folders.names("themes", ".yaml")
        ],
        "layouts": [
            {"value": name, "label": labels.choice(("cover_layout",), name)} for name in get_args(CoverLayout)
        ],
        "theme": theme,
        "drawn": repr((details.cover, details.mascot, details.logo, details.cover_pieces, details.seal)),
        "layout": issue.details.cover_layout
        or ("sky" if issue.details.cover else issue.theme().cover_layout),
    }


def upload(visit: Visit, name: str, data: bytes) -> str:
    """Gives its path in the issue's folder. It never replaces another file, and is kept only if it prints."""
    typed = Path(composed(name).replace("\\", "/"))
    if (suffix := typed.suffix.lower()) not in SUFFIXES:
        raise BadInput(problem("studio_not_a_picture", name=typed.name, known=" ".join(SUFFIXES)))
    stem, look = re.sub(r"[^\w-]+", "_", typed.stem)[:60].strip("_") or "picture", visit.draft().look
    # A bare name would replace the bundled drawing of that name.
    paths = (inside(visit.project.folder, f"pictures/{stem}{f'-{n}' * (n > 1)}{suffix}") for n in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == data)
    kept = path.relative_to(visit.project.folder).as_posix()
    if not path.exists():
        visit.files.save_bytes({path: data})
        try:
            thumbnail(look, kept)
        except BadInput:
            visit.files.undo()
            visit.files.forget(only_redo=True)
            raise
    return kept
