"""What a setting that is only a text to its schema can name in this issue: a card, a zone, a section."""

from collections.abc import Iterable
from functools import cached_property

from printkit.compose.sections import before_the_end, sections_of
from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.rules.cards import RANKS, SUIT_SIGNS, SUITS, Card
from printkit.rules.scenes import Label, word
from printkit.rules.stock import written
from printkit.studio.labels import Labels
from printkit.tabletop import TabletopGame

Menu = dict[str, str]
"""Each value with what it is called."""
_MOST = 300


class Menus:
    def __init__(self, issue: Issue, labels: Labels) -> None:
        self.issue, self._labels = issue, labels

    def of(self, names: str) -> Menu:
        """`names` is the third word of a label."""
        issue, game = self.issue, self.issue.game
        zones = game.zones if isinstance(game, TabletopGame) else {}
        held = {name: plan for name, plan in zones.items() if plan.shape not in ("counter", "grid")}
        match names:
            case "cards":
                return self.of("suits") | self.of("ranks") | self.of("pieces")
            case "pieces":
                return dict(list(self._pieces().items())[:_MOST])
            case "suits":
                return {
                    suit: self._labels.choice((), suit)
                    for suit in SUITS
                    if any(each.suit == suit for each in self._cards)
                }
            case "ranks":
                return {rank: rank for rank in RANKS if any(each.rank == rank for each in self._cards)}
            case "zones":
                return self._zones(name for name, plan in zones.items() if plan.drawn)
            case "own_zones" | "shared_zones":
                return self._zones(name for name, plan in held.items() if plan.each == (names == "own_zones"))
            case "events":
                return {
                    name: self._labels.choice(("event",), name)
                    for name in getattr(game, "events", None) or ()
                }
            case "sets":
                return {name: self.said(own.design.name) or name for name, own in issue.sets.items()}
            case "boxes":
                boxes = {**getattr(game.rules, "boxes", {}), **getattr(game.rules, "rows", {})}
                return {name: self.said(box.name) or name for name, box in boxes.items() if box}
            case "sections":
                every = (
                    *before_the_end(sections_of(issue, self._labels.lang)),
                    *issue.details.book.omit,
                    "quick",
                )
                return {name: self._labels.choice(("section",), name) for name in every}
            case "layouts":
                return {
                    name: self._labels.choice(("layout",), name)
                    for name in issue.folders.names("layouts", ".yaml")
                }
        return {}

    def said(self, label: Label) -> str:
        return plain(self._wording.say(label))

    @cached_property
    def _wording(self) -> Wording:
        return Wording(self.issue, self._labels.lang, "none")

    @cached_property
    def _cards(self) -> list[Card]:
        game = self.issue.game
        return (
            [each for each in game.box.counts if isinstance(each, Card)]
            if isinstance(game, TabletopGame)
            else []
        )

    def _pieces(self) -> Menu:
        cards = {
            str(each): SUIT_SIGNS[each.suit] + each.rank if each.suit else self.said(word("joker"))
            for each in self._cards
        }
        own = (piece for each in self.issue.sets.values() for piece in each.pieces)
        return cards | {written(each): self.said(each.name) or written(each) for each in own}

    def _zones(self, names: Iterable[str]) -> Menu:
        plans = self.issue.game.plans if isinstance(self.issue.game, TabletopGame) else {}
        return {name: self.said(plans[name].name or word("zone", id=name)) for name in names}
