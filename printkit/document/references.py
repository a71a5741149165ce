"""Links: page references, and the addresses that a reader may be sent to."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, count
from urllib.parse import unquote

from printkit.document.blocks import Block, Blocks, Heading
from printkit.document.text import Run, Text, plain
from printkit.document.walking import every_text, reworded, walk

QUICK = "quick"
"""The anchor of the 早見表."""
FOOTNOTE = "^"
"""Begins the link of a footnote's mark, until its note is found."""
_GUESS = 10
_SAFE = re.compile("#|(?:https?|mailto|tel):", re.IGNORECASE)


def page_references(blocks: Blocks) -> Iterator[Run]:
    return (run for text in every_text(blocks) for run in text if run.is_page)


def with_page_numbers(blocks: Blocks, numbers: Mapping[str, int]) -> Blocks:
    """An anchor that has no page yet gets a number of two digits, to hold its place."""

    def numbered(text: Text) -> Text:
        return tuple(
            replace(run, text=str(numbers.get(run.link[1:], _GUESS))) if run.is_page else run for run in text
        )

    return tuple(reworded((n,), numbered)[0] if any(page_references((n,))) else n for n in blocks)


def heading_anchors(blocks: Blocks) -> dict[str, str]:
    """Each heading's anchor, by the name that GitHub gives the heading."""
    anchors: dict[str, str] = {}
    for heading in (block for block in walk(blocks) if isinstance(block, Heading)):
        slug = _slug(plain(heading.text))
        names = chain([slug], (f"{slug}-{n}" for n in count(1)))
        anchors[next(name for name in names if name not in anchors)] = heading.anchor
    return anchors


def with_heading_links(blocks: Blocks, anchors: Collection[str], headings: Mapping[str, str]) -> Blocks:
    """A link may name one of the `heading_anchors` by its words. An anchor of that name comes first."""

    def linked(run: Run) -> Run:
        if run.link[:1] != "#" or (name := run.link[1:]) in anchors:
            return run
        name = unquote(name)
        anchor = name if name in anchors else headings.get(_slug(name))
        if anchor is None and name in ("", "top") and not run.is_page:
            return replace(run, link="")
        return replace(run, link=f"#{anchor or name}")

    def has_links(block: Block) -> bool:
        return any(run.link for text in every_text((block,)) for run in text)

    return tuple(
        reworded((n,), lambda text: tuple(map(linked, text)))[0] if has_links(n) else n for n in blocks
    )


def _slug(words: str) -> str:
    return re.sub(r"[^\w -]", "", words.strip().lower()).replace(" ", "-").strip("-")


def is_safe_address(link: str) -> bool:
    """A link that would run a script or look for a file stays plain text."""
    return link.isprintable() and bool(_SAFE.match(link))
