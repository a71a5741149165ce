"""An author's own cards and tokens. Lengths are in millimetres."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printkit.caches import cached_property
from printkit.problems import BadInput, Place, problem, unknown
from printkit.rules.layouts import CardLayout
from printkit.rules.settings import Phrase, in_language

TokenShape = Literal["round", "square", "standee", "folded", "box"]
TO_BE_BUILT = ("standee", "folded", "box")
CARD_SIZES = {
    "poker": (63, 88),
    "bridge": (58, 89),
    "mini": (44, 63),
    "square": (63, 63),
    "karuta": (52, 73),
    "business": (55, 91),
}
_SIZES_IN_JAPANESE = {
    "ポーカー": "poker",
    "ブリッジ": "bridge",
    "ミニ": "mini",
    "正方形": "square",
    "かるた": "karuta",
    "名刺": "business",
}
_SIDES = re.compile(r"(\d{1,4}(?:\.\d{1,3})?)(?:mm)?(?:[x×*](\d{1,4}(?:\.\d{1,3})?)(?:mm)?)?")
_SHORTEST, _LONGEST = 8, 400
_COLOURS = {
    "#cf3a2e": "red 赤 あか",
    "#2469b3": "blue 青 あお",
    "#2f8fb8": "sky 水色 みずいろ",
    "#2b8049": "green 緑 みどり",
    "#b98600": "yellow 黄 黄色 きいろ",
    "#d9660b": "orange オレンジ だいだい",
    "#7d4aa8": "purple 紫 むらさき",
    "#d64f86": "pink ピンク もも色",
    "#85552f": "brown 茶 茶色 ちゃいろ",
    "ink": "ink black 黒 くろ",
    "grey": "grey gray 灰色 グレー",
    "paper": "paper white 白 しろ",
    "main": "main",
    "deep": "deep",
    "accent": "accent",
    "tint": "tint",
}
_INKS = {name: ink for ink, names in _COLOURS.items() for name in names.split()}


class Size(NamedTuple):
    width: float
    height: float


def read_size(typed: str) -> Size:
    """A name, one length, or two."""
    text = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if named := CARD_SIZES.get(_SIZES_IN_JAPANESE.get(text, text)):
        return Size(*named)
    if not (sides := _SIDES.fullmatch(text)):
        raise BadInput(unknown("bad_size", typed, CARD_SIZES))
    size = Size(float(sides[1]), float(sides[2] or sides[1]))
    if min(size) < _SHORTEST or max(size) > _LONGEST:
        raise BadInput(problem("size_range", name=typed, low=_SHORTEST, high=_LONGEST))
    return size


def read_colour(typed: str) -> str:
    """As an ink: a colour's name or `#rrggbb`, and perhaps a strength in percent, as in `red/20`."""
    name, slash, strength = unicodedata.normalize("NFKC", typed).strip().casefold().partition("/")
    ink = (
        name if re.fullmatch("#[0-9a-f]{6}", name) else _INKS.get(name) or _INKS.get(name.removesuffix("色"))
    )
    if not ink or (slash and not re.fullmatch("100|[1-9]?[0-9]", strength)):
        known = (names.split()[0] for names in _COLOURS.values())
        raise BadInput(unknown("unknown_colour", typed, known))
    return ink + slash + strength


def colour_name(typed: str) -> str:
    """One word for each colour, however it is typed: `red` for 赤."""
    ink = read_colour(typed)
    return _COLOURS.get(ink, ink).split()[0]


@dataclass(frozen=True)
class Side:
    """A layout, and the size that its lengths are for."""

    layout: CardLayout
    drawn_for: Size


@dataclass(frozen=True, eq=False)
class Design:
    """What the pieces of a set share. `outline` is where a folded piece is cut, in percent of its face."""

    id: str
    name: Phrase
    front: Side = field(repr=False)
    back: Side = field(repr=False)
    shape: Literal["card"] | TokenShape = "card"
    outline: tuple[tuple[float, ...], ...] = ()
    depth: float = 0
    unit: Phrase = ""
    colour: str = "main"
    members: list["OwnPiece"] = field(default_factory=list, repr=False)
    places: dict[str, str] = field(default_factory=dict, repr=False)
    """The author's own column that stands in each of the layout's places, such as `stat1`."""


@dataclass(frozen=True, eq=False)
class OwnPiece:
    """One row of a spreadsheet. Its `count` copies are all this one object."""

    design: Design
    cells: Mapping[str, Phrase]
    count: int
    size: Size
    place: Place = field(repr=False)

    @cached_property
    def name(self) -> Phrase:
        """What people call it."""
        return next((self.cells[key] for key in ("name", "value", "text") if key in self.cells), "")

    @cached_property
    def shares_its_name(self) -> bool:
        """Whether it takes its value to tell it from another, as in a suit."""
        others = (each for each in self.design.members if each.name == self.name)
        return "name" in self.cells and any(each.cell("value") != self.cell("value") for each in others)

    def cell(self, column: str, lang: str = "ja") -> str:
        return in_language(self.cells.get(column, ""), lang)

    def particulars(self, lang: str) -> list[str]:
        """Its kind, and each cell of the author's own after its heading."""
        places = (each for each in self.design.places if each in self.cells and each != "flavour")
        return [f"{self.cell(f'{each}_name')}\u00a0{self.cell(each, lang)}".strip() for each in places]

    def __deepcopy__(self, memo: object) -> "OwnPiece":
        return self


@dataclass(frozen=True, eq=False)
class OwnSet:
    """A deck, or a set of tokens."""

    design: Design
    pieces: tuple[OwnPiece, ...]

    @property
    def count(self) -> int:
        return sum(piece.count for piece in self.pieces)

    @property
    def copies(self) -> list[OwnPiece]:
        return [piece for piece in self.pieces for _ in range(piece.count)]

    def samples(self, count: int) -> tuple[OwnPiece, ...]:
        """A few, from all through the set."""
        count = min(count, len(self.pieces))
        return tuple(self.pieces[n * len(self.pieces) // count] for n in range(count))


def back_key(piece: OwnPiece) -> tuple[object, ...]:
    """Cards with equal keys have the same back."""
    columns = dict.fromkeys(column for slot in piece.design.back.layout.slots for column in slot.columns)
    columns |= dict.fromkeys(("text", "name") if "letter" in columns else ())
    return piece.design, piece.size, *(str(piece.cells.get(column, "")) for column in columns)
