"""A true number may be no fact itself, but come of some by a little arithmetic."""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement, product

from printkit.claims import lexicon
from printkit.claims.facts import Facts
from printkit.claims.pieces import hands
from printkit.claims.quantity import NAME, Quantity

_TOGETHER = lexicon.words("sum 両方 both ~重なる together")


def follows_from(claim: Quantity, meant: Sequence[Quantity], facts: Facts) -> bool:
    value, known = claim.values[0], {each.values[0] for each in meant if len(each.values) == 1}
    if claim.unit == "points":
        return value in _of_points(claim, known, facts)
    if claim.unit in ("times", "rounds") and "hand" in claim.cues:  # As many tricks as a hand has cards.
        return any(value in each.values for each in hands(facts))
    if claim.unit == "pieces" and "left" in claim.acts:
        dealt = (n * each.values[0] for n in claim.beside("people") for each in hands(facts))
        return any(whole - part == value for whole, part in product(known, dealt))
    return False


def _of_points(claim: Quantity, known: set[int], facts: Facts) -> set[int]:
    names = {cue for cue in claim.cues if cue[0] == NAME and cue[1] != "#"}
    if "差" in claim.cues or "difference" in claim.cues:
        return {abs(a - b) for a, b in combinations(known, 2)}
    if claim.acts == {"left"}:  # Of whatever a player had.
        return set(claim.values)
    if not (claim.cues & _TOGETHER or (len(names) > 1 and len(known) == 2 and claim.verb)):
        return set()
    counted = {n * each for n in claim.beside("pieces") for each in known}
    extras = {0, *claim.beside("points"), *(each.values[0] for each in facts.of("points"))}
    return {a + b for a, b in (*combinations_with_replacement(known, 2), *product(counted, extras))}
