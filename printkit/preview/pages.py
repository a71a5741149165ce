"""A PDF's pages as pictures, each drawn when it is first asked for."""

from hashlib import sha256
from io import BytesIO
from threading import Lock
from typing import Any

import pikepdf
import pypdfium2

from printkit.press.papers import MM

SAFE = 6 * MM
WIDTHS = (400, 600, 800, 1200, 1600, 2400)
"""Pictures come in these widths, in pixels, which bounds the cache."""

# pdfium is not thread-safe, even across documents. Its objects are closed by hand under this lock,
# since the garbage collector would close them from any thread.
_PDFIUM = Lock()


class Pages:
    """`id` changes only when the PDF does."""

    def __init__(self, pdf: bytes) -> None:
        self.id = sha256(pdf).hexdigest()[:16]
        self._pictures: dict[tuple[int, int], bytes] = {}
        with _PDFIUM:
            self._document = pypdfium2.PdfDocument(pdf)
        # pdfium would parse everything on a page just to measure it.
        with pikepdf.open(BytesIO(pdf)) as outline:
            self.shapes = [_shape(page) for page in outline.pages]

    def picture(self, number: int, width: int) -> bytes | None:
        """A PNG of the page, counted from 1. There is none once the document is closed."""
        if not (1 <= number <= len(self.shapes) and width in WIDTHS):
            return None
        if known := self._pictures.get((number, width)):
            return known
        with _PDFIUM:
            if self._document is None:
                return None
            page = self._document[number - 1]
            bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
            image = bitmap.to_pil().convert("RGB")
            bitmap.close()
            page.close()
        png = BytesIO()
        image.save(png, "PNG", compress_level=1)
        return self._pictures.setdefault((number, width), png.getvalue())

    def close(self) -> None:
        with _PDFIUM:
            if self._document is not None:
                self._document.close()
                self._document = None


def _shape(page: pikepdf.Page) -> dict[str, Any]:
    """The size in points, and each guide's distance from the top, right, bottom and left edges."""
    whole, cut = pikepdf.Rectangle(page.cropbox), pikepdf.Rectangle(page.trimbox)
    trim = [whole.ury - cut.ury, whole.urx - cut.urx, cut.lly - whole.lly, cut.llx - whole.llx]
    return {"width": whole.width, "height": whole.height, "trim": trim, "safe": [n + SAFE for n in trim]}
