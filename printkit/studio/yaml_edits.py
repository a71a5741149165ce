"""Changing what a YAML file says by the smallest edits, so that its comments and layout stay.

ruamel's own round trip re-indents the whole file, and moves comments that follow a changed value.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from printkit.issue.nodes import parse_yaml
from printkit.issue.text import composed
from printkit.issue.yaml_syntax import syntax_tree
from printkit.problems import BadInput, Place, problem
from printkit.studio.yaml_values import as_read, in_one_line, value_of

_Edit = tuple[int, int, str]


def says(text: str, file: str) -> Any:
    return value_of(parse_yaml(text, file))


def rewritten(text: str, file: str, value: dict[str, Any]) -> str:
    """The text that says `value`. It is read back, as anchors and the like can defeat an edit."""
    text, value = text if text.endswith("\n") or not text else text + "\n", as_read(value)
    old, root, editor = says(text, file), syntax_tree(text, file, True), _Editor(text)
    is_block = root is None or (isinstance(root, MappingNode) and not root.flow_style)
    edits = editor.mapping(root, old or {}, value, 0, 0) if is_block else editor.value(root, old, value, None)
    try:
        changes = list(edits)
    except ValueError:  # A key is written with ?, and has no colon.
        changes = []
    for _, (start, end, new) in sorted(
        enumerate(changes), key=lambda each: (each[1][:2], each[0]), reverse=True
    ):
        text = text[:start] + new + text[end:]
    try:
        if (says(text, file) or {}) == says(composed(in_one_line(value)), file):
            return text
    except BadInput:
        pass
    raise BadInput(problem("studio_edit_as_text", Place(file)))


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text

    def value(self, node: Any, old: Any, new: Any, key: Any) -> Iterator[_Edit]:
        """`key` is its key's node, in a block mapping."""
        if old == new:
            return
        is_block = not isinstance(node, ScalarNode) and not node.flow_style
        colon = self._text.index(":", key.end_mark.index) + 1 if key else node.start_mark.index
        if isinstance(new, dict) and new and isinstance(node, MappingNode) and is_block:
            yield from self.mapping(node, old, new, colon, node.value[0][0].start_mark.column)
        elif isinstance(new, dict) and new and key and _is_empty(node):
            yield from self.mapping(None, {}, new, colon, key.start_mark.column + 2)
        elif isinstance(new, list) and new and isinstance(node, SequenceNode) and is_block:
            yield from self._sequence(node, old, new)
        elif isinstance(node, MappingNode) and isinstance(new, dict) and list(old) == list(new):
            for (_, inner), name in zip(node.value, old, strict=True):
                yield from self.value(inner, old[name], new[name], None)
        elif key and is_block:
            yield colon, colon, " " + in_one_line(new)
            yield self._cut(self._next_line(colon), self._next_line(self._end(node)))
        elif key:
            yield self._remarks(node, colon)
            yield colon, colon if _is_empty(node) else self._end(node), " " + in_one_line(new)
        else:
            yield self._remarks(node, colon)
            yield colon, self._end(node), in_one_line(new)

    def _remarks(self, node: Any, start: int) -> _Edit:
        """Those inside a value that is being replaced go above its line."""
        outside, line = list(self._text[: self._end(node)]), self._line_of(start)
        for each in _scalars(node):
            first = (
                self._next_line(each.start_mark.index) if each.style in ("|", ">") else each.start_mark.index
            )
            outside[first : each.end_mark.index] = "_" * len(outside[first : each.end_mark.index])
        found = re.findall(r"(?<=\s)#.*", "".join(outside[start:])) if not _is_empty(node) else []
        indent = " " * (len(self._text[line:]) - len(self._text[line:].lstrip(" ")))
        return line, line, "".join(f"{indent}{each}\n" for each in found)

    def mapping(
        self, node: Any, old: dict[str, Any], new: dict[str, Any], start: int, column: int
    ) -> Iterator[_Edit]:
        end = self._next_line(start) if start else len(self._text)
        for (key, inner), name in zip(node.value if node else (), old, strict=True):
            last = key.end_mark.index if _is_empty(inner) else self._end(inner)
            end = self._next_line(last)
            if name in new:
                yield from self.value(inner, old[name], new[name], key)
            else:
                yield self._removal(key.start_mark.index, last, name == next(iter(old)))
        if under := re.compile(rf"(?: {{{column + 1},}}#.*\n)+").match(self._text, end):
            end = under.end()
        for name in (each for each in new if each not in old):
            yield self._addition(name, new[name], start, end, column)

    def _sequence(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[_Edit]:
        same = 0
        while same < min(len(old), len(new)) and old[same] == new[same]:
            same += 1
        items, gone = list(zip(node.value, old, strict=True)), range(same, same + len(old) - len(new))
        for item, _ in (items[n] for n in gone):
            yield self._cut(self._line_of(item.start_mark.index), self._next_line(self._end(item)))
        for (item, before), after in zip(
            (each for n, each in enumerate(items) if n not in gone), new, strict=False
        ):
            yield from self.value(item, before, after, None)
        end, dash = self._next_line(self._end(node)), self._line_of(node.start_mark.index)
        indent = self._text[dash : self._text.index("-", dash)]
        yield end, end, "".join(f"{indent}- {in_one_line(each)}\n" for each in new[len(old) :])

    def _addition(self, name: str, value: Any, start: int, end: int, column: int) -> _Edit:
        """A new issue lists its unused settings as comments, and such a one is used where it stands."""
        indent, key = " " * column, in_one_line(name)
        outside = re.compile(rf"\n(?! {{{column}}}| *#|\n)").search(self._text, max(start, end - 1))
        unused = re.compile(rf"^{indent}# {re.escape(key)}:.*?((?: {{2,}}# .*)?)\n", re.MULTILINE)
        if found := unused.search(self._text, start, outside.end() if outside else len(self._text)):
            return found.start(), found.end(), f"{indent}{key}: {in_one_line(value)}{found[1]}\n"
        return end, end, _in_lines(name, value, indent)

    def _removal(self, start: int, end: int, is_first: bool) -> _Edit:
        """A line with a remark becomes a comment, as it was before it was used."""
        line, after = self._line_of(start), self._next_line(end)
        if is_first and self._text[line:start].strip():  # It shares its line with a list's dash.
            return start, after, "\n"
        if "#" in self._text[end:after] and "\n" not in self._text[start:end]:
            return start, start, "# "
        return self._cut(line, after)

    def _cut(self, start: int, end: int) -> _Edit:
        """All but the lines that are comments."""
        cut = self._text[start:end]
        indent = cut[: len(cut) - len(cut.lstrip(" "))]
        return start, end, "".join(indent + line for line in re.findall(r"(?m)^ *(#.*\n)", cut))

    def _end(self, node: Any) -> int:
        if isinstance(node, ScalarNode) or node.flow_style:
            return len(self._text[: node.end_mark.index].rstrip())
        key, last = node.value[-1] if isinstance(node, MappingNode) else (None, node.value[-1])
        return self._text.index(":", key.end_mark.index) + 1 if key and _is_empty(last) else self._end(last)

    def _line_of(self, position: int) -> int:
        return self._text.rfind("\n", 0, position) + 1

    def _next_line(self, position: int) -> int:
        return self._text.index("\n", position) + 1


def _scalars(node: Any) -> Iterator[Any]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for each in chain(*node.value) if isinstance(node, MappingNode) else node.value:
            yield from _scalars(each)


def _is_empty(node: Any) -> bool:
    return isinstance(node, ScalarNode) and not node.value and not node.style


def _in_lines(name: str, value: Any, indent: str) -> str:
    head = f"{indent}{in_one_line(name)}:"
    if isinstance(value, dict) and any(isinstance(each, dict) for each in value.values()):
        return head + "\n" + "".join(_in_lines(key, each, indent + "  ") for key, each in value.items())
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return head + "\n" + "".join(f"{indent}  - {in_one_line(each)}\n" for each in value)
    return f"{head} {in_one_line(value)}\n"
