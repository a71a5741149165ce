"""A line of type as marks: its words, the icons among them, and the strokes through what is struck out."""

from dataclasses import replace
from itertools import groupby

from printkit.display.geometry import polyline
from printkit.display.items import Lettering, Marks
from printkit.draw.art import draw_art
from printkit.draw.look import Look
from printkit.draw.pen import Pen
from printkit.typeset.units import ICON_HEIGHT


def decorated(look: Look, lettering: Lettering) -> Marks:
    pen, line = Pen(look, lettering.tag), lettering.line
    middle, height = lettering.baseline - line.size * 0.38, line.size * ICON_HEIGHT
    for is_icon, group in groupby(line.stretches, key=lambda stretch: bool(stretch.icon)):
        stretches = tuple(group)
        if not is_icon:
            ends_at_space = line.ends_at_space and stretches[-1] is line.stretches[-1]
            pen.add(lettering._replace(line=replace(line, stretches=stretches, ends_at_space=ends_at_space)))
        for each in stretches:
            left, right, top = lettering.x + each.left, lettering.x + each.right, middle - height / 2
            if each.icon:
                art = Pen(look)
                draw_art(art, each.icon.name, left, top, right - left, height)
                if lettering.tag:
                    with pen.described(look.alt.icon(each.icon), (left, top, right, top + height)):
                        pen.add(*art.items)
                else:
                    pen.add(*art.items)
            if each.is_struck:
                ink = each.glyphs[0].ink if each.glyphs else "ink"
                pen.shape(polyline([(left, middle), (right, middle)]), stroke=ink, width=line.size * 0.07)
    return pen.items
