"""Rules for blocks. `env["places"]` has the place of each character, where those are known."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock

from printkit.compose.escape import hidden

_PIPE = re.compile(r"(?<!\\)\|")
_RULED = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)*\|?")
# The pipes that may belong to a reading, the surest first.
_IN_A_READING = (
    re.compile(r"\{[^{}|]+(\|)[^{}]+\}"),
    re.compile(r"\|\s*(\|)[^|《》\s]+《"),
    re.compile(r"[^|\s](\|)[^|《》\s]+《"),
    re.compile(r"\s(\|)[^|《》\s]+《"),
)
_WORDS_AFTER_A_LABEL = re.compile(r"\[[^\]]+\]:\s*(?![^\s/.#]*[/.#])\S*[^\0-\x7f]")


def block_rules(markdown: MarkdownIt) -> None:
    rules = markdown.block.ruler
    rules.at("table", _table, {"alt": ["paragraph", "reference"]})
    rules.at("lheading", _underlined)
    rules.at("reference", _reference)
    rules.before("table", "comment", _comment, {"alt": ["paragraph", "reference", "blockquote"]})


def _begins(state: StateBlock, line: int) -> int:
    return state.bMarks[line] + state.tShift[line]


def _line(state: StateBlock, line: int) -> str:
    return state.src[_begins(state, line) : state.eMarks[line]]


def _comment(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """It may have empty lines in it. Whatever follows it on its last line is still Markdown."""
    if not state.src.startswith("<!--", start := _begins(state, first)):
        return False
    if (close := state.src.find("-->", start + 2, state.eMarks[end - 1])) < 0:
        return False
    last = first + state.src.count("\n", start, close)
    rest = state.src[close + 3 : state.eMarks[last]].lstrip()
    if rest and last == first:
        return False
    if not silent:
        state.line = last if rest else last + 1
        if rest:
            state.bMarks[last], state.tShift[last] = state.eMarks[last] - len(rest), 0
            state.sCount[last] = state.blkIndent
    return True


def _underlined(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A `---` after an included file or a template's tag underlines nothing that its author could see."""
    count = len(state.tokens)
    if not rules_block.lheading(state, first, end, silent):
        return False
    if places := state.env.get("places"):
        above, below = places[state.eMarks[state.line - 2]], places[_begins(state, state.line - 1)]
        if above and below and above.line and (above.file, above.line + 1) != (below.file, below.line):
            del state.tokens[count:]
            state.line = first
            return False
    return True


def _reference(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """`[注意]: 3回まで` is a sentence, and no link's address."""
    return not _WORDS_AFTER_A_LABEL.match(_line(state, first)) and rules_block.reference(
        state, first, end, silent
    )


def _table(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """A row's spare cells are not dropped: they join its last, and the row is marked `is_too_long`."""
    if first + 2 > end or "|" not in (head := _line(state, first)):
        return False
    if not _RULED.fullmatch(ruled := _line(state, first + 1).strip().replace("\t", " ")):
        return False
    count, source, known = len(_cells(ruled)), state.src, len(state.tokens)
    state.src = source[: _begins(state, first)] + _with_readings(head, count) + source[state.eMarks[first] :]
    is_table = rules_block.table(state, first, end, silent)
    state.src = source
    cells: list[str] = []
    for token in state.tokens[known:]:
        if token.type == "tr_open" and token.map:
            cells = _cells(_with_readings(_line(state, token.map[0]), count))
            token.meta["is_too_long"] = any(map(str.strip, cells[count:]))
            if token.meta["is_too_long"]:
                cells[count - 1 :] = [hidden("|").join(cells[count - 1 :])]
        elif token.type == "inline" and cells:
            token.content = cells.pop(0).strip().replace("\\|", "|")
    return is_table


def _cells(line: str) -> list[str]:
    cells = _PIPE.split(line.strip())
    return cells[not cells[0] : len(cells) - (not cells[-1])]


def _with_readings(line: str, count: int) -> str:
    """While a row has too many cells, a pipe that may belong to a reading is made full-width."""
    for pattern in _IN_A_READING:
        while len(_cells(line)) > count and (pipe := pattern.search(line)):
            line = f"{line[: pipe.start(1)]}｜{line[pipe.end(1) :]}"
    return line
