"""What a family of games provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import structs

from printkit.problems import BadInput, Problem, problem
from printkit.rules.scenes import Board, Deal, Label, Piece, Scene, word
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import Phrase, Rules, Settings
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

    def tally(self, state: S, seat: int) -> Score:
        """The score, with the seat's head start if that optional rule is in use."""
        score, starts = self.score(state, seat), self.rules.head_starts.get(state.players)
        if not (starts and self.rules.use_head_starts):
            return score
        return replace(score, lines=(*score.lines, ScoreLine(word("head_start"), starts[seat])))

    def totals(self, state: S) -> list[int]:
        return [self.tally(state, seat).total for seat in range(state.players)]

    def winners(self, state: S) -> list[int]:
        """The seats that have won a finished game. Equal top scores share the win."""
        totals = self.totals(state)
        return [seat for seat, total in enumerate(totals) if total == max(totals)]

    def outcome(self, turn: Turn[S]) -> dict[str, Any]:
        """A turn's own keys in `replay --json`, which are also what `expect` can check."""
        return {}

    def special_rules(self) -> list[SpecialRule]:
        return []

    def under(self, rules: R) -> Self:
        """This game with other rules."""
        return type(self)(rules)

    def without(self, rule: str) -> Self | None:
        """This game with a special rule switched off. By default, by `enabled` under that id."""
        for name in self.rules.__struct_fields__:
            listed = getattr(self.rules, name)
            if isinstance(listed, dict) and hasattr(listed.get(rule), "enabled"):
                off = listed | {rule: structs.replace(listed[rule], enabled=False)}
                return self.under(structs.replace(self.rules, **{name: off}))
        return None

    def situations(self, events: Sequence[Event]) -> set[str]:
        """What in a turn a reader may ask about: two rules together, as `a+b`, or `no_move`."""
        fired = dict.fromkeys(event.rule for event in events if event.kind == "fired")
        return {f"{a}+{b}" for a, b in combinations(fired, 2)} | {
            "no_move" for event in events if event.kind == "stayed"
        }

    def gain(self, state: S, option: Any) -> float:
        """The points that an option brings at once, for the greedy bot."""
        return 0

    def prospect(self, state: S, option: Any) -> float:
        """What an option is worth when the turns to come are weighed too, for the lookahead bot."""
        return self.gain(state, option)

    def is_won_on_points(self) -> bool:
        """Whether points added at the end can change who wins, as head starts must."""
        return True

    def solo_levels(self) -> list[str]:
        return []

    def solo(self, level: str | None) -> "AnyGame":
        """The game for one player at one of `solo_levels`, or with no handicap."""
        return self

    def rival(self) -> Phrase | None:
        """In a solo game, the name of the last seat, which plays itself."""
        return None

    def essence(self, state: S) -> Hashable:
        """All in a state that can affect the points still to be won, for the solver to recognise it by."""
        return repr(state)

    def puzzle_position(self, seed: str, number: int, rolls: int) -> S | None:
        """A small position for one player with that many rolls to make, if the game has puzzles."""
        return None

    def position_scene(self, state: S) -> Scene | None:
        """The picture of a puzzle's position."""
        return None

    def deal_filters(self) -> Mapping[str, Callable[[Deal], bool]]:
        return {}

    def moves_itself(self, state: S) -> bool:
        """Whether the next turn needs no dice and no choice, and so has no line in a play file."""
        return False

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
