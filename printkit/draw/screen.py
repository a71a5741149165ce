"""The table and its pieces, for somebody who plays on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.display.bounds import bounds_of
from printkit.display.geometry import Box, Matrix, moved_box, placement, then
from printkit.display.items import Layer, Marks
from printkit.document.text import Text
from printkit.draw.look import Look
from printkit.draw.pen import Figure, Pen
from printkit.draw.pieces import draw_piece, size_of
from printkit.draw.scenes import part_figure
from printkit.draw.standings import standings_figure
from printkit.draw.tabletop import tabletop_figure
from printkit.rules.scenes import FaceDown, Piece, Scene, Spot, Strip, Tabletop, Zone

_WIDTH = 460
_IN_A_ROW = 10
_ASIDE, _CARD, _MARGIN = 0.62, 36, 2


def screen_figure(look: Look, scene: Scene, names: Sequence[Text]) -> tuple[Figure, float]:
    """With its width. It has no margins, so that a small screen can show it large."""
    pen, figure = Pen(look), _figure(look, scene, names)
    left, _, right, _ = bounds_of(figure.items) or (0, 0, _WIDTH, 0)
    left, right = max(0, left - _MARGIN), min(_WIDTH, right + _MARGIN)
    pen.place(figure.items, -left, 0)
    return pen.figure(figure.height), right - left


def _figure(look: Look, scene: Scene, names: Sequence[Text]) -> Figure:
    """Zones under a heading are only reminders, so they are smaller than those in play."""
    match scene.part:
        case Strip(arrows=(), continues=(False, False)) if (
            scene.part.board or len(scene.part.squares) > _IN_A_ROW
        ):
            return standings_figure(look, scene.part, _WIDTH)
        case Tabletop(zones=zones):
            table = replace(scene.part, zones=tuple(map(_squared_up, zones)))
            return tabletop_figure(look, table, _WIDTH, scale=_ASIDE if scene.result else 1)
    return part_figure(look, scene.part, _WIDTH, names)


def _squared_up(zone: Zone) -> Zone:
    """Of another's hand, only the number of cards can be seen, and a pile says that in less room."""
    backs = set(zone.pieces) if all(isinstance(each, FaceDown) for each in zone.pieces) else ()
    return replace(zone, shape="pile") if zone.shape == "hand" and len(backs) == 1 else zone


def piece_figure(look: Look, piece: Piece) -> tuple[Figure, float]:
    """With its width."""
    pen, (width, height) = Pen(look), (each + 2 * _MARGIN for each in size_of(piece, _CARD))
    draw_piece(pen, piece, width / 2, height / 2, _CARD)
    return pen.figure(height), width


def zones_in(figure: Figure) -> Iterator[tuple[Zone, list[Box]]]:
    """Each grid and hand, and where its spots are drawn."""
    for layer, matrix in _showing(figure.items, Zone, placement(0, 0)):
        if isinstance(zone := layer.meaning, Zone) and zone.shape in ("grid", "hand"):
            cells = ((bounds_of(each.items), at) for each, at in _showing(layer.items, Spot, matrix))
            yield zone, [moved_box(at, room) for room, at in cells if room]


def _showing(items: Marks, kind: type, matrix: Matrix) -> Iterator[tuple[Layer, Matrix]]:
    for item in items:
        if isinstance(item, Layer):
            inner = then(item.matrix, matrix) if item.matrix else matrix
            if isinstance(item.meaning, kind):
                yield item, inner
            else:
                yield from _showing(item.items, kind, inner)
