"""One person among bots. A turn is played from its start, and broken off where the person must answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from printkit.play.bots import BotTable, bot_table
from printkit.play.guard import Guard
from printkit.play.record import Record
from printkit.play.tables import RecordingTable
from printkit.rules.copies import copied
from printkit.rules.game import AnyGame
from printkit.rules.model import SeatView, State, Turn
from printkit.rules.settings import Phrase
from printkit.rules.steps import Chose, Rolled, Shuffled, labels_of
from printkit.rules.table import Carried
from printkit.rules.zones import At, Pieces

Asking = Literal["choice", "roll", "draw", "shuffle", "go", "watch", "nothing"]
"""A choice; a press that starts the person's turn, or lets the bots play on; or, at the end, nothing."""
_MOST_WATCHED = 60
"""Turns in a row without the person, who may be out of the game."""


class _Asked(BaseException):
    def __init__(self, asking: Asking, values: Sequence[Any] = ()) -> None:
        self.asking, self.values = asking, tuple(values)


@dataclass(frozen=True)
class _Stop:
    """`answers` are the person's in the turn `so_far`, and `since` is the last turn that they were in."""

    turns: tuple[Turn[Any], ...]
    so_far: Turn[Any]
    answers: tuple[int, ...] = ()
    asking: Asking = "nothing"
    values: tuple[Any, ...] = ()
    since: int = 0
    is_restless: bool = False
    is_stuck: bool = False


class Sitting:
    """Each turn has dice of its own, which stay the same when a move is taken back."""

    def __init__(self, game: AnyGame, players: int, seat: int, bot: str, seed: str) -> None:
        self.game, self.players, self.seat, self._seed = game, players, seat, seed
        self._bots = ["random" if each == seat else bot for each in range(players)]
        self._guard = Guard(game)
        # A game that needs no deal is played as it is printed: a seed would scatter a race's board.
        opening = game.set_up(players, seed if game.needs_opening else None, 1)
        self._stops = [self._played_on(_Stop((), _unbegun(opening)))]

    @property
    def turns(self) -> tuple[Turn[Any], ...]:
        return self._stops[-1].turns

    @property
    def asking(self) -> Asking:
        return self._stops[-1].asking

    @property
    def values(self) -> tuple[Any, ...]:
        """Of a choice, with only one of those that are alike."""
        return self._stops[-1].values

    @property
    def can_undo(self) -> bool:
        return len(self._stops) > 1

    def view(self, names: Sequence[Phrase]) -> SeatView[Any]:
        stop = self._stops[-1]
        return SeatView(self.seat, names, stop.so_far, stop.turns[stop.since :])

    def record(self, names: Sequence[Phrase]) -> Record:
        stop = self._stops[-1]
        return Record(self.game, tuple(names), stop.turns, stop.so_far.before, stop.is_stuck)

    def destination(self) -> At | None:
        """Where the piece that the person is choosing will go, if it goes straight from a zone of theirs."""
        stop = self._stops[-1]
        turn, _ = self._tried(replace(stop, answers=(*stop.answers, 0)))
        for kind, _, facts in turn.events[len(stop.so_far.events) :]:
            if kind == "table.move":
                moved: Carried = facts["carried"][0]
                return (
                    moved.target if (moved.piece, moved.source.seat) == (stop.values[0], self.seat) else None
                )
        return None

    def answer(self, index: int = 0) -> None:
        """With one of `values`, or with a press."""
        stop = self._stops[-1]
        if stop.asking == "watch":
            self._stops[-1] = self._played_on(replace(stop, since=len(stop.turns)))
        elif stop.asking != "nothing":
            self._stops.append(self._played_on(replace(stop, answers=(*stop.answers, index))))

    def undo(self) -> None:
        if self.can_undo:
            self._stops.pop()

    def _played_on(self, stop: _Stop) -> _Stop:
        for _ in range(_MOST_WATCHED):
            if stop.so_far.before.over:
                break
            turn, asked = self._tried(stop)
            if asked:
                so_far = turn if asked.asking == "choice" else _unbegun(turn.before)
                return replace(stop, so_far=so_far, asking=asked.asking, values=asked.values)
            state = copied(turn.after)
            is_stuck = not state.over and self._guard.is_stuck(state)
            state.over = state.over or is_stuck
            stop = _Stop(
                (*stop.turns, turn),
                _unbegun(state),
                since=len(stop.turns) if stop.answers else stop.since,
                is_restless=self._guard.has_repeated,
                is_stuck=is_stuck,
            )
        return replace(stop, asking="nothing" if stop.so_far.before.over else "watch")

    def _tried(self, stop: _Stop) -> tuple[Turn[Any], _Asked | None]:
        before, game, asked = stop.so_far.before, self.game, None
        state, bots = copied(before), bot_table(game, self._bots, f"{self._seed}|{len(stop.turns)}")
        bots.sit_down(state, stop.is_restless)
        bots.begin_turn()
        is_own = before.seat == self.seat and not game.moves_itself(before)
        table = _SeatedTable(bots, state, self.seat, stop.answers, is_own)
        try:
            game.take_turn(state, table)
            table.wait_for("go")
        except _Asked as stopped:
            asked = stopped
        steps = tuple(table.steps)
        return Turn(table.notation, tuple(table.events), before, state, tuple(table.offered), steps), asked


def _unbegun(state: State) -> Turn[Any]:
    return Turn("", (), state, state)


class _SeatedTable(RecordingTable):
    """The bots' table gives chance and the other seats' choices."""

    def __init__(self, bots: BotTable, state: State, seat: int, answers: Sequence[int], is_own: bool) -> None:
        super().__init__(state)
        self._bots, self._live, self._seat, self._is_own = bots, state, seat, is_own
        self._answers, self._has_answered = list(answers)[::-1], False

    def wait_for(self, press: Asking) -> None:
        """The person's own turn never goes by without them."""
        if self._is_own and not self._has_answered:
            self._answer(press)

    def _answer(self, asking: Asking, values: Sequence[Any] = ()) -> int:
        if not self._answers:
            raise _Asked(asking, values)
        self._has_answered = True
        return self._answers.pop()

    def _dice(self, count: int, sides: int) -> tuple[int, ...]:
        self.wait_for("roll")
        return self._bots.roll(count, sides)

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        self.wait_for("roll")
        self._keep(Rolled(dice := tuple(self._bots.tumble(zone, sides))))
        return dice

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        self.wait_for("draw" if count < len(zone.filled()) or count == 1 else "shuffle")
        order, labels = self._bots.arrange(zone, count), labels_of([zone[n] for n in zone.filled()])
        self._keep(Shuffled(tuple(labels[n] for n in order)))
        return order

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        seat, labels = self._live.seat if seat is None else seat, labels_of(values)
        offered = tuple(dict.fromkeys(labels))
        if seat != self._seat:
            index = self._bots.decide(values, seat, is_sealed)
        else:
            firsts = list(map(labels.index, offered))
            is_asked = len(firsts) > 1 or not self._has_answered
            index = firsts[self._answer("choice", [values[n] for n in firsts])] if is_asked else 0
            self._bots.hear(values, index, seat, is_sealed)
        self._keep(Chose(seat, labels[index], offered))
        return index
