"""Whether a number is about the game at all, by the signs for and against it."""

from collections.abc import Iterator, Sequence

from printkit.claims import lexicon
from printkit.claims.cases import states_no_rule
from printkit.claims.cues import is_a_name, ties
from printkit.claims.facts import Facts
from printkit.claims.pieces import A_FEW
from printkit.claims.quantity import NAME, VERB, Quantity, Setting

_NEAR, _FAR = 2, 3
"""A slip is most often within the first of these times the truth, and seldom beyond the second."""
Sign = tuple[int, object]
"""A weight, and whether it applies."""


def is_about_the_game(claim: Quantity, setting: Setting, meant: Sequence[Quantity], facts: Facts) -> bool:
    if states_no_rule(claim, setting, meant, facts):
        return False
    belonging = _belonging(claim, setting, meant, facts)
    signs = (
        *_in_common(claim, ties(claim, *meant), facts),
        *(_of_its_own(claim, meant, facts) if belonging else _of_anybody_s(claim, setting, meant)),
        (-2, _is_foreign(claim, facts)),
        (-1, claim.verb and VERB + claim.verb not in facts.words),
        (-2, belonging == 1 and _is_everyday(claim, facts)),
        (-1, claim.is_past),
        (-3, claim.is_past and setting == "rules" and not claim.text.isascii()),  # It tells an example.
        (-1, setting == "story"),
    )
    return belonging + sum(weight for weight, applies in signs if applies) > 0


def _belonging(claim: Quantity, setting: Setting, meant: Sequence[Quantity], facts: Facts) -> int:
    """Dice and rounds are a game's wherever they stand. Beans may be eaten, and times are anybody's."""
    if (claim.unit, claim.thing) == ("pieces", "dice") or claim.unit == "rounds":
        return 4
    if claim.unit == "points":
        return 1 if claim.counter else 2
    if claim.unit == "pieces" and (claim.thing in facts.pieces or claim.counter):
        return claim.is_flat or setting != "story"
    if claim.unit in ("rests", "squares", "sides", "share", "yen") or claim.counter == "turn":
        return 2
    if (facts.names.is_a_card(claim.thing) or claim.thing == "数字") and (
        claim.unit != "bare" or len(claim.values) > 1
    ):
        return 2
    if claim.unit in ("pieces", "bare"):
        is_a_goal = any(claim.acts & each.acts & {"goal", "count", "hand"} for each in meant)
        is_of_ranks = len(claim.values) > 1 and bool(claim.cues & {"number", "数字", NAME + "数", "card"})
        return is_a_goal or is_of_ranks or (claim.unit == "pieces" and facts.is_counted(claim.thing))
    if claim.unit in ("seconds", "multiple"):
        return setting != "story" or any(cue[0] == NAME for cue in claim.cues)
    return claim.unit in ("pairs", "kinds")


def _in_common(claim: Quantity, shared: set[str], facts: Facts) -> Iterator[Sign]:
    words = {cue for cue in shared if not is_a_name(cue)}
    yield 2, facts.rules_in(claim)
    yield 1, any(cue[0] == NAME for cue in shared)
    yield 1, words & lexicon.DONE
    yield 1, words - lexicon.DONE


def _of_its_own(claim: Quantity, meant: Sequence[Quantity], facts: Facts) -> Iterator[Sign]:
    """Of what the game has: is it told as the game would tell it?"""
    value, large = claim.values[-1], [each.values[-1] for each in meant if each.values[-1] > A_FEW]
    is_so = not (claim.verb or (claim.unit == "points" and (claim.counter or claim.is_past)))
    idle = {"hand", "total"} if claim.unit == "points" else set()
    yield 1, is_so or any(claim.acts & each.acts - idle for each in meant)
    yield 1, is_so and claim.is_past and claim.acts <= {"total"} and claim.unit == "pieces"
    yield 2, claim.is_each
    yield 1, claim.is_only or "sum" in claim.cues
    yield 1, "playing" in claim.cues
    yield 1, any(cue[1:] in facts.names.things - {claim.thing} for cue in claim.cues)
    yield 1, any(each / _NEAR <= value <= each * _NEAR for each in large) and not claim.verb
    yield -2, value > _FAR * max(A_FEW, *(each.values[-1] for each in meant))


def _of_anybody_s(claim: Quantity, setting: Setting, meant: Sequence[Quantity]) -> Iterator[Sign]:
    """Of what anybody might count."""
    if claim.unit == "times":
        yield 2, claim.thing and any(claim.thing in each.cues for each in meant)
        yield -1, all(each.values == (1,) for each in meant) and not (claim.is_to_go or claim.is_each)
        yield 1, "playing" in claim.cues
        yield 1, claim.is_each and "番" in claim.cues
        yield 1, claim.is_each or (setting == "rules" and "anyone" in claim.cues)
    is_a_limit = claim.limit == "most" or len(claim.values) > 1
    yield 1, claim.unit in ("other", "times") and is_a_limit and not claim.verb
    yield -2, "making" in claim.cues


def _is_foreign(claim: Quantity, facts: Facts) -> bool:
    """Whether it counts what the book never does. A card may have anything on it."""
    if claim.unit == "pieces" and any(cue[1:] in facts.names.cards - {claim.thing} for cue in claim.cues):
        return False
    is_known = not claim.thing or facts.has_word(claim.thing)
    return claim.unit in ("pieces", "pairs", "kinds", "multiple", "rounds") and not is_known


def _is_everyday(claim: Quantity, facts: Facts) -> bool:
    return any(cue.lstrip(VERB) in lexicon.EVERYDAY for cue in claim.cues - facts.words)
