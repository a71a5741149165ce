"""Slips that every build warns of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec import structs

from printkit.bundled import TEMPLATES
from printkit.compose.leftovers import leftovers
from printkit.compose.quantities import numbers_in_names
from printkit.compose.sections import before_the_end
from printkit.compose.wording import Wording
from printkit.document.references import FOOTNOTE, is_safe_address
from printkit.document.text import Text, place_at, plain
from printkit.furigana.kana import KANJI_RUN
from printkit.issue.load import Issue
from printkit.issue.text import read_text, shown
from printkit.problems import Place, Problem, code_points, problem, unknown
from printkit.typeset.fonts import Typefaces
from printkit.typeset.kinsoku import KANJI
from printkit.typeset.signs import signs

_OPEN_READING = re.compile("《[^《》]*+(?!》)")
_LOOSE_READING = re.compile(f"[{KANJI}]{{1,9}}[ぁ-ん]{{1,2}}(?<![はがをにのとでも])《[ぁ-ん]{{1,30}}》")
_READINGS_SHOWN = 5


def slips(wording: Wording, fonts: Typefaces, texts: Sequence[Text]) -> list[Problem]:
    issue = wording.issue
    return [
        *wording.warnings,
        *unread_kanji(wording, texts),
        *broken_links(texts),
        *open_readings(texts),
        *lacking_signs(fonts, texts),
        *unused_templates(wording),
        *unheeded_sections(issue, wording.lang),
        *rules_left_out(wording),
        *starter_left_in(issue, wording.lang),
        *leftovers(wording),
        *numbers_in_names(issue),
        *stale_head_starts(issue),
    ]


def unread_kanji(wording: Wording, texts: Iterable[Text]) -> Iterator[Problem]:
    """Each run of kanji with no reading, once, at its first place."""
    seen = set()
    for run in (run for text in texts for run in text if not run.ruby) if wording.lang == "ja" else ():
        for kanji in KANJI_RUN.finditer(run.text):
            if kanji[0] not in seen and not wording.can_read(kanji[0]):
                seen.add(kanji[0])
                around = run.text[max(0, kanji.start() - 2) : kanji.end() + 3]
                yield problem("no_reading", place_at((run,), kanji.start()), word=kanji[0], text=around)


def broken_links(texts: Iterable[Text]) -> Iterator[Problem]:
    broken = {run.link: run for text in texts for run in text if run.link and not is_safe_address(run.link)}
    for link, run in broken.items():
        code = "missing_footnote" if link.startswith(FOOTNOTE) else "link_leads_nowhere"
        yield problem(code, place_at((run,), 0), link=link)


def open_readings(texts: Iterable[Text]) -> Iterator[Problem]:
    for text in texts:
        if reading := _OPEN_READING.search(plain(text)):
            yield problem("open_reading", place_at(text, reading.start()), text=reading[0][:12])
        if loose := _LOOSE_READING.search(plain(text)):
            yield problem("loose_reading", place_at(text, loose.start()), text=loose[0])


def lacking_signs(fonts: Typefaces, texts: Iterable[Text]) -> Iterator[Problem]:
    for text in texts:
        for sign in signs(plain(text)):
            if len(sign) > 1 and not fonts.pick(sign, False):
                code = code_points(sign)
                yield problem(
                    "no_such_form", place_at(text, plain(text).find(sign)), character=sign, code_point=code
                )


def unused_templates(wording: Wording) -> Iterator[Problem]:
    """A file of the author's that overrides nothing and that nothing includes has probably been misnamed."""
    folders = wording.issue.folders
    known = {path.name for folder in folders.templates for path in (folder / wording.lang).glob("*.md")}
    known |= {
        "story.md",
        "setup.md",
        "specials.md",
        "scoring.md",
        "questions.md",
        "components.md",
        "solo.md",
        "board_quick.md",
        "play.md",
        "quick.md",
    }
    own = folders.issues[0]
    for path in sorted((*(own / wording.lang).glob("*.md"), *(own / name for name in known))):
        if (
            path.is_file()
            and shown(path) not in wording.sandbox.used
            and (path.parent == own or path.name not in known)
        ):
            yield unknown("unused_template", path.name, sorted(known - {path.name}), Place(shown(path)))


def unheeded_sections(issue: Issue, lang: str) -> Iterator[Problem]:
    path, book = issue.folders.find(f"{lang}/rulebook.md"), issue.details.book
    if not (path and (book.sections or before_the_end(list(book.omit)))) or "sections" in read_text(path):
        return
    # A rulebook.md that is newer than the list is meant to replace it.
    if issue.folders.distance(issue.source.nearest(("book",)).folder) <= issue.folders.distance(path):
        yield problem("sections_unheeded", issue.source.place_of(("book",)), file=shown(path))


def rules_left_out(wording: Wording) -> Iterator[Problem]:
    issue = wording.issue
    if issue.details.book.sections and wording.issue.folders.find(f"{wording.lang}/play.md"):
        is_meant = wording.has("play") or {"play", "play.md"} & set(issue.details.book.omit)
        if not is_meant:
            yield problem("play_left_out", issue.source.place_of(("book", "sections")))


def starter_left_in(issue: Issue, lang: str) -> Iterator[Problem]:
    """Once a starter's way to play has been written over, its other sections tell of another game."""

    def untouched(name: str) -> Path | None:
        own = issue.folders.issues[0] / lang / name
        starters = (read_text(each) for each in (TEMPLATES / "starters").glob(f"*/{lang}/{name}"))
        text = read_text(own) if own.is_file() else None
        # A 早見表 that takes its steps from the book is right for any game.
        return own if text is not None and text in starters and "turn_steps" not in text else None

    if not (issue.has_model or untouched("play.md")):
        for path in filter(None, map(untouched, ("setup.md", "quick.md"))):
            yield problem("starter_left_in", Place(shown(path)))


def in_brief(warnings: list[Problem]) -> list[Problem]:
    """The warnings, with only the first few missing readings spelt out."""
    extra = [each for each in warnings if each.code == "no_reading"][_READINGS_SHOWN:]
    return [each for each in warnings if each not in extra] + (
        [problem("more_unread", count=len(extra))] if extra else []
    )


def stale_head_starts(issue: Issue) -> Iterator[Problem]:
    """Head starts hold only for the rules of the issue that wrote them down."""
    rules = issue.game.rules
    node = issue.source.nearest(("rules", "head_starts", str(next(iter(rules.head_starts), "")), 0))
    if rules.head_starts and node.folder in issue.folders.issues and node.place.line:
        written = issue.ancestor(node.folder).game.rules
        if (
            structs.replace(written, head_starts=rules.head_starts, use_head_starts=rules.use_head_starts)
            != rules
        ):
            yield problem("head_starts_stale", node.place)
