"""A page of a PDF as a picture for a browser."""

import struct
import zlib

import pypdfium2

from printkit.preview.engine import ENGINE


def picture_of(pdf: bytes, index: int, width: int, is_packed: bool = True) -> bytes:
    # pdfium's objects are closed by hand, since the garbage collector would do it from any thread.
    with ENGINE:
        document = pypdfium2.PdfDocument(pdf)
        try:
            page = document[index]
            bitmap = page.render(scale=width / page.get_width(), rev_byteorder=True)
            image = bitmap.to_pil().convert("RGB")
            bitmap.close()
        finally:
            document.close()
    return _unfiltered_png(image.tobytes(), image.width, image.height, is_packed)


def _unfiltered_png(pixels: bytes, width: int, height: int, is_packed: bool) -> bytes:
    """Pillow tries five filters on every row, which takes longer than drawing the page did."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + pixels[n : n + 3 * width] for n in range(0, len(pixels), 3 * width))
    head = chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + head
        + chunk(b"IDAT", zlib.compress(rows, int(is_packed)))
        + chunk(b"IEND", b"")
    )
