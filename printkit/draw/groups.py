"""Groups of pieces side by side: components, a scoring table, a sum, a run of rolls."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from printkit.display.geometry import box, polyline
from printkit.draw.cards import CARD_RATIO
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead
from printkit.draw.pen import Figure, Pen
from printkit.draw.pieces import draw_piece, is_a_card, size_of
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Die, Group, Groups, Piece, Thing
from printkit.typeset.style import Style

_LABEL = Style(8.5, align="centre")
_VALUE = Style(10.5, bold=True, ink="main", align="centre")
_RESULT = Style(13, bold=True, ink="main", align="centre")
_FAN = 0.5
"""How much of a card in a fan is left showing."""


def groups_figure(look: Look, groups: Groups, width: float, card: float) -> Figure:
    """`card` is the width of a card; the other pieces are in proportion."""
    if not groups.groups:
        return Figure(0, ())
    is_wordy = any(isinstance(piece, Thing) for group in groups.groups for piece in group.pieces)
    gap = 16 if groups.joiner else 10 if is_wordy else 3.5
    cells = [_cell(look, group, card, width - 2 * gap) for group in groups.groups]
    rows = _wrap(cells, width, gap)
    tall = max(size_of(piece, card)[1] for group in groups.groups for piece in (*group.pieces, Die(1)))
    labelled = any(group.label for group in groups.groups)
    valued = any(group.value for group in groups.groups)
    labels = 17 if labelled else 0
    pitch = tall + labels + (16 if valued else 0) + (8 if len(rows) > 1 or groups.result else 4)

    pen = Pen(look)
    for r, row in enumerate(rows):
        spare = width - sum(cell.width for cell in row)
        between = min(max(gap, 26), spare / max(1, len(row) - (spare < 14 * len(row))))
        left, top = (spare - between * (len(row) - 1)) / 2, r * pitch + 2
        for n, cell in enumerate(row):
            if r or n:
                _joiner(pen, groups.joiner, left - (between if n else gap) / 2, top + tall / 2)
            middle = left + cell.width / 2
            cell.draw(pen, middle, top + tall / 2)
            pen.label(look.say(cell.group.label), _LABEL, middle, top + tall + 12.5, cell.width + 1)
            pen.label(
                look.say(cell.group.value),
                _VALUE,
                middle,
                top + tall + labels + 11.5,
                cell.width + 1,
            )
            left += cell.width + between
    if groups.result:
        top = len(rows) * pitch + 6
        pen.shape(box(0, top, width, 30, 15), "accent/25")
        pen.text_box(look.say(groups.result), _RESULT, (10, top, width - 10, top + 30))

    return pen.figure(len(rows) * pitch + (38 if groups.result else 2))


@dataclass(frozen=True)
class _Cell:
    group: Group
    card: float
    offsets: list[float]
    width: float

    def draw(self, pen: Pen, middle: float, y: float) -> None:
        if not self.group.pieces:
            width, height = self.card, self.card * CARD_RATIO
            pen.shape(
                box(middle - width / 2, y - height / 2, width, height, 4), stroke="rule", dash=(2.5, 2.5)
            )
        for piece, offset in zip(self.group.pieces, self.offsets, strict=True):
            draw_piece(pen, piece, middle + offset, y, self.card)


def _cell(look: Look, group: Group, card: float, most: float) -> _Cell:
    steps = [_step(piece, following, card) for piece, following in pairwise(group.pieces)]
    last = max((size_of(piece, card)[0] for piece in group.pieces[:1] + group.pieces[-1:]), default=card)
    squeeze = min(1, (most - last) / (sum(steps) or 1))
    span = sum(steps) * squeeze
    offsets = [sum(steps[:n]) * squeeze - span / 2 for n in range(len(group.pieces))]
    words = max(look.width(look.say(group.label), _LABEL), look.width(look.say(group.value), _VALUE))
    return _Cell(group, card, offsets, min(most, max(span + last, words)))


def _step(piece: Piece, following: Piece, card: float) -> float:
    """From one centre to the next. Cards overlap in a fan."""
    if is_a_card(piece) and is_a_card(following):
        return size_of(piece, card)[0] * _FAN
    if isinstance(piece, OwnPiece) and isinstance(following, OwnPiece):
        return size_of(piece, card)[0] * 0.75
    ringed = any(isinstance(each, Die) and each.mark == "chosen" for each in (piece, following))
    return (size_of(piece, card)[0] + size_of(following, card)[0]) / 2 + (card * 0.14 if ringed else 0)


def _wrap(cells: list[_Cell], width: float, gap: float) -> list[list[_Cell]]:
    """As few rows as will do, each with about as many groups."""
    for count in range(1, len(cells) + 1):
        each = ceil(len(cells) / count)
        rows = [cells[n : n + each] for n in range(0, len(cells), each)]
        if all(sum(cell.width + gap for cell in row) - gap <= width for row in rows):
            break
    return rows


def _joiner(pen: Pen, joiner: str, x: float, y: float) -> None:
    if joiner:
        pen.shape(polyline([(x - 4, y), (x + (4 if joiner == "plus" else 1), y)]), stroke="deep", width=1.8)
    if joiner == "plus":
        pen.shape(polyline([(x, y - 4), (x, y + 4)]), stroke="deep", width=1.8)
    elif joiner == "arrow":
        draw_arrowhead(pen, (x + 4, y), (x, y), 6, "deep")
