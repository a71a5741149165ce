"""Play files: who plays, from where, each turn, and what the author expects."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import field

from printkit.issue.chain import ISSUE_FILE, check_format, issue_folder
from printkit.issue.details import FORMAT
from printkit.issue.load import Issue, load_issue, solo_game
from printkit.issue.nodes import Node, read_yaml
from printkit.issue.schema import read_as
from printkit.problems import BadInput, Place, Problem, gathered, problem
from printkit.rules.game import AnyGame
from printkit.rules.settings import (
    ALONE,
    Phrase,
    SeededDeal,
    Settings,
    about,
    check_player_count,
    too_many,
)
from printkit.rules.sides import check_sides

MAX_WRITTEN_TURNS = 10_000


class Expect(Settings, frozen=True):
    scores: Annotated[tuple[int, ...] | None, about("Each seat's points after the last turn.")] = None
    prizes: Annotated[tuple[int, ...] | None, about("What each seat's points are worth.")] = None
    finished: Annotated[bool | None, about("Whether the game is over.")] = None
    winners: Annotated[tuple[int, ...] | None, about("The seats that have won.")] = None
    rules: Annotated[tuple[str, ...], about("Special rules that must fire at some turn.")] = ()
    turns: Annotated[
        tuple[dict[str, Any], ...], about("Each turn's result, with the keys of `replay --json`.")
    ] = ()


class Written(Settings, frozen=True, kw_only=True):
    format: Annotated[int, about("The version of this file format.", 1, FORMAT)] = 1
    issue: Annotated[str, about("A bundled id or a folder. May be left out inside an issue's folder.")] = ""
    players: Annotated[tuple[Phrase, ...], about("The players' names, in seat order.")]
    set: Annotated[dict[str, Any], about("Rules changed for this play.")] = field(default_factory=dict)
    solo: Annotated[str, about("The level of a solo game, in which `players` has one name.")] = ""
    deal: Annotated[SeededDeal | None, about("Start from a seeded deal.")] = None
    start: Annotated[Any, about("Start from a position.")] = None
    turns: Annotated[tuple[str, ...], about("The dice, then the choice: `4 1 -> 4`.")] = ()
    optional: Annotated[bool, about("Leave the example out, with a warning, if the rules outgrow it.")] = (
        False
    )
    expect: Annotated[Expect, about("The result, as the author worked it out.")] = Expect()

    def faults(self) -> Iterator[Problem]:
        yield from too_many("turns", self.turns, MAX_WRITTEN_TURNS)
        if self.deal and self.start:
            yield problem("two_openings", key=("deal",))


@dataclass(frozen=True)
class Play:
    """A play file, and the issue whose rules it was written for."""

    written: Written
    issue: Issue
    source: Node
    position: Node | None
    warnings: tuple[Problem, ...] = ()

    def game_from(self, game: AnyGame) -> AnyGame:
        """The game that these rules give this play: its solo game, if the play is one."""
        return (
            solo_game(game, self.written.solo, self.source.place_of(("solo",))) if self.written.solo else game
        )

    def names(self, game: AnyGame) -> tuple[Phrase, ...]:
        rival = game.rival()
        return self.written.players if rival is None else (*self.written.players, rival)

    def opening(self, game: AnyGame) -> Any:
        """The state before the first turn, under these rules."""
        allowed = ALONE if self.written.solo else game.rules.players
        check_player_count(len(self.written.players), allowed, self.source.place_of(("players",)))
        players = len(self.names(game))
        check_sides(game, players, self.source.place_of(("players",)))
        if self.position is None:
            deal = self.written.deal
            return game.set_up(players, deal.seed if deal else None, deal.number if deal else 1)
        try:
            return game.read_position(read_as(game.position_type, self.position), players)
        except BadInput as error:
            raise BadInput(*(each.at(self.position.place_of(each.key)) for each in error.problems)) from None


def load_play(
    path: str | Path,
    changes: Mapping[str, object] | None = None,
    issue: Issue | None = None,
    allow_python: bool = False,
) -> Play:
    """Read a play file. `changes` are applied over its own `set`; `issue` stands in for its own."""
    path = Path(path)
    warnings: list[Problem] = []
    with gathered() as slips:
        source = read_yaml(path, warnings, slips)
        check_format(source)
        if not isinstance(source.value, dict):
            raise BadInput(problem("expected_keys", source.place))
        issue = issue or _issue_of(path, source, allow_python)
        if not issue.has_model:
            raise BadInput(problem("needs_model", Place(source.place.file)))
        shorthand = {key: node for key, node in source.value.items() if key in issue.game.opening_keys}
        written = read_as(Written, source.without(*shorthand))
    if shorthand and (written.deal or written.start):
        raise BadInput(problem("two_openings", source.place))
    position = Node(shorthand, source.place) if shorthand else written.start
    if issue.game.needs_opening and not (position or written.deal):
        raise BadInput(problem("no_opening", source.place))
    return Play(
        written, issue.with_nodes(written.set).with_rules(changes or {}), source, position, tuple(warnings)
    )


def _issue_of(path: Path, source: Node, allow_python: bool) -> Issue:
    if named := source.get("issue"):
        return load_issue(issue_folder(read_as(str, named), path.parent, named.place), allow_python)
    for folder in path.resolve().parents:
        if (folder / ISSUE_FILE).is_file():
            return load_issue(folder, allow_python)
    raise BadInput(problem("missing_key", source.place, name="issue"))
