"""Rendered Markdown becomes blocks. A directive stands in it as a paragraph with a number between marks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from markdown_it.tree import SyntaxTreeNode

from printkit.compose.escape import MARK, show
from printkit.compose.inline import Source, inline_text, parser
from printkit.document import blocks as b
from printkit.document.text import Run, Text, placed
from printkit.document.walking import reworded
from printkit.problems import BadInput, Place, problem

_DIRECTIVE = re.compile(f"{MARK}(\\d+){MARK}")


@dataclass
class Markdown:
    """`annotate` adds the glossary's readings."""

    annotate: Callable[[Text], Text]
    _directives: list[b.Block] = field(default_factory=list)
    _headings: Iterator[int] = field(default_factory=count)

    def directive(self, block: b.Block) -> str:
        """Markdown that stands for this block."""
        self._directives.append(block)
        return f"\n\n{MARK}{len(self._directives) - 1}{MARK}\n\n"

    def blocks(self, markdown: str) -> b.Blocks:
        return self._blocks(SyntaxTreeNode(parser().parse(str(markdown))).children, Source(markdown))

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], source: Source) -> b.Blocks:
        return tuple(self._block(node, source) for node in nodes)

    def _block(self, node: SyntaxTreeNode, source: Source) -> b.Block:
        place = source.enter(node.map)
        match node.type:
            case "heading":
                anchor = f"heading-{next(self._headings)}"
                return b.Heading(int(node.tag[1]), self._text(node, source), anchor, place=place)
            case "paragraph":
                return self._paragraph(node, source, place)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return b.Items(
                    tuple(self._blocks(item.children, source) for item in node.children), start, place=place
                )
            case "blockquote":
                return b.Panel("note", (), self._blocks(node.children, source), place=place)
            case "table":
                head, *rows = (self._cells(row, source) for part in node.children for row in part.children)
                return b.TextTable(head, tuple(rows), place=place)
            case "hr":
                return b.PageBreak(place=place)
        raise BadInput(problem("unsupported_markdown", place, markup=node.markup))

    def _paragraph(self, node: SyntaxTreeNode, source: Source, place: Place | None) -> b.Block:
        (inline,) = node.children
        if directive := _DIRECTIVE.fullmatch(inline.content):
            # A title that is given in the call was typed where the call is.
            (block,) = reworded((self._directives[int(directive[1])],), partial(placed, place=place))
            return replace(block, place=place)
        if len(inline.children) == 1 and inline.children[0].type == "image":
            image = inline.children[0]
            caption = inline_text(image.token.children or [], source) if image.token else ()
            return b.Picture(show(str(image.attrs["src"])), self.annotate(caption), place=place)
        return b.Paragraph(self._text(node, source), place=place)

    def _cells(self, row: SyntaxTreeNode, source: Source) -> tuple[Text, ...]:
        source.enter(row.map)
        return tuple(self._text(cell, source) for cell in row.children)

    def _text(self, node: SyntaxTreeNode, source: Source) -> Text:
        token = node.children[0].token
        return self.annotate(inline_text(token.children or [], source)) if token else ()


def with_contents(blocks: b.Blocks, closing: b.Blocks) -> b.Blocks:
    """Each table of contents filled in with the chapters that follow it."""

    def entries(after: int) -> tuple[tuple[Text, Text], ...]:
        chapters = (
            each for each in (*blocks[after:], *closing) if isinstance(each, b.Heading) and each.level == 1
        )
        return tuple(map(_entry, chapters))

    return tuple(
        replace(block, entries=entries(n), first=len(entries(0)) - len(entries(n)))
        if isinstance(block, b.Contents)
        else block
        for n, block in enumerate(blocks)
    )


def _entry(chapter: b.Heading) -> tuple[Text, Text]:
    link = f"#{chapter.anchor}"
    title = tuple(run if run.is_page else replace(run, link=link) for run in chapter.text)
    return title, (Run(MARK, link=link, is_page=True, places=(chapter.place,)),)
