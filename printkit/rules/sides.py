"""Who wins with whom."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar

from printkit.problems import BadInput, Place, problem

Points = TypeVar("Points", int, float)


@dataclass(frozen=True)
class Sides:
    """Each alone, as partners, or together against the game.

    Partners sit opposite each other, in pairs or else in `count` sides. Their points are added.
    Together, every seat's score is the whole team's.
    """

    kind: Literal["alone", "partners", "together"] = "alone"
    lowest_wins: bool = False
    count: int = 0

    def seats(self, players: int) -> tuple[tuple[int, ...], ...]:
        count = {"alone": players, "partners": self.count or players // 2, "together": 1}[self.kind]
        return _round_the_table(players, max(1, count))

    def fits(self, players: int) -> bool:
        sides = self.seats(players)
        return self.kind != "partners" or (len(sides) > 1 and len(sides[0]) == len(sides[-1]) > 1)

    def totals(self, by_seat: Sequence[Points]) -> list[Points]:
        """Each seat's side's."""
        if self.kind == "alone":
            return list(by_seat)
        if self.kind == "together":
            return [by_seat[0]] * len(by_seat)
        sums = [sum(by_seat[seat] for seat in side) for side in self.seats(len(by_seat))]
        return [sums[seat % len(sums)] for seat in range(len(by_seat))]

    def leaders(self, by_seat: Sequence[int]) -> list[int]:
        totals = self.totals(by_seat)
        best = min(totals) if self.lowest_wins else max(totals)
        return [seat for seat, total in enumerate(totals) if total == best]

    def lead(self, by_seat: Sequence[int], seat: int) -> float:
        """How far a seat's side is ahead of the other sides' mean."""
        totals, count = self.totals(by_seat), len(self.seats(len(by_seat)))
        others = (sum(totals[:count]) - totals[seat]) / (count - 1) if count > 1 else 0
        return others - totals[seat] if self.lowest_wins else totals[seat] - others

    def when_stuck(self, players: int) -> list[int]:
        """The winners of a game that can go no further. It is a tie, or a loss to the game."""
        return [] if self.kind == "together" else list(range(players))

    def among(self, seats: Collection[int], players: int) -> int:
        """How many sides these seats are of."""
        return (
            len(seats) if self.kind == "alone" else len({seat % len(self.seats(players)) for seat in seats})
        )


EACH_ALONE = Sides()


def sides_of(game: object) -> Sides:
    """A family may use the name `sides` for something else, such as its dice."""
    sides = getattr(game, "sides", None)
    return sides if isinstance(sides, Sides) else EACH_ALONE


@cache
def _round_the_table(players: int, count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(first, players, count)) for first in range(count))


def player_counts(game: Any) -> list[int]:
    """The numbers of players that the game's sides can be made of."""
    players = game.rules.players
    return [count for count in range(players.min, players.max + 1) if sides_of(game).fits(count)]


def check_sides(game: object, players: int, place: Place | None = None) -> None:
    if not sides_of(game).fits(players):
        raise BadInput(problem("uneven_sides", place, count=players))
