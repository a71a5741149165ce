"""A game played from written turns, with everything that happened in it."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from printkit.issue.play_file import Play
from printkit.play.tables import ScriptedTable
from printkit.problems import CheckFailed, PrintkitError, problem
from printkit.rules.game import AnyGame, State, Turn
from printkit.rules.settings import Phrase


@dataclass(frozen=True)
class Record:
    """The turns of a play, and the state that they lead to."""

    game: AnyGame
    players: tuple[Phrase, ...]
    turns: tuple[Turn[Any], ...]
    state: State

    @property
    def topics(self) -> set[str]:
        return {topic for turn in self.turns for topic in turn.topics}

    @property
    def winners(self) -> list[int]:
        """Seats from 0, and none until the game is over."""
        return self.game.winners(self.state) if self.state.over else []

    @property
    def written(self) -> list[str]:
        """The turns as a play file has them."""
        return [turn.notation for turn in self.turns if not self.game.moves_itself(turn.before)]

    def result(self) -> dict[str, Any]:
        """What `replay --json` prints for this play."""
        game, state = self.game, self.state
        turns = [
            {
                "round": turn.before.round,
                "seat": turn.before.seat + 1,
                **game.outcome(turn),
                "rules": turn.rules,
            }
            for turn in self.turns
        ]
        winners = [seat + 1 for seat in self.winners]
        return {"turns": turns, "finished": state.over, "scores": game.totals(state), "winners": winners}


def play_turn(game: AnyGame, before: State, written: str) -> Turn[Any]:
    table = ScriptedTable(written, game.spellings)
    if before.over:
        raise CheckFailed(problem("game_is_over"))
    after = deepcopy(before)
    game.take_turn(after, table)
    table.finish()
    return Turn(table.notation, tuple(table.events), before, after, tuple(map(tuple, table.offered)))


def play_turns(game: AnyGame, players: tuple[Phrase, ...], state: State, written: Iterable[str]) -> Record:
    turns = []
    for n, text in enumerate(written):
        try:
            turns.append(play_turn(game, state, text))
        except PrintkitError as error:
            context = {"turn": n + 1, "seat": state.seat + 1}
            problems = (
                replace(each, facts=each.facts | context, key=("turns", n)) for each in error.problems
            )
            raise type(error)(*problems) from None
        while game.moves_itself(state := turns[-1].after):
            turns.append(play_turn(game, state, ""))
    return Record(game, players, tuple(turns), state)


def replay(play: Play, game: AnyGame | None = None) -> Record:
    """Play a file's turns, under its own rules or those of `game`. An illegal move raises CheckFailed."""
    game = play.game_from(game or play.issue.game)
    opening = play.opening(game)
    try:
        return play_turns(game, play.names(game), opening, play.written.turns)
    except PrintkitError as error:
        raise type(error)(*(each.at(play.source.place_of(each.key)) for each in error.problems)) from None


def other_choices(game: AnyGame, turn: Turn[Any]) -> list[Turn[Any]]:
    """The same roll with each other choice, where that makes a whole turn."""
    rolled, _, chosen = turn.notation.rpartition("-> ")
    others = []
    for label in turn.offered[-1] if turn.offered else ():
        if label != chosen.split(",")[0]:
            try:
                others.append(play_turn(game, turn.before, f"{rolled}-> {label}"))
            except CheckFailed:
                continue  # That choice needs dice that were never rolled.
    return others
