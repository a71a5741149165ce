"""An author's own cards: on sheets to cut out, on pre-cut paper, or one to a page for a print shop."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from printkit.display.geometry import Box, Point, box, joined, polyline
from printkit.display.items import Page
from printkit.document.documents import CardSheets, DeckPrint
from printkit.document.text import plain
from printkit.draw.faces import draw_face
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.pages.sheet import RULER, draw_ruler
from printkit.press.papers import A4, MM, Paper
from printkit.problems import BadInput, problem
from printkit.rules.own_pieces import OwnPiece, OwnSet, back_key
from printkit.typeset.style import Style

_EDGE = 6 * MM
_ROOM_FOR_WORDS = 12.5 * MM
_BACK_BLEED = 2 * MM
_TICK, _CROSS = 3 * MM, 1.2 * MM


@dataclass(frozen=True)
class _Grid:
    paper: Paper
    card: Paper
    columns: int
    rows: int
    corner: Point
    gaps: tuple[float, float]
    is_precut: bool = False

    @property
    def count(self) -> int:
        return self.columns * self.rows

    def at(self, n: int) -> Point:
        row, column = divmod(n, self.columns)
        return (
            self.corner[0] + column * (self.card.width + self.gaps[0]),
            self.corner[1] + row * (self.card.height + self.gaps[1]),
        )


def card_pages(look: Look, sheets: CardSheets, paper: Paper, bleed: float) -> Iterator[Page]:
    """Decks of one size share their sheets."""
    for (is_single, *_), group in groupby(
        sheets.decks, lambda each: (each.is_single, each.grid, each.own.pieces[0].size)
    ):
        decks = list(group)
        if is_single:
            for own in (each.own for each in decks):
                for piece, is_back in single_faces(own, has_backs=sheets.backs != "none" or bleed > 0):
                    yield single_page(look, piece, is_back, bleed)
            continue
        copies = [piece for each in decks for piece in each.own.copies]
        grid = _grid(decks[0], paper, sheets.gap * MM, len(copies))
        for n, start in enumerate(range(0, len(copies), grid.count), 1):
            cards = copies[start : start + grid.count]
            yield _fronts(look, sheets, grid, cards, f"{n} / {ceil(len(copies) / grid.count)}")
            if sheets.backs != "none":
                yield _backs(look, grid, cards, sheets.backs)


def single_faces(own: OwnSet, has_backs: bool) -> list[tuple[OwnPiece, bool]]:
    """Each different front once, and then a card for each different back."""
    backs = {back_key(piece): piece for piece in own.pieces if has_backs}
    return [*((piece, False) for piece in own.pieces), *((piece, True) for piece in backs.values())]


def single_page(look: Look, piece: OwnPiece, is_back: bool, bleed: float) -> Page:
    pen, card = Pen(look), _card(piece)
    with pen.described(_alt(look, piece, is_back), (0, 0, *card)):
        draw_face(pen, piece, piece.design.back if is_back else piece.design.front, bleed)
    return pen.page(card)


def _card(piece: OwnPiece) -> Paper:
    return Paper(piece.size.width * MM, piece.size.height * MM)


def _alt(look: Look, piece: OwnPiece, is_back: bool) -> str:
    return plain(look.word("alt_backs")) if is_back else look.alt.pieces([piece])


def _grid(deck: DeckPrint, paper: Paper, gap: float, copies: int) -> _Grid:
    card, paper, own = _card(deck.own.pieces[0]), A4 if deck.is_on_a4 else paper, deck.grid

    def centred(page: Paper, counts: Sequence[int], gaps: tuple[float, float]) -> Point:
        across, down = ((page[k] - counts[k] * (card[k] + gaps[k]) + gaps[k]) / 2 for k in (0, 1))
        return across, down

    if own:
        page, gaps = paper.landscape if own.landscape else paper, (own.column_gap * MM, own.row_gap * MM)
        middle = centred(page, (own.columns, own.rows), gaps)
        left, top = (
            usual if given is None else given * MM
            for usual, given in zip(middle, (own.left, own.top), strict=True)
        )
        if min(left, top, 2 * middle[0] - left, 2 * middle[1] - top) < -0.01:
            raise BadInput(problem("grid_off_paper", deck.place, columns=own.columns, rows=own.rows))
        return _Grid(page, card, own.columns, own.rows, (left, top), gaps, is_precut=True)
    grids = []
    for page in (paper, paper.landscape):
        columns, rows = (int((page[k] - 2 * _EDGE + gap) // (card[k] + gap)) for k in (0, 1))
        if columns and rows:
            grids.append(
                _Grid(page, card, columns, rows, centred(page, (columns, rows), (gap, gap)), (gap, gap))
            )
    if not grids:
        width, height = deck.own.pieces[0].size
        raise BadInput(problem("piece_off_paper", deck.place, width=width, height=height))
    return min(grids, key=lambda grid: ceil(copies / grid.count))


def _fronts(look: Look, sheets: CardSheets, grid: _Grid, cards: Sequence[OwnPiece], number: str) -> Page:
    pen, bleed = Pen(look), min(_BACK_BLEED, min(grid.gaps) / 2)
    if grid.corner[1] >= _ROOM_FOR_WORDS and not grid.is_precut:
        with pen.ornament():
            _margins(pen, sheets, grid, number)
    for n, piece in enumerate(cards):
        _draw_card(pen, piece, False, grid.at(n), (bleed,) * 4, bleed)
    if sheets.marks != "none" and not grid.is_precut:
        _marks(pen, grid, len(cards), sheets.marks == "lines")
    return pen.page(grid.paper)


def _backs(look: Look, grid: _Grid, cards: Sequence[OwnPiece], flip: str) -> Page:
    pen, (across, down) = Pen(look), (min(_BACK_BLEED, gap / 2) for gap in grid.gaps)
    # Turning a sheet head over heels is turning it sideways, and then half round.
    is_sideways = (flip == "long") == (grid.paper.height > grid.paper.width)
    with nullcontext() if is_sideways else pen.moved(*grid.paper, turn=180):
        for n, piece in enumerate(cards):
            (x, y), column = grid.at(n), n % grid.columns
            reach = (
                across if column + 1 < grid.columns and n + 1 < len(cards) else _BACK_BLEED,
                down if n >= grid.columns else _BACK_BLEED,
                across if column else _BACK_BLEED,
                down if n + grid.columns < len(cards) else _BACK_BLEED,
            )
            _draw_card(pen, piece, True, (grid.paper.width - x - grid.card.width, y), reach, _BACK_BLEED)
    return pen.page(grid.paper)


def _draw_card(pen: Pen, piece: OwnPiece, is_back: bool, corner: Point, reach: Box, bleed: float) -> None:
    """`reach` is how far its art may run on past each edge."""
    (width, height), (left, top, right, bottom) = _card(piece), reach

    def paint(pen: Pen) -> None:
        draw_face(pen, piece, piece.design.back if is_back else piece.design.front, bleed)

    limits = (-bleed, -bleed, width + bleed, height + bleed)
    with (
        pen.moved(*corner),
        pen.described(_alt(pen.look, piece, is_back), (0, 0, width, height)),
        pen.showing(("back", piece) if is_back else piece),
        pen.clipped(box(-left, -top, width + left + right, height + top + bottom)),
    ):
        if is_back or piece.count > 1:
            pen.stamp(back_key(piece) if is_back else piece, limits, paint, ("sheet", bleed))
        else:
            paint(pen)  # A thousand different cards are not worth keeping.


def _margins(pen: Pen, sheets: CardSheets, grid: _Grid, number: str) -> None:
    (left, top), look = grid.corner, pen.look
    left, middle = min(left, 20 * MM), top - _TICK - 6
    right, style = grid.paper.width - left, Style(7.5, 1.2, bold=True, ink="deep", ruby=False)
    pen.text_box(sheets.title, style, (left, middle - 7.5, left + (right - left) * 0.58, middle + 7.5))
    note = look.word("card_sheet", number=number, edge=sheets.backs)
    pen.label(note, Style(7, ink="grey", align="right", ruby=False), right, middle, (right - left) * 0.4)
    if top >= _ROOM_FOR_WORDS + 3 * MM:
        draw_ruler(pen, (grid.paper.width - RULER * MM) / 2, grid.paper.height - top + _TICK + 5.5)


def _marks(pen: Pen, grid: _Grid, count: int, is_whole: bool) -> None:
    """A whole line still shows where to cut a strip that has lost its margins."""
    corners = [grid.at(n) for n in range(count)]
    xs, ys = (
        sorted({round(at[k] + side, 2) for at in corners for side in (0, grid.card[k])}) for k in (0, 1)
    )
    lines = [[(x, y), (x, y + out * _TICK)] for x in xs for y, out in ((ys[0], -1), (ys[-1], 1))]
    lines += [[(x, y), (x + out * _TICK, y)] for y in ys for x, out in ((xs[0], -1), (xs[-1], 1))]
    pen.shape(joined(map(polyline, lines)), stroke="ink", width=0.4)
    if is_whole:
        lines = [*([(x, ys[0]), (x, ys[-1])] for x in xs), *([(xs[0], y), (xs[-1], y)] for y in ys)]
    else:
        lines = [
            [(x - a, y - d), (x + a, y + d)] for x in xs for y in ys for a, d in ((_CROSS, 0), (0, _CROSS))
        ]
    pen.shape(joined(map(polyline, lines)), stroke="rule", width=0.3)
