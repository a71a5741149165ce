"""A whole PDF: its pages, its metadata, and what its profile asks for."""

from collections.abc import Iterable
from datetime import date
from html import escape
from typing import NamedTuple

from printkit.display.geometry import numbers
from printkit.display.items import Bookmark, Page
from printkit.display.palette import Palette
from printkit.pdf.content import Content, Resources
from printkit.pdf.inks import Inks, concat
from printkit.pdf.navigation import Navigation
from printkit.pdf.objects import Objects, string
from printkit.pdf.reading import ARTIFACT, PageReading
from printkit.pdf.structure import Structure
from printkit.press import tombo
from printkit.press.papers import Paper
from printkit.press.profiles import PROFILES, Profile
from printkit.problems import Problem

_REGISTRATION = (
    " /ColorSpace <</All [/Separation /All /DeviceCMYK"
    " <</FunctionType 2 /Domain [0 1] /C0 [0 0 0 0] /C1 [1 1 1 1] /N 1>>]>>"
)
_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/"><pdfuaid:part>1</pdfuaid:part>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<dc:creator><rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq></dc:creator>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_MOST_KIDS = 500
"""In one node of the tree of pages. PDF 1.3 holds an array to 8,191."""


class Metadata(NamedTuple):
    title: str = ""
    author: str = ""
    lang: str = "ja"
    day: date = date(2000, 1, 1)


class Pdf(NamedTuple):
    data: bytes
    warnings: list[Problem]


def write_pdf(
    pages: Iterable[Page],
    palette: Palette,
    metadata: Metadata,
    profile: Profile = PROFILES["home"],
    mono: bool = False,
    is_compressed: bool = True,
) -> Pdf:
    """Each page is written as it comes, and is not kept."""
    file = _File(Inks(palette, profile, mono), metadata, is_compressed)
    for page in pages:
        file.add(page)
    data = file.finish()
    if profile.colour == "cmyk":
        from printkit.press.pdfx import with_pdfx_keys

        data = with_pdfx_keys(data, profile)
    return Pdf(data, file.resources.warnings)


class _File:
    def __init__(self, inks: Inks, metadata: Metadata, is_compressed: bool) -> None:
        self._inks, self._profile, self._metadata = inks, inks.profile, metadata
        self._objects = Objects((1, 7) if self._profile.is_tagged else (1, 4), is_compressed)
        self.resources, self._navigation = Resources(self._objects, inks), Navigation(self._objects)
        self._structure = Structure(self._objects) if self._profile.is_tagged else None
        self._branches: list[tuple[str, list[str]]] = []
        self._bookmarks: list[Bookmark] = []

    def add(self, page: Page) -> None:
        objects, structure, margin = self._objects, self._structure, tombo.margin(self._profile)
        if not self._branches or len(self._branches[-1][1]) == _MOST_KIDS:
            self._branches.append((objects.reserve(), []))
        reference, (branch, leaves) = objects.reserve(), self._branches[-1]
        matrix = (1, 0, 0, -1, margin, margin + page.paper.height)
        # PDF/X allows no annotation on the printed area.
        has_links = not self._inks.for_press
        reading = PageReading(
            objects, self._navigation, structure, reference, matrix, self._metadata.lang, has_links
        )
        if structure:
            structure.begin_page(reference)
        content = Content(self.resources, reading=reading)
        data = content.of(page.items, "page", f"{self._marks(page.paper)}{concat(matrix)} 1 J 1 j")
        resources = self.resources.listed(content, _REGISTRATION if self._has_registration else "")
        keys = f"{self._boxes(page.paper)} /Resources {resources} /Contents {objects.stream(data)}"
        if reading.annotations:
            keys += f" /Annots [{' '.join(reading.annotations)}]"
        if structure:
            keys += f" /Tabs/S /StructParents {structure.end_page()}"
        objects.fill(reference, f"<</Type /Page /Parent {branch} {keys}>>")
        leaves.append(reference)
        self._bookmarks += page.bookmarks

    def finish(self) -> bytes:
        title, author, lang, day = self._metadata
        self.resources.finish()
        keys = f"/Pages {self._page_tree()} /Lang {string(lang)} {self._navigation.finish(self._bookmarks)}"
        if self._structure:
            xmp = _XMP.format(title=_in_xml(title), author=_in_xml(author)).encode()
            keys += (
                f" /StructTreeRoot {self._structure.finish()} /MarkInfo <</Marked true>>"
                f" /Metadata {self._objects.stream(xmp, '/Type/Metadata /Subtype/XML', compressed=False)}"
                " /ViewerPreferences <</DisplayDocTitle true>>"
            )
        made = string(f"D:{day.year:04}{day:%m%d}000000+09'00'")
        return self._objects.finish(
            f"<</Type/Catalog {keys}>>",
            f"<</Title {string(title)} /Author {string(author)} /Creator (printkit) /Producer (printkit)"
            f" /CreationDate {made} /ModDate {made}>>",
        )

    @property
    def _has_registration(self) -> bool:
        return self._profile.marks and self._inks.for_press and not self._inks.mono

    def _boxes(self, paper: Paper) -> str:
        media, bleed, trim = tombo.boxes(paper, self._profile)
        keys = f"/MediaBox [{numbers(*media)}]"
        if media != trim or self._inks.for_press:
            keys += f" /BleedBox [{numbers(*bleed)}] /TrimBox [{numbers(*trim)}]"
        return keys

    def _marks(self, paper: Paper) -> str:
        """The crop marks, and then a clip that keeps the page's own art off them."""
        if not self._profile.marks:
            return ""
        marks = (
            f"q {'/All CS 1 SCN' if self._has_registration else '0 G'} {tombo.marks(paper, self._profile)} Q"
        )
        _, (left, bottom, right, top), _ = tombo.boxes(paper, self._profile)
        clip = f"{numbers(left, bottom, right - left, top - bottom)} re W n"
        return f"{ARTIFACT} {marks} EMC {clip} " if self._structure else f"{marks} {clip} "

    def _page_tree(self) -> str:
        root = self._objects.reserve()
        for branch, leaves in self._branches:
            self._objects.fill(
                branch, f"<</Type/Pages /Parent {root} /Count {len(leaves)} /Kids [{' '.join(leaves)}]>>"
            )
        kids, count = " ".join(branch for branch, _ in self._branches), sum(len(n) for _, n in self._branches)
        self._objects.fill(root, f"<</Type/Pages /Count {count} /Kids [{kids}]>>")
        return root


def _in_xml(text: str) -> str:
    return escape("".join(each if each >= " " else " " for each in text))
