"""Authors' own pictures, made fit for the place where they will be printed."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from printkit.press.plates import separated
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import BadInput, Place, problem

DPI = 350
MAX_PIXELS = 120_000_000
MAX_PNG_PIXELS = 50_000_000
"""A JPEG can be decoded at a fraction of its size, and a PNG cannot."""
_LIGHTER = 0.65
"""The gamma that saves ink in black and white."""


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    place = Place(str(path))

    def too_large(limit: int) -> BadInput:
        return BadInput(problem("picture_too_large", place, megapixels=limit // 1_000_000))

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About its size, checked here, or damaged EXIF.
            with Image.open(path, formats=("PNG", "JPEG")) as image:
                limit = MAX_PNG_PIXELS if image.format == "PNG" else MAX_PIXELS
                if image.width * image.height > limit:
                    raise too_large(limit)
                yield image
    except Image.DecompressionBombError:
        raise too_large(MAX_PIXELS) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput(problem("bad_picture", place)) from error


def upright_size(path: Path) -> tuple[int, int]:
    with _opened(path) as image:
        on_its_side = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return (image.height, image.width) if on_its_side else image.size


def prepared(
    path: Path, width: float, height: float, profile: Profile = PROFILES["home"], mono: bool = False
) -> tuple[bytes, float]:
    """The picture upright, cropped to this shape in points and no finer than it needs; and its dpi."""
    for_press, finest = profile.colour == "cmyk", max(DPI, profile.min_dpi * 1.1)
    with _opened(path) as original:
        is_photo = original.format != "PNG"
        longest = round(max(width, height) / 72 * finest)
        original.draft(None, (longest, longest))
        ImageOps.exif_transpose(original, in_place=True)
        image = original
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / 257).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        if image.mode != mode and not (for_press and image.mode == "CMYK"):
            image = image.convert(mode)
        dpi = min(finest, 72 * image.width / width, 72 * image.height / height)
        size = max(1, round(width / 72 * dpi)), max(1, round(height / 72 * dpi))
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    if image.mode == "RGBA" and (for_press or mono):
        image = Image.alpha_composite(Image.new("RGBA", size, "white"), image).convert("RGB")
    if mono:
        image = image.convert("L").point(lambda level: round(255 * (level / 255) ** _LIGHTER))
    elif for_press:
        image = separated(image, profile)
    data = BytesIO()
    if image.mode == "CMYK":
        # Lossless: JPEG's ringing would pass the ink limit, and readers differ on whether it is inverted.
        image.save(data, "TIFF")
    else:
        image.save(data, "JPEG" if is_photo else "PNG", quality=90)
    return data.getvalue(), dpi
