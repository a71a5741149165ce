"""Pictures of a game, with no layout in them. A diagram, a deal sheet and a board are all scenes."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from printkit.problems import Place
from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece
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


@dataclass(frozen=True)
class Thing:
    """Something from about the house. With no picture, it is drawn as a counter with its initial."""

    name: Phrase = field(hash=False)
    picture: str = ""


@dataclass(frozen=True)
class FaceDown:
    """`piece` is what it is, if that is known. It has the back of `like`, or else a playing card's."""

    piece: Card | OwnPiece | None = None
    like: OwnPiece | None = None


Piece = Card | Die | Pawn | Art | OwnPiece | Thing | FaceDown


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


class Exit(NamedTuple):
    """The square that a roll leads to: any of these `faces`, or with `is_pair` all of them at once."""

    square: int
    faces: tuple[int, ...]
    is_pair: bool = False


@dataclass(frozen=True)
class Tile:
    """What is printed on a square of a picture board. `note` is its event in a few words, `sign` its kind."""

    text: Label = ""
    picture: str = ""
    note: Label = ""
    tone: Literal["", "good", "bad", "special"] = ""
    sign: str = ""
    exits: tuple[Exit, ...] = ()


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
    """The few squares that matter to an example, in one row. Their numbers may skip.

    With a `board`, they are shown as a piece of it instead.
    """

    squares: tuple[Square, ...]
    pawns: tuple[Stand, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    continues: tuple[bool, bool] = (False, False)
    board: "Trail | None" = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Course:
    """A whole track, from start to goal."""

    squares: tuple[Square, ...]
    title: Label = ""
    pawns: int = 0


TrailLayout = Literal["winding", "spiral", "grid", "panels"]


@dataclass(frozen=True)
class Terrain:
    """What an author has said of a board's looks. A pin is a square, and across and down in percent."""

    size: str = ""
    picture: str = ""
    course: tuple[tuple[float, ...], ...] = ()
    pins: tuple[tuple[float, ...], ...] = ()
    scenery: tuple[str, ...] = ()
    seed: str = ""


@dataclass(frozen=True)
class Trail:
    """A whole picture board, from start to goal, with its jumps. With no `roads`, one road joins them all.

    `other_signs` are for a key to the board, which also lists events that only cards have.
    """

    squares: tuple[Square, ...]
    jumps: tuple[Arrow, ...] = ()
    layout: TrailLayout = "winding"
    title: Label = ""
    roads: tuple[tuple[int, int], ...] | None = None
    terrain: Terrain = Terrain()
    other_signs: tuple[Tile, ...] = ()


@dataclass(frozen=True)
class Rolls:
    """Dice rolled in advance, in order."""

    rolls: tuple[tuple[int, ...], ...]
    title: Label = ""


@dataclass(frozen=True)
class Wager:
    """A roll, what it adds to the points at stake or takes from them, and what is then `held`.

    `name` is that of the rules that it meets, and `bust` the id of one that ends the turn.
    """

    dice: tuple[int, ...]
    gain: int
    held: int
    name: Label = ""
    bust: str = ""


@dataclass(frozen=True)
class Stakes:
    """A turn of pushing one's luck, with the player's bank before and after it."""

    rolls: tuple[Wager, ...]
    before: int
    after: int


@dataclass(frozen=True)
class Spot:
    """A place in a zone, with its pieces from the bottom up."""

    pieces: tuple[Piece, ...] = ()
    is_marked: bool = False
    note: Label = ""


ZoneShape = Literal["row", "pile", "hand", "grid", "counter"]


@dataclass(frozen=True)
class Zone:
    """A pile's top is its first spot. A counter has a `number` and no spots."""

    label: Label
    shape: ZoneShape = "row"
    rows: tuple[tuple[Spot, ...], ...] = ()
    number: int = 0
    is_marked: bool = False
    begins_row: bool = False
    place: Place | None = field(default=None, compare=False, repr=False)

    @property
    def spots(self) -> list[Spot]:
        return [spot for row in self.rows for spot in row]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for spot in self.spots for piece in spot.pieces]


class Where(NamedTuple):
    """A zone, or one of its spots, each by its index."""

    zone: int
    spot: int | None = None


@dataclass(frozen=True)
class Move:
    start: Where
    end: Where
    label: Label = ""


@dataclass(frozen=True)
class Tabletop:
    """Named zones that hold pieces, and arrows between them."""

    zones: tuple[Zone, ...]
    moves: tuple[Move, ...] = ()
    title: Label = ""


@dataclass(frozen=True)
class Gallery:
    """One row of a list of an author's own pieces, in `columns` equal places."""

    pieces: tuple[OwnPiece, ...]
    columns: int
    is_labelled: bool = True


@dataclass(frozen=True)
class Assembly:
    """How a piece is cut out and folded, and how it then stands."""

    piece: OwnPiece


@dataclass(frozen=True)
class QrCode:
    address: str


@dataclass(frozen=True)
class Glimpse:
    """A small picture with no words: a few pieces in `stages` that arrows join, or a square of a board."""

    stages: tuple[tuple[Spot, ...], ...] = ()
    square: Square | None = None


Part = Groups | Strip | Course | Trail | Rolls | Stakes | Tabletop | Gallery | Assembly | QrCode | Glimpse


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
    parts: tuple[Groups | Course | Rolls | Tabletop, ...]


@dataclass(frozen=True)
class Board:
    """A page for each course, and the cards to cut out for it."""

    courses: tuple[Course | Trail, ...]
    cards: tuple[Card, ...] = ()
