"""Bots, and the table at which they play. Each gets its own seat's view, and never the dice to come."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any

from printkit.play.best import Outlook, best_play
from printkit.play.guard import MAX_TURNS, Guard
from printkit.play.moment import Happened, Moment
from printkit.play.monte_carlo import EFFORTS, Searcher
from printkit.play.tables import MOST_STEPS
from printkit.problems import BadInput, problem
from printkit.rules.copies import copied
from printkit.rules.game import AnyGame, Game
from printkit.rules.model import State
from printkit.rules.steps import labels_of
from printkit.rules.table import Chosen, Table
from printkit.rules.tabletop_state import TabletopState
from printkit.rules.zones import Pieces
from printkit.tabletop import TabletopGame

BOTS = ("random", "greedy", "lookahead", "search", "best")
_UNWATCHED = 100
"""Turns. Most games have ended by then, and need no guard."""
_MOST_CHOICES = 20 * MOST_STEPS
_Judge = Callable[[Any, Sequence[Any]], Sequence[float]]


def judge(game: AnyGame, bot: str) -> _Judge | None:
    """The family's own advice to a bot, if it gives any: what each of the options is worth."""
    if bot == "greedy" and isinstance(game, TabletopGame) and game.gives_advice:
        return game.advise
    gives = {name for name in ("gain", "prospect") if getattr(type(game), name) is not getattr(Game, name)}
    if bot == "greedy" and "gain" in gives:
        return partial(_one_by_one, game.gain)
    return partial(_one_by_one, game.prospect) if bot == "lookahead" and gives else None


def _one_by_one(worth: Callable[[Any, Any], float], state: State, values: Sequence[Any]) -> list[float]:
    return [worth(state, each) for each in values]


def thinks(game: AnyGame, bot: str) -> bool:
    """Whether it plays imagined games, which takes far longer than following advice."""
    return bot in EFFORTS and not judge(game, bot)


def is_led_by_advice(game: AnyGame) -> bool:
    """Whether the family says that random play of it is long and tells nothing."""
    return getattr(game, "led_by_advice", False)


def bot_table(game: AnyGame, bots: Sequence[str], seed: str) -> "BotTable":
    if "best" in bots:
        return _PerfectTable(game, bots, seed)
    if is_led_by_advice(game):
        bots = ["greedy" if bot in EFFORTS else bot for bot in bots]
    return (_ThinkingTable if any(thinks(game, bot) for bot in bots) else BotTable)(game, bots, seed)


class BotTable(Table):
    """Keeps no events, only which rules and rulings have come up."""

    listening = False

    def __init__(self, game: AnyGame, bots: Sequence[str], seed: str) -> None:
        super().__init__()
        self._game, self._judges = game, [judge(game, bot) for bot in bots]
        # Dice and choices have a stream each, so that a change of bot leaves the dice as they were.
        self._dice, self._whim = (random.Random(f"{seed}|{use}").random for use in ("dice", "choices"))
        self._rolls: dict[int, list[tuple[int, ...]]] = {}
        self._state = State(players=0)
        self._choices_left, self._is_restless = 0, False
        self.arisen: set[str] = set()
        self.fired: list[str] = []
        self.noted: list[str] = []
        """The rules that have applied in this game, and the kinds of its notes, each as often as it came."""
        self.visits: Counter[int] = Counter()
        self.landings: set[tuple[int, int]] = set()
        """Each seat with each square that it has landed on in this game."""
        self.is_stuck = False

    def play(self, state: State) -> int | None:
        """Play until it ends or never can, and return how many turns that took; None if it was cut off."""
        self.sit_down(state)
        take_turn = self._turn_taker()
        for turns in range(_UNWATCHED):
            if state.over:
                return turns
            take_turn(state, self)
        guard = Guard(self._game)
        for turns in range(_UNWATCHED, MAX_TURNS):
            if state.over:
                return turns
            if guard.is_stuck(state):
                self.is_stuck = True
                return turns
            self._is_restless = guard.has_repeated
            take_turn(state, self)
        return None

    def sit_down(self, state: State, is_restless: bool = False) -> None:
        self._state, self._choices_left, self.arisen = state, _MOST_CHOICES, set()
        self.is_stuck, self._is_restless = False, is_restless
        self.landings, self.fired, self.noted = set(), [], []

    def _turn_taker(self) -> Callable[[Any, Table], None]:
        return self._game.take_turn

    def begin_turn(self) -> None:
        pass

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        try:
            rolls = self._rolls[count * 1000 + sides]
        except KeyError:
            if sides**count > 10_000:
                return tuple(1 + int(self._dice() * sides) for _ in range(count))
            rolls = self._rolls[count * 1000 + sides] = list(product(range(1, sides + 1), repeat=count))
        return rolls[int(self._dice() * len(rolls))]

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        return sorted(range(len(zone.filled())), key=lambda _: self._dice())[:count]

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        if self._judges[self._state.seat] is None:
            return options[int(self._whim() * len(options))]
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        """Among equals a judge takes the first, unless that has sent the game round in a circle."""
        state = self._state
        value = self._judges[seat := state.seat if seat is None else seat]
        if value is None or (self._is_restless and self._whim() < 0.25):
            return int(self._whim() * len(values))
        self._choices_left -= 1
        if not self._choices_left:
            raise BadInput(problem("turn_never_ends", steps=_MOST_CHOICES).of_kind("never_ends"))
        if len(values) == 1:
            return 0
        worths = self._worths(value, values, seat)
        return worths.index(max(worths))

    def hear(self, values: Sequence[Any], index: int, seat: int, is_sealed: bool) -> None:
        """A person has made this choice."""

    def _worths(self, value: _Judge | None, values: Sequence[Any], seat: int) -> Sequence[float]:
        state = self._state
        if isinstance(state, TabletopState):
            recall = getattr(self._game, "recall", None)
            state = state.view(seat, recall(seat) if recall else None)
            state.seat, values = seat, state.holding(values)
        return value(state, values) if value else ()

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        self.noted.append(kind)

    def visit(self, square: int) -> None:
        self.visits[square] += 1
        self.landings.add((self._state.seat, square))

    def fire(self, rule: str) -> None:
        self.arisen.add(rule)
        self.fired.append(rule)

    def block(self, rule: str, reason: str) -> None:
        self.arisen.add(f"{rule}.{reason}")

    def ruling(self, name: str) -> None:
        self.arisen.add(f"rulings.{name}")


class _ThinkingTable(BotTable):
    """Keeps the start of the turn and its steps, from which a bot can imagine it again."""

    def __init__(self, game: AnyGame, bots: Sequence[str], seed: str) -> None:
        super().__init__(game, bots, seed)
        made = {bot: Searcher(game, EFFORTS[bot], self._whim) for bot in bots if thinks(game, bot)}
        self._searchers = [made.get(bot) for bot in bots]
        self._start = self._state
        self._steps: list[Happened] = []

    def begin_turn(self) -> None:
        self._start, self._steps = copied(self._state), []

    def _turn_taker(self) -> Callable[[Any, Table], None]:
        def take_turn(state: State, table: Table) -> None:
            self.begin_turn()
            self._game.take_turn(state, table)

        return take_turn

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self._steps.append(Happened("roll", dice := super().roll(count, sides)))
        return dice

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        self._steps.append(Happened("roll", dice := super().roll(len(zone), sides), zone.watchers))
        return dice

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        order, places = super().arrange(zone, count), zone.filled()
        self._steps.append(Happened("shuffle", [zone.numbers[places[n]] for n in order]))
        return order

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        seat = self._state.seat if seat is None else seat
        labels, searcher = labels_of(values), self._searchers[seat]
        if len(self._steps) > MOST_STEPS:
            raise BadInput(problem("turn_never_ends", steps=MOST_STEPS).of_kind("never_ends"))
        if searcher and len(set(labels)) > 1 and not (self._is_restless and self._whim() < 0.25):
            moment = Moment(self._game, self._start, self._state, self._steps, seat, is_sealed)
            advice = self._worths(judge(self._game, "greedy"), values, seat) if searcher.is_advised else ()
            index = labels.index(searcher.choose(moment, labels, advice))
        else:
            index = super().decide(values, seat)
        self._remember(labels, values, index, seat, is_sealed)
        return index

    def hear(self, values: Sequence[Any], index: int, seat: int, is_sealed: bool) -> None:
        self._remember(labels_of(values), values, index, seat, is_sealed)

    def _remember(self, labels: list[str], values: Sequence[Any], n: int, seat: int, is_sealed: bool) -> None:
        self._steps.append(Happened("choice", (labels[n], set(labels)), 1 << seat, values[n], is_sealed))


class _PerfectTable(BotTable):
    """Follows the solved game by what its one player sees."""

    _outlook: Outlook

    def sit_down(self, state: State, is_restless: bool = False) -> None:
        super().sit_down(state, is_restless)
        self._seen: list[tuple[int, ...]] = []
        if not state.over:
            self._outlook = best_play(self._game).opening(state)

    def _turn_taker(self) -> Callable[[Any, Table], None]:
        def take_turn(state: State, table: Table) -> None:
            self._game.take_turn(state, table)
            if not state.over:
                self._outlook, self._seen = self._outlook.after(self._seen, (), state), []

        return take_turn

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self._seen.append(super().roll(count, sides))
        return self._seen[-1]

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        return super().roll(len(zone), sides)

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        labels = labels_of(values)
        if len(set(labels)) == 1:
            return 0
        crossroads = self._outlook.after(self._seen, sorted(set(labels)), self._state)
        self._outlook, self._seen = crossroads.options[crossroads.best], []
        return labels.index(crossroads.best)
