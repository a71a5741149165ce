"""Pictures of a game, with no layout in them. A diagram, a deal sheet and a board are all scenes."""

from dataclasses import dataclass, field
from typing import Any, Literal

from printkit.rules.cards import Card
from printkit.rules.settings import Phrase


@dataclass(frozen=True)
class Word:
    """Wording to look up in the templates' words.yaml, with the facts that it quotes."""

    key: str
    facts: dict[str, Any] = field(default_factory=dict)


def word(key: str, /, **facts: Any) -> Word:
    return Word(key, facts)


Label = Word | Phrase


@dataclass(frozen=True)
class Die:
    pips: int
    mark: Literal["", "chosen", "crossed"] = ""


@dataclass(frozen=True)
class Pawn:
    seat: int


@dataclass(frozen=True)
class Art:
    """A drawing from an `art/` folder by name, or a picture by its path in the issue's folder."""

    name: str


Piece = Card | Die | Pawn | Art


@dataclass(frozen=True)
class Group:
    """Pieces that belong together, with a label and a value beneath them."""

    pieces: tuple[Piece, ...]
    label: Label = ""
    value: Label = ""


@dataclass(frozen=True)
class Groups:
    """Groups side by side, joined by a sign if they form a sum or a sequence."""

    groups: tuple[Group, ...]
    joiner: Literal["", "plus", "arrow"] = ""
    result: Label = ""
    title: Label = ""


@dataclass(frozen=True)
class Tile:
    """What is printed on a square of a picture board. `note` is its event in a few words."""

    text: Label = ""
    picture: str = ""
    note: Label = ""
    tone: Literal["", "good", "bad", "special"] = ""


@dataclass(frozen=True)
class Square:
    """A place on a track. With neither card nor tile it is a gap, or, on a board, room for a card."""

    number: int
    card: Card | None = None
    role: Literal["", "start", "goal"] = ""
    taken: bool = False
    tile: Tile | None = None


@dataclass(frozen=True)
class Arrow:
    """A hop between two squares, by their numbers. A dashed one is not a counted step."""

    start: int
    end: int
    label: Label = ""
    dashed: bool = False


@dataclass(frozen=True)
class Stand:
    """A pawn on a square; a ghost shows where it came from."""

    seat: int
    square: int
    ghost: bool = False


@dataclass(frozen=True)
class Strip:
    """The few squares that matter to an example, in one row. Their numbers may skip."""

    squares: tuple[Square, ...]
    pawns: tuple[Stand, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    continues: tuple[bool, bool] = (False, False)


@dataclass(frozen=True)
class Course:
    """A whole track, from start to goal."""

    squares: tuple[Square, ...]
    title: Label = ""
    pawns: int = 0


@dataclass(frozen=True)
class Trail:
    """A whole picture board, from start to goal, with its jumps."""

    squares: tuple[Square, ...]
    jumps: tuple[Arrow, ...] = ()
    layout: Literal["winding", "spiral", "grid"] = "winding"
    title: Label = ""


@dataclass(frozen=True)
class Rolls:
    """Dice rolled in advance, in order."""

    rolls: tuple[tuple[int, ...], ...]
    title: Label = ""


Part = Groups | Strip | Course | Trail | Rolls


@dataclass(frozen=True)
class Scene:
    """A picture and, for a turn, the dice that were rolled and what came of them."""

    part: Part
    dice: tuple[Die, ...] = ()
    result: Label = ""


@dataclass(frozen=True)
class Deal:
    """What a seed and a number give: `data` for JSON, and the same as pictures."""

    algorithm: str
    data: dict[str, Any]
    parts: tuple[Groups | Course | Rolls, ...]


@dataclass(frozen=True)
class Board:
    """A page for each course, and the cards to cut out for it."""

    courses: tuple[Course | Trail, ...]
    cards: tuple[Card, ...] = ()
