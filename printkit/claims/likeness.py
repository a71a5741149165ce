"""Which of a game's facts a claim may mean.

All that measure the same thing are candidates. Its names, then its words, rule out those that fit it less
well than another. What is left may be several, or all of them, and a true claim agrees with one.
"""

from dataclasses import replace

from printkit.claims import lexicon, pieces
from printkit.claims.cues import closest, is_a_name, is_a_verb, is_a_word, ties
from printkit.claims.facts import Facts
from printkit.claims.quantity import NAME, Quantity

_OF_A_BARE_NUMBER = lexicon.words("goal count hand")
_AT_THE_START = lexicon.words("出発 スタート 始め 初め 開始 持ち点 ~始める @#1")
_OF_A_NAME = lexicon.words("total gain lose goal match play")


def meant(claim: Quantity, facts: Facts) -> list[Quantity]:
    if claim.unit == "pieces" and facts.is_counted(claim.thing):
        return pieces.meant(claim, facts)
    found = closest(claim, _same_measure(claim, facts), is_a_name)
    rules = (cue for cue in claim.cues if cue in facts.rules or cue.endswith(" bare"))
    if any(all(cue in each.cues for each in found) for cue in rules):
        return found  # One rule may be told by any of its numbers.
    found = closest(claim, found, is_a_word)
    # A verb tells ぼうしをわすれた from ぼうしがとんだ, but says too little alone.
    return closest(claim, found, is_a_verb) if any(ties(claim, each) for each in found) else found


def _same_measure(claim: Quantity, facts: Facts) -> list[Quantity]:
    alike = facts.of(claim.unit)
    match claim.unit:
        case "bare" | "pieces":
            return (
                _by_name(claim, facts)
                if len(claim.values) == 1 or "count" in claim.acts
                else _ranges(claim, facts)
            )
        case "other":
            is_a_rule = claim.counter and (facts.rules_in(claim) or claim.limit == "most" or claim.values[1:])
            return [each for each in (*alike, *facts.told) if is_a_rule and each.counter == claim.counter]
        case "times":
            return _times(claim, facts)
        case "rounds":
            turns = [each for each in facts.of("times") if each.acts == {"goal"}]
            return [each for each in alike if not each.is_ordinal] or turns
        case "squares":
            return _squares(claim, alike)
        case "pairs" | "kinds" if claim.thing in lexicon.PAPER:
            return []
        case "kinds":
            counted = [each for each in facts.of("pieces") if each.thing == claim.thing != ""]
            return alike + counted
        case "points" if ("hand" in claim.acts or claim.is_each) and claim.cues & _AT_THE_START:
            return [each for each in alike if "hand" in each.acts] or alike
        case "share":
            return [each for each in alike if facts.rules_in(claim) & each.cues]
        case "sides":
            return alike if "dice" in claim.cues else []
        case "yen":
            return alike if "points" in claim.cues else []
        case _:
            return alike


def _ranges(claim: Quantity, facts: Facts) -> list[Quantity]:
    return [each for each in facts.of(claim.unit) if len(each.values) > 1]


def _times(claim: Quantity, facts: Facts) -> list[Quantity]:
    """A game is played so many times in rounds, and a round in as many tricks as a hand has cards."""
    alike = facts.of("times")
    if claim.verb in ("遊ぶ", "繰り返す") or (
        "playing" in claim.cues and claim.acts <= {"total", "play", "sum"}
    ):
        return [*alike, *facts.of("rounds"), *pieces.hands(facts)]
    if claim.is_each and claim.is_a_condition and "goal" in claim.cues:  # 10回ずつふったら終わり
        return [*alike, *facts.of("rounds")]
    return [each for each in alike if claim.acts & each.acts & {"roll", "reroll", "pass"}] or alike


def _squares(claim: Quantity, alike: list[Quantity]) -> list[Quantity]:
    """Where a move leads must be where some square's does."""
    alike = [each for each in alike if each.is_ordinal == claim.is_ordinal or "goal" in each.acts]
    if claim.is_ordinal and claim.acts == {"move"} and not claim.is_a_condition:
        return [each for each in alike if each.acts or ties(claim, each)]
    return alike


def _by_name(claim: Quantity, facts: Facts) -> list[Quantity]:
    """A number of no known measure, beside the name of a rule, a square or a card, must be one of its own."""
    named = facts.rules_in(claim)
    if not (named or claim.is_a_condition):
        named = {cue for cue in claim.cues if cue[0] == NAME and cue[1] != "#"}
    if claim.unit == "pieces":
        if claim.verb or not claim.acts <= _OF_A_NAME or claim.thing == "suit":
            return []
        named -= {NAME + claim.thing}
    if claim.is_ordinal:  # A face or a rank.
        return [each for each in facts.faces if named & each.cues]
    its = [each for each in facts.known if named & each.cues or NAME + each.thing in named]
    its += [replace(each, values=(n,)) for each in its for n in each.beside()]
    if claim.unit == "bare" or not claim.thing:
        its += (each for each in facts.known if claim.acts & each.acts & _OF_A_BARE_NUMBER)
    return its
