"""Finding the clearest instance of a rule in seeded games."""

import random
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from typing import Any

from printkit.play.bots import MAX_TURNS
from printkit.play.necessity import proves
from printkit.play.record import Record, other_choices, play_turn, play_turns
from printkit.play.tables import SeededTable
from printkit.problems import BadInput, CheckFailed, problem
from printkit.rules.game import AnyGame, State, Turn
from printkit.rules.scenes import Strip
from printkit.rules.settings import Phrase

MAX_GAMES = 600
_CANDIDATES = 40
_SEED = "printkit-search-1"


@dataclass
class SeededGame:
    """A game between random players that is the same every time."""

    game: AnyGame
    number: int
    players: int

    def __post_init__(self) -> None:
        self.state: State = self.game.set_up(
            self.players, _SEED if self.game.needs_opening else None, self.number
        )

    def turns(self) -> Iterator[SeededTable]:
        """Play on, yielding each turn's table once `state` has moved past it."""
        chance = random.Random(f"{_SEED}|{self.number}")
        for _ in range(MAX_TURNS):
            if self.state.over:
                return
            table = SeededTable(chance)
            self.game.take_turn(self.state, table)
            yield table
        raise BadInput(problem("never_ends", turns=MAX_TURNS))


def seeded_games(game: AnyGame, count: int) -> Iterator[SeededGame]:
    """Games at each number of players in turn, from the fewest."""
    low, high = game.rules.players.min, game.rules.players.max
    return (SeededGame(game, n + 1, low + n % (high - low + 1)) for n in range(count))


def find_example(game: AnyGame, topics: Collection[str], names: tuple[Phrase, ...]) -> Record | None:
    """The clearest turn that proves all these topics, within MAX_GAMES games."""
    wanted = set(topics)
    found = (_simplest(game, turn, wanted) for turn in _turns_showing(game, wanted))
    records = (_as_record(game, turn, names) for turn in islice(found, 20 * _CANDIDATES))
    proving = (record for record in records if all(proves(record, topic) for topic in wanted))
    return min(
        islice(proving, _CANDIDATES),
        key=lambda record: _murkiness(game, record.turns[0], wanted),
        default=None,
    )


def _as_record(game: AnyGame, turn: Turn[Any], names: tuple[Phrase, ...]) -> Record:
    return play_turns(game, names[: turn.before.players], turn.before, [turn.notation])


def _turns_showing(game: AnyGame, wanted: set[str]) -> Iterator[Turn[Any]]:
    for seeded in seeded_games(game, MAX_GAMES):
        hits = {
            n: table.notation
            for n, table in enumerate(seeded.turns())
            if wanted <= {event.topic for event in table.events}
        }
        # Copying every state is what is slow, so the few games that matter are played twice.
        again = SeededGame(game, seeded.number, seeded.players)
        playing = again.turns()
        for n in range(max(hits, default=-1) + 1):
            if n in hits:
                yield play_turn(game, deepcopy(again.state), hits[n])
            next(playing)


def _simplest(game: AnyGame, turn: Turn[Any], wanted: set[str]) -> Turn[Any]:
    """The turn from a trimmed position, which has been through the notation and plays the same way."""
    for state in game.trimmed(turn):
        try:
            state = game.read_position(game.write_position(state), state.players)
            trimmed = play_turn(game, state, turn.notation)
        except (BadInput, CheckFailed):
            continue
        if wanted <= trimmed.topics and _asides(trimmed, wanted) <= _asides(turn, wanted):
            return trimmed
    return turn


def _asides(turn: Turn[Any], wanted: set[str]) -> set[str]:
    """The rules, exceptions and rulings in a turn that the example is not about."""
    about = wanted | {topic.split(".")[0] for topic in wanted}
    return {event.topic for event in turn.events if event.kind in ("fired", "blocked", "ruling")} - about


def _murkiness(game: AnyGame, turn: Turn[Any], wanted: set[str]) -> tuple[int, bool, int, int]:
    totals = game.totals(turn.after)
    choice_matters = any(game.totals(other.after) != totals for other in other_choices(game, turn))
    return (
        len(_asides(turn, wanted)),
        not choice_matters,
        _busyness(game, turn),
        len(game.pieces(turn.before)),
    )


def _busyness(game: AnyGame, turn: Turn[Any]) -> int:
    """Few events make a clear example, and so does a picture that is narrow enough to be drawn large."""
    part, players = game.scene(turn).part, int(turn.before.players)
    return len(turn.events) + players + (max(0, len(part.squares) - 7) if isinstance(part, Strip) else 0)
