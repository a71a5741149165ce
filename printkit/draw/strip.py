"""An example's strip: a few squares, the hops between them, and the pawns."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.draw.cards import CARD_RATIO, draw_card
from printkit.draw.figure import Figure
from printkit.draw.geometry import box, circle, curve, polyline
from printkit.draw.look import Look
from printkit.draw.marks import draw_arrowhead, draw_disc, draw_tag
from printkit.draw.pawns import draw_pawn
from printkit.draw.pen import Pen
from printkit.rules.scenes import Arrow, Square, Stand, Strip
from printkit.typeset.text import Style, Text, plain

_WIDEST_STEP = 42
_ARCHES = 21
_FEET = 24
_LIFT = 4


def strip_figure(look: Look, strip: Strip, width: float, names: Sequence[Text]) -> Figure:
    step = min(_WIDEST_STEP, (width - 9 * sum(strip.continues)) / len(strip.squares))
    margin = (width - step * len(strip.squares)) / 2
    centres = {square.number: margin + step * (n + 0.5) for n, square in enumerate(strip.squares)}
    layout = _Layout(strip, centres, step * 0.86, width, names)

    def paint(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y):
            layout.paint(pen)

    return Figure(layout.bottom + _FEET, paint)


@dataclass
class _Layout:
    strip: Strip
    centres: dict[int, float]
    card: float
    width: float
    names: Sequence[Text]

    @property
    def bottom(self) -> float:
        return _ARCHES + self.card * CARD_RATIO

    def paint(self, pen: Pen) -> None:
        for square in self.strip.squares:
            self._square(pen, square)
        ends = (
            min(self.centres.values()) - self.card / 2 - 10,
            max(self.centres.values()) + self.card / 2 + 4,
        )
        for goes_on, x in zip(self.strip.continues, ends, strict=True):
            for n in range(3 * goes_on):
                pen.shape(circle(x + 3 * n, (_ARCHES + self.bottom) / 2, 0.8), "grey")
        for arrow in self.strip.arrows:
            self._arrow(pen, arrow)
        for stand in self.strip.pawns:
            if stand.square in self.centres:
                self._pawn(pen, stand)

    def _square(self, pen: Pen, square: Square) -> None:
        centre, height = self.centres[square.number], self.card * CARD_RATIO
        x, y = centre - self.card / 2, _ARCHES - _LIFT * square.taken
        if square.taken:
            pen.shape(box(x - 2.2, y - 2.2, self.card + 4.4, height + 4.4, 5.5), "accent")
        if square.card:
            draw_card(pen, square.card, x, y, self.card)
        elif square.role == "start":
            pen.shape(box(x, y, self.card, height, 4), "deep/15")
        else:
            pen.shape(
                box(x + 0.5, y + 0.5, self.card - 1, height - 1, 4), stroke="rule", width=0.9, dash=(2.5, 2.5)
            )
        if square.taken:
            with pen.moved(x + self.card - 3, y + 5, min(1, self.card / 30)):
                pen.shape(circle(0, 0, 5.5), "main", "paper", 1)
                pen.shape(polyline([(-2.6, 0), (-0.7, 2.1), (2.7, -2.1)]), stroke="paper", width=1.4)
        if square.role:
            fill = "deep" if square.role == "start" else "main"
            draw_tag(pen, pen.look.word(square.role), centre, self.bottom - 1, 6.5, fill)

    def _arrow(self, pen: Pen, arrow: Arrow) -> None:
        taken = {square.number for square in self.strip.squares if square.taken}
        lean = 3 if arrow.end > arrow.start else -3
        start = (self.centres[arrow.start] + lean, _ARCHES - 2 - (_LIFT + 2) * (arrow.start in taken))
        end = (self.centres[arrow.end] - lean, _ARCHES - 2 - (_LIFT + 2) * (arrow.end in taken))
        reach, peak = (end[0] - start[0]) * 0.2, 2.0
        first, second = (start[0] + reach, peak), (end[0] - reach, peak)
        pen.shape(
            curve(start, first, second, end), stroke="deep", width=1.3, dash=(2, 3) if arrow.dashed else ()
        )
        draw_arrowhead(pen, end, (second[0] - reach / 2, second[1]), 5.5, "deep")
        if label := plain(pen.look.say(arrow.label)):
            draw_disc(pen, label, (start[0] + end[0]) / 2, 5.5, 5.4, "deep")

    def _pawn(self, pen: Pen, stand: Stand) -> None:
        x = self.centres[stand.square]
        if stand.ghost:
            draw_pawn(pen, stand.seat, x, self.bottom - self.card * 0.3, self.card * 0.75, ghost=True)
            return
        tagged = any(square.role for square in self.strip.squares if square.number == stand.square)
        draw_pawn(pen, stand.seat, x, self.bottom + _FEET - 1, 18 if tagged else 22)
        standing = [self.centres.get(other.square, x) for other in self.strip.pawns if not other.ghost]
        right = min((other for other in standing if other > x), default=self.width + 8) - x - 18
        left = x - max((other for other in standing if other < x), default=-8) - 18
        style = Style(7.5, bold=True, ruby=False, align="left")
        if right < pen.look.width(self.names[stand.seat], style) and left > right:
            style = Style(7.5, bold=True, ruby=False, align="right")
        side = 1 if style.align == "left" else -1
        pen.label(
            self.names[stand.seat], style, x + 10 * side, self.bottom + _FEET - 8, right if side > 0 else left
        )
