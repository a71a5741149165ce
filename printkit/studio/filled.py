"""How a template comes out under today's rules, so that an editor can show its words and fold its logic."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, groupby
from typing import Any, Literal

from jinja2 import ChoiceLoader, DictLoader, TemplateSyntaxError

from printkit.compose.escape import show
from printkit.compose.sections import before_the_end
from printkit.compose.template_text import as_template
from printkit.compose.wording import Wording, stamp_of
from printkit.problems import PrintkitError
from printkit.studio.labels import Labels, labels_for
from printkit.studio.project import Visit
from printkit.studio.texts import text
from printkit.verify.mentions import without_pictures

_HIDDEN, _WORDS = -1, -2
_STATEMENT = re.compile(r"\{%[-+]?\s*(\w+)\s*([\w.]*)")
_QUOTED = re.compile(r'\(\s*"([^"]*)"')
_MARKUP = re.compile(r"\*\*|《[^《》]*》|｜|<w?br>|\\$", re.MULTILINE)


@dataclass
class _Token:
    """`said` is what it first came out as, or None if it never did."""

    kind: Literal["data", "variable", "block", "comment"]
    start: int
    end: int
    said: str | None = None
    stamp: str = ""


def filled(visit: Visit, *, name: str) -> dict[str, Any]:
    """A span with no `words` is not printed. `spans` is None for a template that fails."""
    typed = text(visit, name=name)["text"]
    source, spans = as_template(typed), None
    if not name.endswith(".md") or "{" not in source or len(source) != len(typed):
        return {"text": typed, "spans": []}
    labels = labels_for("", visit.say)
    try:
        wording = without_pictures(Wording(visit.draft().issue, visit.lang, "none"))
        tokens = list(_tokens(wording, source))
        _try_out(wording, name.partition("/")[2], source, tokens, labels)
        spans = _spans(source, tokens, labels) if any(each.said for each in tokens) else []
    except (PrintkitError, TemplateSyntaxError):
        pass  # The pages show the fault.
    return {"text": typed, "spans": spans}


def _tokens(wording: Wording, source: str) -> Iterator[_Token]:
    """The lexer leaves out the white space that it trims, so each piece is looked for."""
    at = start = 0
    for _, kind, value in wording.sandbox.lex(source):
        found = source.index(value, at)
        at = found + len(value)
        if kind.endswith("_begin"):
            start = found
        if kind == "data":
            yield _Token("data", found, at)
        elif kind.endswith("_end") and (tag := kind.removesuffix("_end")) != "raw":
            yield _Token(tag, start, found + len(value.rstrip()))  # type: ignore[arg-type]
        elif kind == "raw_begin":
            raise TemplateSyntaxError("raw", 0)


def _try_out(wording: Wording, name: str, source: str, tokens: list[_Token], labels: Labels) -> None:
    def noted(n: int, value: object = "") -> object:
        token = tokens[n]
        if not token.said:
            said = str(wording.markup(value))
            token.said = source[token.start : token.end] if token.kind == "data" else show(said)
            token.stamp = stamp_of(said)
        return value

    def noting(n: int, token: _Token) -> str:
        typed = source[token.start : token.end]
        if token.kind == "variable":
            return f"{{{{ noted({n}, ({_expression(source, token)})) }}}}"
        return f"{{{{ noted({n}) }}}}{typed}" if token.kind != "comment" else ""

    sandbox = wording.sandbox
    assert sandbox.loader
    noting_source = "".join(noting(*each) for each in enumerate(tokens))
    sandbox.loader = ChoiceLoader([DictLoader({name: noting_source}), sandbox.loader])
    sandbox.globals.update(_stand_ins(wording, labels), noted=noted)
    if (section := name.removesuffix(".md")) in (*before_the_end(wording.sections), "quick"):
        wording.render(name, name=section)
    else:
        wording.render("rulebook.md")
        wording.render("quick.md")


def _stand_ins(wording: Wording, labels: Labels) -> dict[str, Callable[..., str]]:
    def called(kind: str, name: object = "", title: object = "", *_: object, **named: object) -> str:
        title = named.get("title", title) if kind in ("example", "worked_score") else ""
        return f"［{labels.choice(('part',), kind)}{f': {wording.markup(title)}' if title else ''}］"

    kinds = ("example", "worked_score", "figure", "picture", "card_list", "assembly", "qr", "contents")
    return {kind: partial(called, kind) for kind in (*kinds, "turn_steps", "excerpt")}


def _chip(source: str, token: _Token, labels: Labels) -> str:
    if token.said is None or token.kind != "block":
        return _MARKUP.sub("", token.said or "").strip()
    typed = source[token.start : token.end]
    verb, callee = found.groups() if (found := _STATEMENT.match(typed)) else ("", "")
    if verb == "call":
        title = quoted[1] if (quoted := _QUOTED.search(typed)) and callee != "pictured" else ""
        return f"▼ {labels.found(f'part={callee}') or labels.found('part=panel')} {title}".strip()
    return {"endcall": "▲", "include": f"［{labels.found('part=include')}］"}.get(verb, "")


def _prose(source: str, token: _Token) -> str:
    """Whole sentences for the author to take over, with a watch on the rules that they came from."""
    said = (token.said or "").strip()
    if token.kind != "variable" or not re.search(r"[。、]|\w[.,]( |$)", said) or re.search("[［#{]", said):
        return ""
    return f'{said}{{{{ reworded(({_expression(source, token)}), "{token.stamp}") }}}}'


def _expression(source: str, token: _Token) -> str:
    return source[token.start + 2 : token.end - 2].removeprefix("-").removesuffix("-").strip()


def _spans(source: str, tokens: list[_Token], labels: Labels) -> list[dict[str, Any]]:
    """In the units of a browser's strings."""
    owners, chips, shown = [_HIDDEN] * len(source), dict[int, str](), "\n\n"
    for n, token in enumerate(tokens):
        if token.kind == "data" and token.said:
            for at in range(token.start, token.end):
                # Blank lines between pieces of logic would leave the words far apart.
                if source[at] != "\n" or shown[-2:] != "\n\n" or owners[at - 1] == _WORDS:
                    owners[at], shown = _WORDS, shown[-1] + source[at]
        elif chip := _chip(source, token, labels):
            owners[token.start : token.end] = [n] * (token.end - token.start)
            chips[n], shown = chip, "  "
            if token.kind == "block" and source[token.end : token.end + 1] == "\n":
                owners[token.end], shown = _WORDS, " \n"
    units = [0, *accumulate(1 + (each > "\uffff") for each in source)]
    runs = ((owner, list(run)) for owner, run in groupby(range(len(source)), owners.__getitem__))
    return [
        {"from": units[run[0]], "to": units[run[-1] + 1], "words": chips.get(owner, "")}
        | ({"prose": prose} if owner >= 0 and (prose := _prose(source, tokens[owner])) else {})
        for owner, run in runs
        if owner != _WORDS and source[run[0] : run[-1] + 1].strip()
    ]
