"""Whether an example needs the rule that it claims to show."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from printkit.issue.variations import variations
from printkit.play.record import Record, other_choices, play_turn
from printkit.problems import PrintkitError
from printkit.rules.copies import copied
from printkit.rules.game import AnyGame
from printkit.rules.kept import kept_for
from printkit.rules.model import State, Turn
from printkit.rules.tabletop_state import TabletopState


def proves(record: Record, topic: str) -> bool:
    """For a rule or ruling: the play comes out differently, or is illegal, with it off or flipped.

    A choice that the rule offers is no difference if another choice comes to the same.
    For an exception it is enough that the condition held and the effect was blocked.
    """
    if topic not in record.topics:
        return False
    others = _others(record.game, topic)
    return others is None or any(_differs(record, other) for other in others)


def _others(game: AnyGame, topic: str) -> list[AnyGame] | None:
    """The game with the rule off, or the ruling flipped. Many turns are tried against the same ones."""
    known: dict[str, Any] = kept_for(game, _others, dict)
    if topic not in known:
        if topic.startswith("rulings."):
            known[topic] = _flipped(game, topic.removeprefix("rulings."))
        else:
            without = any(rule.id == topic for rule in game.special_rules()) and game.without(topic)
            known[topic] = [without] if without else None
    others: list[AnyGame] | None = known[topic]
    return others


def _flipped(game: AnyGame, name: str) -> list[AnyGame]:
    rulings = game.rules.rulings
    values = dict(variations(rulings))[name]
    games = (game.under(replace(game.rules, rulings=replace(rulings, **{name: value}))) for value in values)
    return [other for other in games if not any(other.faults())]


def _differs(record: Record, other: AnyGame) -> bool:
    """Both games start from the written position, which does not say who has seen what."""
    try:
        ours, theirs = (_replayed(record, game) for game in (record.game, other))
    except PrintkitError:
        return True
    return _outcome(ours) != _outcome(theirs)


def _replayed(record: Record, game: AnyGame) -> Record:
    state = game.read_position(record.game.write_position(record.turns[0].before), len(record.players))
    turns = []
    for turn in record.turns:
        turns.append(_played(game, state, turn, record.game))
        state = turns[-1].after
    return Record(game, record.players, tuple(turns), state, record.is_stuck)


def _played(game: AnyGame, state: State, turn: Turn[Any], original: AnyGame) -> Turn[Any]:
    """The same turn, or if it is illegal in this game, another that left the same position."""
    try:
        return play_turn(game, state, turn.steps)
    except PrintkitError:
        for alike in other_choices(original, turn):
            if _position(original, alike.after) == _position(original, turn.after):
                return play_turn(game, state, alike.steps)
        raise


def _outcome(record: Record) -> tuple[object, ...]:
    """All that a player could see, which the names of the rules that fired are not."""
    result = record.result()
    turns = [{key: value for key, value in turn.items() if key != "rules"} for turn in result["turns"]]
    # With zones, a rule may do nothing but forbid a choice.
    offered = [turn.offered for turn in record.turns if isinstance(turn.after, TabletopState)]
    return result | {"turns": turns}, offered, _position(record.game, record.state)


def _position(game: AnyGame, state: State) -> object:
    if not isinstance(state, TabletopState):
        return game.write_position(state)
    if state.players <= 2:
        state = copied(state)
        state.direction = 1  # Between two, play goes the same way round in either direction.
    # Each game with zones has a class of its own for positions, so those are never equal.
    return to_builtins(game.write_position(state)), state.sight.seen
