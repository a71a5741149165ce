"""What particular rolls come to, so that the book can say the case and not the mechanism."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.games.push_luck.settings import Bonus, Bust
from printkit.games.push_luck.turn import Luck

Dice = tuple[int, ...]


class Step(NamedTuple):
    rule: str
    before: int
    times: int
    add: int
    after: int


class Case(NamedTuple):
    """A roll, and what each of its bonuses makes of it in turn."""

    dice: Dice
    steps: tuple[Step, ...]
    points: int


class Cases:
    def __init__(self, lucks: Mapping[Dice, Luck]) -> None:
        self._lucks = {dice: luck for dice, luck in lucks.items() if list(dice) == sorted(dice)}

    def of_bust(self, rule: str, bust: Bust) -> dict[str, Any]:
        return {"taken_by": self._taken_by(rule, bust)}

    def of_bonus(self, rule: str, bonus: Bonus) -> dict[str, Any]:
        """`meetings` has a case for each set of earlier bonuses that this one can follow."""
        lucks = ((dice, luck) for dice, luck in self._lucks.items() if not luck.bust)
        cases = [_case(dice, luck) for dice, luck in lucks if (rule, bonus) in luck.bonuses]
        alone = [case for case in cases if len(case.steps) == 1]
        following = [case for case in reversed(cases) if case.steps[0].rule != rule]
        meetings = {tuple(step.rule for step in case.steps): case for case in following}
        worths = {case.points for case in cases}
        return {
            "taken_by": self._taken_by(rule, bonus),
            "always": worths.pop() if len(worths) == 1 and alone == cases else None,
            "sample": alone[len(alone) // 2] if alone else None,
            "overlaps": alone != cases,
            "meetings": [case for rules, case in meetings.items() if rules[-1] == rule],
            "order_matters": any(step.times > 1 for case in following for step in case.steps)
            and any(step.add for case in following for step in case.steps),
        }

    def table(self, sides: int) -> list[list[dict[str, Any]]]:
        """What each roll of two dice comes to, by the one die and then the other."""

        def cell(*dice: int) -> dict[str, Any]:
            luck = self._lucks[tuple(sorted(dice))]
            loses = luck.bust[1].lose if luck.bust else ""
            return {"points": luck.points, "loses": loses, "has_bonus": bool(luck.bonuses)}

        faces = range(1, sides + 1)
        return [[cell(first, second) for second in faces] for first in faces]

    def widest(self, busts: Mapping[str, Bust]) -> list[str]:
        """The busts that between them name every bad roll, without those that are only a kind of another."""
        rolls = {
            rule: set(filter(bust.when.hold, self._lucks)) for rule, bust in busts.items() if bust.enabled
        }
        found: list[str] = []
        for rule in sorted(rolls, key=lambda rule: -len(rolls[rule])):
            if rolls[rule].difference(*(rolls[each] for each in found)):
                found.append(rule)
        return found

    def _taken_by(self, rule: str, own: Bust | Bonus) -> dict[str, list[Dice]]:
        """The rolls that fit this rule and count as another, which is a bust."""
        found: dict[str, list[Dice]] = {}
        for dice, luck in self._lucks.items():
            if luck.bust and luck.bust[0] != rule and own.when.hold(dice):
                found.setdefault(luck.bust[0], []).append(dice)
        return found


def _case(dice: Dice, luck: Luck) -> Case:
    steps, points = [], sum(dice)
    for rule, bonus in luck.bonuses:
        steps.append(Step(rule, points, bonus.times, bonus.add, points := bonus.applied_to(points)))
    return Case(dice, tuple(steps), luck.points)
