"""The bundled issues and classics, with what an author chooses among them by."""

from dataclasses import dataclass

from printkit.issue.chain import bundled_folders, classic_ids
from printkit.issue.load import Issue, load_issue
from printkit.rules.cards import Card
from printkit.rules.scenes import Die, Groups, Pawn
from printkit.rules.sides import player_counts, sides_of

NEEDS = ("playing_cards", "dice", "pawns", "board", "own_cards", "tokens")
"""The last three are printed."""


@dataclass(frozen=True)
class Shelved:
    issue: Issue
    is_classic: bool
    players: list[int]
    needs: list[str]

    @property
    def sides(self) -> str:
        return sides_of(self.issue.game).kind


def shelf() -> list[Shelved]:
    classics = classic_ids()
    issues = (load_issue(folder) for folder in bundled_folders())
    return [Shelved(each, each.id in classics, player_counts(each.game), needs_of(each)) for each in issues]


def needs_of(issue: Issue) -> list[str]:
    game, shown = issue.game, getattr(issue.game.figures(issue.seed).get("components"), "part", None)
    kinds = (
        {type(piece) for group in shown.groups for piece in group.pieces}
        if isinstance(shown, Groups)
        else set()
    )
    has = (
        Card in kinds,
        Die in kinds,
        Pawn in kinds,
        game.board(None, 1) and Card not in kinds,
        issue.decks,
        issue.tokens,
    )
    return [name for name, is_needed in zip(NEEDS, has, strict=True) if is_needed]
