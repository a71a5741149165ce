"""An author's own tokens, set by set, with a picture of how to fold those that stand."""

from collections.abc import Iterator, Sequence

from printkit.display.geometry import box, polyline
from printkit.display.items import Page
from printkit.document.documents import TokenSheets
from printkit.document.text import Text
from printkit.draw.look import Look
from printkit.draw.nets import FOLD, assembly_figure, draw_net, net_size
from printkit.draw.pen import Figure, Pen
from printkit.pages.sheet import HEADING, MARGIN, RULER, draw_heading, draw_ruler
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, problem
from printkit.rules.own_pieces import TO_BE_BUILT, OwnPiece, OwnSet
from printkit.rules.scenes import Assembly
from printkit.typeset.style import Style

_GAP = 3.5 * MM
_NAME = 24
_PICTURE = 250


def token_pages(look: Look, sheets: TokenSheets, paper: Paper) -> Iterator[Page]:
    width, top, bottom = paper.width - 2 * MARGIN, MARGIN + HEADING + 4, paper.height - MARGIN
    pen, y = _headed(look, sheets, paper), top
    for name, own in sheets.sets:
        head, shelves = _head(look, name, own, width), _shelves(own.copies, width)
        for n, shelf in enumerate(shelves):
            height = max(net_size(piece)[1] for piece in shelf)
            if height > bottom - top or net_size(shelf[0])[0] > width:
                across, down = (round(each / MM) for each in max(map(net_size, shelf), key=max))
                raise BadInput(problem("piece_off_paper", shelf[0].place, width=across, height=down))
            # A set's name stays with its first pieces, unless those need a page to themselves.
            needed = height + (head.height if n == 0 else 0)
            for figure, room in ((head, needed if needed <= bottom - top else head.height), (None, height))[
                bool(n) :
            ]:
                if y + room > bottom:
                    yield pen.page(paper)
                    pen, y = _headed(look, sheets, paper), top
                if figure:
                    pen.place(figure.items, MARGIN, y)
                    y += figure.height
            _draw_shelf(pen, shelf, paper.width / 2, y)
            y += height + _GAP
    yield pen.page(paper)


def _headed(look: Look, sheets: TokenSheets, paper: Paper) -> Pen:
    pen, right = Pen(look), paper.width - MARGIN - RULER * MM - 6
    draw_heading(pen, look.word("parts"), sheets.title, MARGIN, MARGIN, right - MARGIN - 84, 1)
    draw_ruler(pen, right, MARGIN + 18)
    has_folds = any(own.design.shape in TO_BE_BUILT for _, own in sheets.sets)
    for n, (key, dash) in enumerate((("cut_line", ()), ("mountain_fold", FOLD))[: 1 + has_folds]):
        y = MARGIN + 11 + 16 * n
        pen.shape(polyline([(right - 78, y), (right - 58, y)]), stroke="ink", width=0.6, dash=dash)
        pen.label(look.word(key), Style(8), right - 53, y, 46)
    return pen


def _head(look: Look, name: Text, own: OwnSet, width: float) -> Figure:
    pen, kind = Pen(look), own.design.shape
    count = look.word("thing_count", count=own.count, unit=own.design.unit, kind="tokens")
    style = Style(12, bold=True, ink="deep")
    if kind not in TO_BE_BUILT:
        with pen.tagged("H", level=2):
            pen.label(name, style, 0, 12, width - 60)
        pen.label(count, Style(9, ink="grey"), min(width - 60, look.width(name, style)) + 8, 13)
        return pen.figure(_NAME)
    figure = assembly_figure(look, own.pieces[0], _PICTURE)
    height, left = figure.height + 8, width - _PICTURE
    pen.shape(box(0, 0, width, height, 8), "tint")
    with pen.tagged("H", level=2):
        pen.label(name, style, 10, 17, left - 70)
    pen.label(count, Style(9, ink="grey"), min(left - 70, look.width(name, style)) + 18, 18)
    pen.text_box(look.word(f"assemble_{kind}"), Style(9, 1.8, phrases=True), (10, 28, left - 6, height - 4))
    with pen.described(look.alt.of(Assembly(own.pieces[0])), (left, 4, width, height)):
        pen.place(figure.items, left, 4)
    return pen.figure(height + _GAP)


def _shelves(pieces: Sequence[OwnPiece], width: float) -> list[list[OwnPiece]]:
    shelves: list[list[OwnPiece]] = []
    used = width
    for piece in pieces:
        across = net_size(piece)[0]
        if used + across > width:
            shelves.append([])
            used = 0
        shelves[-1].append(piece)
        used += across + _GAP
    return shelves


def _draw_shelf(pen: Pen, shelf: Sequence[OwnPiece], middle: float, y: float) -> None:
    is_built = shelf[0].design.shape in TO_BE_BUILT
    x = middle - (sum(net_size(each)[0] + _GAP for each in shelf) - _GAP) / 2 if is_built else MARGIN + 1
    for piece in shelf:
        size = net_size(piece)
        with pen.moved(x, y), pen.described(pen.look.alt.pieces([piece]), (0, 0, *size)), pen.showing(piece):
            draw_net(pen, piece)
        x += size[0] + _GAP
