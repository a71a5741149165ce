"""issue.yaml as a tree of fields, made from the same types that read it."""

import re
from contextlib import suppress
from typing import Any

from msgspec import inspect as types

from printkit.issue.chain import ISSUE_FILE, read_chain
from printkit.issue.load import family_of
from printkit.issue.schema import bare, read_as
from printkit.issue.text import shown
from printkit.problems import BadInput
from printkit.publish.shelf import needs_of
from printkit.rules.settings import BOTH_HELPS, in_language
from printkit.studio.labels import labels_for
from printkit.studio.menus import Menu, Menus
from printkit.studio.project import Visit
from printkit.studio.slots import Slot, top_slot
from printkit.studio.special_rules import RuleKit, is_a_rule

Field = dict[str, Any]
_NO_FORM = ("format", "extends", "family", "found_examples", "profiles")
_WIDGETS = ("picture", "month", "date", "long", "table")
_FEW = 6
"""An entry with more settings than this shows only those in use."""
_SHAPES = {types.StructType: "group", types.DictType: "entries", types.VarTupleType: "list"}


class Form:
    def __init__(self, visit: Visit) -> None:
        project, source = visit.project, visit.project.source()
        rules_type = None
        with suppress(BadInput):
            rules_type = family_of(source, project.access.allow_python).rules_type
        self.top, self.lang = top_slot(source, rules_type), visit.lang
        self.labels = labels_for(str(getattr(source.get("family"), "value", "")), visit.say)
        draft = project.draft(visit.lang)
        self.menus = Menus(draft.issue, self.labels) if draft else None
        self.kit = RuleKit(self.menus) if self.menus else None
        parents = draft.issue.folders.issues[1:2] if draft else ()
        self._parent = next((top_slot(read_chain(each, (), [], [])[0], rules_type) for each in parents), None)
        self._own = shown(visit.files.path(ISSUE_FILE))

    def fields(self, keys: list[str]) -> list[Field]:
        """Of these keys, or else of all the others, if the first is "!"."""
        slots = {each.pattern[0]: each for each in self.top.children() if each.pattern[0] not in _NO_FORM}
        issue = self.menus.issue if self.menus else None
        idle = {"kept": not self._parent, "seed": issue and not issue.has_model}
        slots = {
            key: each for key, each in slots.items() if not idle.get(key) or (each.is_written and each.value)
        }
        chosen = [each for each in slots if each not in keys] if keys[:1] == ["!"] else keys
        return [self.field(slots[each]) for each in chosen if each in slots]

    def field(self, slot: Slot, rule: Slot | None = None) -> Field:
        """`rule` is the special rule that it is part of."""
        field = {
            "path": slot.path,
            "label": self.label(slot),
            "help": "" if (help := self._help(slot)).rstrip("。.") == self.label(slot) else help,
            "is_set": slot.is_required or (slot.is_written and slot.value not in (None, "", [], {})),
            "is_own": bool(slot.node and slot.node.place.file == self._own) and self._is_changed(slot),
            "is_required": slot.is_required,
            "is_optional": slot.is_optional,
            "shapes": self._shapes(slot),
        }
        return field | (self._holder(slot, rule) if slot.container else self._single(slot, rule))

    def _is_changed(self, slot: Slot) -> bool:
        """A new issue's file repeats some of its parent's settings, for its author to see."""
        try:
            return not self._parent or self._parent.along(slot.path)[-1].value != slot.value
        except LookupError:
            return True

    def label(self, slot: Slot) -> str:
        if slot.pattern[-1] != "*":
            return self.labels.setting(slot.pattern)
        name, step = slot.value.get("name") if isinstance(slot.value, dict) else None, slot.path[-1]
        if name and isinstance(name, str | dict):
            return str(in_language(name, self.lang))
        if isinstance(step, int):
            return str(step + 1)
        return (
            self._named(slot.pattern[:-1]).get(step)
            or self.labels.found(f"{slot.pattern[-2]}={step}")
            or step
        )

    def shown_value(self, slot: Slot) -> Any:
        value = slot.value
        if slot.is_phrase and isinstance(value, dict):
            value = in_language(value, self.lang)
        if any(isinstance(each, types.BoolType) for each in slot.members) and not slot.container:
            with suppress(BadInput):
                return read_as(bool, slot.node) if slot.node else value == "true"
        if isinstance(slot.container, types.VarTupleType):
            return value if isinstance(value, list) else [value] if value else []
        return value if isinstance(value, str) or slot.container else ""

    def _single(self, slot: Slot, rule: Slot | None) -> Field:
        members = [each for each in slot.members if type(each) not in _SHAPES]
        number = next((each for each in members if isinstance(each, types.IntType | types.FloatType)), None)
        takes_text = any(isinstance(each, types.StrType | types.AnyType) for each in members)
        names = self.labels.names(slot.pattern) or self.labels.names(slot.pattern[:-1]) * isinstance(
            slot.path[-1], int
        )
        menu = self._choices(slot.pattern, members) or (self._menu(names, slot.pattern) if takes_text else {})
        if rule and self.kit and slot.pattern[-1] == "then" and takes_text:
            menu, takes_text = (
                {each: self.labels.choice(slot.pattern, each) for each in self.kit.effects(rule)},
                False,
            )
        kind = (
            "yes_no"
            if any(isinstance(each, types.BoolType) for each in members)
            else "choice"
            if menu
            else "text"
        )
        return {
            "kind": names if names in _WIDGETS else "number" if number and not takes_text else kind,
            "value": self.shown_value(slot),
            "options": _listed(menu),
            "takes_text": takes_text,
            "min": getattr(number, "ge", None),
            "max": getattr(number, "le", None),
        }

    def _holder(self, slot: Slot, rule: Slot | None) -> Field:
        kind, rule = slot.container, slot if is_a_rule(slot) else rule
        if isinstance(kind, types.VarTupleType):
            item = slot.child(0)
            if not all(type(each) in _SHAPES for each in item.members) and not any(
                isinstance(each, dict) for each in self.shown_value(slot)
            ):
                one = self._single(item, rule)
                return one | {"kind": "list", "value": self.shown_value(slot), "of": one["kind"]}
            if isinstance(slot.value, str) or self.labels.names(slot.pattern) == "table":
                return {"kind": "table"}
        if slot.value is None and slot.is_optional:
            return {"kind": "absent"}
        children = [each for each in slot.children() if self._is_offered(each, rule)]
        if isinstance(kind, types.StructType):
            is_sparse = slot.pattern[-1] in ("*", "when") and (
                len(children) > _FEW or slot.pattern[-1] == "when"
            )
            fields = [self.field(each, rule) for each in children]
            return {
                "kind": "rule" if rule is slot else "group",
                "children": fields,
                "is_sparse": is_sparse and rule is not slot,
            }
        key = bare(kind.key_type) if isinstance(kind, types.DictType) else None
        menu = (self._choices(slot.pattern, [key]) or self._named(slot.pattern)) if key else {}
        entry = slot.child("" if key else 0)
        return {
            "kind": "entries",
            "children": [self.field(each, rule) for each in children if each.value is not None],
            "options": _listed(
                {name: label for name, label in menu.items() if name not in (slot.value or ())}
            ),
            "asks_key": bool(key) and not any(isinstance(each, types.StructType) for each in entry.members),
            "takes_text": not isinstance(key, types.LiteralType),
        }

    def is_relevant(self, slot: Slot) -> bool:
        """Some settings matter only under one value of another."""
        key, *values = self.labels.needs(slot.pattern) or [""]
        return not key or str(self.shown_value(self.top.child("rules").child(key))).lower() in values

    def _is_offered(self, slot: Slot, rule: Slot | None) -> bool:
        if not self.is_relevant(slot):
            return False
        if slot.is_written or not (self.kit and self.menus):
            return True
        if slot.pattern == ("rules", "dice"):
            return "dice" in needs_of(self.menus.issue)
        return rule is None or self.kit.offers(rule, slot)

    def _choices(self, pattern: tuple[str, ...], members: list[types.Type]) -> Menu:
        pattern = pattern[:-1] if pattern[-1] == "*" else pattern
        values = [str(value) for each in members for value in getattr(each, "values", ())]
        return {value: self.labels.choice(pattern, value) for value in self.labels.in_order(pattern, values)}

    def _named(self, pattern: tuple[str, ...]) -> Menu:
        return self._menu(self.labels.names(pattern), pattern)

    def _menu(self, names: str, pattern: tuple[str, ...]) -> Menu:
        if names == "listed":
            return self.labels.listed(pattern[:-1] if pattern[-1] == "*" else pattern)
        return self.menus.of(names) if self.menus else {}

    def _shapes(self, slot: Slot) -> list[Field]:
        """For a setting that can be written in more than one way."""
        shapes = {_SHAPES.get(type(each), "single"): n for n, each in reversed(list(enumerate(slot.members)))}
        if slot.pattern[-1] in ("layout", "back") and not slot.container:
            return []  # An empty layout of one's own would only blank the cards.
        now = _SHAPES.get(type(slot.container), "single")  # type: ignore[arg-type]
        return [
            {"shape": name, "member": n, "is_now": name == now}
            for name, n in sorted(shapes.items(), key=lambda each: each[1])
        ] * (len(shapes) > 1)

    def _help(self, slot: Slot) -> str:
        """A help line names the choices as a file has them, and a form has their labels."""
        schema = getattr(slot.kind, "extra_json_schema", None) or {}
        words = str(schema.get(BOTH_HELPS, {}).get(self.labels.lang, schema.get("description", "")))
        members = slot.child(0).members if isinstance(slot.container, types.VarTupleType) else slot.members
        for value, label in self._choices(slot.pattern, members).items() if self.labels.lang == "ja" else ():
            if value.isidentifier() and len(value) > 1:
                words = re.sub(rf" ?`?(?<![A-Za-z_]){value}(?![A-Za-z_])`? ?", f"「{label}」", words)
        return "" if slot.pattern[-1] == "*" else self.labels.help(slot.pattern) or words.replace("`", "")


def _listed(menu: Menu) -> list[dict[str, str]]:
    return [{"value": value, "label": label} for value, label in menu.items()]


def form(visit: Visit, *, keys: list[str]) -> list[Field]:
    return Form(visit).fields(keys)
