"""The cards and pawns on the table, and a move among them."""

from dataclasses import dataclass, field

from printkit.rules.cards import Card
from printkit.rules.game import State
from printkit.rules.table import Option

Track = list[Card | None]


@dataclass(kw_only=True)
class Layout(State):
    """`track[n]` is square n: the start, at 0, and every gap are None. A hand's newest card is last."""

    track: Track
    later_tracks: list[Track]
    pawns: list[int]
    hands: list[list[Card]]
    turns_left: int | None = None
    goes_again: bool = False
    out_of_play: list[Card] = field(default_factory=list)

    def ahead(self) -> list[int]:
        """The squares with a card before the pawn to move, nearest first."""
        return [n for n in range(self.pawns[self.seat] + 1, len(self.track)) if self.track[n]]

    def behind(self) -> list[int]:
        return [n for n in range(self.pawns[self.seat] - 1, 0, -1) if self.track[n]]

    def goal(self) -> int | None:
        """The remaining card nearest the far end."""
        return next((n for n in range(len(self.track) - 1, 0, -1) if self.track[n]), None)


@dataclass(slots=True)
class Move(Option):
    """`path` is the squares counted, ending on the one landed on. With none, the pawn stays."""

    die: int
    path: list[int]
    exact: bool = True
    rule: str = ""
