"""Finding the clearest instance of a rule in seeded games."""

import random
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from printkit.caches import Cache
from printkit.play.bots import is_led_by_advice
from printkit.play.guard import MAX_TURNS, Guard
from printkit.play.necessity import proves
from printkit.play.record import Record, followed, other_choices, play_turn
from printkit.play.tables import SeededTable
from printkit.problems import BadInput, CheckFailed, problem
from printkit.rules.copies import copied
from printkit.rules.game import AnyGame
from printkit.rules.kept import rules_key
from printkit.rules.model import State, Turn
from printkit.rules.scenes import Part, Strip, Tabletop
from printkit.rules.settings import Phrase
from printkit.rules.sides import player_counts, sides_of
from printkit.rules.steps import Chose, Rolled, Shuffled
from printkit.rules.tabletop_state import TabletopState
from printkit.tabletop import TabletopGame

MAX_GAMES = 600
LONG_GAME = 300
"""In turns."""
_MOST_TURNS = 3 * MAX_TURNS
_MOST_TURNS_WITH_ZONES = 20_000
_MOST_ADVISED_TURNS, _SLIPS = 2_500, 0.15
_SAMPLES = 30
_CANDIDATES = 40
_SEED = "printkit-search-1"
_SURVEYS, _CLEAREST = Cache(64), Cache(2048)
BETWEEN_GAMES: ContextVar[Callable[[], None]] = ContextVar("between_games", default=lambda: None)
"""Called wherever a long search can wait for other work, or be given up, with its caches sound."""
_Moment = tuple[int, int]
"""A seeded game and one of its turns, each by its index."""


class _AdvisedTable(SeededTable):
    """Follows the family's advice. With `slips` now and then, its games show what goes wrong too."""

    def __init__(self, chance: random.Random, state: TabletopState, game: TabletopGame, slips: float) -> None:
        super().__init__(chance, state)
        self._position, self._game, self._slips, self._chooser = state, game, slips, state.seat

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        self._chooser = self._position.seat if seat is None else seat
        return super().decide(values, seat, is_sealed)

    def _choice(self, labels: list[str], values: Sequence[Any]) -> int:
        if self._random() < self._slips:
            return super()._choice(labels, values)
        if len(values) == 1:
            return 0
        view = self._position.view(self._chooser)
        view.seat = self._chooser
        worths = self._game.advise(view, view.holding(values))
        return worths.index(max(worths))


@dataclass
class SeededGame:
    """A game between random players, or those led by advice, that is the same every time.

    One that `is_for_show` follows any advice that there is, until that has made it a long game.
    """

    game: AnyGame
    number: int
    players: int
    is_for_show: bool = False
    length: int = 0
    is_stuck: bool = False

    def __post_init__(self) -> None:
        self.state: State = self.game.set_up(
            self.players, _SEED if self.game.needs_opening else None, self.number
        )

    @property
    def has_ended(self) -> bool:
        return self.state.over or self.is_stuck

    def turns(self) -> Iterator[SeededTable]:
        """Play on, yielding each turn's table once `state` has moved past it."""
        chance, guard = random.Random(f"{_SEED}|{self.number}"), Guard(self.game)
        while not self.has_ended and self.length < MAX_TURNS:
            table = self._table(chance)
            self.game.take_turn(self.state, table)
            self.length += 1
            self.is_stuck = not self.state.over and guard.is_stuck(self.state)
            yield table

    def _table(self, chance: random.Random) -> SeededTable:
        game, state = self.game, self.state
        if isinstance(game, TabletopGame) and isinstance(state, TabletopState):
            if is_led_by_advice(game):
                return _AdvisedTable(chance, state, game, _SLIPS)
            if self.is_for_show and game.gives_advice and self.length < LONG_GAME:
                return _AdvisedTable(chance, state, game, 0)
        return SeededTable(chance, state)

    def record(self, names: tuple[Phrase, ...]) -> Record:
        again = SeededGame(self.game, self.number, self.players, self.is_for_show)
        opening, steps = copied(again.state), [table.steps for table in again.turns()]
        return followed(self.game, names[: self.players], opening, steps, again.is_stuck)


def seeded_games(game: AnyGame, count: int) -> Iterator[SeededGame]:
    """Games at each number of players in turn, from the fewest. Long games are fewer."""
    turns, any_ended = 0, False
    for n in range(count):
        yield (seeded := _nth_game(game, n))
        turns, any_ended = turns + seeded.length, any_ended or seeded.has_ended
        if _is_enough(game, turns, any_ended):
            return


def _nth_game(game: AnyGame, n: int) -> SeededGame:
    counts = player_counts(game)
    return SeededGame(game, n + 1, counts[n % len(counts)])


def _is_enough(game: AnyGame, turns: int, any_ended: bool) -> bool:
    if turns >= _MOST_TURNS and not any_ended:
        raise BadInput(problem("never_ends", turns=MAX_TURNS))
    if is_led_by_advice(game):
        return any_ended and turns >= _MOST_ADVISED_TURNS
    return any_ended and turns >= (_MOST_TURNS_WITH_ZONES if isinstance(game, TabletopGame) else _MOST_TURNS)


class Surveyed(NamedTuple):
    """What came up in a seeded game: each turn's topics, the rules that fired, and its situations."""

    topics: list[frozenset[str]]
    fired: set[str]
    situations: set[str]
    has_ended: bool


def survey(game: AnyGame) -> Iterator[Surveyed]:
    """The games of `seeded_games`, up to MAX_GAMES. Every search of one book reads the same ones."""
    known, turns, any_ended = _SURVEYS.get(rules_key(game), list[Surveyed]), 0, False
    for n in range(MAX_GAMES):
        BETWEEN_GAMES.get()()
        if n == len(known):
            known.append(_surveyed(_nth_game(game, n)))
        yield known[n]
        turns, any_ended = turns + len(known[n].topics), any_ended or known[n].has_ended
        if _is_enough(game, turns, any_ended):
            return


def _surveyed(seeded: SeededGame) -> Surveyed:
    game, alike = seeded.game, dict[frozenset[str], frozenset[str]]()
    topics, fired, situations = [], set[str](), set[str]()
    for table in seeded.turns():
        shown = frozenset([event.topic for event in table.events])
        topics.append(alike.setdefault(shown, shown))
        fired.update([event.rule for event in table.events if event.kind == "fired"])
        situations |= game.situations(table.events)
    if seeded.is_stuck:
        situations.add("stuck")
    elif seeded.state.over and sides_of(game).among(game.winners(seeded.state), seeded.players) > 1:
        situations.add("tie")
    return Surveyed(topics, fired, situations, seeded.has_ended)


def sample_game(game: AnyGame, names: tuple[Phrase, ...]) -> Record:
    """The first seeded game that ends in good time, or else the shortest of several."""
    counts = player_counts(game)
    players = next((each for each in counts if each >= 3), counts[-1])
    tried: list[SeededGame] = []
    while len(tried) < _SAMPLES and sum(each.length for each in tried) < _MOST_TURNS:
        BETWEEN_GAMES.get()()
        tried.append(seeded := SeededGame(game, len(tried) + 1, players, is_for_show=True))
        deque(seeded.turns(), 0)
        if seeded.state.over and seeded.length <= LONG_GAME:
            break
    best = min(tried, key=lambda each: (not each.has_ended, each.is_stuck, each.length))
    if not best.has_ended:
        raise BadInput(problem("never_ends", turns=MAX_TURNS))
    return best.record(names)


class Habits(NamedTuple):
    """`choices` are those with more than one option, for each seat and game."""

    choices: float
    rolls_dice: bool
    shuffles: bool


def habits(game: AnyGame, players: int) -> Habits:
    """From the first turns of some seeded games."""
    games = (SeededGame(game, number, players) for number in range(1, _SAMPLES + 1))
    steps = [step for each in games for table in islice(each.turns(), LONG_GAME) for step in table.steps]
    choices = sum(isinstance(step, Chose) and len(step.offered) > 1 for step in steps)
    kinds = set(map(type, steps))
    return Habits(choices / players / _SAMPLES, Rolled in kinds, Shuffled in kinds)


def find_example(game: AnyGame, topics: Collection[str], names: tuple[Phrase, ...]) -> Record | None:
    """The clearest turn that proves all these topics, within MAX_GAMES games."""
    wanted = set(topics)
    key = rules_key(game), frozenset(wanted), len(names)
    if (found := _CLEAREST.get(key, lambda: _clearest(game, wanted, names))) is None:
        return None
    ((_, turn),) = _turns_of(game, found[0], {found[1]})
    return _as_record(game, _simplest(game, turn, wanted), names)


def _clearest(game: AnyGame, wanted: set[str], names: tuple[Phrase, ...]) -> _Moment | None:
    found = ((at, _simplest(game, turn, wanted)) for at, turn in _turns_showing(game, wanted))
    records = ((at, _as_record(game, turn, names)) for at, turn in islice(found, 20 * _CANDIDATES))
    proving = ((at, n.turns[0]) for at, n in records if all(proves(n, topic) for topic in wanted))
    candidates = dict(islice(proving, _CANDIDATES))
    if not isinstance(game, TabletopGame):
        return min(candidates, key=lambda at: _murkiness(game, candidates[at], wanted), default=None)
    usual = Counter(map(_outline, candidates.values()))

    def oddness(at: _Moment) -> tuple[int, ...]:
        """The clearest turn is one of the usual kind, and not the one with the least in it."""
        turn = candidates[at]
        return (
            len(_asides(turn, wanted)),
            game.oddness(turn, wanted),
            -usual[_outline(turn)],
            _clutter(game.scene(turn).part),
            turn.before.seat,
        )

    return min(candidates, key=oddness, default=None)


def _outline(turn: Turn[Any]) -> tuple[str, ...]:
    return tuple(event.kind for event in turn.events)


def _clutter(part: Part) -> int:
    """A grid with some play on it shows more than an empty one, and a few cards more than one or twenty."""
    zones = part.zones if isinstance(part, Tabletop) else ()
    held = max((len(zone.pieces) for zone in zones if zone.shape == "hand"), default=0)
    placed = sum(len(zone.pieces) for zone in zones if zone.shape == "grid")
    return len(zones) + abs(held - 4) // 2 + max(0, 3 - placed)


def _as_record(game: AnyGame, turn: Turn[Any], names: tuple[Phrase, ...]) -> Record:
    return followed(game, names[: turn.before.players], turn.before, [turn.steps])


def _turns_showing(game: AnyGame, wanted: set[str]) -> Iterator[tuple[_Moment, Turn[Any]]]:
    for number, surveyed in enumerate(survey(game)):
        if hits := {n for n, topics in enumerate(surveyed.topics) if wanted <= topics}:
            yield from _turns_of(game, number, hits)


def _turns_of(game: AnyGame, number: int, hits: set[int]) -> Iterator[tuple[_Moment, Turn[Any]]]:
    """Copying every state is what is slow, so the few games that matter are played twice."""
    again = _nth_game(game, number)
    playing = again.turns()
    for n in range(max(hits) + 1):
        before = copied(again.state) if n in hits else None
        steps = next(playing).steps
        if before is not None:
            BETWEEN_GAMES.get()()
            yield (number, n), play_turn(game, before, steps)


def _simplest(game: AnyGame, turn: Turn[Any], wanted: set[str]) -> Turn[Any]:
    """The turn from a trimmed position, which has been through the notation and plays the same way."""
    for state in game.trimmed(turn):
        try:
            state = game.read_position(game.write_position(state), state.players)
            trimmed = play_turn(game, state, turn.steps)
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
        len(_asides(turn, wanted)) + game.oddness(turn, wanted),
        not choice_matters,
        _busyness(game, turn),
        len(game.pieces(turn.before)),
    )


def _busyness(game: AnyGame, turn: Turn[Any]) -> int:
    """Few events make a clear example, and so does a picture that is narrow enough to be drawn large."""
    part, players = game.scene(turn).part, int(turn.before.players)
    if isinstance(part, Strip) and part.board:
        span = part.squares[-1].number - part.squares[0].number
        return len(turn.events) + players + abs(len(part.arrows) - 3) + span // 3
    return len(turn.events) + players + (max(0, len(part.squares) - 7) if isinstance(part, Strip) else 0)
