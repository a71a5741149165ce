"""Rendered Markdown becomes blocks. A directive stands in it as a paragraph with a number between marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, groupby

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from printkit.compose.diagrams import FENCE, fenced
from printkit.compose.escape import MARK, hidden, show
from printkit.compose.footnotes import Footnote, with_footnotes
from printkit.compose.icons import chapter_icon
from printkit.compose.inline import inline_text, picture_name
from printkit.compose.paragraphs import passages
from printkit.compose.pictures import abreast, beside_their_text, sized
from printkit.compose.source import Source
from printkit.compose.syntax import parser
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import Run, Text, place_at, placed, plain
from printkit.document.walking import reworded
from printkit.problems import BadInput, Place, located, problem
from printkit.rules.scenes import word

_DIRECTIVE = re.compile(f"{MARK}(\\d+){MARK}")
_HASH = f"[#{hidden('#')}]"
_HEADING_KEYS = re.compile(rf" *\{{(?:{_HASH}([^\s{{}}]+)|\.[!-z]+)(?: +[!-z]*[.=][!-z]+)*\}}$")
_ICON = re.compile(r" *\{icon=\"?([^\s{}\"]*)\"?\}$")
_ALERT = re.compile(r"\[!(note|tip|important|warning|caution)\] *", re.IGNORECASE)
_TICKS = {"[ ] ": "☐", "[x] ": "☑", "[X] ": "☑"}
_LANGUAGE = re.compile(r"[\w+#.-]*(?::|\s+|$)(?:title=)?", re.ASCII)
_ALIGNS: dict[object, b.Align] = {"text-align:center": "centre", "text-align:right": "right"}
_DIRECTIVE_LINES = 4
_CODE_SPAN = re.compile(r"`[^`]*`|\\.")
_MISTYPED = re.compile(
    r"^(?:#{1,3}[^\x00-\x7f]|＃{1,3}[ \u3000]).*|＊＊[^＊]+＊＊"
    r"|[!！][\[［][^\[\]［］]*(?:[\]］]（|］\().*|｛｛.*"
    r"|(?<!\{)\{ *rules\..*"
    r"|(?<=\))(?:[ \u3000]+[{｛]|｛|\{(?! *(?:[a-z]+=\"?[\w.%]+\"? *)+\}))"
    r"(?=[^{}]*(?:width|height|align|幅|高さ)).*",
    re.ASCII,
)
"""Markdown as it comes out with Japanese input left on, or a space too few or too many."""


class Markdown:
    """`face` is the drawing beside a tip."""

    def __init__(self, wording: Wording, face: str) -> None:
        self.face, self._wording = face, wording
        self._directives: list[b.Block] = []
        self._footnotes: list[Footnote] = []
        self._headings = count()

    def directive(self, block: b.Block) -> str:
        """Markdown that stands for this block."""
        self._directives.append(block)
        return f"\n\n{MARK}{len(self._directives) - 1}{MARK}\n\n"

    def document(self, markdown: str) -> b.Blocks:
        """With its footnotes, and those of its panels, which have been read before it."""
        blocks = self.blocks(markdown)
        notes, self._footnotes = self._footnotes, []
        return with_footnotes(blocks, notes, self._wording.say, self._wording.warnings) if notes else blocks

    def blocks(self, markdown: str) -> b.Blocks:
        source = Source(markdown, self._wording.warnings)
        blocks = self._blocks(SyntaxTreeNode(parser().parse(str(markdown), source.env)).children, source)
        _check_definitions(source)
        return blocks

    def _blocks(self, nodes: Sequence[SyntaxTreeNode], source: Source) -> b.Blocks:
        blocks: list[b.Block] = []
        for previous, node in zip((None, *nodes), nodes, strict=False):
            new = list(self._block(node, source))
            if previous and _share_a_line(previous, node):
                new = abreast(blocks.pop(), new[0])
            blocks += new
        return tuple(beside_their_text(blocks))

    def _block(self, node: SyntaxTreeNode, source: Source) -> Iterator[b.Block]:
        place = source.enter(node.map)
        match node.type:
            case "heading":
                yield self._heading(node, source, place)
            case "paragraph":
                yield from self._paragraph(node, source, place)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                labels = tuple(map(_tick, node.children))
                items = tuple(self._blocks(item.children, source) for item in node.children)
                yield b.Items(items, start, labels if any(labels) else (), place=place)
            case "blockquote":
                yield self._quotation(node, source, place)
            case "table":
                head, *rows = (self._cells(row, source) for part in node.children for row in part.children)
                cells = node.children[0].children[0].children
                aligns = tuple(_ALIGNS.get(cell.attrs.get("style"), "left") for cell in cells)
                yield b.TextTable(head, tuple(rows), aligns, place=place)
            case "fence" if named := FENCE.fullmatch(node.info.strip()):
                _check_closed(node, place)
                source.places(node.info)
                lines = [source.line(each) for each in node.content.split("\n")[:-1]]
                yield from fenced(named[1], (named[2] or "", place), lines, self._wording)
            case "fence":
                yield from reworded((_code(node, source, place),), self._wording.annotate)
            case "footnote_reference":
                self._footnotes.append(
                    Footnote(show(node.meta["label"]), self._blocks(node.children, source), place)
                )
            case "hr":
                yield b.PageBreak(place=place)
            case _:
                raise NotImplementedError(node.type)

    def _heading(self, node: SyntaxTreeNode, source: Source, place: Place | None) -> b.Heading:
        tokens, anchor = _tokens(node), f"heading-{next(self._headings)}"
        icon = None
        if tokens and tokens[-1].type == "text" and (named := _ICON.search(tokens[-1].content)):
            tokens[-1].content, icon = tokens[-1].content[: named.start()], show(named[1])
        if tokens and tokens[-1].type == "text" and (keys := _HEADING_KEYS.search(tokens[-1].content)):
            tokens[-1].content, anchor = tokens[-1].content[: keys.start()], show(keys[1] or anchor)
        text = self._text(tokens, source)
        if icon is None and node.tag == "h1":
            is_a_greeting = place is not None and place.file.endswith("opening.md")
            icon = (
                self._wording.issue.theme().motifs[0] if is_a_greeting else chapter_icon(plain(text), place)
            )
        return b.Heading(int(node.tag[1]), text, anchor, icon or "", place=place)

    def _paragraph(self, node: SyntaxTreeNode, source: Source, place: Place | None) -> Iterator[b.Block]:
        content = node.children[0].content
        if directive := _DIRECTIVE.fullmatch(content):
            # A title that is given in the call was typed where the call is.
            (block,) = reworded((self._directives[int(directive[1])],), partial(placed, place=place))
            yield replace(block, place=place)
            return
        if content.casefold() == "[toc]":
            yield b.Contents(place=place)
            return
        for line in content.split("\n"):
            if slip := _MISTYPED.search(_CODE_SPAN.sub("", line)):
                source.warn("markup_mistyped", place, text=show(slip[0])[:24])
        for kind, group in groupby(passages(_tokens(node)), key=lambda passage: passage.kind):
            alike = list(group)
            if kind == "picture":
                for each in alike:
                    yield from self._pictures(each.tokens, source)
                continue
            texts = [self._text(each.tokens, source) for each in alike]
            paragraphs = [b.Paragraph(text, place=place_at(text, 0) or place) for text in texts]
            if kind == "item":
                labels = tuple(each.label for each in alike)
                items = tuple((each,) for each in paragraphs)
                yield b.Items(items, labels=labels if any(labels) else (), place=paragraphs[0].place)
            else:
                yield from (replace(each, place=place) for each in paragraphs if each.text)

    def _pictures(self, images: Sequence[Token], source: Source) -> list[b.Block]:
        blocks: list[b.Block] = []
        for picture in (self._picture(image, source) for image in images):
            blocks += abreast(blocks.pop(), picture) if blocks else [picture]
        return blocks

    def _picture(self, image: Token, source: Source) -> b.Picture:
        place, caption = source.place("!"), self._text(image.children or [], source)
        keys = dict(re.findall(r'\b(width|height|align)="?([\w.%]+)', image.info))
        alt = show(str(image.attrs.get("title", "")))
        with located(place):
            return sized(b.Picture(picture_name(image, source), caption, alt, place=place), **keys)

    def _quotation(self, node: SyntaxTreeNode, source: Source, place: Place | None) -> b.Panel:
        tokens = _opening(node)
        if not (tokens and (alert := _ALERT.match(tokens[0].content))):
            return b.Panel("note", (), self._blocks(node.children, source), place=place)
        tokens[0].content, kind = tokens[0].content[alert.end() :], alert[1].lower()
        if not tokens[0].content:
            del tokens[: 2 if tokens[1:] and tokens[1].tag == "br" else 1]
        title, blocks = self._wording.say(word(f"alert_{kind}")), self._blocks(node.children, source)
        return b.Panel("tip" if kind == "tip" else "note", title, blocks, art=self.face, place=place)

    def _cells(self, row: SyntaxTreeNode, source: Source) -> tuple[Text, ...]:
        place = source.enter(row.map)
        if row.meta["is_too_long"]:
            source.warn("row_too_long", place, count=len(row.children))
        return tuple(self._text(_tokens(cell), source) for cell in row.children)

    def _text(self, tokens: Sequence[Token], source: Source) -> Text:
        return self._wording.annotate(inline_text(tokens, source))


def _share_a_line(first: SyntaxTreeNode, second: SyntaxTreeNode) -> bool:
    """Whether these are directives with only their own blank lines between them."""
    return all(
        each.type == "paragraph" and _DIRECTIVE.fullmatch(each.children[0].content)
        for each in (first, second)
    ) and bool(first.map and second.map and second.map[0] - first.map[0] == _DIRECTIVE_LINES)


def _tokens(node: SyntaxTreeNode) -> list[Token]:
    token = node.children[0].token
    return token.children or [] if token else []


def _opening(node: SyntaxTreeNode) -> list[Token]:
    """The tokens of its first paragraph, if it begins with plain words."""
    tokens = _tokens(node.children[0]) if node.children and node.children[0].type == "paragraph" else []
    return tokens if tokens and tokens[0].type == "text" else []


def _tick(item: SyntaxTreeNode) -> str:
    """A task's box, which is taken out of its words."""
    tokens = _opening(item)
    if tick := _TICKS.get(tokens[0].content[:4].ljust(4) if tokens else "", ""):
        tokens[0].content = tokens[0].content[4:]
    return tick


def _check_closed(fence: SyntaxTreeNode, place: Place | None) -> None:
    """One that is left open would swallow the sections after it."""
    first, last = fence.map or (0, 0)
    runs_on = last - first < fence.content.count("\n") + 2
    if runs_on or MARK in fence.content or re.search(r"(?m)^ *(?:```|#{1,3} )", fence.content):
        raise BadInput(problem("fence_not_closed", place, sign=fence.markup))


def _code(fence: SyntaxTreeNode, source: Source, place: Place | None) -> b.Code:
    """What follows the language's name is a title, as in Vivliostyle."""
    if MARK in fence.content:
        raise BadInput(problem("block_in_text", source.place(MARK)))
    info = fence.info.strip()
    title = info[language.end() :].strip('"') if (language := _LANGUAGE.match(info)) else info
    lines = [
        (line, source.place(line or "\n"))
        for line in (title, *fence.content.removesuffix("\n").split("\n"))[not title :]
    ]
    texts = [placed((Run(show(line).expandtabs(4)),), at) for line, at in lines]
    return b.Code(tuple(texts[bool(title) :]), texts[0] if title else (), place=place)


def _check_definitions(source: Source) -> None:
    """`[//]: # (…)` is a way to write a comment. Any other definition that no link uses would just vanish."""
    defined = source.env.get("references", {})
    spare = [{**each, "label": label} for label, each in defined.items() if label not in source.labels]
    spare += [
        each
        for each in source.env.get("duplicate_refs", [])
        if each["href"] != defined[each["label"]]["href"]
    ]
    for each in spare:
        if each["href"] not in ("#", ""):
            source.warn("unused_definition", source.enter(each["map"]), name=show(each["label"]).lower())


def with_contents(blocks: b.Blocks, closing: b.Blocks) -> b.Blocks:
    """Each table of contents filled in with the chapters that follow it."""

    def filled(contents: b.Contents, after: int) -> b.Contents:
        chapters = [
            each for each in (*blocks[after:], *closing) if isinstance(each, b.Heading) and each.level == 1
        ]
        return replace(contents, entries=tuple(map(_entry, chapters)), icons=tuple(n.icon for n in chapters))

    return tuple(filled(each, n) if isinstance(each, b.Contents) else each for n, each in enumerate(blocks))


def _entry(chapter: b.Heading) -> tuple[Text, Text]:
    link = f"#{chapter.anchor}"
    title = tuple(run if run.is_page else replace(run, link=link) for run in chapter.text)
    return title, (Run(MARK, link=link, is_page=True, places=(chapter.place,)),)
