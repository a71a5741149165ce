"""A PDF in the making: the one place that knows ReportLab's canvas."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import CMYKColorSep
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics

from printkit.press import tombo
from printkit.press.canvas import FormCanvas
from printkit.press.papers import MM, Paper
from printkit.press.profiles import PROFILES, Profile
from printkit.typeset.fonts import BODY, Font, load_font

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""

rl_config.useA85 = 0
_REGISTRATION = CMYKColorSep(1, 1, 1, 1, spotName="All")


@dataclass(frozen=True)
class Metadata:
    title: str
    author: str
    lang: str
    date: tuple[int, int, int]


class Pdf:
    """Pages are written as PDF operators, with the origin at the trim's top left and y running down."""

    def __init__(self, metadata: Metadata, profile: Profile = PROFILES["home"], mono: bool = False) -> None:
        self.profile, self.mono = profile, mono
        self.for_press = profile.colour == "cmyk"
        self.bleed = profile.bleed * MM
        self._margin = tombo.margin(profile)
        # Without an initial font of ours, ReportLab names unembedded Helvetica on every page.
        font = load_font(BODY)
        pdfmetrics.registerFont(font)
        self._canvas: Any = FormCanvas(
            BytesIO(), invariant=1, pageCompression=1, initialFontName=font.fontName, lang=metadata.lang
        )
        self._canvas.setTitle(metadata.title)
        self._canvas.setAuthor(metadata.author)
        self._canvas.setSubject("")
        self._canvas.setCreator("printkit")
        self._canvas.setDateFormatter(lambda *_: "D:{:04}{:02}{:02}000000+09'00'".format(*metadata.date))
        self._top = 0.0
        self._codes: dict[tuple[Font, str], tuple[str, str]] = {}

    def write(self, operators: str) -> None:
        self._canvas.addLiteral(operators)

    def begin_page(self, paper: Paper) -> None:
        self._top = self._margin + paper.height
        media, bleed, trim = tombo.boxes(paper, self.profile)
        self._canvas.setPageSize(media[2:])
        if self._margin or self.for_press:
            self._canvas.setBleedBox(bleed)
            self._canvas.setTrimBox(trim)
        if self.profile.marks:
            self._draw_marks(paper)
            left, bottom, right, top = bleed
            self.write(f"{left:.4f} {bottom:.4f} {right - left:.4f} {top - bottom:.4f} re W n")
        self.write(f"1 0 0 -1 {self._margin:g} {self._top:.4f} cm 1 J 1 j")

    def end_page(self) -> None:
        self._canvas.showPage()

    def begin_form(self, name: str, box: Box) -> None:
        self._canvas.beginForm(name, *box)
        self.write("1 J 1 j")

    def end_form(self) -> None:
        self._canvas.endForm()

    def place_form(self, name: str) -> None:
        self._canvas.doForm(name)

    def place_forms(self, moves: Sequence[str], names: Sequence[str]) -> None:
        """Each form after its move, which goes on from the last. An empty name places nothing."""
        self._canvas.do_forms(moves, names)

    def place_image(self, data: bytes) -> None:
        """A PNG, JPEG or TIFF on the unit square."""
        self._canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, 1, 1, mask="auto")

    def encode(self, font: Font, character: str) -> tuple[str, str]:
        """The name of the embedded subset that has this character, and its code there in hex."""
        key = font, character
        if key not in self._codes:
            ((subset, code),) = font.splitString(character, self._canvas._doc)
            self._codes[key] = font.getSubsetInternalName(subset, self._canvas._doc), code.hex()
        return self._codes[key]

    def anchor(self, name: str, y: float) -> None:
        self._canvas.bookmarkPage(name, fit="XYZ", left=self._margin, top=self._top - y)

    def bookmark(self, title: str, anchor: str, level: int) -> None:
        self._canvas.addOutlineEntry(title, anchor, level)

    def link(self, box: Box, target: str) -> None:
        if self.for_press:
            return  # PDF/X allows no annotation on the printed area.
        left, top, right, bottom = box
        rect = (self._margin + left, self._top - bottom, self._margin + right, self._top - top)
        if target.startswith("#"):
            self._canvas.linkAbsolute("", target[1:], rect, thickness=0)
        else:
            self._canvas.linkURL(target, rect, thickness=0)

    def finish(self) -> bytes:
        data: bytes = self._canvas.getpdfdata()
        if not self.for_press:
            return data
        from printkit.press.pdfx import with_pdfx_keys

        return with_pdfx_keys(data, self.profile)

    def _draw_marks(self, paper: Paper) -> None:
        self._canvas.saveState()
        if self.for_press and not self.mono:
            self._canvas.setStrokeColor(_REGISTRATION)
        self.write(tombo.marks(paper, self.profile))
        self._canvas.restoreState()
