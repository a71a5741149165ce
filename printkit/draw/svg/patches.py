"""What only resvg can draw becomes patches of pixels. Then the whole is held against resvg's own picture."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops, ImageFilter

from printkit.display.geometry import numbers
from printkit.display.items import Patch
from printkit.display.path_data import paint_keys, path_data, transform_key
from printkit.draw.svg.drawing import Drawing, Inset, Painted, Patched, View, in_colours
from printkit.draw.svg.file import NAMESPACE, SvgFile, is_inset
from printkit.draw.svg.walk import SvgPiece
from printkit.press.resvg import render
from printkit.problems import BadInput, problem

_MOST_PATCHES = 4
_PROOF = 480
"""Pixels along the longer side."""
_STAND_INS = {"main": "#c03030", "deep": "#203070", "accent": "#e0b020", "tint": "#d0f0e0"}
_TINT, _EDGE = 10, 128
"""The most that an area's colour may be out, and that any one pixel's may, from 255."""


def checked(file: SvgFile, pieces: Sequence[SvgPiece]) -> Drawing:
    for piece in pieces:
        if piece.parts is None and (inset := next(filter(is_inset, piece.element.iter()), None)) is not None:
            raise BadInput(problem("bad_inset", file.place(inset.attrib["href"]), name=inset.attrib["href"]))
    insets = [part for piece in pieces for part in piece.parts or () if isinstance(part, Inset)]
    for inset in filter(is_inset, list(file.root.iter())):
        del inset.attrib["href"]
    x, y, width, height = file.own_view
    file.root.attrib |= {"viewBox": f"{x} {y} {width} {height}", "preserveAspectRatio": "none"}
    proof = _proof_size(file.view)
    parts = list(_parts(file, pieces, proof))
    whole = file.source()
    if not is_alike(drawn(parts, file.view, proof), _rendered(whole, proof)):
        parts = [*_patched(whole, whole, file.view, proof), *insets]
    return Drawing(file.view, tuple(parts), tuple(file.warnings))


def drawn(parts: Sequence[Painted | Inset | Patched], view: View, size: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGBA", size)
    for is_patch, group in groupby(parts, key=lambda part: isinstance(part, Patched)):
        alike = list(group)
        sources = [part.patch.own for part in alike if isinstance(part, Patched)]
        for source in sources if is_patch else [_as_svg([n for n in alike if isinstance(n, Painted)], view)]:
            picture.alpha_composite(_rendered(source, size))
    return picture


def is_alike(ours: Image.Image, theirs: Image.Image) -> bool:
    """Edges may be smoothed a little differently."""
    bands = ImageChops.difference(ours.convert("RGBa"), theirs.convert("RGBa")).split()
    apart = bands[0]
    for band in bands[1:]:
        apart = ImageChops.lighter(apart, band)
    if not any(apart.histogram()[_TINT:]):
        return True
    return sum(apart.histogram()[_EDGE:]) <= 3 and not any(
        apart.filter(ImageFilter.MinFilter(3)).histogram()[_TINT:]
    )


def _proof_size(view: View) -> tuple[int, int]:
    scale = _PROOF / max(view[2:])
    return max(1, round(view[2] * scale)), max(1, round(view[3] * scale))


def _rendered(source: str, size: tuple[int, int]) -> Image.Image:
    return render(in_colours(source, _STAND_INS.__getitem__), size)


def _parts(
    file: SvgFile, pieces: Sequence[SvgPiece], proof: tuple[int, int]
) -> Iterator[Painted | Inset | Patched]:
    done = 0
    for first, last in _spans([n for n, piece in enumerate(pieces) if piece.parts is None]):
        yield from (part for piece in pieces[done:first] for part in piece.parts or ())
        done = last + 1
        own, with_ground = (_without(file, (*pieces[:start], *pieces[done:])) for start in (first, 0))
        yield from _patched(own, with_ground, file.view, proof)
        yield from (
            part for piece in pieces[first:done] for part in piece.parts or () if isinstance(part, Inset)
        )
    yield from (part for piece in pieces[done:] for part in piece.parts or ())


def _spans(patched: list[int]) -> list[tuple[int, int]]:
    """The first and last piece of each patch. The fewest shapes are given up, to keep the patches few."""
    gaps = sorted(((a, b) for a, b in pairwise(patched) if b > a + 1), key=lambda gap: gap[0] - gap[1])
    edges = sorted([*patched[:1], *patched[-1:], *(n for gap in gaps[: _MOST_PATCHES - 1] for n in gap)])
    return list(zip(edges[::2], edges[1::2], strict=True))


def _without(file: SvgFile, hidden: Collection[SvgPiece]) -> str:
    """They are put in `defs`, where a `use` still finds them."""
    elements = {piece.element for piece in hidden}
    before = {piece.parent: list(piece.parent) for piece in hidden if piece.parent is not None}
    for parent, children in before.items():
        parent[:] = [_in_defs(child) if child in elements else child for child in children]
    source = file.source()
    for parent, children in before.items():
        parent[:] = children
    return source


def _in_defs(element: Element) -> Element:
    defs = Element("defs")
    defs.append(element)
    return defs


def _patched(own: str, with_ground: str, view: View, proof: tuple[int, int]) -> Iterator[Patched]:
    if seen := _rendered(own, proof).getchannel("A").getbbox():
        margins = zip(seen, (-2, -2, 2, 2), proof * 2, strict=True)
        left, top, right, bottom = (min(1, max(0, (edge + margin) / side)) for edge, margin, side in margins)
        x, y, width, height = view
        box = x + left * width, y + top * height, x + right * width, y + bottom * height
        yield Patched(box, Patch(own, with_ground, (left, top, right, bottom)))


def _as_svg(parts: Sequence[Painted], view: View) -> str:
    elements = []
    for n, (clips, group) in enumerate(groupby(parts, key=lambda part: part.clips)):
        inner = "".join(
            f'<path d="{path_data(part.shape.outline)}"{transform_key(part.matrix)}'
            f" {paint_keys(part.shape, lambda ink: _STAND_INS.get(ink, ink))}/>"
            for part in group
        )
        for k, clip in enumerate(clips):
            rule = "evenodd" if clip.even_odd else "nonzero"
            inner = (
                f'<clipPath id="c{n}-{k}"><path d="{path_data(clip.outline)}" clip-rule="{rule}"/></clipPath>'
                f'<g clip-path="url(#c{n}-{k})">{inner}</g>'
            )
        elements.append(inner)
    return (
        f'<svg xmlns="{NAMESPACE}" viewBox="{numbers(*view)}" preserveAspectRatio="none"'
        f' stroke-linecap="round" stroke-linejoin="round">{"".join(elements)}</svg>'
    )
