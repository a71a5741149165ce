"""Markdown's inline part: emphasis, links and readings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from printkit.compose.escape import MARK, show
from printkit.problems import BadInput, problem
from printkit.typeset.furigana import read_inline
from printkit.typeset.text import Run, Text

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


def parse_inline(source: str) -> Text:
    if not set(source) & set("*_[<&\\`\n"):
        return finished([Run(source)])
    return inline_text(parser().parseInline(source)[0].children or [])


def inline_text(tokens: Sequence["Token"]) -> Text:
    runs: list[Run] = []
    strong, link = 0, ""
    for token in tokens:
        if token.type in ("strong_open", "em_open", "strong_close", "em_close"):
            strong += token.nesting
        elif token.type in ("link_open", "link_close"):
            link = show(str(token.attrs.get("href", "")))
        elif token.type == "image":
            raise BadInput(problem("picture_in_text", snippets=[str(token.attrs["src"])]))
        elif text := {"softbreak": "\0", "hardbreak": "\n"}.get(token.type, token.content):
            runs.append(Run(text, strong=strong > 0, link=link, is_page=text == MARK))
    return finished(_joined(runs))


def finished(runs: list[Run]) -> Text:
    read = (part for run in runs for part in read_inline(run))
    return tuple(replace(run, text=show(run.text), ruby=show(run.ruby)) for run in read)


def _joined(runs: list[Run]) -> list[Run]:
    """A newline in the source is a space between Latin words, and nothing in Japanese."""
    joined: list[Run] = []
    for n, run in enumerate(runs):
        if run.text == "\0":
            around = show(runs[n - 1].text[-1] + runs[n + 1].text[0]) if 0 < n < len(runs) - 1 else "　"
            run = replace(run, text=" " if max(around.replace(MARK, "0")) < "\u3000" else "")
        if joined and not run.is_page and replace(joined[-1], text=run.text) == run:
            joined[-1] = replace(run, text=joined[-1].text + run.text)
        else:
            joined.append(run)
    return joined
