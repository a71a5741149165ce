"""The one list of documents, which `build`, `preview`, `package` and the other commands read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from printkit.issue.load import Issue

if TYPE_CHECKING:
    from printkit.publish.edition import Edition


@dataclass(frozen=True)
class DocumentKind:
    """`name` begins its file's name, and `title` is its key in words.yaml.

    `build` makes it for an issue that `has` it. A book has the book's paper and can be imposed. `sample`
    ranks the sheets that a shop's listing shows, from 1.
    """

    name: str
    title: str
    has: Callable[[Issue], bool] | None = None
    is_book: bool = False
    sample: int = 0


RULEBOOK = DocumentKind("rulebook", "rulebook", lambda issue: True, is_book=True)
COVER = DocumentKind("rulebook-cover", "cover", is_book=True)
CARDS = DocumentKind("cards", "own_cards", lambda issue: bool(issue.decks), sample=1)
TOKENS = DocumentKind("tokens", "cut_outs", lambda issue: bool(issue.tokens), sample=2)
SCORE_SHEETS = DocumentKind("scoresheets", "score_sheet", lambda issue: issue.has_score_sheet, sample=5)
DEALS = DocumentKind("deals", "deal_sheet", lambda issue: issue.has_deal_sheets, sample=4)
BOARD = DocumentKind("board", "board", lambda issue: issue.game.board(None, 1) is not None, sample=3)
SAMPLE_GAME = DocumentKind("sample-game", "game_record", lambda issue: issue.has_model)
RECORD = DocumentKind("record", "game_record")
BALANCE = DocumentKind("balance", "balance")
PUZZLES = DocumentKind("puzzles", "puzzles")
CHALLENGES = DocumentKind("challenges", "challenges")
DUPLICATE = DocumentKind("duplicate", "duplicate")
LEAFLET = DocumentKind("leaflet", "folded_rules")
LABEL = DocumentKind("label", "box_label")
SIGN = DocumentKind("sign", "table_sign")

KINDS = {
    kind.name: kind
    for kind in (
        RULEBOOK,
        COVER,
        CARDS,
        TOKENS,
        SCORE_SHEETS,
        DEALS,
        BOARD,
        SAMPLE_GAME,
        RECORD,
        BALANCE,
        PUZZLES,
        CHALLENGES,
        DUPLICATE,
        LEAFLET,
        LABEL,
        SIGN,
    )
}


def makers(edition: "Edition") -> dict[str, Callable[[], bytes]]:
    """How to make each document that `build` makes of this edition, by its name."""
    return {
        name: partial(edition.usual, kind)
        for name, kind in KINDS.items()
        if kind.has and kind.has(edition.issue)
    }
