"""A picture's size, and what stands beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from printkit.document import blocks as b
from printkit.problems import BadInput, problem, unknown

_LENGTH = re.compile(r"(\d{1,4}(?:\.\d+)?) *(%|mm|cm|px|)")
_SCREEN = 640
"""The width in pixels that a picture's `width=` is taken to be a share of."""
_BESIDE_TEXT = 0.38
_MOST_ABREAST = 6
_SIDES = ("left", "right", "centre", "center")


def sized(picture: b.Picture, width: str = "", height: str = "", align: str = "") -> b.Picture:
    """Lengths are as `50%`, `40mm` or a number of pixels. A height has no percent."""
    if align and align not in _SIDES:
        raise BadInput(unknown("unknown_value", align, _SIDES[:3]))
    picture = replace(picture, side="left" if align == "left" else "right" if align == "right" else "")
    for typed, is_width in ((height, False), (width, True)):
        if typed in ("", "auto"):
            continue
        if not (length := _LENGTH.fullmatch(typed)) or not float(length[1]):
            raise BadInput(problem("bad_picture_size", text=typed))
        number, unit = float(length[1]), length[2]
        if unit in ("mm", "cm"):
            mm = number * (10 if unit == "cm" else 1)
            picture = replace(picture, millimetres=(mm, 0) if is_width else (0, mm))
        elif is_width:
            picture = replace(picture, share=min(1, max(0.05, number / (100 if unit == "%" else _SCREEN))))
    return picture


def abreast(first: b.Block, second: b.Block) -> list[b.Block]:
    """Pictures that were typed on one line stand side by side."""
    columns = first.columns if isinstance(first, b.SideBySide) else ((first,),)
    columns += ((second,),)
    if len(columns) > _MOST_ABREAST or not all(isinstance(each, b.Picture) for each in chain(*columns)):
        return [first, second]
    return [b.SideBySide(columns, place=first.place)]


def beside_their_text(blocks: Sequence[b.Block]) -> Iterator[b.Block]:
    """A picture that is aligned left or right stands beside the block that follows it."""
    rest = list(reversed(blocks))
    while rest:
        block = rest.pop()
        if (
            isinstance(block, b.Picture)
            and block.side
            and rest
            and isinstance(rest[-1], b.Paragraph | b.Items | b.Panel | b.TextTable)
        ):
            picture = (
                replace(block, share=_BESIDE_TEXT)
                if block.share == 1 and not any(block.millimetres)
                else block
            )
            columns: tuple[b.Blocks, ...] = ((picture,), (rest.pop(),))
            yield b.SideBySide(columns if block.side == "left" else columns[::-1], place=block.place)
        else:
            yield block
