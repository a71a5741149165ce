"""An author's own cards and tokens, small, as they appear in the book; and the backs of cards."""

from printkit.display.geometry import Outline, box, circle, polyline
from printkit.draw.art import draw_pattern
from printkit.draw.cards import CARD_RATIO
from printkit.draw.faces import draw_face
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.press.papers import MM
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import FaceDown

_POKER = (63 * 88) ** 0.5
_LEGIBLE, _LEGIBLE_BY_A_PICTURE = 6.5, 4.2


def proportions(piece: OwnPiece) -> tuple[float, float]:
    """Beside a playing card of width 1. Every card has that one's area; tokens roughly keep their scale."""
    width, height = piece.size
    mean = (width * height) ** 0.5
    share = 1 if piece.design.shape == "card" else min(1.25, max(0.62, (mean / _POKER) ** 0.75 * 1.3))
    scale = min(share * CARD_RATIO**0.5 / mean, 2 / max(width, height))
    return width * scale, height * scale


def cut_line(piece: OwnPiece) -> Outline:
    """Round one face, at its true size."""
    design, (width, height) = piece.design, (each * MM for each in piece.size)
    if design.shape == "round":
        return circle(width / 2, height / 2, min(width, height) / 2)
    if design.outline:
        return polyline([(x * width / 100, y * height / 100) for x, y in design.outline], closed=True)
    return box(0, 0, width, height, min(width, height) * 0.05 if design.shape == "card" else 0)


def draw_miniature(
    pen: Pen, piece: OwnPiece, x: float, y: float, width: float, is_back: bool = False
) -> None:
    """From its top left corner."""
    across, down = (each * MM for each in piece.size)
    outline = cut_line(piece)

    def paint(pen: Pen) -> None:
        pen.shape(outline, "paper")
        with pen.clipped(outline):
            draw_face(pen, piece, piece.design.back if is_back else piece.design.front)

    with pen.moved(x, y, width / across):
        pen.stamp(FaceDown(None, piece) if is_back else piece, (0, 0, across, down), paint)
        pen.shape(outline, stroke="grey", width=0.6 * across / width)


def is_legible(look: Look, piece: OwnPiece, width: float) -> bool:
    """Whether it can be told at this width, by its picture or by its largest words."""
    if "picture" in piece.cells and "name" not in piece.cells:
        return True
    largest = look.memo.get(
        (is_legible, piece), lambda: draw_face(Pen(look), piece, piece.design.front), True
    )
    pictures = (slot.picture.strip("<>") for slot in piece.design.front.layout.slots)
    least = _LEGIBLE_BY_A_PICTURE if any(each in piece.cells for each in pictures) else _LEGIBLE
    return not 0 < largest * width / (piece.size.width * MM) < least


def draw_back(pen: Pen, back: FaceDown, x: float, y: float, width: float) -> None:
    if back.like:
        draw_miniature(pen, back.like, x, y, width, is_back=True)
        return

    def paint(pen: Pen) -> None:
        pen.shape(box(0, 0, 100, 140, 10), "paper", "grey", 2)
        with pen.clipped(box(8, 8, 84, 124, 5)):
            draw_pattern(pen, 8, 8, 84, 124, 0.9)

    with pen.moved(x, y, width / 100):
        pen.stamp(FaceDown(), (-2, -2, 102, 142), paint)
