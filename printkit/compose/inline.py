"""Markdown's inline part: emphasis, links, icons and readings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from printkit.compose.escape import MARK, hide, show
from printkit.compose.source import Source
from printkit.compose.syntax import parser
from printkit.document.references import FOOTNOTE
from printkit.document.text import ICON, Icon, Run, Text, spoken
from printkit.furigana.notation import read_inline
from printkit.problems import BadInput, Problem, problem
from printkit.typeset.kinsoku import MAY_BREAK

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARKUP = re.compile(f"[*_[<&\\\\`\n{{{MARK}]|~~|:[a-z0-9_+-]+:")
_NEWLINE = "\0"


def parse_inline(markdown: str, warnings: list[Problem] | None = None) -> Text:
    source, bare = Source(markdown, [] if warnings is None else warnings), str(markdown).strip()
    if not _MARKUP.search(bare):
        return _finished([Run(bare, places=source.places(bare))])
    return inline_text(parser().parseInline(bare, source.env)[0].children or [], source)


def inline_text(tokens: Sequence["Token"], source: Source) -> Text:
    return _finished(_joined(list(_runs(tokens, source))))


def picture_name(image: "Token", source: Source) -> str:
    source.labels.add(image.meta.get("label", ""))
    return show(str(image.attrs["src"]))


def _runs(tokens: Sequence["Token"], source: Source) -> Iterator[Run]:
    strong, struck, link = 0, 0, ""
    for token in tokens:
        if token.tag in ("strong", "em"):
            strong += token.nesting
        elif token.tag == "s":
            struck += token.nesting
        elif token.tag == "a":
            link = _address(token, source)
        else:
            for run in _words(token, source):
                if MARK in run.text and not (run.text == MARK and link):
                    raise BadInput(
                        problem("block_in_text", next(iter(run.places[run.text.index(MARK) :]), None))
                    )
                if strong or struck or link:
                    run = replace(run, strong=run.strong or strong > 0, link=run.link or link)
                    run = replace(run, is_struck=run.is_struck or struck > 0, is_page=run.text == MARK)
                yield run


def _address(link: "Token", source: Source) -> str:
    source.labels.add(link.meta.get("label", ""))
    if title := link.attrs.get("title"):
        source.warn("link_title", source.here, text=show(str(title)))
    return show(str(link.attrs.get("href", "")))


def _words(token: "Token", source: Source) -> Iterator[Run]:
    match token.type:
        case "softbreak" | "hardbreak":
            text = _NEWLINE if token.type == "softbreak" else "\n"
            yield Run(text, places=source.places("\n") if token.type == "softbreak" else (source.here,))
        case "may_break":
            yield Run(MAY_BREAK, places=(source.here,))
        case "image":
            places = source.places("!")
            words = spoken(inline_text(token.children or [], source)), str(token.attrs.get("title", ""))
            alt = " ".join(dict.fromkeys(filter(None, words)))
            yield Run(ICON, places=places, icon=Icon(picture_name(token, source), show(alt)))
        case "footnote_ref" if "label" in token.meta:
            typed = f"[^{token.meta['label']}]"
            yield Run(typed, link=FOOTNOTE + show(token.meta["label"]), places=source.places(typed))
        case "footnote_ref":
            note = source.env["footnotes"]["list"][token.meta["id"]]
            opening, closing = (" (", ")") if note["content"].isascii() else "（）"
            yield Run(opening, places=source.places("^") * len(opening))
            yield from _runs(note["tokens"], source)
            yield Run(closing, places=source.places("]"))
        case _ if token.content:
            places = source.places(token.content)
            if token.type == "html_inline":
                source.warn("html_as_typed", next(iter(places), None), text=show(token.content)[:40])
            elif token.type == "text" and (at := token.content.find("<!--")) >= 0:
                source.warn("open_comment", next(iter(places[at:]), None))
            text = hide(token.content) if token.type == "code_inline" else token.content.replace("\n", " ")
            yield Run(text, token.info if token.type == "ruby" else "", places=places)


def _finished(runs: list[Run]) -> Text:
    read = (part for run in runs for part in ([run] if run.ruby else read_inline(run)))
    return tuple(_with_breaks(_shown(run)) for run in read)


def _shown(run: Run) -> Run:
    text, ruby = show(run.text), show(run.ruby)
    return run if (text, ruby) == (run.text, run.ruby) else replace(run, text=text, ruby=ruby)


def _with_breaks(run: Run) -> Run:
    """`<wbr>` serves in a title, a square or a card too, which are otherwise no Markdown."""
    if "<wbr>" not in run.text:
        return run
    gone = {n for mark in re.finditer("<wbr>", run.text) for n in range(mark.start() + 1, mark.end())}
    places = tuple(place for n, place in enumerate(run.places) if n not in gone)
    return replace(run, text=run.text.replace("<wbr>", MAY_BREAK), places=places)


def _joined(runs: list[Run]) -> list[Run]:
    """A newline in the source is a space between Latin words, and nothing in Japanese."""
    joined: list[Run] = []
    for n, run in enumerate(runs):
        if run.text == _NEWLINE:
            around = show(runs[n - 1].text[-1] + runs[n + 1].text[0]) if 0 < n < len(runs) - 1 else "　"
            is_space = max(around.replace(MARK, "0").replace(ICON, "0")) < "\u3000" and "\n" not in around
            run = replace(run, text=" ") if is_space else run.cut(0, 0)
        is_whole = run.is_page or run.ruby or run.icon or run.link.startswith(FOOTNOTE)
        if joined and not is_whole and replace(joined[-1], text=run.text) == run:
            joined[-1] = replace(run, text=joined[-1].text + run.text, places=joined[-1].places + run.places)
        else:
            joined.append(run)
    return joined
