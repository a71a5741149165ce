"""Tables as people save them: CSV in any of Excel's dialects, or the workbook itself."""

import csv
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

from printkit.issue.text import check_length, composed, read_bytes, read_text, shown
from printkit.problems import BadInput, Place, problem

SheetRow = tuple[int, list[str]]
"""A line number, and the cells on that line."""

MAX_ROWS = 10_000
MAX_COLUMNS = 100
_MAX_UNPACKED = 10_000_000
_MAX_CELLS = 3_000_000
"""Empty ones too: formatting can stretch a sheet to its last row or column."""
_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!)")


def read_sheets(path: Path) -> Iterator[list[SheetRow]]:
    """Each visible sheet, as the rows that have anything in them. Empty sheets are left out."""
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    yield from filter(
        None, _workbook_sheets(path) if is_workbook else [_filled(_csv_rows(path), shown(path))]
    )


def _filled(raw: Iterable[SheetRow], file: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    for line, typed in raw:
        if not any(cells := [cell.strip().strip("\u200b\ufeff") for cell in typed]):
            continue
        place = Place(file, line)
        if len(rows) == MAX_ROWS or any(cells[MAX_COLUMNS:]):
            raise _too_large(place)
        for cell in filter(None, cells):
            check_length(cell, place)
            if _ERROR.fullmatch(cell):
                raise BadInput(problem("cell_is_an_error", place, text=cell))
        rows.append((line, cells[:MAX_COLUMNS]))
    return rows


def _too_large(place: Place) -> BadInput:
    return BadInput(problem("table_too_large", place, rows=MAX_ROWS, columns=MAX_COLUMNS))


def _csv_rows(path: Path) -> Iterator[SheetRow]:
    text, skipped = read_text(path), 0
    if hint := re.match(r"sep=(.)\n", text):
        text, skipped = text[hint.end() :], 1
    # The delimiter is the one on most lines: others turn up inside the odd cell.
    lines = re.sub(r'"[^"]*"', "", text).split("\n", MAX_ROWS)
    delimiter = hint[1] if hint else max("\t,;", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        yield from ((reader.line_num + skipped, cells) for cells in reader if cells)
    except csv.Error as error:
        raise BadInput(
            problem("bad_table", Place(shown(path), reader.line_num + skipped), reason=error)
        ) from error


def _workbook_sheets(path: Path) -> Iterator[list[SheetRow]]:
    """One at a time, so that a fault on a later sheet that is not wanted does no harm."""
    from openpyxl import load_workbook

    data, file = BytesIO(read_bytes(path)), shown(path)
    with _reading(file):
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > _MAX_UNPACKED:
            raise BadInput(problem("file_too_large", Place(file), megabytes=_MAX_UNPACKED // 1_000_000))
        values, formulas = (load_workbook(data, read_only=True, data_only=only) for only in (True, False))
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        with _reading(file):
            rows = _filled(_cells(sheet, written, file), file) if sheet.sheet_state == "visible" else []
        yield rows


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which do not matter here.
            yield
    except BadInput:
        raise
    except Exception as error:  # A damaged workbook can fail in openpyxl, zipfile, zlib or the XML parser.
        raise BadInput(problem("bad_table", Place(file), reason=error)) from error


def _cells(values: Any, formulas: Any, file: str) -> Iterator[SheetRow]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs write a size that is too small.
    seen = 0
    for line, (results, written) in enumerate(zip(values.rows, formulas.values, strict=True), 1):
        if (seen := seen + len(written) + 1) > _MAX_CELLS:
            raise _too_large(Place(file, line))
        if written.count(None) < len(written):
            place = Place(file, line)
            yield line, [_cell(cell, formula, place) for cell, formula in zip(results, written, strict=True)]


def _cell(cell: Any, formula: object, place: Place) -> str:
    value = cell.value
    # A formula whose saved result is "" has the type of text.
    if value is None and formula is not None and cell.data_type != "str":
        raise BadInput(problem("formula_without_value", place, text=formula))
    if isinstance(value, date | time | timedelta):
        raise BadInput(problem("cell_is_a_date", place, text=value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else composed(str(value).replace("_x000D_", "").replace("\r", ""))
