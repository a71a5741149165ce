"""The small pictures of a 早見表."""

from itertools import accumulate, pairwise

from printkit.display.geometry import box, polyline
from printkit.display.outlined import outlined
from printkit.draw.art import draw_art
from printkit.draw.board.signs import draw_sign
from printkit.draw.board.tiles import draw_blank, ground_of
from printkit.draw.cards import CARD_RATIO
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead
from printkit.draw.pen import Figure, Pen
from printkit.draw.pieces import draw_piece, is_a_card, size_of
from printkit.rules.scenes import Art, Glimpse, Spot, Square

# In widths of a card.
_ARROW = 0.6
_GAP = 0.1
_FANNED = 0.55
_RAISED = 0.12
_MARGIN = 2
"""In points, for the ring round a marked piece."""


def glimpse_figure(look: Look, glimpse: Glimpse, width: float, height: float) -> Figure:
    pen = Pen(look)
    match glimpse:
        case Glimpse(square=Square() as square):
            side = min(width, height) - 2
            _square(pen, square, width / 2, height / 2, side)
        case Glimpse(stages=((Spot(pieces=(Art(name),)),),)):
            draw_art(pen, name, 0, 0, width, height)
        case _:
            _stages(pen, glimpse, width, height)
    return Figure(height, outlined(pen.items))


def _square(pen: Pen, square: Square, x: float, y: float, side: float) -> None:
    draw_blank(pen, square, (x - side / 2, y - side / 2, x + side / 2, y + side / 2), 0.2)
    draw_sign(
        pen,
        square.tile.sign if square.tile else "",
        x,
        y,
        max(side * 0.3, min(7, side * 0.42)),
        ground_of(square)[1],
    )


def _stages(pen: Pen, glimpse: Glimpse, width: float, height: float) -> None:
    is_crowded = sum(map(len, glimpse.stages)) > 3
    stages = [_unringed(each) if is_crowded else each for each in glimpse.stages]
    laid = [_offsets(stage, is_crowded) for stage in stages]
    whole = sum(span for _, span in laid) + _ARROW * (len(laid) - 1)
    tallest = max(_size(spot)[1] + 2 * _RAISED * spot.is_marked for each in stages for spot in each)
    card = min((width - 2 * _MARGIN) / (whole + 0.2), height / max(1.1, tallest + 0.1))
    left, y = (width - whole * card) / 2, height / 2
    for n, (stage, (offsets, span)) in enumerate(zip(stages, laid, strict=True)):
        if n:
            tail, tip = left - _ARROW * card * 0.85, left - _ARROW * card * 0.15
            pen.shape(polyline([(tail, y), (tip - 2, y)]), stroke="deep", width=1.5)
            draw_arrowhead(pen, (tip, y), (tail, y), min(5.5, card * 0.3), "deep")
        for spot, offset in zip(stage, offsets, strict=True):
            _spot(pen, spot, left + offset * card, y, card)
        left += (span + _ARROW) * card


def _unringed(stage: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """Rings on many cards tell none from another, and would keep them from overlapping."""
    is_all = len(stage) > 3 and all(
        each.is_marked and each.pieces and is_a_card(each.pieces[0]) for each in stage
    )
    return tuple(Spot(each.pieces) for each in stage) if is_all else stage


def _size(spot: Spot) -> tuple[float, float]:
    return size_of(spot.pieces[0], 1) if spot.pieces else (1, CARD_RATIO)


def _offsets(stage: tuple[Spot, ...], is_crowded: bool) -> tuple[list[float], float]:
    """The middle of each spot, and the width of them all. In a crowd, cards overlap."""

    def step(spot: Spot, following: Spot) -> float:
        are_cards = all(each.pieces and is_a_card(each.pieces[0]) for each in (spot, following))
        if is_crowded and are_cards and not spot.is_marked:
            return _size(spot)[0] * _FANNED
        return (_size(spot)[0] + _size(following)[0]) / 2 + _GAP

    middles = list(accumulate((step(*pair) for pair in pairwise(stage)), initial=_size(stage[0])[0] / 2))
    return middles, middles[-1] + _size(stage[-1])[0] / 2


def _spot(pen: Pen, spot: Spot, x: float, y: float, card: float) -> None:
    width, height = (each * card for each in _size(spot))
    if not spot.pieces:
        pen.shape(box(x - width / 2, y - height / 2, width, height, card * 0.1), stroke="grey", dash=(1.5, 2))
        return
    if spot.is_marked:
        y -= _RAISED * card * is_a_card(spot.pieces[0])
        ring = box(x - width / 2 - 1.6, y - height / 2 - 1.6, width + 3.2, height + 3.2, card * 0.16)
        pen.shape(ring, "accent", "main", 1)
    for n, piece in enumerate(spot.pieces):
        draw_piece(pen, piece, x + n * card * 0.1, y + n * card * 0.1, card * (0.7 if n else 1))
