"""Readings written in place, as `親戚《しんせき》` or `｜お年玉《おとしだま》`."""

import re
from collections.abc import Iterator

from printkit.document.text import Run
from printkit.typeset.kinsoku import KANJI

_INLINE = re.compile(
    f"(?:[｜|]([^｜|《》\n]+)|(?<![{KANJI}])([{KANJI}][{KANJI}ヶ\ufe00-\ufe0f\U000e0100-\U000e01ef]*))《([^《》\n]+)》"
)


def read_inline(run: Run) -> Iterator[Run]:
    position = 0
    for match in _INLINE.finditer(run.text) if "《" in run.text else ():
        if match.start() > position:
            yield run.cut(position, match.start())
        yield run.cut(*match.span(1 if match[1] else 2), ruby=match[3])
        position = match.end()
    if position < len(run.text):
        yield run.cut(position)
