"""One document on show. Each page is drawn when it is first asked for."""

from io import BytesIO
from typing import Any

from printkit.caches import cached_property
from printkit.press import tombo
from printkit.press.papers import MM, Paper
from printkit.preview.draft import Draft
from printkit.preview.engine import ENGINE
from printkit.preview.pictures import picture_of
from printkit.publish.registry import DocumentKind

WIDTHS = (400, 600, 800, 1200, 1600, 2400, 3200)
"""Pictures come in these widths, in pixels."""
_PICTURES_KEPT = 24
_WIDEST_UNPACKED = 800
"""Sending a small picture to this machine's own browser is quicker than compressing it."""


class Pages:
    """`id` is the same for as long as the files are. A booklet's pages are its imposed sheets."""

    def __init__(self, id: str, draft: Draft, kind: DocumentKind) -> None:
        self.id, self.draft, self.kind = id, draft, kind
        self.profile = draft.profile(kind.name)
        self.proof = draft.proof(kind)
        self._sheets: dict[int, bytes] = {}
        self._pictures: dict[tuple[int, int], bytes] = {}
        self.shapes = (
            self._imposed_shapes() if self.profile.imposed else [*map(self._shape, self.proof.papers)]
        )

    @cached_property
    def whole(self) -> bytes:
        """The file that `build` makes."""
        with ENGINE:
            return self.draft.usual(self.kind)

    def sheet(self, index: int) -> tuple[bytes, int]:
        """A PDF that has this page, and its index there."""
        if self.profile.imposed:
            return self.whole, index
        with ENGINE:
            if index not in self._sheets:
                self._sheets[index] = self.proof.pdf(index)
        return self._sheets[index], 0

    def picture(self, number: int, width: int) -> bytes | None:
        """A PNG of the page, counted from 1."""
        if not (1 <= number <= len(self.shapes) and width in WIDTHS):
            return None
        if not (picture := self._pictures.get((number, width))):
            picture = picture_of(*self.sheet(number - 1), width, width > _WIDEST_UNPACKED)
            if len(self._pictures) >= _PICTURES_KEPT:
                self._pictures.clear()
            self._pictures[number, width] = picture
        return picture

    def _shape(self, paper: Paper, margin: float | None = None) -> dict[str, Any]:
        """The size in points, and each guide's distance from the top, right, bottom and left edges."""
        margin = tombo.margin(self.profile) if margin is None else margin
        return {
            "width": paper.width + 2 * margin,
            "height": paper.height + 2 * margin,
            "bleed": [max(0, margin - self.profile.bleed * MM)] * 4,
            "trim": [margin] * 4,
            "safe": [margin + self.profile.safe * MM] * 4,
        }

    def _imposed_shapes(self) -> list[dict[str, Any]]:
        import pikepdf

        with pikepdf.open(BytesIO(self.whole)) as file:
            boxes = [
                (pikepdf.Rectangle(each.cropbox), pikepdf.Rectangle(each.trimbox)) for each in file.pages
            ]
        return [self._shape(Paper(cut.width, cut.height), cut.llx - whole.llx) for whole, cut in boxes]
