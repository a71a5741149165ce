"""The cards and pawns on the table, and a move among them."""

from bisect import bisect
from dataclasses import dataclass, field

from printkit.rules.cards import Card
from printkit.rules.model import State
from printkit.rules.table import Option

Track = list[Card | None]


@dataclass(kw_only=True)
class Layout(State):
    """`track[n]` is square n: the start, at 0, and every gap are None. A hand's newest card is last.

    In the solo duel, `left_over` is the roll that was just played and the die that was not chosen.
    """

    track: Track
    later_tracks: list[Track]
    pawns: list[int]
    hands: list[list[Card]]
    turns_left: int | None = None
    goes_again: bool = False
    left_over: tuple[tuple[int, ...], int] | None = None
    out_of_play: list[Card] = field(default_factory=list)
    filled: list[int] = field(init=False, compare=False)
    """The squares that have a card, in order."""

    def __post_init__(self) -> None:
        self.lay(self.track)

    def __deepcopy__(self, memo: object) -> "Layout":
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.track, twin.filled, twin.pawns = self.track[:], self.filled[:], self.pawns[:]
        twin.hands = [hand[:] for hand in self.hands]
        return twin

    def lay(self, track: Track) -> None:
        self.track = track[:]
        self.filled = [n for n, card in enumerate(track) if card]

    def ahead(self) -> list[int]:
        """The squares with a card before the pawn to move, nearest first."""
        return self.filled[bisect(self.filled, self.pawns[self.seat]) :]

    def behind(self) -> list[int]:
        return self.filled[: bisect(self.filled, self.pawns[self.seat] - 1)][::-1]

    def goal(self) -> int | None:
        """The remaining card nearest the far end."""
        return self.filled[-1] if self.filled else None


@dataclass(slots=True)
class Move(Option):
    """`path` is the squares counted, ending on the one landed on. With none, the pawn stays."""

    dice: tuple[int, ...]
    die: int
    path: list[int]
    exact: bool = True
    rule: str = ""
