"""A tabletop: its zones side by side in rows, and the arrows between them."""

from collections.abc import Sequence
from itertools import compress
from math import comb, hypot

from printkit.display.geometry import Box, Point, between, curve
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead, draw_tag, tag_width
from printkit.draw.pen import Figure, Pen
from printkit.draw.zones import Mat, draw_label, draw_mat, mat_of
from printkit.problems import problem
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Move, Tabletop, Where
from printkit.typeset.lines import TooWide

_OWN_CARD, _PLAYING_CARD, _SMALLEST_CARD = 54, 36, 12
_TALLEST = 0.62
"""Of its width. Pieces shrink by up to a third to keep to this, and to keep each row on one line."""
_ON_A_SHEET = 1.5
_GAP = 8
_ARROW_GAP = 30
_ARCH = 15
_TAG = 7.5

Bend = tuple[Point, Point, Point, Point]


def tabletop_figure(look: Look, table: Tabletop, width: float, room: float = 0, scale: float = 1) -> Figure:
    """With `room`, it is as large as fits that height."""
    is_detailed = any(
        isinstance(piece, OwnPiece) and piece.design.shape not in ("round", "square")
        for zone in table.zones
        for piece in zone.pieces
    )
    card = usual = float(_OWN_CARD if is_detailed else _PLAYING_CARD) * (_ON_A_SHEET if room else scale)
    while True:
        mats = [mat_of(look, zone, card, width - 2) for zone in table.zones]
        rooms = _rooms(look, mats, table.moves, width)
        height = max((each[3] for each in rooms), default=0) + 2
        wide = next((mat for mat in mats if mat.width > width), None)
        is_large = card > usual * 0.67
        is_neat = height <= width * _TALLEST and not any(mat.is_wrapped for mat in mats)
        if not wide and (height <= room if room else is_neat if is_large else height <= width * 1.25):
            break
        if card <= _SMALLEST_CARD:
            if wide or room:
                raise TooWide(problem("diagram_too_wide", wide.zone.place if wide else None))
            break
        card *= 0.92
    pen = Pen(look)
    bends = [_bend(move, mats, rooms) for move in table.moves]
    crossed = [
        any(_crosses_label(bend, mat, own) for bend in bends) for mat, own in zip(mats, rooms, strict=True)
    ]
    for mat, own, is_crossed in zip(mats, rooms, crossed, strict=True):
        draw_mat(pen, mat, own, not is_crossed)
    for move, bend in zip(table.moves, bends, strict=True):
        _draw_move(pen, move, bend, width)
    for mat, own in compress(zip(mats, rooms, strict=True), crossed):
        draw_label(pen, mat, own, True)
    return pen.figure(height)


def _crosses_label(bend: Bend, mat: Mat, room: Box) -> bool:
    def at(t: float, k: int) -> float:
        return sum(comb(3, n) * t**n * (1 - t) ** (3 - n) * point[k] for n, point in enumerate(bend))

    points = ((at(n / 24, 0) - room[0], at(n / 24, 1) - room[1]) for n in range(25))
    return any(0 < x < mat.label_width + 12 and 0 < y < mat.head + 6 for x, y in points)


def _is_straight(move: Move) -> bool:
    """Whether it can cross the gap between two zones that are side by side."""
    return abs(move.start.zone - move.end.zone) == 1 and move.start.spot is None and move.end.spot is None


def _rooms(look: Look, mats: Sequence[Mat], moves: Sequence[Move], width: float) -> list[Box]:
    def gap_before(n: int) -> float:
        labels = [
            each.label for each in moves if _is_straight(each) and max(each.start.zone, each.end.zone) == n
        ]
        return max(
            [
                _GAP,
                *(
                    max(_ARROW_GAP, min(90, tag_width(Pen(look), look.say(each), _TAG) + 4))
                    for each in labels
                ),
            ]
        )

    def span(row: list[int]) -> float:
        return sum(mats[n].width for n in row) + sum(map(gap_before, row[1:]))

    rows: list[list[int]] = []
    for n, mat in enumerate(mats):
        if rows and not mat.zone.begins_row and span([*rows[-1], n]) <= width - 2:
            rows[-1].append(n)
        else:
            rows.append([n])
    rooms: list[Box] = []
    top = 2.0
    for row in rows:
        ends = [sorted((each.start.zone, each.end.zone)) for each in moves]
        arches = (
            each
            for each, (first, last) in zip(moves, ends, strict=True)
            if first in row
            and last in row
            and not _is_straight(each)
            and (first != last or mats[first].zone.shape != "grid")
        )
        if any(first < row[0] <= last for first, last in ends):
            top += _ARROW_GAP - _GAP
        elif any(arches):
            top += _ARCH
        left, height = (width - span(row)) / 2, max(mats[n].height for n in row)
        for n in row:
            left += gap_before(n) if n != row[0] else 0
            rooms.append((left, top, left + mats[n].width, top + height))
            left += mats[n].width
        top += height + _GAP
    return rooms


def _bend(move: Move, mats: Sequence[Mat], rooms: Sequence[Box]) -> Bend:
    def box_of(where: Where) -> Box:
        room = rooms[where.zone]
        return room if where.spot is None else mats[where.zone].box_of(where.spot, room)

    a, b = box_of(move.start), box_of(move.end)
    (ax, ay), (bx, by) = (((each[0] + each[2]) / 2, (each[1] + each[3]) / 2) for each in (a, b))
    top, other_top = rooms[move.start.zone][1], rooms[move.end.zone][1]
    if move.start.zone == move.end.zone and mats[move.start.zone].zone.shape == "grid":
        inset = min(0.35, (a[2] - a[0]) * 0.3 / (hypot(bx - ax, by - ay) or 1))
        return _straight(between((ax, ay), (bx, by), inset), between((bx, by), (ax, ay), inset))
    if top == other_top and _is_straight(move):
        y = ay + (6 if move.label else 0) + (0 if ax < bx else 18)
        return _straight((a[2] + 3, y), (b[0] - 3, y)) if ax < bx else _straight((a[0] - 3, y), (b[2] + 3, y))
    if top == other_top:
        peak = top - _ARCH * 0.7 - (max(a[1], b[1]) - top) / 3
        return (ax, a[1] - 1), (ax, peak), (bx, peak), (bx, b[1] - 2)
    # A whole zone is met at the nearest point along its edge.
    bx = bx if move.end.spot is not None else min(b[2] - 16, max(b[0] + 16, ax))
    ax = ax if move.start.spot is not None else min(a[2] - 16, max(a[0] + 16, bx))
    start, end = (a[3] + 1, b[1] - 2) if top < other_top else (a[1] - 1, b[3] + 2)
    return (ax, start), (ax, (start + end * 2) / 3), (bx, (start * 2 + end) / 3), (bx, end)


def _straight(start: Point, end: Point) -> Bend:
    return start, between(start, end, 1 / 3), between(start, end, 2 / 3), end


def _draw_move(pen: Pen, move: Move, bend: Bend, width: float) -> None:
    start, first, second, end = bend
    short = between(end, second, min(0.9, 5 / (hypot(end[0] - second[0], end[1] - second[1]) or 1)))
    with pen.showing(move):
        pen.shape(curve(start, first, second, short), stroke="paper", width=4.6)
        pen.shape(curve(start, first, second, short), stroke="main", width=2.2)
        draw_arrowhead(pen, end, second, 9, "main")
        if label := pen.look.say(move.label):
            x, y = ((start[k] + 3 * first[k] + 3 * second[k] + end[k]) / 8 for k in (0, 1))
            half = min(90, tag_width(pen, label, _TAG)) / 2
            if start[1] == first[1] == end[1]:
                y -= 13
            elif abs(start[0] - end[0]) < 2 * half + 14 and first[1] != second[1]:
                x = max(start[0], end[0]) + half + 5
            draw_tag(pen, label, min(width - half, max(half, x)), y, _TAG, "main", 2 * half)
