"""Special rules, put together from the conditions and effects that this game allows."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from printkit.caches import cached_property
from printkit.problems import BadInput
from printkit.publish.shelf import needs_of
from printkit.rules.vocabulary import EFFECTS
from printkit.studio.menus import Menus
from printkit.studio.slots import Slot
from printkit.studio.yaml_values import as_read, in_one_line
from printkit.tabletop import TabletopGame

_PARTS = {part for parts in EFFECTS.values() for part in parts}
_ON_DICE, _ON_CARDS = ("shows", "doubles", "total"), ("rank", "suit", "colour")
_ON_ZONES = ("piece", "to", "picked", "holds", "event")
_FIRST_TRIED = ("extra_turn", "gain", "miss_turn", "take", "show")


def is_a_rule(slot: Slot) -> bool:
    return any(each.encode_name == "when" for kind in slot.members for each in getattr(kind, "fields", ()))


class RuleKit:
    def __init__(self, menus: Menus) -> None:
        self._menus, self._issue = menus, menus.issue

    def offers(self, rule: Slot, part: Slot) -> bool:
        """Whether that part of the rule, or that condition, means anything here."""
        name = part.pattern[-1]
        if part.pattern[-2] == "when":
            return name not in self._idle_conditions
        is_shared = any(each.pattern[-1] == "who" for each in rule.children())
        return not (is_shared and name in _PARTS) or name in EFFECTS.get(
            str((rule.value or {}).get("then")), (name,)
        )

    def effects(self, rule: Slot) -> list[str]:
        """Those that the game takes under this rule's conditions, or else all."""
        own = (name.removeprefix("then_") for name in dir(type(self._issue.game)) if name.startswith("then_"))
        every = [*EFFECTS, *own]
        return [
            each for each in every if self._works(rule, self.with_effect(rule, rule.value or {}, each))
        ] or every

    def with_effect(self, rule: Slot, value: dict[str, Any], effect: str) -> dict[str, Any]:
        """Without what the old effect took and this one does not, and with what it needs."""
        if effect not in EFFECTS or not any(each.pattern[-1] == "who" for each in rule.children()):
            left = {key: each for key, each in value.items() if key not in ("cards", "other")}
            return left | {"then": effect}
        left = {
            key: each for key, each in value.items() if key not in _PARTS - set(EFFECTS[effect]) | {"who"}
        }
        for part, names in (("pile", "shared_zones"), ("zone", "own_zones")):
            known = list(self._menus.of(names))
            if part in EFFECTS[effect] and known and left.get(part, "hand" * (part == "zone")) not in known:
                left[part] = known[0]
        return left | {"then": effect}

    def fresh(self, rule: Slot, name: str) -> dict[str, Any]:
        """A rule that works, for its author to change."""
        tried = list(self._samples(rule, name))
        return next((each for each in tried if self._works(rule, each)), tried[0])

    def _samples(self, rule: Slot, name: str) -> Iterator[dict[str, Any]]:
        parts = {each.pattern[-1] for each in rule.children()}
        conditions = [
            *([{"shows": [self._issue.game.rules.dice.sides]}] if "dice" in self._needs else []),
            *({"rank": [each]} for each in list(self._menus.of("ranks"))[-1:]),
            *({"piece": [each]} for each in list(self._menus.of("pieces"))[:1]),
            {"standing": "trailing"},
        ]
        for when in conditions:
            sample: dict[str, Any] = {"name": name, "when": when} | ({"add": 5} if "add" in parts else {})
            yield from (
                (self.with_effect(rule, sample, each) for each in _FIRST_TRIED)
                if "then" in parts
                else [sample]
            )

    def _works(self, rule: Slot, value: dict[str, Any]) -> bool:
        with suppress(BadInput):
            self._issue.with_rules({".".join([*rule.pattern[1:-1], "_tried"]): in_one_line(as_read(value))})
            return True
        return False

    @cached_property
    def _needs(self) -> list[str]:
        return needs_of(self._issue)

    @cached_property
    def _idle_conditions(self) -> set[str]:
        game = self._issue.game
        idle = {
            _ON_DICE: "dice" not in self._needs,
            ("doubles", "total"): game.rules.dice.count == 1,
            _ON_CARDS: "playing_cards" not in self._needs,
            _ON_ZONES: not isinstance(game, TabletopGame),
            ("piece", "to"): not self._menus.of("pieces"),
        }
        return {name for names, is_idle in idle.items() if is_idle for name in names}
