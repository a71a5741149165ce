"""ReportLab's canvas, for many pages that place the same forms."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas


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
        page.Resources = self._resources[key]
