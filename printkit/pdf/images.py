"""Pictures as PDF objects."""

from PIL import Image, ImageChops

from printkit.pdf.objects import Objects
from printkit.press.pictures import Prepared

_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


def image_object(objects: Objects, picture: Prepared) -> str:
    image, mask = picture.image, picture.mask
    keys = f"{_size(image)} /BitsPerComponent 8 /ColorSpace/{_SPACES[image.mode]}"
    if mask and mask.mode == "1":
        keys += (
            f" /Mask {objects.stream(ImageChops.invert(mask).tobytes(), f'{_size(mask)} /ImageMask true')}"
        )
    elif mask:
        keys += f" /SMask {image_object(objects, Prepared(mask))}"
    # CMYK is lossless: JPEG's ringing would pass the ink limit, and readers differ on whether it is inverted.
    if picture.is_photo and image.mode != "CMYK":
        return objects.stream(picture.file(), f"{keys} /Filter/DCTDecode", compressed=False)
    return objects.stream(image.tobytes(), keys)


def _size(image: Image.Image) -> str:
    return f"/Type/XObject /Subtype/Image /Width {image.width} /Height {image.height}"
