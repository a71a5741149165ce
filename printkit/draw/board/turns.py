"""A turn on a piece of the real board: its hops, counted, and the pawns."""

from collections.abc import Collection, Sequence
from math import dist

from printkit.display.geometry import Box, Point, between, box, curve, polyline
from printkit.document.text import Text, plain
from printkit.draw.board.clearings import Clearings
from printkit.draw.board.figure import BoardView
from printkit.draw.board.plan import BoardPlan, plan_of
from printkit.draw.board.shapes import around, centre, grown
from printkit.draw.board.tiles import draw_exit, exit_width, ground_of, is_bare
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead, draw_disc, draw_tag, tag_width
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Figure, Pen
from printkit.rules.scenes import Arrow, Square, Stand, Strip, Trail

_LARGEST_UNIT, _TALLEST, _SHORTEST = 38, 0.42, 0.2
"""In points, and as shares of the width."""
_BAND, _EXIT, _WIDEST_NAME = 10.5, 8.6, 60


def turn_figure(look: Look, strip: Strip, board: Trail, width: float, names: Sequence[Text]) -> Figure:
    place = {square.number: n for n, square in enumerate(board.squares)}
    shown = [place[each.number] for each in strip.squares]
    view = _view(board, plan_of(board), shown, width - 2)
    rooms, pen = {number: view.room(n) for number, n in place.items()}, Pen(look)
    with pen.moved(1, 1):
        view.draw(pen, words=False, only=shown)
        for left, top, right, bottom in (
            grown(rooms[each.number], 2) for each in strip.squares if each.taken
        ):
            pen.shape(box(left, top, right - left, bottom - top, view.unit * 0.26), stroke="main", width=2)
        clearings = Clearings(view.size, rooms.values(), [view.room(n) for n in shown])
        for arrow in strip.arrows:
            with pen.showing(arrow):
                clearings.keep_clear(_hop(pen, arrow, rooms[arrow.start], rooms[arrow.end], view))
        named = []
        for stand in strip.pawns:
            nth = [each for each in strip.pawns if each.square == stand.square].index(stand)
            square = board.squares[place[stand.square]]
            with pen.showing(stand):
                clearings.keep_clear(_pawn(pen, stand, square, rooms[stand.square], nth, view))
            named += [stand] if names and not (stand.ghost or nth) else []
        for n in shown:
            clearings.keep_clear(around(view.room(n)[:2], 18, 18))  # Its number.
        for stand in named:
            _name(pen, names[stand.seat], rooms[stand.square], clearings)
        for square in strip.squares:
            taken = [each.end for each in strip.arrows if each.start == square.number and not each.dashed]
            if taken and square.tile and square.tile.sign == "dice_fork":
                _signboard(pen, square, rooms[square.number], taken, clearings)
        view.number(pen, shown)
    return pen.figure(view.size[1] + 2)


def _view(board: Trail, plan: BoardPlan, squares: Sequence[int], width: float) -> BoardView:
    """As close as shows them all, and never past the board's edge."""
    rooms = [grown(plan.rooms[n], plan.unit * 0.3) for n in squares]
    left, top, right, bottom = (
        pick(room[k] for room in rooms) for k, pick in enumerate((min, min, max, max))
    )
    scale = min(_LARGEST_UNIT / plan.unit, width / (right - left), width * _TALLEST / (bottom - top))
    across = min(plan.size[0], width / scale)
    scale = width / across
    down = min(plan.size[1], max(bottom - top, width * _SHORTEST / scale))
    x, y = (
        min(max(middle, span / 2), whole - span / 2)
        for middle, span, whole in zip(
            centre((left, top, right, bottom)), (across, down), plan.size, strict=True
        )
    )
    return BoardView(board, plan, around((x, y), across, down), (width, down * scale))


def _hop(pen: Pen, arrow: Arrow, start: Box, end: Box, view: BoardView) -> Box:
    """A counted hop arches to one side of the road, and one that is not to the other. Gives its crown."""
    a, b = centre(start), centre(end)
    length = dist(a, b)
    across, down = (b[1] - a[1]) / length, (a[0] - b[0]) / length
    is_upright = abs(across) > 0.85
    outward = -1 if (down > 0 if not is_upright else across * (a[0] - view.size[0] / 2) > 0) else 1
    side = -outward if arrow.dashed else outward

    def aside(point: Point, reach: float) -> Point:
        x, y = point[0] + across * side * reach, point[1] + down * side * reach
        return min(max(x, 6), view.size[0] - 6), min(max(y, 6), view.size[1] - 6)

    reach = view.unit * 0.72 + min(length * 0.08, view.unit * 0.4)
    first, second = aside(between(a, b, 0.3), reach), aside(between(a, b, 0.7), reach)
    tail, tip = _on_edge(start, first, 1 if arrow.dashed else 0.8), _on_edge(end, second, 0.8)
    ink, line = "main" if arrow.dashed else "deep", curve(tail, first, second, between(tip, second, 0.15))
    pen.shape(line, stroke="paper", width=3.6)
    pen.shape(line, stroke=ink, width=1.6, dash=(2.4, 3) if arrow.dashed else ())
    draw_arrowhead(pen, tip, second, 6.5, ink)
    x, y = ((tail[k] + 3 * first[k] + 3 * second[k] + tip[k]) / 8 for k in (0, 1))
    if label := plain(pen.look.say(arrow.label)):
        draw_disc(pen, label, x, y, 5.4, ink)
    return around((x, y), 14, 14)


def _on_edge(room: Box, toward: Point, share: float) -> Point:
    middle = centre(room)
    shares = (abs((room[k + 2] - room[k]) / 2 / ((toward[k] - middle[k]) or 1e-6)) for k in (0, 1))
    return between(middle, toward, min(1, *shares) * share)


def _pawn(pen: Pen, stand: Stand, square: Square, room: Box, nth: int, view: BoardView) -> Box:
    """Beside a bare square's number, or above the band with a square's event. Gives its room."""
    height, (left, top, right, bottom) = max(14, min(24, view.unit * 0.55)), room
    has_a_band = bool(square.role or (square.tile and square.tile.note))
    inset = height * (
        0.05 if is_bare(square, min(right - left, bottom - top), view.rounding, False) else 0.25
    )
    x = min(right - inset, view.size[0] - height * 0.3) - nth * min(height * 0.62, (right - left) * 0.3)
    foot = max(height + 1, bottom - max(_BAND * has_a_band, (bottom - top) * 0.24))
    draw_pawn(pen, stand.seat, x, foot, height, stand.ghost)
    return x - height * 0.3, foot - height, x + height * 0.3, foot


def _name(pen: Pen, name: Text, room: Box, clearings: Clearings) -> None:
    if tag_width(pen, name, 6) <= _WIDEST_NAME:  # A longer name is left to the caption.
        place = clearings.take(room, min(_WIDEST_NAME, tag_width(pen, name, 6.5)), 10.5)
        draw_tag(pen, name, *centre(place), 6.5, "ink", _WIDEST_NAME)


def _signboard(pen: Pen, square: Square, room: Box, taken: Collection[int], clearings: Clearings) -> None:
    """Which faces lead where from a fork, whose own square is too small to say."""
    exits, (ground, ink) = square.tile.exits if square.tile else (), ground_of(square)
    width = max(exit_width(each, _EXIT) for each in exits) + 8
    if width > clearings.size[0] / 3 or len(exits) * _EXIT > clearings.size[1] / 2:
        return
    left, top, right, bottom = place = clearings.take(room, width, len(exits) * (_EXIT + 2) + 3)
    pen.shape(polyline([centre(place), _on_edge(room, centre(place), 1)]), stroke=ink, width=1.6)
    pen.shape(box(left, top, width, bottom - top, 4), ground, ink, 0.9)
    for n, way in enumerate(exits):
        y = top + 1.5 + (n + 0.5) * (_EXIT + 2)
        if way.square in taken:
            pen.shape(box(left + 2, y - _EXIT / 2 - 0.5, width - 4, _EXIT + 1, 3), "accent/60", "main", 0.8)
        draw_exit(pen, way, (left + right) / 2 - 1, y, _EXIT, ink)
