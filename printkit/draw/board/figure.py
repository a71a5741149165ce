"""A board, whole or in part, at any size."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from printkit.display.geometry import Box, Point, box, moved_box
from printkit.draw.art import fill_with_art
from printkit.draw.board.jumps import draw_footpath, draw_ladder, draw_snake
from printkit.draw.board.landscape import draw_ground, draw_roads, draw_scenery, draw_signposts
from printkit.draw.board.plan import BoardPlan, plan_of
from printkit.draw.board.shapes import centre, grown, holds, overlap
from printkit.draw.board.signs import outline_of
from printkit.draw.board.tiles import draw_blank, draw_diagram_number, draw_pale_label, draw_tile
from printkit.draw.look import Look
from printkit.draw.pen import Figure, Pen
from printkit.rules.scenes import Tile, Trail

_PANELS = ("#fff3d6", "#ffe8e4", "#e8f5dc", "#e3f1fb", "#fdebf5", "#fffbe0", "#efe9fa")


@dataclass(frozen=True)
class BoardView:
    """The part `within` a board's plan, drawn from the origin at this `size`."""

    trail: Trail
    plan: BoardPlan
    within: Box
    size: Point

    @classmethod
    def whole(cls, trail: Trail, width: float, height: float) -> "BoardView":
        plan = plan_of(trail, width / height)
        return cls(trail, plan, (0, 0, *plan.size), (width, height))

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        across, down = (self.size[k] / (self.within[k + 2] - self.within[k]) for k in (0, 1))
        return across, 0, 0, down, -self.within[0] * across, -self.within[1] * down

    @property
    def unit(self) -> float:
        return self.plan.unit * self.matrix[3]

    @property
    def rounding(self) -> float:
        return 0.05 if self.trail.layout in ("grid", "panels") else 0.24

    def room(self, n: int) -> Box:
        return moved_box(self.matrix, self.plan.rooms[n])

    def draw(self, pen: Pen, words: bool, has_sky: bool = True, only: Collection[int] | None = None) -> None:
        """With `only` some squares to look at, the others are pale and there is no scenery."""
        trail, plan, page = self.trail, self.plan, (0, 0, *self.size)
        frame = box(0, 0, *self.size, min(10, self.size[1] / 14))
        seen = [n for n, room in enumerate(plan.rooms) if overlap(room, self.within)]
        whole = {
            n
            for n in seen
            if holds(grown(page, 0.01), self.room(n)[:2]) and holds(grown(page, 0.01), self.room(n)[2:])
        }
        # Ladders and snakes lie across the squares, which they can only where there are no words to cover.
        has_ladders = trail.layout == "grid" and not any(
            (each.tile or Tile()).text for each in trail.squares if not each.role
        )
        shown = whole if only is None else whole.intersection(only)
        with pen.clipped(frame):
            with pen.transformed(self.matrix):
                if trail.terrain.picture:
                    fill_with_art(pen, trail.terrain.picture, 0, 0, *plan.size)
                else:
                    draw_ground(pen, plan.size, plan.seed, has_sky, is_pale=not words)
                if not (trail.terrain.picture or only):
                    places = [each for each in plan.vacancies if words or each.side > plan.unit * 0.75]
                    draw_scenery(pen, places, plan.unit, plan.seed, trail.terrain.scenery)
                draw_roads(pen, plan, self.within)
            for n in seen:
                self._under(pen, n, n not in shown or has_ladders, has_ladders)
            with pen.transformed(self.matrix):
                if has_ladders or not only:
                    self._jumps(pen, has_ladders)
        for n in sorted(set(seen) - shown):
            draw_pale_label(pen, trail.squares[n], self.room(n), page)
        for n in sorted(shown):
            with pen.showing(trail.squares[n]):
                draw_tile(
                    pen,
                    trail.squares[n],
                    self.room(n),
                    self.rounding,
                    words,
                    has_ladders or self._is_tinted(n),
                )
        with pen.clipped(frame), pen.transformed(self.matrix):
            draw_signposts(pen, plan, self.within)

    def number(self, pen: Pen, squares: Iterable[int]) -> None:
        """Finishes a board that was drawn without words."""
        for n in squares:
            draw_diagram_number(pen, self.trail.squares[n], self.room(n), self.rounding)

    def _under(self, pen: Pen, n: int, is_blank: bool, is_chequered: bool) -> None:
        square, (left, top, right, bottom) = self.trail.squares[n], self.room(n)
        if square.role == "goal":
            pen.shape(
                outline_of("act", grown(self.room(n), self.unit * 0.12), 0),
                "accent",
                "main",
                self.unit * 0.02,
            )
        if is_blank:
            draw_blank(pen, square, self.room(n), self.rounding)
        if self._is_tinted(n):
            pen.shape(
                box(left, top, right - left, bottom - top, self.unit * self.rounding),
                _PANELS[n % len(_PANELS)],
            )
        if is_chequered and n % 2 and not (square.role or (square.tile or Tile()).sign):
            pen.shape(box(left, top, right - left, bottom - top, self.unit * self.rounding), "accent/30")

    def _is_tinted(self, n: int) -> bool:
        square = self.trail.squares[n]
        return self.trail.layout == "panels" and not (square.role or (square.tile or Tile()).sign)

    def _jumps(self, pen: Pen, has_ladders: bool) -> None:
        place, plan = {square.number: n for n, square in enumerate(self.trail.squares)}, self.plan
        for n, jump in enumerate(sorted(self.trail.jumps, key=lambda each: each.dashed)):
            start, end = (centre(plan.rooms[place[each]]) for each in (jump.start, jump.end))
            start, end = (
                (start[0] + plan.unit * 0.12, start[1] - plan.unit * 0.12),
                (end[0] + plan.unit * 0.12, end[1]),
            )
            points = None if has_ladders else plan.footpaths.get((place[jump.start], place[jump.end]))
            if has_ladders or points:
                with pen.showing(jump):
                    if points:
                        draw_footpath(pen, points, jump.dashed, plan.unit)
                    elif jump.dashed:
                        draw_snake(pen, start, end, plan.unit, n)
                    else:
                        draw_ladder(pen, start, end, plan.unit)

    def sketch(self, pen: Pen) -> None:
        """Without words or scenery, for a small map."""
        with pen.clipped(box(0, 0, *self.size, 10)), pen.transformed(self.matrix):
            draw_ground(pen, self.plan.size, self.plan.seed)
            draw_roads(pen, self.plan, self.within)
        for n, square in enumerate(self.trail.squares):
            draw_blank(pen, square, self.room(n), self.rounding)


def trail_figure(look: Look, trail: Trail, width: float) -> Figure:
    """The whole board, small."""
    plan, pen = plan_of(trail), Pen(look)
    height = width * plan.size[1] / plan.size[0]
    view = BoardView.whole(trail, width, height)
    view.draw(pen, words=False)
    view.number(pen, range(len(trail.squares)))
    return pen.figure(height)
