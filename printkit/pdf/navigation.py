"""Links and bookmarks. They are written last, when every anchor has its page."""

from collections.abc import Sequence
from urllib.parse import quote

from printkit.display.items import Bookmark
from printkit.pdf.objects import Objects, string


class Navigation:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._destinations: dict[str, str] = {}
        self._links: list[tuple[str, str, str]] = []

    def target(self, anchor: str, page: str, corner: str) -> None:
        self._destinations[anchor] = f"[{page} /XYZ {corner} null]"

    def link(self, annotation: str, target: str, keys: str) -> None:
        self._links.append((annotation, target, keys))

    def finish(self, bookmarks: Sequence[Bookmark]) -> str:
        """The catalogue's keys."""
        for annotation, target, keys in self._links:
            self._objects.fill(
                annotation, f"<</Type/Annot /Subtype/Link /Border [0 0 0] /F 4 {keys} {self._go(target)}>>"
            )
        if not bookmarks:
            return ""
        chapters: list[list[Bookmark]] = []
        for each in bookmarks:
            if each.is_inner and chapters:
                chapters[-1].append(each)
            else:
                chapters.append([each])
        root = self._objects.reserve()
        self._objects.fill(root, f"<</Type/Outlines {self._entries(root, chapters)}>>")
        return f"/Outlines {root}"

    def _go(self, target: str) -> str:
        if not target.startswith("#"):
            address = quote(target, safe="%/:?#[]@!$&'()*+,;=")
            return f"/A <</S/URI /URI {string(address)}>>"
        # A sheet may refer to a page of the book, which is another file.
        return f"/Dest {self._destinations[target[1:]]}" if target[1:] in self._destinations else ""

    def _entries(self, parent: str, entries: list[list[Bookmark]]) -> str:
        """Each entry is a bookmark and those under it. Gives the parent's keys."""
        references = [self._objects.reserve() for _ in entries]
        for n, (bookmark, *inner) in enumerate(entries):
            keys = [f"/Title {string(bookmark.title)} /Parent {parent}", self._go(f"#{bookmark.anchor}")]
            keys += (
                f"/{key} {references[k]}"
                for key, k in (("Prev", n - 1), ("Next", n + 1))
                if 0 <= k < len(entries)
            )
            if inner:
                keys.append(self._entries(references[n], [[each] for each in inner]))
            self._objects.fill(references[n], f"<<{' '.join(keys)}>>")
        return f"/First {references[0]} /Last {references[-1]} /Count {sum(map(len, entries))}"
