"""Cards laid out as a track: choose a die, move, and take the card you land on."""

from printkit.games.card_track.game import CardTrack

__all__ = ["CardTrack"]
