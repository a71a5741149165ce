"""The pen: shapes, lines of type and reusable forms, in points from the top left of the page."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import floor, log2
from typing import TypeVar

from printkit.draw.geometry import IDENTITY, Matrix, apply, concat, numbers, placement, then
from printkit.draw.look import Look
from printkit.press.colour import inks_for, limited, rgb_of
from printkit.press.limits import SMALLEST_TYPE as SMALLEST_TYPE
from printkit.press.limits import THINNEST_LINE, least_scale, type_scale
from printkit.press.mono import Tone, Use, grey_for, pattern_grey
from printkit.press.papers import Paper
from printkit.press.pdf import Box, Pdf
from printkit.typeset.lines import Glyph, Line, ruby_size
from printkit.typeset.text import Style, Text

Piece = TypeVar("Piece", bound=Hashable)

_CLASSES_PER_OCTAVE = 16
_SET_COLOUR = {1: "g", 3: "rg", 4: "k"}
_RED_SUITS = frozenset("♥♦")
_NOT_TEXT = "/Span <</ActualText ()>> BDC"


class Pen:
    def __init__(self, pdf: Pdf, look: Look) -> None:
        self.pdf, self.look = pdf, look
        self.bleed = pdf.bleed
        self._matrix = IDENTITY
        self._form_scale = 1.0
        self._tone: Tone = "page"
        self._forms: dict[Hashable, str] = {}
        self._sets: dict[Hashable, dict[Hashable, str]] = {}
        self._ruby: list[str] = []
        self._colours: dict[tuple[str, Use, Tone], str] = {}

    @contextmanager
    def page(self, paper: Paper) -> Iterator[None]:
        self.pdf.begin_page(paper)
        yield
        self._write_ruby()
        self.pdf.end_page()

    @property
    def scale(self) -> float:
        """Points on the page for each unit of the current drawing."""
        a, b, c, d, _, _ = self._matrix
        return float(abs(a * d - b * c) ** 0.5)

    @property
    def printed_scale(self) -> float:
        """As `scale`, but counting the forms that the drawing is inside."""
        return self.scale * self._form_scale

    @contextmanager
    def toned(self, tone: Tone) -> Iterator[None]:
        """Says what is being drawn, for black and white to lighten. A pattern's art stays a pattern."""
        outer = self._tone
        if self.pdf.mono and outer == "page":
            self._tone = tone
        yield
        self._tone = outer

    @contextmanager
    def transformed(self, matrix: Matrix) -> Iterator[None]:
        outer, self._matrix = self._matrix, then(matrix, self._matrix)
        self.pdf.write(f"q {concat(matrix)}")
        yield
        self.pdf.write("Q")
        self._matrix = outer

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        with self.transformed(placement(x, y, scale, turn)):
            yield

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        self.pdf.write(f"q {path} W n")
        yield
        self.pdf.write("Q")

    def shape(
        self,
        path: str,
        fill: str = "",
        stroke: str = "",
        width: float = 1,
        dash: Sequence[float] = (),
        even_odd: bool = False,
    ) -> None:
        if not (fill or stroke):
            return
        paint = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
        state = [self._colour(fill)] if fill else []
        if stroke:
            if self.pdf.for_press:
                width = self._printable(width)
            state.append(f"{self._colour(stroke, 'stroke')} {numbers(width)} w [{numbers(*dash)}] 0 d")
        self.pdf.write(f"{' '.join(state)} {path} {paint}")

    def stamp(self, key: Hashable, box: Box, paint: Callable[[], None]) -> None:
        """Paint something once for the whole file, and place it here. It is clipped to the box."""
        self.pdf.place_form(self._form(key, box, paint))

    def stamp_each(
        self,
        key: Hashable,
        box: Box,
        paint: Callable[[Piece], None],
        moves: Sequence[str],
        pieces: Iterable[Piece | None],
    ) -> None:
        """Stamp a piece after each move, which goes on from the last. `key` names the set of pieces."""
        forms = self._sets.setdefault((key, self._size_class(), self._tone), {})
        names = []
        for piece in pieces:
            if piece is not None and piece not in forms:
                forms[piece] = self._form((key, piece), box, partial(paint, piece))
            names.append(forms.get(piece, ""))
        self.pdf.place_forms(moves, names)

    def line(self, line: Line, x: float, baseline: float, halo: float = 0) -> None:
        """A line of type. `halo` puts a white edge of that width behind it."""
        if not line.glyphs:
            return
        ruby_baseline = baseline - line.size * 0.97
        base = self._type(line.glyphs, line.size, x, baseline)
        ruby = self._type(line.ruby, ruby_size(line), x, ruby_baseline) if line.ruby else ""
        if halo:
            edge = f"{self._colour('paper', 'stroke')} {numbers(2 * halo)} w [] 0 d 1 Tr"
            self.pdf.write(f"q {_NOT_TEXT} {edge} {base} {ruby} EMC Q")
        if line.has_gaps:
            # Viewers would read the space between 26 and 枚 as a character, and miss it in a search.
            base = f"/Span <</ActualText <feff{line.text.encode('utf-16-be').hex()}> >> BDC {base} EMC"
        self.pdf.write(base)
        if ruby:
            self._ruby.append(f"q {concat(self._matrix)} {ruby} Q")
        for left, right, target in line.links:
            corners = (x + left, baseline - line.size), (x + right, baseline + line.size / 4)
            self.pdf.link((*apply(self._matrix, corners[0]), *apply(self._matrix, corners[1])), target)

    def label(
        self, text: Text, style: Style, x: float, middle: float, width: float = 2000, halo: float = 0
    ) -> None:
        """One line with its characters centred on `middle`, shrunk to the width if need be.

        `x` is its left edge, centre or right edge, as the style is aligned.
        """
        natural = self.look.width(text, style)
        size = max(min(SMALLEST_TYPE, style.size), style.size * min(1, (width - 0.01) / (natural or 1)))
        (line, *_), _ = self.look.fitted(text, style.sized(size), width, size * style.leading, size)
        left = x - width * {"centre": 0.5, "right": 1}.get(style.align, 0)
        if (growth := self._growth(size)) == 1:
            self.line(line, left, middle + size * 0.38, halo)
        else:
            with self.moved(x, middle, growth):
                self.line(line, left - x, size * 0.38, halo)

    def text_box(
        self, text: Text, style: Style, box: Box, smallest: float = SMALLEST_TYPE, halo: float = 0
    ) -> None:
        """Lines centred between the top and bottom of a box, shrunk to fit it if need be."""
        left, top, right, bottom = box
        if not any(run.ruby for run in text):
            style = replace(style, ruby=False)
        lines, style = self.look.fitted(text, style, right - left, bottom - top, min(smallest, style.size))
        y = (top + bottom - len(lines) * style.pitch) / 2
        for n, line in enumerate(lines):
            self.line(line, left, y + n * style.pitch + style.baseline, halo)

    def _form(self, key: Hashable, box: Box, paint: Callable[[], None]) -> str:
        size = self._size_class()
        key = key, size, self._tone
        if key not in self._forms:
            self._forms[key] = f"F{len(self._forms)}"
            outer = self._matrix, self._ruby, self._form_scale
            self._matrix, self._ruby, self._form_scale = IDENTITY, [], size or self.printed_scale
            self.pdf.begin_form(self._forms[key], box)
            paint()
            self._write_ruby()
            self.pdf.end_form()
            self._matrix, self._ruby, self._form_scale = outer
        return self._forms[key]

    def _size_class(self) -> float:
        """For press a form is painted afresh for each size, so that its lines and type can hold."""
        if not self.pdf.for_press:
            return 0
        scale = least_scale(self._matrix) * self._form_scale or 1
        return float(2 ** (floor(log2(scale) * _CLASSES_PER_OCTAVE + 1e-6) / _CLASSES_PER_OCTAVE))

    def _printable(self, width: float) -> float:
        scale = least_scale(self._matrix) * self._form_scale or 1
        return max(width, THINNEST_LINE / scale + 0.001)

    def _growth(self, size: float) -> float:
        """How much a label in a scaled-down drawing must grow to be large enough for press."""
        if not self.pdf.for_press:
            return 1
        return max(1, SMALLEST_TYPE / (size * type_scale(self._matrix) * self._form_scale or SMALLEST_TYPE))

    def _write_ruby(self) -> None:
        # Last and marked as no text, so that search and copy give unbroken sentences in every viewer.
        if self._ruby:
            self.pdf.write(f"{_NOT_TEXT} {' '.join(self._ruby)} EMC")
            self._ruby = []

    def _type(self, glyphs: Sequence[Glyph], size: float, x: float, baseline: float) -> str:
        coded = [(glyph, *self.pdf.encode(glyph.font, glyph.character)) for glyph in glyphs]
        operators = ["BT"]
        hollow = _RED_SUITS if self.pdf.mono else ()
        runs = groupby(coded, key=lambda each: (each[1], each[0].ink, each[0].character in hollow))
        for (subset, ink, is_hollow), group in runs:
            run = list(group)
            at, shown = run[0][0].x, ""
            origin = numbers(x + at, baseline)
            for glyph, _, code in run:
                shift = (at - glyph.x) * 1000 / size
                shown += f">{shift:.1f}<{code}" if abs(shift) > 0.05 else code
                at = glyph.x + glyph.advance
            show = f"{subset} {numbers(size)} Tf 1 0 0 -1 {origin} Tm [<{shown}>] TJ"
            if is_hollow:
                edge = self._colour("paper" if ink == "paper" else "ink", "stroke")
                weight = numbers(self._printable(size * 0.06))
                operators.append(f"ET q {edge} {weight} w [] 0 d BT 1 Tr {show} ET Q BT")
            else:
                operators.append(f"{self._colour(ink, 'type')} {show}")
        return " ".join(operators) + " ET"

    def _colour(self, ink: str, use: Use = "fill") -> str:
        key = ink, use, self._tone
        if key not in self._colours:
            channels = self._channels(ink, use)
            operator = f"{numbers(*channels)} {_SET_COLOUR[len(channels)]}"
            self._colours[key] = operator.upper() if use == "stroke" else operator
        return self._colours[key]

    def _channels(self, ink: str, use: Use) -> tuple[float, ...]:
        rgb = rgb_of(self.look.colour(ink))
        if self._tone == "pattern":
            return (pattern_grey(rgb, rgb_of(self.look.colour("main"))),)
        if self.pdf.mono:
            return (grey_for(rgb, use, self._tone),)
        if not self.pdf.for_press:
            return rgb
        # A tint is a screen of its solid's inks, so that the two keep one hue.
        name, _, strength = ink.partition("/")
        if chosen := self.look.cmyk.get(name):
            solid = limited(tuple(percent / 100 for percent in chosen), self.pdf.profile.ink_limit)
        else:
            solid = inks_for(rgb_of(self.look.colour(name)), self.pdf.profile)
        return tuple(each * int(strength or 100) / 100 for each in solid)
