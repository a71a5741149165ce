"""The PDFs that a buyer gets, each measured from the finished file."""

from dataclasses import dataclass
from io import BytesIO
from math import dist

import pikepdf

from printkit.press.papers import MM, PAPERS, Paper
from printkit.publish.registry import KINDS, RULEBOOK
from printkit.rules.scenes import Word, word


@dataclass(frozen=True)
class PdfFile:
    """`kind` is the start of its name, as `board`. `paper` is empty for a size with no name."""

    name: str
    kind: str
    pages: int
    paper: str
    millimetres: tuple[int, int]
    data: bytes

    @property
    def title(self) -> Word:
        return word(KINDS[self.kind].title)

    @property
    def megabytes(self) -> float:
        return len(self.data) / 1_000_000


@dataclass(frozen=True)
class Goods:
    """`home` is by kind. `flip` is the edge that the booklet's sheets turn on.

    `furigana` is how much of the book has it: `all`, its `text`, or `none`. `own_files` are the author's.
    """

    home: dict[str, PdfFile]
    booklet: PdfFile | None
    flip: str
    furigana: str
    own_files: dict[str, bytes]

    @property
    def documents(self) -> list[PdfFile]:
        files = [*filter(None, [self.booklet]), *self.home.values()]
        return sorted(files, key=lambda file: file is not self.home.get(RULEBOOK.name))


def measured(name: str, data: bytes) -> PdfFile:
    with pikepdf.open(BytesIO(data)) as pdf:
        pages, trim = len(pdf.pages), pikepdf.Rectangle(pdf.pages[0].trimbox)
    size = Paper(trim.width, trim.height).portrait
    paper = next((each for each, known in PAPERS.items() if dist(known, size) < MM), "")
    millimetres = round(size.width / MM), round(size.height / MM)
    return PdfFile(name, name.partition(".")[0], pages, paper, millimetres, data)
