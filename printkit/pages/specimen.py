"""A small picture of the score sheet, so that a reader knows it among the other sheets."""

from printkit.display.geometry import box
from printkit.display.outlined import outlined
from printkit.document.blocks import ScoreCard
from printkit.document.text import plain
from printkit.draw.pen import Pen
from printkit.pages.score_sheet import score_page
from printkit.press.papers import PAPERS
from printkit.typeset.style import Style

LEAST_HEIGHT = 135
_MOST_HEIGHT = 300
_CAPTION = 22


def draw_specimen(pen: Pen, card: ScoreCard, centre: float, top: float, bottom: float) -> None:
    sheet, look = PAPERS["a4"], pen.look
    height = min(_MOST_HEIGHT, bottom - top) - _CAPTION
    scale, top = height / sheet.height, (top + bottom - height - _CAPTION) / 2
    left, width = centre - sheet.width * scale / 2, sheet.width * scale
    with pen.described(plain(look.word("score_sheet")), (left, top, left + width, top + height)):
        pen.shape(box(left + 2.5, top + 2.5, width, height, 2), "rule/50")
        pen.shape(box(left, top, width, height, 2), "paper", "rule", 0.7)
        pen.place(outlined(score_page(look, card, sheet).items), left, top, scale)
    pen.label(look.word("score_sheet"), Style(8, ink="grey", align="centre"), centre, top + height + 16)
