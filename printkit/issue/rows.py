"""Tables as people save them: CSV in any of Excel's dialects, or the workbook itself."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from printkit.issue.sheets import MAX_ROWS, Sheet, SheetRow, filled
from printkit.issue.text import MAX_PARAGRAPH, read_text, shown
from printkit.problems import BadInput, Place, Problem, problem

_HINT = re.compile(r"\Asep=(.)\n")


def read_sheets(path: Path, unmerged: bool = False) -> Iterator[Sheet]:
    """Each visible sheet that is not empty. `unmerged` repeats a merged cell in each of its rows."""
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from printkit.issue.workbooks import workbook_sheets

        yield from (sheet for sheet in workbook_sheets(path, unmerged) if sheet.rows)
    elif path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise BadInput(problem("bad_table", Place(shown(path))))
    elif rows := filled(csv_rows(path), shown(path)):
        yield Sheet(rows)


def delimiter_of(text: str) -> str:
    """The one that a first line names, or else the one on most lines: others turn up in the odd cell."""
    if hint := _HINT.match(text):
        return hint[1]
    lines = re.sub(r'"[^"]*"', "", text).split("\n", MAX_ROWS)
    return max("\t,;", key=lambda mark: sum(mark in line for line in lines))


def csv_rows(path: Path) -> Iterator[SheetRow]:
    text = read_text(path)
    delimiter, (text, skipped) = delimiter_of(text), _HINT.subn("", text)
    reader, done = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True), 0
    try:
        for cells in reader:
            if cells:
                yield done + 1 + skipped, cells
            done = reader.line_num
    except csv.Error as error:
        place, line = Place(shown(path), done + 1 + skipped), text.split("\n")[done]
        raise BadInput(_slip(line, place).of_kind("bad_table")) from error


def _slip(line: str, place: Place) -> Problem:
    """`line` is the first of the row that could not be read."""
    if line.count('"') % 2:
        return problem("not_closed", place, opening='"', closing='"', text=line[:40])
    if '"' in line:
        return problem("quote_in_cell", place, text=line[:40])
    return problem("text_too_long", place, characters=MAX_PARAGRAPH, text=line[:20])
