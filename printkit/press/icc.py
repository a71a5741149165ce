"""A print shop's own ICC profile."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms

from printkit.problems import BadInput, Place, problem


class Icc(NamedTuple):
    data: bytes
    description: str
    from_srgb: ImageCms.ImageCmsTransform

    @property
    def version(self) -> int:
        return self.data[8]

    @property
    def fits_pdfx(self) -> bool:
        """PDF/X-1a is PDF 1.3, which knows only version 2."""
        return self.version <= 2


@cache
def load_icc(path: str) -> Icc:
    try:
        data = Path(path).read_bytes()
        shop = ImageCms.ImageCmsProfile(BytesIO(data))
        transform = ImageCms.buildTransform(
            ImageCms.createProfile("sRGB"),
            shop,
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError) as error:
        raise BadInput(problem("bad_icc", Place(path))) from error
    return Icc(data, shop.profile.profile_description or Path(path).stem, transform)


def separate_colour(rgb: tuple[float, ...], path: str) -> tuple[float, ...]:
    swatch = Image.new("RGB", (1, 1), tuple(round(channel * 255) for channel in rgb))
    return tuple(ink / 255 for ink in load_icc(path).from_srgb.apply(swatch).tobytes())
