"""An issue's theme, fonts and art, as drawing needs them."""

import re
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from msgspec.structs import asdict

from printkit.caches import Memo, Same
from printkit.compose.footing import footing
from printkit.compose.inscriptions import Inscriber
from printkit.compose.wording import Wording
from printkit.display.palette import Palette
from printkit.document.alt_text import AltText
from printkit.draw.look import Country, Look
from printkit.issue.details import Theme
from printkit.issue.load import Issue
from printkit.issue.schema import read_as
from printkit.problems import BadInput, located, problem, unknown
from printkit.typeset.fonts import BODY, BOLD, LATIN_BODY, Typefaces

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".heic", ".webp")


def look_of(wording: Wording, mono: bool = False) -> Look:
    issue = wording.issue
    theme = read_as(Theme, source := issue.theme_source)
    wording.origins.note(source)
    body = _font(issue, "body") or (BODY if wording.lang == "ja" else LATIN_BODY)
    bold = _font(issue, "bold") or BOLD
    fonts = Typefaces(body, bold, (body.stat().st_mtime_ns, bold.stat().st_mtime_ns))
    palette = Palette(
        {str(name): colour for name, colour in theme.palette.items()},
        {str(name): percents for name, percents in theme.cmyk.items()},
    )

    file_of = cache(lambda name: _art(issue, name, wording.lang))
    kept = cache(lambda: footing((wording.key, Same(source), fonts, mono), file_of))

    @cache
    def find_art(name: str) -> Path:
        with located(wording.origins.place_of(name)):
            path = file_of(name)
        kept().note(name, path)
        return path

    cards, lang = Inscriber(wording), wording.lang
    alt = AltText(wording.say, lambda name: wording.describe_art(name, find_art(name)), lang, cards.text)
    return Look(
        palette,
        theme.pattern,
        theme.motifs,
        fonts,
        find_art,
        wording.say,
        alt,
        mono,
        lang,
        cards.text,
        cards.initial,
        _country(theme),
        lambda: Memo(kept().values, [wording.slips]),
    )


def _country(theme: Theme) -> Country:
    given: dict[str, Any] = {name: each for name, each in asdict(theme.landscape).items() if each}
    return Country(**{"scenery": (*theme.motifs, *Country().scenery), **given})


def _font(issue: Issue, role: str) -> Path | None:
    name = getattr(issue.details.fonts, role)
    path = issue.folders.find(name) if name else None
    if name and path is None:
        raise BadInput(problem("missing_file", issue.source.place_of(("fonts", role)), name=name))
    return path


def _art(issue: Issue, name: str, lang: str) -> Path:
    """A path with a suffix is a file in the issue's folder. A bare name is looked for under art/."""
    if re.match(r"(?i)(?:https?:)?//|data:", name):
        raise BadInput(problem("picture_elsewhere", name=name[:60]))
    if (pasted := re.fullmatch(r"(?i)(.+\.xls[xm])/(xl/media/[\w.-]+)", name)) and (
        workbook := issue.folders.find(pasted[1])
    ):
        return workbook / pasted[2]
    if Path(name).suffix:
        # A Markdown editor writes the path from the text's own folder, with %20 for a space.
        starts = (f"{lang}/",) if name.startswith("..") else ("", f"{lang}/")
        if path := issue.folders.find(*(start + each for each in (name, unquote(name)) for start in starts)):
            return path
        raise BadInput(problem("missing_file", name=name))
    suffixes = (*_SUFFIXES, *map(str.upper, _SUFFIXES))
    if path := issue.folders.find(*(f"art/{name}{suffix}" for suffix in suffixes)):
        return path
    raise BadInput(unknown("unknown_art", name, issue.folders.names("art", ".svg")))
