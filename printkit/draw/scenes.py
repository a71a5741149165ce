"""Any part of a scene, laid out to a width."""

from collections.abc import Sequence

from printkit.draw.course import course_figure
from printkit.draw.figure import Figure
from printkit.draw.groups import groups_figure
from printkit.draw.look import Look
from printkit.draw.rolls import rolls_figure
from printkit.draw.strip import strip_figure
from printkit.draw.trail import trail_figure
from printkit.rules.scenes import Groups, Part, Rolls, Strip, Trail
from printkit.typeset.text import Text


def part_figure(
    look: Look, part: Part, width: float, names: Sequence[Text] = (), height: float = 0
) -> Figure:
    """`height` is the room for a part that can fill any shape."""
    if isinstance(part, Strip):
        return strip_figure(look, part, width, names)
    if isinstance(part, Groups):
        return groups_figure(look, part, width)
    if isinstance(part, Rolls):
        return rolls_figure(part, width, height or width)
    if isinstance(part, Trail):
        return trail_figure(
            part, width, height or width * (0.7 if len(part.squares) < 60 else 1.1), words=False
        )
    return course_figure(part, width, height or width * 0.68)
