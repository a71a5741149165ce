"""The families of games, each imported only when an issue asks for it."""

from importlib import import_module

from printkit.rules.game import AnyGame

_BUILT_IN = {"card_track": "CardTrack"}


def family_names() -> list[str]:
    return list(_BUILT_IN)


def find_family(name: str) -> type[AnyGame] | None:
    if name not in _BUILT_IN:
        return None
    family: type[AnyGame] = getattr(import_module(f"printkit.games.{name}"), _BUILT_IN[name])
    return family
