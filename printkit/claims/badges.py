"""Players, age and playing time: what the cover's badges say."""

from printkit.claims.facts import Facts
from printkit.claims.quantity import Quantity, Setting, Verdict
from printkit.issue.load import Issue

_OF_AGE = frozenset(("対象", "対象年齢", "年齢", "向け", "age", "aged"))
_OF_ONE_HOME = frozenset(("うち", "家", "我が家", "作者", "total"))


def judge_badge(claim: Quantity, setting: Setting, facts: Facts, issue: Issue) -> Verdict:
    is_a_limit = bool(claim.limit or len(claim.values) > 1)
    if claim.is_a_rate or claim.is_past or not _is_of_the_game(claim, setting, is_a_limit):
        return Verdict()
    if claim.unit == "people":
        return _players(claim, setting, issue)
    if claim.is_a_condition and not claim.limit:
        return Verdict()
    if claim.unit == "age":
        age = issue.details.age
        return (
            Verdict((age,), claim.values[0] != age)
            if (is_a_limit and (claim.limit != "most" or len(claim.values) > 1)) or _OF_AGE & claim.cues
            else Verdict()
        )
    right = {
        issue.details.minutes,
        *(n for each in facts.known if each.unit == "minutes" for n in each.values),
    }
    return Verdict((issue.details.minutes,), not any(claim.values[0] <= n <= claim.values[-1] for n in right))


def _is_of_the_game(claim: Quantity, setting: Setting, is_a_limit: bool) -> bool:
    """A cover or a listing need not say that it speaks of playing."""
    if (
        "making" in claim.cues
        and not is_a_limit
        and claim.unit != "age"
        and (claim.verb or claim.acts or "playing" not in claim.cues)
    ):
        return False
    if "playing" in claim.cues or (claim.text.isascii() and claim.unit == "people"):
        return True
    if setting != "cover":
        return False
    if claim.thing == "家族" and claim.unit == "people" and not claim.cues & _OF_ONE_HOME:
        return True
    return is_a_limit or (
        claim.unit != "age"
        and claim.verb in ("", "掛かる")
        and (claim.unit == "minutes" or "対" in claim.text or not claim.thing)
    )


def _players(claim: Quantity, setting: Setting, issue: Issue) -> Verdict:
    """A range, a most or a least must be exact, unless it is advice or only one case."""
    players = issue.game.rules.players
    ends, is_one = (players.min, players.max), claim.values == (1,)
    is_within = all(players.min <= each <= players.max for each in claim.values)
    if is_one and (
        issue.game.solo_levels() or claim.is_a_condition or (setting == "rules" and not claim.limit)
    ):
        return Verdict()
    if claim.is_a_condition or {"aside", "best"} & claim.cues:
        return Verdict(ends, not is_within and not (claim.limit and claim.is_a_condition))
    if len(claim.values) > 1:
        return Verdict(
            ends, claim.values != ends and not (claim.values == (1, players.max) and issue.game.solo_levels())
        )
    if claim.limit:
        return Verdict(ends, claim.values[0] != (players.min if claim.limit == "least" else players.max))
    return Verdict(ends, not is_within)
