"""Running totals over many games. They are whole numbers, so the order of adding them cannot matter."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from math import sqrt

from printkit.rules.sides import EACH_ALONE, Sides

_WHOLE_WIN = 60
"""Divisible among any number of players up to six."""
_Z = 1.959964


@dataclass
class Tally:
    """Each member of a side has all of its wins, so the shares add up to one by sides, not by seats."""

    players: int
    sides: Sides = EACH_ALONE
    games: int = 0
    cut_off: int = 0
    ties: int = 0
    stuck: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)
    squares: Counter[int] = field(default_factory=Counter)
    """Of each seat's points, for the error of their mean."""
    lengths: Counter[int] = field(default_factory=Counter)
    arisen: Counter[str] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    noted: Counter[str] = field(default_factory=Counter)
    """How often, in all the games, each rule applied and each kind of note was made."""
    visits: Counter[int] = field(default_factory=Counter)
    landers: Counter[int] = field(default_factory=Counter)
    """By square: the players who landed on it, their wins, and the turns of their games."""
    lander_wins: Counter[int] = field(default_factory=Counter)
    lander_turns: Counter[int] = field(default_factory=Counter)
    finals: Counter[tuple[int, ...]] = field(default_factory=Counter)
    """Each final score less the first seat's, kept only when head starts are wanted."""

    def add_result(self, totals: list[int], winners: list[int], turns: int, is_stuck: bool = False) -> None:
        sharing = self.sides.among(winners, self.players)
        self.games += 1
        self.stuck += is_stuck
        self.ties += sharing > 1 or (is_stuck and self.sides.kind != "together")
        self.lengths[turns] += 1
        for seat in winners:
            self.wins[seat] += _WHOLE_WIN // sharing
        for seat, total in enumerate(totals):
            self.points[seat] += total
            self.squares[seat] += total * total

    def add_landings(self, landings: Collection[tuple[int, int]], winners: list[int], turns: int) -> None:
        share = _WHOLE_WIN // (self.sides.among(winners, self.players) or 1)
        for seat, square in landings:
            self.landers[square] += 1
            self.lander_turns[square] += turns
            if seat in winners:
                self.lander_wins[square] += share

    def after_landing(self, square: int) -> tuple[float, float]:
        """For a player who has landed there: the share of wins, and the game's mean turns."""
        count = self.landers[square] or 1
        return self.lander_wins[square] / _WHOLE_WIN / count, self.lander_turns[square] / count

    def absorb(self, other: "Tally") -> None:
        for name in ("games", "cut_off", "ties", "stuck"):
            setattr(self, name, getattr(self, name) + getattr(other, name))
        for name in (
            "wins",
            "points",
            "squares",
            "lengths",
            "arisen",
            "fired",
            "noted",
            "visits",
            "finals",
            "landers",
            "lander_wins",
            "lander_turns",
        ):
            getattr(self, name).update(getattr(other, name))

    def per_game(self, count: float) -> float:
        return count / self.games if self.games else 0.0

    @property
    def win_share(self) -> list[float]:
        return [self.per_game(self.wins[seat] / _WHOLE_WIN) for seat in range(self.players)]

    @property
    def fair_share(self) -> float | None:
        """None where everybody wins or loses together."""
        count = len(self.sides.seats(self.players))
        return 1 / count if count > 1 else None

    def score_margin(self, seat: int) -> float:
        """Half the 95% interval of a seat's mean score."""
        variance = self.per_game(self.squares[seat]) - self.mean_score[seat] ** 2
        return _Z * sqrt(max(0, self.per_game(variance)))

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
