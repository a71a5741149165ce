"""A setting that changes play must change what the book says."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import islice
from typing import get_args

from markupsafe import Markup

from printkit.bundled import TEMPLATES
from printkit.caches import cached_property
from printkit.compose.composer import Composer
from printkit.compose.inscriptions import Inscriber
from printkit.compose.sections import before_the_end
from printkit.compose.wording import Wording
from printkit.document.blocks import PanelKind
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.issue.variations import variations
from printkit.play.difference import Yardstick
from printkit.play.expect import flow
from printkit.problems import BadInput, Problem, problem
from printkit.rules.scenes import word

_TURNS_COMPARED = 1_000
_ANY_WORD = "anything"
_FIGURE = re.compile(r"<figure (.+?)>")
_NOT_A_RULE = ("use_head_starts",)
"""It says whether replays count an optional rule, which the book prints either way."""


def unmentioned_settings(issue: Issue, lang: str) -> tuple[list[Problem], list[Problem]]:
    """Faults and warnings. A setting that is left to its default is not asked for, until it is written."""
    book = Mentions(issue, lang)
    faults, warnings = list[Problem](), list[Problem]()
    for key, values in variations(issue.game.rules):
        if book.fails_to_mention(key, values):
            # With no model, nothing tells whether a value of the author's own is a rule.
            kept = warnings if not issue.has_model and key.startswith("values.") else faults
            kept.append(problem("not_mentioned", issue.source.place_of(("rules", *key.split("."))), name=key))
    return faults, warnings


def may_be_a_rule(issue: Issue, key: str, values: Sequence[object]) -> bool:
    """A setting that takes any word at all names nothing in the game, but a drawing or the like."""
    return key not in _NOT_A_RULE and not (isinstance(values[0], str) and _changed(issue, key, _ANY_WORD))


def _changed(issue: Issue, key: str, value: object) -> Issue | None:
    try:
        other = issue.with_rules({key: flow(value)})
    except BadInput:
        return None
    return other if other.game.rules != issue.game.rules else None


class Mentions:
    """A book and its game, to compare with themselves under other rules."""

    def __init__(self, issue: Issue, lang: str, turns: int = _TURNS_COMPARED) -> None:
        self._issue, self._wording, self._turns = issue, Wording(issue, lang), turns
        self.text = _told(self._wording)
        is_usual = issue.folders.find(f"{lang}/rulebook.md") == TEMPLATES / lang / "rulebook.md"
        self._parts = [*before_the_end(self._wording.sections), "quick"] if is_usual else []
        """The templates that its text is made of. That which last spoke of a setting comes first."""
        self._part, self._asides = cache(partial(_part, self._wording)), _asides(self._wording)

    def fails_to_mention(self, key: str, values: Sequence[object]) -> bool:
        """Words that suit one value are often an `else` that another shares, so two others are tried."""
        if not (self._issue.is_written(key) and may_be_a_rule(self._issue, key, values)):
            return False
        playable = filter(None, (_changed(self._issue, key, value) for value in values))
        others = islice(playable, 1 if isinstance(values[0], int) else 2)
        return any(self._is_silent_on(key, other) and self.plays_otherwise(key, other) for other in others)

    def text_under(self, other: Issue) -> str:
        return _told(self._wording.under(other))

    def _is_silent_on(self, key: str, other: Issue) -> bool:
        """A book that refuses the other rules has spoken."""
        try:
            wording = without_pictures(self._wording.under(other))
            return self._is_told_alike(key, wording) and self.has_the_figures_of(other)
        except BadInput:
            return False

    def _is_told_alike(self, key: str, wording: Wording) -> bool:
        """Most settings change the first part that is tried, which spares the rest of the book."""
        if not self._parts or wording.sections != self._wording.sections:
            return _told(wording) == self.text
        source, setting = self._wording.sandbox.source, key.rpartition(".")[2]
        for name in sorted(self._parts, key=lambda name: setting not in source(f"{name}.md")):
            if _part(wording, name) != self._part(name):
                self._parts.sort(key=name.__ne__)
                return False
        return _asides(wording) == self._asides

    def has_the_figures_of(self, other: Issue) -> bool:
        theirs = other.game.figures(other.seed)
        return all(
            repr(self._figures.get(name)) == repr(theirs.get(name)) for name in _FIGURE.findall(self.text)
        )

    @cached_property
    def _figures(self) -> dict[str, object]:
        return dict(self._issue.game.figures(self._issue.seed))

    def plays_otherwise(self, key: str, other: Issue) -> bool:
        """A ruling's case may be too rare for seeded games, so the family says which rulings matter."""
        game = self._issue.game
        if not self._issue.has_model or key in (f"rulings.{name}" for name in game.rulings()):
            return True
        if self._wording.has("solo") and (levels := game.solo_levels()) and key.startswith("solo."):
            return any(
                Yardstick(game.solo(each), self._turns).differs_from(other.game.solo(each)) for each in levels
            )
        return self._yardstick.differs_from(other.game)

    @cached_property
    def _yardstick(self) -> Yardstick:
        return Yardstick(self._issue.game, self._turns)


def rule_text(issue: Issue, lang: str) -> str:
    """The book's sentences, and its figures by name. Examples and the 奥付 state no rules."""
    return _told(Wording(issue, lang))


def _part(wording: Wording, name: str) -> str:
    return wording.render(f"{name}.md", name=name)


def without_pictures(wording: Wording) -> Wording:
    def panel(title: object = "", anchor: str = "", *, caller: Callable[[], Markup]) -> Markup:
        return wording.markup(title) + Markup("\n") + caller()

    wording.sandbox.leave_untraced()
    wording.sandbox.globals.update(dict.fromkeys(Composer.DIRECTIVES, lambda *_, **__: ""))
    wording.sandbox.globals.update(
        dict.fromkeys(get_args(PanelKind), panel),
        page=lambda _: "#",
        pictured=lambda *_, caller: caller(),
        figure=lambda name: Markup(f"<figure {name}>"),
    )
    return wording


def _told(wording: Wording) -> str:
    *on_cards, badge = _asides(without_pictures(wording))
    return "\n".join((*on_cards, wording.render("rulebook.md"), wording.render("quick.md"), badge))


def _asides(wording: Wording) -> list[str]:
    """The cards and cells that quote a setting, and then the cover's badge."""
    issue = wording.issue
    texts = (each.cell("text", wording.lang) for own in issue.sets.values() for each in own.pieces)
    cells = (*texts, *re.findall(r"\[\[[^][]+]]", repr(issue.details.score_sheet)))
    on_cards = (plain(Inscriber(wording).text(cell)) for cell in cells if "[[" in cell)
    return [*on_cards, wording.markup(word("players_badge"))]
