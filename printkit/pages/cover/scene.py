"""The cover's picture: a backdrop, the mascot, and the game in play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit.display.geometry import Box, Outline, box
from printkit.display.items import Item, Layer, Marks, Shape, Stamp
from printkit.document.documents import Cover
from printkit.draw.art import draw_art, draw_pattern, fill_with_art
from printkit.draw.art_files import is_drawing
from printkit.draw.pen import Pen
from printkit.draw.scenes import part_figure
from printkit.pages.cover.pieces import LINE
from printkit.pages.cover.play import Grip, draw_hand, draw_table, is_shown_whole
from printkit.press.papers import Paper

WIDTH, HEIGHT = 420, 600
HORIZON = 400
SCENE = 300
"""The height of the picture where it stands without the cover, and of a backdrop that is not a whole page."""
_BORDER, _TILT, _WIDEST = 7, -2, 1.6
"""Of a print."""
_UPRIGHT = 0.8
_RIM = 3.2


class Pose(NamedTuple):
    """Where the mascot stands."""

    x: float
    feet: float
    height: float
    lean: float = 0


class Places(NamedTuple):
    """`whole` is the table's room when no hand is in its way, and `road` and `board` are a race's.

    `only_grip` is the hand's place when the table is bare.
    """

    table: Box
    whole: Box
    road: Box
    board: Box
    grip: Grip
    only_grip: Grip


_WIDE = Places(
    (70, 222, 280, 294),
    (190, 190, 412, 294),
    (20, 160, 410, 296),
    (190, 150, 412, 292),
    Grip(338, 186, 64, -24),
    Grip(310, 170, 76, -24),
)
_WIDE_ALONE = Places(
    (10, 200, 250, 294),
    (30, 176, 390, 294),
    (20, 130, 410, 296),
    (60, 110, 360, 292),
    Grip(322, 200, 68, -24),
    Grip(220, 170, 88, -14),
)


def outline_of(room: Box) -> Outline:
    return box(room[0], room[1], room[2] - room[0], room[3] - room[1])


def fills_page(pen: Pen, cover: Cover) -> bool:
    return pen.look.aspect(cover.picture or cover.backdrop) <= _UPRIGHT


def draw_backdrop(
    pen: Pen, cover: Cover, page: Box, rise: float = 0, foot: float = 530, room: Box | None = None
) -> None:
    """A whole page's is moved up by `rise`. A wide one stands on a band of the pattern, at `foot`.

    An author's picture that cannot fill the page is a print in `room`, laid on the theme's backdrop.
    """
    left, top, right, bottom = page
    name = cover.picture or cover.backdrop
    pen.shape(outline_of(page), "tint")
    if cover.picture and not fills_page(pen, cover):
        draw_backdrop(pen, replace(cover, picture=""), page, rise, foot)
        _draw_print(pen, cover.picture, room or page)
    elif not fills_page(pen, cover):
        draw_art(pen, name, 0, foot - SCENE, WIDTH, SCENE, bleeds=True)
        draw_pattern(pen, left, foot, right - left, bottom - foot, 0.8)
        pen.shape(box(left, foot - 1, right - left, LINE), "ink")
    elif cover.picture or not is_drawing(pen.look.find_art(name)):
        fill_with_art(pen, name, left, top, right - left, bottom - top)
    else:
        with pen.clipped(outline_of(page)):
            draw_art(pen, name, 0, -rise, WIDTH, WIDTH / pen.look.aspect(name), bleeds=True)


def _draw_print(pen: Pen, name: str, room: Box) -> None:
    left, top, right, bottom = room
    width, height = right - left - 2 * _BORDER, bottom - top - 2 * _BORDER
    # A narrow room crops a wide picture as far as a square, or it would be a postage stamp.
    aspect = min(pen.look.aspect(name), _WIDEST, max(1, width / height))
    width = min(width, height * aspect)
    height = width / aspect
    with pen.moved((left + right) / 2, (top + bottom) / 2, turn=_TILT):
        border = box(
            -width / 2 - _BORDER, -height / 2 - _BORDER, width + 2 * _BORDER, height + 2 * _BORDER, 4
        )
        pen.shape(border, "paper", "ink", LINE)
        fill_with_art(pen, name, -width / 2, -height / 2, width, height)


def draw_mascot(pen: Pen, cover: Cover, pose: Pose) -> None:
    """With a white rim, which sets it off from any backdrop."""
    if cover.picture or not cover.mascot:
        return
    aspect = pen.look.aspect(cover.mascot)
    width = min(pose.height * aspect, pose.height * 0.92)
    figure = Pen(pen.look)
    draw_art(figure, cover.mascot, -width / 2, -width / aspect, width, width / aspect)
    with pen.moved(pose.x, pose.feet, turn=pose.lean), pen.showing("mascot"):
        pen.add(*_rim(figure.items, _RIM), *figure.items)


def _rim(items: Marks, width: float) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Shape):
            own = item.width if item.stroke else 0
            yield Shape(item.outline, stroke="paper", width=own + 2 * width)
        elif isinstance(item, Stamp):
            yield from _rim(item.items, width)
        elif isinstance(item, Layer):
            a, b, c, d, _, _ = item.matrix or (1, 0, 0, 1, 0, 0)
            yield item._replace(items=tuple(_rim(item.items, width / (abs(a * d - b * c) ** 0.5 or 1))))


def draw_play(pen: Pen, cover: Cover, places: Places) -> None:
    play = cover.play
    if cover.picture:
        return
    if play.figure:
        left, top, right, bottom = places.whole
        figure = part_figure(pen.look, play.figure, right - left - 16, height=bottom - top - 12)
        pen.shape(
            box(left, bottom - figure.height - 12, right - left, figure.height + 12, 10),
            "paper",
            "ink",
            LINE,
        )
        pen.place(figure.items, left + 8, bottom - figure.height - 6)
    room = places.table if play.hand else places.whole
    grip = places.grip if play.table else places.only_grip
    if play.board:
        room = places.board if is_shown_whole(play.board) else places.road
        x = (room[0] + room[2]) / 2 if is_shown_whole(play.board) else room[2] - 112
        grip = Grip(x, room[1] - (44 if is_shown_whole(play.board) else 22), 62, -24)
    draw_table(pen, play, room)
    draw_hand(pen, play, grip)


def draw_scene(pen: Pen, cover: Cover, size: Paper, room: Box | None = None) -> None:
    """The picture with no words, at any size. The figures keep to `room`, and the backdrop fills the rest."""
    left, top, right, bottom = room or (0, 0, *size)
    scale = min((right - left) / WIDTH, (bottom - top) / SCENE)
    x, y = (left + right - WIDTH * scale) / 2, bottom - SCENE * scale
    with pen.clipped(box(0, 0, *size)):
        pen.shape(box(0, 0, *size), "tint")
        if cover.picture:
            fill_with_art(pen, cover.picture, x, y, WIDTH * scale, SCENE * scale)
        elif fills_page(pen, cover):
            horizon = bottom - 112 * scale
            wide = max(size.width, WIDTH * horizon / HORIZON)
            tall = wide / pen.look.aspect(cover.backdrop)
            fill_with_art(
                pen, cover.backdrop, (size.width - wide) / 2, horizon - tall * HORIZON / HEIGHT, wide, tall
            )
        else:
            draw_art(pen, cover.backdrop, x, y, WIDTH * scale, SCENE * scale)
        with pen.moved(x, y, scale):
            draw_mascot(pen, cover, Pose(112, 250, 226, -3))
            draw_play(pen, cover, _WIDE if cover.mascot else _WIDE_ALONE)
