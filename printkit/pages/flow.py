"""Blocks become rows."""

from dataclasses import replace
from functools import partial

from printkit.draw.art import aspect, draw_art
from printkit.draw.figure import Figure
from printkit.draw.geometry import box, circle, polyline
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Pen
from printkit.pages import blocks as b
from printkit.pages import rows as r
from printkit.pages.panels import inner_column, panel_rows, tag_width
from printkit.pages.rows import Column, Row
from printkit.pages.tables import table_rows
from printkit.pages.worked import worked_rows
from printkit.problems import BadInput, problem
from printkit.typeset.lines import TooWide, quoted
from printkit.typeset.text import Run, Style, plain

_SMALLEST_SCALE = 0.72


def flow(column: Column, blocks: b.Blocks) -> list[Row]:
    column = replace(column, tag=tag_width(column, blocks))
    rows: list[Row] = []
    anchors: tuple[str, ...] = ()
    previous: b.Block | None = None
    chapters = 0
    for block in blocks:
        anchors += tuple(filter(None, [b.anchor_of(block)]))
        if isinstance(block, b.Anchor):
            continue
        if new := _rows(column, block, chapters):
            first = new[0]
            first.space, first.cost, first.airy = _spacing(column.style, previous, block)
            first.anchors, anchors = anchors + first.anchors, ()
            first.on_grid = not isinstance(block, b.Worked | b.Diagram | b.Picture)
            rows += new
        if new or isinstance(block, b.PageBreak):
            previous = block
        chapters += isinstance(block, b.Heading) and block.level == 1
    if rows:
        rows[-1].anchors += anchors
    return rows


def fit_blocks(column: Column, blocks: b.Blocks, height: float, largest: float = 1) -> Figure:
    """Blocks that must stay in one box, made smaller until they do."""
    smallest = max(_SMALLEST_SCALE, 6.8 / column.style.size)
    scale = largest
    while True:
        rows = flow(replace(column, width=column.width / scale), blocks)
        if r.height_of(rows) * scale <= height:
            break
        if scale <= smallest:
            words = [plain(text) for block in b.walk(blocks) for text in b.texts(block)]
            raise TooWide(problem("too_long", **quoted(max(words, key=len, default=""))))
        scale = max(smallest, scale - 0.03)
    tops = r.stack(rows)

    def paint(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y, scale):
            r.paint_rows(pen, rows, tops, 0, 0)

    return Figure(tops[-1] * scale, paint)


def _spacing(style: Style, previous: b.Block | None, block: b.Block) -> tuple[float, float, bool]:
    """The space above a block, the cost of beginning a page with it, and whether it may take more space."""
    line = style.pitch
    if isinstance(previous, b.PageBreak):
        return 0, r.ALWAYS, False
    if isinstance(previous, b.Heading):
        return line * (0.3 if previous.level == 1 else 0), r.NEVER, False
    if isinstance(block, b.Heading):
        return (line, r.BEFORE_CHAPTER, True) if block.level == 1 else (line * 0.4, r.BEFORE_TOPIC, True)
    if isinstance(block, b.Panel) and block.kind in ("rule", "question"):
        first = isinstance(previous, b.Paragraph)
        return line * 0.4, r.BEFORE_ITS_PICTURE if first else r.BEFORE_TOPIC, True
    if isinstance(block, b.Worked) and block.badge:
        return line * 0.3, r.BEFORE_TOPIC, False
    if isinstance(block, b.Panel) and block.kind == "field":
        after_example = isinstance(previous, b.Worked)
        return 2, r.BEFORE_TOPIC if after_example else r.BETWEEN_BLOCKS, after_example
    if isinstance(block, b.Worked | b.Drawn | b.Diagram | b.Picture | b.TextTable | b.Panel):
        return line * 0.3, r.BEFORE_ITS_PICTURE, isinstance(block, b.Panel | b.Picture)
    return line * 0.25, r.BETWEEN_BLOCKS, False


def _rows(column: Column, block: b.Block, chapters: int) -> list[Row]:
    match block:
        case b.Heading(level=1):
            return _chapter(column, block, chapters)
        case b.Heading():
            return _topic(column, block)
        case b.Paragraph():
            return column.text_rows(block.text)
        case b.Items():
            return _items(column, block)
        case b.TextTable():
            return table_rows(column, block)
        case b.Picture():
            return _picture(column, block)
        case b.Diagram():
            row = column.picture_row(block.part, height=block.height)
            return [row] if row.height else []
        case b.Drawn():
            figure = block.lay_out(column.look, column.width)
            return [Row(figure.height, (column.painted(figure.paint),))]
        case b.Worked():
            return worked_rows(column, block)
        case b.Panel():
            return panel_rows(column, block, flow(inner_column(column, block), block.blocks))
        case b.Contents():
            return [
                _contents_row(column, heading, n) for n, heading in enumerate(block.headings, block.first)
            ]
    return []


def _chapter(column: Column, heading: b.Heading, number: int) -> list[Row]:
    style = Style(column.style.size * 1.62, 1.75, True, "paper", "paper", phrases=True)
    inner = column.inset(16, 52)
    if not any(run.ruby for run in heading.text):
        style = replace(style, ruby=False)
    rows = inner.styled(style).text_rows(heading.text)

    def banner(pen: Pen, x: float, top: float, bottom: float) -> None:
        x += column.x
        pen.shape(box(x, top, column.width, bottom - top, 9), "main")
        middle, centre = (top + bottom) / 2, x + column.width - 27
        pen.shape(circle(centre, middle, 20.5), "paper", "main", 1.6)
        draw_art(pen, pen.look.motif(number), centre - 14.5, middle - 14.5, 29, 29)

    rows = r.framed(rows, banner, 2.5, 2.5, r.NEVER)
    rows[0].chapter = heading.text
    return rows


def _topic(column: Column, heading: b.Heading) -> list[Row]:
    size = column.style.size * (1.26 if heading.level == 2 else 1.05)
    style = Style(size, 1.9, bold=True, ink="deep", phrases=True, ruby=column.style.ruby)
    if heading.level > 2:
        return column.styled(style).text_rows(heading.text)
    rows = column.inset(size * 1.15).styled(style).text_rows(heading.text)

    def bullet(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x + size * 0.42, y + style.baseline - size * 0.38, size * 0.3, 45):
            pen.shape(box(-1, -1, 2, 2, 0.35), "accent")

    return r.marked(rows, column.painted(bullet))


def _items(column: Column, items: b.Items) -> list[Row]:
    size = column.style.size

    def marker(n: int, pen: Pen, x: float, y: float) -> None:
        middle = y + column.style.baseline - size * 0.38
        if items.start is None:
            pen.shape(circle(x + size * 0.45, middle, size * 0.22), "main")
        else:
            draw_disc(pen, str(items.start + n), x + size * 0.7, middle, size * 0.7, "main")

    rows = []
    for n, item in enumerate(items.items):
        inner = flow(column.inset(size * (1.2 if items.start is None else 1.9)), item)
        inner = r.marked(inner, column.painted(partial(marker, n)))
        inner[0].space, inner[0].cost = 0, r.INSIDE_PARAGRAPH
        rows += inner
    return rows


def _picture(column: Column, picture: b.Picture) -> list[Row]:
    try:
        height = min(column.width / aspect(column.look, picture.name), column.width * 0.62)
    except BadInput as error:
        raise BadInput(
            *(replace(each, facts={"snippets": [picture.name]} | each.facts) for each in error.problems)
        ) from None

    def paint(pen: Pen, x: float, y: float) -> None:
        draw_art(pen, picture.name, x, y, column.width, height)

    caption = column.styled(Style(column.style.size * 0.85, ink="grey", align="centre", phrases=True))
    return [
        Row(height, (column.painted(paint),)),
        *(caption.text_rows(picture.caption) if picture.caption else []),
    ]


def _contents_row(column: Column, heading: b.Heading, n: int) -> Row:
    target = f"#{heading.anchor}"
    title = tuple(replace(run, link=target) for run in heading.text)
    style = Style(column.style.size * 1.1, bold=True)
    height = column.style.pitch * 1.5

    def paint(pen: Pen, x: float, y: float) -> None:
        middle, left, right = y + height * 0.56, x + 40, x + column.width - 14
        draw_art(pen, pen.look.motif(n), x + 12, middle - 11, 20, 20)
        pen.label(title, style, left, middle, right - left - 40)
        leader = min(left + pen.look.width(title, style) + 8, right - 26)
        pen.shape(polyline([(right - 24, middle), (leader, middle)]), stroke="rule", width=1.3, dash=(0, 4.5))
        number = (Run("", link=target, is_page=True),)
        pen.label(number, replace(style, ink="main", align="right"), right, middle)

    return Row(height, (column.painted(paint),), cost=r.INSIDE_PARAGRAPH)
