"""Why a template failed, in an author's terms. Jinja's and Python's own words are never shown."""

import re
from collections.abc import Iterable

from jinja2 import TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError

from printkit.problems import Place, Problem, problem, unknown

_CLOSINGS = {"{{": "}}", "{%": "%}", "{#": "#}", "(": ")", "[": "]", "{": "}", '"': '"', "'": "'"}
_BLOCKS = ("if", "for", "call", "macro", "filter", "block", "with", "raw")
_TAGS = (
    *_BLOCKS,
    *(f"end{name}" for name in _BLOCKS),
    "else",
    "elif",
    "set",
    "endset",
    "include",
    "import",
    "from",
)
_PIECE = re.compile(r"""(["'])(?:\\.|(?!\1)[^\\\n])*+\1|%\}|\{%|["'()\[\]{}]|\n[ \t]*\n""")
_QUOTED = re.compile(r"'([^']*)'")


def syntax_slip(
    error: TemplateSyntaxError, source: str, place: Place | None, filters: Iterable[str]
) -> Problem:
    """`place` is the file's, or for a short wording that of its value."""

    def at(line: int) -> Place | None:
        return Place(place.file, line) if place and error.filename else place

    said = error.message or ""
    name = quoted[1] if (quoted := _QUOTED.search(said)) else ""
    if said.startswith("No filter"):
        return unknown("unknown_filter", name, sorted(filters), at(error.lineno))
    if said.startswith("Encountered unknown tag") and name not in _TAGS:
        return unknown("unknown_tag", name, _TAGS, at(error.lineno))
    if found := _left_open(source):
        position, opening, closing = found
        text = source[source.rfind("\n", 0, position) + 1 :].partition("\n")[0].strip()[:40]
        line = source.count("\n", 0, position) + 1
        if line <= error.lineno or said.startswith(("Missing", "Unexpected end")):
            return problem("not_closed", at(line), opening=opening, closing=closing, text=text)
    if said.startswith("Encountered unknown tag"):
        return problem("stray_tag", at(error.lineno), name=name)
    text = source.split("\n")[min(error.lineno - 1, source.count("\n"))].strip()
    code = "full_width_in_template" if re.match(r"unexpected char '[^\0-\x7f]", said) else "bad_template"
    return problem(code, at(error.lineno), text=text[:60], character=name)


def failure(error: Exception, place: Place | None, names: Iterable[str]) -> Problem:
    """What went wrong while a template ran. `names` are those that every template knows."""
    said = str(error)
    name = next(reversed(_QUOTED.findall(said)), "")
    if isinstance(error, SecurityError):
        return problem("unsafe_template", place, name=next(iter(_QUOTED.findall(said)), "")[:60])
    if isinstance(error, UndefinedError | KeyError) and name:
        return unknown("unknown_name", name[:60], names, place)
    if isinstance(error, UndefinedError | LookupError):
        return problem("no_such_item", place)
    if isinstance(error, ZeroDivisionError):
        return problem("divided_by_zero", place)
    if "cannot be printed" in said:
        return problem("not_printable", place)
    return problem("wrong_arguments" if "argument" in said else "wrong_kind_of_value", place)


def _left_open(source: str) -> tuple[int, str, str] | None:
    """The first tag, bracket or quote that is not closed, or else the last block."""
    blocks: list[tuple[int, str]] = []
    position = 0
    while opening := re.compile(r"\{[{%#]").search(source, position):
        if opening[0] == "{#":
            if (position := source.find("#}", opening.end())) < 0:
                return opening.start(), "{#", "#}"
            continue
        position, unclosed = _end_of_tag(source, opening)
        if unclosed:
            return position, unclosed, _CLOSINGS[unclosed]
        name = (
            found[1] if (found := re.match(r"\{%[-+]?\s*(\w+)", source[opening.start() : position])) else ""
        )
        if name in _BLOCKS:
            blocks.append((opening.start(), name))
        elif name.startswith("end") and any(name == f"end{each}" for _, each in blocks):
            if name != f"end{blocks[-1][1]}":
                break
            blocks.pop()
        if name == "raw":
            end = re.compile(r"\{%[-+]?\s*endraw").search(source, position)
            position = end.start() if end else len(source)
    return (blocks[-1][0], f"{{% {blocks[-1][1]} %}}", f"{{% end{blocks[-1][1]} %}}") if blocks else None


def _end_of_tag(source: str, opening: re.Match[str]) -> tuple[int, str]:
    """Where it ends; or where something in it is left open, and what."""
    open_ = [(opening.start(), opening[0])]
    for piece in _PIECE.finditer(source, opening.end()):
        if piece[1]:
            continue
        if piece[0] in "\"'":
            return piece.start(), piece[0]
        if len(open_) == 1 and source.startswith(_CLOSINGS[opening[0]], piece.start()):
            return piece.start() + 2, ""
        if piece[0] == _CLOSINGS[open_[-1][1]]:
            open_.pop()
        elif piece[0] in ("(", "[", "{") and not source.startswith("{{", piece.start()):
            open_.append((piece.start(), piece[0]))
        elif len(open_) > 1 or piece[0] not in ")]":
            break
    return open_[-1]
