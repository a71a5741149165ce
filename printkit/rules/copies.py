"""Copies of a state and keys for it, for bots that need thousands. `deepcopy` is several times slower."""

from collections.abc import Hashable
from contextlib import suppress
from copy import deepcopy
from dataclasses import is_dataclass
from typing import Any, TypeVar

from printkit.rules.cards import Card

T = TypeVar("T")
_ATOMS = frozenset((int, str, bool, float, type(None), Card))


def copied(state: T) -> T:
    twin: T = _copied(state, {})
    return twin


def _copied(value: Any, memo: dict[int, Any]) -> Any:
    kind = type(value)
    if id(value) in memo:
        return memo[id(value)]
    if kind is list:
        twin: Any = memo.setdefault(id(value), [])
        twin += [each if type(each) in _ATOMS else _copied(each, memo) for each in value]
        return twin
    if hasattr(kind, "__deepcopy__"):
        return memo.setdefault(id(value), value.__deepcopy__(memo))
    if not (is_dataclass(kind) and hasattr(value, "__dict__")) or hasattr(kind, "__slots__"):
        return deepcopy(value, memo)
    twin = memo[id(value)] = object.__new__(kind)
    vars(twin).update(
        {name: each if type(each) in _ATOMS else _copied(each, memo) for name, each in vars(value).items()}
    )
    return twin


def fingerprint(value: Any) -> Hashable:
    """Equal only for equal states."""
    if type(value) in _ATOMS:
        atom: Hashable = value
        return atom
    if isinstance(value, list | tuple):
        return tuple([each if type(each) in _ATOMS else fingerprint(each) for each in value])
    if own := getattr(type(value), "__fingerprint__", None):
        key: Hashable = own(value)
        return key
    if isinstance(value, dict):
        return fingerprint(list(value.items()))
    if isinstance(value, set | frozenset):
        return frozenset(value)
    kind: Any = type(value)
    if not is_dataclass(kind) and kind.__eq__ is not object.__eq__ and kind.__hash__:
        with suppress(TypeError):  # It holds something that has no hash.
            return frozenset([value])
    if hasattr(value, "__deepcopy__") and value.__deepcopy__({}) is value:
        return _Itself(value)
    slots = [getattr(value, name, None) for each in kind.__mro__ for name in vars(each).get("__slots__", ())]
    held = [*slots, *getattr(value, "__dict__", {}).items()]
    return (kind.__qualname__, fingerprint(held)) if held else repr(value)


class _Itself:
    """What is never copied, such as a board, is known by its identity."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.value is self.value
