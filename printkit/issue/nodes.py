"""YAML as a tree of text, with the place of every value. Types come later, from the schema."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode

from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Key, Place, Problem, problem

MAX_VALUES = 100_000
MAX_DEPTH = 30

_FULL_WIDTH = re.compile(
    r"^ *(\u3000)[ \u3000]*(?:-\s|[\w.]+[:：]\s)|^ *(?:- )?[a-z_][a-z_0-9.]*(?:(：)|:(\u3000))|^ *-(\u3000)"
)


@dataclass(frozen=True)
class Node:
    """`blank` marks an unquoted empty value or null, which clears a setting that can be cleared."""

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    blank: bool = False
    folder: Path = field(default=Path(), compare=False)
    """Where the files that this value names are looked for."""
    rows: list["Node"] = field(default_factory=list, compare=False)
    """The rows of the spreadsheet that this value names, once it has been read."""

    def get(self, key: str) -> "Node | None":
        return self.value.get(key) if isinstance(self.value, dict) else None

    def place_of(self, key: Key) -> Place:
        """Where that value is, or else the nearest one around it."""
        node = self
        for step in key:
            if isinstance(node.value, dict) and step in node.value:
                node = node.value[str(step)]
            elif isinstance(step, int) and step < len(
                items := node.value if isinstance(node.value, list) else node.rows
            ):
                node = items[step]
            else:
                break
        return node.place

    def without(self, *keys: str) -> "Node":
        if not isinstance(self.value, dict):
            return self
        return replace(self, value={key: node for key, node in self.value.items() if key not in keys})

    def merged(self, over: "Node") -> "Node":
        """Mappings merge key by key; anything else is replaced."""
        if not (isinstance(self.value, dict) and isinstance(over.value, dict)):
            return over
        changed = {
            key: self.value[key].merged(n) if key in self.value else n for key, n in over.value.items()
        }
        return Node(self.value | changed, over.place)

    def nested(self, dotted: str) -> "Node":
        """This value under a dotted key, such as `scoring.joker`."""
        node = self
        for key in reversed(dotted.split(".")):
            node = Node({key: node}, self.place)
        return node


def read_yaml(path: Path, warnings: list[Problem] | None = None) -> Node:
    text = read_text(path)
    return parse_yaml(
        text.replace("\t", " ") if path.suffix.lower() == ".json" else text, shown(path), warnings
    )


def parse_yaml(text: str, file: str, warnings: list[Problem] | None = None, numbered: bool = True) -> Node:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if slip := _FULL_WIDTH.match(line):
            character = slip[slip.lastindex or 0]
            code = "full_width_colon" if character == "：" else "full_width_space"
            raise BadInput(problem(code, Place(file, number), column=line.index(character) + 1))
    reader = _Reader(
        file,
        lines,
        [] if warnings is None else warnings,
        count(1),
        numbered,
        Path(file).resolve().parent if numbered else Path.cwd(),
    )
    try:
        root = _composed(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        reason = getattr(error, "problem", None) or str(error).split("\n")[0]
        raise BadInput(
            problem("bad_yaml", reader.place(mark) if mark else Place(file), reason=reason)
        ) from error
    except RecursionError:
        raise BadInput(problem("too_complex", Place(file), values=MAX_VALUES, depth=MAX_DEPTH)) from None
    return reader.node(root, 0) if root else Node("", Place(file), blank=True)


@lru_cache(maxsize=256)
def _composed(text: str) -> Any:
    """Verification and preview read the same words and glossaries again and again."""
    return YAML(typ="base", pure=True).compose(text)


@dataclass
class _Reader:
    file: str
    lines: list[str]
    warnings: list[Problem]
    values: Iterator[int]
    numbered: bool
    folder: Path

    def place(self, mark: Any) -> Place:
        return Place(self.file, mark.line + 1 if self.numbered else None)

    def node(self, raw: Any, depth: int, place: Place | None = None) -> Node:
        place = place or self.place(raw.start_mark)
        if next(self.values) > MAX_VALUES or depth > MAX_DEPTH:
            raise BadInput(problem("too_complex", place, values=MAX_VALUES, depth=MAX_DEPTH))
        if isinstance(raw, ScalarNode):
            return self._scalar(raw, place)
        if not isinstance(raw, MappingNode):
            return Node([self.node(item, depth + 1) for item in raw.value], place)
        mapping: dict[str, Node] = {}
        for key, value in raw.value:
            where = self.place(key.start_mark)
            if not isinstance(key, ScalarNode):
                raise BadInput(problem("needs_quotes", where))
            if key.value in mapping:
                raise BadInput(
                    problem("duplicate_key", where, name=key.value, first=mapping[key.value].place)
                )
            mapping[key.value] = self.node(value, depth + 1, where)
        return Node(mapping, place)

    def _scalar(self, raw: Any, place: Place) -> Node:
        # JSON writes 𠮷 as two escaped surrogates.
        text = raw.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if not raw.style and raw.end_mark.line < len(self.lines):
            rest = self.lines[raw.end_mark.line][raw.end_mark.column :]
            if re.match(r" #[^\s#]", rest):
                self.warnings.append(problem("comment_cuts_text", place, whole=(text + rest).strip()))
        return Node(text, place, not raw.style and text in ("", "~", "null"), self.folder)
