"""What a document says, before any of it has a size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from printkit.draw.figure import Figure
from printkit.draw.look import Look
from printkit.rules.scenes import Part, Scene
from printkit.typeset.text import Text


@dataclass(frozen=True)
class Heading:
    level: int
    text: Text
    anchor: str


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class Items:
    """A list. A numbered one counts from `start`."""

    items: tuple["Blocks", ...]
    start: int | None = None


@dataclass(frozen=True)
class TextTable:
    head: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


@dataclass(frozen=True)
class Picture:
    name: str
    caption: Text = ()


@dataclass(frozen=True)
class Diagram:
    """`height` is the room for a part that can fill any shape."""

    part: Part
    height: float = 0


@dataclass(frozen=True)
class Step:
    title: Text
    scene: Scene
    caption: Text


@dataclass(frozen=True)
class Worked:
    """A worked example. `names` are its players', in seat order.

    In a game's record, `badge` is the turn's number and `callout` names the special rules in it.
    """

    anchor: str
    steps: tuple[Step, ...]
    names: tuple[Text, ...]
    badge: str = ""
    callout: Text = ()


@dataclass(frozen=True)
class Drawn:
    """Anything that lays itself out to a width, such as a chart."""

    lay_out: Callable[[Look, float], Figure]


PanelKind = Literal["lead", "note", "tip", "rule", "field", "question", "small_print"]


@dataclass(frozen=True)
class Panel:
    """Blocks set apart. `art` is the face beside a tip."""

    kind: PanelKind
    title: Text
    blocks: "Blocks"
    anchor: str = ""
    art: str = ""


@dataclass(frozen=True)
class Contents:
    """`first` is how many chapters come before these."""

    headings: tuple[Heading, ...] = ()
    first: int = 0


@dataclass(frozen=True)
class Anchor:
    name: str


@dataclass(frozen=True)
class PageBreak:
    pass


Block = (
    Heading
    | Paragraph
    | Items
    | TextTable
    | Picture
    | Diagram
    | Worked
    | Drawn
    | Panel
    | Contents
    | Anchor
    | PageBreak
)
Blocks = tuple[Block, ...]


def walk(blocks: Blocks, small_print: bool = True) -> Iterator[Block]:
    """Every block, and every block inside one."""
    for block in blocks:
        if isinstance(block, Panel) and block.kind == "small_print" and not small_print:
            continue
        yield block
        inner = (
            (block.blocks,) if isinstance(block, Panel) else block.items if isinstance(block, Items) else ()
        )
        for each in inner:
            yield from walk(each, small_print)


def texts(block: Block) -> list[Text]:
    """A block's own words, without those of the blocks inside it."""
    match block:
        case Heading(text=text) | Paragraph(text=text) | Panel(title=text) | Picture(caption=text):
            return [text]
        case TextTable():
            return [cell for row in (block.head, *block.rows) for cell in row]
        case Worked():
            return [text for step in block.steps for text in (step.title, step.caption)]
    return []


def anchor_of(block: Block) -> str:
    if isinstance(block, Anchor):
        return block.name
    return block.anchor if isinstance(block, Heading | Worked | Panel) else ""
