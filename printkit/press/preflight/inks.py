"""Colour spaces in a finished PDF, and the ink that colours, blends and pictures lay down."""

from typing import Any, NamedTuple

import pikepdf

from printkit.press.colour import Cmyk, appearance
from printkit.press.preflight.survey import floats

_PLATES = ("/Cyan", "/Magenta", "/Yellow", "/Black")
_MAX_PIXELS = 150_000_000


class Space(NamedTuple):
    """`foreign` names a space that a four-colour press cannot take. `plates` has each channel's plate."""

    foreign: str = ""
    plates: tuple[str, ...] = ()
    palette: bytes = b""

    def is_registration(self, values: tuple[float, ...]) -> bool:
        return self.plates == ("/All",) and not self.palette and any(values)

    def is_white(self, values: tuple[float, ...]) -> bool:
        return not any(self.inks(values)) if self.plates else bool(values) and min(values) >= 1

    def inks(self, values: tuple[float, ...]) -> Cmyk:
        if self.palette:
            start = int(values[0]) * len(self.plates)
            values = tuple(level / 255 for level in self.palette[start : start + len(self.plates)])
        given = dict(zip(self.plates, values, strict=False))
        return tuple(given.get(plate, 0) for plate in _PLATES)


GREY, RGB, CMYK = Space(), Space("RGB"), Space(plates=_PLATES)
_NAMED = {"/DeviceGray": GREY, "/G": GREY, "/DeviceRGB": RGB, "/RGB": RGB, "/DeviceCMYK": CMYK, "/CMYK": CMYK}


def read_space(space: Any, resources: Any) -> Space:
    if isinstance(space, pikepdf.Name):
        if space == "/Pattern":
            return GREY
        return _NAMED.get(str(space)) or read_space(resources.ColorSpace[space], resources)
    family = str(space[0])
    if family in ("/Indexed", "/I"):
        table = space[3].read_bytes() if isinstance(space[3], pikepdf.Stream) else bytes(space[3])
        return read_space(space[1], resources)._replace(palette=table)
    if family in ("/Separation", "/DeviceN"):
        # Registration (All) is for marks outside the trim, so it is found by its place and not its ink.
        names = tuple(map(str, space[1] if family == "/DeviceN" else [space[1]]))
        return Space(", ".join(name[1:] for name in names if name not in (*_PLATES, "/All", "/None")), names)
    if family == "/ICCBased":
        channels = int(space[1].N)
        return Space({1: "ICC Gray", 4: "ICC CMYK"}.get(channels, "RGB"), _PLATES if channels == 4 else ())
    if family == "/Pattern":
        return read_space(space[-1], resources)
    return _NAMED.get(family) or Space(family[1:])


def is_rich_black(inks: Cmyk) -> bool:
    return any(ink > 0.005 for ink in inks[:3]) and max(appearance(inks)) < 0.22


def blend_ink(function: Any, space: Space) -> float:
    """A blend is heaviest at one of its stops. Sampled and PostScript functions are not evaluated."""
    if function is None or isinstance(function, pikepdf.Array):
        return 0
    stops = [100 * sum(space.inks(floats(function[key]))) for key in ("/C0", "/C1") if key in function]
    return max([0, *stops, *(blend_ink(part, space) for part in function.get("/Functions", ()))])


def picture_ink(picture: Any, space: Space) -> float | None:
    """In percent, at the heaviest pixel; None if the picture cannot be decoded."""
    from PIL import Image, ImageChops

    from printkit.press.plates import total_ink

    if len(space.plates) < 3:
        return 0
    size, depth = (int(picture.Width), int(picture.Height)), picture.get("/BitsPerComponent")
    if space.palette and depth != 8:
        return max(100 * sum(space.inks((n,))) for n in range(len(space.palette) // len(space.plates)))
    if size[0] * size[1] > _MAX_PIXELS or depth not in (8, 16):
        return None
    try:
        # qpdf gives a JPEG's samples as stored, where Pillow would guess at Adobe's inversion.
        samples = picture.read_bytes(pikepdf.StreamDecodeLevel.all)[:: depth // 8]
    except pikepdf.PdfError:
        return None
    if space.palette:
        return max(100 * sum(space.inks((n,))) for n in set(samples))
    if len(space.plates) != 4:
        return None
    image = Image.frombytes("CMYK", size, samples)
    is_inverted = floats(picture.get("/Decode", (0, 1)))[:2] == (1, 0)
    return total_ink(ImageChops.invert(image) if is_inverted else image)
