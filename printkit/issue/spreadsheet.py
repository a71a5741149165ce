"""A table's rows as names, or as records under their headings."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from printkit.issue.nodes import Node
from printkit.issue.rows import read_sheets
from printkit.issue.sheets import Formatted, Sheet, SheetRow
from printkit.issue.text import shown
from printkit.problems import BadInput, Place, Problem, problem, unknown

# The surest come first, for a table that has several of them.
_NAMES = (
    "name|names|名前|なまえ|お名前|おなまえ|氏名|fullname|playername|playernames|プレイヤー名|プレーヤー名|参加者名|"
    "ニックネーム|nickname|firstname|player|players|プレイヤー|プレーヤー|参加者|さんかしゃ|participant|participants|"
    "メンバー|member|members|あそぶ人|遊ぶ人|選手|名簿|参加者名簿|参加者一覧|参加者リスト"
)
_NAME_HEADINGS = _NAMES.split("|")
_PASTED = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp")
_NOTES = re.compile(r"(notes?|remarks?|comments?|memo|メモ|備考|コメント|注|覚え書き) ?(?:\d*|[:(].*)")


def read_names(path: Path) -> list[str]:
    """One name a line, one line of names, or the column under a heading such as `name` or `名前`."""
    sheets = []
    for rows, *_ in read_sheets(path):
        if found := _name_heading(rows):
            top, column = found
            headings, below = rows[top][1], rows[top + 1 :]
            if _width(headings) == 1:
                _check_one_column(below, path)
            names = [cells[column] for _, cells in below if column < len(cells)] or headings[column + 1 :]
            return [name for name in names if name and name != headings[column]]
        sheets.append(rows)
    if len(sheets) > 1:
        raise BadInput(problem("which_sheet", Place(shown(path))))
    rows = sheets[0] if sheets else []
    if len(rows) > 1:
        _check_one_column(rows, path)
    names = [name for _, cells in rows for name in cells if name]
    return [name for name in re.split(r"\s?[、，]\s?", names[0]) if name] if len(names) == 1 else names


def _width(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _check_one_column(rows: list[SheetRow], path: Path) -> None:
    if wide := next((line for line, cells in rows if _width(cells) > 1), None):
        raise BadInput(problem("which_column", Place(shown(path), wide)))


def _name_heading(rows: list[SheetRow]) -> tuple[int, int] | None:
    """Its row and column. One that stands alone above another is the table's title."""
    found = None
    for n, (_, cells) in enumerate(rows):
        bare = [re.sub(r"\([^()]*\)|[\s_:【】*-]", "", _heading(cell)) for cell in cells]
        heading = next((each for each in _NAME_HEADINGS if each in bare), None)
        if heading and _width(cells) > 1:
            return n, bare.index(heading)
        if heading and (found is None or found[0] == n - 1):
            found = n, bare.index(heading)
    return found


def read_records(
    path: Path,
    columns: Mapping[str, str],
    named_by: Node,
    found: list[str] | None = None,
    worksheet: str = "",
) -> list[Node]:
    """The rows below the headings. `columns` has each heading's key; `text_en` is `text` in English.

    Warnings are left on the value that names the file. With `found`, any other heading is a key too,
    and all the keys are added to it.
    """
    file = shown(path)

    def known(cells: list[str]) -> int:
        return sum(_split_language(cell)[0] in columns for cell in cells)

    sheets = read_sheets(path, unmerged=True)
    if worksheet:
        by_name = {sheet.name: sheet for sheet in sheets}
        if worksheet not in by_name:
            raise BadInput(unknown("unknown_value", worksheet, by_name, named_by.place))
        sheets = iter([by_name[worksheet]])
    elif found is not None:
        sheets = iter(sorted(sheets, key=lambda sheet: not any(known(cells) for _, cells in sheet.rows[:20])))
    for sheet in sheets:
        top = max(sheet.rows[:20], key=lambda row: known(row[1]))
        if not known(top[1]):
            top = max(sheet.rows[:20], key=lambda row: len(set(row[1]) - {""}))
        if known(top[1]) or found is not None:
            if found is not None:
                columns = {name: name for name, _ in map(_split_language, top[1]) if name} | dict(columns)
            keys = _keys(top[1], columns, Place(file, top[0]))
            if found is not None:
                found += dict.fromkeys(key for key, _ in keys.values() if key)
            records = {
                line: _record(cells, keys, Place(file, line)) for line, cells in sheet.rows if line > top[0]
            }
            name = str(named_by.value)[: -len(worksheet) - 1] if worksheet else str(named_by.value)
            pasted = _paste(sheet, records, keys, name) if "picture" in columns else []
            named_by.warnings[:] = [
                *(problem("picture_not_used", Place(file, line)) for line in pasted if line > top[0]),
                *(
                    problem("hidden_row", Place(file, line))
                    for line in sorted(records.keys() & set(sheet.hidden))[:1]
                ),
                *_ignored_formats(records.values()),
            ]
            return list(records.values())
    raise BadInput(problem("no_headings", Place(file), known=", ".join(dict.fromkeys(columns.values()))))


def _paste(
    sheet: Sheet, records: Mapping[int, Node], keys: Mapping[int, tuple[str, str]], name: str
) -> list[int]:
    """A picture pasted on a row is that row's. Gives the lines of those that cannot be."""
    left = []
    for (line, column), path in sheet.pictures:
        record = records.get(line)
        is_usable = keys.get(column, ("",))[0] and path.lower().endswith(_PASTED)
        if record and is_usable and isinstance(record.value, dict) and "picture" not in record.value:
            record.value["picture"] = Node(f"{name}/{path}", record.place)
        else:
            left.append(line)
    return left


def _ignored_formats(records: Iterable[Node]) -> Iterator[Problem]:
    cells = {
        text.ignored: place
        for record in records
        for place, text in record.texts()
        if isinstance(text, Formatted)
    }
    return (problem("format_ignored", place, text=pattern) for pattern, place in cells.items() if pattern)


def _heading(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().casefold()


def _split_language(cell: str) -> tuple[str, str]:
    match = re.fullmatch(r"(.+?)[_ .-](ja|en)", _heading(cell))
    return (match[1], match[2]) if match else (_heading(cell), "")


def _keys(headings: list[str], columns: Mapping[str, str], place: Place) -> dict[int, tuple[str, str]]:
    keys: dict[int, tuple[str, str]] = {}
    for n, cell in enumerate(headings):
        name, lang = _split_language(cell)
        if _NOTES.fullmatch(name):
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
