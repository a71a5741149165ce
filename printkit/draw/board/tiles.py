"""One square of a picture board: its number, picture, words and event."""

from dataclasses import replace
from math import ceil

from printkit.display.geometry import Box, Outline, box
from printkit.document.text import Text, has_ruby, literal
from printkit.draw.art import draw_art
from printkit.draw.board.signs import draw_sign, outline_of
from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.dice import draw_die
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.press.limits import SMALLEST_TYPE
from printkit.problems import BadInput, problem
from printkit.rules.cards import Card
from printkit.rules.scenes import Art, Die, Exit, Square, Tile
from printkit.typeset.style import Style

_TONES = {
    "": ("paper", "#a08a72"),
    "good": ("#e9f7dc", "#2f7d36"),
    "bad": ("#e4eefc", "#3c62a8"),
    "special": ("#fff5cc", "#b26a00"),
    "start": ("paper", "deep"),
    "goal": ("#fffbe8", "main"),
    "must_stop": ("#ffe9e4", "#c9302a"),
    "chance": ("#f1e8fb", "#7446a6"),
    "act": ("#ffeaf3", "#c2407a"),
    "swap": ("#e0f6f4", "#187c7c"),
    "fork": ("#f7ecdc", "#7a5230"),
    "dice_fork": ("#f7ecdc", "#7a5230"),
}
"""The ground, and the ink of the edge and of the band with the event on it."""
FORWARD_INK, BACKWARD_INK = _TONES["good"][1], _TONES["bad"][1]
_LEAST_WITH_A_FACE = 19


def ground_of(square: Square) -> tuple[str, str]:
    tile = square.tile or Tile()
    return _TONES[square.role or (tile.sign if tile.sign in _TONES else tile.tone)]


def draw_blank(pen: Pen, square: Square, room: Box, rounding: float) -> None:
    """With no words: at the edge of a picture, or on a small map."""
    ground, ink = ground_of(square)
    is_a_stone = _is_a_stone(square) and rounding > 0.1
    outline = outline_of((square.tile or Tile()).sign, room, 0.5 if is_a_stone else rounding)
    pen.shape(outline, ground, f"{ink}/45", max(0.5, min(room[2] - room[0], room[3] - room[1]) * 0.025))


def draw_pale_label(pen: Pen, square: Square, room: Box, page: Box) -> None:
    """A blank square's number, or "Goal", in as much of it as is on the page."""
    text = pen.look.word(square.role) if square.role else literal(str(square.number))
    size = (room[3] - room[1]) * (0.17 if square.role else 0.26)
    style = Style(max(SMALLEST_TYPE, size), ink="grey", align="centre", ruby=False)
    left, top, right, bottom = (pick(room[k], page[k]) for k, pick in enumerate((max, max, min, min)))
    if pen.look.width(text, style) + 2 <= right - left and style.size * 1.5 <= bottom - top:
        pen.label(text, style, (left + right) / 2, (top + bottom) / 2)


def _is_a_stone(square: Square) -> bool:
    tile = square.tile or Tile()
    return not (square.role or square.card or tile.text or tile.picture or tile.note or tile.exits)


def draw_tile(
    pen: Pen, square: Square, room: Box, rounding: float, words: bool = True, is_clear: bool = False
) -> None:
    """Without `words` it is for a diagram, and has what there is room for. A clear one has no ground."""
    left, top, right, bottom = room
    width, height = right - left, bottom - top
    tile, size, (ground, ink) = square.tile or Tile(), min(width, height), ground_of(square)
    has_no_face = is_bare(square, size, rounding, words)
    outline = outline_of(tile.sign, room, 0.5 if has_no_face and _is_a_stone(square) else rounding)
    edge = max(0.6, size * (0.04 if tile.sign or square.role else 0.024))
    pen.shape(outline, "" if is_clear else ground, ink if has_no_face or is_clear else "", edge)
    if has_no_face:
        _number_alone(pen, square, room, ink)
        return
    inset = max(2, size * (0.1 if tile.sign in ("must_stop", "chance", "act") else 0.055))
    foot = _band(pen, square, room, outline, inset, words)
    if tile.tone == "bad":
        pen.shape(outline, stroke="paper", width=edge)
    pen.shape(outline, stroke=ink, width=edge, dash=(edge * 2, edge * 2.2) if tile.tone == "bad" else ())
    radius = _badge(size, is_clear and words and not tile.text)
    inner = (left + inset, top + inset * 0.8, right - inset, foot - 1.5)
    inner = (*inner[:3], _exits(pen, tile.exits, inner, ink if tile.sign else "ink", words))
    text = pen.look.say(tile.text)
    name = tile.picture or (pen.look.landscape.ends[square.role == "goal"] if square.role else "")
    if not (text or name or square.card or tile.exits or is_clear) and inner[3] - inner[1] > 2.4 * radius:
        draw_sign(
            pen,
            tile.sign,
            (left + right) / 2,
            (inner[1] + inner[3]) / 2,
            min(width * 0.24, (inner[3] - inner[1]) * 0.42),
            ink,
        )
    elif not square.role:
        draw_sign(pen, tile.sign, right - radius * 0.75, top + radius * 0.75, radius, ink)
    _face(pen, square.card or (Art(name) if name else None), text, inner, size, radius, words)
    if words:
        _number(pen, square, room, radius)


def draw_diagram_number(pen: Pen, square: Square, room: Box, rounding: float) -> None:
    """A diagram's numbers come last, so that no hop or pawn hides them."""
    size = min(room[2] - room[0], room[3] - room[1])
    if not is_bare(square, size, rounding, False):
        _number(pen, square, room, _badge(size, False))


def is_bare(square: Square, size: float, rounding: float, words: bool) -> bool:
    return (_is_a_stone(square) and rounding > 0.1) or (size < _LEAST_WITH_A_FACE and not words)


def _badge(size: float, is_large: bool) -> float:
    return max(4.8, min(12, size * (0.2 if is_large else 0.115)))


def _number(pen: Pen, square: Square, room: Box, radius: float) -> None:
    tile = square.tile or Tile()
    if not square.role:
        draw_disc(
            pen,
            str(square.number),
            room[0] + radius * 0.75,
            room[1] + radius * 0.75,
            radius * (1.2 if square.number > 99 else 1),
            ground_of(square)[1] if tile.sign or tile.tone else "#6f5b46",
        )


def _number_alone(pen: Pen, square: Square, room: Box, ink: str) -> None:
    text, (left, top, right, bottom) = literal(str(square.number)), room
    style = Style(
        max(SMALLEST_TYPE, (bottom - top) * 0.4),
        bold=True,
        ink=ink if square.tile and square.tile.sign else "#6f5b46",
        align="centre",
    )
    if square.role:
        draw_art(
            pen,
            (square.tile and square.tile.picture) or pen.look.landscape.ends[square.role == "goal"],
            left,
            top,
            right - left,
            bottom - top,
        )
    elif pen.look.width(text, style) <= right - left + 3:
        pen.label(text, style, (left + right) / 2, (top + bottom) / 2)


def _band(pen: Pen, square: Square, room: Box, outline: Outline, inset: float, words: bool) -> float:
    """The event in a few words, across the foot. Gives its top."""
    left, top, right, bottom = room
    size = min(right - left, bottom - top)
    note = pen.look.word(square.role) if square.role else pen.look.say((square.tile or Tile()).note)
    type_size = max(SMALLEST_TYPE, size * 0.135)
    style = Style(type_size, 1.08, True, "paper", "paper", "centre", phrases=True, ruby=False)
    width, most = right - left - inset * (1.4 if words else 0.6), max(2.2 * SMALLEST_TYPE, size * 0.36)
    if not note or not (words or _fits(pen, note, style, width, min(most, size * 0.42), SMALLEST_TYPE)):
        return bottom - inset * 0.5
    lines, style = pen.look.fitted(note, style, width, most, SMALLEST_TYPE)
    has_readings = words and has_ruby(note)
    head = (
        bottom - len(lines) * style.size * (1.55 if has_readings else 1.08) - type_size * 0.45 - inset * 0.4
    )
    with pen.clipped(outline):
        pen.shape(box(left, head, right - left, bottom - head), ground_of(square)[1])
    middle = (left + right) / 2
    pen.text_box(
        note, replace(style, ruby=words), (middle - width / 2, head, middle + width / 2, bottom - inset * 0.4)
    )
    return head


def _exits(pen: Pen, exits: tuple[Exit, ...], room: Box, ink: str, words: bool) -> float:
    """Each roll as dice, with the square that it leads to. Gives their top."""
    left, top, right, bottom = room
    if not exits:
        return bottom
    width, most = right - left, (bottom - top) * (0.45 if len(exits) > 2 else 0.36)
    longest = max(len(each.faces) for each in exits)

    def pitch_in(columns: int) -> float:
        return min(most / ceil(len(exits) / columns), width / columns / (longest * 0.92 + 2.1), width / 5)

    columns = max(range(1, len(exits) + 1), key=pitch_in)
    if (pitch := pitch_in(columns)) < SMALLEST_TYPE * 1.1:
        if not words:
            return bottom
        raise BadInput(problem("too_long", text=" ".join(f"{each.faces}→{each.square}" for each in exits)))
    head = bottom - pitch * ceil(len(exits) / columns)
    for n, each in enumerate(exits):
        row, column = divmod(n, columns)
        draw_exit(pen, each, left + (column + 0.5) * width / columns, head + (row + 0.5) * pitch, pitch, ink)
    return head - 1


def exit_width(way: Exit, pitch: float) -> float:
    return (len(way.faces) * 0.92 + 1.9) * pitch


def draw_exit(pen: Pen, way: Exit, middle: float, y: float, pitch: float, ink: str) -> None:
    x, span = middle - exit_width(way, pitch) / 2, len(way.faces) * 0.92 * pitch
    with pen.showing(way):
        if way.is_pair:
            pair = box(x - pitch * 0.05, y - pitch * 0.48, span + pitch * 0.1, pitch * 0.96, pitch * 0.2)
            pen.shape(pair, f"{ink}/45")
        for k, face in enumerate(way.faces):
            draw_die(pen, Die(face), x + (k + 0.5) * 0.92 * pitch, y, pitch * 0.8)
        style = Style(max(SMALLEST_TYPE, pitch * 0.8), bold=True, ink=ink)
        pen.label(literal(f"→{way.square}"), style, x + span + pitch * 0.05, y, max(pitch * 2.2, 19))


def _fits(pen: Pen, text: Text, style: Style, width: float, height: float, smallest: float) -> bool:
    try:
        pen.look.fitted(text, style.for_text(text), width, height, smallest)
    except BadInput as error:
        if error.problems[0].code != "too_long":
            raise
        return False
    return True


def _picture(pen: Pen, picture: Card | Art, x: float, y: float, width: float, height: float) -> None:
    if height < 3:
        return
    if isinstance(picture, Art):
        draw_art(pen, picture.name, x, y, width, height)
    else:
        card = min(width, height / CARD_RATIO)
        draw_card(pen, picture, x + (width - card) / 2, y + (height - card * CARD_RATIO) / 2, card)


def _face(
    pen: Pen, picture: Card | Art | None, text: Text, room: Box, size: float, corner: float, words: bool
) -> None:
    """The picture gives way to the words, as far as it must. The top corners are taken."""
    left, top, right, bottom = room
    width, height = right - left, bottom - top
    style = Style(max(7, size * 0.115), 1.55, bold=True, align="centre", phrases=True)
    if picture is None:
        below = (left, top + corner, right, bottom)
        if text and (words or _fits(pen, text, style, width, height - corner, SMALLEST_TYPE)):
            pen.text_box(text, style.sized(style.size * 1.4), below)
        return
    for share in (0.68, 0.58, 0.48, 0.38, 0.28) if text and words else ():
        if width > height * 2.2:
            side = min(height, width * share * 0.7)
            art, rest = (left + corner, top, side, height), (left + corner + side + 1, top, right, bottom)
        else:
            art, rest = (
                (left, top, width, height * share),
                (left, top + max(corner, height * share), right, bottom),
            )
        smallest = max(SMALLEST_TYPE, style.size * 0.85) if share > 0.5 else SMALLEST_TYPE
        if share < 0.3 or _fits(pen, text, style, rest[2] - rest[0], rest[3] - rest[1], smallest):
            pen.text_box(text, style, rest, smallest)
            _picture(pen, picture, *art)
            return
    _picture(pen, picture, left, top, width, height)
