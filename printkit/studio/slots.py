"""Each place in issue.yaml that can hold a value: its type, what is written there, and its default."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from msgspec import inspect as types

from printkit.caches import cached_property
from printkit.issue.details import Details
from printkit.issue.nodes import Node
from printkit.issue.schema import bare, type_info
from printkit.rules.settings import LANGUAGE, Settings
from printkit.studio.yaml_values import Steps, as_read, value_of

_CONTAINERS = (types.StructType, types.DictType, types.VarTupleType)


@dataclass(frozen=True)
class Slot:
    """`pattern` is its path with `*` for each id and row."""

    kind: types.Type
    path: tuple[str | int, ...]
    pattern: tuple[str, ...]
    node: Node | None
    default: Any = None
    is_required: bool = False

    @cached_property
    def members(self) -> list[types.Type]:
        """The shapes that it can take, but for nothing and a text by language."""
        members = [bare(each) for each in getattr(bare(self.kind), "types", [self.kind])]
        return [each for each in members if not (isinstance(each, types.NoneType) or _is_by_language(each))]

    @property
    def is_optional(self) -> bool:
        return bool(getattr(bare(self.kind), "includes_none", False))

    @property
    def is_phrase(self) -> bool:
        return any(_is_by_language(bare(each)) for each in getattr(bare(self.kind), "types", ()))

    @property
    def is_written(self) -> bool:
        return self.node is not None

    @cached_property
    def value(self) -> Any:
        return value_of(self.node) if self.node else in_brief(self.default)

    @cached_property
    def container(self) -> types.Type | None:
        """The member that its value now is, if that holds other values."""
        held = [each for each in self.members if isinstance(each, _CONTAINERS)]
        if isinstance(self.value, dict):
            return next((each for each in held if not isinstance(each, types.VarTupleType)), None)
        lists = [each for each in held if isinstance(each, types.VarTupleType)]
        is_a_scalar = len(held) < len(self.members) and not isinstance(self.value, list)
        return None if is_a_scalar else next(iter(lists or held), None)

    def children(self) -> Iterator["Slot"]:
        match kind := self.container:
            case types.StructType():
                yield from (self.child(field.encode_name) for field in kind.fields)
            case types.DictType() if isinstance(self.value, dict):
                yield from map(self.child, self.value)
            case types.VarTupleType() if isinstance(self.value, list):
                yield from map(self.child, range(len(self.value)))

    def child(self, step: str | int) -> "Slot":
        """Also of an entry or a row that is not there yet. Raises LookupError if there can be none."""
        kind, path = self.container, (*self.path, step)
        node = self.node.get(step) if self.node and isinstance(step, str) else None
        usual = None if self.node else self.default
        if isinstance(kind, types.StructType):
            field = {each.encode_name: each for each in kind.fields}[str(step)]
            default = _default_of(field) if usual is None else getattr(usual, field.name)
            return Slot(field.type, path, (*self.pattern, str(step)), node, default, field.required)
        if isinstance(kind, types.DictType) and isinstance(step, str):
            default = {str(key): each for key, each in (usual or {}).items()}.get(step)
            return Slot(kind.value_type, path, (*self.pattern, "*"), node, default)
        if isinstance(kind, types.VarTupleType) and isinstance(step, int) and step >= 0:
            nodes = self.node.value if self.node and isinstance(self.node.value, list) else []
            node, default = (next(iter(each[step:]), None) for each in (nodes, usual or ()))
            return Slot(kind.item_type, path, (*self.pattern, "*"), node, default)
        raise LookupError(step)

    def along(self, steps: Steps) -> list["Slot"]:
        """Itself, and then each on the way."""
        slots = [self]
        for step in steps:
            slots.append(slots[-1].child(step))
        return slots


def top_slot(source: Node, rules_type: type | None) -> Slot:
    """With no type for the rules, as when the family is unknown, they have no form."""
    details = type_info(Details)
    assert isinstance(details, types.StructType)
    fields = [
        msgspec.structs.replace(each, type=type_info(rules_type)) if each.name == "rules" else each
        for each in details.fields
        if rules_type or each.name != "rules"
    ]
    return replace(
        Slot(msgspec.structs.replace(details, fields=tuple(fields)), (), (), source), is_required=True
    )


def in_brief(value: Any) -> Any:
    """As it would be written. A group goes without the settings that are at their defaults."""
    if isinstance(value, Settings):
        fields = type_info(type(value)).fields  # type: ignore[attr-defined]
        given = ((each, getattr(value, each.name)) for each in fields)
        return {
            each.encode_name: in_brief(its)
            for each, its in given
            if each.required or its != _default_of(each)
        }
    if isinstance(value, dict):
        return {str(key): in_brief(each) for key, each in value.items()}
    return list(map(in_brief, value)) if isinstance(value, list | tuple) else as_read(value)


def _default_of(field: types.Field) -> Any:
    if field.default_factory is not msgspec.NODEFAULT:
        return field.default_factory()
    return None if field.default is msgspec.NODEFAULT else field.default


def _is_by_language(kind: types.Type) -> bool:
    return isinstance(kind, types.DictType) and getattr(bare(kind.key_type), "pattern", None) == LANGUAGE
