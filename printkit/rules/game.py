"""What a family may add to its core, each with a default; and `Game`, which is all of them together."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Self, TypeVar, cast

from msgspec import structs

from printkit.problems import BadInput, problem
from printkit.rules.model import Model, P, R, S, SeatView, Turn
from printkit.rules.scenes import Board, Deal, Group, Label, Scene, Word, word
from printkit.rules.score import ScoreLine
from printkit.rules.settings import Phrase, Settings
from printkit.rules.table import Event

T = TypeVar("T")


@dataclass(frozen=True)
class SpecialRule:
    """A rule that needs its own explanation and example. `facts` are for the wording."""

    id: str
    name: Label
    exceptions: tuple[str, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)


class WithSpecialRules(Model[R, S, P]):
    """For coverage and found examples."""

    def special_rules(self) -> list[SpecialRule]:
        return []

    def without(self, rule: str) -> Self | None:
        """This game with a special rule switched off. By default, by `enabled` under that id."""
        for name in self.rules.__struct_fields__:
            listed = getattr(self.rules, name)
            if isinstance(listed, dict) and hasattr(listed.get(rule), "enabled"):
                off = listed | {rule: structs.replace(listed[rule], enabled=False)}
                return self.under(structs.replace(self.rules, **{name: off}))
        return None

    def rulings(self) -> list[str]:
        """The settings under `rulings` that matter under these rules."""
        return list(getattr(getattr(self.rules, "rulings", None), "__struct_fields__", ()))

    def situations(self, events: Sequence[Event]) -> set[str]:
        """What in a turn a reader may ask about: two rules together, as `a+b`, or `no_move`."""
        fired = dict.fromkeys(event.rule for event in events if event.kind == "fired")
        return {f"{a}+{b}" for a, b in combinations(fired, 2)} | {
            "no_move" for event in events if event.kind == "stayed"
        }

    def trimmed(self, turn: Turn[S]) -> list[S]:
        """Simpler states from which the turn may play the same way, simplest first."""
        return []

    def can_arise(self, state: S) -> bool:
        """False for a position that no game reaches, which makes a misleading example."""
        return True

    def oddness(self, turn: Turn[S], topics: Collection[str]) -> int:
        """How poorly a turn teaches these topics. Of the turns that are found, the least odd is printed."""
        return 0


class WithAdvice(Model[R, S, P]):
    """For the `greedy` and `lookahead` bots, which otherwise try each option out."""

    def gain(self, state: S, option: Any) -> float:
        """The points that an option brings at once, for the greedy bot."""
        return 0

    def prospect(self, state: S, option: Any) -> float:
        """What an option is worth when the turns to come are weighed too, for the lookahead bot."""
        return self.gain(state, option)


class WithSoloPlay(Model[R, S, P]):
    """For a game against a rival that plays itself, and for puzzles."""

    def solo_levels(self) -> list[str]:
        return []

    def solo(self, level: str | None) -> "Game[Any, Any, Any]":
        """The game for one player at one of `solo_levels`, or with no handicap."""
        return cast("AnyGame", self)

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


class WithSheets(Model[R, S, P]):
    """For the book's numbers and figures, and for what is printed beside it."""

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

    def deal_filters(self) -> Mapping[str, Callable[[Deal], bool]]:
        return {}

    def board(self, seed: str | None, number: int) -> Board | None:
        """The board, if there is one: as the issue has it, or made from a seed."""
        return None


class WithScreenPlay(Model[R, S, P]):
    """For a person who plays in the studio. Nothing that these give may be hidden from `view.seat`."""

    def table_scenes(self, view: SeatView[S]) -> list[Scene]:
        """The table, from the far side. A scene's `result` is its heading, and makes its zones small."""
        return [self.scene(turn) for turn in view.recent[-1:]]

    def question(self, view: SeatView[S], values: Sequence[Any]) -> Label:
        """What a choice is about, if the options do not tell."""
        return ""

    def choice_steps(self, view: SeatView[S], value: Any) -> list[Group]:
        """An option's button, or the buttons that lead to it. With none, they are made from the value."""
        return []


class Narrator(ABC):
    """For a family that tells a turn in keyed sentences, and so needs no caption.md of its own."""

    @abstractmethod
    def sentences(self, turn: Turn[Any], names: Sequence[Label]) -> Iterable[Word]:
        """`names` are the players', ready to print."""


class Game(
    WithSpecialRules[R, S, P],
    WithAdvice[R, S, P],
    WithSoloPlay[R, S, P],
    WithSheets[R, S, P],
    WithScreenPlay[R, S, P],
):
    """A family, configured by an issue."""

    def who_won(self, turn: Turn[S], names: Sequence[Label]) -> list[Word]:
        """The last sentence of a caption, if that turn ends the game."""
        if not (turn.after.over and (seats := self.winners(turn.after))):
            return []
        totals = self.totals(turn.after) if self.is_won_on_points() else []
        others = [(names[seat], total) for seat, total in enumerate(totals) if seat not in seats]
        total = totals[seats[0]] if totals else None
        return [word("tell_winners", names=[names[seat] for seat in seats], total=total, others=others)]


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
