"""The compositions. Each draws its picture, and gives back the drawing of its words, which are read later."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from printkit.display.geometry import Box, Outline, box, circle, ellipse, polyline
from printkit.document.documents import Cover
from printkit.document.text import plain
from printkit.draw.art import draw_pattern, fill_with_art
from printkit.draw.pen import Pen
from printkit.pages.cover.frame import foot_of
from printkit.pages.cover.headline import draw_headline, draw_slip, slip_of
from printkit.pages.cover.logo import BRIGHT, COLOURED, ON_COLOUR, ON_PAPER, draw_logo, logo_of
from printkit.pages.cover.pieces import LINE
from printkit.pages.cover.play import Grip
from printkit.pages.cover.scene import (
    HEIGHT,
    WIDTH,
    Places,
    Pose,
    draw_backdrop,
    draw_mascot,
    draw_play,
    fills_page,
    outline_of,
)
from printkit.rules.layouts import CoverLayout

Words = Callable[[], None]

_SLANT = -9
_OVER_HEADS, _TO_THE_TABLE = 122, 308
"""A scroll ends over the head of anybody at the backdrop's table, or else hides the whole of them."""
_OPEN = Places(
    (12, 416, 250, 522),
    (20, 400, 400, 524),
    (14, 350, 410, 524),
    (50, 330, 370, 520),
    Grip(326, 440, 70, -24),
    Grip(214, 400, 96, -14),
)
"""Under a title at the top, with no mascot."""
_HIGH = Places(
    (16, 266, 250, 366),
    (24, 250, 396, 368),
    (20, 200, 404, 368),
    (60, 180, 360, 366),
    Grip(326, 292, 64, -24),
    Grip(214, 250, 96, -14),
)
"""Over a title at the foot, with no mascot."""


def _picture(pen: Pen, cover: Cover) -> AbstractContextManager[None]:
    return pen.described(cover.alt, (0, 60, WIDTH, HEIGHT))


def _patterned(pen: Pen, outline: Outline, room: Box) -> None:
    with pen.clipped(outline):
        draw_pattern(pen, room[0], room[1], room[2] - room[0], room[3] - room[1], 1.1)


def sky(pen: Pen, cover: Cover, page: Box) -> Words:
    """The logo arches over the whole scene."""
    places = Places(
        (12, 452, 262, 524),
        (190, 410, 410, 524),
        (14, 380, 412, 526),
        (190, 370, 412, 522),
        Grip(330, 420, 70, -24),
        Grip(314, 400, 80, -24),
    )
    with _picture(pen, cover):
        draw_backdrop(pen, cover, page, room=(24, 268, 396, 516))
        draw_mascot(pen, cover, Pose(122, 486, 226, -3))
        draw_play(pen, cover, places if cover.mascot else _OPEN)
    return lambda: draw_headline(pen, cover, (20, 68, 400, 262), "arch")


def table(pen: Pen, cover: Cover, page: Box) -> Words:
    """Close to the table, with the mascot leaning over its far side."""
    places = Places(
        (10, 408, 262, 526),
        (12, 404, 408, 528),
        (14, 400, 412, 528),
        (90, 394, 330, 528),
        Grip(338, 450, 64, -24),
        Grip(300, 456, 68, -24),
    )
    with _picture(pen, cover):
        draw_backdrop(pen, cover, page, room=(24, 256, 396, 516))
        draw_mascot(pen, cover, Pose(206, 476, 268, 5))
        if not cover.picture:
            with pen.clipped(outline_of(page)), pen.toned("art"):
                pen.shape(ellipse(210, 600, 470, 210), "#e2b273", "ink", LINE * 1.2)
                pen.shape(ellipse(210, 606, 452, 202), "deep", "ink", LINE)
                pen.shape(ellipse(210, 610, 440, 197), stroke="accent", width=1.6, dash=(6, 6))
        draw_play(pen, cover, places if cover.mascot else _OPEN)
    return lambda: draw_headline(pen, cover, (20, 66, 400, 230 if cover.mascot else 250), "bounce", BRIGHT)


def banner(pen: Pen, cover: Cover, page: Box) -> Words:
    """A band slants across the page, and the mascot bursts out from under it."""
    places = Places(
        (180, 460, 410, 524),
        (6, 384, 236, 528),
        (10, 396, 410, 526),
        (8, 366, 232, 524),
        Grip(88, 430, 66, 24),
        Grip(92, 408, 84, 24),
    )
    with _picture(pen, cover):
        draw_backdrop(pen, cover, page, room=(24, 276, 396, 520))
        with pen.clipped(outline_of(page)), pen.moved(210, 172, turn=_SLANT):
            with pen.toned("art"):
                pen.shape(box(-280, -84, 560, 168), "accent", "ink", LINE)
            _patterned(pen, box(-280, -77, 560, 154), (-280, -77, 280, 77))
            with pen.toned("art"):
                pen.shape(box(-280, -64, 560, 128), "main")
        draw_mascot(pen, cover, Pose(292, 520, 280, 6))
        draw_play(pen, cover, places if cover.mascot else _OPEN)

    def words() -> None:
        with pen.moved(210, 172, turn=_SLANT):
            draw_headline(
                pen, cover, (-178, -96 if cover.kicker else -74, 178, 74), "level", ON_COLOUR, slant=_SLANT
            )

    return words


def poster(pen: Pen, cover: Cover, page: Box) -> Words:
    """The scene above, and the logo on a wave of the pattern below."""
    left, _, right, bottom = page
    places = Places(
        (10, 322, 290, 372),
        (14, 312, 406, 372),
        (14, 236, 410, 372),
        (200, 222, 414, 368),
        Grip(350, 272, 58, -24),
        Grip(320, 240, 72, -24),
    )
    crest: Outline = (("M", left - 9, 388), ("C", 110, 366, 250, 416, right + 9, 372))
    wave = (*crest, ("L", right + 9, bottom + 9), ("L", left - 9, bottom + 9), ("Z",))
    with _picture(pen, cover):
        draw_backdrop(pen, cover, page, 110 if cover.mascot else 160, 404, (20, 84, 400, 364))
        is_over_table = cover.play.table and not cover.play.board
        draw_mascot(pen, cover, Pose(180, 334, 272, -4) if is_over_table else Pose(128, 376, 256, -4))
        draw_play(pen, cover, places if cover.mascot else _HIGH)
        with pen.clipped(outline_of(page)):
            _patterned(pen, wave, (left, 360, right, bottom))
            with pen.toned("art"):
                pen.shape(
                    (*crest, ("L", right + 9, 556), ("C", 250, 590, 110, 540, left - 9, 562), ("Z",)), "main"
                )
            pen.shape(crest, stroke="ink", width=7 + 2 * LINE)
            pen.shape(crest, stroke="accent", width=7)
    return lambda: draw_headline(
        pen, cover, (20, 370 if cover.kicker else 396, 400, foot_of(pen, cover) - 4), "bounce", BRIGHT
    )


def window(pen: Pen, cover: Cover, page: Box) -> Words:
    """The scene through a round window in the pattern, over the title on a plate."""
    x, y, radius = 210, 250, 180
    pane, foot = circle(x, y, radius), foot_of(pen, cover)
    places = Places(
        (78, 322, 244, 378),
        (200, 290, 372, 378),
        (50, 260, 380, 380),
        (200, 256, 384, 378),
        Grip(300, 286, 62, -16),
        Grip(294, 272, 64, -16),
    )
    alone = Places(
        (64, 272, 236, 372),
        (70, 246, 350, 378),
        (46, 210, 374, 376),
        (70, 200, 350, 376),
        Grip(296, 292, 58, -16),
        Grip(210, 250, 88, -12),
    )
    with _picture(pen, cover):
        _patterned(pen, outline_of(page), page)
        pen.shape(circle(x, y, radius + 10), "accent", "ink", LINE)
        with pen.clipped(pane):
            if cover.picture:
                fill_with_art(pen, cover.picture, x - radius, y - radius, 2 * radius, 2 * radius)
            else:
                draw_backdrop(
                    pen,
                    cover,
                    (x - radius, y - radius, x + radius, y + radius),
                    100 if cover.mascot else 156,
                    410,
                )
        pen.shape(pane, stroke="ink", width=LINE)
        draw_mascot(pen, cover, Pose(146, 346, 246, -5))
        with pen.clipped(box(0, 0, WIDTH, 420)):
            draw_play(pen, cover, places if cover.mascot else alone)
        pen.shape(box(14, 392, 392, foot - 400, 26), "accent/30", "ink", LINE)
        pen.shape(box(20, 398, 380, foot - 412, 21), stroke="paper", width=2.4)
    return lambda: draw_headline(
        pen, cover, (30, 378 if cover.kicker else 400, 390, foot - 16), "bounce", COLOURED
    )


def scroll(pen: Pen, cover: Cover, page: Box) -> Words:
    """The title runs down a hanging scroll. One with Latin letters is stacked across a shorter one."""
    is_upright = not any(each.isascii() and each.isalnum() for each in plain(cover.title))
    logo = (
        logo_of(pen, cover, 134, 306, "column", ON_PAPER, 96)
        if is_upright
        else logo_of(pen, cover, 216, _OVER_HEADS, "bounce", ON_PAPER)
    )
    width, height = max(logo.width + 24, 88), logo.height + 30
    length = height
    if is_upright and not (cover.picture and fills_page(pen, cover)):
        width, length = max(width, 112), max(height, _TO_THE_TABLE)
        height = max(height, length - 56)
    left, top = 398 - width, 86
    sheet = top + (length - height) / 2
    places = Places(
        (140, 446, 408, 516),
        (60, 436, 400, 520),
        (12, 410, 410, 526),
        (200, 420, 410, 526),
        Grip(68, 470, 50, 20),
        Grip(290, 486, 54, -22),
    )
    alone = Places(
        (176, 434, 408, 522),
        (20, 430, 400, 524),
        (12, 410, 410, 526),
        (12, 380, 250, 524),
        Grip(96, 466, 62, 20),
        Grip(130, 420, 84, 14),
    )
    with _picture(pen, cover):
        room = (10, 200, left - 16, 416) if is_upright else (24, top + length + 24, 396, 516)
        draw_backdrop(pen, cover, page, room=room)
        cord = polyline([(left + 12, top - 6), (left + width / 2, 50), (left + width - 12, top - 6)])
        pen.shape(cord, stroke="paper", width=LINE * 2.2)
        pen.shape(cord, stroke="ink", width=LINE)
        mount = box(left - 7, top - 6, width + 14, length + 14)
        _patterned(pen, mount, (left - 7, top - 6, left + width + 7, top + length + 8))
        pen.shape(mount, stroke="ink", width=LINE)
        pen.shape(box(left, sheet + 4, width, height - 8, 3), "paper", "ink", 1.4)
        for y in (top - 11, top + length + 4):
            pen.shape(box(left - 13, y, width + 26, 9, 4.5), "accent", "ink", LINE)
        draw_mascot(
            pen,
            cover,
            Pose(min(146, left / 2 + 4) if is_upright else 132, 456, 256 if is_upright else 224, -3),
        )
        if is_upright and cover.picture and not fills_page(pen, cover):
            draw_play(pen, replace(cover, picture=""), alone._replace(board=(100, 420, 320, 526)))
        else:
            draw_play(pen, cover, places if cover.mascot else alone)

    def words() -> None:
        room = left - 44
        draw_slip(pen, slip_of(pen, cover.kicker, 20, room, "accent/55", 3), 22 + room / 2, 84)
        draw_logo(pen, logo, left + width / 2, top + (length - logo.height) / 2)

    return words


COMPOSITIONS: dict[CoverLayout, Callable[[Pen, Cover, Box], Words]] = {
    "sky": sky,
    "table": table,
    "banner": banner,
    "poster": poster,
    "window": window,
    "scroll": scroll,
}
