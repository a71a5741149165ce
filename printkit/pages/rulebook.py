"""The rulebook: cover, flowing pages, 奥付, and the 早見表 on the back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import floor

from printkit.display.geometry import box, circle, polyline
from printkit.display.items import Bookmark, Page, Target
from printkit.document import blocks as b
from printkit.document.documents import Rulebook
from printkit.document.references import QUICK, page_references, with_page_numbers
from printkit.document.text import Text, place_of, plain, spoken
from printkit.draw.art import draw_art, draw_pattern
from printkit.draw.look import Look
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.pages.cover import draw_cover
from printkit.pages.flow import draw_score_card, fit_blocks, flow
from printkit.pages.paginate import paginate
from printkit.pages.rows import Column, Row, draw_rows, stack
from printkit.pages.spare_room import aired, draw_motifs
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, problem
from printkit.typeset.style import Style

_BODY = Style(9.5, 17 / 9.5, align="justify")
_MOST_PASSES = 12
_COLOPHON = "colophon"
_LOWEST_ROW = 19


@dataclass(frozen=True)
class Measures:
    """The text area of an inner page."""

    paper: Paper

    @property
    def style(self) -> Style:
        """Wider papers get larger type, so that lines stay a comfortable length."""
        return _BODY.sized(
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


def break_book(book: Rulebook, look: Look, measures: Measures) -> BookLayout:
    """Page references change the text that they stand in, so lay out again until they settle."""
    column, guessed = (
        Column(look, 0, measures.width, measures.style, height=measures.height),
        dict[str, int](),
    )
    references = list(page_references((*book.body, *book.closing)))
    for _ in range(_MOST_PASSES):
        last, rows = (
            flow(column, with_page_numbers(blocks, guessed)) for blocks in (book.closing, book.body)
        )
        pages = _pages(rows, last, measures, is_rounded=book.spare != "dropped")
        numbers = {anchor: n for n, page in enumerate(pages, 2) for row in page for anchor in row.anchors}
        numbers[QUICK] = len(pages) + 2
        moved = [run for run in references if numbers.get(run.link[1:]) != guessed.get(run.link[1:])]
        if not moved:
            return BookLayout(pages, numbers)
        guessed = numbers
    raise BadInput(problem("pages_unsettled", place_of((moved[0],)), name=moved[0].link[1:]))


def _pages(rows: list[Row], last: list[Row], measures: Measures, is_rounded: bool) -> list[Sequence[Row]]:
    """The closing has a page of its own, unless that would only make the book longer."""

    def broken(rows: list[Row], others: int | None) -> list[Sequence[Row]]:
        return paginate(rows, measures.height, measures.grid, others if is_rounded else None)

    closing = broken(last, None)
    body = broken(rows, 2 + len(closing))
    spares = -(2 + len(body) + len(closing)) % 4 if is_rounded else 0
    if last and (spares > 1 or not is_rounded):
        together = paginate([*rows, *last], measures.height, measures.grid, None, tightly=True)
        if len(together) < len(body) + spares + len(closing) and not (is_rounded and (2 + len(together)) % 4):
            return together
    return [*body, *[()] * spares, *closing]


def rulebook_pages(look: Look, book: Rulebook, paper: Paper, bleed: float) -> Iterator[Page]:
    measures = Measures(paper)
    layout = break_book(book, look, measures)
    pen = Pen(look)
    pen.add(Target("cover", 0))
    draw_cover(pen, book.cover, paper, bleed)
    yield Page(
        paper,
        pen.items,
        tuple(
            _bookmarks(look, with_page_numbers((*book.body, *book.closing), layout.numbers), bool(book.quick))
        ),
    )
    chapter: Text = ()
    spares = 0
    for number, rows in enumerate(layout.pages, 2):
        chapter = next((row.chapter for row in rows if row.chapter), chapter) if rows else ()
        pen = Pen(look)
        if rows:
            _draw_rows(
                pen,
                rows,
                measures,
                number,
                last=any(_COLOPHON in row.anchors for row in rows) and number == len(layout.pages) + 1,
            )
        elif book.spare == "filled":
            _draw_spare(pen, book.score_card, measures, spares)
            spares += 1
        with pen.ornament():
            _draw_foot(pen, measures, number, chapter if number % 2 and chapter else book.title)
        yield pen.page(paper)
        chapter = next((row.chapter for row in reversed(rows) if row.chapter), chapter)
    pen = Pen(look)
    _draw_back(pen, replace(book, quick=with_page_numbers(book.quick, layout.numbers)), measures, bleed)
    yield pen.page(paper)


def _draw_rows(pen: Pen, rows: Sequence[Row], measures: Measures, number: int, last: bool) -> None:
    tops = aired(rows, measures.height, measures.grid, measures.grid)
    # The 奥付 belongs at the foot of its page.
    first = max((n for n, row in enumerate(rows) if row.on_grid), default=0) if last else len(rows)
    start, drop = tops[first], measures.height - tops[-1]
    draw_rows(pen, rows[:first], tops, measures.left, measures.top)
    if last and drop > 100 and pen.look.has_filler:
        _draw_record(pen, measures, measures.top + start, drop - 14)
    else:
        draw_motifs(pen, measures.paper.width / 2, measures.top + start, measures.top + start + drop, number)
    draw_rows(pen, rows[first:], tops[first:], measures.left, measures.top + drop)


def _draw_record(pen: Pen, measures: Measures, y: float, height: float) -> None:
    """A table of games played, with as many lines as there is room for."""
    look = pen.look
    head = tuple(look.word(key) for key in ("date", "record_players", "record_winner"))
    blocks = (b.Heading(2, look.word("record"), ""), b.TextTable(head, (((), (), ()),) * 30))
    rows = flow(Column(look, 0, measures.width, measures.style), blocks)
    tops = stack(rows)
    draw_rows(pen, rows[: sum(top <= height for top in tops) - 1], tops, measures.left, y)


def _draw_spare(pen: Pen, card: b.ScoreCard | None, measures: Measures, count: int) -> None:
    """A page that only rounds the book up to a multiple of four is still of use."""
    x, y = measures.left, measures.top
    if card is None and count == 1:
        _draw_record(pen, measures, y, measures.height)
        return
    if card and count != 1 and len(card.rows) * _LOWEST_ROW < measures.height - 80:
        games = 2 if len(card.rows) <= 5 else 1
        for n in range(games):
            share = (measures.height + 10) / games
            draw_score_card(pen, replace(card, notes=()), x, y + n * share, measures.width, share - 10, n)
        return
    draw_art(pen, "pencil", x, y, 28, 28)
    with pen.tagged("H", level=1):
        pen.label(pen.look.word("memo"), Style(16, bold=True, ink="main"), x + 36, y + 15)
    for line in range(60, int(measures.height), 26):
        pen.shape(polyline([(x, y + line), (x + measures.width, y + line)]), stroke="rule", dash=(0, 3.5))


def _draw_foot(pen: Pen, measures: Measures, number: int, words: Text) -> None:
    y, outer = measures.paper.height - 26, 1 if number % 2 else -1
    x = measures.paper.width / 2 + outer * (measures.width / 2 - 8)
    draw_disc(pen, str(number), x, y, 8, "accent/45", "ink")
    style = Style(7, bold=True, ink="grey", align="right" if outer > 0 else "left")
    pen.label(words, style, x - outer * 14, y, measures.width - 30)


def _draw_back(pen: Pen, book: Rulebook, measures: Measures, bleed: float) -> None:
    width, height = measures.paper
    pen.add(Target(QUICK, 0))
    draw_pattern(pen, -bleed, -bleed, width + 2 * bleed, height + 2 * bleed, 0.8)
    if not book.quick:
        _draw_emblem(pen, book, width / 2, height / 2)
        return
    edge = 20
    pen.shape(box(edge, edge, width - 2 * edge, height - 2 * edge, 14), "paper", "accent", 2.5)
    left = edge + 15
    with pen.tagged("H", level=1):
        pen.label(pen.look.word("quick"), Style(20, bold=True, ink="main"), left, edge + 33, width * 0.36)
    style = Style(10, 1.25, bold=True, ink="deep", align="right", phrases=True)
    pen.text_box(book.title, style, (left + width * 0.38, edge + 12, width - left, edge + 48))
    column = Column(pen.look, 0, width - 2 * left, measures.style)
    room = height - 2 * edge - 62
    quick = fit_blocks(column, book.quick, room, largest=1.15)
    pen.place(quick.items, left, edge + 50)
    if pen.look.has_filler and (spare := min(150, room - quick.height - 10)) > 60:
        draw_art(
            pen, book.cover.mascot or pen.look.motif(0), left, edge + 50 + room - spare, column.width, spare
        )


def _draw_emblem(pen: Pen, book: Rulebook, x: float, y: float) -> None:
    """For a book that has no 早見表."""
    pen.shape(circle(x, y, 112), "paper", "accent", 4)
    draw_art(pen, book.cover.mascot or pen.look.motif(0), x - 50, y - 88, 100, 100)
    style = Style(18, 1.3, bold=True, ink="main", align="centre", phrases=True)
    pen.text_box(book.title, style, (x - 80, y + 16, x + 80, y + 76))


def _bookmarks(look: Look, blocks: b.Blocks, has_quick: bool) -> Iterator[Bookmark]:
    yield Bookmark(plain(look.word("cover")), "cover")
    in_chapter = False
    for block in blocks:
        if isinstance(block, b.Heading) and block.level <= 2:
            in_chapter = in_chapter or block.level == 1
            yield Bookmark(spoken(block.text), block.anchor, block.level == 2 and in_chapter)
        elif isinstance(block, b.Panel) and block.anchor and block.kind in ("rule", "small_print"):
            yield Bookmark(spoken(block.title), block.anchor, block.kind == "rule" and in_chapter)
    if has_quick:
        yield Bookmark(plain(look.word("quick")), QUICK)
