"""The numbered objects of a PDF. This is the one file that uses ReportLab.

Its canvas cannot tag, so these undocumented parts of `pdfdoc` are used, and the version is bounded:

- `PDFDocument`: `Reference`, `objectcounter`, `Catalog`, `info`, `updateSignature` and `format`;
- `PDFObject`, whose `format` gives an object's bytes.
"""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFObject


class _Object(PDFObject):
    def __init__(self, data: bytes = b"null") -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        return self.data


def string(text: str) -> str:
    """Text in PDF's syntax, as characters that each stand for a byte."""
    data = text.encode() if text.isascii() and text.isprintable() else b"\xfe\xff" + text.encode("utf-16-be")
    for special, escaped in ((b"\\", b"\\\\"), (b"(", b"\\("), (b")", b"\\)"), (b"\r", b"\\r")):
        data = data.replace(special, escaped)
    return f"({data.decode('latin-1')})"


class Objects:
    """Each object is given in PDF's syntax, and is known by its reference, such as `7 0 R`."""

    def __init__(self, version: tuple[int, int], is_compressed: bool = True) -> None:
        self._is_compressed = is_compressed
        self._document: Any = PDFDocument(invariant=1, pdfVersion=version)
        self._reserved: dict[str, _Object] = {}

    def add(self, body: str) -> str:
        return self._numbered(_Object(body.encode("latin-1")))

    def reserve(self) -> str:
        """A reference to an object that `fill` will give."""
        waiting = _Object()
        reference = self._numbered(waiting)
        self._reserved[reference] = waiting
        return reference

    def fill(self, reference: str, body: str) -> None:
        self._reserved.pop(reference).data = body.encode("latin-1")

    def stream(self, data: bytes, keys: str = "", compressed: bool = True) -> str:
        """Compressed at once, so that a long run holds little memory."""
        if compressed and self._is_compressed:
            data, keys = zlib.compress(data), f"{keys} /Filter /FlateDecode"
        self._document.updateSignature(data)
        return self._numbered(
            _Object(b"<<%b /Length %d>>\nstream\n%b\nendstream" % (keys.encode(), len(data), data))
        )

    def finish(self, catalogue: str, info: str) -> bytes:
        self._document.updateSignature(info.encode("latin-1"))
        self._document.Catalog = _Object(catalogue.encode("latin-1"))
        self._document.info = _Object(info.encode("latin-1"))
        return bytes(self._document.format())

    def _numbered(self, new: PDFObject) -> str:
        self._document.Reference(new)
        return f"{self._document.objectcounter} 0 R"
