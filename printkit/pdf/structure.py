"""The tree of tags that PDF/UA asks for, gathered as the pages are written."""

from dataclasses import dataclass, field

from printkit.display.tags import Tag
from printkit.document.headings import HeadingRanks
from printkit.pdf.objects import Objects, string

_KINDS = {
    "Disc": "/O/List /ListNumbering/Disc",
    "Decimal": "/O/List /ListNumbering/Decimal",
    "Row": "/O/Table /Scope/Row",
    "Column": "/O/Table /Scope/Column",
}


@dataclass(slots=True)
class Element:
    """`page` is the one that its contents are on, unless they name another."""

    reference: str
    role: str
    keys: str
    page: str = ""
    kids: list[str] = field(default_factory=list)


class Structure:
    def __init__(self, objects: Objects) -> None:
        self._objects, self._ranks = objects, HeadingRanks()
        self._root = objects.reserve()
        self._document = Element(objects.reserve(), "Document", f"/P {self._root}")
        self._elements = [self._document]
        self._tagged: dict[Tag, Element] = {}
        self._parents: list[str] = []
        self._page, self._marked = "", list[str]()

    def element(self, tag: Tag | None, bounds: str = "") -> Element:
        """It takes its place in the reading order when it is first asked for."""
        if tag is None:
            return self._document
        if tag not in self._tagged:
            parent = self.element(tag.parent)
            role = f"H{self._ranks.of(tag.level)}" if tag.role == "H" else tag.role
            keys = f"/Alt {string(tag.alt)}" if tag.alt else ""
            if attributes := f"/O/Layout /BBox [{bounds}]" if bounds else _KINDS.get(tag.kind):
                keys += f" /A <<{attributes}>>"
            self._tagged[tag] = self.child(parent, role, keys)
        return self._tagged[tag]

    def child(self, parent: Element, role: str, keys: str = "") -> Element:
        element = Element(self._objects.reserve(), role, f"/P {parent.reference}{keys}")
        parent.kids.append(element.reference)
        self._elements.append(element)
        return element

    def begin_page(self, page: str) -> None:
        self._page, self._marked = page, []

    def end_page(self) -> int:
        """The page's key in the tree of parents."""
        return self._key(f"[{' '.join(self._marked)}]")

    def mark(self, element: Element) -> str:
        """The operator that begins some of this element's content."""
        number, element.page = len(self._marked), element.page or self._page
        self._marked.append(element.reference)
        is_here = element.page == self._page
        element.kids.append(str(number) if is_here else f"<</Type/MCR /Pg {self._page} /MCID {number}>>")
        return f"/{element.role} <</MCID {number}>> BDC"

    def hold(self, element: Element, annotation: str) -> int:
        """Make a link's annotation part of this element, and give its key in the tree of parents."""
        element.kids.append(f"<</Type/OBJR /Pg {self._page} /Obj {annotation}>>")
        return self._key(element.reference)

    def finish(self) -> str:
        for each in self._elements:
            page = f" /Pg {each.page}" if each.page else ""
            self._objects.fill(
                each.reference, f"<</S/{each.role}{each.keys}{page} /K [{' '.join(each.kids)}]>>"
            )
        parents = self._objects.add(
            f"<</Nums [{' '.join(f'{n} {v}' for n, v in enumerate(self._parents))}]>>"
        )
        self._objects.fill(
            self._root,
            f"<</Type/StructTreeRoot /K {self._document.reference} /ParentTree {parents}"
            f" /ParentTreeNextKey {len(self._parents)}>>",
        )
        return self._root

    def _key(self, parents: str) -> int:
        self._parents.append(parents)
        return len(self._parents) - 1
