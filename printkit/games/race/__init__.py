"""The picture sugoroku: roll, move, and do what the square says."""

from printkit.games.race.game import Race

__all__ = ["Race"]
