"""Bots, and the table at which they play. A bot sees the state and its options, never the dice to come."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any

from printkit.problems import BadInput, problem
from printkit.rules.game import AnyGame, State
from printkit.rules.table import Chosen, Table

BOTS = ("random", "greedy", "lookahead")
MAX_TURNS = 5_000


def judge(game: AnyGame, bot: str) -> Callable[[Any, Any], float] | None:
    """How a bot values an option. Among equals it takes the first that the game lists."""
    return {"greedy": game.gain, "lookahead": game.prospect}.get(bot)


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
        self._choices_left = 0
        self.arisen: set[str] = set()
        self.visits: Counter[int] = Counter()

    def play(self, state: State) -> int | None:
        """Play to the end, and return how many turns that took; None if it was cut off."""
        self._state, self._choices_left, self.arisen = state, 20 * MAX_TURNS, set()
        take_turn = self._game.take_turn
        for turns in range(MAX_TURNS):
            if state.over:
                return turns
            take_turn(state, self)
        return None

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        try:
            rolls = self._rolls[count * 100 + sides]
        except KeyError:
            rolls = self._rolls[count * 100 + sides] = list(product(range(1, sides + 1), repeat=count))
        return rolls[int(self._dice() * len(rolls))]

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        value = self._judges[self._state.seat]
        if value is None:
            return options[int(self._whim() * len(options))]
        self._choices_left -= 1
        if not self._choices_left:
            raise BadInput(problem("never_ends", turns=MAX_TURNS))
        return options[0] if len(options) == 1 else max(options, key=partial(value, self._state))

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        pass

    def visit(self, square: int) -> None:
        self.visits[square] += 1

    def fire(self, rule: str) -> None:
        self.arisen.add(rule)

    def block(self, rule: str, reason: str) -> None:
        self.arisen.add(f"{rule}.{reason}")

    def ruling(self, name: str) -> None:
        self.arisen.add(f"rulings.{name}")
