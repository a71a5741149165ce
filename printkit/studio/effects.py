"""What a setting does, in the book's own sentences: those that would change with it."""

import re
from contextlib import suppress

from printkit.compose.inline import parse_inline
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.issue.variations import variations
from printkit.play.expect import flow
from printkit.problems import BadInput
from printkit.rules.settings import in_language
from printkit.studio.project import Visit
from printkit.verify.mentions import Mentions

_MOST_SENTENCES, _MOST_TRIED = 3, 8
_LEAD = re.compile(r"^\s*(?:#+|[-*>]|\d+\.)\s+|\{[^{}]*}\s*$|<figure [^>]*>")
_END = re.compile(r"(?<=[。？])(?![」）*])|(?<=[a-z0-9][.?]) ")


def effect(visit: Visit, *, path: list[str | int]) -> dict[str, list[str]]:
    """`now` is what the book says of it. If that is nothing, `otherwise` is what another value would add."""
    issue, key = visit.draft().issue, ".".join(map(str, path[1:]))
    kept = visit.project.kept.get("mentions")
    if not kept or kept[0] is not issue or kept[1] != visit.lang:
        kept = visit.project.kept["mentions"] = issue, visit.lang, Mentions(issue, visit.lang)
    book: Mentions = kept[2]
    now = _sentences(book.text)
    for name, value in _others(issue, key)[:_MOST_TRIED]:
        with suppress(BadInput):
            other = _sentences(book.text_under(issue.with_rules({name: flow(value)})))
            gone, come = ([each for each in a if each not in b] for a, b in ((now, other), (other, now)))
            if gone or come:
                is_a_rule = name.endswith(".enabled") and name != key
                if is_a_rule:
                    return {"now": _of_rule(issue, key, gone, visit.lang), "otherwise": []}
                return {"now": _fullest(gone), "otherwise": [] if gone else _fullest(come)}
    return {"now": [], "otherwise": []}


def _others(issue: Issue, key: str) -> list[tuple[str, object]]:
    found = dict(variations(issue.game.rules))
    names = [each for each in (key, f"{key}.enabled") if each in found]
    names = names or [each for each in found if each.startswith(f"{key}.")][:1]
    return [(name, value) for name in names for value in found[name]]


def _of_rule(issue: Issue, key: str, gone: list[str], lang: str) -> list[str]:
    """Its line on the 早見表 has its condition and its effect together."""
    rule = next((each for each in issue.game.special_rules() if each.id == key.rpartition(".")[2]), None)
    name = in_language(rule.name, lang) if rule and isinstance(rule.name, str | dict) else ""
    named = [n for n, each in enumerate(gone) if name and each.startswith(name) and len(each) > len(name)]
    return gone[named[-1] :][:_MOST_SENTENCES] if named else _fullest(gone)


def _fullest(sentences: list[str]) -> list[str]:
    whole = [each for each in sentences if each.endswith(("。", "."))]
    return (whole or sentences)[:2]


def _sentences(markdown: str) -> list[str]:
    lines = (_LEAD.sub("", line).replace("<br>", " ").replace("|", " ") for line in markdown.split("\n"))
    said = (plain(parse_inline(line, [])) for line in lines if line.strip(" -:"))
    return list(dict.fromkeys(each.strip() for line in said for each in _END.split(line) if each.strip()))
