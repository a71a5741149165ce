"""What each thing on a page is to a reader: a heading, a list's item, a figure. The roles are PDF's own."""

from dataclasses import dataclass
from typing import Literal

from printkit.display.geometry import Box

Role = Literal[
    "Sect",
    "Div",
    "H",
    "P",
    "L",
    "LI",
    "Lbl",
    "LBody",
    "Table",
    "TR",
    "TH",
    "TD",
    "TOC",
    "TOCI",
    "Figure",
    "Caption",
]
HOLD_TEXT = frozenset(("H", "P", "Lbl", "TH", "TD", "TOCI", "Caption"))


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    """Tags form a tree across pages, in the order in which their contents are drawn.

    What has no tag is ornament. `level` is a heading's, `alt` and `box` a figure's, and `kind` a list's
    numbering or the scope of a table's heading.
    """

    role: Role
    parent: "Tag | None" = None
    level: int = 0
    alt: str = ""
    box: Box | None = None
    kind: Literal["", "Disc", "Decimal", "Row", "Column"] = ""
