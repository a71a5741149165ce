"""What an issue can set in a `push_luck` game."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import field

from printkit.problems import Problem, problem
from printkit.rules.house_rules import house_faults
from printkit.rules.settings import (
    MAX_SPECIAL_RULES,
    Phrase,
    Rules,
    Settings,
    about,
    impossible_values,
    too_many,
)
from printkit.rules.vocabulary import DiceConditions, HouseRule


class Conditions(DiceConditions, frozen=True):
    """All that are given must hold."""

    def faults(self) -> Iterator[Problem]:
        if not self.reads_dice:
            yield problem("no_condition")

    hold = DiceConditions.fit_dice


class Bust(Settings, frozen=True):
    name: Annotated[Phrase, about("The rule's name in print.", ja="本にのせる名前。")]
    when: Annotated[Conditions, about("The rolls that end the turn.", ja="番が終わる目。")]
    lose: Annotated[
        Literal["turn", "half", "all"],
        about(
            "The turn's points are lost; with them, half or all of those banked.",
            ja="なくす点。turn（この番の点）, half（ためた点の半分も）, all（全部）。",
        ),
    ] = "turn"
    enabled: Annotated[bool, about("false switches the rule off.", ja="false で、このルールをやめます。")] = (
        True
    )


class Bonus(Settings, frozen=True):
    name: Annotated[Phrase, about("The rule's name in print.", ja="本にのせる名前。")]
    when: Annotated[Conditions, about("The rolls that earn it.", ja="ボーナスになる目。")]
    times: Annotated[
        int,
        about(
            "What the roll, with any earlier bonus, is multiplied by.",
            1,
            10,
            ja="目の合計（前のボーナスもふくめて）にかける数。",
        ),
    ] = 1
    add: Annotated[int, about("Points added after that.", 0, 999, ja="そのあとに足す点。")] = 0
    enabled: Annotated[bool, about("false switches the rule off.", ja="false で、このルールをやめます。")] = (
        True
    )

    def applied_to(self, points: int) -> int:
        return points * self.times + self.add

    def faults(self) -> Iterator[Problem]:
        if self.times == 1 and not self.add:
            yield problem("empty_bonus")


class Rulings(Settings, frozen=True):
    finish: Annotated[
        Literal["at_once", "one_more_turn"],
        about(
            "Reaching the goal wins at once, or banking it gives everyone else a last turn.",
            ja="at_once（とどいたらすぐ勝ち）, one_more_turn（ためたあと、ほかの人があと1回ずつ）。",
        ),
    ] = "at_once"


class PushLuckRules(Rules, frozen=True, kw_only=True):
    goal: Annotated[
        int, about("The points that end the game.", 10, 1000, ja="この点にとどくと、ゲームが終わります。")
    ]
    busts: Annotated[
        dict[str, Bust],
        about(
            "The rolls that end a turn, by id. The first that fits applies.",
            ja="番が終わる目。id ごとに書き、最初に当てはまるものだけが起こります。",
        ),
    ]
    bonuses: Annotated[
        dict[str, Bonus],
        about(
            "The rolls worth more, by id. All that fit apply, in order.",
            ja="点がふえる目。id ごとに書き、当てはまるものが順に全部つきます。",
        ),
    ] = field(default_factory=dict)
    rulings: Annotated[Rulings, about("How the game ends.", ja="ゲームの終わり方。")] = Rulings()
    special: Annotated[
        dict[str, HouseRule],
        about(
            "Special rules by id, in the order that they apply.",
            ja="とくべつなルール。書いた順に起こります。",
        ),
    ] = field(default_factory=dict)

    def every_roll(self) -> list[tuple[int, ...]]:
        return self.dice.every_roll()

    def faults(self) -> Iterator[Problem]:
        if excess := [
            *too_many("busts", self.busts, MAX_SPECIAL_RULES),
            *too_many("bonuses", self.bonuses, MAX_SPECIAL_RULES),
        ]:
            yield from excess
            return
        yield from house_faults(self.special, ("gain", "lose", "extra_turn"), {*self.busts, *self.bonuses})
        for name, special in self.special.items():
            if special.then == "gain" and special.whom != "self":  # Only the player can reach the goal.
                yield problem("unused_by_effect", key=("special", name, "who"), name="who", effect="gain")
        for rule in sorted(self.busts.keys() & self.bonuses.keys()):
            yield problem("listed_twice", key=("bonuses", rule), name=rule)
        busts = [bust.when for bust in self.busts.values() if bust.enabled]
        if all(any(when.hold(dice) for when in busts) for dice in self.every_roll()):
            yield problem("always_bust", key=("busts",))

    def impossible_conditions(self) -> Iterator[Problem]:
        for name, special in self.special.items():
            yield from special.impossible_dice(("special", name), self.dice) if special.enabled else ()
        rules: dict[str, Bust | Bonus] = {**self.busts, **self.bonuses}
        for name, rule in rules.items():
            if not rule.enabled:
                continue
            key = ("busts" if name in self.busts else "bonuses", name, "when")
            if wrong := impossible_values(key, rule.when, shows=self.dice.faces, total=self.dice.totals):
                yield from wrong
            elif not any(map(rule.when.hold, self.every_roll())):
                yield problem("impossible_conditions", key=key)
