"""A study of a game's balance: who wins, what comes up, how much skill matters, and what would be fairer."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from printkit.issue.load import Issue
from printkit.play.bots import MAX_TURNS
from printkit.play.examples import topics_of
from printkit.play.head_starts import fairest_points
from printkit.play.simulation import BotRun, Simulator
from printkit.play.tables import SeededTable
from printkit.play.tally import Tally
from printkit.problems import BadInput, CheckFailed, Place, problem
from printkit.rules.game import AnyGame
from printkit.rules.settings import check_player_count

MOST_FOR_HEAD_STARTS = 40_000
_MOST_FOR_SKILL = {("greedy", "random"): 1200, ("lookahead", "greedy"): 300}
"""Looking ahead is slow, and a plain study should take seconds."""


@dataclass(frozen=True)
class Skill:
    """One `bot` among others that are all `against`, taking each seat in turn."""

    bot: str
    against: str
    tally: Tally

    @property
    def is_clear(self) -> bool:
        """Whether these games are enough to tell the bot's wins from an equal share."""
        low, high = self.tally.interval(self.tally.win_share[0])
        return not low <= 1 / self.tally.players <= high


@dataclass(frozen=True)
class HeadStarts:
    """`fresh` is the check, on games that had no part in choosing the points."""

    points: list[int]
    fresh: Tally


@dataclass
class Study:
    issue: Issue
    run: BotRun
    tally: Tally
    skill: list[Skill] = field(default_factory=list)
    variants: list[tuple[Mapping[str, str], Tally]] = field(default_factory=list)
    head_starts: HeadStarts | None = None

    def arises(self) -> dict[str, float]:
        """The share of games in which each rule, exception and ruling came up."""
        game = self.issue.game
        return {
            topic: self.tally.per_game(self.tally.arisen[topic])
            for topic in topics_of(game)[len(game.topics) :]
        }

    def cut_off(self) -> int:
        """The games, in any part of the study, that did not end."""
        others = (*(each for _, each in self.variants), *(each.tally for each in self.skill))
        return sum(each.cut_off for each in (self.tally, *others))

    def as_json(self) -> dict[str, Any]:
        tally, starts = self.tally, self.head_starts
        skill = [{"bot": each.bot, "against": each.against, **_shares(each.tally, 1)} for each in self.skill]
        return {
            "issue": self.issue.id,
            "seed": self.run.seed,
            "bots": list(self.run.bots),
            "set": dict(self.issue.changes),
            **_summary(tally),
            "arises": self.arises(),
            "skill": skill,
            "variants": [{"set": dict(changes), **_summary(each)} for changes, each in self.variants],
            "head_starts": {"points": starts.points, **_shares(starts.fresh)} if starts else None,
            "visits": {str(square): tally.per_game(count) for square, count in sorted(tally.visits.items())},
        }


def _shares(tally: Tally, seats: int | None = None) -> dict[str, Any]:
    shares = tally.win_share[:seats]
    return {
        "games": tally.games,
        "win_share": shares,
        "win_interval": [list(tally.interval(each)) for each in shares],
    }


def _summary(tally: Tally) -> dict[str, Any]:
    turns = [tally.turns_within(share) for share in (0.05, 0.95)]
    more = {"tie_share": tally.per_game(tally.ties), "turns_5_to_95": turns, "cut_off": tally.cut_off}
    return _shares(tally) | {"mean_score": tally.mean_score, "mean_turns": tally.mean_turns} | more


@dataclass(frozen=True)
class Match:
    bot: str
    against: str
    games: int


def skill_matches(run: BotRun, games: int | None = None) -> list[Match]:
    """The odd bot plays equally often in each seat, so the games are a multiple of the players."""
    seats = len(run.bots)
    return [
        Match(bot, against, max(1, (games or min(run.games, most)) // seats) * seats)
        for (bot, against), most in _MOST_FOR_SKILL.items()
    ]


def has_choices(game: AnyGame, players: int) -> bool:
    """Whether anyone is offered two options in a sample of games. If not, all bots play alike."""
    chance = random.Random(0)
    for number in range(1, 51):
        state = game.set_up(players, "choices" if game.needs_opening else None, number)
        for _ in range(200):
            game.take_turn(state, table := SeededTable(chance))
            if any(len(options) > 1 for options in table.offered):
                return True
            if state.over:
                break
    return False


@dataclass(frozen=True)
class Plan:
    """What to study, besides the main run."""

    run: BotRun
    variants: Sequence[Mapping[str, str]] = ()
    head_starts: bool = False
    matches: Sequence[Match] = ()

    def total_games(self) -> int:
        starts = min(self.run.games, MOST_FOR_HEAD_STARTS) + self.run.games if self.head_starts else 0
        return self.run.games * (1 + len(self.variants)) + starts + sum(each.games for each in self.matches)


def study(issue: Issue, plan: Plan, simulator: Simulator) -> Study:
    run = plan.run
    others = [issue.with_rules(changes) for changes in plan.variants]
    for other in () if run.solo else others:
        check_player_count(len(run.bots), other.game.rules.players, Place("--vs"))
    if plan.head_starts and (run.solo or not issue.game.is_won_on_points()):
        raise BadInput(problem("no_head_starts"))
    found = Study(issue, run, simulator.run(run))
    if not found.tally.games:
        raise CheckFailed(problem("never_ends", turns=MAX_TURNS))
    for changes, other in zip(plan.variants, others, strict=True):
        found.variants.append((changes, simulator.run(replace(run, changes=tuple(other.changes.items())))))
    if plan.head_starts:
        found.head_starts = _head_starts(issue, run, simulator)
    found.skill = [Skill(each.bot, each.against, _one_among(run, each, simulator)) for each in plan.matches]
    return found


def _one_among(run: BotRun, match: Match, simulator: Simulator) -> Tally:
    """A tally in which seat 0 stands for the odd bot, wherever it sat."""
    players = len(run.bots)
    total = Tally(players)
    for seat in range(players):
        bots = tuple(match.bot if n == seat else match.against for n in range(players))
        tally = simulator.run(replace(run, bots=bots, games=match.games // players, seed=f"{run.seed}|skill"))
        total.games += tally.games
        total.cut_off += tally.cut_off
        total.wins[0] += tally.wins[seat]
    return total


def _head_starts(issue: Issue, run: BotRun, simulator: Simulator) -> HeadStarts:
    def under(changes: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
        return tuple(issue.with_rules(changes).changes.items())

    games = min(run.games, MOST_FOR_HEAD_STARTS)
    plain = replace(run, changes=under({"use_head_starts": "false"}), games=games, keep_finals=True)
    points = fairest_points(simulator.run(plain).finals, len(run.bots))
    changes = under({f"head_starts.{len(points)}": points, "use_head_starts": "true"})
    return HeadStarts(points, simulator.run(replace(run, changes=changes, seed=f"{run.seed}|fresh")))
