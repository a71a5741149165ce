"""A document's pages, to be looked at one at a time while it is being written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import overload

from printkit.display.items import Page
from printkit.display.palette import Palette
from printkit.document.documents import Document
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import Paper
from printkit.press.profiles import Profile


class DrawnOnDemand(Sequence[Page]):
    """A page is drawn when it is first asked for, and only then are its faults and warnings known."""

    def __init__(self, drawers: Sequence[Callable[[], Page]]) -> None:
        self._drawers = [cache(each) for each in drawers]

    def __len__(self) -> int:
        return len(self._drawers)

    @overload
    def __getitem__(self, index: int) -> Page: ...
    @overload
    def __getitem__(self, index: slice) -> list[Page]: ...
    def __getitem__(self, index: int | slice) -> Page | list[Page]:
        return self._drawers[index]() if isinstance(index, int) else [each() for each in self._drawers[index]]


@dataclass(frozen=True)
class Proof:
    """The pages are in reading order, whatever the profile imposes. `papers` has the size of each."""

    document: Document
    pages: Sequence[Page]
    papers: Sequence[Paper]
    palette: Palette
    profile: Profile
    mono: bool

    def pdf(self, index: int) -> bytes:
        """One page alone, which looks as it does in the whole file."""
        page = self.pages[index]
        return write_pdf([page], self.palette, Metadata(), self.profile, self.mono, is_compressed=False).data
