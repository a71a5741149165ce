"""One issue, in one language and for one way of printing; and each of its documents as a PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.game_record import game_record
from printkit.compose.look import look_of
from printkit.compose.proofreading import stale_head_starts, unread_kanji, unused_templates
from printkit.compose.quantities import numbers_in_names
from printkit.compose.wording import Wording
from printkit.draw.pen import Pen
from printkit.issue.load import Issue
from printkit.pages.board import draw_board
from printkit.pages.deal_sheet import draw_deal_sheets
from printkit.pages.leaflet import Leaflet, draw_leaflet
from printkit.pages.rulebook import draw_rulebook
from printkit.pages.score_sheet import draw_score_sheets
from printkit.play.examples import SAMPLE_GAME
from printkit.play.record import Record
from printkit.press.files import write_files
from printkit.press.papers import Paper
from printkit.press.pdf import Metadata, Pdf
from printkit.problems import BadInput, CheckFailed, PrintkitError, Problem, problem
from printkit.publish.printing import Printing
from printkit.rules.scenes import word
from printkit.rules.settings import check_player_count
from printkit.typeset.text import plain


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
        self.issue = issue
        self._printing = Printing(issue, lang, profile, paper, mono)
        self._composer = Composer(Wording(issue, lang, furigana))
        self._look = look_of(self._composer.wording)
        self._slips: list[Problem] = []

    @property
    def warnings(self) -> list[Problem]:
        every = (*self.issue.warnings, *self._composer.examples.notices, *self._look.warnings, *self._slips)
        return list({each.text(): self.issue.folders.placed(each) for each in every}.values())

    def rulebook(self) -> bytes:
        """Every example is replayed first, and one that differs from its expectation stops the book."""
        self._composer.examples.check_all()
        with self._locating():
            book = documents.rulebook(self._composer)
            wording = self._composer.wording
            self._slips = [
                *unread_kanji(wording, documents.running_text(self._composer, book)),
                *unused_templates(wording),
                *numbers_in_names(self.issue),
                *stale_head_starts(self.issue),
            ]
        return self._pdf("rulebook", lambda pen, paper: draw_rulebook(pen, book, paper))

    def score_sheets(self, names: Sequence[str] | None = None) -> bytes:
        """A column for each name, or a blank for an empty one. One name gives the solo game's sheet."""
        game = self.issue.game
        players = game.rules.players
        columns = [""] * players.max if names is None else names
        if not (len(columns) == 1 and game.solo_levels()):
            check_player_count(len(columns), players)

        def draw(pen: Pen, paper: Paper) -> None:
            if len(columns) > 1 or not game.solo_levels():
                draw_score_sheets(pen, documents.score_sheet(self._composer, columns), paper)
            if game.solo_levels() and (names is None or len(names) == 1):
                solo = game.solo(None)
                pair = [columns[0], solo.rival() or ""]
                draw_score_sheets(pen, documents.score_sheet(self._composer, pair, solo), paper)

        return self._pdf("scoresheets", draw)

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

        def draw(pen: Pen, paper: Paper) -> None:
            deals = self.issue.deals(seed, first, count, filters, tries)
            draw_deal_sheets(pen, documents.deal_sheets(self._composer, seed, deals), paper, per_page)

        return self._pdf("deals", draw)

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
        board = self.issue.game.board(seed, number)
        if board is None:
            raise BadInput(problem("no_board", issue=self.issue.id))

        def draw(pen: Pen, paper: Paper) -> None:
            draw_board(
                pen, documents.board_sheets(self._composer, board, seed, number), paper, size, cards, backs
            )

        return self._pdf("board", draw)

    def record(self, *records: Record) -> bytes:
        """Games as an illustrated record. With none given, the issue's sample game."""

        def compose(composer: Composer) -> Leaflet:
            return game_record(composer, list(records) or [composer.examples.of_a_game(SAMPLE_GAME).record])

        return self.leaflet(SAMPLE_GAME, compose)

    def leaflet(self, document: str, compose: Callable[[Composer], Leaflet]) -> bytes:
        """For printkit's own commands; not part of the public API."""
        return self._pdf(document, lambda pen, paper: draw_leaflet(pen, compose(self._composer), paper))

    def unsuited(self, document: str) -> list[Problem]:
        """The chosen paper or profile, where that document cannot have it."""
        return self._printing.unsuited(document)

    def file_name(self, document: str) -> str:
        return self._printing.file_name(document)

    def documents(self) -> dict[str, bytes]:
        """Every document that the game has, by its file's name."""
        issue = self.issue
        made = {"rulebook": self.rulebook(), "scoresheets": self.score_sheets()}
        if issue.game.deal(issue.seed, 1):
            made["deals"] = self.deal_sheets(issue.seed, 1, issue.details.deals)
        if issue.game.board(None, 1):
            made["board"] = self.board()
        made[SAMPLE_GAME] = self.record()
        made |= self._printing.with_cover_apart(made["rulebook"])
        return {self.file_name(name): data for name, data in made.items()}

    def build(self, out: str | Path = "output") -> list[Path]:
        """Write every document into `out/<issue id>/`. If any fails, or fails preflight, none is written."""
        made = self.documents()
        if faults := self._printing.faults(made):
            raise CheckFailed(*faults)
        files = {Path(out) / self.issue.id / name: data for name, data in made.items()}
        write_files(files)
        return list(files)

    def _pdf(self, document: str, draw: Callable[[Pen, Paper], object]) -> bytes:
        details, wording, printing = self.issue.details, self._composer.wording, self._printing
        day = details.release_day or details.first_day
        with self._locating():
            title = " ".join(
                map(
                    plain,
                    (documents.title(self._composer), wording.say(word(_NAMES.get(document, document)))),
                )
            )
            metadata = Metadata(
                title, plain(wording.say(details.author)), wording.lang, (day.year, day.month, day.day)
            )
            pdf = Pdf(metadata, printing.profile(document), printing.mono)
            draw(Pen(pdf, self._look), printing.paper(document))
            return printing.finished(document, pdf.finish(), wording)

    @contextmanager
    def _locating(self) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            raise type(error)(*map(self.issue.folders.placed, error.problems)) from None


_NAMES = {"scoresheets": "score_sheet", "deals": "deal_sheet", "sample-game": "game_record"}
"""The wording of a document's name, where it is not under the name of its file."""
