"""Blocks become rows."""

from collections import Counter
from dataclasses import fields, replace
from functools import partial
from typing import assert_never

from printkit.caches import Equal
from printkit.display.geometry import box, circle
from printkit.document import blocks as b
from printkit.document.text import has_ruby, literal, place_of, plain
from printkit.document.walking import anchor_of, every_text, texts, walk
from printkit.draw.art import draw_art
from printkit.draw.marks import draw_disc
from printkit.draw.pen import Figure, Pen
from printkit.pages import rows as r
from printkit.pages.contents import contents_rows
from printkit.pages.panels import field_width, inner_column, panel_rows
from printkit.pages.pictured import pictured_rows
from printkit.pages.pictures import GUTTER, caption_rows, column_widths, picture_rows
from printkit.pages.rows import Column, Frame, Row
from printkit.pages.score_card import draw_card_with, notes_width
from printkit.pages.tables import table_rows
from printkit.pages.worked import worked_rows
from printkit.press.limits import SMALLEST_TYPE
from printkit.press.papers import MM
from printkit.problems import Place, located, problem
from printkit.rules.scenes import Gallery
from printkit.typeset.lines import TooWide, quoted
from printkit.typeset.style import Style

_SMALLEST_SCALE = 0.68


def flow(column: Column, blocks: b.Blocks, kept_as: str = "") -> list[Row]:
    """Rows that are kept as some part of a book serve later editions too, and must not be changed."""
    column = replace(column, field_width=field_width(column, blocks))
    measures = tuple(getattr(column, each.name) for each in fields(column) if each.name != "look")
    rows: list[Row] = []
    anchors: tuple[str, ...] = ()
    previous: b.Block | None = None
    seen, leading_up = Counter[Place | None](), _leading_up(blocks)
    for n, block in enumerate(blocks):
        anchors += tuple(filter(None, [anchor_of(block)]))
        if isinstance(block, b.Anchor):
            continue
        spacing = _spacing(column.style, previous, block, n in leading_up)
        make = partial(_spaced_rows, column, block, spacing, anchors)
        if kept_as:
            seen[block.place] += 1  # Two blocks that are alike cannot share their tags.
            where = kept_as, block.place, seen[block.place]
            key = where, measures, spacing, anchors, Equal((block, _unseen(block)))
            make = partial(column.look.memo.get, key, make)
        if new := make():
            rows += new
            anchors = ()
        if new or isinstance(block, b.PageBreak):
            previous = block
    if rows and anchors:
        rows[-1] = replace(rows[-1], anchors=rows[-1].anchors + anchors)
    return rows


def _spaced_rows(
    column: Column, block: b.Block, spacing: tuple[float, float, bool], anchors: tuple[str, ...]
) -> list[Row]:
    with located(block.place):
        rows = _rows(column, block)
    for row in rows:
        row.place = row.place or block.place
    for first in rows[:1]:
        first.space, first.cost, first.airy = spacing
        first.anchors = anchors + first.anchors
        first.on_grid = not isinstance(block, b.Worked | b.Diagram | b.Picture | b.SideBySide)
    return rows


def _unseen(block: b.Block) -> list[object]:
    """What its rows depend on, though its equality does not."""
    found: list[object] = []
    for each in walk((block,)):
        found.append(each.place)
        if isinstance(each, b.TextTable):
            found += (run.places for cell in texts(each) for run in cell)
        elif isinstance(each, b.Worked):
            found += (r.part_key(step.scene.part) for step in each.steps)
        elif isinstance(each, b.Diagram):
            found.append(r.part_key(each.part))
    return found


def _leading_up(blocks: b.Blocks) -> set[int]:
    """Which blocks are the words that run straight on to an example."""
    found, is_before = set(), False
    for n, block in reversed(list(enumerate(blocks))):
        if not isinstance(block, b.Paragraph | b.Items | b.TextTable | b.Anchor):
            is_before = isinstance(block, b.Worked) and not block.badge
        elif is_before:
            found.add(n)
    return found


def fit_blocks(column: Column, blocks: b.Blocks, height: float, largest: float = 1) -> Figure:
    """Blocks that must stay in one box, made smaller until they do."""
    smallest = max(_SMALLEST_SCALE, 6.4 / column.style.size)
    scale = largest
    while True:
        rows = flow(replace(column, width=column.width / scale), blocks)
        if r.height_of(rows) * scale <= height:
            break
        if scale <= smallest:
            longest = max(every_text(blocks), key=lambda text: len(plain(text)), default=())
            raise TooWide(problem("too_long", place_of(longest), text=quoted(plain(longest))))
        scale = max(smallest, scale - 0.03)
    pen, tops = Pen(column.look), r.stack(rows)
    with pen.moved(0, 0, scale):
        r.draw_rows(pen, rows, tops, 0, 0)
    return pen.figure(tops[-1] * scale)


def draw_score_card(
    pen: Pen, card: b.ScoreCard, x: float, y: float, width: float, height: float, motif: int = 0
) -> None:
    """One game's table, with its heading and notes."""
    column = Column(pen.look, 0, notes_width(card, width, height), Style(7.6, 1.85), pen.tag)
    draw_card_with(
        pen, card, fit_blocks(column, card.notes, height * 0.4), (x, y, x + width, y + height), motif
    )


def _spacing(
    style: Style, previous: b.Block | None, block: b.Block, leads_up: bool
) -> tuple[float, float, bool]:
    """The space above a block, the cost of beginning a page with it, and whether it may take more space."""
    line = style.pitch
    if isinstance(previous, b.PageBreak):
        return 0, r.ALWAYS, False
    if isinstance(previous, b.Heading):
        return line * (0.3 if previous.level == 1 else 0), r.NEVER, False
    if isinstance(block, b.Items) and block.are_notes:
        return 0, r.NEVER, False
    if isinstance(block, b.Heading):
        return (line, r.BEFORE_CHAPTER, True) if block.level == 1 else (line * 0.4, r.BEFORE_TOPIC, True)
    if isinstance(block, b.Panel) and block.kind in ("rule", "question"):
        first = isinstance(previous, b.Paragraph)
        return line * 0.4, r.BEFORE_ITS_PICTURE if first else r.BEFORE_TOPIC, True
    if isinstance(block, b.Worked) and block.badge:
        return line * 0.3, r.BEFORE_TOPIC, False
    if isinstance(block, b.Panel) and block.kind == "field":
        if isinstance(previous, b.Paragraph):
            return line * 0.25, r.BEFORE_ITS_PICTURE, False
        after_example = isinstance(previous, b.Worked)
        return 2, r.BEFORE_TOPIC if after_example else r.BETWEEN_BLOCKS, after_example
    if isinstance(block, b.Items) and block.pictures and isinstance(previous, b.Items):
        return 3, r.BEFORE_TOPIC, False
    if isinstance(block, b.Items) and isinstance(previous, b.Paragraph):
        return line * 0.25, r.BEFORE_ITS_PICTURE, False
    if isinstance(block, b.SideBySide) and isinstance(previous, b.SideBySide):
        return line * 0.25, r.BETWEEN_BLOCKS, False
    if all(isinstance(each, b.Diagram) and isinstance(each.part, Gallery) for each in (previous, block)):
        return line * 0.25, r.BEFORE_ITS_PICTURE, False
    if isinstance(
        block, b.SideBySide | b.Worked | b.ScoreCard | b.Diagram | b.Picture | b.TextTable | b.Code | b.Panel
    ):
        return line * 0.3, r.BEFORE_ITS_PICTURE, isinstance(block, b.Panel | b.Picture)
    return line * 0.25, r.BEFORE_ITS_PICTURE if leads_up else r.BETWEEN_BLOCKS, False


def _rows(column: Column, block: b.Block) -> list[Row]:
    match block:
        case b.Heading(level=1):
            return _chapter(column, block)
        case b.Heading():
            return _topic(column, block)
        case b.Paragraph():
            return column.text_rows(block.text)
        case b.Items():
            return pictured_rows(column, block, flow) if block.pictures else _items(column, block)
        case b.TextTable():
            return table_rows(column, block)
        case b.Code():
            return _code(column, block)
        case b.Picture():
            return picture_rows(column, block)
        case b.SideBySide():
            return [_side_by_side(column, block)]
        case b.Diagram():
            return _diagram(column, block)
        case b.Worked():
            return worked_rows(column.inside("Div"), block)
        case b.Panel():
            column = column.inside("Div")
            return panel_rows(column, block, flow(inner_column(column, block), block.blocks))
        case b.ScoreCard():
            pen, height = column.pen(), 80 + 38 * len(block.rows)
            draw_score_card(pen, block, 0, 0, column.width, height)
            return [Row(height, column.drawn(pen))]
        case b.Contents():
            return contents_rows(column, block)
        case b.Anchor() | b.PageBreak():
            return []
        case _:
            assert_never(block)


def _chapter(column: Column, heading: b.Heading) -> list[Row]:
    style = Style(column.style.size * 1.62, 1.75, True, "paper", "paper", phrases=True)
    if not has_ruby(heading.text):
        style = replace(style, ruby=False)
    rows = column.inset(16, 52).styled(style).text_rows(heading.text, "H", 1)
    pen, centre = column.pen(), column.width - 27
    if heading.icon:
        pen.shape(circle(centre, 0, 20.5), "paper", "main", 1.6)
        draw_art(pen, heading.icon, centre - 14.5, -14.5, 29, 29)
    rows = r.framed(
        rows, Frame(column.x, column.width, 9, "main", at_middle=column.drawn(pen)), 2.5, 2.5, r.NEVER
    )
    rows[0].chapter = heading.text
    return rows


def _topic(column: Column, heading: b.Heading) -> list[Row]:
    size = column.style.size * (1.26 if heading.level == 2 else 1.05)
    style = Style(size, 1.9, bold=True, ink="deep", phrases=True, ruby=column.style.ruby)
    if heading.level > 2:
        return column.styled(style).text_rows(heading.text, "H", heading.level)
    pen = column.pen()
    with pen.moved(size * 0.42, style.baseline - size * 0.38, size * 0.3, 45):
        pen.shape(box(-1, -1, 2, 2, 0.35), "accent")
    return r.marked(
        column.inset(size * 1.15).styled(style).text_rows(heading.text, "H", 2), column.drawn(pen)
    )


def _items(column: Column, items: b.Items) -> list[Row]:
    if items.are_notes:
        column = column.styled(column.style.sized(max(SMALLEST_TYPE, column.style.size * 0.85)))
    size, rows = column.style.size, []
    middle, style = column.style.baseline - size * 0.38, Style(size, bold=not items.are_notes, ink="main")
    labels = [literal(label) if label else () for label in items.labels] or [()] * len(items.items)
    widest = max(column.look.width(label, style) for label in labels)
    indent = max(size * (1.2 if items.start is None else 1.9), widest + size * 0.45)
    listed = column.inside("L", kind="" if items.labels else "Disc" if items.start is None else "Decimal")
    for n, (blocks, label) in enumerate(zip(items.items, labels, strict=True)):
        item = listed.inside("LI")
        pen = item.inside("Lbl").pen()
        if label:
            pen.label(label, style, 0, middle)
        elif items.start is None:
            pen.shape(circle(size * 0.45, middle, size * 0.22), "main")
        else:
            draw_disc(pen, str(items.start + n), size * 0.7, middle, size * 0.7, "main")
        inner = flow(item.inside("LBody").inset(indent), blocks) or [Row(column.style.pitch)]
        inner[0].space, inner[0].cost = 0, r.INSIDE_PARAGRAPH
        rows += r.marked(inner, column.drawn(pen))
    return rows


def _code(column: Column, code: b.Code) -> list[Row]:
    """Smaller type, within limits, is better than a broken line."""
    inner, style = (
        column.inside("Div").inset(8, 8),
        Style(column.style.size, 1.25, is_fixed=True).for_text(sum(code.lines, ())),
    )
    widest = max(column.look.width(line, style) for line in code.lines)
    size = max(SMALLEST_TYPE + 0.4, style.size * min(0.95, (inner.width - 0.01) / (widest or 1)))
    title = Style(size, bold=True, ink="deep").for_text(code.title)
    rows = inner.styled(title).text_rows(code.title) if code.title else []
    for line in code.lines:
        rows += inner.styled(style.sized(size)).text_rows(line)
    for row in rows[2:-1]:
        row.cost = r.INSIDE_PARAGRAPH
    return r.framed(rows, Frame(column.x, column.width, 5, "pale"), 5, 5)


def _diagram(column: Column, diagram: b.Diagram) -> list[Row]:
    column = column.inside("Div") if diagram.caption else column
    row = column.picture_row(diagram.part, height=diagram.height, compact=diagram.compact)
    return [row, *caption_rows(column, diagram.caption)] if row.height else []


def _side_by_side(column: Column, block: b.SideBySide) -> Row:
    widths, row = column_widths(column, block), Row(0)
    left = (column.width - sum(widths) - GUTTER * (len(widths) - 1)) / 2
    style = replace(column.style, align="left") if min(widths) < column.width / 2 else column.style
    style = replace(style.sized(style.size * 0.82), leading=1.65, phrases=True) if block.is_small else style
    has_words = any(
        not isinstance(each, b.Picture | b.Diagram) for blocks in block.columns for each in blocks
    )
    for blocks, width in zip(block.columns, widths, strict=True):
        # A picture's size has gone into its column's.
        blocks = tuple(
            replace(each, millimetres=(width / MM, 0)) if isinstance(each, b.Picture) else each
            for each in blocks
        )
        rows = flow(replace(column, x=0, width=width, style=style), blocks)
        pen, tops = Pen(column.look), r.stack(rows)
        drop = 4 if has_words and rows and isinstance(blocks[0], b.Picture) else 0
        r.draw_rows(pen, rows, tops, column.x + left, drop)
        row.items, row.height = row.items + pen.items, max(row.height, tops[-1] + drop)
        row.anchors += tuple(anchor for each in rows for anchor in each.anchors)
        left += width + GUTTER
    return row
