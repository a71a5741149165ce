"""How well the words round a claim fit those round a fact."""

from collections.abc import Callable, Sequence

from printkit.claims import lexicon
from printkit.claims.quantity import BESIDE, NAME, VERB, Quantity

_IDLE = lexicon.words(
    "total gain lose move rest playing making points pieces bare people card pawn squares times rounds yen "
    "anyone aside hand"
)
"""They stand beside so many numbers that they tell none from another."""


def is_a_name(cue: str) -> bool:
    """Another number counts as one, as the 4枚 of 4枚で15点 does."""
    return cue[0] in (NAME, BESIDE)


def is_a_verb(cue: str) -> bool:
    return cue[0] == VERB


def is_a_word(cue: str) -> bool:
    return not (is_a_name(cue) or is_a_verb(cue) or cue in _IDLE)


def ties(claim: Quantity, *known: Quantity) -> set[str]:
    """The names and words that it shares with any of them, besides the pieces that it counts."""
    counted = {claim.thing, NAME + claim.thing if claim.unit == "pieces" else ""}
    shared = {cue for fact in known for cue in claim.cues & fact.cues} - counted
    return {cue for cue in shared if is_a_name(cue) or is_a_word(cue)}


def closest(claim: Quantity, known: Sequence[Quantity], counts: Callable[[str], bool]) -> list[Quantity]:
    """A fact is out if another has all the cues that it shares with the claim, and more."""
    cues = frozenset(filter(counts, claim.cues))
    shared = [cues & each.cues for each in known]
    distinct = set(shared)
    best = {each for each in distinct if not any(each < other for other in distinct)}
    return [fact for fact, its in zip(known, shared, strict=True) if its in best]
