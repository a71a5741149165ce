"""The kinds of document. Each is all that its pages need, and nothing about where it goes on them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import assert_never

from printkit.document.blocks import Blocks, ScoreCard
from printkit.document.text import Text
from printkit.rules.cards import Card
from printkit.rules.scenes import Board, Deal, Part


@dataclass(frozen=True)
class Cover:
    """`part` is the family's figure. `picture` is an author's own, in place of the whole scene."""

    series: Text
    edition: Text
    kicker: Text
    title: Text
    tagline: Text
    badges: tuple[tuple[Text, Text], ...]
    credit: Text
    seal: Text
    backdrop: str
    mascot: str
    part: Part | None
    picture: str
    alt: str


@dataclass(frozen=True)
class Rulebook:
    """`closing` ends on the last inner page, with its last block at the foot."""

    title: Text
    cover: Cover
    body: Blocks
    closing: Blocks
    quick: Blocks
    score_card: ScoreCard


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


Sheets = ScoreSheets | DealSheets | BoardSheets | Leaflet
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
        case _:
            assert_never(sheets)
