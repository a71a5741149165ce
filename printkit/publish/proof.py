"""A document's pages, to be looked at one at a time while it is being written."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.display.items import Page
from printkit.display.palette import Palette
from printkit.document.documents import Document
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import Paper
from printkit.press.profiles import Profile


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
        return write_pdf([self.pages[index]], self.palette, Metadata(), self.profile, self.mono).data
