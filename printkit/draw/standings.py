"""A whole track with every pawn on it, for play on screen."""

from collections.abc import Callable, Sequence

from printkit.display.geometry import Point
from printkit.draw.board.figure import BoardView
from printkit.draw.board.plan import plan_of
from printkit.draw.board.shapes import centre
from printkit.draw.course import course_figure, course_winding
from printkit.draw.look import Look
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Figure, Pen
from printkit.rules.scenes import Course, Stand, Strip

_ABOVE, _COURSE_SHAPE = 12, 0.5


def standings_figure(look: Look, strip: Strip, width: float) -> Figure:
    pen, place = Pen(look), {square.number: n for n, square in enumerate(strip.squares)}
    with pen.moved(0, _ABOVE):
        if strip.board:
            plan = plan_of(strip.board)
            height = width * plan.size[1] / plan.size[0]
            view = BoardView.whole(strip.board, width, height)
            view.draw(pen, words=False)
            view.number(pen, range(len(strip.squares)))
            _pawns(pen, strip.pawns, lambda n: centre(view.room(place[n])), max(24, min(34, view.unit)))
        else:
            height = width * _COURSE_SHAPE
            winding = course_winding(len(strip.squares), width, height)
            pen.place(course_figure(look, Course(strip.squares), width, height).items, 0, 0)
            _pawns(pen, strip.pawns, lambda n: winding.centre(place[n]), winding.card * 1.05, 0.6)
    return pen.figure(height + _ABOVE + 6)


def _pawns(
    pen: Pen, stands: Sequence[Stand], middle: Callable[[int], Point], height: float, drop: float = 0.2
) -> None:
    """Those on one square stand side by side."""
    for stand in stands:
        beside, (x, y) = [each for each in stands if each.square == stand.square], middle(stand.square)
        shift = (beside.index(stand) - (len(beside) - 1) / 2) * height * min(0.5, 1.2 / len(beside))
        with pen.showing(stand):
            draw_pawn(pen, stand.seat, x + shift, y + height * drop, height)
