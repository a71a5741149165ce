"""Tokens as they are printed, flat, and as they stand when folded. Cut lines are solid, and folds dashed."""

from printkit.display.geometry import Matrix, Outline, Point, box, joined, moved, polyline
from printkit.draw.faces import draw_face
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead
from printkit.draw.miniatures import cut_line
from printkit.draw.pen import Figure, Pen
from printkit.press.papers import MM
from printkit.rules.own_pieces import OwnPiece, read_colour
from printkit.typeset.style import Style

FOLD = (2.5, 2.5)
_BLEED = 0.8 * MM
_GLUE = "accent/35"
_PICTURE = 84


def net_size(piece: OwnPiece) -> tuple[float, float]:
    (width, height), depth = _face(piece), _depth(piece)
    return {
        "standee": (width, 2 * height + 2 * depth),
        "folded": (2 * width, height),
        "box": (width + 2 * depth, height + 2 * depth),
    }.get(piece.design.shape, (width, height))


def draw_net(pen: Pen, piece: OwnPiece, is_worded: bool = True) -> None:
    """From the origin. Its lines are as thick on the page however small it is drawn."""
    draw = {"standee": _standee, "folded": _folded, "box": _box}.get(piece.design.shape, _flat)
    cuts, folds = draw(pen, piece, is_worded)
    pen.shape(cuts, stroke="ink", width=0.5 / pen.scale)
    pen.shape(folds, stroke="ink", width=0.5 / pen.scale, dash=[each / pen.scale for each in FOLD])


def assembly_figure(look: Look, piece: OwnPiece, width: float) -> Figure:
    """The net, an arrow, and the finished piece."""
    pen, room = Pen(look), min(_PICTURE * 1.5, width * 0.42)
    across, down = net_size(piece)
    scale = min(room / across, _PICTURE / down)
    with pen.moved(width / 2 - 16 - across * scale, (_PICTURE - down * scale) / 2 + 2, scale):
        draw_net(pen, piece, is_worded=False)
    middle = _PICTURE / 2 + 2
    pen.shape(polyline([(width / 2 - 8, middle), (width / 2 + 3, middle)]), stroke="main", width=2.4)
    draw_arrowhead(pen, (width / 2 + 9, middle), (width / 2, middle), 9, "main")
    sides = _standing(piece)
    points = [step[1:] for outline, _ in sides for step in outline if step[0] in "ML"]
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*points, strict=True))
    scale = min(room / (right - left), _PICTURE * 0.92 / (bottom - top))
    with pen.moved(width / 2 + 17 - left * scale, middle - (top + bottom) / 2 * scale, scale):
        for outline, paint in sides:
            pen.shape(outline, paint if isinstance(paint, str) else "paper")
            if not isinstance(paint, str):
                with pen.transformed(paint):
                    _draw_side(pen, piece)
            pen.shape(outline, stroke="ink", width=0.7 / scale)
    return pen.figure(_PICTURE + 4)


def _face(piece: OwnPiece) -> tuple[float, float]:
    return piece.size.width * MM, piece.size.height * MM


def _depth(piece: OwnPiece) -> float:
    """Of a box's wall, or a standee's base."""
    return (piece.design.depth if piece.design.shape == "box" else max(11, piece.size.height * 0.42)) * MM


def _tint(piece: OwnPiece, strength: int) -> str:
    return f"{read_colour(piece.cell('colour')).partition('/')[0]}/{strength}"


def _draw_side(pen: Pen, piece: OwnPiece, is_mirrored: bool = False) -> None:
    width, height = _face(piece)
    outline = moved((-1, 0, 0, 1, width, 0), cut_line(piece)) if is_mirrored else cut_line(piece)

    def paint(pen: Pen) -> None:
        with pen.clipped(outline):
            draw_face(pen, piece, piece.design.front, 0, is_mirrored)

    pen.stamp(piece, (0, 0, width, height), paint, ("side", is_mirrored))


def _flat(pen: Pen, piece: OwnPiece, is_worded: bool) -> tuple[Outline, Outline]:
    """Its colour runs a little past the line, for scissors that do too."""
    width, height = _face(piece)
    growth = 1 + 2 * _BLEED / min(width, height)
    bled = moved((growth, 0, 0, growth, (1 - growth) * width / 2, (1 - growth) * height / 2), cut_line(piece))

    def paint(pen: Pen) -> None:
        with pen.clipped(bled):
            draw_face(pen, piece, piece.design.front, _BLEED)

    pen.stamp(piece, (-_BLEED, -_BLEED, width + _BLEED, height + _BLEED), paint, "flat")
    return cut_line(piece), ()


def _glue(pen: Pen, outline: Outline, middle: Point, room: float, is_worded: bool, turn: float = 0) -> None:
    pen.shape(outline, _GLUE)
    if is_worded:
        with pen.moved(*middle, turn=turn):
            pen.label(pen.look.word("glue_tab"), Style(7.5, ink="grey", align="centre"), 0, 0, max(26, room))


def _standee(pen: Pen, piece: OwnPiece, is_worded: bool) -> tuple[Outline, Outline]:
    (width, height), base = _face(piece), _depth(piece)
    ridge, length = base + height, 2 * (base + height)
    _glue(pen, box(0, 0, width, base), (width / 2, base / 2), width - 2, is_worded)
    pen.shape(box(0, length - base, width, base), _tint(piece, 45))
    for x, turn in ((width, 180), (0, 0)):
        with pen.moved(x, ridge, turn=turn):
            _draw_side(pen, piece)
    return box(0, 0, width, length), joined(
        polyline([(0, y), (width, y)]) for y in (base, ridge, length - base)
    )


def _folded(pen: Pen, piece: OwnPiece, is_worded: bool) -> tuple[Outline, Outline]:
    width, height = _face(piece)
    _draw_side(pen, piece, is_mirrored=True)
    with pen.moved(width, 0):
        _draw_side(pen, piece)
    corners = piece.design.outline or ((0, 0), (100, 0), (100, 100), (0, 100))
    right = [(width + x * width / 100, y * height / 100) for x, y in corners]
    left = [(2 * width - x, y) for x, y in reversed(right)]
    return polyline([*right, *left], closed=True), polyline([right[0], right[-1]])


def _box(pen: Pen, piece: OwnPiece, is_worded: bool) -> tuple[Outline, Outline]:
    (width, height), wall = _face(piece), _depth(piece)
    right, bottom, tab = wall + width, wall + height, min(wall * 0.7, 14 * MM, height / 2)
    pen.shape(box(wall, 0, width, bottom + wall) + box(0, wall, right + wall, height), _tint(piece, 45))
    cuts: list[Outline] = []
    folds = [box(wall, wall, width, height)]
    for x, out in ((wall, -1), (right, 1)):
        for y, away in ((wall, -1), (bottom, 1)):
            edge = y + away * wall
            flap = [
                (x, y),
                (x + out * tab, y + away * wall * 0.2),
                (x + out * tab, edge - away * wall * 0.1),
                (x, edge),
            ]
            _glue(
                pen,
                polyline(flap, closed=True),
                (x + out * tab / 2, (y + edge) / 2),
                wall,
                is_worded,
                90 * out,
            )
            cuts += [polyline([(x + out * wall, y), *flap, (wall + width / 2, edge)])]
            folds.append(polyline([(x, y), (x, edge)]))
        cuts.append(polyline([(x + out * wall, wall), (x + out * wall, bottom)]))
    with pen.moved(wall, wall):
        pen.shape(box(0, 0, width, height), "paper")
        _draw_side(pen, piece)
    return joined(cuts), joined(folds)


def _standing(piece: OwnPiece) -> list[tuple[Outline, str | Matrix]]:
    """Its sides from the back to the front, each with its ink, or the matrix that puts the face on it."""
    (width, height), depth, face = _face(piece), _depth(piece), cut_line(piece)
    if piece.design.shape == "folded":
        near: Matrix = (0.9, 0.14, 0, 1, 0, 0)
        return [(moved((0.98, -0.2, 0, 1, 0, 0), face), "pale"), (moved(near, face), near)]
    if piece.design.shape == "box":
        top: Matrix = (1, 0, -0.3, 0.5, 0, 0)
        a, b, c = (-0.3 * height, height / 2), (width - 0.3 * height, height / 2), (width, 0.0)
        walls = (
            polyline([p, q, (q[0], q[1] + depth), (p[0], p[1] + depth)], closed=True)
            for p, q in ((a, b), (b, c))
        )
        return [*zip(walls, (_tint(piece, 45), _tint(piece, 65)), strict=True), (moved(top, face), top)]
    front: Matrix = (0.9, 0.1, -depth * 0.4 / height, 1, 0, 0)
    ridge, foot = (0.9 * width, 0.1 * width), (0.9 * width - depth * 0.4, 0.1 * width + height)
    heel = (ridge[0] + depth * 0.5, foot[1] - depth * 0.3)
    base = polyline([foot, heel, (heel[0] - depth * 0.75, heel[1] - depth * 0.1)], closed=True)
    return [(polyline([ridge, heel, foot], closed=True), "pale"), (base, _GLUE), (moved(front, face), front)]
