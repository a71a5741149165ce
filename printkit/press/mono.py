"""Colours as the greys of the ink-saving mode."""

from typing import Literal

from printkit.press.colour import Rgb, darkness, is_grey

Use = Literal["fill", "stroke", "type"]
Tone = Literal["page", "art", "pattern"]

_PALE = 0.05
_GROUND = 0.56
"""The darkest ground, and about the lightest on which white type still reads."""


def grey_for(rgb: Rgb, use: Use, tone: Tone) -> float:
    """From 0 for black to 1 for bare paper. Areas give up their ink; lines and type keep theirs."""
    dark = darkness(rgb)
    if dark < _PALE:
        return 1
    if is_grey(rgb) and dark > 0.75:
        return 0
    if use == "type":
        return 1 - min(1, dark * 1.45)
    if tone == "art":
        return 1 - dark * (0.3 if use == "fill" else 0.7)
    if use == "stroke":
        return 1 - min(1, dark * 1.15)
    return 1 - (_GROUND if dark > 0.42 else dark * 0.7)


def pattern_grey(rgb: Rgb, ground: Rgb) -> float:
    """A pattern's ground drops out, and its figure is left as a faint tint."""
    return 1 - min(0.14, abs(darkness(rgb) - darkness(ground)) * 0.5)
