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
    """`prize` is what the points are worth in the story, for games that convert them."""

    lines: tuple[ScoreLine, ...]
    prize: int | None = None

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)
