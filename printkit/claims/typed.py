"""Every number that an author has typed and the issue prints, held to the game."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printkit.bundled import is_default_wording
from printkit.claims import reading
from printkit.claims.book_facts import facts_of
from printkit.claims.facts import TALES
from printkit.claims.judge import judge
from printkit.claims.quantity import Quantity, Setting
from printkit.claims.sentence import sentences
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.document.blocks import Blocks
from printkit.document.text import Text, place_at, place_of, plain
from printkit.issue.load import Issue, setting_values
from printkit.problems import Place, Problem, problem

_DATE = re.compile(r"[0-9]+[年月日号]|(?<![0-9,])(?:19|20)[0-9]{2}(?![0-9]| ?[a-z点円])")
_MOST_GUESSES = 3
_NAMED_BY = {
    "dice": "dice|sides",
    "people": "players",
    "rounds": "rounds|deals",
    "multiple": "times",
    "yen": "yen",
    "seconds": "seconds",
}


@dataclass
class Findings:
    """`held` is how many typed numbers were about the game, true or not.

    `unchecked` are those in the rules or on the cover that were held to nothing, for their author to read.
    """

    held: int = 0
    faults: list[Problem] = field(default_factory=list)
    unchecked: list[Problem] = field(default_factory=list)


def check_typed(
    composer: Composer, book: Blocks, texts: Iterable[Text], posters: Sequence[Text] = ()
) -> Findings:
    """`posters` are those of the texts that sell the game, such as the cover's."""
    issue, findings = composer.issue, Findings()
    distinct = {(plain(text), place_at(text, 0)): text for text in texts}
    typed = [text for text in distinct.values() if _has_a_typed_number(text)]
    if not typed:
        return findings
    facts, on_cards = facts_of(composer, book), set(map(plain, documents.inscriptions(composer)))
    settings: dict[str, Setting] = dict.fromkeys(on_cards, "card")
    settings.update((plain(each), "cover") for each in posters)
    on_the_board = _held_to_events(composer, on_cards)
    for text in typed:
        for claim, place in reading.quantities(text, facts.names):
            if not (place and _is_typed(place)) or _is_a_card_s_face(text, place):
                continue
            setting = settings.get(plain(text)) or _setting(place)
            if plain(text) in on_the_board and claim.thing != "dice":
                continue
            verdict = judge(claim, setting, facts, issue)
            findings.held += bool(verdict.right)
            if verdict.is_false:
                findings.faults.append(_fault(issue, claim, verdict.right, place))
            elif not verdict.right and setting in ("rules", "cover") and _may_be_a_rule(claim, text):
                findings.unchecked.append(_unchecked(claim, text, place))
    findings.unchecked = list({each.text(): each for each in findings.unchecked}.values())
    findings.faults = list({each.text(): each for each in findings.faults}.values())
    return findings


def _may_be_a_rule(claim: Quantity, text: Text) -> bool:
    """A 1 is most often only "a", and neither a date nor the ② of a step is a rule."""
    is_a_step = claim.unit == "bare" and "①" <= plain(text)[:1] <= "⑳"
    return claim.values != (1,) and not (is_a_step or _DATE.match(claim.text))


def _unchecked(claim: Quantity, text: Text, place: Place) -> Problem:
    said = (each for _, each in sentences(plain(text)) if claim.text in reading.narrow(each))
    return problem("number_unchecked", place, text=claim.text, sentence=next(said, plain(text)).strip()[:120])


def _held_to_events(composer: Composer, on_cards: set[str]) -> set[str]:
    """The words of squares and chance cards, which their family holds to their own events."""
    tiles = documents.tiles_of(composer)
    return {plain(composer.wording.say(each.text)) for each in tiles} | on_cards if tiles else set()


def _is_typed(place: Place | None) -> bool:
    """A caption tells what happened in an example, and no rule."""
    return (
        place is not None
        and place.origin == "typed"
        and not place.file.endswith("caption.md")
        and not is_default_wording(Path(place.file))
    )


def _is_a_card_s_face(text: Text, place: Place) -> bool:
    """A number from a spreadsheet, quoted in somebody else's sentence."""
    return not place.file.endswith((".md", ".yaml")) and place_of(text) != place


def _has_a_typed_number(text: Text) -> bool:
    starts = reading.number_starts(_DATE.sub(lambda date: " " * len(date[0]), reading.narrow(plain(text))))
    return any(_is_typed(place_at(text, start)) for start in starts)


def _setting(place: Place) -> Setting:
    file = Path(place.file)
    if file.stem.startswith(("listing", "read_me")):
        return "cover"
    return "story" if file.stem in TALES else "rules"


def _fault(issue: Issue, claim: Quantity, right: Sequence[int], place: Place) -> Problem:
    joint = "～" if claim.unit == "people" and len(right) == 2 else ", "
    is_a_template = place.file.endswith(".md")
    return problem(
        "false_number" if is_a_template else "false_number_in_data",
        place,
        text=claim.text,
        right=joint.join(f"{each:,}{'%' * (claim.unit == 'share')}" for each in right[:8]),
        number=claim.values[0],
        nearest=" / ".join(list(_quotations(issue, claim, right))[:_MOST_GUESSES]) if is_a_template else "",
    ).of_kind("typed_number")


def _quotations(issue: Issue, claim: Quantity, right: Sequence[int]) -> Iterator[str]:
    """Settings that have the right value, and whose names suit what is counted."""
    known: dict[str, object] = {
        f"rules.{key}": value for key, value in setting_values(issue.game.rules).items()
    }
    known |= {f"game.{key}": value for key, value in issue.game.facts().items()}
    known |= {
        f"{'decks' if own in issue.decks else 'tokens'}.{name}.count": own.count
        for name, own in issue.sets.items()
    }
    if claim.unit != "pieces":
        known = {key: value for key, value in known.items() if not key.startswith(("decks", "tokens"))}
    known |= {"issue.age": issue.details.age} if claim.unit == "age" else {}
    known |= {"issue.minutes": issue.details.minutes} if claim.unit == "minutes" else {}
    wanted = _NAMED_BY.get(claim.thing) or _NAMED_BY.get(claim.unit)
    suited = [
        key
        for key, value in known.items()
        if type(value) is int and value in right
        if (re.search(wanted, key) if wanted else not re.search("|".join(_NAMED_BY.values()), key))
    ]
    named = [key for key in suited if any(cue.lstrip("@") in key.split(".") for cue in claim.cues)]
    named = named or [key for key in suited if key.startswith(("decks", "tokens")) and claim.unit == "pieces"]
    return (f"{{{{ {key} }}}}" for key in named or (suited if len(suited) <= _MOST_GUESSES else ()))
