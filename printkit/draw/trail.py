"""A picture board laid out on a grid of cells: winding, spiral, or plain."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

from printkit.display.geometry import Box, Point, between, box, circle, rounded_polyline
from printkit.draw.art import draw_art
from printkit.draw.lanes import Junction, Lanes
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead
from printkit.draw.pen import Figure, Pen
from printkit.draw.tiles import BACKWARD_INK, FORWARD_INK, draw_tile
from printkit.rules.scenes import Arrow, Square, Tile, Trail

Cell = tuple[int, int]
_WIDEST_GOAL = 3


@dataclass(frozen=True)
class TrailPlan:
    """`cells` is every cell in the order of the path; the goal takes `goal_cells` of them.

    `lane` is the space between rows and `gap` that between columns; `side` is left for the road's bends.
    """

    columns: int
    rows: int
    cells: list[Cell]
    count: int
    goal_cells: int
    across: float
    down: float
    lane: float
    gap: float
    side: float

    def point(self, node: Junction) -> Point:
        return self.side + node[0] / 2 * self.across, self.lane / 2 + node[1] / 2 * self.down

    def node(self, n: int) -> Junction:
        return 2 * self.cells[n][0] + 1, 2 * self.cells[n][1] + 1

    def room(self, n: int) -> Box:
        last = n + self.goal_cells - 1 if n == self.count - 1 else n
        (x1, y1), (x2, y2) = self.point(self.node(n)), self.point(self.node(last))
        x, y = (self.across - self.gap) / 2, (self.down - self.lane) / 2
        return min(x1, x2) - x, min(y1, y2) - y, max(x1, x2) + x, max(y1, y2) + y

    def crossing(self, n: int) -> Junction:
        """Where the path leaves its nth cell."""
        (x1, y1), (x2, y2) = self.node(n), self.node(n + 1)
        return (x1 + x2) // 2, (y1 + y2) // 2


def plan(trail: Trail, width: float, height: float) -> TrailPlan:
    count = len(trail.squares)

    def merit(columns: int) -> float:
        rows = ceil(count / columns)
        spare = max(0, columns * rows - count - _WIDEST_GOAL + 1)
        return min(width / columns / 1.15, height / rows) * (1 - 0.02 * spare)

    columns = max(range(3, count), key=merit)
    rows = ceil(count / columns)
    cells = (
        _spiral(columns, rows)
        if trail.layout == "spiral"
        else _to_and_fro(columns, rows, trail.layout == "grid")
    )
    beyond = cells[count - 1 : count - 1 + _WIDEST_GOAL]
    straight = max(
        n
        for n in range(1, len(beyond) + 1)
        if min(len({cell[k] for cell in beyond[:n]}) for k in (0, 1)) == 1
    )
    lane = max(7, min(width / columns, height / rows) * (0.15 if trail.layout == "grid" else 0.19))
    across, down = (width - lane) / columns, (height - lane) / rows
    # A winding road's bends take their room from between the squares, which keep their size.
    closer = min(lane * 0.3, down * 0.5 / columns) if trail.layout == "winding" else 0
    side = (lane + closer * columns) / 2
    return TrailPlan(columns, rows, cells, count, straight, across - closer, down, lane, lane - closer, side)


def _to_and_fro(columns: int, rows: int, upward: bool) -> list[Cell]:
    return [
        (columns - 1 - column if row % 2 else column, rows - 1 - row if upward else row)
        for row in range(rows)
        for column in range(columns)
    ]


def _spiral(columns: int, rows: int) -> list[Cell]:
    cells, left, (x, y), (dx, dy) = [], {(x, y) for x in range(columns) for y in range(rows)}, (0, 0), (1, 0)
    while left:
        cells.append((x, y))
        left.remove((x, y))
        if (x + dx, y + dy) not in left:
            dx, dy = -dy, dx
        x, y = x + dx, y + dy
    return cells


def jump_lines(trail: Trail, layout: TrailPlan) -> list[tuple[Arrow, list[Point]]]:
    """Each jump as a line from the edge of one square to the edge of another."""
    last = layout.count - 1
    inside_goal = [layout.crossing(last + n) for n in range(layout.goal_cells - 1)]
    lanes = Lanes(layout.columns, layout.rows, inside_goal, {layout.crossing(n) for n in range(last)})
    lines = []
    for jump in sorted(trail.jumps, key=lambda jump: abs(jump.end - jump.start)):
        nodes, beside = lanes.route(layout.node(jump.start), layout.node(jump.end))
        shift = (0, 0.24, -0.24, 0.12, -0.12)[beside % 5]
        bends = [
            b for a, b, c in zip(nodes, nodes[1:], nodes[2:], strict=False) if a[0] != c[0] and a[1] != c[1]
        ]
        middle = [(x + shift * layout.gap, y + shift * layout.lane) for x, y in map(layout.point, bends)]
        ends = _on_edge(layout.room(jump.start), middle[0]), _on_edge(layout.room(jump.end), middle[-1])
        lines.append((jump, [ends[0], *middle, ends[1]]))
    return lines


def _on_edge(room: Box, outside: Point) -> Point:
    return min(max(outside[0], room[0]), room[2]), min(max(outside[1], room[1]), room[3])


def trail_figure(look: Look, trail: Trail, width: float, height: float, words: bool = True) -> Figure:
    layout, pen = plan(trail, width, height), Pen(look)
    _road(pen, trail, layout)
    rounding = 0.05 if trail.layout == "grid" else 0.17
    for n, square in enumerate(trail.squares):
        with pen.showing(square):
            draw_tile(pen, square if words else _bare(square), layout.room(n), rounding, words)
    for n in range(layout.count + layout.goal_cells - 1, len(layout.cells)):
        left, top, right, bottom = layout.room(n)
        draw_art(pen, look.motif(n), left + 4, top + 4, right - left - 8, bottom - top - 8)
    for jump, points in jump_lines(trail, layout):
        with pen.showing(jump):
            _jump(pen, points, jump.dashed, layout.lane)
    return pen.figure(height)


def sketch_trail(pen: Pen, trail: Trail, width: float, height: float) -> None:
    """The road and its squares without words, for a small map."""
    layout = plan(trail, width, height)
    _road(pen, trail, layout)
    for n, square in enumerate(trail.squares):
        left, top, right, bottom = layout.room(n)
        ground = {"start": "deep/45", "goal": "main/45"}.get(square.role, "tint")
        pen.shape(box(left, top, right - left, bottom - top, layout.down * 0.12), ground, "rule")


def _bare(square: Square) -> Square:
    """In a small picture of the board, an event shows by its colour alone."""
    return replace(square, tile=replace(square.tile or Tile(), note=""))


def _road(pen: Pen, trail: Trail, layout: TrailPlan) -> None:
    centres = [layout.point(layout.node(n)) for n in range(layout.count)]
    is_winding = trail.layout == "winding"
    thickness = min(layout.across, layout.down) * {"grid": 0.3, "winding": 0.3}.get(trail.layout, 0.5)
    reach = layout.across / 2 + layout.side - thickness * 0.58
    corners, arrows = [centres[0]], []
    for n, (here, there) in enumerate(pairwise(centres)):
        if is_winding and here[0] == there[0]:
            x = here[0] + (reach if layout.cells[n][0] else -reach)
            here, there = (x, here[1]), (x, there[1])
            corners += [here, there]
        elif not is_winding:
            corners.append(there)
        arrows.append((here, there))
    road = rounded_polyline([*corners, centres[-1]], layout.down / 2 if is_winding else 0)
    if is_winding:
        pen.shape(road, stroke="accent", width=thickness * 1.14)
    pen.shape(road, stroke="accent/45" if is_winding else "accent/55", width=thickness)
    for here, there in arrows:
        size = layout.lane * 0.5
        length = abs(there[0] - here[0]) + abs(there[1] - here[1])
        draw_arrowhead(pen, between(here, there, 0.5 + size * 0.35 / length), here, size, "main")


def _jump(pen: Pen, points: list[Point], backward: bool, lane: float) -> None:
    ink, width = BACKWARD_INK if backward else FORWARD_INK, max(0.9, lane * 0.13)
    line = rounded_polyline([*points[:-1], between(points[-1], points[-2], 0.4)], lane * 0.5)
    pen.shape(line, stroke="paper", width=width * 1.7)
    pen.shape(line, stroke=ink, width=width, dash=(width * 1.6, width * 1.9) if backward else ())
    pen.shape(circle(*points[0], width * 1.3), ink)
    draw_arrowhead(pen, between(points[-2], points[-1], 1.1), points[-2], max(4.2, lane * 0.46), ink)
