"""One issue, in one language and for one way of printing; and each of its documents as a PDF."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.caches import cached_property
from printkit.compose import cut_outs, documents, fair, score_cards
from printkit.compose.composer import Composer
from printkit.compose.game_record import game_record
from printkit.compose.look import look_of
from printkit.compose.proofreading import slips
from printkit.compose.wording import Wording
from printkit.display.items import Page
from printkit.document.blocks import Blocks
from printkit.document.documents import Document, Leaflet, Rulebook, with_blocks
from printkit.document.references import page_references, with_page_numbers
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.pages.layout import lay_out
from printkit.pages.rulebook import Measures, break_book, page_drawers
from printkit.pdf.file import Metadata, write_pdf
from printkit.play.record import Record
from printkit.press.files import write_files
from printkit.press.papers import MM
from printkit.problems import CheckFailed, Problem
from printkit.publish import registry
from printkit.publish.printing import Printing
from printkit.publish.profiles import profile_of
from printkit.publish.proof import DrawnOnDemand, Proof
from printkit.publish.registry import DocumentKind
from printkit.rules.scenes import word


class Edition:
    """The documents of an issue, each as the bytes of a PDF. `warnings` grows as they are made.

    `furigana` is "all", "none" or a school year; like `paper`, it is the issue's own if not given.
    """

    def __init__(
        self,
        issue: Issue,
        lang: str = "ja",
        *,
        profile: str = "home",
        paper: str | None = None,
        mono: bool = False,
        furigana: str | None = None,
    ) -> None:
        self.issue: Issue = issue
        self._printing = Printing(issue, lang, profile, paper, mono)
        self._composer = Composer(Wording(issue, lang, furigana))
        self._look = look_of(self._composer.wording, mono)
        self._warnings: list[Problem] = []

    @property
    def warnings(self) -> list[Problem]:
        every = (
            *self.issue.warnings,
            *self._composer.examples.notices,
            *self._composer.wording.warnings,
            *self._warnings,
            *self._look.warnings,
        )
        return list({each.text(): each for each in every}.values())

    def rulebook(self) -> bytes:
        """Every example is replayed first, and one that differs from its expectation stops the book."""
        return self._pdf(registry.RULEBOOK, self._book)

    def score_sheets(self, names: Sequence[str] | None = None) -> bytes:
        """A column for each name, or a blank for an empty one. One name gives the solo game's sheet."""
        return self._pdf(registry.SCORE_SHEETS, score_cards.score_sheets(self._composer, names))

    def deal_sheets(
        self,
        seed: str,
        first: int = 1,
        count: int = 1,
        per_page: int = 1,
        *,
        filters: Sequence[str] = (),
        tries: int = 10_000,
    ) -> bytes:
        """With `filters`, the first deals from that number on that pass them all."""
        deals = self.issue.deals(seed, first, count, filters, tries)
        return self._pdf(registry.DEALS, documents.deal_sheets(self._composer, seed, deals, per_page))

    def board(
        self,
        seed: str | None = None,
        number: int = 1,
        *,
        size: str | None = None,
        cards: str | None = None,
        backs: str | None = None,
    ) -> bytes:
        """`size` is the whole board's, tiled if need be; `cards` makes it a mat for real ones.

        `backs` is the edge that the printer flips on, for cut-out cards with backs.
        """
        return self._pdf(
            registry.BOARD, documents.board_sheets(self._composer, seed, number, size, cards, backs)
        )

    def cards(
        self,
        deck: str | None = None,
        *,
        sheet: str | None = None,
        size: str | None = None,
        backs: str | None = None,
        marks: str | None = None,
    ) -> bytes:
        """The issue's own cards, each copy once. For press, each different face has a page."""
        sheet = sheet or self._usual_card_sheet
        return self._pdf(
            registry.CARDS, cut_outs.card_sheets(self._composer, deck, sheet, size, backs, marks)
        )

    def card_pictures(
        self, deck: str | None = None, *, size: str | None = None, dpi: int = 350
    ) -> dict[str, bytes]:
        """A PNG with bleed of each different face and back, and `order.csv`, by their names."""
        from printkit.publish.card_pictures import card_pictures

        sheets = cut_outs.card_sheets(self._composer, deck, "single", size)
        bleed = profile_of(self.issue, "press").bleed
        return card_pictures(self._look, sheets, bleed, dpi, self._printing.mono)

    def tokens(self) -> bytes:
        return self._pdf(registry.TOKENS, cut_outs.token_sheets(self._composer))

    def folded_rules(self, size: str | None = None) -> bytes:
        """The rules on one sheet, which folds to `size`: by default, that of the game's cards."""
        return self._pdf(registry.LEAFLET, fair.folded_rules(self._composer, size))

    def box_label(self, size: str | None = None) -> bytes:
        return self._pdf(registry.LABEL, fair.box_label(self._composer, size))

    def table_sign(self, price: str | None = None) -> bytes:
        return self._pdf(registry.SIGN, fair.table_sign(self._composer, price))

    def record(self, *records: Record) -> bytes:
        """Games as an illustrated record. With none given, the issue's sample game."""
        self.issue.with_model()
        return self._pdf(registry.SAMPLE_GAME, game_record(self._composer, list(records)))

    def leaflet(self, document: str, compose: Callable[[Composer], Leaflet]) -> bytes:
        """For printkit's own commands; not part of the public API."""
        return self._pdf(registry.KINDS[document], compose(self._composer))

    def usual(self, kind: DocumentKind) -> bytes:
        """As `build` makes it. For printkit's own commands; not part of the public API."""
        return self._pdf(kind, self._book if kind is registry.RULEBOOK else self._usual(kind))

    def proof(self, kind: DocumentKind) -> Proof:
        """Its pages before any check. For printkit's own commands; not part of the public API."""
        document, profile = self._usual(kind), self._printing.profile(kind.name)
        pages: Sequence[Page]
        if isinstance(document, Rulebook):
            paper = self._printing.paper(kind.name)
            pages = DrawnOnDemand(page_drawers(self._look, document, paper, profile.bleed * MM))
            papers = [paper] * len(pages)
        else:
            pages = list(self._pages(kind, document))
            papers = [page.paper for page in pages]
        return Proof(document, pages, papers, self._look.palette, profile, self._printing.mono)

    def unsuited(self, document: str) -> list[Problem]:
        """The chosen paper or profile, where that document cannot have it."""
        return self._printing.unsuited(document)

    def file_name(self, document: str) -> str:
        return self._printing.file_name(document)

    def documents(self) -> dict[str, bytes]:
        """Every document that the game has, by its file's name."""
        made = {name: make() for name, make in registry.makers(self).items()}
        made |= self._printing.with_cover_apart(made[registry.RULEBOOK.name])
        return {self.file_name(name): data for name, data in made.items()}

    def build(self, out: str | Path = "output") -> list[Path]:
        """Write every document into `out/<issue id>/`. If any fails, or fails preflight, none is written."""
        made = self.documents()
        self._warnings += self._printing.mismatches()
        if faults := self._printing.faults(made):
            raise CheckFailed(*faults)
        files = {Path(out) / self.issue.id / name: data for name, data in made.items()}
        write_files(files)
        return list(files)

    @cached_property
    def _book(self) -> Rulebook:
        from printkit.claims.printed import untruths  # Sheets have no need of it, and it is slow to load.

        self._composer.examples.check_all()
        book = self._unchecked_book
        self._warnings += slips(
            self._composer.wording, self._look.fonts, documents.all_text(self._composer, book)
        )
        self._warnings += untruths(self._composer, book)
        return book

    @cached_property
    def _unchecked_book(self) -> Rulebook:
        book = documents.rulebook(self._composer)
        is_folded = not self._printing.profile(registry.RULEBOOK.name).is_tagged
        return replace(book, spare="blank") if book.spare == "dropped" and is_folded else book

    @property
    def _usual_card_sheet(self) -> str | None:
        return "single" if self._printing.profile(registry.CARDS.name).bleed else None

    def _usual(self, kind: DocumentKind) -> Document:
        composer, issue = self._composer, self.issue
        match kind:
            case registry.CARDS:
                return cut_outs.card_sheets(composer, None, self._usual_card_sheet)
            case registry.TOKENS:
                return cut_outs.token_sheets(composer)
            case registry.SCORE_SHEETS:
                return score_cards.score_sheets(composer, None)
            case registry.DEALS:
                deals = issue.deals(issue.seed, 1, issue.details.deals)
                return documents.deal_sheets(composer, issue.seed, deals, 1)
            case registry.BOARD:
                return documents.board_sheets(composer, None, 1, None, None, None)
            case registry.SAMPLE_GAME:
                return game_record(composer, [])
        return self._unchecked_book

    def book_pages(self) -> Iterator[Page]:
        """For printkit's own commands; not part of the public API."""
        return lay_out(self._book, self._look, self._printing.paper(registry.RULEBOOK.name))

    @cached_property
    def _page_numbers(self) -> dict[str, int]:
        return break_book(
            self._book, self._look, Measures(self._printing.paper(registry.RULEBOOK.name))
        ).numbers

    def _numbered(self, blocks: Blocks) -> Blocks:
        """A sheet may refer to the book's pages."""
        if not any(page_references(blocks)):
            return blocks
        documents.check_references(blocks, self._page_numbers)
        return with_page_numbers(blocks, self._page_numbers)

    def _pages(self, kind: DocumentKind, document: Document) -> Iterator[Page]:
        if not isinstance(document, Rulebook):
            document = with_blocks(document, self._numbered)
        bleed = self._printing.profile(kind.name).bleed * MM
        return lay_out(document, self._look, self._printing.paper(kind.name), bleed)

    def _pdf(self, kind: DocumentKind, document: Document) -> bytes:
        details, wording, printing = self.issue.details, self._composer.wording, self._printing
        title = " ".join(plain(wording.say(each)) for each in (wording.title, word(kind.title)))
        author, day = plain(wording.say(details.author)), details.release_day or details.first_day
        profile = printing.profile(kind.name)
        pages = self._pages(kind, document)
        pdf = write_pdf(
            pages, self._look.palette, Metadata(title, author, wording.lang, day), profile, printing.mono
        )
        self._warnings += pdf.warnings
        return printing.finished(kind.name, pdf.data, wording)
