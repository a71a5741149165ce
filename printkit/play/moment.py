"""A choice that a bot has before it, with all that its seat knows of the turn so far, and nothing else."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from printkit.play.playout import Retraced
from printkit.rules.cards import Card
from printkit.rules.copies import copied
from printkit.rules.game import AnyGame
from printkit.rules.model import State
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Die, Pawn, Thing
from printkit.rules.tabletop_state import Redealer, TabletopState

_Shown = list[tuple[Any, int | None]]


class Happened(NamedTuple):
    """A step as it really was. `watchers` has a bit for each seat that saw it, and is -1 for all."""

    kind: str
    outcome: Any
    watchers: int = -1
    value: Any = None
    is_sealed: bool = False


class Moment:
    """`start` is the state at the start of the turn, and `now` as it is at the choice."""

    def __init__(
        self, game: AnyGame, start: State, now: State, steps: Sequence[Happened], seat: int, is_sealed: bool
    ) -> None:
        self.seat, self._start = seat, start
        self._redealer: Redealer | None = None
        self.unseen: frozenset[int] = frozenset()
        shown: _Shown | None = None
        if isinstance(start, TabletopState) and isinstance(now, TabletopState):
            self._redealer = Redealer(start, seat, now)
            self.unseen = frozenset(n for n, seen in enumerate(now.sight.seen) if not seen >> seat & 1)
            shown = _shown(start, now, seat)
        secret = _sealed_with_this(steps, seat) if is_sealed else 0
        self.past = [
            Retraced(step.kind, None if n >= len(steps) - secret else self._known(step, shown))
            for n, step in enumerate(steps)
        ]
        is_hidden = isinstance(now, TabletopState) and not all(map(now.knows_all, now.seats))
        self.is_open = not (is_hidden or is_sealed or any(step.outcome is None for step in self.past))

    def _known(self, step: Happened, shown: _Shown | None) -> Any:
        if step.kind == "shuffle":
            return [None if number in self.unseen else number for number in step.outcome]
        if step.kind == "roll":
            return step.outcome if step.watchers >> self.seat & 1 else None
        label, offered = step.outcome
        is_public = shown is None or _accounted_for(step, shown)
        if step.watchers >> self.seat & 1:
            return label, offered
        # Another seat's options are its secret, and so is a piece that it chose and has not shown.
        return (label, None) if is_public else None

    def imagine(self, random: Callable[[], float]) -> State:
        """The start of the turn as it may have been."""
        return self._redealer.deal(random) if self._redealer else copied(self._start)


def _sealed_with_this(steps: Sequence[Happened], seat: int) -> int:
    """How many of the last steps are earlier seats' parts of this same choice."""
    count, later = 0, 1 << seat
    for step in reversed(steps):
        if not step.is_sealed or step.watchers >= later:
            break
        count, later = count + 1, step.watchers
    return count


def _shown(start: TabletopState, now: TabletopState, seat: int) -> _Shown:
    """The pieces that this seat has seen move or be shown in this turn, each with whose it was."""
    was = {n: zone.at for zone in start.zones for n in zone.numbers}
    return [
        (piece, was[n].seat)
        for zone in now.zones
        for piece, n in zip(zone, zone.numbers, strict=True)
        if n is not None
        and now.sight.seen[n] >> seat & 1
        and (was[n] != zone.at or not start.sight.seen[n] >> seat & 1)
    ]


def _accounted_for(step: Happened, shown: _Shown) -> bool:
    """Whether each piece of a choice has been seen to go. One that was seen stands for one choice only."""
    chooser, is_whole = step.watchers.bit_length() - 1, True
    for piece in _pieces_in(step.value):
        if found := next((each for each in ((piece, chooser), (piece, None)) if each in shown), None):
            shown.remove(found)
        is_whole &= found is not None
    return is_whole


def _pieces_in(value: Any) -> list[Any]:
    if isinstance(value, tuple | list):
        return [piece for each in value for piece in _pieces_in(each)]
    return [value] if isinstance(value, Card | OwnPiece | Thing | Pawn | Die) else []
