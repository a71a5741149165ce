"""The core of a family: what it takes to play a game and score it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Self, TypeVar

from printkit.problems import Problem
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Label, Piece, Scene, word
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import Phrase, Rules, Settings
from printkit.rules.sides import sides_of
from printkit.rules.steps import Chose, Step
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


@dataclass(frozen=True)
class Turn(Generic[S]):
    """A turn that was played, with its notation and the state on either side of it."""

    notation: str
    events: tuple[Event, ...]
    before: S
    after: S
    offered: tuple[tuple[str, ...], ...] = ()
    steps: tuple[Step, ...] = field(default=(), compare=False)

    @property
    def rules(self) -> list[str]:
        return [event.rule for event in self.events if event.kind == "fired"]

    @property
    def topics(self) -> set[str]:
        return {event.topic for event in self.events}

    @property
    def is_everybodys(self) -> bool:
        """Whether every seat made a choice in it."""
        return len({step.seat for step in self.steps if isinstance(step, Chose)}) == self.before.players > 1

    def facts(self, kind: str) -> list[dict[str, Any]]:
        return [event.facts for event in self.events if event.kind == kind]


@dataclass(frozen=True)
class SeatView(Generic[S]):
    """A game on screen: the `turn` as far as it has got, and the `recent` ones from this seat's last."""

    seat: int
    names: Sequence[Phrase]
    turn: Turn[S]
    recent: Sequence[Turn[S]]

    @property
    def state(self) -> S:
        """The whole of it, hidden pieces and all."""
        return self.turn.after

    @property
    def others(self) -> list[int]:
        return [(self.seat + n) % len(self.names) for n in range(1, len(self.names))]

    def name(self, seat: int) -> Label:
        return word("player", name=self.names[seat])


class Model(ABC, Generic[R, S, P]):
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

    uses_sets: ClassVar[bool] = False
    """Whether it is played with the issue's own decks or tokens, which it then has as `sets`."""
    finds_proofs: ClassVar[bool] = False
    """Whether a search may prove a rule or ruling that has no example."""
    sets: Mapping[str, OwnSet] = MappingProxyType({})

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def with_sets(self, sets: Mapping[str, OwnSet]) -> Self:
        if self.uses_sets:
            self.sets = sets
        return self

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

    def review(self) -> tuple[list[Problem], list[Problem]]:
        """For `verify`: faults and warnings in rules that can be played all the same."""
        return [], []

    def tally(self, state: S, seat: int) -> Score:
        """The score, with the seat's head start if that optional rule is in use."""
        score, starts = self.score(state, seat), self.rules.head_starts.get(state.players)
        if not (starts and self.rules.use_head_starts):
            return score
        return replace(score, lines=(*score.lines, ScoreLine(word("head_start"), starts[seat])))

    def totals(self, state: S) -> list[int]:
        return [self.tally(state, seat).total for seat in range(state.players)]

    def winners(self, state: S) -> list[int]:
        """The seats that have won a finished game. Sides with equal best totals share the win."""
        return sides_of(self).leaders(self.totals(state))

    def is_won_on_points(self) -> bool:
        """Whether points added at the end can change who wins, as head starts must."""
        return True

    def outcome(self, turn: Turn[S]) -> dict[str, Any]:
        """A turn's own keys in `replay --json`, which are also what `expect` can check."""
        return {}

    def under(self, rules: R) -> Self:
        """This game with other rules."""
        return type(self)(rules).with_sets(self.sets)

    def moves_itself(self, state: S) -> bool:
        """Whether the next turn needs no dice and no choice, and so has no line in a play file."""
        return False
