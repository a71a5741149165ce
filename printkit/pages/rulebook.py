"""The rulebook: cover, flowing pages, 奥付, and the 早見表 on the back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import floor

from printkit.caches import Equal
from printkit.display.geometry import polyline
from printkit.display.items import Bookmark, Marks, Page, Target
from printkit.document import blocks as b
from printkit.document.documents import Rulebook
from printkit.document.references import QUICK, page_references, with_page_numbers
from printkit.document.text import Text, place_of, plain, spoken
from printkit.draw.art import draw_art
from printkit.draw.look import Look
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Figure, Pen
from printkit.pages.back_cover import draw_back, quick_pages
from printkit.pages.cover import draw_cover
from printkit.pages.flow import draw_score_card, flow
from printkit.pages.paginate import paginate
from printkit.pages.rows import (
    BEFORE_CHAPTER,
    BEFORE_ITS_PICTURE,
    INSIDE_PARAGRAPH,
    Column,
    Row,
    draw_rows,
    height_of,
    stack,
)
from printkit.pages.spare_room import aired
from printkit.pages.specimen import LEAST_HEIGHT, draw_specimen
from printkit.press.papers import MM, Paper
from printkit.problems import BadInput, Problem, problem
from printkit.typeset.style import Style

_BODY = Style(9.5, 17 / 9.5, align="justify")
_MOST_PASSES = 12
_COLOPHON = "colophon"
_LOWEST_ROW = 19
_LEAST_SCALE, _MOST_SCALE = 0.95, 1.16
_HALF_EMPTY, _WELL_FILLED = 0.5, 0.82
_OVERFILLED = 1.14
"""The most that pages can hold, in smaller type and with their pictures at their smallest."""


@dataclass(frozen=True)
class Measures:
    """The text area of an inner page. `scale` is of the paper's usual type."""

    paper: Paper
    scale: float = 1

    @property
    def style(self) -> Style:
        """Wider papers get larger type, so that lines stay a comfortable length."""
        usual = 9.5 if self.paper.width < 160 * MM else 10.5 if self.paper.width < 200 * MM else 11.5
        return _BODY.sized(round(2 * usual * self.scale) / 2)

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
    """The inner pages, from page 2. An empty one is a spare page; `numbers` has each anchor's page.

    `back` is the 早見表, which begins inside the book if the back cover cannot hold it.
    """

    pages: list[Sequence[Row]]
    numbers: dict[str, int]
    back: list[Figure]
    measures: Measures
    filled: float
    """How many pages its rows would fill, end to end."""


def break_book(book: Rulebook, look: Look, measures: Measures) -> BookLayout:
    """The shortest book that holds the game, in type that fills it."""
    usual = _settled(book, look, measures)
    if book.spare == "dropped":
        return usual
    count, filled = len(usual.pages), usual.filled
    if count > 4 and filled <= (count - 4) * _OVERFILLED:
        smaller = _in_other_type(book, look, usual, _LEAST_SCALE)
        if smaller and len(smaller.pages) < count:
            return smaller
    if filled < _HALF_EMPTY * count:
        return usual
    # Larger type takes more lines, and each of them is taller.
    scale = min(_MOST_SCALE, (_WELL_FILLED * count / (filled or 1)) ** 0.65)
    for each in (scale, (1 + scale) / 2):
        larger = _in_other_type(book, look, usual, each) if each > 1.03 else None
        if larger and len(larger.pages) == count and _torn(larger) <= _torn(usual):
            return larger
    return usual


def _torn(layout: BookLayout) -> int:
    """How many pages begin with something that belongs with the page before, as an example does."""
    return sum(BEFORE_ITS_PICTURE <= page[0].cost != INSIDE_PARAGRAPH for page in layout.pages[1:] if page)


def _in_other_type(book: Rulebook, look: Look, usual: BookLayout, scale: float) -> BookLayout | None:
    """None if something does not fit in it."""
    warnings = len(look.warnings)
    with suppress(BadInput):
        layout = _settled(book, look, replace(usual.measures, scale=scale), usual)
        if set(map(Problem.text, look.warnings[warnings:])) <= set(
            map(Problem.text, look.warnings[:warnings])
        ):
            return layout
    del look.warnings[warnings:]
    return None


def _settled(book: Rulebook, look: Look, measures: Measures, like: BookLayout | None = None) -> BookLayout:
    """Page references change the text that they stand in, so lay out again until they settle.

    `like` is the same book in other type, which has the same 早見表.
    """
    column, style = (
        Column(look, 0, measures.width, measures.style, height=measures.height, is_tight=measures.scale < 1),
        Measures(measures.paper).style,
    )
    references = list(page_references((*book.body, *book.closing, *book.quick)))
    guessed, back = (like.numbers, like.back) if like else ({}, [])
    quick = with_page_numbers(book.quick, guessed) if like else None
    for _ in range(_MOST_PASSES):
        last = flow(column, with_page_numbers(book.closing, guessed), "closing")
        rows = flow(column, with_page_numbers(book.body, guessed), "body")
        if quick != (quick := with_page_numbers(book.quick, guessed)):
            back = quick_pages(look, quick, measures.paper, style)
        pages = _pages(rows, last, measures, None if book.spare == "dropped" else 1 + len(back))
        numbers = {anchor: n for n, page in enumerate(pages, 2) for row in page for anchor in row.anchors}
        numbers[QUICK] = len(pages) + 2
        moved = [run for run in references if numbers.get(run.link[1:]) != guessed.get(run.link[1:])]
        if not moved:
            return BookLayout(pages, numbers, back, measures, height_of([*rows, *last]) / measures.height)
        guessed = numbers
    raise BadInput(problem("pages_unsettled", place_of((moved[0],)), name=moved[0].link[1:]))


def _pages(rows: list[Row], last: list[Row], measures: Measures, others: int | None) -> list[Sequence[Row]]:
    """`others` is how many pages the book has besides, if it is rounded. Spare ones go before the closing."""
    height, grid = measures.height, measures.grid
    if rows and last:
        last = [replace(last[0], space=2 * grid, cost=BEFORE_CHAPTER, airy=True), *last[1:]]
    pages = paginate([*rows, *last], height, grid, others)
    if others is None or not (others + len(pages)) % 4:
        return pages
    closing = paginate(last, height, grid, None)
    body = paginate(rows, height, grid, others + len(closing))
    return [*body, *[()] * (-(others + len(body) + len(closing)) % 4), *closing]


def rulebook_pages(look: Look, book: Rulebook, paper: Paper, bleed: float) -> Iterator[Page]:
    for draw in page_drawers(look, book, paper, bleed):
        yield draw()


def page_drawers(look: Look, book: Rulebook, paper: Paper, bleed: float) -> list[Callable[[], Page]]:
    """The book is broken into pages now, and each is drawn when it is called for."""
    layout = break_book(book, look, Measures(paper))
    drawers: list[Callable[[], Page]] = [partial(_front_page, look, book, layout, bleed)]
    chapter: Text = ()
    spares = 0
    for number, rows in enumerate(layout.pages, 2):
        chapter = next((row.chapter for row in rows if row.chapter), chapter) if rows else ()
        drawers.append(partial(_inner_page, look, book, layout, number, chapter, spares))
        spares += not rows
        chapter = next((row.chapter for row in reversed(rows) if row.chapter), chapter)
    return drawers + [partial(_back_page, look, book, layout, bleed, n) for n in range(len(layout.back))]


def _front_page(look: Look, book: Rulebook, layout: BookLayout, bleed: float) -> Page:
    paper = layout.measures.paper

    def drawn() -> Marks:
        pen = Pen(look)
        pen.add(Target("cover", 0))
        draw_cover(pen, book.cover, paper, bleed)
        return pen.items

    items = look.memo.get((draw_cover, paper, bleed, Equal(book.cover)), drawn)
    blocks = with_page_numbers((*book.body, *book.closing), layout.numbers)
    return Page(paper, items, tuple(_bookmarks(look, blocks, bool(book.quick))))


def _inner_page(
    look: Look, book: Rulebook, layout: BookLayout, number: int, chapter: Text, spares: int
) -> Page:
    """`spares` is how many spare pages come before it."""
    pen, measures, rows = Pen(look), layout.measures, layout.pages[number - 2]
    if number == len(layout.pages) + 1 and any(_COLOPHON in row.anchors for row in rows):
        card = book.specimen and replace(
            book.specimen, notes=with_page_numbers(book.specimen.notes, layout.numbers)
        )
        _draw_closing(pen, rows, measures, card)
    elif rows:
        tops = aired(rows, measures.height, measures.grid, measures.grid)
        draw_rows(pen, rows, tops, measures.left, measures.top)
    elif book.spare == "filled":
        _draw_spare(pen, book.score_card, measures, spares)
    with pen.ornament():
        _draw_foot(pen, measures, number, chapter if number % 2 and chapter else book.title)
    return pen.page(measures.paper)


def _back_page(look: Look, book: Rulebook, layout: BookLayout, bleed: float, n: int) -> Page:
    pen, paper = Pen(look), layout.measures.paper
    draw_back(pen, book, layout.back[n], paper, bleed, is_first=n == 0)
    return pen.page(paper)


def _draw_closing(pen: Pen, rows: Sequence[Row], measures: Measures, specimen: b.ScoreCard | None) -> None:
    """The 奥付 belongs at the foot of its page."""
    tops = aired(rows, measures.height, measures.grid, measures.grid)
    first, drop = max((n for n, row in enumerate(rows) if row.on_grid), default=0), measures.height - tops[-1]
    draw_rows(pen, rows[:first], tops, measures.left, measures.top)
    if specimen and drop - 10 >= LEAST_HEIGHT:
        top = measures.top + tops[first]
        draw_specimen(pen, specimen, measures.paper.width / 2, top, top + drop - 10)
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
