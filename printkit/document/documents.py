"""The kinds of document. Each is all that its pages need, and nothing about where it goes on them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from printkit.document.blocks import Blocks, ScoreCard
from printkit.document.text import Text
from printkit.problems import Place
from printkit.rules.cards import Card
from printkit.rules.layouts import CoverLayout, SheetGrid
from printkit.rules.own_pieces import OwnSet, Size
from printkit.rules.scenes import Board, Deal, Part, QrCode, Spot, Trail


@dataclass(frozen=True)
class LogoMarks:
    """Positions in a title: where its author breaks its lines, and the characters that they want large."""

    breaks: tuple[int, ...] = ()
    large: frozenset[int] = frozenset()


@dataclass(frozen=True)
class InPlay:
    """With a `board`, the table's pawns are on it. `figure` is a family's own, in place of pieces."""

    hand: tuple[Spot, ...] = ()
    table: tuple[tuple[Spot, ...], ...] = ()
    board: Trail | None = None
    figure: Part | None = None


@dataclass(frozen=True)
class Cover:
    """`month` is its number and the word under that. `picture` is an author's own, in place of the scene."""

    series: Text
    edition: Text
    month: tuple[Text, Text]
    kicker: Text
    title: Text
    marks: LogoMarks
    tagline: Text
    badges: tuple[tuple[Text, Text], ...]
    credit: Text
    seal: Text
    layout: CoverLayout
    backdrop: str
    mascot: str
    play: InPlay
    picture: str
    alt: str


@dataclass(frozen=True)
class Rulebook:
    """`closing` ends on the last inner page, with its last block at the foot.

    `spare` says what becomes of the pages that round it up to a multiple of four.
    """

    title: Text
    cover: Cover
    body: Blocks
    closing: Blocks
    quick: Blocks
    score_card: ScoreCard | None
    spare: Literal["filled", "blank", "dropped"] = "filled"
    specimen: ScoreCard | None = None
    """The score sheet, to be pictured above the 奥付 if there is room."""


@dataclass(frozen=True)
class ScoreSheets:
    """A page for each card."""

    cards: tuple[ScoreCard, ...]


@dataclass(frozen=True)
class DealSheets:
    """`deals` is read once, as the pages are made, so that a long run holds little memory."""

    title: Text
    seed: str
    deals: Iterable[tuple[int, Deal]]
    notes: Blocks
    per_page: int


@dataclass(frozen=True)
class Legend:
    """The words beside a board. `origin` says which deal is printed on it, if one is."""

    title: Text
    quick: Blocks
    origin: Text
    mascot: str


@dataclass(frozen=True)
class CutOuts:
    """`dice` is how many six-sided dice to print, where there are no cards to take the room."""

    title: Text
    pawns: int
    dice: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class BoardSheets:
    """`size`, `cards` and `backs` are as `Edition.board` takes them."""

    board: Board
    legend: Legend
    cut_outs: CutOuts
    size: str | None
    cards: str | None
    backs: str | None
    size_place: Place | None
    """Where the issue gives its board a size."""


@dataclass(frozen=True)
class Section:
    """Each begins a page. `above` runs across the page, before its columns."""

    name: Text
    blocks: Blocks
    columns: int = 1
    above: Blocks = ()


@dataclass(frozen=True)
class Leaflet:
    """Loose pages of flowing blocks, such as a game's record, a report or puzzles."""

    title: Text
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class DeckPrint:
    """With no `grid`, as many as fit are put on a sheet to be cut out."""

    own: OwnSet
    grid: SheetGrid | None = None
    is_single: bool = False
    is_on_a4: bool = False
    place: Place | None = None


@dataclass(frozen=True)
class CardSheets:
    """`backs`, `marks` and `gap` are as under `card_sheets` in issue.yaml."""

    title: Text
    decks: tuple[DeckPrint, ...]
    backs: str
    marks: str
    gap: float


@dataclass(frozen=True)
class TokenSheets:
    title: Text
    sets: tuple[tuple[Text, OwnSet], ...]


@dataclass(frozen=True)
class FoldedRules:
    """`size` is that of a page. `brief` is printed if `blocks` do not fit."""

    cover: Cover
    size: Size
    blocks: Blocks
    brief: Blocks


@dataclass(frozen=True)
class BoxLabel:
    cover: Cover
    size: Size
    maker: Text


@dataclass(frozen=True)
class TableSign:
    cover: Cover
    price: Text
    maker: Text
    code: QrCode | None
    code_words: Text


Sheets = (
    ScoreSheets
    | DealSheets
    | BoardSheets
    | Leaflet
    | CardSheets
    | TokenSheets
    | FoldedRules
    | BoxLabel
    | TableSign
)
Document = Rulebook | Sheets


def with_blocks(sheets: Sheets, change: Callable[[Blocks], Blocks]) -> Sheets:
    match sheets:
        case ScoreSheets():
            return ScoreSheets(tuple(replace(card, notes=change(card.notes)) for card in sheets.cards))
        case DealSheets():
            return replace(sheets, notes=change(sheets.notes))
        case BoardSheets():
            return replace(sheets, legend=replace(sheets.legend, quick=change(sheets.legend.quick)))
        case Leaflet():
            sections = (
                replace(each, blocks=change(each.blocks), above=change(each.above))
                for each in sheets.sections
            )
            return replace(sheets, sections=tuple(sections))
        case FoldedRules():
            return replace(sheets, blocks=change(sheets.blocks), brief=change(sheets.brief))
        case CardSheets() | TokenSheets() | BoxLabel() | TableSign():
            return sheets
        case _:
            assert_never(sheets)
