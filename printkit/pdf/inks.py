"""Inks and outlines as PDF operators, for the screen, the press, or black and white."""

from functools import lru_cache

from printkit.display.geometry import Matrix, Outline, numbers
from printkit.display.palette import Palette
from printkit.press.colour import inks_for, limited, rgb_of
from printkit.press.mono import Tone, Use, grey_for, pattern_grey
from printkit.press.profiles import Profile

_SET_COLOUR = {1: "g", 3: "rg", 4: "k"}
_STEPS = {"M": "m", "L": "l", "C": "c", "R": "re", "Z": "h"}


@lru_cache(maxsize=4096)
def traced(outline: Outline) -> str:
    return " ".join([f"{numbers(*values)} {_STEPS[step]}" for step, *values in outline])


@lru_cache(maxsize=1024)
def concat(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {numbers(*matrix[4:])} cm"
    return "{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(*matrix)


class Inks:
    def __init__(self, palette: Palette, profile: Profile, mono: bool) -> None:
        self.profile, self.mono, self.for_press = profile, mono, profile.colour == "cmyk"
        self._palette = palette
        self._operators: dict[tuple[str, Use, Tone], str] = {}

    def set(self, ink: str, use: Use, tone: Tone) -> str:
        key = ink, use, tone
        if key not in self._operators:
            channels = self._channels(ink, use, tone)
            operator = f"{numbers(*channels)} {_SET_COLOUR[len(channels)]}"
            self._operators[key] = operator.upper() if use == "stroke" else operator
        return self._operators[key]

    def _channels(self, ink: str, use: Use, tone: Tone) -> tuple[float, ...]:
        colour = self._palette.colour
        rgb = rgb_of(colour(ink))
        if self.mono:
            return (
                pattern_grey(rgb, rgb_of(colour("main"))) if tone == "pattern" else grey_for(rgb, use, tone),
            )
        if not self.for_press:
            return rgb
        # A tint is a screen of its solid's inks, so that the two keep one hue.
        name, _, strength = ink.partition("/")
        if chosen := self._palette.cmyk.get(name):
            solid = limited(tuple(percent / 100 for percent in chosen), self.profile.ink_limit)
        else:
            solid = inks_for(rgb_of(colour(name)), self.profile)
        return tuple(each * int(strength or 100) / 100 for each in solid)
