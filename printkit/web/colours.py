"""A theme's colours for the screen, where small coloured text must stand out more than it does in print."""

from printkit.display.palette import Palette

_LEAST_CONTRAST = 4.6
"""WCAG asks for 4.5."""


def screen_colours(palette: Palette) -> dict[str, str]:
    """By the names that the style sheet uses."""
    grounds = {"tint": "tint", "band": "accent/35", "lead": "accent/22", "label": "deep/14", "paper": "paper"}
    colours = {name: palette.colour(ink) for name, ink in grounds.items()}
    for name, colour in colours.items():
        while _luminance(colour) < 0.6:
            colour = colours[name] = palette.colour(f"{colour}/90")
    darkest = min(map(_luminance, colours.values()))
    colours |= {name: palette.colour(name) for name in ("accent", "rule")}
    return colours | {
        name: _readable(palette.colour(name), darkest) for name in ("main", "deep", "ink", "grey", "red")
    }


def _luminance(colour: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _readable(colour: str, ground: float) -> str:
    while (ground + 0.05) / (_luminance(colour) + 0.05) < _LEAST_CONTRAST:
        colour = "#" + bytes(int(level * 0.97) for level in bytes.fromhex(colour[1:])).hex()
    return colour
