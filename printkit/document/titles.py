"""Away from the book, on the web or in a leaflet, a page reference names the section that it leads to."""

import re
from collections.abc import Mapping
from dataclasses import replace

from printkit.document import blocks as b
from printkit.document.text import Run, Text, plain
from printkit.document.walking import anchor_of, inside

_BEFORE = re.compile(r"(?:\b[Pp]age|\b[Pp]\.) ?$")
_QUOTES = {"ja": ("「", "」"), "en": ("“", "”")}
_AFTER = re.compile("^ ?(?:ページ目?|頁)")


def section_titles(blocks: b.Blocks, title: Text) -> dict[str, Text]:
    """For each anchor, the title of the section that it begins or is in. `title` is that of the whole."""
    titles: dict[str, Text] = {}
    waiting: list[str] = []
    for block in blocks:
        own = title
        if isinstance(block, b.Heading):
            own = title = block.text or title
        elif isinstance(block, b.Panel) and block.kind in ("rule", "small_print"):
            own = block.title or title
        for inner in inside(block):
            titles |= section_titles(inner, own)
        waiting.append(anchor_of(block))
        if not isinstance(block, b.Anchor | b.PageBreak):
            titles |= dict.fromkeys(waiting, own)
            waiting = []
    return titles | dict.fromkeys(waiting, title)


def by_title(text: Text, titles: Mapping[str, Text], lang: str) -> Text:
    """「5ページ」 becomes a link that names 「得点」. In 「得点（5ページ）」 the word itself is the link."""
    done: list[Run] = []
    rest = list(text)
    while rest:
        if not (run := rest.pop(0)).is_page:
            done.append(run)
            continue
        if done and (unit := _BEFORE.search(done[-1].text)):
            done[-1] = done[-1].cut(0, unit.start())
        if rest and (unit := _AFTER.match(rest[0].text)):
            rest[0] = rest[0].cut(unit.end())
        title = tuple(each for each in titles[run.link[1:]] if not each.is_page)
        repeated = re.search(rf"({re.escape(plain(title))}) ?[(（]$", plain(tuple(done)), re.IGNORECASE)
        if title and repeated and rest and rest[0].text.startswith((")", "）")):
            done, rest[0] = _linked(done, *repeated.span(1), run.link), rest[0].cut(1)
        else:
            opening, closing = ("→", "") if plain(tuple(done)).endswith(("(", "（")) else _QUOTES[lang]
            named = (Run(opening), *title, Run(closing))
            done += (replace(each, link=run.link, strong=run.strong) for each in named)
    return tuple(run for run in done if run.text)


def _linked(runs: list[Run], start: int, end: int, link: str) -> list[Run]:
    """The runs up to `end`, with a link from `start` on. A word with a reading is never cut."""
    kept, position = [], 0
    for run in runs:
        first, last = (min(len(run.text), max(0, n - position)) for n in (start, end))
        if run.ruby:
            kept.append(replace(run, link=link) if last > first else run)
        else:
            kept += [run.cut(0, first), replace(run.cut(first, last), link=link)]
        position += len(run.text)
    return kept
