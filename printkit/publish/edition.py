"""One issue in one language, and each of its documents as the bytes of a PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from printkit.compose import documents
from printkit.compose.look import look_of
from printkit.compose.voice import Voice
from printkit.compose.writer import Writer
from printkit.draw.pen import Pen
from printkit.issue.load import Issue
from printkit.pages.board import draw_board
from printkit.pages.deal_sheet import draw_deal_sheets
from printkit.pages.rulebook import draw_rulebook
from printkit.pages.score_sheet import draw_score_sheets
from printkit.press.files import write_files
from printkit.press.papers import A4, A5
from printkit.press.pdf import Metadata, Pdf
from printkit.problems import BadInput, PrintkitError, Problem, problem
from printkit.rules.scenes import word
from printkit.typeset.text import plain


class Edition:
    """The documents of an issue. `warnings` grows as they are made."""

    def __init__(self, issue: Issue, lang: str = "ja") -> None:
        self.issue = issue
        self._writer = Writer(Voice(issue, lang))
        self._look = look_of(self._writer.voice)

    @property
    def warnings(self) -> list[Problem]:
        every = (*self.issue.warnings, *self._writer.examples.notices, *self._look.warnings)
        return list({each.text(): self._placed(each) for each in every}.values())

    def rulebook(self) -> bytes:
        """Every example is replayed first, and one that differs from its expectation stops the book."""
        self._writer.examples.check_all()
        return self._pdf("rulebook", lambda pen: draw_rulebook(pen, documents.rulebook(self._writer), A5))

    def score_sheets(self, names: Sequence[str] | None = None) -> bytes:
        """A column for each name; an empty name is a blank to write in."""
        players = self.issue.game.rules.players
        columns = [""] * players.max if names is None else names
        if not players.min <= len(columns) <= players.max:
            raise BadInput(problem("player_count", count=len(columns), low=players.min, high=players.max))
        return self._pdf(
            "score_sheet",
            lambda pen: draw_score_sheets(pen, documents.score_sheet(self._writer, columns), A4),
        )

    def deal_sheets(self, seed: str, first: int = 1, count: int = 1) -> bytes:
        numbers = range(first, first + count)
        return self._pdf(
            "deal_sheet",
            lambda pen: draw_deal_sheets(pen, documents.deal_sheets(self._writer, seed, numbers), A4),
        )

    def board(self, seed: str | None = None, number: int = 1) -> bytes:
        board = self.issue.game.board(seed, number)
        if board is None:
            raise BadInput(problem("no_board", issue=self.issue.id))
        return self._pdf(
            "board",
            lambda pen: draw_board(pen, documents.board_sheets(self._writer, board, seed, number), A4),
        )

    def file_name(self, document: str) -> str:
        lang = self._writer.voice.lang
        return ".".join([document, *([lang] if lang != "ja" else []), "pdf"])

    def documents(self) -> dict[str, bytes]:
        """Every document that the game has, by its file's name."""
        issue = self.issue
        made = {"rulebook": self.rulebook(), "scoresheets": self.score_sheets()}
        if issue.game.deal(issue.seed, 1):
            made["deals"] = self.deal_sheets(issue.seed, 1, issue.details.deals)
        if issue.game.board(None, 1):
            made["board"] = self.board()
        return {self.file_name(name): data for name, data in made.items()}

    def build(self, out: str | Path = "output") -> list[Path]:
        """Write every document into `out/<issue id>/`. If any fails, none is written."""
        files = {Path(out) / self.issue.id / name: data for name, data in self.documents().items()}
        write_files(files)
        return list(files)

    def _pdf(self, name: str, draw: Callable[[Pen], object]) -> bytes:
        details, voice = self.issue.details, self._writer.voice
        day = details.release_day or details.first_day
        with self._locating():
            title = f"{plain(documents.title(self._writer))} {plain(voice.say(word(name)))}"
            pdf = Pdf(
                Metadata(title, plain(voice.say(details.author)), voice.lang, (day.year, day.month, day.day))
            )
            draw(Pen(pdf, self._look))
        return pdf.finish()

    @contextmanager
    def _locating(self) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            raise type(error)(*map(self._placed, error.problems)) from None

    def _placed(self, each: Problem) -> Problem:
        """Layout knows only the text that is at fault, so look for where it was typed."""
        return each if each.place else each.at(self.issue.folders.locate(*each.facts.get("snippets", ())))
