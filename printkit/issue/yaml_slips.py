"""Why YAML could not be read, in an author's terms, and at the line where the mistake was made."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.tokens import (
    FlowMappingEndToken,
    FlowMappingStartToken,
    FlowSequenceEndToken,
    FlowSequenceStartToken,
    ScalarToken,
)

from printkit.problems import code_points

_PAIRS = {"[": "]", "{": "}", '"': '"', "'": "'"}
_MOST_TOKENS = 100_000


class YamlSlip(NamedTuple):
    """`line` counts from 0."""

    code: str
    line: int
    facts: dict[str, str]


def explained(error: Exception, text: str) -> YamlSlip:
    mark, context = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    said, doing = str(getattr(error, "problem", "")), str(getattr(error, "context", ""))
    suspect = re.search(r"\\U(?!000|0010)|^%YAML", text, re.MULTILINE)
    at = mark.index if mark else int(getattr(error, "position", suspect.start() if suspect else 0))

    def slip(code: str, position: int, **facts: str) -> YamlSlip:
        start = text.rfind("\n", 0, position) + 1
        line = text[start:].partition("\n")[0].strip()
        shown = "".join(each if each.isprintable() else " " for each in line[:40])
        return YamlSlip(code, text.count("\n", 0, position), {"text": shown, **facts})

    if hasattr(error, "position"):
        return slip("control_character", at, code_point=code_points(text[at]))
    if "escape" in said or text.startswith("\\U", at):
        return slip("yaml_backslash", at)
    if (opened := _left_open(text, at, context.index if context and "quoted" in doing else None)) is not None:
        return slip("not_closed", opened, opening=text[opened], closing=_PAIRS[text[opened]])
    line = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    if "\\t" in said or re.match(r" *\t", line):
        return slip("yaml_tab", at)
    if "simple key" in doing and context:
        return slip("yaml_colon_missing", context.index)
    if "another document" in said:
        return slip("yaml_two_documents", at)
    if "mapping values" in said:
        above = text[: text.rfind("\n", 0, at) + 1].rstrip()
        if line.count(": ") + line.endswith(":") > 1:
            return slip("yaml_needs_quotes", at)
        if re.fullmatch(r" *[\w.]+:\S.*", above.rpartition("\n")[2]):
            return slip("yaml_colon_missing", len(above) - 1)
        return slip("yaml_indent", at)
    if "block" in doing and not text[text.rfind("\n", 0, at) + 1 : at].strip():
        return slip("yaml_indent", at)
    return slip("bad_yaml" if "flow" in doing or not mark else "yaml_needs_quotes", at)


def _left_open(text: str, fault: int, last_quote: int | None) -> int | None:
    """The quote or bracket that has swallowed the text up to the fault, if one has."""
    brackets: list[int] = []
    quotes: list[tuple[int, int]] = []
    for token in _tokens(text):
        if (start := token.start_mark.index) > fault:
            break
        if isinstance(token, FlowMappingStartToken | FlowSequenceStartToken) and text[start] in "[{":
            brackets.append(start)
        elif isinstance(token, FlowMappingEndToken | FlowSequenceEndToken) and brackets:
            del brackets[len(brackets) - (_PAIRS[text[brackets[-1]]] == text[start]) :]
        elif isinstance(token, ScalarToken) and text[start] in "\"'":
            quotes.append((start, token.end_mark.index))
    # The next quote that the author typed has been taken to close it.
    for start, end in quotes:
        if "\n" in text[start:end] and not re.match(r"[ \t]*(?:[,\]}#\n]|$)", text[end : end + 99]):
            return start
    if last_quote is not None:
        return last_quote
    unmatched = (
        at for at in reversed(brackets) if text.count(text[at], at) > text.count(_PAIRS[text[at]], at)
    )
    return next(unmatched, None)


def _tokens(text: str) -> list[Any]:
    """Up to the fault. The scanner holds some back while they may yet be a key."""
    yaml, tokens = YAML(typ="base", pure=True), list[Any]()
    held: list[Any] = []
    with suppress(YAMLError, ValueError, OverflowError, AssertionError):
        for token in islice(yaml.scan(text), _MOST_TOKENS):
            tokens.append(token)
            held = yaml.scanner.tokens
    return [*tokens, *held]
