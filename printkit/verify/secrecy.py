"""Nothing that a seat sees or does may change when the pieces that it has not seen change places."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from printkit.play.bots import bot_table
from printkit.rules.copies import fingerprint
from printkit.rules.model import Turn
from printkit.rules.steps import Chose, labels_of
from printkit.rules.table import Chosen, SilentTable, Table
from printkit.rules.tabletop_state import Redealer, TabletopState
from printkit.rules.zones import Pieces
from printkit.tabletop import TabletopGame
from printkit.tabletop.pictures import Viewpoint, table_picture


class _Asked(BaseException):
    def __init__(self, state: TabletopState, options: list[str], choice: str) -> None:
        self.state, self.options, self.choice = state, options, choice


class _UntilAsked(SilentTable):
    """Stops a turn at one seat's first real choice, with what its bot makes of it."""

    def __init__(self, bots: Table, state: TabletopState, seat: int) -> None:
        super().__init__()
        self._bots, self._state, self._seat = bots, state, seat

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return self._bots.roll(count, sides)

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        return self._bots.tumble(zone, sides)

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        return self._bots.arrange(zone, count)

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return options[self.decide(options, None)]

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        index, labels = self._bots.decide(values, seat, is_sealed), labels_of(values)
        if (self._state.seat if seat is None else seat) == self._seat:
            raise _Asked(self._state, sorted(set(labels)), labels[index])
        return index


def leaks(
    game: TabletopGame, turn: Turn[TabletopState], chance: Random, bots: Sequence[str]
) -> Iterator[tuple[int, str]]:
    """Each seat, with what of its view, picture, options or bot's choice has changed."""
    start = turn.before
    for seat in start.seats:
        swapped = Redealer(start, seat).deal(chance.random)
        if fingerprint(start.view(seat)) != fingerprint(swapped.view(seat)):
            yield seat, "view"
        if table_picture(start, Viewpoint(seat)) != table_picture(swapped, Viewpoint(seat)):
            yield seat, "picture"
    for seat in dict.fromkeys(step.seat for step in turn.steps if isinstance(step, Chose)):
        for bot in () if start.knows_all(seat) else bots:
            if not (real := _asked(game, start, seat, bot)):
                continue
            # What the seat has come to see by then stays where it was.
            other = _asked(game, Redealer(start, seat, real.state).deal(chance.random), seat, bot)
            if not other or _pieces_seen(real, seat) != _pieces_seen(other, seat):
                continue  # Another seat has done something else in the open, as it may with other cards.
            is_first = next(step.seat for step in turn.steps if isinstance(step, Chose)) == seat
            if real.state.counters() != other.state.counters():
                if is_first:
                    yield seat, "counter"
            elif real.options != other.options:
                if is_first:
                    yield seat, "options"
            elif real.choice != other.choice and (is_first or turn.is_everybodys):
                yield seat, "choice"


def _pieces_seen(asked: _Asked, seat: int) -> object:
    return fingerprint(list(map(list, asked.state.view(seat).zones)))


def _asked(game: TabletopGame, start: TabletopState, seat: int, bot: str) -> _Asked | None:
    state = start.copy()
    bots = bot_table(game, [bot if each == seat else "random" for each in state.seats], "contract")
    bots.sit_down(state)
    bots.begin_turn()
    try:
        game.take_turn(state, _UntilAsked(bots, state, seat))
    except _Asked as asked:
        return asked
    return None
