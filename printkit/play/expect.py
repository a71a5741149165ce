"""Holding a replay to its author's expectation."""

import json
from contextlib import suppress
from typing import Any

from printkit.issue.nodes import Node
from printkit.issue.play_file import Play
from printkit.issue.schema import read_as
from printkit.play.record import Record
from printkit.problems import BadInput, Key, Problem, problem, unknown
from printkit.rules.cards import read_card, split_words


def actual(record: Record) -> dict[str, Any]:
    """The result under every key that `expect` may have."""
    result = record.result()
    prizes = [record.game.tally(record.state, seat).prize or 0 for seat in range(record.state.players)]
    fired = dict.fromkeys(rule for turn in record.turns for rule in turn.rules)
    return result | {"prizes": prizes, "rules": list(fired)}


def mismatches(play: Play, record: Record) -> list[Problem]:
    """Each way in which the record differs from the play file's `expect`."""
    expect, got = play.written.expect, actual(record)
    found: list[Problem] = []

    def compare(key: Key, what: str, expected: object, value: object) -> None:
        if flow(expected) != flow(value):
            place = play.source.place_of(("expect", *key))
            found.append(
                problem("mismatch", place, key, what=what, expected=flow(expected), actual=flow(value))
            )

    for key in ("scores", "prizes", "finished", "winners"):
        if (expected := getattr(expect, key)) is not None:
            compare((key,), key, expected, got[key])
    known = [rule.id for rule in record.game.special_rules()]
    for n, rule in enumerate(expect.rules):
        if rule not in known:
            raise BadInput(unknown("unknown_rule", rule, known, play.source.place_of(("expect", "rules", n))))
    if not set(expect.rules) <= set(got["rules"]):
        compare(("rules",), "rules", expect.rules, got["rules"])
    if len(expect.turns) > len(record.turns):
        compare(("turns",), "turns", len(expect.turns), len(record.turns))
    for n, (expected_turn, turn) in enumerate(zip(expect.turns, got["turns"], strict=False)):
        for key, node in expected_turn.items():
            if key not in turn:
                raise BadInput(unknown("unknown_key", key, turn, node.place))
            compare(("turns", n, key), f"turns[{n + 1}].{key}", _read_like(node, turn[key]), turn[key])
    return found


def flow(value: object) -> str:
    """A result as YAML writes it on one line."""
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {flow(item)}" for key, item in value.items()) + "}"
    return value if isinstance(value, str) else json.dumps(value)


def _read_like(node: Node, value: object) -> object:
    if not isinstance(value, list):
        return read_as(type(value), node)
    words = [word for text in read_as(tuple[str, ...], node) for word in split_words(text)]
    for n, word in enumerate(words):
        with suppress(BadInput):  # Not a card: a rule's id, or a number.
            words[n] = read_card(word)
    return words
