"""One square of a picture board: its number, picture, words and event."""

from dataclasses import replace

from printkit.display.geometry import Box, box
from printkit.document.text import Text, has_ruby
from printkit.draw.art import draw_art
from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.press.limits import SMALLEST_TYPE
from printkit.problems import BadInput
from printkit.rules.cards import Card
from printkit.rules.scenes import Art, Label, Square, Tile
from printkit.typeset.style import Style

_TONES = {
    "": ("paper", "rule", "grey"),
    "good": ("#e8f2e4", "#3f7d3a", "#3f7d3a"),
    "bad": ("#e9f0fa", "#4a6aa5", "#4a6aa5"),
    "special": ("accent/25", "accent", "main"),
    "start": ("deep/12", "deep", "deep"),
    "goal": ("main/12", "main", "main"),
}
"""The ground, the edge, and the band with the event on it."""
FORWARD_INK = _TONES["good"][1]
BACKWARD_INK = _TONES["bad"][1]


def draw_tile(pen: Pen, square: Square, room: Box, rounding: float, words: bool = True) -> None:
    """Without `words` only the number, picture and event are drawn, for a diagram."""
    left, top, right, bottom = room
    width, height = right - left, bottom - top
    tile, size = square.tile or Tile(), min(width, height)
    ground, edge, band = _TONES[square.role or tile.tone]
    outline = box(left, top, width, height, size * rounding)
    pen.shape(outline, ground)
    if note := pen.look.word(square.role) if square.role else pen.look.say(tile.note):
        type_size = max(SMALLEST_TYPE, min(10.5, size * 0.125))
        style = Style(type_size, 1.08, True, "paper", "paper", "centre", phrases=True, ruby=False)
        lines, style = pen.look.fitted(note, style, width - 1.5, 2.2 * type_size, SMALLEST_TYPE)
        bottom -= len(lines) * style.pitch + type_size * 0.55
        # The band grows for its furigana, unless the square's own words need the room.
        if (
            words
            and has_ruby(note)
            and (not tile.text or _if_it_fits(pen, tile.text, width * 0.85, (bottom - top) / 2))
        ):
            bottom -= len(lines) * type_size * 0.45
        with pen.clipped(outline):
            pen.shape(box(left, bottom, width, height), band)
        pen.text_box(note, replace(style, ruby=words), (left + 0.75, bottom, right - 0.75, room[3]))
    pen.shape(outline, stroke=edge, width=max(0.6, size * 0.018))
    radius = max(4.8, min(8.5, size * 0.11))
    inset = max(2, size * 0.045)
    text = pen.look.say(tile.text) if words else ()
    if not (words or tile.picture or square.card or square.role) and width > 30:
        text = _if_it_fits(pen, tile.text, width - 2 * inset, bottom - top - radius - 2)
    name = tile.picture or (pen.look.motif(square.number) if square.role else "")
    inset += max(0, width - 2.6 * height) / 2
    picture = square.card or (Art(name) if name else None)
    _face(pen, picture, text, (left + inset, top + radius, right - inset, bottom - 1.5), size)
    if not square.role:
        draw_disc(
            pen,
            str(square.number),
            left + radius * 0.9,
            top + radius * 0.85,
            radius * (1.2 if square.number > 99 else 1),
            band,
        )


def _if_it_fits(pen: Pen, words: Label, width: float, height: float) -> Text:
    """In a diagram, words stand in for a missing picture if there is room. The board has them all."""
    text, style = pen.look.say(words), Style(SMALLEST_TYPE, 1.55, phrases=True)
    return text if _fits(pen, text, style, width, height, SMALLEST_TYPE) else ()


def _fits(pen: Pen, text: Text, style: Style, width: float, height: float, smallest: float) -> bool:
    try:
        pen.look.fitted(text, style, width, height, smallest)
    except BadInput as error:
        if error.problems[0].code != "too_long":
            raise
        return False
    return True


def _picture(pen: Pen, picture: Card | Art, x: float, y: float, width: float, height: float) -> None:
    if isinstance(picture, Art):
        draw_art(pen, picture.name, x, y, width, height)
    else:
        card = min(width, height / CARD_RATIO)
        draw_card(pen, picture, x + (width - card) / 2, y + (height - card * CARD_RATIO) / 2, card)


def _face(pen: Pen, picture: Card | Art | None, text: Text, room: Box, size: float) -> None:
    """The picture gives way to the words, as far as it must."""
    left, top, right, bottom = room
    width, height = right - left, bottom - top
    if not text:
        if picture:
            _picture(pen, picture, left, top - 1, width, height)
        return
    style = Style(min(10, max(7, size * 0.125)), 1.55, bold=False, align="centre", phrases=True)
    if picture is None:
        pen.text_box(text, style.sized(style.size * 1.3), room)
        return
    for share in (0.56, 0.46, 0.36, 0.26):
        if width > height * 2:
            side = min(height, width * share * 0.8)
            art, words = (left, top, side, height), (left + side + 1, top, right, bottom)
        else:
            art, words = (
                (left, top - 2, width, height * share + 2),
                (left, top + height * share, right, bottom),
            )
        smallest = max(SMALLEST_TYPE, style.size * 0.85) if share > 0.3 else SMALLEST_TYPE
        if share < 0.3 or _fits(pen, text, style, words[2] - words[0], words[3] - words[1], smallest):
            pen.text_box(text, style, words, smallest)
            _picture(pen, picture, *art)
            return
