"""A table between a family and the real one, which notes rolls and counters too, and whose doing each was."""

from collections.abc import Sequence
from typing import Any

from printkit.rules.table import Chosen, Event, Table
from printkit.rules.tabletop_state import TabletopState
from printkit.rules.zones import At, Pieces


class Witness(Table):
    def __init__(self, table: Table, state: TabletopState) -> None:
        super().__init__()
        self._table, self._state = table, state
        self._counts = state.counts() if table.listening else []
        self._names = [name for name, _ in state.counter_names] if self._counts else []

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        self.note("table.roll", dice=(dice := self._table.roll(count, sides)))
        return dice

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        return self.pick(options)

    def decide(self, values: Sequence[Any], seat: int | None, is_sealed: bool = False) -> int:
        return self._table.decide(values, seat, is_sealed)

    def arrange(self, zone: Pieces, count: int) -> list[int]:
        return self._table.arrange(zone, count)

    def tumble(self, zone: Pieces, sides: int) -> Sequence[int]:
        return self._table.tumble(zone, sides)

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        self.note_counters()
        if facts.get("seat") is None:
            facts["seat"] = self._state.seat
        self.events.append(Event(kind, rule, facts))
        self._table.note(kind, rule, **facts)

    def note_counters(self) -> None:
        """Those that have changed since the last event."""
        counts = list(map(self._state.__dict__.__getitem__, self._names))
        if counts == self._counts:
            return
        for n, new in enumerate(counts):
            if (old := self._counts[n]) == new:
                continue
            name, each = self._state.counter_names[n]
            self._counts[n] = new[:] if each else new
            for seat, before, after in (
                zip(range(len(old)), old, new, strict=True) if each else [(None, old, new)]
            ):
                if before != after:
                    self._table.note(
                        "table.count", at=At(name, seat), before=before, after=after, seat=self._state.seat
                    )

    def fire(self, rule: str) -> None:
        self.note_counters()
        self._table.fire(rule)

    def block(self, rule: str, reason: str) -> None:
        self._table.block(rule, reason)

    def ruling(self, name: str) -> None:
        self._table.ruling(name)

    def visit(self, square: int) -> None:
        self._table.visit(square)
