"""Running totals over many games. They are whole numbers, so the order of adding them cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

_WHOLE_WIN = 60
"""Divisible among any number of players up to six."""
_Z = 1.959964


@dataclass
class Tally:
    players: int
    games: int = 0
    cut_off: int = 0
    ties: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    arisen: Counter[str] = field(default_factory=Counter)
    visits: Counter[int] = field(default_factory=Counter)
    finals: Counter[tuple[int, ...]] = field(default_factory=Counter)
    """Each final score less the first seat's, kept only when head starts are wanted."""

    def add_result(self, totals: list[int], winners: list[int], turns: int) -> None:
        self.games += 1
        self.ties += len(winners) > 1
        self.lengths[turns] += 1
        for seat in winners:
            self.wins[seat] += _WHOLE_WIN // len(winners)
        for seat, total in enumerate(totals):
            self.points[seat] += total

    def absorb(self, other: "Tally") -> None:
        self.games, self.cut_off, self.ties = (
            self.games + other.games,
            self.cut_off + other.cut_off,
            self.ties + other.ties,
        )
        for name in ("wins", "points", "lengths", "arisen", "visits", "finals"):
            getattr(self, name).update(getattr(other, name))

    def per_game(self, count: float) -> float:
        return count / self.games if self.games else 0.0

    @property
    def win_share(self) -> list[float]:
        return [self.per_game(self.wins[seat] / _WHOLE_WIN) for seat in range(self.players)]

    @property
    def mean_score(self) -> list[float]:
        return [self.per_game(self.points[seat]) for seat in range(self.players)]

    @property
    def mean_turns(self) -> float:
        return self.per_game(sum(turns * count for turns, count in self.lengths.items()))

    def interval(self, share: float) -> tuple[float, float]:
        """Wilson's 95% interval."""
        n = max(1, self.games)
        middle = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
        half = _Z * sqrt(share * (1 - share) / n + _Z**2 / (4 * n * n)) / (1 + _Z**2 / n)
        return middle - half, middle + half

    def turns_within(self, share: float) -> int:
        """The length that this share of games do not exceed."""
        seen = 0
        for turns in sorted(self.lengths):
            seen += self.lengths[turns]
            if seen >= share * self.games:
                return turns
        return 0
