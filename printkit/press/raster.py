"""Pages as pixels."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from PIL import Image

_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


def page_image(pdf: bytes, index: int, longest: int, clear: bool = False) -> Image.Image:
    """`longest` is the longer side in pixels. With `clear`, bare paper is transparent."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        page = document[index]
        # Sizes are rounded up, so stay a hair under.
        scale = (longest - 0.01) / max(page.get_size())
        image: Image.Image = page.render(scale, fill_color=_CLEAR if clear else _WHITE).to_pil()
        return image.convert("RGBA" if clear else "RGB")
    finally:
        document.close()


def page_pixels(pdf: bytes, dpi: int) -> Iterator[Image.Image]:
    """Every page, to the nearest pixel."""
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            width, height = (round(each * dpi / 72) for each in page.get_size())
            yield page.render(dpi / 72, fill_color=_WHITE).to_pil().convert("RGB").crop((0, 0, width, height))
            page.close()
    finally:
        document.close()


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.convert("RGB").save(buffer, "PNG")
    return buffer.getvalue()
