"""What a paragraph's lines turn out to be: words, the items of a list in Japanese style, or pictures."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from markdown_it.token import Token

_ITEM = re.compile(
    r"[ \u3000]*(?:[・･•](?![・･•])|([①-⑳㉑-㉟㊱-㊿❶-❿]|（\d{1,2}）|[０-９]{1,2}[．）](?!\d)))[ \u3000]*"
)
_NEW_LINE = re.compile("[ \u3000]*[※●○◎■□◆◇★☆▼▶]")
_BREAKS = ("softbreak", "hardbreak")


class Passage(NamedTuple):
    """`label` is an item's own number. Pictures that have a line to themselves are a passage."""

    kind: Literal["words", "item", "picture"]
    tokens: list["Token"]
    label: str = ""


def passages(tokens: Sequence["Token"]) -> list[Passage]:
    found: list[Passage] = []
    for joint, line in _lines(tokens):
        words = line[0].content if line[0].type == "text" else ""
        shown = [each for each in line if each.tag != "a" and (each.type != "text" or each.content.strip())]
        if shown and all(each.type == "image" for each in shown):
            found.append(Passage("picture", shown))
        elif (item := _ITEM.match(words)) and (words[item.end() :] or len(line) > 1):
            found.append(
                Passage("item", [line[0].copy(content=words[item.end() :]), *line[1:]], item[1] or "")
            )
        elif joint and found and found[-1].kind != "picture":
            found[-1].tokens.extend(
                [joint.copy(type="hardbreak") if _NEW_LINE.match(words) else joint, *line]
            )
        else:
            found.append(Passage("words", line))
    return found


def _lines(tokens: Sequence["Token"]) -> Iterator[tuple["Token | None", list["Token"]]]:
    """Each with the break before it. A break inside emphasis or a link ends none."""
    joint, line, depth = None, list["Token"](), 0
    for token in tokens:
        depth += token.nesting
        if token.type in _BREAKS and line and not depth:
            yield joint, line
            joint, line = token, []
        else:
            line.append(token)
    if line:
        yield joint, line
