"""The cover. It is designed 420 points wide, and scaled to the paper's width."""

from printkit.display.geometry import box, circle
from printkit.document.documents import Cover
from printkit.document.text import has_ruby
from printkit.draw.art import draw_art, draw_pattern, fill_with_art
from printkit.draw.cards import draw_card
from printkit.draw.dice import draw_die
from printkit.draw.pen import Pen
from printkit.draw.pieces import draw_piece, is_a_card, size_of
from printkit.draw.scenes import part_figure
from printkit.press.papers import Paper
from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Art, Die, Group, Groups, Thing
from printkit.typeset.style import Style

WIDTH = 420
_FOOT = 104
SCENE = 300


def draw_cover(pen: Pen, cover: Cover, paper: Paper, bleed: float) -> None:
    scale = paper.width / WIDTH
    height, bleed = paper.height / scale, bleed / scale
    ground = height - _FOOT
    with pen.moved(0, 0, scale):
        pen.shape(box(-bleed, -bleed, WIDTH + 2 * bleed, height + 2 * bleed), "tint")
        with pen.described(cover.alt, (0, ground - SCENE, WIDTH, ground)):
            draw_scene(pen, cover, ground, bleed)
        draw_pattern(pen, -bleed, ground, WIDTH + 2 * bleed, _FOOT + bleed, 0.8)
        pen.shape(box(-bleed, ground - 1.5, WIDTH + 2 * bleed, 3.5), "accent")
        _masthead(pen, cover)
        _title(pen, cover, 56, ground - SCENE + 8)
        _foot(pen, cover, ground)


def draw_scene(pen: Pen, cover: Cover, ground: float, bleed: float = 0) -> None:
    """The picture, which stands on `ground`."""
    if cover.picture:
        fill_with_art(pen, cover.picture, -bleed, ground - SCENE + 26, WIDTH + 2 * bleed, SCENE - 26)
        return
    draw_art(pen, cover.backdrop, 0, ground - SCENE, WIDTH, SCENE, bleeds=True)
    if isinstance(cover.part, Groups) and cover.is_about_pieces:
        _centrepiece(pen, cover.part.groups, ground)
    elif isinstance(cover.part, Groups):
        _pieces(pen, cover.part.groups, ground)
    if cover.mascot:
        draw_art(pen, cover.mascot, 147, ground - 174, 126, 168)
    if cover.part and not isinstance(cover.part, Groups):
        figure = part_figure(pen.look, cover.part, 300, height=110)
        pen.shape(box(52, ground - figure.height - 20, 316, figure.height + 12, 10), "paper", "accent", 2)
        pen.place(figure.items, 60, ground - figure.height - 14)


def _centrepiece(pen: Pen, groups: tuple[Group, ...], ground: float) -> None:
    """With no mascot to fill the middle, the game's first things do, or else the month's."""
    pieces = groups[0].pieces if groups else (Art(pen.look.motif(0)),)
    for n, piece in enumerate(pieces):
        offset = n - (len(pieces) - 1) / 2
        if is_a_card(piece):
            with pen.moved(WIDTH / 2 + offset * 44, ground + 6, turn=offset * 14):
                draw_piece(pen, piece, 0, -88, 92)
        else:
            card = 104 if len(pieces) == 1 else 72
            draw_piece(pen, piece, WIDTH / 2 + offset * 74, ground - 16 - size_of(piece, card)[1] / 2, card)


def _pieces(pen: Pen, groups: tuple[Group, ...], ground: float) -> None:
    """The first group stands on the left, and all the others on the right."""
    sides = (groups[:1], 116), (groups[1:], 306)
    for group, x in ((Group(tuple(piece for each in side for piece in each.pieces)), x) for side, x in sides):
        for n, piece in enumerate(group.pieces):
            offset = n - (len(group.pieces) - 1) / 2
            if isinstance(piece, Card):
                with pen.moved(x + offset * 6, ground + 2, turn=offset * 19 + 5):
                    draw_card(pen, piece, -22, -82, 44)
            elif is_a_card(piece):
                with pen.moved(x + (x - WIDTH / 2) * 0.3 + offset * 20, ground + 2, turn=offset * 14):
                    draw_piece(pen, piece, 0, -50, 50)
            elif isinstance(piece, OwnPiece | Thing):
                middle = x + (x - WIDTH / 2) * 0.25 + offset * 36
                draw_piece(pen, piece, middle, ground - 10 - size_of(piece, 50)[1] / 2, 50)
            elif isinstance(piece, Die):
                step = min(40, 70 / len(group.pieces))
                draw_die(
                    pen, piece, x + offset * step, ground - 32 - 14 * (n % 2), step * 0.94, 26 * (n % 2) - 14
                )
            else:
                draw_piece(pen, piece, x + offset * 70 / len(group.pieces), ground - 34 - 6 * (n % 2), 38)


def _masthead(pen: Pen, cover: Cover) -> None:
    style = Style(13, bold=True, ink="paper", align="centre")
    left = 24.0
    if cover.series:
        width = min(190, pen.look.width(cover.series, style) + 26)
        pen.shape(box(left, 24, width, 25, 12.5), "deep")
        pen.label(cover.series, style, left + width / 2, 36.5 + 2.8 * has_ruby(cover.series), width - 18)
        left += width + 9
    pen.label(cover.edition, Style(11.5, bold=True, ink="deep"), left, 36.5, 350 - left)
    if cover.seal:
        with pen.moved(377, 43, turn=6):
            pen.shape(box(-19, -19, 38, 38, 8), "main")
            pen.shape(box(-16, -16, 32, 32, 5.5), stroke="paper", width=1)
            size, middle = (18, 4) if has_ruby(cover.seal) else (24, 0)
            pen.label(cover.seal, Style(size, bold=True, ink="paper", align="centre"), 0, middle, 28)


def _title(pen: Pen, cover: Cover, top: float, bottom: float) -> None:
    if cover.kicker:
        style = Style(23, 1.6, bold=True, ink="deep", align="centre", phrases=True)
        pen.text_box(cover.kicker, style, (60, top, WIDTH - 60, top + 40), 10, halo=3)
        top += 38
    if cover.tagline:
        bottom -= 24
    ruby = has_ruby(cover.title)
    style = Style(56, 1.55 if ruby else 1.12, bold=True, ink="main", align="centre", phrases=True)
    with pen.tagged("H", level=1):
        pen.text_box(cover.title, style, (22, top, WIDTH - 22, bottom), 14, halo=4.5)
    style = Style(11, 1.7, bold=True, align="centre", phrases=True)
    pen.text_box(cover.tagline, style, (30, bottom, WIDTH - 30, bottom + 24), halo=2)


def _foot(pen: Pen, cover: Cover, ground: float) -> None:
    y = ground + (35 if cover.credit else 46)
    for n, (label, value) in enumerate(cover.badges):
        x = WIDTH / 2 + (n - (len(cover.badges) - 1) / 2) * 118
        pen.shape(box(x - 53, y - 22, 106, 44, 22), "paper", "accent", 2.5)
        pen.shape(circle(x - 31, y, 17), "deep")
        pen.label(label, Style(9, bold=True, ink="paper", align="centre"), x - 31, y, 30)
        pen.label(value, Style(15, bold=True, align="centre"), x + 18, y, 55)
    if cover.credit:
        pen.shape(box(39, ground + 66, WIDTH - 78, 18, 9), "paper")
        pen.label(
            cover.credit,
            Style(8.5, align="centre"),
            WIDTH / 2,
            ground + 75 + 2 * has_ruby(cover.credit),
            WIDTH - 96,
        )
