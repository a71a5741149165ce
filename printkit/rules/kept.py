"""What has been worked out about a game, kept for as long as the game is, or for others like it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import finalize

from printkit.rules.game import AnyGame

T = TypeVar("T")
_KEPT: dict[int, dict[object, Any]] = {}
"""By the game's identity, since a family need not be hashable."""


def kept_for(game: object, purpose: object, make: Callable[[], T]) -> T:
    if id(game) not in _KEPT:
        _KEPT[id(game)] = {}
        finalize(game, _KEPT.pop, id(game))
    if purpose not in (kept := _KEPT[id(game)]):
        kept[purpose] = make()
    found: T = kept[purpose]
    return found


def rules_key(game: AnyGame) -> Hashable:
    """Equal for issues' games that play alike. What is kept under it must hold none of their pieces."""

    def written() -> Hashable:
        sets = [
            (own.design, own.design.front, own.design.back, [(n.cells, n.count, n.size) for n in own.pieces])
            for own in game.sets.values()
        ]
        return type(game), repr((game.rules, sets))  # Equal dicts can differ in order, and order matters.

    return kept_for(game, rules_key, written)
