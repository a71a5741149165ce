"""A PDF in the making: the one place that knows ReportLab's canvas."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from printkit.press.papers import Paper
from printkit.typeset.fonts import BODY, Font, load_font

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""

rl_config.useA85 = 0


@dataclass(frozen=True)
class Metadata:
    title: str
    author: str
    lang: str
    date: tuple[int, int, int]


class Pdf:
    """Pages are written as PDF operators, with the origin at the top left and y running down."""

    def __init__(self, metadata: Metadata) -> None:
        # Without an initial font of ours, ReportLab names unembedded Helvetica on every page.
        font = load_font(BODY)
        pdfmetrics.registerFont(font)
        canvas: Any = Canvas  # Its type stubs take the font's name for a number.
        self._canvas = canvas(
            BytesIO(), invariant=1, pageCompression=1, initialFontName=font.fontName, lang=metadata.lang
        )
        self._canvas.setTitle(metadata.title)
        self._canvas.setAuthor(metadata.author)
        self._canvas.setSubject("")
        self._canvas.setCreator("printkit")
        self._canvas.setDateFormatter(lambda *_: "D:{:04}{:02}{:02}000000+09'00'".format(*metadata.date))
        self._height = 0.0

    def write(self, operators: str) -> None:
        self._canvas.addLiteral(operators)

    def begin_page(self, paper: Paper) -> None:
        self._height = paper.height
        self._canvas.setPageSize(paper)
        self.write(f"1 0 0 -1 0 {paper.height:.4f} cm 1 J 1 j")

    def end_page(self) -> None:
        self._canvas.showPage()

    def begin_form(self, name: str, box: Box) -> None:
        self._canvas.beginForm(name, *box)
        self.write("1 J 1 j")

    def end_form(self) -> None:
        self._canvas.endForm()

    def place_form(self, name: str) -> None:
        self._canvas.doForm(name)

    def place_image(self, data: bytes) -> None:
        """A PNG or JPEG on the unit square."""
        self._canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, 1, 1, mask="auto")

    def encode(self, font: Font, character: str) -> tuple[str, str]:
        """The name of the embedded subset that has this character, and its code there in hex."""
        ((subset, code),) = font.splitString(character, self._canvas._doc)
        return font.getSubsetInternalName(subset, self._canvas._doc), code.hex()

    def anchor(self, name: str, y: float) -> None:
        self._canvas.bookmarkPage(name, fit="XYZ", left=0, top=self._height - y)

    def bookmark(self, title: str, anchor: str, level: int) -> None:
        self._canvas.addOutlineEntry(title, anchor, level)

    def link(self, box: Box, target: str) -> None:
        left, top, right, bottom = box
        rect = (left, self._height - bottom, right, self._height - top)
        if target.startswith("#"):
            self._canvas.linkAbsolute("", target[1:], rect, thickness=0)
        else:
            self._canvas.linkURL(target, rect, thickness=0)

    def finish(self) -> bytes:
        data: bytes = self._canvas.getpdfdata()
        return data
