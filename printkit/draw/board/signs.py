"""The sign and the outline of each kind of event, which tell them apart without colour."""

from math import cos, pi, sin

from printkit.display.geometry import Box, Outline, box, circle, polyline
from printkit.draw.pen import Pen
from printkit.draw.svg.outlines import path_of

_SIGNS = {
    "forward": ("M-6.5-5L0 0L-6.5 5ZM0-5L6.5 0L0 5Z", ""),
    "back": ("M6.5-5L0 0L6.5 5ZM0-5L-6.5 0L0 5Z", ""),
    "go_to": ("M7.2 3.4L1 1.6L6.4-2.8Z", "M-6 4C-5-7 2-7 4.4 0"),
    "miss_turn": ("", "M-6.5-1H-0.5L-6.5 5.5H-0.5M1.5-5.5H6L1.5-1H6"),
    "roll_again": ("M7.5-1.5L1.8-1.2L5.6-6.4Z", "M4.6 3A5.4 5.4 0 1 1 3.6-4"),
    "must_stop": ("M-6.2-2.2H6.2V2.2H-6.2Z", ""),
    "gain": ("M0-7.5L2.2-2.7L7.3-2.2L3.4 1.3L4.6 6.4L0 3.7L-4.6 6.4L-3.4 1.3L-7.3-2.2L-2.2-2.7Z", ""),
    "lose": ("M0-7C3-2 5 0 5 2.5A5 4.6 0 0 1-5 2.5C-5 0-3-2 0-7Z", ""),
    "wait_for": ("M-4.5-6H4.5L0 0L4.5 6H-4.5L0 0Z", "M-5-6H5M-5 6H5"),
    "wait_for_help": ("M-5-1H5V6.2H-5Z", "M-3-1V-3A3 3 0 0 1 3-3V-1"),
    "swap": ("M7.2-3L2.4-6.4V0.4ZM-7.2 3L-2.4-0.4V6.4Z", "M-5-3H3M5 3H-3"),
    "repeat": ("", "M-7 3Q-4-7-0.5 3Q3-7 6.5 3"),
    "chance": ("M-1.6 4.2H1.6V7.2H-1.6Z", "M-3.6-3A3.6 3.4 0 1 1 1.6 0Q0 0.8 0 2"),
    "act": ("M-5.8 4A3 2.5 0 1 0 0.2 4A3 2.5 0 1 0-5.8 4Z", "M-0.6 4V-6Q5-5 4.5-0.5"),
    "fork": ("M-7-6.5L-1.8-5.2L-6-1.4ZM7-6.5L1.8-5.2L6-1.4Z", "M0 6.5V1L-4-3.4M0 1L4-3.4"),
    "dice_fork": ("M-3.2-3.2h2v2h-2ZM-1-1h2v2h-2ZM1.2 1.2h2v2h-2Z", "M-5.4-5.4H5.4V5.4H-5.4Z"),
}
"""What is filled and what is drawn in line, in a disc of radius 10."""


def draw_sign(pen: Pen, sign: str, x: float, y: float, radius: float, ink: str) -> None:
    if sign not in _SIGNS:
        return
    filled, lined = _SIGNS[sign]
    with pen.showing(f"sign {sign}"), pen.moved(x, y, radius / 10):
        pen.shape(circle(0, 0, 10), ink, "paper", 1.2)
        pen.shape(path_of(filled) if filled else (), "paper")
        pen.shape(path_of(lined) if lined else (), stroke="paper", width=2)


def outline_of(sign: str, room: Box, rounding: float) -> Outline:
    left, top, right, bottom = room
    size = min(right - left, bottom - top)
    if sign == "must_stop":
        cut = size * 0.2
        corners = [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)]
        return polyline([*corners, *((left + right - x, top + bottom - y) for x, y in corners)], closed=True)
    if sign in ("chance", "act"):
        return _frilled(room, size * 0.05, 14 if sign == "chance" else 22, sign == "act")
    return box(left, top, right - left, bottom - top, size * (0.04 if sign.startswith("wait") else rounding))


def _frilled(room: Box, depth: float, count: int, is_spiked: bool) -> Outline:
    left, top, right, bottom = room
    points, steps = [], 2 if is_spiked else 6
    for n in range(count * steps):
        angle = 2 * pi * n / (count * steps)
        inset = depth * (n % 2 * 1.3 if is_spiked else 1 - abs(sin(pi * n / steps)))
        across, down = cos(angle), sin(angle)
        reach = (abs(across) ** 7 + abs(down) ** 7) ** (-1 / 7)
        points.append(
            (
                (left + right) / 2 + across * reach * ((right - left) / 2 - inset),
                (top + bottom) / 2 + down * reach * ((bottom - top) / 2 - inset),
            )
        )
    return polyline(points, closed=True)
