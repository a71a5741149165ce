"""The rulebook: cover, flowing pages, 奥付, and the 早見表 on the back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor

from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.geometry import box, polyline
from printkit.draw.look import Look
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.pages import blocks as b
from printkit.pages.cover import Cover, draw_cover
from printkit.pages.flow import fit_blocks, flow
from printkit.pages.paginate import paginate
from printkit.pages.rows import Column, Row, paint_rows, stack
from printkit.pages.score_sheet import ScoreSheet, draw_score_card
from printkit.pages.spare_room import aired, draw_motifs
from printkit.press.papers import MM, Paper
from printkit.typeset.text import Style, Text, plain

BODY = Style(9.5, 17 / 9.5, align="justify")
QUICK = "quick"
"""The anchor of the back cover."""


@dataclass(frozen=True)
class Rulebook:
    """`closing` ends on the last inner page, with its last block at the foot."""

    title: Text
    cover: Cover
    body: b.Blocks
    closing: b.Blocks
    quick: b.Blocks
    score_sheet: ScoreSheet


@dataclass(frozen=True)
class Measures:
    """The text area of an inner page."""

    paper: Paper

    @property
    def style(self) -> Style:
        """Wider papers get larger type, so that lines stay a comfortable length."""
        return BODY.sized(
            9.5 if self.paper.width < 160 * MM else 10.5 if self.paper.width < 200 * MM else 11.5
        )

    @property
    def left(self) -> float:
        return self.paper.width * (0.082 if self.paper.width < 160 * MM else 0.1)

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.left

    @property
    def top(self) -> float:
        return self.left - 2

    @property
    def grid(self) -> float:
        return self.style.pitch / 2

    @property
    def height(self) -> float:
        return floor((self.paper.height - self.top - 42) / self.grid) * self.grid


@dataclass(frozen=True)
class BookLayout:
    """The inner pages, from page 2. An empty one is a spare page; `numbers` has each anchor's page."""

    pages: list[Sequence[Row]]
    numbers: dict[str, int]


def lay_out(book: Rulebook, look: Look, measures: Measures) -> BookLayout:
    """Page references change the text that they stand in, so lay out again until they settle."""
    column = Column(look, 0, measures.width, measures.style)
    for _ in range(4):
        closing = paginate(flow(column, book.closing), measures.height, measures.grid, None)
        body = paginate(flow(column, book.body), measures.height, measures.grid, 2 + len(closing))
        pages = [*body, *[()] * (-(2 + len(body) + len(closing)) % 4), *closing]
        numbers = {anchor: n for n, page in enumerate(pages, 2) for row in page for anchor in row.anchors}
        numbers[QUICK] = len(pages) + 2
        if numbers == look.page_numbers:
            break
        look.page_numbers = numbers
    return BookLayout(pages, numbers)


def draw_rulebook(pen: Pen, book: Rulebook, paper: Paper) -> BookLayout:
    measures = Measures(paper)
    layout = lay_out(book, pen.look, measures)
    with pen.page(paper):
        pen.pdf.anchor("cover", 0)
        draw_cover(pen, book.cover, paper)
    chapter: Text = ()
    spares = 0
    for number, rows in enumerate(layout.pages, 2):
        chapter = next((row.chapter for row in rows if row.chapter), chapter) if rows else ()
        with pen.page(paper):
            if rows:
                _draw_rows(pen, rows, measures, number, last=number == len(layout.pages) + 1)
            else:
                _draw_spare(pen, replace(book.score_sheet, notes=()), measures, memo=spares == 1)
                spares += 1
            _draw_foot(pen, measures, number, chapter if number % 2 and chapter else book.title)
        chapter = next((row.chapter for row in reversed(rows) if row.chapter), chapter)
    with pen.page(paper):
        _draw_back(pen, book, measures)
    _bookmark(pen, book)
    return layout


def _draw_rows(pen: Pen, rows: Sequence[Row], measures: Measures, number: int, last: bool) -> None:
    tops = aired(rows, measures.height, measures.grid, measures.grid)
    start, end = tops[-1], measures.height
    if last:
        # The 奥付 belongs at the foot of its page.
        first = max((n for n, row in enumerate(rows) if row.on_grid), default=0)
        start, drop = tops[first], measures.height - tops[-1]
        tops, end = [top + drop * (n >= first) for n, top in enumerate(tops)], tops[first] + drop
    paint_rows(pen, rows, tops, measures.left, measures.top)
    if last and end - start > 100:
        _draw_record(pen, measures, measures.top + start, end - start - 14)
    else:
        draw_motifs(pen, measures.paper.width / 2, measures.top + start, measures.top + end, number)


def _draw_record(pen: Pen, measures: Measures, y: float, height: float) -> None:
    """A table of games played, with as many lines as there is room for."""
    look = pen.look
    head = tuple(look.word(key) for key in ("date", "record_players", "record_winner"))
    blocks = (b.Heading(2, look.word("record"), ""), b.TextTable(head, (((), (), ()),) * 30))
    rows = flow(Column(look, 0, measures.width, measures.style), blocks)
    tops = stack(rows)
    paint_rows(pen, rows[: sum(top <= height for top in tops) - 1], tops, measures.left, y)


def _draw_spare(pen: Pen, sheet: ScoreSheet, measures: Measures, memo: bool) -> None:
    """A page that only rounds the book up to a multiple of four is still of use."""
    x, y = measures.left, measures.top
    if not memo:
        games = 2 if len(sheet.rows) <= 5 else 1
        for n in range(games):
            share = (measures.height + 10) / games
            draw_score_card(pen, sheet, x, y + n * share, measures.width, share - 10, n)
        return
    draw_art(pen, "pencil", x, y, 28, 28)
    pen.label(pen.look.word("memo"), Style(16, bold=True, ink="main"), x + 36, y + 15)
    for line in range(60, int(measures.height), 26):
        pen.shape(polyline([(x, y + line), (x + measures.width, y + line)]), stroke="rule", dash=(0, 3.5))


def _draw_foot(pen: Pen, measures: Measures, number: int, words: Text) -> None:
    y, outer = measures.paper.height - 26, 1 if number % 2 else -1
    x = measures.paper.width / 2 + outer * (measures.width / 2 - 8)
    draw_disc(pen, str(number), x, y, 8, "accent/45", "ink")
    style = Style(7, bold=True, ink="grey", align="right" if outer > 0 else "left", ruby=False)
    pen.label(words, style, x - outer * 14, y, measures.width - 30)


def _draw_back(pen: Pen, book: Rulebook, measures: Measures) -> None:
    width, height = measures.paper
    pen.pdf.anchor(QUICK, 0)
    draw_pattern(pen, -pen.bleed, -pen.bleed, width + 2 * pen.bleed, height + 2 * pen.bleed, 0.8)
    edge = 20
    pen.shape(box(edge, edge, width - 2 * edge, height - 2 * edge, 14), "paper", "accent", 2.5)
    left = edge + 15
    pen.label(pen.look.word("quick"), Style(20, bold=True, ink="main"), left, edge + 33, width * 0.36)
    style = Style(10, 1.25, bold=True, ink="deep", align="right", phrases=True, ruby=False)
    pen.text_box(book.title, style, (left + width * 0.38, edge + 12, width - left, edge + 48))
    column = Column(pen.look, 0, width - 2 * left, measures.style)
    room = height - 2 * edge - 62
    quick = fit_blocks(column, book.quick, room, largest=1.15)
    quick.paint(pen, left, edge + 50)
    if (spare := min(150, room - quick.height - 10)) > 60:
        draw_art(
            pen, book.cover.mascot or pen.look.motif(0), left, edge + 50 + room - spare, column.width, spare
        )


def _bookmark(pen: Pen, book: Rulebook) -> None:
    pen.pdf.bookmark(plain(pen.look.word("cover")), "cover", 0)
    in_chapter = False
    for block in (*book.body, *book.closing):
        if isinstance(block, b.Heading) and block.level <= 2:
            in_chapter = in_chapter or block.level == 1
            pen.pdf.bookmark(plain(block.text), block.anchor, int(block.level == 2 and in_chapter))
        elif isinstance(block, b.Panel) and block.anchor and block.kind in ("rule", "small_print"):
            pen.pdf.bookmark(plain(block.title), block.anchor, int(block.kind == "rule" and in_chapter))
    pen.pdf.bookmark(plain(pen.look.word("quick")), QUICK, 0)
