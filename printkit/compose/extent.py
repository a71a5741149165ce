"""How long and how deeply nested a document's Markdown may be."""

import re
from dataclasses import dataclass

from printkit.compose.escape import show
from printkit.compose.origins import places_of
from printkit.compose.syntax import parser
from printkit.issue.text import MAX_PARAGRAPH, check_length
from printkit.problems import BadInput, Place, problem

MAX_CHARACTERS = 200_000
MAX_LINES = 10_000
MAX_BREAKS = 200
MAX_NESTING = 8

_BREAK = re.compile(r"^[ >]*+(?:[-*_] *+){3,}+$", re.MULTILINE)
_BLOCK = re.compile(r"\n(?=[ \t]*+(?:\n|[-*+|#>]|\d++\. ))")
_MAYBE_DEEP = re.compile(
    rf"^(?:[ \t>]|[-*+](?=\s)|\d{{1,9}}[.)]|\[\^[^\]\s]++\]:){{{MAX_NESTING}}}|\t\t|[*_~]{{{MAX_NESTING}}}",
    re.MULTILINE,
)
_MANY_MARKS = 400
"""Fewer cannot nest emphasis deeply enough to do harm, so the text need not be parsed twice."""
_NESTING = ("list_item", "blockquote", "em", "strong", "s", "footnote_reference")


@dataclass
class Extent:
    """A document so far. Its panels are parsed apart from it, and are added as they come."""

    characters: int = 0
    lines: int = 0
    breaks: int = 0

    def add(self, markdown: str) -> str:
        self.characters += len(markdown)
        if "\n" in markdown:
            self.lines += sum(map(bool, markdown.split("\n")))
            self.breaks += len(_BREAK.findall(markdown))
        if self.characters > MAX_CHARACTERS or self.lines > MAX_LINES or self.breaks > MAX_BREAKS:
            raise too_long()
        if len(markdown) > MAX_PARAGRAPH:
            longest = max(_BLOCK.split(markdown), key=len)
            check_length(show(longest), _place(markdown, markdown.index(longest.strip())))
        if (
            _MAYBE_DEEP.search(markdown)
            or markdown.count("*") + markdown.count("_") + markdown.count("~") > _MANY_MARKS
        ):
            _check_nesting(markdown)
        return markdown


def too_long() -> BadInput:
    return BadInput(
        problem("document_too_long", characters=MAX_CHARACTERS, lines=MAX_LINES, breaks=MAX_BREAKS)
    )


def _place(markdown: str, position: int) -> Place | None:
    return next(iter(places_of(markdown)[position : position + 1]), None)


def _check_nesting(markdown: str) -> None:
    """Past its own limit the parser drops text without a word."""
    depth = 0
    for block in parser().parse(markdown):
        for token in (block, *(block.children or ())):
            depth += token.nesting * (token.type.rpartition("_")[0] in _NESTING)
            if depth > MAX_NESTING:
                *before, line = markdown.split("\n")[: block.map[0] + 1 if block.map else 1]
                place = _place(markdown, sum(map(len, before)) + len(before))
                text = show(line.lstrip(" \t>-*+_")[:20])
                raise BadInput(problem("nested_too_deep", place, depth=MAX_NESTING, text=text))
