"""An SVG file as a tree that is within limits, and that refers to nothing outside itself."""

import re
import zlib
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from printkit.caches import cached_property
from printkit.draw.svg.drawing import View
from printkit.draw.svg.outlines import length, numbers_in
from printkit.problems import BadInput, Place, Problem, file_too_large, problem, system_reason

NAMESPACE = "http://www.w3.org/2000/svg"
MAX_BYTES = 20_000_000
MAX_ELEMENTS = 20_000
MAX_DEPTH = 100
_MAX_INSIDE = 2
_LARGEST_VIEW, _SMALLEST_VIEW = 4_000, 4
"""Others are scaled: PDF 1.3 has no number above 32,767, and ours have three decimals."""
_XLINK = "{http://www.w3.org/1999/xlink}href"
_UNSEEN = ("metadata", "title", "desc", "script")


@dataclass
class SvgFile:
    """Tags have no namespace, and a link is always `href`. `text` is the file as it was typed."""

    name: str
    text: str
    root: Element
    warnings: list[Problem] = field(default_factory=list)

    @cached_property
    def ids(self) -> dict[str, Element]:
        return {each.attrib["id"]: each for each in reversed(list(self.root.iter())) if "id" in each.attrib}

    @cached_property
    def own_view(self) -> View:
        try:
            x, y, width, height = numbers_in(self.root.get("viewBox", ""))
        except ValueError:
            x, y, (width, height) = 0, 0, self._size()
        if not (min(width, height) > 1e-6 and max(abs(x), abs(y), width, height) < 1e9):
            raise BadInput(problem("drawing_without_size", self.place("<svg")))
        return x, y, width, height

    @property
    def scale(self) -> float:
        reach = max(map(abs, self.own_view))
        return min(1, _LARGEST_VIEW / reach) if reach >= _SMALLEST_VIEW else 100 / reach

    @property
    def view(self) -> View:
        x, y, width, height = (each * self.scale for each in self.own_view)
        return x, y, width, height

    def place(self, typed: str) -> Place:
        at = self.text.find(typed)
        return Place(self.name, self.text.count("\n", 0, at) + 1 if at >= 0 else None)

    def source(self) -> str:
        """For resvg, which knows `var(--main)` no more than it knows drawings by name."""
        return ElementTree.tostring(self.root, "unicode").replace("<svg", f'<svg xmlns="{NAMESPACE}"', 1)

    def _size(self) -> tuple[float, float]:
        try:
            return length(self.root.attrib["width"]), length(self.root.attrib["height"])
        except (KeyError, ValueError):
            from printkit.press.resvg import render

            return render(self.source(), None).size


def is_inset(element: Element) -> bool:
    """`<use href="oni.svg" width= height=>` places another of the issue's drawings."""
    return element.tag == "use" and element.get("href", "#")[:1] not in ("#", "")


def read_file(path: Path) -> SvgFile:
    try:
        return _read(path.read_bytes(), str(path), 0)
    except OSError as error:
        raise BadInput(problem("cannot_read", reason=system_reason(error))) from error


def _read(data: bytes, name: str, inside: int) -> SvgFile:
    try:
        text = _decoded(data)
        file = SvgFile(name, text, ElementTree.fromstring(text))
    except (ElementTree.ParseError, ValueError, LookupError, zlib.error) as error:
        line = error.position[0] if isinstance(error, ElementTree.ParseError) and not inside else None
        raise BadInput(problem("bad_drawing", Place(name, line))) from error
    if file.root.tag not in ("svg", f"{{{NAMESPACE}}}svg"):
        raise BadInput(problem("bad_drawing", Place(name, 1)))
    _clean(file.root, 0)
    _count(file, file.root, {}, ())
    for element in file.root.iter():
        if element.tag != "a" and (link := element.get("href", "").strip()) and link[0] != "#":
            _check_link(file, element, link, inside)
    if "<text" in text or ":text" in text or "flowRoot" in text or "foreignObject" in text:
        from printkit.draw.svg.words import check_words

        file.warnings += check_words(file.root, file.place)
    return file


def _decoded(data: bytes) -> str:
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(31).decompress(data, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise file_too_large(MAX_BYTES)
    if data.count(b"<") > 10 * MAX_ELEMENTS:
        raise _too_complex()
    named = re.match(rb"\s*<\?xml[^>]*encoding=.([\w-]+)", data)
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else named[1].decode() if named else "utf-8"
    text = data.decode("cp932" if encoding.lower() == "shift_jis" else encoding).lstrip("\ufeff")
    # Illustrator's entities are plain text. One made of others could be of any size.
    if re.search(r"""<!ENTITY\s+\S+\s+(?:"[^"]*&\w|'[^']*&\w)""", text):
        raise _too_complex()
    return re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text)


def _too_complex() -> BadInput:
    return BadInput(problem("drawing_too_complex", elements=MAX_ELEMENTS, depth=MAX_DEPTH))


def _clean(element: Element, depth: int) -> None:
    """Editors' own elements and attributes go."""
    if depth > MAX_DEPTH:
        raise _too_complex()
    element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    for key in [key for key in element.attrib if key[0] == "{" and not key.endswith("}space")]:
        value = element.attrib.pop(key)
        if key == _XLINK:
            element.attrib.setdefault("href", value)
    for child in list(element):
        _clean(child, depth + 1)
        if (child.tag[0] == "{" or child.tag in _UNSEEN) and not _is_in_words(element):
            element.remove(child)


def _is_in_words(element: Element) -> bool:
    return element.tag in ("text", "tspan", "textPath", "foreignObject") or element.tag[0] == "{"


def _count(file: SvgFile, element: Element, known: dict[Element, int], around: tuple[Element, ...]) -> int:
    """Its elements, with each `use` written out."""
    if element not in known:
        if len(around) > MAX_DEPTH or element in around:
            raise _too_complex()
        known[element] = 1 + sum(
            _count(file, each, known, (*around, element)) for each in _held(file, element)
        )
        if known[element] > MAX_ELEMENTS:
            raise _too_complex()
    return known[element]


def _held(file: SvgFile, element: Element) -> Iterator[Element]:
    yield from element
    if element.tag == "use" and (target := file.ids.get(element.get("href", "")[1:])) is not None:
        yield target


def _check_link(file: SvgFile, element: Element, link: str, inside: int) -> None:
    place = file.place(link[:60])
    if is_inset(element) and not inside and re.fullmatch(r"[^#:]+", link):
        return
    if element.tag not in ("image", "feImage", "use"):
        del element.attrib["href"]
        return
    if not link.startswith("data:") or element.tag == "use":
        raise BadInput(problem("drawing_reaches_out", place, name=link[:60]))
    kind, _, encoded = link.partition(",")
    try:
        data = unquote_to_bytes(encoded)
        data = b64decode(data + b"==") if kind.endswith("base64") else data
    except ValueError as error:
        raise BadInput(problem("bad_picture", place)) from error
    if "svg" in kind or data.lstrip()[:1] == b"<" or data.startswith(b"\x1f\x8b"):
        if inside == _MAX_INSIDE:
            raise _too_complex()
        _read(data, file.name, inside + 1)
        return
    from printkit.press.picture_files import EMBEDDED, opened

    with opened(BytesIO(data), place, EMBEDDED):
        pass
