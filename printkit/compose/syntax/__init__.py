"""Markdown as GitHub, Typora and Vivliostyle write it: markdown-it, with the rules that it lacks."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def parser() -> "MarkdownIt":
    """Indented text is no code, since templates and Japanese paragraphs are indented."""
    from markdown_it import MarkdownIt
    from mdit_py_cjk_friendly import cjk_friendly
    from mdit_py_plugins.footnote import footnote_plugin

    from printkit.compose.syntax.block_rules import block_rules
    from printkit.compose.syntax.inline_rules import inline_rules

    markdown = MarkdownIt("commonmark", {"store_labels": True})
    markdown.enable(["table", "strikethrough"]).disable(["code", "html_block"])
    markdown.normalizeLink = lambda url: url  # type: ignore[method-assign]
    markdown.use(footnote_plugin, move_to_end=False, always_match_refs=True)
    return markdown.use(cjk_friendly).use(block_rules).use(inline_rules)
