"""Inks by name, and the colours that a theme gives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

INK = "#2e2624"
_FIXED = {
    "ink": INK,
    "paper": "#ffffff",
    "red": "#d42a26",
    "grey": "#6f6763",
    "rule": "#b9b0a9",
    "pale": "#f3f0ec",
}


@dataclass(frozen=True)
class Palette:
    """`cmyk` has the percentages that a theme has chosen for the press."""

    colours: Mapping[str, str]
    cmyk: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

    def colour(self, ink: str) -> str:
        """An ink is `#rrggbb`, a name, or either with a strength in percent, as in `main/20`."""
        name, _, strength = ink.partition("/")
        colour = name if name.startswith("#") else self.colours.get(name) or _FIXED[name]
        if not strength:
            return colour
        channels = (round(255 - (255 - level) * (int(strength) / 100)) for level in bytes.fromhex(colour[1:]))
        return "#" + bytes(channels).hex()
