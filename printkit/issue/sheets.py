"""A sheet of a table, held to its limits."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Self

from printkit.issue.text import check_length
from printkit.problems import BadInput, Place, problem

SheetRow = tuple[int, list[str]]
"""A line number, and the cells on that line."""

MAX_ROWS = 10_000
MAX_COLUMNS = 100
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!)")


class Sheet(NamedTuple):
    """The rows that have anything in them. Each picture has its line and column, and its path in the file."""

    rows: list[SheetRow]
    hidden: Collection[int] = ()
    pictures: Sequence[tuple[tuple[int, int], str]] = ()
    name: str = ""


class Formatted(str):
    """A cell as it is shown. `bare` is what was typed, and `ignored` a format that could not be applied."""

    bare: str
    ignored: str

    @classmethod
    def of(cls, text: str, bare: str, ignored: str = "") -> Self:
        cell = cls(text)
        cell.bare, cell.ignored = bare, ignored
        return cell


def filled(raw: Iterable[SheetRow], file: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    for line, typed in raw:
        if not any(cells := [_stripped(cell) for cell in typed]):
            continue
        place = Place(file, line)
        if len(rows) == MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise too_large(place)
        for cell in filter(None, cells):
            check_length(cell, place)
            if _ERROR.fullmatch(cell):
                raise BadInput(problem("cell_is_an_error", place, text=cell))
        rows.append((line, cells[:MAX_COLUMNS]))
    return rows


def too_large(place: Place) -> BadInput:
    return BadInput(problem("table_too_large", place, rows=MAX_ROWS, columns=MAX_COLUMNS))


def _stripped(cell: str) -> str:
    return cell if isinstance(cell, Formatted) else cell.strip().strip("\u200b\ufeff")
