"""Whether a typed quantity is about the game, and if so, whether it is true."""

from dataclasses import replace

from printkit.claims.arithmetic import follows_from
from printkit.claims.badges import judge_badge
from printkit.claims.facts import Facts
from printkit.claims.likeness import meant
from printkit.claims.quantity import NAME, Quantity, Setting, Verdict
from printkit.claims.relevance import is_about_the_game
from printkit.issue.load import Issue


def judge(claim: Quantity, setting: Setting, facts: Facts, issue: Issue) -> Verdict:
    if setting == "card":
        verdict = judge(claim, "rules" if claim.unit == "seconds" else "story", facts, issue)
        return Verdict() if verdict.is_false and _may_be_its_own_rule(claim, verdict) else verdict
    if claim.is_supposed or (_is_an_aside(claim) and (setting != "cover" or claim.unit == "points")):
        return Verdict()
    claim = facts.in_its_terms(claim)
    if claim.counter in ("時間", "hour") and setting == "cover" and not claim.limit:
        claim = replace(claim, unit="minutes", values=tuple(60 * each for each in claim.values))
    if claim.unit in ("people", "age", "minutes"):
        return judge_badge(claim, setting, facts, issue)
    candidates = meant(claim, facts)
    if not (candidates and is_about_the_game(claim, setting, candidates, facts)):
        return Verdict()
    if any(_agrees(claim, fact) for fact in candidates) or follows_from(claim, candidates, facts):
        return Verdict(claim.values)
    return Verdict(tuple(sorted({value for fact in candidates for value in fact.values})), True)


def _is_an_aside(claim: Quantity) -> bool:
    """Advice may follow a plain count of the pieces, as in 24個使うので、皿があると便利です."""
    is_a_count = claim.unit == "pieces" and claim.acts == {"total"} and not (claim.verb or claim.is_past)
    return "aside" in claim.cues and not (is_a_count and "便利" in claim.cues)


def _may_be_its_own_rule(claim: Quantity, verdict: Verdict) -> bool:
    """A card can give any points, or have a player use some of the pieces."""
    if claim.unit == "pieces":
        return claim.acts != {"total"} and (claim.thing != "dice" or claim.values[0] <= max(verdict.right))
    return claim.unit != "seconds" and not any(cue[0] == NAME for cue in claim.cues)


def _agrees(claim: Quantity, fact: Quantity) -> bool:
    if len(fact.values) > 1:
        least, most = fact.values[0], fact.values[-1]
        if claim.limit == "most" and len(claim.values) == 1:
            return claim.values[0] == most
        return all(least <= each <= most for each in claim.values)
    (value,) = fact.values
    if claim.unit == "rounds" and claim.is_ordinal:
        return claim.values[0] <= value
    if claim.unit == "yen":
        return any(n * value in claim.values for n in claim.beside("points") or [1])
    if claim.unit != "points":
        return value in claim.values
    # Three hearts come to three times the points for one.
    times = [] if fact.beside("pieces") else claim.beside("pieces") + claim.beside("pairs")
    return claim.values[0] <= value <= claim.values[-1] or any(n * value in claim.values for n in times)
