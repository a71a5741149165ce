"""Whether choices matter: what `search` gains over `random`."""

from dataclasses import dataclass, replace
from math import hypot
from typing import Any

from printkit.play.simulation import BotRun, Simulator
from printkit.play.tally import Tally
from printkit.rules.sides import Sides

_CHOICES_SEARCHED, _FEWEST_GAMES, _MOST_GAMES = 200, 20, 400
_RANDOM_GAMES = 1_000


@dataclass(frozen=True)
class Worth:
    """In each tally, seat 0 stands for the side in question, wherever it sat."""

    searching: Tally
    at_random: Tally

    @property
    def win_gain(self) -> float:
        return self.searching.win_share[0] - self._even

    @property
    def score_gain(self) -> float:
        return self.searching.mean_score[0] - self.at_random.mean_score[0]

    @property
    def matters(self) -> bool:
        """Whether these games are enough to show a gain, in wins or in points."""
        searching, at_random = self.searching, self.at_random
        even = self._even if searching.fair_share else at_random.interval(self._even)[1]
        gain = -self.score_gain if searching.sides.lowest_wins else self.score_gain
        margin = hypot(searching.score_margin(0), at_random.score_margin(0))
        return searching.interval(searching.win_share[0])[0] > even or gain > margin

    @property
    def _even(self) -> float:
        return self.searching.fair_share or self.at_random.win_share[0]

    def as_json(self) -> dict[str, Any]:
        bots = {"search": self.searching, "random": self.at_random}
        return {
            **{
                bot: {"games": each.games, "win_share": each.win_share[0], "mean_score": each.mean_score[0]}
                for bot, each in bots.items()
            },
            "win_gain": self.win_gain,
            "score_gain": self.score_gain,
            "matter": self.matters,
        }


def games_to_search(run: BotRun, choices: float, sides: Sides) -> int:
    """Searching is slow, so a game with many choices is played fewer times."""
    members = len(sides.seats(len(run.bots))[0])
    return min(run.games, max(_FEWEST_GAMES, min(_MOST_GAMES, int(_CHOICES_SEARCHED / choices / members))))


def worth_of_choices(run: BotRun, games: int, sides: Sides, simulator: Simulator) -> Worth:
    return Worth(
        one_among(run, "search", "random", games, sides, simulator),
        one_among(run, "random", "random", random_games(run), sides, simulator),
    )


def random_games(run: BotRun) -> int:
    return min(run.games, _RANDOM_GAMES)


def one_among(run: BotRun, bot: str, against: str, games: int, sides: Sides, simulator: Simulator) -> Tally:
    """One side has the odd bot, and each side takes its turn at that."""
    players = len(run.bots)
    total, seated = Tally(players, sides), sides.seats(players)
    for side in seated:
        bots = tuple(bot if n in side else against for n in range(players))
        count = max(1, games // len(seated))
        tally = simulator.run(replace(run, bots=bots, games=count, seed=f"{run.seed}|skill"))
        total.games += tally.games
        total.cut_off += tally.cut_off
        for name in ("wins", "points", "squares"):
            getattr(total, name)[0] += getattr(tally, name)[side[0]]
    return total
