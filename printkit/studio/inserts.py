"""What the text editor's helpers insert: a rule's value, a figure, a diagram or an example."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import inspect as types

from printkit.issue.schema import bare
from printkit.play.examples import SAMPLE_GAME, topics_of
from printkit.problems import message
from printkit.rules.cards import Card
from printkit.rules.stock import written
from printkit.studio.forms import Form
from printkit.studio.project import Visit
from printkit.studio.slots import Slot

Insert = dict[str, str]


def inserts(visit: Visit) -> dict[str, list[Insert]]:
    draft, form = visit.draft(), Form(visit)
    issue, composer, labels, menus = draft.issue, draft.composer, form.labels, form.menus
    assert menus
    rules_slot = (each for each in form.top.children() if each.pattern == ("rules",))
    sets, values = (
        menus.of("sets"),
        [value for each in rules_slot for value in _values(form, each, "rules", [])],
    )
    values += (
        _insert(
            message("studio_count_of", visit.say, name=sets[name]),
            f"{{{{ {'decks' if own in issue.decks else 'tokens'}{_step(name)}.count }}}}",
            own.count,
        )
        for name, own in issue.sets.items()
    )
    values += (
        _insert(label, f"{{{{ game.{key} }}}}", value)
        for key, value in issue.game.facts().items()
        if type(value) is int and (label := labels.found(f"fact={key}"))
    )
    figures = [
        *(
            _insert(labels.choice(("figure",), name), f'{{{{ figure("{name}") }}}}')
            for name in composer.figures
            if name != "cover"
        ),
        *(
            _insert(sets[own.design.id], f"{{{{ card_list({_quoted(own.design.id)}) }}}}")
            for own in issue.decks
        ),
    ]
    examples = []
    if issue.has_model:
        own = [name for name in composer.examples.files if name not in ("scoring", SAMPLE_GAME)]
        rules = {each.id: menus.said(each.name) for each in issue.game.special_rules()}
        for name in dict.fromkeys((*own, *topics_of(issue.game))):
            label = (
                rules.get(name) or labels.found(f"topic={name}") or name * (name not in topics_of(issue.game))
            )
            examples += (
                [_insert(label, f"{{{{ example({_quoted(name)}, {_quoted(label)}) }}}}")] if label else []
            )
        examples.append(_insert(labels.found("topic=scoring"), '{{ worked_score("scoring") }}'))
    if len(pieces := _some_pieces(visit)) == 3:
        drawn = [
            _insert(
                message(label, visit.say), message(text, visit.lang, a=pieces[0], b=pieces[1], c=pieces[2])
            )
            for label, text in (
                ("studio_diagram_label", "studio_diagram"),
                ("studio_told_label", "studio_told"),
            )
        ]
        figures, examples = [*figures, drawn[0]], [*examples, drawn[1]]
    return {"values": values, "figures": figures, "examples": examples}


def _values(form: Form, slot: Slot, quoted: str, called: list[str]) -> Iterator[Insert]:
    """Each number that the game uses."""
    if not slot.container:
        is_a_number = any(isinstance(each, types.IntType | types.FloatType) for each in slot.members)
        if is_a_number and slot.value not in (None, "0") and slot.value[-1:].isdigit():
            yield _insert(" › ".join(called), f"{{{{ {quoted} }}}}", slot.value)
        return
    has_numbers_for_keys = isinstance(
        bare(getattr(slot.container, "key_type", types.AnyType())), types.IntType
    )
    for each in slot.children() if slot.is_written or slot.pattern[-1] in ("rules", "players") else ():
        step = each.path[-1]
        inner = f"[{step}]" if has_numbers_for_keys or isinstance(step, int) else _step(step)
        inner = f".{step}" if isinstance(slot.container, types.StructType) else inner
        if (
            form.labels.names(each.pattern) != "table"
            and each.pattern[-1] != "head_starts"
            and form.is_relevant(each)
        ):
            yield from _values(form, each, quoted + inner, [*called, form.label(each)])


def _some_pieces(visit: Visit) -> list[str]:
    issue = visit.draft().issue
    own = [written(piece) for each in issue.sets.values() for piece in each.pieces]
    cards = [str(each) for each in issue.stock.household if isinstance(each, Card)]
    return [each for each in dict.fromkeys((*own, *cards)) if each and " " not in each][:3]


def _step(key: str) -> str:
    return f".{key}" if key.isidentifier() and not hasattr(dict, key) else f"[{_quoted(key)}]"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _insert(label: str, text: str, value: Any = "") -> Insert:
    return {"label": label, "text": text, "value": str(value)}
