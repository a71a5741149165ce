"""Links: page references, and the addresses that a reader may be sent to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from printkit.document.blocks import Blocks
from printkit.document.text import Run, Text
from printkit.document.walking import every_text, reworded

QUICK = "quick"
"""The anchor of the 早見表."""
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

    return reworded(blocks, numbered)


def is_safe_address(link: str) -> bool:
    """A link that would run a script or look for a file stays plain text."""
    return link.isprintable() and bool(_SAFE.match(link))
