"""Tables as people save them: CSV in any of Excel's dialects, or the workbook itself."""

import csv
from io import StringIO
from pathlib import Path

from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Place, problem

Row = tuple[int, list[str]]
"""A line number, and the cells on that line."""

_NAME_HEADINGS = ("name", "names", "player", "players", "名前", "なまえ", "お名前", "氏名", "プレイヤー")


def read_rows(path: Path) -> list[Row]:
    """The rows that have anything in them."""
    rows = [(line, [cell.strip() for cell in cells]) for line, cells in _csv_rows(path)]
    return [(line, cells) for line, cells in rows if any(cells)]


def read_names(path: Path) -> list[str]:
    """One name a line, one line of names, or the column headed `name` or `名前`."""
    rows = read_rows(path)
    for n, (_, cells) in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell.casefold() in _NAME_HEADINGS:
                return [below[column] for _, below in rows[n + 1 :] if column < len(below) and below[column]]
    filled = [(line, list(filter(None, cells))) for line, cells in rows]
    if len(filled) > 1 and (wide := next((line for line, cells in filled if len(cells) > 1), None)):
        raise BadInput(problem("which_column", Place(shown(path), wide)))
    return [name for _, cells in filled for name in cells]


def _csv_rows(path: Path) -> list[Row]:
    text = read_text(path)
    reader = csv.reader(StringIO(text), delimiter=max(",\t;", key=text.count), strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise BadInput(problem("bad_table", Place(shown(path), reader.line_num), reason=error)) from error
