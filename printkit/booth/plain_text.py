"""Blocks as plain text, for places that show no markup."""

from typing import assert_never

from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import Text, plain, spoken
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Group, Groups, Label, word

_STRUCK = "\u0336"


def plain_text(blocks: b.Blocks, wording: Wording) -> str:
    return "\n\n".join(_paragraphs(blocks, wording)) + "\n"


def _paragraphs(blocks: b.Blocks, wording: Wording) -> list[str]:
    return [text for block in blocks if (text := _block(block, wording))]


def _block(block: b.Block, wording: Wording) -> str:
    """Pictures and worked examples have no plain form, and are left out."""

    def said(label: Label) -> str:
        return plain(wording.say(label))

    bullet = "・" if wording.lang == "ja" else "- "
    match block:
        case b.Heading():
            return f"{'■' if block.level == 1 else '◇'} {spoken(block.text)}"
        case b.Paragraph():
            return _with_addresses(block.text)
        case b.Items():
            return "\n".join(
                _hanging(_marker(block, n, bullet), _paragraphs(item, wording))
                for n, item in enumerate(block.items)
            )
        case b.Code():
            return "\n".join(map(plain, (block.title, *block.lines))).strip("\n")
        case b.TextTable():
            head, *rows = (
                " / ".join(filter(None, map(_with_addresses, row))) for row in (block.head, *block.rows)
            )
            return "\n".join([*[f"({head})"] * bool(head), *(bullet + row for row in rows if row)])
        case b.Panel():
            return "\n".join(filter(None, [plain(block.title), *_paragraphs(block.blocks, wording)]))
        case b.SideBySide():
            return "\n".join(text for each in block.columns for text in _paragraphs(each, wording))
        case b.Diagram(part=Groups(groups=groups)):
            things = (
                word("listed_thing", name=each.label, detail=each.value, is_printed=_is_printed(each))
                for each in groups
                if each.label
            )
            return "\n".join(bullet + said(thing) for thing in things)
        case (
            b.Diagram() | b.Picture() | b.Worked() | b.ScoreCard() | b.Contents() | b.Anchor() | b.PageBreak()
        ):
            return ""
        case _:
            assert_never(block)


def _is_printed(group: Group) -> bool:
    return any(isinstance(each, OwnPiece) for each in group.pieces)


def _marker(items: b.Items, n: int, bullet: str) -> str:
    if items.labels and items.labels[n]:
        return f"{items.labels[n]} "
    return bullet if items.start is None else f"{items.start + n}. "


def _hanging(marker: str, paragraphs: list[str]) -> str:
    indent = " " * len(marker) if marker.isascii() else "　"
    return marker + "\n".join(paragraphs).replace("\n", "\n" + indent)


def _with_addresses(text: Text) -> str:
    """A link cannot be clicked, so its address follows its words."""
    parts = []
    for run, after in zip(text, (*text[1:], None), strict=False):
        words = "?" if run.is_page else spoken((run,))
        parts.append("".join(each + _STRUCK for each in words) if run.is_struck else words)
        ends = after is None or after.link != run.link
        if run.link and ends and not run.link.startswith("#") and run.link != run.text:
            parts.append(f" ( {run.link} ) ")
    return "".join(parts).strip()
