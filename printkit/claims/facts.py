"""What is true of a game, in the terms in which a sentence would say it."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.bundled import is_default_wording
from printkit.caches import cached_property
from printkit.claims import lexicon, reading
from printkit.claims.names import Names
from printkit.claims.quantity import NAME, VERB, Quantity, Unit
from printkit.compose.wording import Wording
from printkit.document.text import Text, plain
from printkit.problems import Place
from printkit.rules.scenes import Label

TALES = ("story", "opening")


@dataclass
class Facts:
    """`rules` are the cues that name a rule, a line of the score or a square, each with the words in it.

    They are not `is_complete` if the game has no model. Its rules may then say anything, and `told` has
    what their author has typed.
    """

    is_complete: bool
    names: Names = field(default_factory=Names)
    known: list[Quantity] = field(default_factory=list)
    told: list[Quantity] = field(default_factory=list)
    faces: list[Quantity] = field(default_factory=list)
    """The faces, totals and ranks that set each rule off."""
    rules: dict[str, set[str]] = field(default_factory=dict)
    pieces: set[str] = field(default_factory=set)
    """The names of single cards and tokens, which are often everyday words."""

    @cached_property
    def words(self) -> set[str]:
        """All that stand beside a number."""
        return {cue.lstrip(NAME) for fact in self.known for cue in fact.cues} | self._counted | {"card"}

    @cached_property
    def _counted(self) -> set[str]:
        pieces = (each for each in self.of("pieces") if each.thing)
        return {each.thing for each in pieces if each.values != (1,) or self.names.is_a_thing(each.thing)}

    def has_word(self, noun: str) -> bool:
        return noun in self.words or noun in lexicon.UNITS or noun in lexicon.MEASURES

    def is_counted(self, thing: str) -> bool:
        return thing in self._counted

    def of(self, unit: Unit) -> list[Quantity]:
        return [each for each in self.known if each.unit == unit]

    def rules_in(self, claim: Quantity) -> set[str]:
        """A face needs only the nouns of a rule's name, as in 5が出たら、おに."""

        def is_meant(words: set[str]) -> bool:
            nouns = {each for each in words if each[0] != VERB}
            return (nouns if nouns and claim.unit == "bare" else words) <= claim.cues

        named = {cue for cue, words in self.rules.items() if cue in claim.cues or is_meant(words)}
        # どんぐり3個 counts acorns, and does not speak of their line of the score.
        return named - {NAME + claim.thing} if claim.unit in ("pieces", "pairs", "kinds", "other") else named

    def in_its_terms(self, quantity: Quantity) -> Quantity:
        """As this game counts: its wrestlers are pieces, its beans points, and what it deals cards."""
        thing, names = quantity.thing, self.names
        is_its_own = thing in names.things or thing == "box"
        deck = next((thing + each for each in ("札", "かーど") if thing + each in names.cards), "")
        match quantity.unit:
            case "pieces" | "pairs" if deck and (quantity.is_flat or quantity.unit == "pairs"):
                return replace(quantity, thing=deck)
            case "pieces" if (
                quantity.is_flat
                and "hand" in quantity.cues
                and names.has(thing)
                and not names.is_a_thing(thing)
            ):
                return replace(quantity, thing="card", acts=quantity.acts or frozenset(["hand"]))
            case "people" if is_its_own:
                return replace(quantity, unit="pieces")
            case "bare" if is_its_own and quantity.acts == {"total"} and not names.is_a_card(thing):
                return replace(quantity, unit="pieces")
            case "points" if names.prize:
                return replace(quantity, cues=quantity.cues - {NAME + names.prize}, thing="")
            case "pieces" if thing in ("ラウンド", "マス"):
                return replace(quantity, unit=lexicon.UNITS[thing], thing="")
            case "pieces" if self._is_of_cards(quantity):
                return replace(quantity, thing="card")
            case "pieces" if self._is_of_points(quantity):
                return replace(quantity, unit="points", counter=thing)
        return quantity

    def _is_of_cards(self, quantity: Quantity) -> bool:
        thing = quantity.thing
        if not quantity.is_flat:
            return not thing and bool(quantity.acts & {"hand", "match"})
        if thing in ("", "pile") or thing in lexicon.COMMON:
            return True
        is_handled = bool(quantity.acts - {"total"}) and not quantity.is_past
        return is_handled and not (self.names.is_a_thing(thing) or thing in lexicon.PAPER)

    def _is_of_points(self, quantity: Quantity) -> bool:
        """Its points have a name of their own, or its rules say that each of these is one."""
        thing = quantity.thing
        if not thing or quantity.is_flat or self.names.is_a_thing(thing):
            return False
        named = self.of("points") if self.names.points - {"点"} else []
        told = (each for each in self.told if (each.unit, each.values) == ("points", (1,)))
        is_counted = any(each.thing == thing for each in self.of("pieces"))
        return not is_counted and any(each.thing == thing for each in (*named, *told))

    def state_each(self, value: int, thing: str) -> None:
        """So many of each suit, rank or colour."""
        if thing:
            self.state(value, "pieces", "total", thing)
            self.known[-1].is_each = True

    def state(self, value: int, unit: Unit, act: str = "", thing: str = "", *names: str) -> None:
        cues = {*filter(None, [act, thing]), *(NAME + each for each in names if each)}
        if thing or unit != "pieces":
            acts = frozenset(filter(None, [act]))
            self.known.append(Quantity(str(value), 0, (value,), unit, thing, acts, cues=cues))


class Notebook:
    """Facts as they are gathered."""

    def __init__(self, wording: Wording) -> None:
        self.wording, self.issue, self.facts = wording, wording.issue, Facts(wording.issue.has_model)
        self.names, self._seen = self.facts.names, set[object]()

    def name(self, label: Label | Text, is_a_thing: bool = False) -> str:
        text = label if isinstance(label, tuple) else self.wording.say(label)
        ideas = lexicon.IDEAS | lexicon.THINGS
        if (typed := plain(text).lower()) in ideas or typed.removesuffix("s") in ideas:
            return ideas.get(typed) or ideas[typed.removesuffix("s")]
        if typed.removesuffix("es") in lexicon.UNITS or lexicon.ACTS.get(typed) == "pass":
            return ""
        read = self.wording.readings(text) if self.wording.lang == "ja" else ()
        return self.names.add(plain(text), "".join(run.ruby or run.text for run in read), is_a_thing)

    def rule(self, name: str) -> str:
        """おにが来た！ is meant by おにが来る too."""
        words = reading.cues(name, Names()) - {"playing", "making", "aside"}
        self.facts.rules[NAME + name] = words if len(words) > 1 else {NAME + name}
        return NAME + name

    def cues(self, words: str) -> set[str]:
        return reading.cues(words, self.names)

    def read(self, text: Text, context: Set[str] = frozenset(), is_true: bool = False) -> list[Quantity]:
        if plain(text) in self._seen and not context:
            return []
        found = []
        for read, place in reading.quantities(text, self.names):
            if read.is_supposed or (read.is_a_rate and read.thing != "dice" and read.text != plain(text)):
                continue
            read.cues |= context
            fact = self.facts.in_its_terms(read)
            if fact.is_flat and not self.names.is_a_thing(fact.thing) and fact.thing not in lexicon.PAPER:
                fact.thing = "card"
            if is_true or _is_the_model_s(place):
                found.append(fact)
            elif place and Path(place.file).stem not in (*TALES, "quick"):
                self.facts.told.append(fact)
        self._seen.update([plain(text)] * bool(found))
        self.facts.known += found
        return found


def _is_the_model_s(place: Place | None) -> bool:
    """printkit's own wording is tested against every setting, so what is typed there holds too."""
    return place is None or place.origin == "computed" or is_default_wording(Path(place.file))
