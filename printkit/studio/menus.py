"""What a setting that is only a text to its schema can name in this issue: a card, a zone, a section."""

from collections.abc import Iterable
from contextlib import suppress

from printkit.caches import cached_property
from printkit.compose.sections import before_the_end, sections_of
from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.problems import BadInput
from printkit.rules.cards import RANKS, SUIT_SIGNS, SUITS, Card
from printkit.rules.scenes import Label, word
from printkit.rules.stock import written
from printkit.studio.labels import Labels
from printkit.tabletop import TabletopGame
from printkit.tabletop.pack import Pack

Menu = dict[str, str]
"""Each value with what it is called."""
_MOST = 300
_TRAITS = ("rank", "colour", "suit", "name")
_TRUMPS = ("none", "turned", "last_card", "chosen")
_NO_NUMBERS = ("name", "text", "picture", "colour", "event", "letter")


class Menus:
    def __init__(self, issue: Issue, labels: Labels) -> None:
        self.issue, self._labels = issue, labels

    def of(self, names: str) -> Menu:
        """`names` is the third word of a label."""
        issue, game = self.issue, self.issue.game
        zones = game.zones if isinstance(game, TabletopGame) else {}
        held = {name: plan for name, plan in zones.items() if plan.shape not in ("counter", "grid")}
        match names:
            case "cards" | "bid_cards" | "prize_cards":
                pack = self._pack(names)
                offered = self._suits_of(pack) | {rank: rank for rank in pack.ranks} | self.of("pieces")
                return {name: label for name, label in offered.items() if _named(pack, name)}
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
            case "players":
                words, players = self._labels.found("players=N"), game.rules.players
                return {str(n): words.replace("N", str(n)) for n in range(players.min, players.max + 1)}
            case "columns":
                keys = [key for own in issue.sets.values() for piece in own.pieces for key in piece.cells]
                return {
                    key: self._labels.found(f"column.{key}") or key for key in keys or ["colour", "value"]
                }
            case "number_columns":
                return {key: label for key, label in self.of("columns").items() if key not in _NO_NUMBERS}
            case "traits":
                columns = {key: label for key, label in self.of("columns").items() if key != "value"}
                return {name: self._labels.choice(("trait",), name) for name in _TRAITS} | columns
            case "trumps":
                return self._suits_of(self._pack(names)) | {
                    name: self._labels.choice(("trumps",), name) for name in _TRUMPS
                }
            case "one_card":
                pack = self._pack(names)
                own = (f"{written(each)}{each.cell('value')}" for each in pack.kinds if pack.is_own)
                offered = self.of("pieces") | {name: name for name in own}
                return {name: label for name, label in offered.items() if len(_named(pack, name)) == 1}
            case "score_lines":
                lines = [line for line in game.score_rows() if line.id]
                firsts = {line.id: line.label for line in reversed(lines)}
                return {line.id: self.said(firsts[line.id]) for line in lines}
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

    def _pack(self, names: str) -> Pack:
        """Of a family that has a `deck`. With sealed bids there are two."""
        game = self.issue.game
        side = {"bid_cards": "bids", "prize_cards": "prizes"}.get(names)
        pack: Pack = getattr(game, side).pack if side else Pack(game.rules.deck, self.issue.sets)
        return pack

    def _suits_of(self, pack: Pack) -> Menu:
        return {
            suit: self._labels.found(f"*.colour={suit}" if pack.is_own else f"={suit}")
            or self.said(pack.suit_name(suit))
            for suit in pack.suits
        }

    def _zones(self, names: Iterable[str]) -> Menu:
        plans = self.issue.game.plans if isinstance(self.issue.game, TabletopGame) else {}
        return {name: self.said(plans[name].name or word("zone", id=name)) for name in names}


def _named(pack: Pack, name: str) -> frozenset[object]:
    with suppress(BadInput):
        return pack.named([name])
    return frozenset()
