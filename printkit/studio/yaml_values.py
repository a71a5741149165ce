"""Plain values, as YAML's text has them and as they are written into it."""

import json
import re
from collections.abc import Sequence
from typing import Any

from printkit.issue.nodes import Node

Steps = Sequence[str | int]
_PLAIN = re.compile(r"-?\w(?:[\w ./、。・！？（）「」ー～-]*[\w.。！？）」ー])?")


def value_of(node: Node) -> Any:
    """Texts, lists, mappings and None. A number is a text until its setting's type is known."""
    if isinstance(node.value, dict):
        return {key: value_of(each) for key, each in node.value.items()}
    if isinstance(node.value, list):
        return list(map(value_of, node.value))
    return None if node.blank else str(node.value)


def as_read(value: Any) -> Any:
    """What `value_of` would give for it."""
    if isinstance(value, dict):
        return {str(key): as_read(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_read, value))
    return value if value is None or isinstance(value, str) else json.dumps(value)


def in_one_line(value: Any) -> str:
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{in_one_line(key)}: {in_one_line(each)}" for key, each in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(in_one_line, value)) + "]"
    if value is None:
        return "null"
    if _PLAIN.fullmatch(value) and value != "null":
        return str(value)
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda sign: f"\\u{ord(sign[0]):04x}", quoted)


def with_value(whole: Any, steps: Steps, value: Any) -> Any:
    if not steps:
        return value
    step, *rest = steps
    if isinstance(step, int):
        items = list(whole or [])
        return [*items[:step], with_value(next(iter(items[step:]), None), rest, value), *items[step + 1 :]]
    entries = whole if isinstance(whole, dict) else {}
    return entries | {step: with_value(entries.get(step), rest, value)}


def without_value(whole: Any, steps: Steps) -> Any:
    """A mapping that is left empty goes too, since a bare key would clear what is inherited."""
    step, *rest = steps
    if isinstance(whole, list) and isinstance(step, int):
        inner = [without_value(each, rest) for each in whole[step : step + 1] if rest]
        return [*whole[:step], *inner, *whole[step + 1 :]]
    if not isinstance(whole, dict) or step not in whole:
        return whole
    if rest and (left := without_value(whole[step], rest)) != {}:
        return whole | {step: left}
    return {key: each for key, each in whole.items() if key != step}
