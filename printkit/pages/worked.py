"""A worked example: for each step its title, dice and result, its picture, and its caption."""

from dataclasses import replace

from printkit.draw.dice import draw_die
from printkit.draw.geometry import box, polyline
from printkit.draw.marks import draw_tag
from printkit.draw.pen import Pen
from printkit.pages import rows as r
from printkit.pages.blocks import Step, Worked
from printkit.pages.rows import Column, Row
from printkit.typeset.text import Style, literal

_HEAD = 29
_DIE = 16.5


def worked_rows(column: Column, worked: Worked) -> list[Row]:
    inner = column.inset(8, 8)
    caption = inner.styled(replace(column.style, size=column.style.size * 0.9, leading=1.75))
    rows = []
    for n, step in enumerate(worked.steps):
        rows.append(_head(inner, step, worked.badge, first=n == 0))
        rows.append(column.inset(3, 3).picture_row(step.scene.part, worked.names))
        rows += caption.text_rows(step.caption) if step.caption else []

    def frame(pen: Pen, x: float, top: float, bottom: float) -> None:
        pen.shape(
            box(x + column.x, top, column.width, bottom - top, 8),
            "tint",
            "main" if worked.callout else "",
            1.2,
        )
        if worked.callout:
            draw_tag(
                pen, worked.callout, x + column.x + column.width / 2, top + 6, 7.5, "main", column.width - 20
            )

    return r.framed(rows, frame, 10 if worked.callout else 2, 4)


def _head(column: Column, step: Step, badge: str, first: bool) -> Row:
    look = column.look
    height = _HEAD if step.scene.dice else _HEAD - 6
    result = look.say(step.scene.result)
    result_style = Style(12, bold=True, ink="main", align="right")

    def paint(pen: Pen, x: float, y: float) -> None:
        middle, right = y + height / 2, x + column.width
        if not first:
            pen.shape(polyline([(x, y - 2), (right, y - 2)]), stroke="accent", width=1, dash=(0, 3.5))
        if result:
            pen.label(result, result_style, right, middle + 1.5, 90)
            right -= min(90, max(36, look.width(result, result_style))) + 4
        for die in reversed(step.scene.dice):
            draw_die(pen, die, right - 14, middle, _DIE)
            right -= 28
        if first:
            draw_tag(
                pen, literal(badge) if badge else look.word("example"), x + 13, middle + 1.5, 8, "deep", 32
            )
        left = x + 32 * first
        pen.label(step.title, Style(9.5, bold=True, ink="deep"), left, middle + 1.5, right - left - 4)

    return Row(height, (column.painted(paint),), space=0 if first else 6, cost=r.BEFORE_ITS_PICTURE)
