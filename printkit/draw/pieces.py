"""Any piece, at the size that goes with a playing card of a given width."""

from printkit.display.geometry import circle
from printkit.document.text import literal, plain
from printkit.draw.art import draw_art
from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.dice import draw_die
from printkit.draw.miniatures import draw_back, draw_miniature, proportions
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Pen
from printkit.problems import cannot_draw
from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Art, Die, FaceDown, Pawn, Piece, Thing
from printkit.typeset.style import Style


def draw_piece(pen: Pen, piece: Piece, x: float, y: float, card: float) -> None:
    """Centred on x, y."""
    width, height = size_of(piece, card)
    left, top = x - width / 2, y - height / 2
    match piece:
        case Card():
            draw_card(pen, piece, left, top, card)
        case Die():
            draw_die(pen, piece, x, y, card * 0.7)
        case Pawn():
            draw_pawn(pen, piece.seat, x, y + height / 2, height)
        case Art():
            draw_art(pen, piece.name, left, top, width, height)
        case OwnPiece():
            draw_miniature(pen, piece, left, top, width)
        case FaceDown():
            draw_back(pen, piece, left, top, width)
        case Thing() if piece.picture:
            draw_art(pen, piece.picture, left, top, width, height)
        case Thing():
            pen.shape(circle(x, y, width * 0.46), "accent/45", "ink", card * 0.035)
            name = plain(pen.look.say(piece.name))
            initial = name if name.lstrip("-").isdecimal() else name[:1]
            size = width * min(0.5, 1.15 / (len(initial) or 1))
            pen.label(literal(initial), Style(size, bold=True, align="centre"), x, y)
        case _:
            cannot_draw(piece)


def size_of(piece: Piece, card: float) -> tuple[float, float]:
    width, height = _proportions(piece)
    return card * width, card * height


def is_a_card(piece: Piece) -> bool:
    own = piece.like if isinstance(piece, FaceDown) else piece
    return own.design.shape == "card" if isinstance(own, OwnPiece) else isinstance(piece, Card | FaceDown)


def _proportions(piece: Piece) -> tuple[float, float]:
    match piece:
        case Card():
            return 1, CARD_RATIO
        case Die():
            return 0.82, 0.9
        case Pawn():
            return 0.68, 0.95
        case Art():
            return 1.5, CARD_RATIO
        case OwnPiece():
            return proportions(piece)
        case FaceDown():
            return proportions(piece.like) if piece.like else (1, CARD_RATIO)
        case Thing():
            return (1.1, 1.1) if piece.picture else (0.9, 0.9)
        case _:
            cannot_draw(piece)
