"""The kit for a family that declares its zones, and has the rest derived from them."""

from printkit.tabletop.game import TabletopGame
from printkit.tabletop.settings import TabletopRules

__all__ = ["TabletopGame", "TabletopRules"]
