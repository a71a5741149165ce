"""Chance and choice come to a game from outside, through a table, and events go out through it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar


@dataclass(slots=True)
class Option:
    """A legal choice. `label` is what a play file writes after `->`; subclasses carry the outcome."""

    label: str


class Event(NamedTuple):
    """Something that happened, with the id of the rule or ruling behind it, if any."""

    kind: str
    rule: str
    facts: dict[str, Any]

    @property
    def topic(self) -> str:
        """What an example with this event shows: `double_get`, `double_get.nothing_behind`, `moved`."""
        if self.kind == "blocked":
            return f"{self.rule}.{self.facts['reason']}"
        return self.rule if self.kind in ("fired", "ruling") else self.kind


Chosen = TypeVar("Chosen", bound=Option)


class Table(ABC):
    listening = True
    """False where nobody reads the events, so that a game may save itself the work of noting them."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    @abstractmethod
    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """Roll dice together."""

    @abstractmethod
    def choose(self, options: Sequence[Chosen]) -> Chosen:
        """Have the player pick one. These options are the only statement of what is legal."""

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        self.events.append(Event(kind, rule, facts))

    def visit(self, square: int) -> None:  # noqa: B027 - most tables have no use for it
        """A pawn has landed on a square of the board, for the heat map."""

    def fire(self, rule: str) -> None:
        """A special rule applies."""
        self.note("fired", rule)

    def block(self, rule: str, reason: str) -> None:
        """A special rule's condition held, but one of its exceptions stops the effect."""
        self.note("blocked", rule, reason=reason)

    def ruling(self, name: str) -> None:
        """The case that the setting `rulings.<name>` decides has come up."""
        self.note("ruling", f"rulings.{name}")


class SilentTable(Table):
    """For trying what a part of a turn does. It keeps no events, and has no dice and no choices to give."""

    listening = False

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        raise LookupError("a silent table has no dice")

    def choose(self, options: Sequence[Chosen]) -> Chosen:
        raise LookupError("a silent table makes no choices")

    def note(self, kind: str, rule: str = "", **facts: Any) -> None:
        pass
