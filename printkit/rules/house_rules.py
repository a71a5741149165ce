"""The shared special rules, for a family that has dice, seats and points, but no zones."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from printkit.problems import Problem, problem, unknown
from printkit.rules.scenes import Label, Word, word
from printkit.rules.settings import MAX_SPECIAL_RULES, too_many
from printkit.rules.sides import EACH_ALONE
from printkit.rules.table import Table
from printkit.rules.vocabulary import HouseRule

_ON_ZONES = ("rank", "suit", "colour", "piece", "to", "picked", "holds", "event")


def house_faults(
    listed: Mapping[str, HouseRule], effects: Collection[str], taken: Collection[str]
) -> Iterator[Problem]:
    """`taken` are the ids of the family's own rules."""
    yield from too_many("special", listed, MAX_SPECIAL_RULES)
    for name, rule in listed.items():
        key = ("special", name)
        if name in taken:
            yield problem("listed_twice", key=key, name=name)
        if rule.then not in effects:
            yield unknown("unknown_value", rule.then, effects, key=(*key, "then"))
        for condition in (each for each in _ON_ZONES if getattr(rule.when, each)):
            yield unknown(
                "unknown_key",
                condition,
                ("shows", "doubles", "total", "standing"),
                key=(*key, "when", condition),
            )


def apply_house_rules(
    listed: Mapping[str, HouseRule],
    rolls: Sequence[Sequence[int]],
    seat: int,
    totals: Sequence[int],
    table: Table,
    points: list[int],
    resting: list[int] | None = None,
    is_playing: Callable[[int], bool] = lambda seat: True,
) -> bool:
    """At the end of a turn. All are judged before any applies. True if the player goes again."""
    players, goes_again = len(totals), False
    others = [each for n in range(1, players) if is_playing(each := (seat + n) % players)]
    for name, rule in listed.items():
        fits = any(map(rule.when.fit_dice, rolls)) and rule.when.fit_standing(totals, seat, EACH_ALONE)
        seats = rule.seats(seat, others, totals, EACH_ALONE) if others or rule.whom == "self" else []
        is_moot = rule.then in ("extra_turn", "miss_turn") and not any(map(is_playing, seats))
        if not (rule.enabled and fits and seats) or is_moot:
            continue
        table.fire(name)
        table.note("house.fired", rule=name)
        for each in seats:
            if rule.then == "extra_turn":
                goes_again = True
                table.note("house.again", seat=each)
            elif rule.then == "miss_turn" and resting is not None:
                resting[each] = min(9, resting[each] + rule.count)
                table.note("house.resting", seat=each, change=rule.count)
            else:
                change = rule.count if rule.then == "gain" else -min(rule.count, points[each])
                points[each] += change
                table.note("house.bonus" if change else "house.no_points", seat=each, change=change)
    return goes_again


def house_sentence(kind: str, rule: str, facts: Mapping[str, int], names: Sequence[Label]) -> Word:
    """For an event whose kind begins with `house.`."""
    name = names[facts["seat"]] if "seat" in facts else ""
    return word(kind.replace("house.", "house_"), rule=rule, name=name, change=facts.get("change", 0))
