"""Pictures as four plates of ink."""

from functools import cache

from PIL import Image, ImageFilter, ImageMath

from printkit.press.colour import separate
from printkit.press.icc import load_icc
from printkit.press.profiles import Profile


def separated(image: Image.Image, profile: Profile) -> Image.Image:
    """An RGB picture as CMYK within the ink limit. One that is CMYK already keeps its author's plates."""
    if image.mode != "CMYK":
        image = load_icc(profile.icc).from_srgb.apply(image) if profile.icc else image.filter(_table())
    if total_ink(image) <= profile.ink_limit:
        return image
    *colours, black = image.split()
    room = ImageMath.lambda_eval(lambda a: profile.ink_limit * 255 // 100 - a["k"], k=black)
    used = _sum(*colours)

    def thinned(plate: Image.Image) -> Image.Image:
        fitted: Image.Image = ImageMath.lambda_eval(
            lambda a: a["min"](a["ink"], a["ink"] * a["room"] / a["used"]), ink=plate, room=room, used=used
        )
        return fitted.convert("L")

    return Image.merge("CMYK", [*map(thinned, colours), black])


def total_ink(image: Image.Image) -> float:
    """In percent, at the heaviest pixel."""
    _, most = _sum(*image.split()).getextrema()
    assert not isinstance(most, tuple)
    return most * 100 / 255


def _sum(first: Image.Image, *others: Image.Image) -> Image.Image:
    for plate in others:
        first = ImageMath.lambda_eval(lambda a: a["total"] + a["plate"], total=first, plate=plate)
    return first


@cache
def _table() -> ImageFilter.Color3DLUT:
    return ImageFilter.Color3DLUT.generate(11, lambda *rgb: separate(rgb), channels=4, target_mode="CMYK")
