"""Markdown's inline part: emphasis, links and readings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from printkit.compose.escape import MARK, show
from printkit.compose.origins import places_of
from printkit.document.text import Places, Run, Text
from printkit.furigana.notation import read_inline
from printkit.problems import BadInput, Place, problem

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_cjk_friendly import cjk_friendly

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "lheading"])
    markdown.normalizeLink = lambda url: url  # type: ignore[method-assign]
    return markdown.use(cjk_friendly)


class Source:
    """Markdown, read in order. The parser keeps no columns, so each piece is found after the last."""

    def __init__(self, markdown: str) -> None:
        self._markdown, self._places = str(markdown), places_of(markdown)
        self._starts = [0, *accumulate(len(line) + 1 for line in self._markdown.split("\n"))]
        self._at, self._end = 0, len(markdown)

    def enter(self, lines: Sequence[int] | None) -> Place | None:
        """Go to a block, by its first line and the one after its last. Gives its place."""
        if lines:
            self._at, self._end = (self._starts[min(n, len(self._starts) - 1)] for n in lines)
        return self.here

    @property
    def here(self) -> Place | None:
        return self._places[min(self._at, len(self._places) - 1)] if self._places else None

    def places(self, text: str) -> Places:
        if not self._places:
            return ()
        if (start := self._markdown.find(text, self._at, self._end)) >= 0:
            self._at = start + len(text)
            return self._places[start : self._at]
        # An escape or an entity is not printed as it was typed.
        return (self.here,) if len(text) == 1 else tuple(self.places(each)[0] for each in text)


def parse_inline(markdown: str) -> Text:
    source, bare = Source(markdown), str(markdown).strip()
    if not set(bare) & set("*_[<&\\`\n" + MARK):
        return finished([Run(bare, places=source.places(bare))])
    return inline_text(parser().parseInline(bare)[0].children or [], source)


def inline_text(tokens: Sequence["Token"], source: Source) -> Text:
    runs: list[Run] = []
    strong, link = 0, ""
    for token in tokens:
        if token.type in ("strong_open", "em_open", "strong_close", "em_close"):
            strong += token.nesting
        elif token.type in ("link_open", "link_close"):
            link = show(str(token.attrs.get("href", "")))
        elif token.type == "image":
            raise BadInput(problem("picture_in_text", next(iter(source.places("!")), None)))
        elif text := {"softbreak": "\0", "hardbreak": "\n"}.get(token.type, token.content):
            places = source.places(text.replace("\0", "\n"))
            if MARK in text and not (text == MARK and link):
                raise BadInput(problem("block_in_text", places[text.index(MARK)] if places else None))
            runs.append(Run(text, strong=strong > 0, link=link, is_page=text == MARK, places=places))
    return finished(_joined(runs))


def finished(runs: list[Run]) -> Text:
    read = (part for run in runs for part in read_inline(run))
    return tuple(Run(show(n.text), show(n.ruby), n.strong, n.link, n.is_page, n.places) for n in read)


def _joined(runs: list[Run]) -> list[Run]:
    """A newline in the source is a space between Latin words, and nothing in Japanese."""
    joined: list[Run] = []
    for n, run in enumerate(runs):
        if run.text == "\0":
            around = show(runs[n - 1].text[-1] + runs[n + 1].text[0]) if 0 < n < len(runs) - 1 else "　"
            run = replace(run, text=" ") if max(around.replace(MARK, "0")) < "\u3000" else run.cut(0, 0)
        if joined and not run.is_page and replace(joined[-1], text=run.text) == run:
            joined[-1] = replace(run, text=joined[-1].text + run.text, places=joined[-1].places + run.places)
        else:
            joined.append(run)
    return joined
