"""Going through blocks, to read their words or to change them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import assert_never

from printkit.document import blocks as b
from printkit.document.text import Text


def walk(blocks: b.Blocks) -> Iterator[b.Block]:
    """Every block, and every block inside one."""
    for block in blocks:
        yield block
        for each in inside(block):
            yield from walk(each)


def inside(block: b.Block) -> tuple[b.Blocks, ...]:
    if isinstance(block, b.Panel):
        return (block.blocks,)
    if isinstance(block, b.ScoreCard):
        return (block.notes,)
    if isinstance(block, b.SideBySide):
        return block.columns
    return block.items if isinstance(block, b.Items) else ()


def texts(block: b.Block) -> list[Text]:
    """A block's own words, without those of the blocks inside it."""
    match block:
        case b.Heading(text=text) | b.Paragraph(text=text) | b.Panel(title=text) | b.Picture(caption=text):
            return [text]
        case b.Diagram():
            return [block.caption] if block.caption else []
        case b.TextTable():
            return [cell for row in (block.head, *block.rows) for cell in row]
        case b.Code():
            return [block.title, *block.lines]
        case b.Worked():
            return [text for step in block.steps for text in (step.title, step.caption)]
        case b.Contents():
            return [text for entry in block.entries for text in entry]
        case b.Items() | b.SideBySide() | b.ScoreCard() | b.Anchor() | b.PageBreak():
            return []
        case _:
            assert_never(block)


def every_text(blocks: b.Blocks) -> Iterator[Text]:
    return (text for block in walk(blocks) for text in texts(block))


def anchor_of(block: b.Block) -> str:
    if isinstance(block, b.Anchor):
        return block.name
    return block.anchor if isinstance(block, b.Heading | b.Worked | b.Panel) else ""


def reworded(blocks: b.Blocks, change: Callable[[Text], Text]) -> b.Blocks:
    """With each text that `texts` gives changed."""
    return tuple(_reworded(block, change) for block in blocks)


def _reworded(block: b.Block, change: Callable[[Text], Text]) -> b.Block:
    match block:
        case b.Heading() | b.Paragraph():
            return replace(block, text=change(block.text))
        case b.SideBySide():
            return replace(block, columns=tuple(reworded(each, change) for each in block.columns))
        case b.Picture() | b.Diagram():
            return replace(block, caption=change(block.caption))
        case b.Panel():
            return replace(block, title=change(block.title), blocks=reworded(block.blocks, change))
        case b.Items():
            return replace(block, items=tuple(reworded(item, change) for item in block.items))
        case b.TextTable():
            head, *rows = (tuple(map(change, row)) for row in (block.head, *block.rows))
            return replace(block, head=head, rows=tuple(rows))
        case b.Code():
            return replace(block, lines=tuple(map(change, block.lines)), title=change(block.title))
        case b.Worked():
            steps = (b.Step(change(step.title), step.scene, change(step.caption)) for step in block.steps)
            return replace(block, steps=tuple(steps))
        case b.ScoreCard():
            return replace(block, notes=reworded(block.notes, change))
        case b.Contents():
            return replace(
                block, entries=tuple((change(title), change(page)) for title, page in block.entries)
            )
        case b.Anchor() | b.PageBreak():
            return block
        case _:
            assert_never(block)
