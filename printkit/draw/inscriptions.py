"""The words on a card, across or down, in the largest type that fits their box."""

from contextlib import nullcontext, suppress

from printkit.display.geometry import Box
from printkit.display.items import Lettering
from printkit.document.text import Text, has_ruby, plain
from printkit.draw.art import draw_art
from printkit.draw.pen import Pen, lettered
from printkit.press.limits import SMALLEST_TYPE
from printkit.problems import BadInput, problem
from printkit.rules.layouts import LayoutSlot
from printkit.typeset.kinsoku import is_japanese
from printkit.typeset.lines import Line
from printkit.typeset.style import Style
from printkit.typeset.vertical import for_columns, stood_up

_LEAST_UNWRAPPED = 0.5
"""Of the largest size. Words that would be smaller than this on one line take another."""
_SHARES = {"top": 0, "left": 0, "middle": 0.5, "centre": 0.5, "bottom": 1, "right": 1}


def draw_inscription(pen: Pen, text: Text, slot: LayoutSlot, room: Box, scale: float, ink: str) -> float:
    """Gives the size that it is set in."""
    left, top, right, bottom = room
    width, height = (bottom - top, right - left) if slot.turn % 180 else (right - left, bottom - top)
    is_down = slot.vertical and any(map(is_japanese, plain(text)))
    is_short = len(plain(text)) < 3 and "\n" not in plain(text)
    style = Style(
        max(SMALLEST_TYPE, slot.size * scale),
        (1.7 if is_down else 1.55) if has_ruby(text) else 1.05 if is_short else 1.5 if is_down else 1.35,
        slot.bold,
        ink,
        align="left" if is_down else slot.align,
        phrases=not is_short,
        ruby=has_ruby(text),
        is_vertical=is_down,
    )
    if is_down:
        lines, style = _fitted(pen, for_columns(text), style, height, width, wraps=False)
    else:
        lines, style = _fitted(pen, text, style, width, height, slot.wrap)
    halo = style.size * 0.1 * slot.halo
    x, y = (-width / 2, -height / 2) if slot.turn else (left, top)
    with pen.moved((left + right) / 2, (top + bottom) / 2, turn=slot.turn) if slot.turn else nullcontext():
        if is_down:
            x += (width - len(lines) * style.pitch) * _SHARES[slot.align]
            y += (height - max(line.right for line in lines)) * _SHARES[slot.valign]
            _draw_columns(pen, lines, style, x, y, halo)
        else:
            y += (height - len(lines) * style.pitch) * _SHARES[slot.valign] + style.baseline
            for n, line in enumerate(lines):
                pen.add(*lettered(pen.look, Lettering(line, x, y + n * style.pitch, None, halo, None, True)))
    return style.size


def _fitted(
    pen: Pen, text: Text, style: Style, length: float, depth: float, wraps: bool
) -> tuple[list[Line], Style]:
    look, breaks = pen.look, plain(text).count("\n")
    natural = look.width(text, style) or 1
    unwrapped = min(style.size, style.size * (length - 0.01) / natural, depth / (breaks + 1) / style.leading)
    if unwrapped >= max(SMALLEST_TYPE, style.size * (1 if wraps else _LEAST_UNWRAPPED)):
        style = style.sized(unwrapped)
        return look.lines(text, style, length), style
    # No size larger than this can fit, so a long text is not tried at each of them.
    most = (style.size * length * depth / (natural * style.leading)) ** 0.5
    style = style.sized(max(SMALLEST_TYPE, min(style.size, most, depth / style.leading)))
    with suppress(BadInput):
        return look.fitted(text, style, length, depth, SMALLEST_TYPE)
    words = plain(text).replace("\n", " ")
    place = next((place for run in text for place in run.places if place), None)
    raise BadInput(
        problem("card_text_too_long", place, text=words[:30], count=len(words)).of_kind("too_long")
    )


def _draw_columns(pen: Pen, lines: list[Line], style: Style, left: float, top: float, halo: float) -> None:
    for n, line in enumerate(lines):
        middle = left + (len(lines) - n) * style.pitch - style.baseline + style.size * 0.38
        pen.add(Lettering(stood_up(line), middle, top, None, halo, None, True))
        for each in line.stretches:
            if each.icon:
                across = style.size * 1.2
                draw_art(
                    pen, each.icon.name, middle - across / 2, top + each.left, across, each.right - each.left
                )
