"""A drawing's tree as flat shapes, piece by piece."""

from collections.abc import Callable, Iterator, Mapping
from math import hypot
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit.display.geometry import Matrix, Outline, Point, box, joined, moved, placement, then
from printkit.display.items import Ends, Shape
from printkit.draw.svg.drawing import Clip, Inset, Painted
from printkit.draw.svg.file import SvgFile, is_inset
from printkit.draw.svg.outlines import SHAPES, fitted, length, numbers_in, outline_of, transform_of
from printkit.draw.svg.styles import flat_ink, styled

_MOST_DATA = 2_000_000
"""Characters of path data. More would take long to read, and make a heavy PDF."""
_FARTHEST = 30_000
_GROUPS = ("g", "a", "svg", "switch")
_DRAWN = (*SHAPES, *_GROUPS, "use", "text", "image")
_EFFECTS = {"filter": "none", "mask": "none", "mix-blend-mode": "normal"}
_INITIAL = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "clip-rule": "nonzero",
    "color": "#000000",
    "visibility": "visible",
    "paint-order": "normal",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
}


class SvgPiece(NamedTuple):
    """An element that is drawn, in the group that holds it. With no `parts`, only resvg can draw it."""

    element: Element
    parent: Element | None
    parts: tuple[Painted | Inset, ...] | None


class _Context(NamedTuple):
    matrix: Matrix
    inherited: Mapping[str, str]
    size: Point
    clips: tuple[Clip, ...] = ()
    is_clip: bool = False


def walk(file: SvgFile) -> list[SvgPiece]:
    if sum(len(each.get("d") or each.get("points") or "") for each in file.root.iter()) > _MOST_DATA:
        return [SvgPiece(file.root, None, None)]
    context = _Context(placement(0, 0, file.scale), _INITIAL, file.own_view[2:])
    return list(_Walker(file).pieces(file.root, None, context))


class _Walker:
    def __init__(self, file: SvgFile) -> None:
        self._file, self._styled = file, styled(file.root)

    def pieces(self, element: Element, parent: Element | None, outer: _Context) -> Iterator[SvgPiece]:
        if element.tag not in _DRAWN:
            return
        try:
            if element.tag not in _GROUPS:
                yield SvgPiece(element, parent, tuple(self._parts(element, outer)))
            elif context := self._entered(element, outer):
                for child in _children(element):
                    yield from self.pieces(child, element, context)
        except (ValueError, ArithmeticError):
            yield SvgPiece(element, parent, None)

    def _parts(
        self, element: Element, outer: _Context, use: Mapping[str, str] | None = None
    ) -> Iterator[Painted | Inset]:
        """`use` has the attributes of the `use` that calls for this element."""
        is_drawn = element.tag in _DRAWN or (use is not None and element.tag == "symbol")
        if not is_drawn or not (at := self._entered(element, outer, use)):
            return
        given = self._given(element)
        if element.tag in SHAPES:
            if at.inherited["visibility"] == "visible" and (
                outline := outline_of(element.tag, given, at.size)
            ):
                yield from _painted(outline, at)
        elif is_inset(element):
            x, y, width, height = (length(given.get(key, "0")) for key in ("x", "y", "width", "height"))
            if min(width, height) <= 0:
                raise ValueError(given["href"])
            yield Inset(at.matrix, given["href"].removesuffix(".svg"), (x, y, width, height), at.clips)
        elif element.tag == "use":
            if (target := self._file.ids.get(given.get("href", "")[1:])) is not None:
                yield from self._parts(target, at, given)
        elif element.tag in (*_GROUPS, "symbol"):
            for child in _children(element):
                yield from self._parts(child, at)
        else:
            raise ValueError(element.tag)

    def _given(self, element: Element) -> Mapping[str, str]:
        return self._styled.get(element, element.attrib)

    def _entered(
        self, element: Element, outer: _Context, use: Mapping[str, str] | None = None
    ) -> _Context | None:
        """None for one that is hidden."""
        given = self._given(element)
        if given.get("display") == "none" or not (opacity := length(given.get("opacity", "1"), 1)):
            return None
        if opacity < 1 or any(given.get(name, plain) != plain for name, plain in _EFFECTS.items()):
            raise ValueError("effect")
        own = {
            name: given[name].strip() for name in _INITIAL.keys() & given.keys() if given[name] != "inherit"
        }
        matrix = (
            then(transform_of(given["transform"]), outer.matrix) if "transform" in given else outer.matrix
        )
        if element.tag == "use" and not is_inset(element):
            x, y = (length(given.get(key, "0"), whole) for key, whole in zip("xy", outer.size, strict=True))
            matrix = then(placement(x, y), matrix)
        at = _Context(matrix, {**outer.inherited, **own}, *outer[2:])
        if (clip := given.get("clip-path", "none")) != "none":
            at = at._replace(clips=(*at.clips, *self._clips(clip, at)))
        if element.tag in ("svg", "symbol") and element is not self._file.root:
            at = _in_viewport(
                at, {**given, **{key: use[key] for key in ("width", "height") if use and key in use}}
            )
        return at

    def _clips(self, link: str, at: _Context) -> tuple[Clip, ...]:
        path = self._file.ids.get(link.partition("#")[2].rstrip("\"') "))
        if path is None or path.get("clipPathUnits") == "objectBoundingBox" or at.is_clip:
            raise ValueError(link)
        inside = self._entered(path, _Context(at.matrix, _INITIAL, at.size, is_clip=True))
        parts = [part for child in path for part in self._parts(child, inside)] if inside else []
        shapes = [(part.matrix, part.shape) for part in parts if isinstance(part, Painted)]
        if not shapes or len(shapes) < len(parts):
            raise ValueError(link)
        outline = joined(moved(matrix, shape.outline) for matrix, shape in shapes)
        return (Clip(_within_reach(outline), any(shape.even_odd for _, shape in shapes)),)


def _children(group: Element) -> list[Element]:
    """Illustrator puts a whole drawing in a `switch`, after data that only it can read."""
    if group.tag != "switch":
        return list(group)
    chosen = [child for child in group if "requiredExtensions" not in child.attrib][:1]
    if any(key in child.attrib for child in chosen for key in ("systemLanguage", "requiredFeatures")):
        raise ValueError("switch")
    return chosen


def _in_viewport(at: _Context, given: Mapping[str, str]) -> _Context:
    x, y, width, height = (
        length(given.get(key, "0" if n < 2 else "100%"), at.size[n % 2])
        for n, key in enumerate(("x", "y", "width", "height"))
    )
    left, top, across, down = numbers_in(given["viewBox"]) if "viewBox" in given else (0, 0, width, height)
    matrix = fitted((left, top, across, down), (x, y, width, height), given.get("preserveAspectRatio", ""))
    edge = (
        ()
        if given.get("overflow") in ("visible", "auto")
        else (Clip(moved(at.matrix, box(x, y, width, height))),)
    )
    return at._replace(matrix=then(matrix, at.matrix), size=(across, down), clips=(*at.clips, *edge))


def _painted(outline: Outline, at: _Context) -> Iterator[Painted]:
    style = at.inherited
    if at.is_clip:
        yield Painted(at.matrix, Shape(outline, even_odd=style["clip-rule"] == "evenodd"))
        return
    if any(style[name] != "none" for name in ("marker", "marker-start", "marker-mid", "marker-end")):
        raise ValueError("marker")
    a, b, c, d, x, y = at.matrix
    # Numbers are written with few decimals, so a shape is kept near the size at which it is drawn.
    if not (scale := abs(a * d - b * c) ** 0.5):
        return
    if 0.2 < scale < 5:
        scale = 1
    else:
        outline = moved(placement(0, 0, scale), outline)
    whole = hypot(*at.size) / 2**0.5
    width = length(style["stroke-width"], whole) * scale
    fill, stroke = _ink(style, "fill"), _ink(style, "stroke") if width > 0 else ""
    shape = Shape(_within_reach(outline), fill, stroke, width, even_odd=style["fill-rule"] == "evenodd")
    if stroke:
        shape = _with_ends(shape, style, lambda text: length(text, whole) * scale)
    matrix = (a / scale, b / scale, c / scale, d / scale, x, y)
    if (
        fill
        and stroke
        and 0 <= style["paint-order"].find("stroke") < f"{style['paint-order']} fill".find("fill")
    ):
        yield Painted(matrix, shape._replace(fill=""), at.clips)
        shape = shape._replace(stroke="", dash=())
    if fill or stroke:
        yield Painted(matrix, shape, at.clips)


def _with_ends(shape: Shape, style: Mapping[str, str], measure: Callable[[str], float]) -> Shape:
    cap, join, dashes = style["stroke-linecap"], style["stroke-linejoin"], style["stroke-dasharray"]
    dash = () if dashes == "none" else tuple(map(measure, dashes.replace(",", " ").split()))
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise ValueError(cap, join)
    if not all(0 <= each < _FARTHEST for each in (shape.width, *dash)) or 0 < sum(dash) < 0.01:
        raise ValueError(dashes)
    limit = min(100, max(1, float(style["stroke-miterlimit"]))) if join == "miter" else Ends().mitre
    dash *= 1 + len(dash) % 2  # Viewers differ on an odd number of them.
    phase = measure(style["stroke-dashoffset"]) % sum(dash) if any(dash) else 0
    return shape._replace(dash=dash if any(dash) else (), ends=Ends(cap, join, limit, phase))


def _ink(style: Mapping[str, str], use: str) -> str:
    if (opacity := length(style[f"{use}-opacity"], 1)) <= 0 or style[use] == "none":
        return ""
    if opacity < 1:
        raise ValueError(use)
    return flat_ink(style["color"] if style[use].lower() == "currentcolor" else style[use])


def _within_reach(outline: Outline) -> Outline:
    if not all(abs(value) < _FARTHEST for step in outline for value in step[1:]):
        raise ValueError("too far")
    return outline
