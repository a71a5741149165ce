"""Markdown's inline part: emphasis, links and readings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from printkit.compose.escape import MARK, show
from printkit.problems import BadInput, problem
from printkit.typeset.furigana import read_inline
from printkit.typeset.text import Span, Text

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
        return finished([Span(source)])
    return inline_text(parser().parseInline(source)[0].children or [])


def inline_text(tokens: Sequence["Token"]) -> Text:
    spans: list[Span] = []
    strong, link = 0, ""
    for token in tokens:
        if token.type in ("strong_open", "em_open", "strong_close", "em_close"):
            strong += token.nesting
        elif token.type in ("link_open", "link_close"):
            link = show(str(token.attrs.get("href", "")))
        elif token.type == "image":
            raise BadInput(problem("picture_in_text", snippets=[str(token.attrs["src"])]))
        elif text := {"softbreak": "\0", "hardbreak": "\n"}.get(token.type, token.content):
            spans.append(Span(text, strong=strong > 0, link=link, is_page=text == MARK))
    return finished(_joined(spans))


def finished(spans: list[Span]) -> Text:
    read = (part for span in spans for part in read_inline(span))
    return tuple(replace(span, text=show(span.text), ruby=show(span.ruby)) for span in read)


def _joined(spans: list[Span]) -> list[Span]:
    """A newline in the source is a space between Latin words, and nothing in Japanese."""
    joined: list[Span] = []
    for n, span in enumerate(spans):
        if span.text == "\0":
            around = show(spans[n - 1].text[-1] + spans[n + 1].text[0]) if 0 < n < len(spans) - 1 else "　"
            span = replace(span, text=" " if max(around.replace(MARK, "0")) < "\u3000" else "")
        if joined and not span.is_page and replace(joined[-1], text=span.text) == span:
            joined[-1] = replace(span, text=joined[-1].text + span.text)
        else:
            joined.append(span)
    return joined
