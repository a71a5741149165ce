"""What openpyxl's quick reader leaves out of a sheet: merged cells, hidden rows and pasted pictures."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

Spot = tuple[int, int]
"""A line from 1, and a column from 0."""
_WORKBOOK = "xl/workbook.xml"


class SheetParts(NamedTuple):
    """`merged` has the first cell of each range and its last line. A picture is a path in the workbook."""

    merged: dict[Spot, int]
    hidden: set[int]
    pictures: list[tuple[Spot, str]]


def sheet_parts(book: ZipFile, title: str) -> SheetParts:
    entry = next(each for each in _all(book, _WORKBOOK, "sheet") if each.get("name") == title)
    path = _links(book, _WORKBOOK)[_link(entry)]
    sheet, parts = fromstring(book.read(path)), SheetParts({}, set(), [])
    for each in sheet.iterfind(".//{*}mergeCell"):
        left, top, _, bottom = range_boundaries(each.attrib["ref"])
        if left and top and bottom:
            parts.merged[top, left - 1] = bottom
    parts.hidden.update(
        int(row.get("r", 0)) for row in sheet.iterfind(".//{*}row") if row.get("hidden") in ("1", "true")
    )
    for drawing in sheet.iterfind("{*}drawing"):
        parts.pictures.extend(_over_cells(book, _links(book, path)[_link(drawing)]))
    if cells := sheet.findall(".//{*}c[@vm]"):
        held = _in_cells(book)
        spots = ((coordinate_to_tuple(cell.attrib["r"]), int(cell.attrib["vm"]) - 1) for cell in cells)
        parts.pictures.extend(((line, column - 1), held[n]) for (line, column), n in spots if n in held)
    return parts


def _all(book: ZipFile, path: str, tag: str) -> list[Element]:
    return fromstring(book.read(path)).findall(f".//{{*}}{tag}") if path in book.namelist() else []


def _link(element: Element) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith(("}id", "}embed"))), "")


def _links(book: ZipFile, path: str) -> dict[str, str]:
    folder, name = posixpath.split(path)
    return {
        each.attrib["Id"]: posixpath.normpath(posixpath.join(folder, each.attrib["Target"])).lstrip("/")
        for each in _all(book, f"{folder}/_rels/{name}.rels", "Relationship")
    }


def _over_cells(book: ZipFile, path: str) -> Iterator[tuple[Spot, str]]:
    """A picture that floats belongs to the cell under its middle."""
    links = _links(book, path)
    for anchor in fromstring(book.read(path)):
        corners = [each for each in anchor if each.tag.endswith(("}from", "}to"))]
        for blip in anchor.iterfind(".//{*}blip") if corners else ():
            line, column = (
                sum(int(each.findtext(key, "0")) for each in corners) // len(corners)
                for key in ("{*}row", "{*}col")
            )
            yield (line + 1, column), links.get(_link(blip), "")


def _in_cells(book: ZipFile) -> dict[int, str]:
    """Excel's "place in cell": from a cell's metadata to a rich value, and from there to a file."""
    index = "xl/richData/richValueRel.xml"
    links = _links(book, index)
    files = [links[_link(each)] for each in _all(book, index, "rel")]
    kinds = [
        [key.get("n") for key in each] for each in _all(book, "xl/richData/rdrichvaluestructure.xml", "s")
    ]
    values = [
        dict(zip(kinds[int(each.attrib["s"])], (part.text for part in each), strict=False))
        for each in _all(book, "xl/richData/rdrichvalue.xml", "rv")
    ]
    rich = [values[int(each.attrib["i"])] for each in _all(book, "xl/metadata.xml", "rvb")]
    numbers = (
        rich[int(each.attrib["v"])].get("_rvRel:LocalImageIdentifier")
        for each in _all(book, "xl/metadata.xml", "valueMetadata/{*}bk/{*}rc")
    )
    return {n: files[int(number)] for n, number in enumerate(numbers) if number}
