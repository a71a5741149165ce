"""Which facts a claim may mean that counts dice, cards or tokens. What is done with them matters most."""

from collections.abc import Sequence

from printkit.claims import lexicon
from printkit.claims.cues import closest
from printkit.claims.facts import Facts
from printkit.claims.quantity import NAME, VERB, Quantity

_HANDLING = lexicon.words("hand divide draw flip play give swap discard left goal lose match pass")
A_FEW = 12
"""A larger number is a game's goal or its pack, and not what a player happens to hold."""


def meant(claim: Quantity, facts: Facts) -> list[Quantity]:
    """Those of its rule, else those that are handled in its way, else all of its thing."""
    its = [each for each in facts.of("pieces") if each.thing == claim.thing]
    if claim.thing == "dice":
        return its if _is_all_the_dice(claim) else _if_too_many(claim, its)
    if ruled := _of_its_rule(claim, its, facts):
        return ruled
    if handled := _handled_alike(claim, its, facts):
        # Whatever is done with some of them may be done with them all.
        whole = [each for each in its if _is_all(claim, each, its)]
        return _of_its_case(claim, handled, facts) + whole
    if _may_be_any_number(claim, _most(its), facts):
        shares = [each for each in its if each.is_each and each.values != (1,)]
        return _if_too_many(claim, shares if shares and claim.is_each else its)
    return _of_its_case(claim, [each for each in its if _is_a_count(each, claim.is_each)], facts)


def hands(facts: Facts) -> list[Quantity]:
    dealt = (each for each in facts.of("pieces") if each.thing == "card" and "hand" in each.acts)
    return [each for each in dealt if each.values != (1,)]


def _is_all_the_dice(claim: Quantity) -> bool:
    """Some of them may be kept, chosen or alike."""
    if claim.acts & {"reroll", "match"} or (
        claim.is_a_condition and (claim.beside("bare") or claim.beside("pieces"))
    ):
        return False
    if "roll" in claim.acts:
        return not (claim.limit or "again" in claim.cues)
    return not claim.acts & {"keep", "swap", "left"} and (not claim.is_a_condition or "total" in claim.acts)


def _of_its_rule(claim: Quantity, its: Sequence[Quantity], facts: Facts) -> list[Quantity]:
    rules, names = facts.rules_in(claim), facts.names
    ruled = [each for each in (*facts.of("pieces"), *facts.of("bare")) if rules & each.cues]
    alike = [
        each for each in ruled if each in its or names.is_a_card(each.thing) & names.is_a_card(claim.thing)
    ]
    ruled = alike or [each for each in ruled if not names.is_a_thing(each.thing)]
    return [each for each in ruled if claim.acts & _HANDLING & each.acts] or ruled


def _handled_alike(claim: Quantity, its: Sequence[Quantity], facts: Facts) -> list[Quantity]:
    """What is said of cards holds for any of them. If the model says nothing, the rules' own words do."""
    acts = _HANDLING & (claim.cues if "match" in claim.acts or _says_no_more(claim) else claim.acts)
    if claim.is_each and "gain" in claim.acts:
        acts |= {"hand"}

    def is_alike(fact: Quantity) -> bool:
        return bool(acts & fact.acts) or (claim.thing != "card" and VERB + claim.verb in fact.cues)

    is_a_card = facts.names.is_a_card
    cards = (
        each for each in facts.of("pieces") if is_a_card(each.thing) and "card" in (claim.thing, each.thing)
    )
    found = list(filter(is_alike, (*its, *(cards if is_a_card(claim.thing) else ()))))
    told = [each for each in facts.told if is_alike(each) and {claim.thing, NAME + claim.thing} & each.cues]
    # One of those rules is not held to another, and a summary may repeat any of them.
    if not found and all((each.text, each.acts) != (claim.text, claim.acts) for each in facts.told):
        found = [each for each in told if each.unit == "pieces"]
    # 1枚ずつ says how they are dealt, and not how many.
    return [each for each in found if not (each.is_each and each.values == (1,))] or found


def _says_no_more(claim: Quantity) -> bool:
    """Its own clause does nothing with them, as in 手札は、6枚です, so the rest of the sentence must say."""
    return claim.values[-1] <= A_FEW and claim.acts <= {"total"} and not claim.verb


def _is_all(claim: Quantity, fact: Quantity, its: Sequence[Quantity]) -> bool:
    is_most = fact.values == claim.values and 2 * fact.values[0] > _most(its)
    return is_most and "total" in fact.acts and not claim.is_each


def _may_be_any_number(claim: Quantity, most: int, facts: Facts) -> bool:
    """A few cards, and what is won or chosen, change with play. A game with no model may have any rule."""
    is_handled = bool(claim.acts & _HANDLING)
    is_a_few = (
        claim.thing not in facts.pieces
        and facts.names.is_a_card(claim.thing)
        and claim.thing not in lexicon.IDEAS.values()
    )
    if is_a_few and claim.values[-1] <= A_FEW and not claim.is_each and 2 * claim.values[-1] < most:
        return True
    if claim.acts & {"gain", "keep"} or (claim.is_a_condition and "total" not in claim.acts):
        return True
    return (is_handled or bool(claim.verb)) if not facts.is_complete else is_handled and claim.values == (1,)


def _is_a_count(fact: Quantity, of_each: bool) -> bool:
    return (of_each or not fact.is_each) if fact.acts == {"total"} else fact.values != (1,)


def _of_its_case(claim: Quantity, known: Sequence[Quantity], facts: Facts) -> list[Quantity]:
    """For so many players, or at such a level."""

    def is_a_case(cue: str) -> bool:
        is_a_level = cue[0] == NAME and facts.names.has(cue[1:]) and not facts.is_counted(cue[1:])
        return is_a_level or cue.endswith(" people")

    return closest(claim, known, is_a_case)


def _if_too_many(claim: Quantity, its: Sequence[Quantity]) -> list[Quantity]:
    """Nothing can be done with more of a thing than there are."""
    most = _most(its)
    return [each for each in its if each.values[-1] == most < claim.values[0]]


def _most(its: Sequence[Quantity]) -> int:
    return max((each.values[-1] for each in its), default=0)
