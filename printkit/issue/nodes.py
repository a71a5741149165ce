"""YAML as a tree of text, with the place of every value. Types come later, from the schema."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import MappingNode, ScalarNode

from printkit.caches import Cache
from printkit.issue.text import check_length, composed, read_text, shown
from printkit.issue.yaml_syntax import MAX_DEPTH, MAX_VALUES, syntax_tree, too_complex
from printkit.problems import BadInput, Key, Place, Problem, gathered, problem

_MAX_BYTES = 1_000_000
_COMMENT = re.compile(r" ++#[^\s#].{0,200}")
_WORD_LINE = re.compile(r"(\w{1,99}): (\w{1,99})(?: +# .*)?|(?:#.*)?")
_BLANKS = ("", "~", "null")
_WORDS = Cache(128)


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
    warnings: list[Problem] = field(default_factory=list, compare=False)
    """About that spreadsheet."""

    def cleared(self) -> "Node":
        """With no text, if it is `null`."""
        return replace(self, value="") if self.blank and self.value else self

    def all_warnings(self) -> Iterator[Problem]:
        yield from self.warnings
        for node in self.value.values() if isinstance(self.value, dict) else ():
            yield from node.all_warnings()

    def get(self, key: str) -> "Node | None":
        return self.value.get(key) if isinstance(self.value, dict) else None

    def place_of(self, key: Key) -> Place:
        return self.nearest(key).place

    def nearest(self, key: Key) -> "Node":
        """That value, or else the nearest one around it."""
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
        return node

    def texts(self) -> Iterator[tuple[Place, str]]:
        """Every value at or under this one, with those of its spreadsheets."""
        if isinstance(self.value, str):
            yield self.place, self.value
        inner = self.value.values() if isinstance(self.value, dict) else self.value
        for node in self.rows if isinstance(inner, str) else inner:
            yield from node.texts()

    def contents(self) -> Hashable:
        """Equal only for the same values at the same places, with those of their spreadsheets."""
        value: Hashable
        if isinstance(self.value, str):
            value = self.value, *getattr(self.value, "__dict__", {}).values()
        elif isinstance(self.value, list):
            value = list, *(node.contents() for node in self.value)
        else:
            value = dict, *((key, node.contents()) for key, node in self.value.items())
        rows = (node.contents() for node in self.rows)
        return value, self.place.file, self.place.line, self.blank, self.folder, *rows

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


def read_yaml(path: Path, warnings: list[Problem] | None = None, slips: list[Problem] | None = None) -> Node:
    """Duplicate keys are added to `slips`, for a caller who will raise them with faults of its own."""
    text = read_text(path, _MAX_BYTES)
    text = text.replace("\t", " ") if path.suffix.lower() == ".json" else text
    return parse_yaml(text, shown(path), warnings, slips=slips)


def read_words(path: Path) -> Node:
    """The same node while the text is the same. It is for files that name no spreadsheet."""
    text, file = read_text(path, _MAX_BYTES), shown(path)
    return _WORDS.get((path, file, text), lambda: parse_yaml(text, file))


def parse_yaml(
    text: str,
    file: str,
    warnings: list[Problem] | None = None,
    numbered: bool = True,
    slips: list[Problem] | None = None,
) -> Node:
    if numbered and (words := _word_list(text, file)):
        return words
    root = syntax_tree(text, file, numbered)
    if not root:
        return Node("", Place(file), blank=True)
    with gathered() as own:
        return _Reader(
            file,
            text,
            [] if warnings is None else warnings,
            own if slips is None else slips,
            numbered,
            Path(file).resolve().parent if numbered else Path.cwd(),
        ).node(root, 0)


def _word_list(text: str, file: str) -> Node | None:
    """A glossary is hundreds of lines of `word: word`, over which the parser takes a fifth of a second."""
    entries: dict[str, Node] = {}
    folder = Path(file).resolve().parent
    for number, line in enumerate(text.split("\n"), 1):
        match = line.isprintable() and _WORD_LINE.fullmatch(line)
        if not match or match[1] in entries or number > MAX_VALUES // 2:
            return None
        if match[1]:
            entries[match[1]] = Node(match[2], Place(file, number), match[2] in _BLANKS, folder)
    return Node(entries, next(iter(entries.values())).place) if entries else None


def parse_argument(text: str, name: str) -> Node:
    """A value on the command line has no comments: it is YAML only in brackets or quotes."""
    text = composed(text).strip()
    if text.startswith(("[", "{", '"', "'")):
        return parse_yaml(text, name, numbered=False)
    check_length(text, Place(name))
    return Node(text, Place(name), text in _BLANKS, Path.cwd())


@dataclass
class _Reader:
    file: str
    text: str
    warnings: list[Problem]
    slips: list[Problem]
    numbered: bool
    folder: Path
    values: int = 0
    characters: int = 0

    def place(self, mark: Any) -> Place:
        return Place(self.file, mark.line + 1 if self.numbered else None)

    def node(self, raw: Any, depth: int, place: Place | None = None, name: str = "") -> Node:
        place = place or self.place(raw.start_mark)
        self.values += 1
        if self.values > MAX_VALUES or self.characters > _MAX_BYTES or depth > MAX_DEPTH:
            raise too_complex(place)
        if isinstance(raw, ScalarNode):
            return self._scalar(raw, place, name)
        if not isinstance(raw, MappingNode):
            return Node([self.node(item, depth + 1) for item in raw.value], place)
        mapping: dict[str, Node] = {}
        for key, value in raw.value:
            where = self.place(key.start_mark)
            if not isinstance(key, ScalarNode):
                raise BadInput(problem("needs_quotes", where))
            name = self._text(key, where)
            node = self.node(value, depth + 1, where, name)
            if mapping.setdefault(name, node) is not node:
                self.slips.append(problem("duplicate_key", where, name=name, first=mapping[name].place))
        return Node(mapping, place)

    def _text(self, raw: Any, place: Place) -> str:
        check_length(raw.value, place)
        self.characters += len(raw.value)
        if raw.style != '"':
            return str(raw.value)
        # JSON may escape any character, and writes 𠮷 as two surrogates.
        return composed(raw.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _scalar(self, raw: Any, place: Place, name: str) -> Node:
        text = self._text(raw, place)
        if not raw.style:
            comment = _COMMENT.match(self.text, raw.end_mark.index)
            if comment and _is_cut_short(name, text, comment[0]):
                self.warnings.append(problem("comment_cuts_text", place, whole=(text + comment[0]).strip()))
            if re.fullmatch("[“”][^“”]*[“”]", text):
                self.warnings.append(problem("curly_quotes", place, text=text))
        return Node(text, place, not raw.style and text in _BLANKS, self.folder)


def _is_cut_short(name: str, text: str, comment: str) -> bool:
    """`Game #1` was meant as one text. `true #why` and `Game  #why` were not."""
    if name in ("extends", "family", "issue"):
        return False
    if comment.lstrip()[1].isdigit() and not text.isdigit():
        return True
    return comment.startswith(" #") and not re.fullmatch(r"[\d-]+|true|false|null", text)
