"""Following content streams through their forms, with the graphics state."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise
from math import hypot
from typing import Any, NamedTuple

import pikepdf

from printkit.press.colour import Cmyk
from printkit.press.limits import least_scale, type_scale
from printkit.press.preflight import inks
from printkit.press.preflight.fonts import EmbeddedFont, read_face
from printkit.press.preflight.inks import Space, read_space
from printkit.press.preflight.survey import (
    EVERYWHERE,
    IDENTITY,
    Box,
    Matrix,
    Survey,
    bounds,
    corners,
    floats,
    overlap,
    then,
)

_HAIR = 0.001
_DEVICE = {"g": inks.GREY, "rg": inks.RGB, "k": inks.CMYK}
_PATH = {"m", "l", "c", "v", "y", "re"}
_FILLS = {"f", "F", "f*", "B", "B*", "b", "b*"}
_STROKES = {"S", "s", "B", "B*", "b", "b*"}
_TEXT_STATE = {"Tc": "letter_space", "Tw": "word_space", "Tz": "stretch", "TL": "leading", "Tr": "rendering"}


class Paint(NamedTuple):
    space: Space = inks.GREY
    values: tuple[float, ...] = ()

    @property
    def inks(self) -> Cmyk:
        return self.space.inks(self.values) if self.values else (0, 0, 0, 0)


class GraphicsState(NamedTuple):
    """What a form inherits, apart from the matrix and the clip."""

    fill: Paint = Paint()
    stroke: Paint = Paint()
    width: float = 1
    face: EmbeddedFont = EmbeddedFont()
    size: float = 0
    letter_space: float = 0
    word_space: float = 0
    stretch: float = 100
    leading: float = 0
    rendering: float = 0
    overprints_fill: bool = False
    overprints_stroke: bool = False


class Surveyor:
    """Remembers the fonts, pictures and forms of one file, so that each is read once."""

    def __init__(self, measure_ink: bool) -> None:
        self._measure_ink = measure_ink
        self._forms: dict[Hashable, Survey] = {}
        self._faces: dict[Hashable, EmbeddedFont] = {}
        self._pictures: dict[Hashable, float | None] = {}
        self._scratch = pikepdf.new()

    def page(self, page: pikepdf.Page) -> Survey:
        return _Walk(self, page.obj.get("/Resources", pikepdf.Dictionary()), GraphicsState(), IDENTITY).run(
            page.obj
        )

    def form(self, form: Any, resources: Any, state: GraphicsState, matrix: Matrix, is_ruby: bool) -> Survey:
        """Surveyed at the origin, so that every placing at one size and angle shares the result."""
        key = form.objgen, state, matrix[:4], is_ruby
        if key not in self._forms:
            inner = then(floats(form.get("/Matrix", IDENTITY)), (*matrix[:4], 0, 0))
            walk = _Walk(self, form.get("/Resources", resources), state, inner, is_ruby)
            walk.clip = bounds(corners(floats(form.BBox)), inner)
            self._forms[key] = walk.run(form)
        return self._forms[key]

    def face(self, font: Any) -> EmbeddedFont:
        key = font.objgen if font.is_indirect else font.unparse()
        if key not in self._faces:
            self._faces[key] = read_face(font)
        return self._faces[key]

    def as_stream(self, inline: Any) -> Any:
        """An inline picture as an ordinary one, which qpdf can decode."""
        return self._scratch.make_stream(inline.read_raw_bytes(), inline.obj)

    def picture_ink(self, picture: Any, space: Space) -> float | None:
        key = picture.objgen, picture.is_owned_by(self._scratch)
        if key not in self._pictures:
            self._pictures[key] = inks.picture_ink(picture, space) if self._measure_ink else 0
        return self._pictures[key]


class _Walk:
    def __init__(
        self, surveyor: Surveyor, resources: Any, state: GraphicsState, matrix: Matrix, is_ruby: bool = False
    ) -> None:
        self.surveyor, self.resources, self.state, self.matrix = surveyor, resources, state, matrix
        self.clip: Box = EVERYWHERE
        self.survey = Survey()
        self.is_ruby = [is_ruby]
        self.line_start: Matrix = IDENTITY
        self.cursor: Matrix = IDENTITY
        self.objects: dict[str, tuple[Any, bool]] = {}

    def run(self, content: Any) -> Survey:
        if content.get("/Group", {}).get("/S") == "/Transparency":
            self.survey.flags.add(("transparency", "Group"))
        saved: list[tuple[GraphicsState, Matrix, Box]] = []
        path: list[tuple[str, Any]] = []
        for instruction in pikepdf.parse_content_stream(content):
            operator = str(instruction.operator)
            if operator == "q":
                saved.append((self.state, self.matrix, self.clip))
            elif operator == "Q" and saved:
                self.state, self.matrix, self.clip = saved.pop()
            elif operator in _PATH:
                path.append((operator, instruction))
            elif operator in ("W", "W*") and path:
                self.clip = overlap(self.clip, bounds(_points(path), self.matrix))
            elif operator in _FILLS or operator in _STROKES or operator == "n":
                self._paint(operator in _FILLS, operator in _STROKES, partial(self._covered, path, operator))
                path = []
            else:
                self._operate(operator, instruction.operands)
        return self.survey

    def _operate(self, operator: str, operands: Any) -> None:
        if operator == "cm":
            self.matrix = then(floats(operands), self.matrix)
        elif operator == "Do":
            self._place(str(operands[0]))
        elif operator[0] == "T" or operator in ("BT", "'", '"'):
            self._set_type(operator, operands)
        elif operator.lower() in ("g", "rg", "k", "cs", "sc", "scn"):
            self._set_colour(operator, operands)
        elif operator == "w":
            self.state = self.state._replace(width=float(operands[0]))
        elif operator == "gs":
            self._set_state(self.resources.ExtGState[operands[0]])
        elif operator == "sh":
            self._blend(self.resources.Shading[operands[0]])
        elif operator == "INLINE IMAGE":
            self._picture(self.surveyor.as_stream(operands[0]))
        elif operator in ("BMC", "BDC"):
            marks = operands[-1]
            is_empty = isinstance(marks, pikepdf.Dictionary) and marks.get("/ActualText") == ""
            self.is_ruby.append(self.is_ruby[-1] or is_empty or operands[0] == "/RT")
        elif operator == "EMC" and len(self.is_ruby) > 1:
            self.is_ruby.pop()

    def _use(self, space: Space, ink: float) -> None:
        if space.foreign:
            self.survey.flags.add(("space", space.foreign))
        self.survey.ink = max(self.survey.ink, ink)

    def _paint(self, fills: bool, strokes: bool, covered: Callable[[], list[Box]]) -> None:
        state = self.state
        for paint, is_used, overprints in (
            (state.fill, fills, state.overprints_fill),
            (state.stroke, strokes, state.overprints_stroke),
        ):
            if is_used:
                self._use(paint.space, 100 * sum(paint.inks))
                if overprints and paint.space.is_white(paint.values):
                    self.survey.flags.add(("white_overprint", "white"))
                for box in covered() if paint.space.is_registration(paint.values) else ():
                    self.survey.add_registration(box, self.clip)
        if strokes:
            self.survey.line = min(self.survey.line, state.width * least_scale(self.matrix))

    def _covered(self, path: list[tuple[str, Any]], operator: str) -> list[Box]:
        """Crop marks are one path all round the page, so a line is measured a stretch at a time."""
        boxes = []
        for points in _subpaths(path):
            ends = list(zip(points[::2], points[1::2], strict=True))
            parts = [points] if operator in _FILLS else [[*a, *b] for a, b in pairwise(ends)]
            boxes += [bounds(part, self.matrix) for part in parts]
        return [
            (left - _HAIR, bottom - _HAIR, right + _HAIR, top + _HAIR) for left, bottom, right, top in boxes
        ]

    def _set_colour(self, operator: str, operands: Any) -> None:
        name, is_fill = operator.lower(), operator.islower()
        space = _DEVICE.get(name) or (self.state.fill if is_fill else self.state.stroke).space
        if name == "cs":
            space = read_space(operands[0], self.resources)
            paint = Paint(space, (1,) if space.plates == ("/All",) else ())
        elif isinstance(operands[-1], pikepdf.Name):
            self._pattern(self.resources.Pattern[operands[-1]])
            paint = Paint(space)
        else:
            paint = Paint(space, floats(operands))
        self.state = self.state._replace(fill=paint) if is_fill else self.state._replace(stroke=paint)

    def _set_state(self, given: Any) -> None:
        blend = given.get("/BM", "/Normal")
        see_through = {
            "Opacity": min(given.get("/ca", 1), given.get("/CA", 1)) < 1,
            "SMask": given.get("/SMask", "/None") != "/None",
            "BlendMode": (blend[0] if isinstance(blend, pikepdf.Array) else blend)
            not in ("/Normal", "/Compatible"),
        }
        self.survey.flags |= {("transparency", kind) for kind, is_used in see_through.items() if is_used}
        state = self.state
        self.state = state._replace(
            width=float(given.get("/LW", state.width)),
            overprints_stroke=bool(given.get("/OP", state.overprints_stroke)),
            overprints_fill=bool(given.get("/op", given.get("/OP", state.overprints_fill))),
        )

    def _pattern(self, pattern: Any) -> None:
        if "/Shading" in pattern:
            self._blend(pattern.Shading)
        else:
            tile = self.surveyor.form(pattern, self.resources, GraphicsState(), IDENTITY, False)
            self.survey.absorb(tile, 0, 0, (0, 0, 0, 0))

    def _blend(self, shading: Any) -> None:
        space = read_space(shading.ColorSpace, self.resources)
        self._use(space, inks.blend_ink(shading.get("/Function"), space))

    def _place(self, name: str) -> None:
        if name not in self.objects:
            found = self.resources.XObject[name]
            self.objects[name] = found, found.Subtype == "/Image"
        placed, is_picture = self.objects[name]
        if is_picture:
            self._picture(placed)
        else:
            form = self.surveyor.form(placed, self.resources, self.state, self.matrix, self.is_ruby[-1])
            self.survey.absorb(form, self.matrix[4], self.matrix[5], self.clip)

    def _picture(self, picture: Any) -> None:
        a, b, c, d, _, _ = self.matrix
        for pixels, points in ((int(picture.Width), hypot(a, b)), (int(picture.Height), hypot(c, d))):
            # A single pixel stretched into a rule or a panel is flat colour.
            if pixels > 1 and points:
                self.survey.dpi = min(self.survey.dpi, 72 * pixels / points)
        if "/SMask" in picture or picture.get("/SMaskInData"):
            self.survey.flags.add(("transparency", "SMask"))
        if picture.get("/ImageMask"):
            self._paint(True, False, lambda: [bounds(corners((0, 0, 1, 1)), self.matrix)])
            return
        space = read_space(picture.get("/ColorSpace", pikepdf.Name.DeviceRGB), self.resources)
        ink = self.surveyor.picture_ink(picture, space)
        if ink is None:
            self.survey.flags.add(("unmeasured", f"{picture.Width} × {picture.Height}"))
        self._use(space, ink or 0)

    def _set_type(self, operator: str, operands: Any) -> None:
        if operator in _TEXT_STATE:
            change: dict[str, Any] = {_TEXT_STATE[operator]: float(operands[0])}
            self.state = self.state._replace(**change)
        elif operator == "Tf":
            face = self.surveyor.face(self.resources.Font[operands[0]])
            self.state = self.state._replace(face=face, size=float(operands[1]))
            if not face.embedded:
                self.survey.flags.add(("font", face.name))
        elif operator in ("BT", "Tm"):
            self.cursor = self.line_start = floats(operands) if operator == "Tm" else IDENTITY
        elif operator in ("Td", "TD", "T*", "'", '"'):
            x, y = floats(operands) if operator in ("Td", "TD") else (0, -self.state.leading)
            self.cursor = self.line_start = then((1, 0, 0, 1, x, y), self.line_start)
            if operator == "TD":
                self.state = self.state._replace(leading=-y)
        if operator in ("Tj", "TJ", "'", '"'):
            self._show(operands[0] if operator == "TJ" else [operands[-1]])

    def _show(self, pieces: Any) -> None:
        state, matrix = self.state, then(self.cursor, self.matrix)
        size, run, is_blank = state.size, 0.0, True
        start = end = 0.0
        for piece in pieces:
            if isinstance(piece, pikepdf.String):
                for advance, has_ink in state.face.glyphs(
                    bytes(piece), size, state.letter_space, state.word_space
                ):
                    # Our own ruby is copied as blanks, and has ink all the same.
                    if has_ink or self.is_ruby[-1]:
                        start, end, is_blank = run if is_blank else start, run + advance, False
                    run += advance
            else:
                run -= float(piece) * size / 1000
        if state.face.vertical:
            step, box = (0.0, run), (-size / 2, end, size / 2, start)
        else:
            stretch = state.stretch / 100
            step, box = (run * stretch, 0.0), (start * stretch, -0.12 * size, end * stretch, 0.88 * size)
        self.cursor = then((1, 0, 0, 1, *step), self.cursor)
        mode = state.rendering % 4
        if is_blank or mode == 3:
            return
        self._paint(mode != 1, mode != 0, lambda: [bounds(corners(box), matrix)])
        self.survey.add_text(bounds(corners(box), matrix), self.clip)
        if not self.is_ruby[-1]:
            self.survey.type_size = min(self.survey.type_size, abs(size) * type_scale(matrix))
        if inks.is_rich_black(shown := (state.stroke if mode == 1 else state.fill).inks):
            recipe = " ".join(f"{plate}{ink * 100:.0f}" for plate, ink in zip("CMYK", shown, strict=True))
            self.survey.flags.add(("rich_black", recipe))


def _subpaths(path: list[tuple[str, Any]]) -> list[list[float]]:
    subpaths: list[list[float]] = []
    for step in path:
        if step[0] in ("m", "re") or not subpaths:
            subpaths.append([])
        subpaths[-1] += _points([step])
    return subpaths


def _points(path: list[tuple[str, Any]]) -> list[float]:
    points: list[float] = []
    for operator, instruction in path:
        values = floats(instruction.operands)
        if operator == "re":
            x, y, width, height = values
            values = corners((x, y, x + width, y + height))
        points += values
    return points
