"""A study of a game's balance: who wins, what comes up, how much skill matters, and what would be fairer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from printkit.issue.load import Issue
from printkit.play.bots import MAX_TURNS
from printkit.play.examples import topics_of
from printkit.play.simulation import Run, Simulator
from printkit.play.tally import Tally
from printkit.problems import BadInput, CheckFailed, problem

DUELS = (("greedy", "random"), ("lookahead", "greedy"))
MOST_FOR_HEAD_STARTS = 40_000


@dataclass(frozen=True)
class Skill:
    """One `bot` among others that are all `against`, taking each seat in turn."""

    bot: str
    against: str
    tally: Tally


@dataclass(frozen=True)
class HeadStarts:
    """`fresh` is the check, on games that had no part in choosing the points."""

    points: list[int]
    fresh: Tally


@dataclass
class Study:
    issue: Issue
    run: Run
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
class Plan:
    """What to study, besides the main run."""

    run: Run
    variants: Sequence[Mapping[str, str]] = ()
    head_starts: bool = False
    skill_games: int = 0

    def total_games(self) -> int:
        starts = min(self.run.games, MOST_FOR_HEAD_STARTS) + self.run.games if self.head_starts else 0
        return self.run.games * (1 + len(self.variants)) + starts + self.skill_games * len(DUELS)


def study(issue: Issue, plan: Plan, simulator: Simulator) -> Study:
    run = plan.run
    others = [issue.with_rules(changes) for changes in plan.variants]
    if plan.head_starts and (run.solo or not issue.game.is_won_on_points()):
        raise BadInput(problem("no_head_starts"))
    found = Study(issue, run, simulator.run(run))
    if not found.tally.games:
        raise CheckFailed(problem("never_ends", turns=MAX_TURNS))
    for changes, other in zip(plan.variants, others, strict=True):
        found.variants.append((changes, simulator.run(replace(run, changes=tuple(other.changes.items())))))
    if plan.head_starts:
        found.head_starts = _head_starts(issue, run, simulator)
    for bot, against in DUELS if plan.skill_games else ():
        found.skill.append(Skill(bot, against, _one_among(run, bot, against, plan.skill_games, simulator)))
    return found


def _one_among(run: Run, bot: str, against: str, games: int, simulator: Simulator) -> Tally:
    """A tally in which seat 0 stands for the odd bot, wherever it sat."""
    players = len(run.bots)
    total = Tally(players)
    for seat in range(players):
        bots = tuple(bot if n == seat else against for n in range(players))
        tally = simulator.run(
            replace(run, bots=bots, games=max(1, games // players), seed=f"{run.seed}|skill")
        )
        total.games += tally.games
        total.wins[0] += tally.wins[seat]
    return total


def _head_starts(issue: Issue, run: Run, simulator: Simulator) -> HeadStarts:
    def under(changes: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
        return tuple(issue.with_rules(changes).changes.items())

    games = min(run.games, MOST_FOR_HEAD_STARTS)
    plain = replace(run, changes=under({"use_head_starts": "false"}), games=games, keep_finals=True)
    points = fairest_points(simulator.run(plain).finals, len(run.bots))
    changes = under({f"head_starts.{len(points)}": points, "use_head_starts": "true"})
    return HeadStarts(points, simulator.run(replace(run, changes=changes, seed=f"{run.seed}|fresh")))


def fairest_points(finals: Counter[tuple[int, ...]], players: int) -> list[int]:
    """From the differences in mean score, move one seat by a point for as long as that evens the wins."""
    games = finals.total()

    def unfairness(points: list[int]) -> float:
        wins = [0.0] * players
        for totals, count in finals.items():
            raised = [total + extra for total, extra in zip(totals, points, strict=True)]
            top = max(raised)
            for seat, total in enumerate(raised):
                if total == top:
                    wins[seat] += count / raised.count(top)
        return sum((won / games - 1 / players) ** 2 for won in wins)

    best = [
        round(-sum(totals[seat] * count for totals, count in finals.items()) / games)
        for seat in range(players)
    ]
    least = unfairness(best)
    while True:
        near = (
            [p + step * (n == seat) for n, p in enumerate(best)]
            for seat in range(players)
            for step in (-1, 1)
        )
        score, points = min((unfairness(each), each) for each in near)
        if score >= least:
            return [each - min(best) for each in best]
        least, best = score, points
