"""The pen: it records shapes, lines of type and stamps as a display list, in points from the top left."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from printkit.display.geometry import Box, Matrix, Outline, placement
from printkit.display.items import Blank, Item, Layer, Lettering, Marks, Page, Shape, Stamp, has_pixels
from printkit.display.tags import HOLD_TEXT, Role, Tag
from printkit.document.text import Text, place_of, plain
from printkit.draw.look import Look
from printkit.press.limits import SMALLEST_TYPE
from printkit.press.mono import Tone
from printkit.press.papers import Paper
from printkit.problems import BadInput, problem
from printkit.typeset.lines import Line, quoted
from printkit.typeset.style import Style


class Figure(NamedTuple):
    """Something drawn from the origin down."""

    height: float
    items: Marks


class Pen:
    """Each label or box of text is a paragraph inside `tag`, unless that is a tag that holds text itself."""

    def __init__(self, look: Look, tag: Tag | None = None) -> None:
        self.look, self.tag = look, tag
        self.scale = 1.0
        """Points for each unit of the current drawing, as far as this pen has scaled it."""
        self._items: list[Item] = []
        self._is_read = True

    @property
    def items(self) -> Marks:
        return tuple(self._items)

    def figure(self, height: float) -> Figure:
        return Figure(height, self.items)

    def page(self, paper: Paper) -> Page:
        return Page(paper, self.items)

    def add(self, *items: Item) -> None:
        self._items += items

    def place(self, items: Marks, x: float, y: float, scale: float = 1) -> None:
        if items:
            self._items.append(Layer(items, placement(x, y, scale)))

    def transformed(self, matrix: Matrix) -> AbstractContextManager[None]:
        return self._layer(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) ** 0.5, matrix=matrix)

    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> AbstractContextManager[None]:
        return self._layer(scale, matrix=placement(x, y, scale, turn))

    def clipped(self, outline: Outline, even_odd: bool = False) -> AbstractContextManager[None]:
        return self._layer(clip=outline, clips_even_odd=even_odd)

    def toned(self, tone: Tone) -> AbstractContextManager[None]:
        """Says what is being drawn, for black and white to lighten. A pattern's art stays a pattern."""
        return self._layer(tone=tone)

    def showing(self, meaning: object) -> AbstractContextManager[None]:
        """Says which part of a scene is being drawn: a square, a hop."""
        return self._layer(meaning=meaning)

    def described(self, alt: str, room: Box) -> AbstractContextManager[None]:
        """A figure, which is read out as these words."""
        return self._layer(tag=Tag("Figure", self.tag, alt=alt, box=room))

    @contextmanager
    def tagged(self, role: Role, **details: Any) -> Iterator[None]:
        outer, self.tag = self.tag, Tag(role, self.tag, **details)
        if role in ("TH", "TD"):
            self._items.append(Blank(self.tag))
        yield
        self.tag = outer

    @contextmanager
    def ornament(self) -> Iterator[None]:
        """Words that are not read out, such as a page's number."""
        outer, self._is_read = self._is_read, False
        yield
        self._is_read = outer

    def shape(
        self,
        outline: Outline,
        fill: str = "",
        stroke: str = "",
        width: float = 1,
        dash: Sequence[float] = (),
        even_odd: bool = False,
    ) -> None:
        if outline and (fill or stroke):
            self._items.append(Shape(outline, fill, stroke, width, tuple(dash), even_odd))

    def stamp(
        self, meaning: Hashable, box: Box, draw: Callable[["Pen"], None], variant: Hashable = None
    ) -> None:
        """Draw something once for each meaning and variant, and place it here."""
        self._items.append(stamp_of(self.look, meaning, box, draw, variant))

    def lines(self, lines: Sequence[Line], style: Style, x: float, top: float, halo: float = 0) -> None:
        """`halo` puts a white edge of that width behind them."""
        tag = self._text_tag()
        for n, line in enumerate(lines):
            if line.stretches:
                self._items += lettered(
                    self.look, Lettering(line, x, top + n * style.pitch + style.baseline, tag, halo)
                )

    def label(
        self, text: Text, style: Style, x: float, middle: float, width: float = 2000, halo: float = 0
    ) -> None:
        """One line with its characters centred on `middle`, shrunk to the width if need be.

        `x` is its left edge, centre or right edge, as the style is aligned.
        """
        style = replace(style, leading=style.for_text(text).leading)
        natural = self.look.width(text, style)
        size = max(min(SMALLEST_TYPE, style.size), style.size * min(1, (width - 0.01) / (natural or 1)))
        (line, *_), _ = self._fitted(text, style.sized(size), width, size * style.leading, size)
        left = x - width * {"centre": 0.5, "right": 1}.get(style.align, 0)
        if line.stretches:
            lettering = Lettering(line, left, middle + size * 0.38, self._text_tag(), halo, (x, middle))
            self._items += lettered(self.look, lettering)

    def text_box(
        self, text: Text, style: Style, box: Box, smallest: float = SMALLEST_TYPE, halo: float = 0
    ) -> None:
        """Lines centred between the top and bottom of a box, shrunk to fit it if need be."""
        left, top, right, bottom = box
        lines, style = self._fitted(text, style, right - left, bottom - top, min(smallest, style.size))
        self.lines(lines, style, left, (top + bottom - len(lines) * style.pitch) / 2, halo)

    def _fitted(
        self, text: Text, style: Style, width: float, height: float, smallest: float
    ) -> tuple[list[Line], Style]:
        """Words that fit only without their furigana are set so, with a warning."""
        try:
            return self.look.fitted(text, style.for_text(text), width, height, smallest)
        except BadInput:
            fitted = self.look.fitted(text, replace(style, ruby=False), width, height, smallest)
        self.look.warnings.append(problem("no_room_for_furigana", place_of(text), text=quoted(plain(text))))
        return fitted

    @contextmanager
    def _layer(self, scale: float = 1, **layer: Any) -> Iterator[None]:
        outer, self._items = self._items, []
        outer_scale, self.scale = self.scale, self.scale * scale
        yield
        outer.append(Layer(self.items, **layer))
        self._items, self.scale = outer, outer_scale

    def _text_tag(self) -> Tag | None:
        if not self._is_read:
            return None
        return self.tag if self.tag and self.tag.role in HOLD_TEXT else Tag("P", self.tag)


def lettered(look: Look, lettering: Lettering) -> Marks:
    if not any(each.icon or each.is_struck for each in lettering.line.stretches):
        return (lettering,)
    from printkit.draw.lettering import decorated  # Icons are art, which is drawn with a pen.

    return decorated(look, lettering)


def stamp_of(
    look: Look, meaning: Hashable, box: Box, draw: Callable[[Pen], None], variant: Hashable = None
) -> Stamp:
    def drawn() -> Stamp:
        pen = Pen(look)
        draw(pen)
        return Stamp(meaning, box, pen.items, has_pixels(pen.items))

    return look.memo.get((Stamp, type(meaning), meaning, variant, box), drawn, warns_once=True)
