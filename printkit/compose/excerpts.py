"""The parts of a way to play, told in words, that a 早見表 or a listing repeats."""

import re
from collections.abc import Iterator
from dataclasses import replace

from printkit.compose.icons import chapter_icon
from printkit.document import blocks as b
from printkit.document.text import plain
from printkit.document.walking import every_text, walk

HEADINGS = {
    "summary": re.compile("どんな|概要|はじめに|目的|ストーリー|about|overview|intro|aim|goal", re.I),
    "turn": re.compile("手番|自分の番|ターン|進め方|すすめかた|(遊び|あそび)(方|かた)|turn|to play", re.I),
    "ending": re.compile("終了|終わり|おわり|勝ち|勝敗|勝利|\\bend|winn", re.I),
}
_LONGEST = {"ja": 200, "en": 450}
"""A longer passage is left out whole, since a part of it might mislead."""


def steps(blocks: b.Blocks) -> b.Items | None:
    """The first numbered list, ①②③ too, that is under no heading about what is needed or setting up."""
    for heading, block in _headed(blocks):
        if isinstance(block, b.Items) and chapter_icon(heading, None) not in ("checklist", "box", "glue"):
            is_circled = block.labels and re.search("[①1１]", block.labels[0])
            if block.start or is_circled:
                words = (
                    tuple(each for each in item if isinstance(each, b.Paragraph)) for item in block.items
                )
                return replace(block, start=block.start or 1, labels=(), items=tuple(words))
    return None


def passage(blocks: b.Blocks, about: str, lang: str) -> b.Blocks:
    """The words under the headings of that kind."""
    found, is_wanted = list[b.Block](), False
    for block in blocks:
        if isinstance(block, b.Heading):
            is_wanted = bool(HEADINGS[about].search(plain(block.text)))
        elif is_wanted and isinstance(block, b.Paragraph | b.Items):
            found.append(block)
    length = sum(len(plain(each)) for each in every_text(tuple(found)))
    return tuple(found) if length <= _LONGEST[lang] else ()


def _headed(blocks: b.Blocks) -> Iterator[tuple[str, b.Block]]:
    heading = ""
    for block in walk(blocks):
        heading = plain(block.text) if isinstance(block, b.Heading) else heading
        yield heading, block
