"""Many games between bots, in fixed batches, so that a seed's result is the same on any number of cores."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from printkit.issue.load import Issue, load_issue
from printkit.play.bots import bot_table
from printkit.play.tally import Tally
from printkit.rules.game import AnyGame, Game
from printkit.rules.sides import sides_of
from printkit.rules.streams import normal_seed

if TYPE_CHECKING:
    from multiprocessing.pool import AsyncResult, Pool
    from multiprocessing.synchronize import Event

BATCH = 100
_GIVE_UP = 3
"""A batch whose first games are all cut off stops there: the rest would only take minutes to say the same."""
_GRACE = 2
"""Seconds that workers get to end the games they are in."""
_stop: "Event | None" = None
"""In a worker, set once its batches are no longer wanted."""


@dataclass(frozen=True)
class BotRun:
    """Game n is played on deal n of the seed, so runs with one seed compare rules on the same deals."""

    folder: Path
    changes: tuple[tuple[str, str], ...]
    allow_python: bool
    bots: tuple[str, ...]
    seed: str
    games: int
    solo: str = ""
    keep_finals: bool = False

    @classmethod
    def of(cls, issue: Issue, bots: tuple[str, ...], seed: str, games: int, solo: str = "") -> "BotRun":
        changes: Mapping[str, str] = issue.changes
        allowed = issue.details.family.endswith(".py")
        return cls(
            issue.folders.issues[0], tuple(changes.items()), allowed, bots, normal_seed(seed), games, solo
        )

    @property
    def game(self) -> AnyGame:
        return _game(self.folder, self.changes, self.allow_python, self.solo)


class Simulator:
    """`progress` is told how many games each batch had."""

    def __init__(self, mapper: Callable[..., Iterator[Tally]], progress: Callable[[int], None]) -> None:
        self._map, self._progress = mapper, progress

    def run(self, run: BotRun) -> Tally:
        tally = Tally(len(run.bots))
        for batch in self._map(_play_batch, ((run, first) for first in range(0, run.games, BATCH))):
            tally.sides = batch.sides
            tally.absorb(batch)
            self._progress(batch.games + batch.cut_off)
            if not tally.games:
                break
        return tally


@contextmanager
def simulator(jobs: int = 1, progress: Callable[[int], None] = lambda games: None) -> Iterator[Simulator]:
    _game.cache_clear()
    if jobs == 1:
        yield Simulator(map, progress)
        return
    from multiprocessing import get_context

    context = get_context("spawn")
    stop = context.Event()
    pending: deque[AsyncResult[Tally]] = deque()
    with context.Pool(jobs, _start_worker, (stop,)) as pool:
        try:
            yield Simulator(partial(_map_in_pool, pool, pending, 4 * jobs), progress)
        finally:
            # A pool hangs if it kills a worker that is handing in a batch, so let them finish first.
            stop.set()
            deadline = monotonic() + _GRACE
            for batch in pending:
                batch.wait(max(0, deadline - monotonic()))


def _start_worker(stop: "Event") -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent alone.


def _map_in_pool(
    pool: "Pool",
    pending: "deque[AsyncResult[Tally]]",
    ahead: int,
    play: Callable[[tuple[BotRun, int]], Tally],
    tasks: Iterable[tuple[BotRun, int]],
) -> Iterator[Tally]:
    """As `Pool.imap`, which would take all the tasks at once, and play on after a run has given up."""

    def oldest() -> "AsyncResult[Tally]":
        pending[0].wait()
        return pending.popleft()

    while pending:  # Left by a run that gave up.
        oldest()
    for task in tasks:
        pending.append(pool.apply_async(play, (task,)))
        if len(pending) > ahead:
            yield oldest().get()
    while pending:
        yield oldest().get()


@lru_cache(maxsize=8)
def _game(folder: Path, changes: tuple[tuple[str, str], ...], allow_python: bool, solo: str) -> AnyGame:
    issue = load_issue(folder, allow_python).with_rules(dict(changes))
    return issue.solo(solo) if solo else issue.game


class Playing:
    """A run that goes a game at a time. Wherever it is stopped, it is the run of just so many games."""

    def __init__(self, run: BotRun) -> None:
        self._run, self._batches = run, list[Tally]()
        self._games = self._play()

    def play_one(self) -> bool:
        """False if the run is over."""
        return next(self._games, False)

    def _play(self) -> Iterator[bool]:
        for first in range(0, self._run.games, BATCH):
            self._batches.append(_new_tally(self._run))
            yield from (True for _ in _play_into(self._batches[-1], self._run, first))
            if not self._batches[0].games:
                return

    def tally(self) -> Tally:
        whole = _new_tally(self._run)
        for batch in self._batches:
            whole.absorb(batch)
        return whole


def _new_tally(run: BotRun) -> Tally:
    return Tally(len(run.bots), sides_of(run.game))


def _play_batch(task: tuple[BotRun, int]) -> Tally:
    run, first = task
    tally = _new_tally(run)
    deque(_play_into(tally, run, first), maxlen=0)
    return tally


def _play_into(tally: Tally, run: BotRun, first: int) -> Iterator[None]:
    """One batch, with a pause after each game."""
    game, players = run.game, len(run.bots)
    table = bot_table(game, run.bots, f"printkit-simulate-1|{run.seed}|{first}")
    table.visits, sides = tally.visits, tally.sides
    for number in range(first + 1, min(first + BATCH, run.games) + 1):
        if _stop and _stop.is_set():
            break
        state: Any = game.set_up(players, run.seed if game.needs_opening else None, number)
        turns = table.play(state)
        if turns is None:
            tally.cut_off += 1
            yield
            if tally.cut_off >= _GIVE_UP and not tally.games:
                break
            continue
        totals = game.totals(state)
        is_stuck = table.is_stuck or getattr(state, "is_stuck", False) is True
        if is_stuck:
            winners = sides.when_stuck(players)
        else:
            winners = sides.leaders(totals) if type(game).winners is Game.winners else game.winners(state)
        tally.add_result(totals, winners, turns, is_stuck)
        if table.landings:
            tally.add_landings(table.landings, winners, turns)
        tally.arisen.update(table.arisen)
        tally.fired.update(table.fired)
        tally.noted.update(table.noted)
        if run.keep_finals:
            tally.finals[tuple(total - totals[0] for total in totals)] += 1
        yield
