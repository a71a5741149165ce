"""A page as it is read: which tag each piece of content belongs to, and where its links and anchors are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from printkit.display.geometry import Box, Matrix, apply, moved_box, numbers, then
from printkit.display.items import Lettering, Target
from printkit.display.tags import Tag
from printkit.document.references import is_safe_address
from printkit.pdf.navigation import Navigation
from printkit.pdf.objects import Objects, string
from printkit.pdf.structure import Element, Structure
from printkit.typeset.kinsoku import is_japanese
from printkit.typeset.lines import Line, Stretch

ARTIFACT = "/Artifact BMC"


class PageReading:
    """`matrix` leads from the display list's points to the PDF's. With no `structure`, nothing is tagged."""

    def __init__(
        self,
        objects: Objects,
        navigation: Navigation,
        structure: Structure | None,
        page: str,
        matrix: Matrix,
        lang: str,
        has_links: bool,
    ) -> None:
        self.structure, self.annotations = structure, list[str]()
        self._objects, self._navigation, self._page, self._matrix = objects, navigation, page, matrix
        self._lang, self._has_links = lang, has_links

    def target(self, target: Target, matrix: Matrix) -> None:
        corner = apply(self._matrix, (0, max(0, apply(matrix, (0, target.y))[1])))
        self._navigation.target(target.anchor, self._page, numbers(*corner))

    def figure(self, tag: Tag, matrix: Matrix) -> str:
        """The operator that begins it."""
        assert self.structure
        bounds = numbers(*moved_box(then(matrix, self._matrix), tag.box)) if tag.box else ""
        return self.structure.mark(self.structure.element(tag, bounds))

    def by_language(self, line: Line) -> Line:
        """Japanese words in a book of another language are set apart, to be spoken as Japanese."""
        if self._lang == "ja" or line.text.isascii():
            return line
        return replace(line, stretches=tuple(part for each in line.stretches for part in _by_script(each)))

    def stretches(self, lettering: Lettering, matrix: Matrix, is_tagged: bool) -> Iterator[tuple[str, str]]:
        """For each stretch of a line, the operators that begin its words and its ruby, or none."""
        structure = self.structure if is_tagged else None
        for link, group in groupby(lettering.line.stretches, key=lambda stretch: stretch.link):
            stretches = list(group)
            element = structure.element(lettering.tag) if structure else None
            # PDF/UA has no place for a link that is not tagged.
            if link and self._has_links and is_safe_address(link) and (structure or not self.structure):
                element = structure.child(element, "Link") if structure and element else None
                self._link(lettering, stretches, matrix, element)
            for stretch in stretches:
                yield self._marks(structure, element, stretch) if structure and element else ("", "")

    def _marks(self, structure: Structure, element: Element, stretch: Stretch) -> tuple[str, str]:
        if self._lang != "ja" and (stretch.reading or is_japanese(stretch.glyphs[0].character)):
            element = structure.child(element, "Span", "/Lang (ja)")
        if not stretch.reading:
            return structure.mark(element), ""
        ruby = structure.child(element, "Ruby")
        base, reading = (
            structure.child(ruby, "RB"),
            structure.child(ruby, "RT", f"/Alt {string(stretch.reading)}"),
        )
        return structure.mark(base), structure.mark(reading)

    def _link(
        self, lettering: Lettering, stretches: Sequence[Stretch], matrix: Matrix, element: Element | None
    ) -> None:
        x, y, size = lettering.x, lettering.baseline, lettering.line.size
        room: Box = (x + stretches[0].left, y - size, x + stretches[-1].right, y + size / 4)
        words = "".join(glyph.character for stretch in stretches for glyph in stretch.glyphs)
        annotation = self._objects.reserve()
        keys = f"/Rect [{numbers(*moved_box(then(matrix, self._matrix), room))}] /Contents {string(words)}"
        if self.structure and element:
            keys += f" /StructParent {self.structure.hold(element, annotation)}"
        self._navigation.link(annotation, stretches[0].link, keys)
        self.annotations.append(annotation)


def _by_script(stretch: Stretch) -> Iterator[Stretch]:
    if stretch.reading:
        yield stretch
        return
    for _, group in groupby(stretch.glyphs, key=lambda glyph: is_japanese(glyph.character)):
        glyphs = tuple(group)
        yield Stretch(glyphs, glyphs[0].x, glyphs[-1].x + glyphs[-1].advance, stretch.link)
