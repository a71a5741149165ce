"""A list with a picture beside each item. None stand abreast: poppler would copy their lines in turns."""

from collections.abc import Callable
from dataclasses import replace

from printkit.display.geometry import box
from printkit.document import blocks as b
from printkit.draw.marks import draw_disc
from printkit.pages import rows as r
from printkit.pages.rows import Column, Row
from printkit.rules.scenes import Glimpse

Flow = Callable[[Column, b.Blocks], list[Row]]
_PADDING = 5
# In ems.
_WIDTH, _HEIGHT = 8.4, 3.5
_SIGN_WIDTH, _LEAST_SIGN = 3.4, 2


def pictured_rows(column: Column, items: b.Items, flow: Flow) -> list[Row]:
    column = column.styled(replace(column.style, align="left", phrases=True))
    listed = column.inside("L", kind="" if items.start is None else "Decimal")
    return [_row(listed.inside("LI"), items, n, flow) for n in range(len(items.items))]


def _row(column: Column, items: b.Items, n: int, flow: Flow) -> Row:
    em, pen = column.style.size, column.pen()
    inner = column.inside("LBody").inset(_PADDING, _PADDING)
    is_a_key = any(isinstance(each.part, Glimpse) and each.part.square for each in items.pictures)
    width = (_SIGN_WIDTH if is_a_key else _WIDTH) * em
    rows = flow(inner.inset(width + _PADDING), items.items[n])
    tops, number = r.stack(rows), 0 if items.start is None else em * 1.6
    frame = replace(inner.inset(number), width=width - number)
    # A sign needs little room, so a key to a board's signs is only as tall as its words.
    room = min(_SIGN_WIDTH * em, max(_LEAST_SIGN * em, tops[-1] - 1)) if is_a_key else _HEIGHT * em
    picture = frame.picture_row(items.pictures[n].part, height=room)
    height = max(picture.height + (1 if is_a_key else 4), tops[-1] + 3)
    top = (height - tops[-1]) / 2 - 1.5
    pen.shape(box(column.x, 0, column.width, height, 7), "tint")
    if items.start is not None:
        label = column.inside("Lbl").pen()
        draw_disc(
            label,
            str(items.start + n),
            inner.x + em * 0.7,
            top + column.style.baseline - em * 0.42,
            em * 0.7,
            "main",
        )
        pen.add(*label.items)
    pen.place(picture.items, 0, (height - picture.height) / 2)
    r.draw_rows(pen, rows, tops, 0, top)
    return Row(height, pen.items, space=3, cost=r.BETWEEN_BLOCKS)
