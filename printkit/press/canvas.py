"""ReportLab's canvas, for many pages that place the same forms."""

import zlib
from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject, PDFPage, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas


class _Contents(PDFObject):
    """A page's operators, compressed as soon as the page ends, so that a long run holds little memory."""

    __RefOnly__ = 1

    def __init__(self, operators: str) -> None:
        self._data = zlib.compress(operators.encode())

    def format(self, document: object) -> bytes:
        return b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream\n" % (
            len(self._data),
            self._data,
        )


class FormCanvas(Canvas):
    _doc: Any
    _formsinuse: list[str]
    _colorsUsed: dict[str, str]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._resources: dict[tuple[frozenset[str], frozenset[str]], object] = {}

    def do_forms(self, moves: Sequence[str], names: Sequence[str]) -> None:
        """As `doForm` after each move, in one step. An empty name places nothing."""
        steps = [
            f"{move} /FormXob.{name} Do" if name else move for move, name in zip(moves, names, strict=True)
        ]
        self.addLiteral(f"q {' '.join(steps)} Q")
        self._formsinuse += filter(None, names)

    def _setXObjects(self, page: Any) -> None:
        """ReportLab calls this on each finished page and form."""
        page.Resources = self._shared_resources()
        if isinstance(page, PDFPage):
            self._slim(page)

    @staticmethod
    def _slim(page: Any) -> None:
        page.Contents, page.stream = _Contents(page.stream), None
        page.Trans = page.Rotate = None  # Both only state the default.

    def _shared_resources(self) -> object:
        """Pages that use the same things share one list of them, which ReportLab would write for each."""
        key = frozenset(self._formsinuse), frozenset(self._colorsUsed)
        if key not in self._resources:
            resources: Any = PDFResourceDictionary()
            resources.basicFonts()
            resources.allProcs()
            resources.setColorSpace(self._colorsUsed)
            if self._formsinuse:
                resources.XObject = self._doc.xobjDict(self._formsinuse)
            self._resources[key] = self._doc.Reference(resources)
        return self._resources[key]
