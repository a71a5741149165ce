"""Screen colours as process inks, for offset printing on coated paper."""

from functools import cache

from printkit.press.profiles import Profile

Rgb = tuple[float, ...]
Cmyk = tuple[float, ...]
"""Channels of both run from 0 to 1."""

# How each overprint of solid inks looks in sRGB. The bits of its index are cyan (1), magenta and yellow.
_SOLIDS = [
    tuple(channel / 255 for channel in bytes.fromhex(solid))
    for solid in ("ffffff", "00a0e9", "e4007f", "1d2088", "fff100", "009944", "e60012", "363230")
]
_BLACK = 0.87
"""How much of the paper's brightness solid black takes away."""
_DOT_CURVE = 1.25
"""A 50% tint looks about two fifths of the way from paper to solid."""
_SMALLEST_DOT = 0.025


def rgb_of(colour: str) -> Rgb:
    return tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))


def darkness(rgb: Rgb) -> float:
    return max(0, 1 - (0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]))


def is_grey(rgb: Rgb) -> bool:
    """Warm greys count. Near white the eye is stricter, and a faint cast is a cream or a pink."""
    return max(rgb) - min(rgb) <= min(0.07, 0.008 + (1 - max(rgb)) / 2)


@cache
def inks_for(rgb: Rgb, profile: Profile) -> Cmyk:
    """For type and flat colour. Greys take black alone, so that bad register cannot blur them."""
    if is_grey(rgb):
        return (0, 0, 0, round(min(1, darkness(rgb) / 0.8) ** 0.9, 2))
    if profile.icc:
        from printkit.press.icc import separate_colour

        inks = separate_colour(rgb, profile.icc)
    else:
        inks = _cleaned(separate(rgb), max(rgb) - min(rgb))
    return limited(tuple(round(ink, 2) if ink >= _SMALLEST_DOT else 0 for ink in inks), profile.ink_limit)


def limited(inks: Cmyk, limit: int) -> Cmyk:
    """Within a total in percent. Black carries the detail, so the other three give way."""
    *colours, black = inks
    if sum(inks) <= limit / 100:
        return inks
    share = (limit / 100 - black) / sum(colours)
    return (*(int(ink * share * 100) / 100 for ink in colours), black)


def separate(rgb: Rgb) -> Cmyk:
    """The inks that print nearest to a colour. The more vivid it is, the less black it gets."""
    black = max(0, min(_fit(rgb)) - 0.3 * (max(rgb) - min(rgb)))
    colours = _fit(tuple(channel / (1 - _BLACK * black) for channel in rgb))
    return tuple(cover ** (1 / _DOT_CURVE) for cover in (*colours, black))


def appearance(inks: Cmyk) -> Rgb:
    *colours, black = (min(1, max(0, ink)) ** _DOT_CURVE for ink in inks)
    return tuple(channel * (1 - _BLACK * black) for channel in _overprint(colours))


def _cleaned(inks: Cmyk, chroma: float) -> Cmyk:
    """The third ink only dulls a vivid colour, as cyan does vermilion, so most of it is left out."""
    third = min(inks[:3])
    return (*(ink * max(0, 1 - 2 * chroma**2) if ink == third else ink for ink in inks[:3]), inks[3])


def _overprint(covers: list[float]) -> Rgb:
    """Neugebauer's model: the solids, each weighted by the area that it covers."""
    cyan, magenta, yellow = covers
    areas = [
        y * m * c for y in (1 - yellow, yellow) for m in (1 - magenta, magenta) for c in (1 - cyan, cyan)
    ]
    return tuple(sum(area * solid[n] for area, solid in zip(areas, _SOLIDS, strict=True)) for n in range(3))


def _fit(rgb: Rgb) -> list[float]:
    """The model is linear in each ink, so each in turn has an exact best value."""
    covers = [max(0, 1 - channel) for channel in rgb]
    for n in (0, 1, 2) * 6:
        bare, solid = (_overprint([*covers[:n], cover, *covers[n + 1 :]]) for cover in (0, 1))
        along = sum((want - a) * (b - a) for want, a, b in zip(rgb, bare, solid, strict=True))
        covers[n] = min(1, max(0, along / sum((b - a) ** 2 for a, b in zip(bare, solid, strict=True))))
    return covers
