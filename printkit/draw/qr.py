"""QR codes."""

from itertools import groupby

from printkit.display.geometry import box, joined
from printkit.draw.look import Look
from printkit.draw.pen import Figure, Pen
from printkit.press.papers import MM
from printkit.rules.scenes import QrCode

_QUIET = 4
_MODULE = 0.62 * MM
"""Large enough for a phone to read from a home printer's page."""


def qr_figure(look: Look, code: QrCode, width: float) -> Figure:
    pen, side = Pen(look), min(width, _MODULE * (len(_modules(code)) + 2 * _QUIET))
    draw_qr(pen, code, (width - side) / 2, 0, side)
    return pen.figure(side)


def draw_qr(pen: Pen, code: QrCode, x: float, y: float, side: float) -> None:
    """`side` includes the white margin that a reader needs."""
    rows, bars = _modules(code), []
    for r, row in enumerate(rows):
        at = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            bars += [box(_QUIET + at, _QUIET + r, length, 1)] if is_dark else []
            at += length
    whole = len(rows) + 2 * _QUIET
    with pen.moved(x, y, side / whole):
        pen.shape(box(0, 0, whole, whole, 1.5), "paper")
        pen.shape(joined(bars), "#000000")


def _modules(code: QrCode) -> tuple[bytearray, ...]:
    import segno

    return tuple(segno.make_qr(code.address, error="m", encoding="utf-8").matrix)
