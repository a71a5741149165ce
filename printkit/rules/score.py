"""A score is labelled lines: they give the score sheet's rows and the worked sum."""

from dataclasses import dataclass

from printkit.rules.scenes import Label, Piece


@dataclass(frozen=True)
class ScoreLine:
    label: Label
    points: int = 0
    reminder: Label = ""
    pieces: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Score:
    """`rate` is what a point is worth in the story, for games that convert points into a prize."""

    lines: tuple[ScoreLine, ...]
    rate: int | None = None

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def prize(self) -> int | None:
        return None if self.rate is None else self.total * self.rate
