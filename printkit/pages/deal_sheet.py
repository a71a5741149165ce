"""Deal sheets: what a seed and a number give, with one, two or four deals to a page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, islice

from printkit.draw.art import draw_art
from printkit.draw.course import SMALLEST_CARD, course_winding
from printkit.draw.geometry import box, polyline
from printkit.draw.pen import Pen
from printkit.draw.scenes import part_figure
from printkit.pages.blocks import Blocks
from printkit.pages.flow import fit_blocks
from printkit.pages.rows import Column
from printkit.pages.sheet import HEADING, MARGIN, draw_heading
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, problem, unknown
from printkit.rules.scenes import Course, Deal
from printkit.typeset.lines import Line
from printkit.typeset.text import Style, Text, literal

_NUMBER = 50


@dataclass(frozen=True)
class DealSheets:
    title: Text
    seed: str
    deals: Iterable[tuple[int, Deal]]
    notes: Blocks


@dataclass(frozen=True)
class _Format:
    """`label` is the width of the seed's box; `subtitle` and `notes` are type sizes, 0 for none."""

    columns: int
    rows: int
    margin: float
    heading: float
    label: float
    subtitle: float
    notes: float


_FORMATS = {
    1: _Format(1, 1, MARGIN, HEADING, 150, 13, 8.2),
    2: _Format(2, 1, 8 * MM, 32, 140, 10, 7),
    4: _Format(2, 2, 7 * MM, 28, 130, 8, 0),
}


def draw_deal_sheets(pen: Pen, sheets: DealSheets, paper: Paper, per_page: int) -> None:
    if per_page not in _FORMATS:
        raise BadInput(unknown("unknown_value", repr(per_page), map(str, _FORMATS)))
    form = _FORMATS[per_page]
    paper = paper.landscape if form.columns > form.rows else paper
    size = Paper(paper.width / form.columns, paper.height / form.rows)
    deals = iter(sheets.deals)
    first = next(deals)
    sheet = _Sheet(pen, sheets, form, size, first[1])
    deals = chain([first], deals)
    while page := list(islice(deals, per_page)):
        with pen.page(paper):
            for n, (number, deal) in enumerate(page):
                row, column = divmod(n, form.columns)
                with pen.moved(column * size.width + form.margin, row * size.height + form.margin):
                    sheet.paint(number, deal)
            if per_page > 1:
                _cut_lines(pen, paper, form)


def _cut_lines(pen: Pen, paper: Paper, form: _Format) -> None:
    lines = [polyline([(paper.width / 2, 0), (paper.width / 2, paper.height)])]
    if form.rows > 1:
        lines.append(polyline([(0, paper.height / 2), (paper.width, paper.height / 2)]))
    pen.shape(" ".join(lines), stroke="rule", width=0.4)


class _Sheet:
    """One deal's sheet, inside its margins. It is laid out once, from a sample, for all the deals."""

    def __init__(self, pen: Pen, sheets: DealSheets, form: _Format, size: Paper, sample: Deal) -> None:
        self._pen, self._sheets, self._form, self._sample = pen, sheets, form, sample
        self._width, self._height = size.width - 2 * form.margin, size.height - 2 * form.margin
        column = Column(pen.look, 0, self._width - 20, Style(form.notes, 1.75, align="justify"))
        self._notes = fit_blocks(column, sheets.notes, 120) if form.notes else None
        self._foot = self._height - (self._notes.height + 12 if self._notes else -6)
        self._top = form.heading + 7
        self._share = (self._foot - self._top) / len(sample.parts)
        self._subtitle = form.subtitle * 1.85
        self._room = self._share - self._subtitle - 8
        self._numbers: dict[int, Line] = {}
        courses = (part for part in sample.parts if isinstance(part, Course))
        cards = (course_winding(len(each.squares), self._width, self._room).card for each in courses)
        if form.columns > 1 and any(card < SMALLEST_CARD for card in cards):
            raise BadInput(problem("deals_too_small", count=form.columns * form.rows))

    def paint(self, number: int, deal: Deal) -> None:
        pen = self._pen
        pen.stamp(self, (-10, -10, self._width + 10, self._height + 10), self._furniture)
        self._number(f"No.{number}")
        for n, part in enumerate(deal.parts):
            figure = part_figure(pen.look, part, self._width, height=self._room)
            figure.paint(pen, 0, self._top + n * self._share + self._subtitle)

    def _number(self, text: str) -> None:
        """Bold digits are all one width, so a number is set once for each length."""
        if len(text) not in self._numbers:
            look, words = self._pen.look, literal(text)
            style = Style(min(13, self._form.heading * 0.4), bold=True, ink="main", align="right")
            style = style.sized(style.size * min(1, (_NUMBER - 0.5) / look.width(words, style)))
            self._numbers[len(text)] = look.lines(words, style, _NUMBER)[0]
        line = self._numbers[len(text)]
        glyphs = tuple(glyph._replace(character=new) for glyph, new in zip(line.glyphs, text, strict=True))
        baseline = self._form.heading / 2 + line.size * 0.38
        self._pen.line(replace(line, text=text, glyphs=glyphs), self._width - 6 - _NUMBER, baseline)

    def _furniture(self) -> None:
        pen, form, width = self._pen, self._form, self._width
        left = width - form.label
        self._heading(left - 6)
        pen.shape(box(left, 0, form.label, form.heading, 8), "tint", "accent")
        seed = pen.look.word("seed", seed=self._sheets.seed)
        pen.text_box(seed, Style(8, 1.1, ruby=False), (left + 7, 2, width - 59, form.heading - 11))
        pen.label(literal(self._sample.algorithm), Style(6.5, ink="grey"), left + 7, form.heading - 7)
        if self._notes:
            pen.shape(box(0, self._foot, width, self._notes.height + 12, 8), "tint")
            self._notes.paint(pen, 10, self._foot + 5)
        style = Style(form.subtitle, bold=True, ink="deep")
        for n, part in enumerate(self._sample.parts):
            title, y = pen.look.say(part.title), self._top + n * self._share + form.subtitle * 0.95
            pen.label(title, style, 0, y, width)
            if (start := pen.look.width(title, style) + 10) < width:
                dots = form.subtitle / 8
                pen.shape(polyline([(start, y), (width, y)]), stroke="accent", width=dots, dash=(0, 3 * dots))

    def _heading(self, width: float) -> None:
        pen, height, name = self._pen, self._form.heading, self._pen.look.word("deal_sheet")
        if height == HEADING:
            draw_heading(pen, name, self._sheets.title, 0, 0, width, 2)
            return
        left = height + 1
        draw_art(pen, pen.look.motif(2), 0, 2, height - 4, height - 4)
        pen.label(name, Style(height * 0.42, bold=True, ink="main"), left, height * 0.28, width - left)
        style = Style(height * 0.25, 1.1, bold=True, ink="deep", ruby=False, phrases=True)
        pen.text_box(self._sheets.title, style, (left, height * 0.55, width, height * 1.1))
