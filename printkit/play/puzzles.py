"""Solo challenges and puzzles: positions with known rolls, and answers that have been replayed."""

from dataclasses import dataclass
from typing import Any

import msgspec

from printkit.issue.load import Issue
from printkit.play.record import Record, play_turns
from printkit.play.solver import Solution, greedy_line, margin, solve
from printkit.problems import BadInput, problem
from printkit.rules.dice import Roll, rolls
from printkit.rules.game import AnyGame
from printkit.rules.model import State
from printkit.rules.settings import Phrase
from printkit.rules.streams import normal_seed

MAX_ATTEMPTS = 3_000
_ROLLS_A_ROUND = 60


@dataclass(frozen=True)
class Puzzle:
    """A position with its rolls for each round, the best play, and the greedy one."""

    seed: str
    number: int
    opening: State
    rolls: tuple[tuple[Roll, ...], ...]
    best: Solution
    greedy: Solution
    answer: Record
    stars: int = 0

    def medals(self) -> list[int]:
        """Gold is the best there is; bronze is what taking the most at every turn gives, or a little less."""
        bronze = min(self.greedy.margin, self.best.margin - 10)
        return [self.best.margin, (self.best.margin + bronze) // 2, bronze]

    def as_json(self) -> dict[str, Any]:
        position = msgspec.to_builtins(self.answer.game.write_position(self.opening))
        return {
            "seed": self.seed,
            "number": self.number,
            "start": position,
            "rolls": [[list(roll) for roll in each] for each in self.rolls],
            "best": self.best.margin,
            "answer": list(self.best.line),
            "greedy": self.greedy.margin,
        } | ({"difficulty": self.stars} if self.stars else {"medals": self.medals()})


def round_rolls(
    game: AnyGame, seed: str, number: int, rounds: int, each: int = _ROLLS_A_ROUND
) -> list[tuple[Roll, ...]]:
    """Round r begins at roll 60 (r - 1) of the deal's dice, however many the round before it used."""
    stream = rolls(game.rules.dice, seed, number, rounds * _ROLLS_A_ROUND)
    return [stream[n * _ROLLS_A_ROUND : n * _ROLLS_A_ROUND + each] for n in range(rounds)]


def challenge(issue: Issue, seed: str, number: int, name: Phrase) -> Puzzle:
    """The solo game on a numbered deal, with no head start."""
    game = issue.solo(None)
    rounds = len(issue.deal(seed, number).parts)
    opening, rolled = game.set_up(2, seed, number), round_rolls(game, seed, number, rounds)
    best = solve(game, opening, rolled)
    needed = tuple(each[:most] for each, most in zip(rolled, best.most_rolls, strict=True))
    answer = _replayed(game, (name, game.rival() or ""), opening, best)
    return Puzzle(
        normal_seed(seed), number, opening, needed, best, greedy_line(game, opening, rolled), answer
    )


def puzzle(issue: Issue, seed: str, number: int, name: Phrase, stars: int | None = None) -> Puzzle:
    """Its stars are the turns at which the best play passes up the greedy choice; it has two more rolls."""
    game, stars = issue.game, stars or 1 + (number - 1) % 3
    for attempt in range(1, MAX_ATTEMPTS + 1):
        stream = f"{normal_seed(seed)}|puzzle|{number}"
        rolled = (rolls(game.rules.dice, stream, attempt, stars + 2),)
        opening = game.puzzle_position(stream, attempt, stars + 2)
        if opening is None:
            raise BadInput(problem("no_puzzles", issue=issue.id))
        best, greedy = solve(game, opening, rolled), greedy_line(game, opening, rolled)
        if best.lines > 1 or len(best.line) < stars + 2 or greedy.margin >= best.margin:
            continue
        sacrifices = sum(
            greedy_line(game, opening, rolled, best.line[:n]).line[n] != turn
            for n, turn in enumerate(best.line)
        )
        if sacrifices == stars:
            answer = _replayed(game, (name,), opening, best)
            return Puzzle(normal_seed(seed), number, opening, rolled, best, greedy, answer, stars)
    raise BadInput(problem("no_puzzle_found", attempts=MAX_ATTEMPTS))


def _replayed(game: AnyGame, names: tuple[Phrase, ...], opening: State, best: Solution) -> Record:
    record = play_turns(game, names, opening, best.line)
    if margin(game, record.state) != best.margin:
        raise AssertionError(f"the solver's line does not replay to its margin: {best}")
    return record
