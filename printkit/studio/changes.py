"""A form's changes, as edits of the issue's own issue.yaml. What is inherited is never touched."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec import inspect as types

from printkit.issue.chain import ISSUE_FILE
from printkit.issue.nodes import Node
from printkit.problems import BadInput, Place, problem
from printkit.studio.files import Conflict
from printkit.studio.forms import Form
from printkit.studio.project import Visit
from printkit.studio.slots import Slot, in_brief
from printkit.studio.special_rules import is_a_rule
from printkit.studio.tables import adopt
from printkit.studio.yaml_values import as_read, with_value, without_value

Path = list[str | int]
_JAPANESE = re.compile("[\u3040-\u9fff]")


def set_value(visit: Visit, *, path: Path, value: str | bool | list[str] | None, was: Any = None) -> None:
    """`was` is what the field showed, if it is to be refused when somebody else has changed it."""
    form = Form(visit)
    *outer, slot = slots = _along(form, path)
    if was is not None and form.shown_value(slot) not in (was, value):
        raise Conflict(problem("studio_setting_changed", now=str(form.shown_value(slot))))
    new: Any = value
    if slot.is_phrase and isinstance(value, str):
        new = _phrase(slot.value, value, visit.lang)
    elif value == "" and slot.is_optional:
        new = None
    if form.kit and path[-1] == "then" and is_a_rule(rule := outer[-1]):
        changed = form.kit.with_effect(rule, rule.value or {}, str(value))
        _write(visit, outer, changed)
        # What the old effect took may be inherited, and then has to be written over.
        for part in Form(visit).top.along(rule.path)[-1].children():
            if part.is_written and part.pattern[-1] not in changed:
                _write(visit, _along(Form(visit), list(part.path)), in_brief(part.default), tuple(rule.path))
    else:
        _write(visit, slots, new)


def add(visit: Visit, *, path: Path, key: str = "", name: str = "") -> Path:
    """An entry or a row; or a group that was absent. Gives its path."""
    form = Form(visit)
    slot = (slots := _along(form, path))[-1]
    if isinstance(slot.container, types.DictType):
        ids = (f"{slot.pattern[-1].removesuffix('s')}_{n}" for n in count(1))
        slots.append(slot.child(key.strip() or next(each for each in ids if each not in (slot.value or ()))))
    elif isinstance(slot.container, types.VarTupleType):
        slots.append(slot.child(len(slot.value or ())))
    if (new := slots[-1]) is slot or new.value is None:
        _write(visit, slots, form.kit.fresh(new, name) if form.kit and is_a_rule(new) else _sample(new, name))
        for each in new.children():
            if form.labels.names(each.pattern) == "table":
                with suppress(BadInput):  # The issue has some other fault. The grid will offer the copy.
                    adopt(visit, path=list(each.path))
    return list(new.path)


def reshape(visit: Visit, *, path: Path, member: int) -> None:
    slots = _along(Form(visit), path)
    slot = slots[-1]
    _write(visit, slots, _sample(slot, "", slot.members[member % len(slot.members)]))


def reset(visit: Visit, *, path: Path) -> None:
    """Back to what is inherited, or to its default."""
    slots = _along(Form(visit), path)
    if any(isinstance(step, int) for step in path):
        _save(visit, slots, without_value)
    else:
        visit.files.save(
            visit.project.changed_yaml(ISSUE_FILE, lambda now: without_value(now, path)), tuple(path)
        )


def remove(visit: Visit, *, path: Path) -> None:
    """What is inherited cannot be deleted, so it is cleared, switched off, or made 0."""
    reset(visit, path=path)
    if isinstance(path[-1], int):
        return
    slot = (slots := _along(Form(visit), path))[-1]
    if slot.is_written and slot.value is not None:
        has_switch = any(each.pattern[-1] == "enabled" for each in slot.children())
        cleared = None if slot.is_optional else 0 if slot.pattern[-1] == "*" else in_brief(slot.default)
        _write(
            visit,
            [*slots, slot.child("enabled")] if has_switch else slots,
            False if has_switch else cleared,
            tuple(path),
        )


def _along(form: Form, path: Path) -> list[Slot]:
    try:
        if path:
            return form.top.along(path)
    except LookupError:
        pass
    raise BadInput(problem("studio_no_setting", name=".".join(map(str, path))))


def _write(visit: Visit, slots: list[Slot], value: Any, subject: object = None) -> None:
    _save(visit, slots, lambda whole, steps: with_value(whole, steps, as_read(value)), subject)


def _save(visit: Visit, slots: list[Slot], change: Callable[[Any, Any], Any], subject: object = None) -> None:
    """A list replaces the inherited one, and a group replaces its default, so those are written whole."""
    path = slots[-1].path
    whole = next(
        (each for each in slots[:-1] if isinstance(each.value, list) or not each.is_written), slots[-1]
    )
    value = change(whole.value, path[len(whole.path) :])
    texts = visit.project.changed_yaml(ISSUE_FILE, lambda now: with_value(now, whole.path, value))
    visit.files.save(texts, subject or path)


def _phrase(old: Any, words: str, lang: str) -> Any:
    """Writing the English leaves the Japanese as it is."""
    if isinstance(old, dict):
        return old | {lang: words}
    return {"ja": old, "en": words} if lang == "en" and _JAPANESE.search(old or "") else words


def _sample(slot: Slot, name: str, kind: types.Type | None = None) -> Any:
    """The least that has this type."""
    kind = kind or slot.container or slot.members[0]
    match kind:
        case types.StructType():
            empty = Slot(kind, slot.path, slot.pattern, Node({}, Place("")))
            needed = (
                each for each in empty.children() if each.is_required or (name and each.pattern[-1] == "name")
            )
            return {each.pattern[-1]: _sample(each, name) for each in needed}
        case types.DictType():
            return {}
        case types.VarTupleType():
            return []
        case types.LiteralType():
            return kind.values[0]
        case types.BoolType():
            return True
        case types.IntType() | types.FloatType():
            return max(1, kind.ge or 1)
        case types.AnyType():
            return [{"name": name}]
    return {"url": "https://", "art": "cat", "face": "cat"}.get(slot.pattern[-1], name)
