"""How each document is printed: its paper, its profile, and so its file's name."""

from collections.abc import Mapping

from msgspec import structs

from printkit.compose.wording import LANGUAGES, Wording
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.press.papers import BOOK_PAPERS, PAPERS, SHEET_PAPERS, Paper
from printkit.press.profiles import Profile
from printkit.problems import BadInput, Problem, problem, unknown
from printkit.publish.profiles import profile_of
from printkit.publish.registry import CARDS, COVER, KINDS, RULEBOOK
from printkit.rules.scenes import word

_SAFE_ON_A_CARD = 3


class Printing:
    """A paper or profile that does not suit a document leaves that document as it would be without."""

    def __init__(self, issue: Issue, lang: str, profile: str, paper: str | None, mono: bool) -> None:
        for value, known in ((lang, LANGUAGES), (paper or "a4", PAPERS)):
            if value not in known:
                raise BadInput(unknown("unknown_value", value, known))
        self._details, self._lang, self._profile, self._paper, self.mono = (
            issue.details,
            lang,
            profile,
            paper,
            mono,
        )
        self._profiles = {name: profile_of(issue, name) for name in ("home", profile)}

    def profile(self, document: str) -> Profile:
        return self._profiles[self._profile_name(document)]

    def paper(self, document: str) -> Paper:
        return PAPERS[self._other_paper(document) or self._own_paper(document)]

    def file_name(self, document: str) -> str:
        profile = self._profile_name(document)
        parts = (self._lang, profile, self._other_paper(document), "mono" if self.mono else None)
        return ".".join([document, *(part for part in parts if part and part not in ("ja", "home")), "pdf"])

    def unsuited(self, document: str) -> list[Problem]:
        options = []
        if self._profile_name(document) != self._profile:
            options.append(f"--profile {self._profile}")
        if self._paper not in (None, *_papers_for(document)):
            options.append(f"--paper {self._paper}")
        return [problem("option_unsuited", option=option) for option in options]

    def mismatches(self) -> list[Problem]:
        """Where the paper, though it can be used, is not what the profile is for."""
        if self._profiles[self._profile].imposed and self._paper not in (None, *BOOK_PAPERS):
            return [problem("booklet_paper", paper=self._paper, page=self._own_paper(RULEBOOK.name))]
        papers = {
            self._other_paper(name) or self._own_paper(name)
            for name in KINDS
            if self._profile_name(name) != "home"
        }
        return [
            problem("foreign_paper", paper=each, profile=self._profile)
            for each in sorted(papers)
            if "letter" in each
        ]

    def finished(self, document: str, pdf: bytes, wording: Wording) -> bytes:
        profile = self.profile(document)
        if not profile.imposed:
            return pdf
        from printkit.press.impose import impose

        return impose(pdf, profile, plain(wording.say(word("flip_note", edge=profile.flip))))

    def with_cover_apart(self, rulebook: bytes) -> dict[str, bytes]:
        if not self.profile(RULEBOOK.name).cover_spread:
            return {}
        from printkit.press.impose import cover_spread

        return dict(
            zip((RULEBOOK.name, COVER.name), cover_spread(rulebook, self.profile(RULEBOOK.name)), strict=True)
        )

    def faults(self, files: Mapping[str, bytes]) -> list[Problem]:
        """What preflight finds in files for a print shop."""
        if self._profile != "press":
            return []
        from printkit.press.preflight import preflight

        profile = self._profiles[self._profile]
        book = self.file_name(RULEBOOK.name)
        # Card printers ask for less room inside the trim than book printers do.
        profiles = {
            self.file_name(CARDS.name): structs.replace(profile, safe=min(profile.safe, _SAFE_ON_A_CARD))
        }
        return [
            each.problem
            for name, pdf in files.items()
            for each in preflight(pdf, profiles.get(name, profile), name, name == book)
        ]

    def _profile_name(self, document: str) -> str:
        return (
            "home" if self._profiles[self._profile].imposed and not KINDS[document].is_book else self._profile
        )

    def _own_paper(self, document: str) -> str:
        return self._details.paper if KINDS[document].is_book else self._details.sheet_paper

    def _other_paper(self, document: str) -> str | None:
        suits = self._paper in _papers_for(document)
        return self._paper if suits and self._paper != self._own_paper(document) else None


def _papers_for(document: str) -> tuple[str, ...]:
    return BOOK_PAPERS if KINDS[document].is_book else SHEET_PAPERS
