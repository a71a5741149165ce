"""An xlsx workbook's sheets, as their author sees them in Excel."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.datetime import from_excel

from printkit.issue.number_formats import (
    JAPANESE_DATES,
    general,
    is_date,
    shown_date,
    shown_number,
    shown_text,
)
from printkit.issue.sheets import MAX_COLUMNS, Formatted, Sheet, SheetRow, filled, too_large
from printkit.issue.text import composed, read_bytes, shown
from printkit.issue.workbook_parts import SheetParts, sheet_parts
from printkit.problems import BadInput, Place, file_too_large, problem

_MAX_FILE = 100_000_000
_MAX_UNPACKED = 10_000_000
"""Without its pictures."""
_LAST_DAY = 2_900_000
_MAX_CELLS = 3_000_000
"""Empty ones too: formatting can stretch a sheet to its last row or column."""


def workbook_sheets(path: Path, unmerged: bool) -> Iterator[Sheet]:
    """One at a time, so that a fault on a later sheet that is not wanted does no harm."""
    data, file = BytesIO(read_bytes(path, _MAX_FILE)), shown(path)
    with _reading(file):
        book = zipfile.ZipFile(data)
        sizes = {part.filename: part.file_size for part in book.infolist()}
        if sum(size for name, size in sizes.items() if not _is_picture(name)) > _MAX_UNPACKED:
            raise file_too_large(_MAX_UNPACKED, Place(file))
        if sum(sizes.values()) > 2 * _MAX_FILE:
            raise file_too_large(_MAX_FILE, Place(file))
        values, formulas = (load_workbook(data, read_only=True, data_only=only) for only in (True, False))
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            with _reading(file):
                parts = sheet_parts(book, sheet.title)
                rows = filled(_cells(sheet, written, parts, file), file)
            yield Sheet(
                _unmerged(rows, parts) if unmerged else rows, parts.hidden, parts.pictures, sheet.title
            )


def _is_picture(name: str) -> bool:
    return name.startswith("xl/media/") and not name.endswith((".xml", ".rels"))


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which do not matter here.
            yield
    except BadInput:
        raise
    except Exception as error:  # A damaged workbook can fail in openpyxl, zipfile, zlib or the XML parser.
        raise BadInput(problem("bad_table", Place(file))) from error


def _unmerged(rows: list[SheetRow], parts: SheetParts) -> list[SheetRow]:
    """A cell that is merged downwards holds for each of its rows."""
    reaching: dict[int, tuple[int, str]] = {}
    for line, cells in rows:
        for column, (last, text) in reaching.items():
            if line <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
        reaching |= {
            n: (parts.merged[line, n], text)
            for n, text in enumerate(cells[:MAX_COLUMNS])
            if (line, n) in parts.merged
        }
    return rows


def _cells(values: Any, formulas: Any, parts: SheetParts, file: str) -> Iterator[SheetRow]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs write a size that is too small.
    seen, pictured = 0, {spot for spot, _ in parts.pictures}
    for line, (results, written) in enumerate(zip(values.rows, formulas.values, strict=True), 1):
        if (seen := seen + len(written) + 1) > _MAX_CELLS:
            raise too_large(Place(file, line))
        if written.count(None) < len(written):
            cells = enumerate(zip(results, written, strict=True))
            yield (
                line,
                [
                    # A picture in a cell is saved as this error, for programs that cannot show it.
                    ""
                    if cell.value == "#VALUE!" and (line, n) in pictured
                    else _cell(cell, formula, Place(file, line))
                    for n, (cell, formula) in cells
                ],
            )


def _cell(cell: Any, formula: object, place: Place) -> str:
    value = cell.value
    # A formula whose saved result is "" has the type of text.
    if value is None and formula is not None and cell.data_type != "str":
        raise BadInput(problem("formula_without_value", place, text=formula))
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value).upper()
    pattern = JAPANESE_DATES.get(cell.style_array.numFmtId) or cell.number_format
    if isinstance(value, int | float) and 0 <= value < _LAST_DAY and is_date(pattern):
        value = from_excel(value, cell.parent.parent.epoch)
    if isinstance(value, date | time | timedelta):
        if (text := shown_date(value, pattern)) is None:
            raise BadInput(problem("cell_is_a_date", place, text=value))
        return text
    if isinstance(value, str):
        bare = composed(value.replace("_x000D_", "").replace("\r", "")).strip()
        return Formatted.of(shown_text(bare, cell.number_format), bare) if "@" in cell.number_format else bare
    if (text := shown_number(value, cell.number_format)) is None:
        return Formatted.of(general(value), general(value), cell.number_format)
    return Formatted.of(text or " ", general(value))
