"""Push your luck: roll again, or bank what the turn has gathered."""

from printkit.games.push_luck.game import PushLuck

__all__ = ["PushLuck"]
