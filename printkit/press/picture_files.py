"""Pictures as phones and editors save them: their formats, their limits and their own colours."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import ExifTags, Image, ImageFilter, UnidentifiedImageError

from printkit.problems import BadInput, Place, problem

MAX_JPEG_PIXELS = 120_000_000
MAX_PIXELS = 52_000_000
"""Only a JPEG can be decoded at a fraction of its size."""
EMBEDDED = ("PNG", "JPEG", "GIF", "WEBP")
"""The formats that resvg reads."""
_FORMATS = (*EMBEDDED, "BMP", "TIFF", "AVIF", "HEIF")
# Linear light in Display P3 and in BT.2020, by their codes in ITU-T H.273, as linear sRGB.
_PRIMARIES = {
    12: ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
    9: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
}


@contextmanager
def opened(
    file: Path | BytesIO, place: Place | None, formats: Sequence[str] = _FORMATS
) -> Iterator[Image.Image]:
    def too_large(limit: int) -> BadInput:
        return BadInput(problem("picture_too_large", place, megapixels=limit // 1_000_000))

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About its size, checked here, or damaged EXIF.
            with _open(file, formats) as image:
                is_jpeg = image.format in ("JPEG", "MPO") and formats is not EMBEDDED
                if image.width * image.height > (limit := MAX_JPEG_PIXELS if is_jpeg else MAX_PIXELS):
                    raise too_large(limit)
                yield image
    except Image.DecompressionBombError:
        raise too_large(MAX_PIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, KeyError, BadZipFile) as error:
        raise BadInput(problem("bad_picture", place)) from error


def _open(file: Path | BytesIO, formats: Sequence[str]) -> Image.Image:
    if isinstance(file, Path) and file.parts[-3:-1] == ("xl", "media") and file.parents[2].is_file():
        with ZipFile(file.parents[2]) as workbook:  # The picture was pasted into it.
            file = BytesIO(workbook.read("/".join(file.parts[-3:])))
    try:
        return Image.open(file, formats=("PNG", "JPEG"))
    except UnidentifiedImageError:
        from pi_heif import register_heif_opener

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        Image.init()
        return Image.open(file, formats=[name for name in formats if name in Image.OPEN])


def upright_size(path: Path) -> tuple[int, int]:
    with opened(path, Place(str(path))) as image:
        on_its_side = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return (image.height, image.width) if on_its_side else image.size


def in_srgb(image: Image.Image, info: dict[str | tuple[int, int], object]) -> Image.Image | None:
    """An RGB, grey or CMYK picture by the profile in its file's `info`. None if that cannot be used."""
    if isinstance(profile := info.get("icc_profile"), bytes) and profile:
        from PIL import ImageCms

        try:
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            if own.profile.xcolor_space.strip() == "RGB" and image.mode == "L":
                image = image.convert("RGB")
            return ImageCms.profileToProfile(image, own, ImageCms.createProfile("sRGB"), outputMode="RGB")
        except (OSError, ImageCms.PyCMSError):
            return None
    coded = info.get("nclx_profile")
    primaries = coded.get("color_primaries") if isinstance(coded, dict) else None
    image = image.convert("RGB")
    return image.filter(_table(primaries)) if primaries in _PRIMARIES else image


@cache
def _table(primaries: int) -> ImageFilter.Color3DLUT:
    def converted(*levels: float) -> tuple[float, ...]:
        light = [n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels]
        mixed = (max(0, sum(a * b for a, b in zip(row, light, strict=True))) for row in _PRIMARIES[primaries])
        return tuple(min(1, n * 12.92 if n <= 0.0031308 else 1.055 * n ** (1 / 2.4) - 0.055) for n in mixed)

    return ImageFilter.Color3DLUT.generate(25, converted)
