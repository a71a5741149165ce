"""Pages as pixels."""

from io import BytesIO

import pypdfium2
from PIL import Image, ImageStat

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


def liveliest(pdf: bytes, among: range, count: int) -> list[int]:
    """The pages with the most colour on them, which are those with pictures, in reading order."""

    def colour(index: int) -> float:
        return ImageStat.Stat(page_image(pdf, index, 96).convert("HSV")).mean[1]

    return sorted(sorted(among, key=colour, reverse=True)[:count])


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.convert("RGB").save(buffer, "PNG")
    return buffer.getvalue()
