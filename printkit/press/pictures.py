"""Photos, and the patches of drawings, made fit for the place where they will be printed."""

from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from printkit.press.picture_files import in_srgb, opened
from printkit.press.plates import separated
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import Place, Problem, problem

DPI = 350
PATCH_DPI = 600
_MOST_PATCH_PIXELS = 9_000_000
"""A larger patch is drawn no finer than a photo."""
_MOST_PIXELS = 45_000_000
_LIGHTER = 0.65
"""The gamma that saves ink in black and white."""
_LOSSLESS = ("PNG", "GIF", "BMP", "TIFF")
_FAINTEST = 12
"""For press, what is more transparent than this, from 255, is left out."""


class Prepared(NamedTuple):
    """`mask` is its alpha, or for press, which has no transparency, a stencil of one bit."""

    image: Image.Image
    mask: Image.Image | None = None
    is_photo: bool = False
    warnings: tuple[Problem, ...] = ()

    def file(self) -> bytes:
        """As JPEG or PNG."""
        image, data = self.image, BytesIO()
        if self.mask:
            (image := image.copy()).putalpha(self.mask)
        image.save(data, "JPEG" if self.is_photo and not self.mask else "PNG", quality=90)
        return data.getvalue()


def prepared(
    path: Path, width: float, height: float, profile: Profile = PROFILES["home"], mono: bool = False
) -> Prepared:
    """Upright, in its true colours, cropped to this shape in points, and no finer than it needs."""
    finest, place = max(DPI, profile.min_dpi * 1.1), Place(str(path))
    with opened(path, place) as original:
        is_photo, info = original.format not in _LOSSLESS, dict(original.info)
        longest = round(max(width, height) / 72 * finest)
        original.draft(None, (longest, longest))
        ImageOps.exif_transpose(original, in_place=True)
        dpi = min(finest, 72 * original.width / width, 72 * original.height / height)
        image = ImageOps.fit(_plain(original), _pixels(width, height, dpi), Image.Resampling.LANCZOS)
    warnings = [problem("coarse_picture", place, dpi=round(dpi))] if round(dpi) < profile.min_dpi else []
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    image = image.convert(image.mode.removesuffix("A"))
    if not (image.mode == "CMYK" and profile.colour == "cmyk" and not mono):
        if (true := in_srgb(image, info)) is None:
            warnings.append(problem("bad_colour_profile", place))
        image = true or image.convert("RGB")
    if mono:
        image = image.convert("L").point(lambda level: round(255 * (level / 255) ** _LIGHTER))
    is_photo = is_photo and not alpha
    return _for_profile(image, alpha, profile)._replace(is_photo=is_photo, warnings=tuple(warnings))


def prepared_patch(
    own: str,
    with_ground: str,
    share: tuple[float, float, float, float],
    size: tuple[float, float],
    profile: Profile = PROFILES["home"],
    mono: bool = False,
) -> Prepared:
    """That share of a drawing, at this size in points. For press it is flattened onto what is under it."""
    from printkit.press.resvg import render

    left, top, right, bottom = share
    width, height = size[0] / (right - left), size[1] / (bottom - top)
    most, limit = (72 * (pixels / (width * height)) ** 0.5 for pixels in (_MOST_PATCH_PIXELS, _MOST_PIXELS))
    dpi = min(limit, max(min(PATCH_DPI, most), DPI, profile.min_dpi * 1.1))
    across, down = whole = _pixels(width, height, dpi)
    crop = left * across, top * down, right * across, bottom * down

    def cropped(source: str) -> Image.Image:
        return render(source, whole).resize(_pixels(*size, dpi), Image.Resampling.BICUBIC, crop)

    image = cropped(own)
    alpha = image.getchannel("A")
    if profile.colour == "cmyk" and with_ground != own:
        image, is_touched = cropped(with_ground), alpha.point(lambda level: 255 * (level > 2))
        alpha = ImageChops.darker(image.getchannel("A"), is_touched)
    image = image.convert("RGB")
    if mono:
        image = image.convert("L").point(_as_line_art)
    return _for_profile(image, alpha, profile)


def _as_line_art(level: int) -> int:
    """As pale as a drawing's flat colours are in black and white, while its black stays black."""
    dark = 1 - level / 255
    return round(255 * max(0, 1 - 0.3 * dark - 0.7 * (dark / 0.85) ** 6))


def _pixels(width: float, height: float, dpi: float) -> tuple[int, int]:
    return max(1, round(width / 72 * dpi)), max(1, round(height / 72 * dpi))


def _plain(image: Image.Image) -> Image.Image:
    """As grey, RGB or CMYK of 8 bits, with any alpha."""
    if image.mode.startswith("I"):
        return image.point(lambda level: level / 257).convert("L")
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    mode += "A" if image.has_transparency_data else ""
    return image if image.mode == mode else image.convert(mode)


def _for_profile(image: Image.Image, alpha: Image.Image | None, profile: Profile) -> Prepared:
    if alpha and not any(alpha.histogram()[:255]):
        alpha = None
    if profile.colour != "cmyk":
        return Prepared(image, alpha)
    if alpha:
        image = Image.composite(image, Image.new(image.mode, image.size, "white"), alpha)
        alpha = alpha.point(lambda level: 255 * (level >= _FAINTEST), "1")
    return Prepared(image if image.mode == "L" else separated(image, profile), alpha)
