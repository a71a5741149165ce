"""A board larger than the paper: overlapping tiles, and a map for joining them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from printkit.display.geometry import Point, box, circle, polyline
from printkit.display.items import Page, Stamp
from printkit.document.text import Text, literal, plain
from printkit.draw.look import Look
from printkit.draw.marks import draw_disc, draw_tag
from printkit.draw.pen import Pen
from printkit.pages.board_face import BoardFace
from printkit.pages.sheet import HEADING, MARGIN, RULER, draw_heading, draw_ruler
from printkit.press.papers import MM, Paper
from printkit.typeset.style import Style

OVERLAP = 10 * MM
_MARGIN = 11 * MM
_TICK = 4 * MM
_STEPS = 64


@dataclass(frozen=True)
class TileSheet:
    """Its own share of the board begins at x, y."""

    row: int
    column: int
    x: float
    y: float

    @property
    def name(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


@dataclass(frozen=True)
class Tiling:
    """Equal tiles, each running on under its neighbours to the right and below."""

    board: Paper
    paper: Paper
    columns: int
    rows: int

    @classmethod
    def fewest(cls, board: Paper, paper: Paper) -> "Tiling":
        def needed(length: float, side: float) -> int:
            return ceil((length - OVERLAP) / (side - 2 * _MARGIN - OVERLAP))

        choices = (
            cls(board, way, needed(board.width, way.width), needed(board.height, way.height))
            for way in (paper.landscape, paper.portrait)
        )
        return min(choices, key=lambda each: each.columns * each.rows)

    @property
    def step(self) -> Point:
        return (self.board.width - OVERLAP) / self.columns, (self.board.height - OVERLAP) / self.rows

    @property
    def window(self) -> Paper:
        return Paper(self.step[0] + OVERLAP, self.step[1] + OVERLAP)

    def tiles(self) -> list[TileSheet]:
        return [
            TileSheet(row, column, column * self.step[0], row * self.step[1])
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def marks(self) -> list[Point]:
        """Where seams cross, and where they end in the board's blank edge: few land on the picture."""
        xs = [3.5 * MM, *(n * self.step[0] for n in range(1, self.columns)), self.board.width - 3.5 * MM]
        ys = [3.5 * MM, *(n * self.step[1] for n in range(1, self.rows)), self.board.height - 3.5 * MM]
        return [(x, y) for x in xs for y in ys if x in xs[1:-1] or y in ys[1:-1]]


def tile_pages(look: Look, tiling: Tiling, face: BoardFace, subtitle: Text) -> Iterator[Page]:
    whole = Pen(look)
    whole.add(*face.items)
    for x, y in tiling.marks():
        _target(whole, x, y)
    board = Stamp("board", (0, 0, *face.size), whole.items)
    for tile in tiling.tiles():
        pen = Pen(look)
        _draw_tile(pen, tiling, tile, board, subtitle)
        yield pen.page(tiling.paper)


def _draw_tile(pen: Pen, tiling: Tiling, tile: TileSheet, board: Stamp, subtitle: Text) -> None:
    (width, height), (across, down) = tiling.window, tiling.step
    last_column, last_row = tile.column == tiling.columns - 1, tile.row == tiling.rows - 1
    alt = plain(pen.look.word("alt_tile", name=tile.name))
    with pen.moved((tiling.paper.width - width) / 2, (tiling.paper.height - height) / 2):
        with pen.described(alt, (0, 0, width, height)), pen.clipped(box(0, 0, width, height)):
            pen.place((board,), -tile.x, -tile.y)
        # The lines stand just outside the picture, so that no trace of them is left along a seam.
        for x, is_cut in ((-0.3, True), (width + 0.3, last_column)):
            pen.shape(polyline([(x, -_TICK), (x, height + 2)]), stroke="ink" if is_cut else "", width=0.5)
        for y, is_cut in ((-0.3, True), (height + 0.3, last_row)):
            pen.shape(polyline([(-_TICK, y), (width + _TICK, y)]), stroke="ink" if is_cut else "", width=0.5)
        if not last_column:
            _seam(pen, (across + 0.5, -_TICK), (across + 0.5, height))
        if not last_row:
            _seam(pen, (-_TICK, down + 0.5), (width + _TICK, down + 0.5))
        _caption(pen, tiling, tile, subtitle)


def _target(pen: Pen, x: float, y: float) -> None:
    cross = polyline([(x - 7, y), (x + 7, y)]) + polyline([(x, y - 7), (x, y + 7)])
    pen.shape(circle(x, y, 4.2) + cross, stroke="ink", width=0.4)


def _seam(pen: Pen, start: Point, end: Point) -> None:
    pen.shape(polyline([start, end]), stroke="ink", width=0.7, dash=(0, 2.6))


def _caption(pen: Pen, tiling: Tiling, tile: TileSheet, subtitle: Text) -> None:
    y = tiling.window.height + 8.5
    draw_tag(pen, literal(tile.name), 16, y, 8, "main")
    right = TileSheet(tile.row, tile.column + 1, 0, 0).name if tile.column + 1 < tiling.columns else ""
    below = TileSheet(tile.row + 1, tile.column, 0, 0).name if tile.row + 1 < tiling.rows else ""
    style = Style(7, ink="grey")
    words = pen.look.word("tile_neighbours", right=right, below=below)
    pen.label(words, style, 32, y + 1, tiling.window.width - 110)
    pen.label(subtitle, Style(7, bold=True, ink="deep", align="right"), tiling.window.width - 4, y + 1, 70)


def map_page(look: Look, tiling: Tiling, faces: Sequence[BoardFace], title: Text, paper: Paper) -> Page:
    pen = Pen(look)
    width, ruler = paper.width - 2 * MARGIN, paper.width - MARGIN - RULER * MM
    draw_heading(pen, pen.look.word("tile_map"), title, MARGIN, MARGIN, ruler - MARGIN - 20, 3)
    draw_ruler(pen, ruler, MARGIN + 18)
    top, foot = MARGIN + HEADING + 24, paper.height - MARGIN - _STEPS
    across, down = (round(side / MM) for side in tiling.board)
    facts = pen.look.word(
        "tile_facts", width=across, height=down, count=tiling.columns * tiling.rows, boards=len(faces)
    )
    pen.label(facts, Style(10, bold=True, ink="deep", align="centre"), paper.width / 2, top - 14, width)
    scale = min(width / tiling.board.width, (foot - 12 - top) / tiling.board.height)
    room = (0.0, 0.0, tiling.board.width * scale, tiling.board.height * scale)
    with pen.moved((paper.width - tiling.board.width * scale) / 2, top), pen.described(faces[0].alt, room):
        pen.place(faces[0].sketch, 0, 0, scale)
        _grid(pen, tiling, scale)
    share = (width + 8) / 3
    for n, key in enumerate(("tile_cut", "tile_lay", "tile_trim")):
        x = MARGIN + n * share
        pen.shape(box(x, foot, share - 8, _STEPS, 8), "tint")
        draw_disc(pen, str(n + 1), x + 17, foot + _STEPS / 2, 9, "main")
        room = (x + 33, foot + 3, x + share - 16, foot + _STEPS - 3)
        pen.text_box(pen.look.word(key), Style(9.5, 1.75, phrases=True), room)
    return pen.page(paper)


def _grid(pen: Pen, tiling: Tiling, scale: float) -> None:
    (width, height), (across, down) = ((x * scale, y * scale) for x, y in (tiling.board, tiling.step))
    for tile in tiling.tiles():
        x, y = tile.x * scale, tile.y * scale
        if tile.column and not tile.row:
            pen.shape(polyline([(x, 0), (x, height)]), stroke="ink", width=0.9)
        if tile.row and not tile.column:
            pen.shape(polyline([(0, y), (width, y)]), stroke="ink", width=0.9)
        draw_tag(pen, literal(tile.name), x + across / 2, y + down / 2, min(16, across / 3, down / 3), "main")
    pen.shape(box(0, 0, width, height), stroke="ink", width=1.2)
    for x, y in tiling.marks():
        _target(pen, x * scale, y * scale)
