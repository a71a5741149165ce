"""What must hold of every family, tried in seeded games at every number of players."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from printkit.caches import cached_property
from printkit.compose.look import look_of
from printkit.compose.wording import LANGUAGES, Wording
from printkit.draw.scenes import part_figure
from printkit.issue.load import Issue
from printkit.play.expect import flow
from printkit.play.record import Record, play_turn
from printkit.play.search import seeded_games
from printkit.problems import PrintkitError, Problem, Reason, problem
from printkit.rules.model import Turn
from printkit.rules.sides import sides_of
from printkit.rules.stock import identity
from printkit.tabletop import TabletopGame
from printkit.verify.secrecy import leaks

_TURNS_TRIED = 12
"""Of each game, for the slower checks."""
_TURNS_A_SEARCH = 7
_WIDTH = 320


@dataclass(frozen=True)
class Clause:
    """`faults` is None for one that does not apply to this family."""

    name: str
    faults: list[Problem] | None


def check_contract(issue: Issue, games: int) -> list[Clause]:
    trial = _Trial(issue, games)
    checks: dict[str, Callable[[], Iterator[Problem]] | None] = {
        "ends": trial.ends,
        "repeatable": trial.repeatable,
        "conserved": trial.conserved,
        "replays": trial.replays,
        "positions": trial.positions,
        "sides": trial.sides,
        "printed": trial.printed,
        "secrecy": trial.secrecy if isinstance(issue.game, TabletopGame) else None,
    }
    clauses: list[Clause] = []
    for name, check in checks.items():
        # Nothing else can be judged of a game that cannot be played twice.
        is_moot = any(each.faults for each in clauses[:2])
        clauses.append(Clause(name, None if check is None or is_moot else _first_fault(check)))
    return clauses


def _first_fault(check: Callable[[], Iterator[Problem]]) -> list[Problem]:
    try:
        return [fault] if (fault := next(check(), None)) else []
    except PrintkitError as error:
        return list(error.problems)


class _Trial:
    def __init__(self, issue: Issue, games: int) -> None:
        self._issue, self._game, self._games = issue, issue.game, games

    @cached_property
    def _records(self) -> list[Record]:
        records = []
        for seeded in seeded_games(self._game, self._games):
            deque(seeded.turns(), 0)
            records += [seeded.record(tuple("ABCDEFGH"))] if seeded.has_ended else []
        return records

    def _turns(self, every: bool = False) -> Iterator[tuple[Record, int, Turn[Any]]]:
        for record in self._records:
            count = len(record.turns)
            chosen = (
                range(count) if every else {*range(0, count, count // _TURNS_TRIED + 1), count - 1} - {-1}
            )
            yield from ((record, n, record.turns[n]) for n in sorted(chosen))

    def _broken(self, clause: str, record: Record, n: int, **facts: Any) -> Problem:
        position = flow(msgspec.to_builtins(self._game.write_position(record.turns[n].before), enc_hook=str))
        where: dict[str, Any] = {
            "played": record.turns[n].notation or "-",
            "players": len(record.players),
            "position": position,
        }
        return problem(f"contract_{clause}", **where, **facts)

    def ends(self) -> Iterator[Problem]:
        played = []
        for seeded in seeded_games(self._game, self._games):
            deque(seeded.turns(), 0)
            played.append(seeded)
        if not all(each.has_ended for each in played) or all(each.is_a_dead_end for each in self._records):
            yield problem("contract_ends")

    def repeatable(self) -> Iterator[Problem]:
        """The same seed and steps give the same game, so the family has no dice or memory of its own."""
        for first, second in zip(*(seeded_games(self._game, self._games) for _ in range(2)), strict=False):
            is_same = first.state == second.state
            is_same &= [each.steps for each in first.turns()] == [each.steps for each in second.turns()]
            if not (is_same and first.state == second.state):
                yield problem("contract_repeatable")

    def conserved(self) -> Iterator[Problem]:
        for record, n, turn in self._turns(every=True):
            before, after = (
                Counter(map(identity, self._game.pieces(each))) for each in (turn.before, turn.after)
            )
            if before != after:
                yield self._broken("conserved", record, n)

    def replays(self) -> Iterator[Problem]:
        for record, n, turn in self._turns(every=True):
            again = play_turn(self._game, turn.before, turn.notation)
            if (again.after, again.steps) != (turn.after, turn.steps):
                yield self._broken("replays", record, n)

    def positions(self) -> Iterator[Problem]:
        game = self._game
        for record, n, turn in self._turns():
            written = game.write_position(turn.before)
            state = game.read_position(written, len(record.players))
            if game.write_position(state) != written:
                yield self._broken("positions", record, n)
            for each in record.turns[n : n + 200]:
                state = play_turn(game, state, each.steps).after
            if (game.totals(state), state.over) != (game.totals(each.after), each.after.over):
                yield self._broken("positions", record, n)

    def sides(self) -> Iterator[Problem]:
        for record in (each for each in self._records if each.turns):
            seated, winners = sides_of(self._game).seats(len(record.players)), set(record.winners)
            if winners != {seat for side in seated if winners & set(side) for seat in side}:
                yield self._broken("sides", record, len(record.turns) - 1)

    def printed(self) -> Iterator[Problem]:
        """Every turn has a picture that can be drawn, and a caption in each language that the issue has."""
        for lang in (each for each in LANGUAGES if self._issue.folders.find(f"{each}/play.md")):
            wording = Wording(self._issue, lang, furigana="none")
            look = look_of(wording)
            for record, n, turn in self._turns():
                part_figure(look, self._game.scene(turn).part, _WIDTH, list(map(wording.say, record.players)))
                if not wording.caption(turn, record, turn.before.seat):
                    yield self._broken("printed", record, n)
            yield from wording.warnings

    def secrecy(self) -> Iterator[Problem]:
        game, chance = self._game, Random(0)
        assert isinstance(game, TabletopGame)
        for count, (record, n, turn) in enumerate(self._turns()):
            bots = ("greedy", "lookahead", "search") if count % _TURNS_A_SEARCH == 0 else ("greedy",)
            for seat, what in leaks(game, turn, chance, bots):
                yield self._broken("secrecy", record, n, seat=seat + 1, what=Reason(f"leak_{what}"))
