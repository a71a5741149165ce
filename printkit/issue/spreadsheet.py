"""Tables as people save them: CSV in any of Excel's dialects, or the workbook itself."""

import csv
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Mapping
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from pathlib import Path

from printkit.issue.nodes import Node
from printkit.issue.text import composed, read_bytes, read_text, shown
from printkit.problems import BadInput, Place, problem, unknown

Row = tuple[int, list[str]]
"""A line number, and the cells on that line."""

MAX_ROWS = 10_000
MAX_COLUMNS = 100
_MAX_UNPACKED = 50_000_000
_NAME_HEADINGS = ("name", "names", "player", "players", "名前", "なまえ", "お名前", "氏名", "プレイヤー")


def read_rows(path: Path) -> list[Row]:
    """The rows that have anything in them."""
    raw = _workbook_rows(path) if path.suffix.lower() in (".xlsx", ".xlsm") else _csv_rows(path)
    rows = [(line, [cell.strip() for cell in cells]) for line, cells in raw]
    return [(line, cells) for line, cells in rows if any(cells)]


def read_names(path: Path) -> list[str]:
    """One name a line, one line of names, or the column headed `name` or `名前`."""
    rows = read_rows(path)
    for n, (_, cells) in enumerate(rows):
        for column, cell in enumerate(cells):
            if _heading(cell) in _NAME_HEADINGS:
                return [below[column] for _, below in rows[n + 1 :] if column < len(below) and below[column]]
    filled = [(line, list(filter(None, cells))) for line, cells in rows]
    if len(filled) > 1 and (wide := next((line for line, cells in filled if len(cells) > 1), None)):
        raise BadInput(problem("which_column", Place(shown(path), wide)))
    return [name for _, cells in filled for name in cells]


def read_records(path: Path, columns: Mapping[str, str]) -> list[Node]:
    """The rows below the headings. `columns` has each heading's key; `text_en` is `text` in English."""
    rows, file = read_rows(path), shown(path)

    def known(cells: list[str]) -> int:
        return sum(_split_language(cell)[0] in columns for cell in cells)

    top = max(range(min(len(rows), 20)), key=lambda n: known(rows[n][1]), default=None)
    if top is None or not known(rows[top][1]):
        raise BadInput(problem("no_headings", Place(file), known=", ".join(dict.fromkeys(columns.values()))))
    keys = _keys(rows[top][1], columns, Place(file, rows[top][0]))
    return [_record(cells, keys, Place(file, line)) for line, cells in rows[top + 1 :]]


def _heading(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().casefold()


def _split_language(cell: str) -> tuple[str, str]:
    match = re.fullmatch(r"(.+?)[_ .-](ja|en)", _heading(cell))
    return (match[1], match[2]) if match else (_heading(cell), "")


def _keys(headings: list[str], columns: Mapping[str, str], place: Place) -> dict[int, tuple[str, str]]:
    keys: dict[int, tuple[str, str]] = {}
    for n, cell in enumerate(headings):
        name, lang = _split_language(cell)
        if name in ("note", "notes", "メモ", "備考"):
            keys[n] = ("", "")
        elif name in columns:
            if (columns[name], lang) in keys.values():
                raise BadInput(problem("listed_twice", place, name=cell))
            keys[n] = (columns[name], lang)
        elif name:
            raise BadInput(unknown("unknown_column", cell, [*dict.fromkeys(columns.values()), "note"], place))
    return keys


def _record(cells: list[str], keys: Mapping[int, tuple[str, str]], place: Place) -> Node:
    by_key: dict[str, dict[str, Node]] = {}
    for n, cell in enumerate(cells):
        if cell and n not in keys:
            raise BadInput(problem("cell_without_heading", place, text=cell))
        if cell and keys[n][0]:
            by_key.setdefault(keys[n][0], {})[keys[n][1]] = Node(cell, place)
    record = {}
    for key, texts in by_key.items():
        languages = {lang or ("en" if "ja" in texts else "ja"): node for lang, node in texts.items()}
        record[key] = texts[""] if list(texts) == [""] else Node(languages, place)
    return Node(record, place)


def _csv_rows(path: Path) -> list[Row]:
    text, skipped = read_text(path), 0
    if hint := re.match(r"sep=(.)\n", text):
        text, skipped = text[hint.end() :], 1
    # The delimiter is the one on most lines: others turn up inside the odd cell.
    lines = re.sub(r'"[^"]*"', "", text).split("\n")
    delimiter = hint[1] if hint else max("\t,;", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num + skipped, cells) for cells in reader]
    except csv.Error as error:
        raise BadInput(
            problem("bad_table", Place(shown(path), reader.line_num + skipped), reason=error)
        ) from error


def _workbook_rows(path: Path) -> list[Row]:
    """The first visible sheet that has anything on it."""
    from openpyxl import load_workbook

    data, file = BytesIO(read_bytes(path)), shown(path)
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > _MAX_UNPACKED:
            raise BadInput(problem("file_too_large", Place(file), megabytes=_MAX_UNPACKED // 1_000_000))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which do not matter here.
            values, formulas = (load_workbook(data, read_only=True, data_only=only) for only in (True, False))
            for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
                pairs = zip(
                    *(
                        each.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
                        for each in (sheet, written)
                    ),
                    strict=False,
                )
                rows = [
                    (
                        line,
                        [
                            _cell(value, formula, Place(file, line))
                            for value, formula in zip(*pair, strict=True)
                        ],
                    )
                    for line, pair in enumerate(pairs, 1)
                    if sheet.sheet_state == "visible" and any(cell is not None for cell in pair[1])
                ]
                if rows:
                    return rows
    except (zipfile.BadZipFile, KeyError, ValueError, TypeError, SyntaxError, OSError) as error:
        raise BadInput(problem("bad_table", Place(file), reason=error)) from error
    return []


def _cell(value: object, formula: object, place: Place) -> str:
    if value is None and formula is not None:
        raise BadInput(problem("formula_without_value", place, text=formula))
    if isinstance(value, date | time | timedelta):
        raise BadInput(problem("cell_is_a_date", place, text=value))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else composed(str(value).replace("_x000D_", "").replace("\r", ""))
