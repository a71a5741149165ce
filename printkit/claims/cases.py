"""Numbers that may be about the game and yet state no rule of it."""

from collections.abc import Sequence

from printkit.claims import lexicon
from printkit.claims.cues import ties
from printkit.claims.facts import Facts
from printkit.claims.pieces import A_FEW
from printkit.claims.quantity import BESIDE, NAME, Quantity, Setting

_A_YEAR = 1900
_ENDING = lexicon.words("goal last count match discard left")


def states_no_rule(claim: Quantity, setting: Setting, meant: Sequence[Quantity], facts: Facts) -> bool:
    shared = ties(claim, *meant)
    if claim.unit == "bare" and (claim.values[0] >= _A_YEAR or claim.is_past):
        return True
    if claim.unit == "points" and claim.acts == {"total"} and "~出る" in claim.cues and facts.rules_in(claim):
        return True  # What somebody has when that roll comes.
    if _is_just_one(claim, shared) or _is_one_case(claim, shared, facts) or _is_how_far(claim):
        return True
    return setting != "story" and (_is_a_score(claim, shared, facts) or _is_worked_out(claim, meant, facts))


def _is_just_one(claim: Quantity, shared: set[str]) -> bool:
    """One of many, as in 1枚ずつ or "take one", says nothing of how many there are."""
    if claim.values != (1,) or (claim.thing, claim.unit) == ("dice", "pieces"):
        return False
    if claim.is_a_rate:
        return True
    if claim.unit == "pieces":
        is_all = claim.is_only and claim.thing != "card"
        return not is_all and (claim.is_each or not claim.acts & {"flip", "draw", "left", "give", "hand"})
    if claim.unit == "times":
        return not ((claim.is_only or claim.limit) and shared & {"roll", "reroll", "pass"})
    return claim.unit not in ("points", "squares", "rests", "multiple", "yen")


def _is_one_case(claim: Quantity, shared: set[str], facts: Facts) -> bool:
    """A condition states a rule only if it ends the game or sets a rule off, or says what is needed."""
    if not claim.is_a_condition or claim.thing == "dice" or claim.unit == "rounds":
        return False
    if claim.unit == "squares" and "exceed" in claim.acts:
        return True
    is_a_rule = facts.rules_in(claim) or (claim.is_ordinal and shared)
    is_needed = claim.unit == "pieces" and claim.acts == {"total"} and claim.values[0] > A_FEW
    ends_it = shared & _ENDING or (claim.unit in ("points", "times") and "anyone" in claim.cues)
    return not (is_a_rule or is_needed or ends_it or (claim.unit, claim.limit) == ("times", "most"))


def _is_how_far(claim: Quantity) -> bool:
    """ゴールまであと3マス"""
    is_done = claim.acts & {"move", "gain"} and not claim.verb
    return claim.is_to_go and claim.unit in ("points", "squares") and not is_done


def _is_a_score(claim: Quantity, shared: set[str], facts: Facts) -> bool:
    """In a game with no goal, a bound on points, or far more than any rule gives, is a player's total."""
    known = facts.of("points")
    if claim.unit != "points" or not known or any("goal" in each.acts for each in known):
        return False
    if not (shared or claim.acts) and claim.thing and not facts.has_word(claim.thing):
        return True  # 西は4点
    is_beyond = claim.values[0] > 2 * max(each.values[-1] for each in known)
    is_named = any(cue[0] == NAME and cue[1] != "#" for cue in shared)
    return (claim.limit == "most" and not is_named) or (
        bool(claim.limit or is_beyond) and shared <= lexicon.DONE
    )


def _is_worked_out(claim: Quantity, meant: Sequence[Quantity], facts: Facts) -> bool:
    """From numbers that no rule has, as in 6が3個なら18点."""
    if claim.unit in ("pieces", "pairs"):
        return bool(claim.beside("points")) and not (claim.acts or ties(claim, *meant))
    if claim.unit not in ("points", "squares") or claim.is_a_condition or "goal" in claim.acts:
        return False
    rules = facts.rules_in(claim) - {NAME + each for each in facts.names.things}
    if rules if claim.unit == "points" else claim.acts == {"total"}:
        return False
    if (
        claim.unit == "points"
        and "match" in claim.acts
        and any(cue[0] == NAME for cue in ties(claim, *meant))
    ):
        return False  # A set of named pieces has a rule of its own.
    if all(any(cue[0] == BESIDE for cue in ties(claim, each)) for each in meant):
        return False
    counts = (n for unit in ("pieces", "times", "pairs", "other", "share") for n in claim.beside(unit))
    return bool(claim.beside("bare")) or any(n > 1 for n in counts)
