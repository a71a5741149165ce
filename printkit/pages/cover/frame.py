"""What is the same on every cover: the masthead, and the plate at the foot."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.display.geometry import box, circle, joined
from printkit.document.documents import Cover
from printkit.document.text import has_ruby
from printkit.draw.pen import Pen
from printkit.pages.cover.headline import shrunk
from printkit.pages.cover.scene import HEIGHT, WIDTH
from printkit.typeset.lines import Line
from printkit.typeset.style import Style

_MARGIN = 20
_BAND = 50
_SCALLOP = 14
_PLATE, _FACT, _ROW = 348, 108, 35


def draw_masthead(pen: Pen, cover: Cover, bleed: float) -> None:
    left, right = _MARGIN + 56, WIDTH - _MARGIN - 42 * bool(cover.seal)
    small = Style(9.5, 1.2, bold=True, ink="deep", align="right")
    edition = min(pen.look.width(cover.edition, small) + 1, 128 if cover.series else right - _MARGIN)
    if cover.series:
        _band(pen, bleed)
        if any(cover.month):
            _month(pen, cover, _MARGIN + 23, 41)
        _series(pen, cover, left if any(cover.month) else _MARGIN, right - edition - 8)
    elif cover.edition:
        start = right - edition - 14
        pen.shape(
            box(start, -bleed - 20, WIDTH + bleed + 20 - start, _BAND + bleed + 20, 14), "paper", "ink", 2
        )
    if cover.edition:
        pen.label(cover.edition, small, right, 38 if cover.series else 34, edition)
    if cover.seal:
        with pen.moved(WIDTH - _MARGIN - 16, 38, turn=6):
            pen.shape(box(-18, -18, 36, 36, 8), "main", "ink", 2)
            size, middle = (17, 4) if has_ruby(cover.seal) else (22, 0)
            pen.label(cover.seal, Style(size, bold=True, ink="paper", align="centre"), 0, middle, 28)


def _band(pen: Pen, bleed: float) -> None:
    beyond = int(bleed // _SCALLOP) + 1
    steps = range(-beyond, WIDTH // _SCALLOP + beyond)
    scallops = joined(circle((n + 0.5) * _SCALLOP, _BAND - 2, _SCALLOP * 0.58) for n in steps)
    pen.shape(scallops, stroke="ink", width=4)
    pen.shape(scallops, "paper")
    pen.shape(box(-bleed, -bleed, WIDTH + 2 * bleed, _BAND + bleed), "paper")


def _series(pen: Pen, cover: Cover, left: float, right: float) -> None:
    is_read = has_ruby(cover.series)
    style = Style(19 if is_read else 22, 1.1, bold=True, phrases=True)
    if pen.look.width(cover.series, style) * 0.45 < right - left:
        pen.label(cover.series, style, left, 35 + 3 * is_read, right - left)
    else:
        pen.text_box(cover.series, style.sized(9), (left, _MARGIN, right, _BAND + 2))


def _month(pen: Pen, cover: Cover, x: float, y: float) -> None:
    """It repeats the edition, and so is not read out."""
    pen.shape(circle(x, y, 26), "main", "ink", 2.2)
    style = Style(28, bold=True, ink="paper", align="centre", ruby=False)
    with pen.ornament():
        pen.label(cover.month[0], style, x, y - 5.5, 36)
        pen.label(cover.month[1], style.sized(9.5), x, y + 14.5, 30)


def foot_of(pen: Pen, cover: Cover) -> float:
    """The top of the plate that has the tagline, the players, time and age, and the credit."""
    return HEIGHT - 16 - _ROW - sum(len(lines) * style.pitch for lines, style in _small_print(pen, cover))


def _small_print(pen: Pen, cover: Cover) -> Iterator[tuple[list[Line], Style]]:
    for text, style in ((cover.tagline, Style(11, 1.5, bold=True)), (cover.credit, Style(7.5, 1.5))):
        yield shrunk(pen, text, replace(style, align="centre", phrases=True), _PLATE - 28, 2)


def draw_facts(pen: Pen, cover: Cover) -> None:
    (tagline, bold), (credit, small) = _small_print(pen, cover)
    left, top = (WIDTH - _PLATE) / 2, foot_of(pen, cover)
    pen.shape(box(left, top, _PLATE, HEIGHT - 16 - top, 17), "paper", "ink", 2.2)
    pen.lines(tagline, bold, left + 14, top + 3)
    y = top + len(tagline) * bold.pitch + _ROW / 2 + 0.5
    for n, (label, value) in enumerate(cover.badges):
        x = WIDTH / 2 + (n - len(cover.badges) / 2) * _FACT
        pen.shape(box(x + 4, y - 10.5, 36, 21, 10.5), "deep")
        style = Style(8.5, bold=True, ink="paper", align="centre")
        pen.label(label, style, x + 22, y + 2 * has_ruby(label), 29)
        pen.label(value, Style(14.5, bold=True), x + 45, y + 2.5 * has_ruby(value), _FACT - 47)
    pen.lines(credit, small, left + 14, y + _ROW / 2 - 4.5)
