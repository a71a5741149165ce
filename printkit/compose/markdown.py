"""Rendered Markdown becomes blocks. A directive stands in it as a paragraph with a number between marks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from markdown_it.tree import SyntaxTreeNode

from printkit.compose.escape import MARK, show
from printkit.compose.inline import inline_text, parser
from printkit.pages import blocks as b
from printkit.problems import BadInput, problem
from printkit.typeset.text import Text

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

    def blocks(self, source: str) -> b.Blocks:
        return self._blocks(SyntaxTreeNode(parser().parse(source)).children)

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> b.Blocks:
        return tuple(self._block(node) for node in nodes)

    def _block(self, node: SyntaxTreeNode) -> b.Block:
        match node.type:
            case "heading":
                return b.Heading(int(node.tag[1]), self._text(node), f"heading-{next(self._headings)}")
            case "paragraph":
                return self._paragraph(node)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                return b.Items(tuple(self._blocks(item.children) for item in node.children), start)
            case "blockquote":
                return b.Panel("note", (), self._blocks(node.children))
            case "table":
                head, *rows = (
                    tuple(map(self._text, row.children)) for part in node.children for row in part.children
                )
                return b.TextTable(head, tuple(rows))
            case "hr":
                return b.PageBreak()
        raise BadInput(problem("unsupported_markdown", markup=node.markup, snippets=[node.markup]))

    def _paragraph(self, node: SyntaxTreeNode) -> b.Block:
        (inline,) = node.children
        if directive := _DIRECTIVE.fullmatch(inline.content):
            return self._directives[int(directive[1])]
        if len(inline.children) == 1 and inline.children[0].type == "image":
            image = inline.children[0]
            caption = inline_text(image.token.children or []) if image.token else ()
            return b.Picture(show(str(image.attrs["src"])), self.annotate(caption))
        return b.Paragraph(self._text(node))

    def _text(self, node: SyntaxTreeNode) -> Text:
        token = node.children[0].token
        return self.annotate(inline_text(token.children or [])) if token else ()


def with_contents(blocks: b.Blocks, closing: b.Blocks) -> b.Blocks:
    """Each table of contents filled in with the chapters that follow it."""

    def chapters(after: int) -> tuple[b.Heading, ...]:
        return tuple(
            each for each in (*blocks[after:], *closing) if isinstance(each, b.Heading) and each.level == 1
        )

    return tuple(
        b.Contents(chapters(n), len(chapters(0)) - len(chapters(n)))
        if isinstance(block, b.Contents)
        else block
        for n, block in enumerate(blocks)
    )
