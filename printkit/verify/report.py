"""All the checks of an issue, gathered."""

from collections import deque
from dataclasses import asdict, dataclass, field
from typing import Any

from printkit.claims.printed import check_printed
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.cut_outs import card_sheets, token_sheets
from printkit.compose.look import look_of
from printkit.compose.proofreading import slips
from printkit.compose.quantities import numbers_in_names
from printkit.compose.wording import Wording
from printkit.document.blocks import Worked
from printkit.document.walking import walk
from printkit.issue.load import Issue
from printkit.pages.layout import lay_out
from printkit.pages.rulebook import Measures, break_book
from printkit.press.papers import PAPERS
from printkit.problems import PrintkitError, Problem
from printkit.verify import prose
from printkit.verify.coverage import Coverage, coverage, with_rulings_found
from printkit.verify.gaps import Situation, situations
from printkit.verify.mentions import unmentioned_settings


@dataclass
class Report:
    """`faults` make a book wrong; `warnings` make it worse than it could be."""

    issue: str
    examples: int = 0
    coverage: list[Coverage] = field(default_factory=list)
    situations: list[Situation] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    numbers: int = 0
    """How many typed numbers were held to the game."""
    unchecked: list[Problem] = field(default_factory=list)
    """Typed numbers that were held to nothing. They are no warnings: most are harmless."""

    def as_json(self, lang: str = "en") -> dict[str, Any]:
        return {
            "issue": self.issue,
            "ok": not self.faults,
            "examples": self.examples,
            "numbers": self.numbers,
            "unchecked": [each.as_json(lang) for each in self.unchecked],
            "coverage": [asdict(row) for row in self.coverage],
            "situations": [asdict(row) for row in self.situations],
            "faults": [each.as_json(lang) for each in self.faults],
            "warnings": [each.as_json(lang) for each in self.warnings],
        }


def verify(issue: Issue, lang: str = "ja", finds_rulings: bool = False) -> Report:
    """Check the examples, the coverage and the prose of an issue's book in one language.

    With `finds_rulings`, a ruling with no play file is proved by a search, as if `found_examples` named it.
    """
    if finds_rulings:
        issue = with_rulings_found(issue)
    composer = Composer(Wording(issue, lang))
    report = Report(issue.id, len(composer.examples.files), warnings=list(issue.warnings))
    for check in (_check_examples, _check_book):
        try:
            check(report, composer)
        except PrintkitError as error:
            report.faults += error.problems
    report.warnings += composer.examples.notices
    for problems in (report.faults, report.warnings):
        problems[:] = {each.text(): each for each in problems}.values()
    return report


def _check_examples(report: Report, composer: Composer) -> None:
    report.faults += numbers_in_names(composer.issue)
    source = composer.issue.source
    for kept, found in zip((report.faults, report.warnings), composer.issue.game.review(), strict=True):
        kept += (each.at(source.place_of(("rules", *each.key))) for each in found)
    composer.examples.check_all()


def _check_book(report: Report, composer: Composer) -> None:
    issue, book = composer.issue, documents.rulebook(composer)
    look, typed = look_of(composer.wording), check_printed(composer, book)
    report.numbers, report.faults = typed.held, report.faults + typed.faults
    report.unchecked = typed.unchecked
    pages = break_book(book, look, Measures(PAPERS[issue.details.paper])).numbers
    if issue.decks:
        deque(lay_out(card_sheets(composer), look, PAPERS[issue.details.sheet_paper]), 0)
    if issue.tokens:
        deque(lay_out(token_sheets(composer), look, PAPERS[issue.details.sheet_paper]), 0)
    report.examples += sum(isinstance(each, Worked) and not each.names for each in walk(book.body))
    report.situations, faults, warnings = situations(composer, pages) if issue.has_model else ([], [], [])
    never = {each.facts["name"] for each in faults}
    report.coverage, uncovered, outdated = coverage(composer, book, pages)
    report.faults += faults + [each for each in uncovered if each.facts["name"].split(".")[0] not in never]
    texts = documents.all_text(composer, book)
    untold, unquoted = unmentioned_settings(issue, composer.wording.lang)
    report.faults += untold
    report.warnings += [
        *warnings,
        *outdated,
        *unquoted,
        *prose.two_spellings(composer.wording, texts),
        *(each for each in slips(composer.wording, look.fonts, texts) if each not in report.faults),
        *prose.colophon_gaps(issue, pages),
    ]
