"""What a family of games provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from printkit.problems import BadInput, Problem, problem
from printkit.rules.scenes import Board, Deal, Label, Piece, Scene
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import Rules, Settings
from printkit.rules.table import Event, Table


@dataclass(kw_only=True)
class State:
    """Everything that changes in a game. Here seats count from 0; in files and in print, from 1."""

    players: int
    seat: int = 0
    round: int = 1
    over: bool = False


R = TypeVar("R", bound=Rules)
S = TypeVar("S", bound=State)
P = TypeVar("P", bound=Settings)
T = TypeVar("T")


@dataclass(frozen=True)
class Turn(Generic[S]):
    """A turn that was played, with its notation and the state on either side of it."""

    notation: str
    events: tuple[Event, ...]
    before: S
    after: S
    offered: tuple[tuple[str, ...], ...] = ()

    @property
    def rules(self) -> list[str]:
        return [event.rule for event in self.events if event.kind == "fired"]

    @property
    def topics(self) -> set[str]:
        return {event.topic for event in self.events}

    def facts(self, kind: str) -> list[dict[str, Any]]:
        return [event.facts for event in self.events if event.kind == kind]


@dataclass(frozen=True)
class SpecialRule:
    """A rule that needs its own explanation and example. `facts` are for the wording."""

    id: str
    name: Label
    exceptions: tuple[str, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)


class Game(ABC, Generic[R, S, P]):
    """A family, configured by an issue. `R` is its settings, `S` its state, `P` a written position."""

    rules_type: type[R]
    position_type: type[P]
    templates: ClassVar[Path | None] = None
    """A folder of templates that comes with a family from outside printkit."""
    needs_opening: ClassVar[bool] = False
    """Whether a game starts from a deal, so that a play file must give `deal:` or a position."""
    topics: ClassVar[tuple[str, ...]] = ()
    """The kinds of event, besides special rules, that an example can be asked to show."""
    opening_keys: ClassVar[tuple[str, ...]] = ()
    """Keys of a position that a play file may give at its top level, without `start:`."""
    spellings: ClassVar[Mapping[str, str]] = {}
    """Other ways to type a choice, each with the option's label."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    @abstractmethod
    def set_up(self, players: int, seed: str | None, number: int) -> S:
        """The state before the first turn: of that numbered deal, if there is a seed."""

    @abstractmethod
    def take_turn(self, state: S, table: Table) -> None:
        """Play one turn of `state.seat`, then pass the turn on or set `state.over`."""

    @abstractmethod
    def score(self, state: S, seat: int) -> Score: ...

    @abstractmethod
    def read_position(self, written: P, players: int) -> S: ...

    @abstractmethod
    def write_position(self, state: S) -> P: ...

    @abstractmethod
    def scene(self, turn: Turn[S]) -> Scene:
        """The picture of one turn."""

    @abstractmethod
    def pieces(self, state: S) -> list[Piece]:
        """Every component in the game, wherever it lies. No turn may change this collection."""

    def faults(self) -> Iterator[Problem]:
        """Why these rules cannot work, where it takes the model to tell."""
        return iter(())

    def totals(self, state: S) -> list[int]:
        return [self.score(state, seat).total for seat in range(state.players)]

    def winners(self, state: S) -> list[int]:
        """The seats that have won a finished game. Equal top scores share the win."""
        totals = self.totals(state)
        return [seat for seat, total in enumerate(totals) if total == max(totals)]

    def outcome(self, turn: Turn[S]) -> dict[str, Any]:
        """A turn's own keys in `replay --json`, which are also what `expect` can check."""
        return {}

    def special_rules(self) -> list[SpecialRule]:
        return []

    def rulings(self) -> list[str]:
        """The settings under `rulings` that matter under these rules."""
        return list(getattr(getattr(self.rules, "rulings", None), "__struct_fields__", ()))

    def trimmed(self, turn: Turn[S]) -> list[S]:
        """Simpler states from which the turn may play the same way, simplest first."""
        return []

    def facts(self) -> dict[str, Any]:
        """Numbers derived from the settings, which templates quote as `game.<name>`."""
        return {}

    def figures(self, seed: str) -> dict[str, Scene]:
        """The pictures that templates can place with `figure(name)`."""
        return {}

    def score_rows(self) -> tuple[ScoreLine, ...]:
        """The rows of the score sheet."""
        return self.score(self.set_up(self.rules.players.max, None, 1), 0).lines

    def deal(self, seed: str, number: int) -> Deal | None:
        """The seeded sheet, if there is something to deal or roll."""
        return None

    def board(self, seed: str | None, number: int) -> Board | None:
        """The board, if there is one: as the issue has it, or made from a seed."""
        return None


AnyGame = Game[Any, Any, Any]


def by_seat(written: Settings, key: str, players: int, default: T) -> list[T]:
    """A written position's list with a value for each seat. Seats left out at the end have the default."""
    values = list(getattr(written, key))
    if len(values) > players:
        raise BadInput(problem("too_many_seats", key=(key,), players=players))
    return values + [default] * (players - len(values))


def seat_index(seat: int, players: int) -> int:
    """A written position's `seat`, counted from 0."""
    if seat > players:
        raise BadInput(problem("too_large", key=("seat",), text=seat, high=players))
    return seat - 1
