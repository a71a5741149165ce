"""Cards, tokens and squares as a grid of cells, kept in a CSV file."""

import csv
from collections.abc import Iterator
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any, Literal

from msgspec.inspect import StructType

from printkit.document.text import plain
from printkit.issue.chain import ISSUE_FILE
from printkit.issue.folders import inside
from printkit.issue.nodes import Node
from printkit.issue.piece_rows import file_and_worksheet
from printkit.issue.rows import csv_rows, delimiter_of
from printkit.issue.sheets import MAX_COLUMNS, MAX_ROWS, too_large
from printkit.issue.text import check_length, shown
from printkit.problems import BadInput, Place, problem
from printkit.rules.layouts import COLUMNS, SPELLINGS
from printkit.studio.files import TEXT_SUFFIXES
from printkit.studio.forms import Form
from printkit.studio.project import Visit
from printkit.studio.slots import Slot
from printkit.studio.squares import Rows, in_order, renumbered, with_events_in_words
from printkit.studio.yaml_values import value_of, with_value

_DOCUMENTS = {"decks": "cards", "tokens": "tokens", "rules": "board"}
_LIKE = {
    "count": "枚|個数|数量|qty|quantity|copies",
    "name": "名|タイトル|お題|^カード$|title|^card$",
    "value": "点|数|値|強さ|パワー|コスト|point|score|power|cost|rank",
    "text": "^(?!フレーバー|flavo).*(文|説明|効果|能力|内容|テキスト|ことば|text|effect|description|ability)",
    "picture": "絵|画|イラスト|写真|image|art|photo",
    "colour": "色|カラー",
}
"""What authors' own spreadsheets call these columns. A guess, which they are asked to confirm."""


def tables(visit: Visit) -> list[dict[str, Any]]:
    form = Form(visit)
    return [
        {"path": slot.path, "label": form.label(owner), "document": _DOCUMENTS[slot.pattern[0]]}
        for owner, slot in _slots(form)
    ]


def table(visit: Visit, *, path: list[str | int]) -> dict[str, Any]:
    """With no `file`, the rows are somewhere that a grid cannot write, and `adopt` must copy them first."""
    form = Form(visit)
    slot = _slot(form, path)
    name, known = _own_file(visit, slot), _columns(slot)
    with visit.files.lock:
        numbered = list(csv_rows(visit.files.path(name))) if name else _as_read(visit, slot)
        stamp = visit.files.stamp(name) if name else ""
    return {
        "file": name,
        "stamp": stamp,
        "source": slot.value if isinstance(slot.value, str) else ISSUE_FILE,
        "rows": [cells for _, cells in numbered],
        "lines": [line for line, _ in numbered],
        "known": known,
        "columns": [
            {
                "key": key,
                "heading": heading,
                "like": _LIKE.get(key, ""),
                "help": form.labels.help(("column", key)),
                "samples": form.labels.listed(("column", key)),
            }
            for key, heading in _headings(known, visit.say).items()
        ],
    }


def save_table(visit: Visit, *, file: str, rows: Rows, stamp: str) -> str:
    """Gives the new stamp. A row that is as it was keeps its very letters."""
    files, path = visit.files, visit.files.path(file)
    if len(rows) > MAX_ROWS or any(len(cells) > MAX_COLUMNS for cells in rows):
        raise too_large(Place(shown(path)))
    for cell in (cell for cells in rows for cell in cells):
        check_length(cell, Place(shown(path)))
    with files.lock:
        files.check(file, stamp)
        text, old = files.text(file), list(csv_rows(path))
        lines, starts = text.removesuffix("\n").split("\n"), [line - 1 for line, _ in old]
        typed = {
            tuple(_trimmed(cells)): "\n".join(lines[start:end]) + "\n"
            for (_, cells), start, end in zip(old, starts, [*starts[1:], None], strict=False)
            if len(cells) == len(rows[0] if rows else ())
        }
        has_a_hint = text.lower().startswith("sep=")
        delimiter = delimiter_of(text) if has_a_hint or any(len(cells) > 1 for _, cells in old) else ","
        head = "".join(f"{line}\n" for line in lines[: starts[0] if starts else 0])
        body = (typed.get(tuple(_trimmed(cells))) or _line(cells, delimiter) for cells in rows)
        files.save({file: head + "".join(body)}, file)
        return files.stamp(file)


def adopt(visit: Visit, *, path: list[str | int]) -> None:
    """Copy the rows into a CSV file of the issue's own, and use that. Where they were stays as it is."""
    slot = _slot(Form(visit), path)
    stem = (
        "squares"
        if path[0] == "rules"
        else "".join(each for each in str(path[1]) if each.isalnum() or each == "_")
    )
    names = (f"{stem or 'cards'}{f'-{n}' * (n > 1)}.csv" for n in count(1))
    name = next(each for each in names if not visit.files.stamp(each))
    rows = [cells for _, cells in _as_read(visit, slot)]
    if rows[0] == ["name"]:  # A new set has only a name so far.
        rows[0] += ["picture", "text", "value", "count"] if path[0] == "decks" else ["picture", "count"]
    text = _in_own_words(visit, slot, rows)
    visit.files.save(
        {name: text} | visit.project.changed_yaml(ISSUE_FILE, lambda now: with_value(now, path, name))
    )


def print_every_column(visit: Visit, *, path: list[str | int]) -> None:
    """A deck has been given columns of its author's own. A layout that they chose stays."""
    form = Form(visit)
    if _slot(form, path).pattern[0] == "decks":
        layout = form.top.along([*path[:2], "layout"])[-1]
        if not layout.value:
            visit.files.save(
                visit.project.changed_yaml(ISSUE_FILE, lambda now: with_value(now, layout.path, "stats"))
            )


def localise(visit: Visit) -> None:
    """A new issue's copies of its parent's tables, with headings and events in its author's language."""
    for _, slot in _slots(Form(visit)):
        if name := _own_file(visit, slot):
            rows = [cells for _, cells in csv_rows(visit.files.path(name))]
            visit.files.save({name: _in_own_words(visit, slot, rows)})
        elif slot.pattern[0] == "rules":
            adopt(visit, path=list(slot.path))


def shift_squares(visit: Visit, *, path: list[str | int], rows: Rows, after: int, by: Literal[1, -1]) -> Rows:
    return renumbered(rows, _keys(_slot(Form(visit), path), rows), after, by) if rows else rows


def _in_own_words(visit: Visit, slot: Slot, rows: Rows) -> str:
    keys, headings = _keys(slot, rows), _headings(_columns(slot), visit.say)
    top = [headings.get(key, typed) for key, typed in zip(keys, rows[0], strict=True)]
    rows = [top, *rows[1:]]
    if slot.pattern[0] == "rules":
        rows = with_events_in_words(in_order(rows, keys), keys, Form(visit).labels)
    # The other language's words are seldom wanted, and would push the rest out of sight.
    order = sorted(range(len(rows[0])), key=lambda n: visit.say == "ja" and rows[0][n].endswith("_en"))
    return "".join(_line([[*cells, *[""] * len(order)][n] for n in order], ",") for cells in rows)


def _keys(slot: Slot, rows: Rows) -> list[str]:
    known = _columns(slot)
    return [known.get(heading.strip().casefold(), heading) for heading in rows[0]]


def _headings(known: dict[str, str], lang: str) -> dict[str, str]:
    japanese = {key: typed for typed, key in reversed(known.items()) if not typed.isascii()}
    return {key: japanese.get(key, key) if lang == "ja" else key for key in known.values()}


def square_with(visit: Visit, words: str) -> dict[str, Any] | None:
    """The row of the first square whose event the board tells in these words, which are the family's."""
    draft, path = visit.draft(), ["rules", "squares"]
    board = draft.issue.game.board(None, 1)
    squares = (square for course in (board.courses if board else ()) for square in course.squares)
    said = ((each.number, draft.composer.wording.say(each.tile.note)) for each in squares if each.tile)
    number = next((n for n, note in said if words in "".join(plain(note).split())), None)
    return None if number is None else {"table": path, "square": number}


def table_of(visit: Visit, file: Path) -> list[str | int] | None:
    """The setting that names this spreadsheet."""
    return next((list(slot.path) for _, slot in _slots(Form(visit)) if _file(slot) == file), None)


def _slots(form: Form) -> Iterator[tuple[Slot, Slot]]:
    """Each with the slot that names it."""
    for top in form.top.children():
        for each in top.children() if top.pattern[0] in _DOCUMENTS else ():
            inner = [each] if top.pattern[0] == "rules" else each.children()
            yield from (
                (each, slot) for slot in inner if slot.value and form.labels.names(slot.pattern) == "table"
            )


def _slot(form: Form, path: list[str | int]) -> Slot:
    if slot := next((each for _, each in _slots(form) if list(each.path) == path), None):
        return slot
    raise BadInput(problem("studio_no_setting", name=".".join(map(str, path))))


def _file(slot: Slot) -> Path | None:
    if slot.node and isinstance(slot.value, str):
        return inside(slot.node.folder, file_and_worksheet(slot.value)[0], slot.node.place)
    return None


def _own_file(visit: Visit, slot: Slot) -> str:
    name = visit.project.own_name(path) if (path := _file(slot)) else ""
    return name if path and Path(name).suffix.lower() in TEXT_SUFFIXES and path.is_file() else ""


def _columns(slot: Slot) -> dict[str, str]:
    """Each way to head a column, with its key."""
    row = slot.child(0).members[0] if slot.container else None
    if isinstance(row, StructType):
        keys = {each.encode_name: each.encode_name for each in row.fields}
        return keys | dict(getattr(row.cls, "spellings", {}))
    return {key: key for key in COLUMNS} | SPELLINGS


def _as_read(visit: Visit, slot: Slot) -> list[tuple[int, list[str]]]:
    """From a workbook, an inherited file, or a list in issue.yaml."""
    is_listed = slot.node and isinstance(slot.node.value, list)
    node = slot.node if slot.node and is_listed else visit.project.open().source.nearest(slot.path)
    records = node.value if isinstance(node.value, list) else node.rows
    rows = [(each.place.line or 0, _cells(each)) for each in records]
    headings = list(dict.fromkeys(key for _, cells in rows for key in cells))
    return [(0, headings), *((line, [cells.get(key, "") for key in headings]) for line, cells in rows)]


def _cells(record: Node) -> dict[str, str]:
    cells = {}
    for key, value in (
        value_of(record) if isinstance(record.value, dict) else {"name": record.value}
    ).items():
        texts = value if isinstance(value, dict) else {"ja": value}
        for lang, text in texts.items():
            cells[key if lang == "ja" else f"{key}_{lang}"] = (
                ", ".join(map(str, text)) if isinstance(text, list) else text or ""
            )
    return cells


def _trimmed(cells: list[str]) -> list[str]:
    return [each.strip() for each in cells]


def _line(cells: list[str], delimiter: str) -> str:
    """A cell with any delimiter in it is quoted, or the file's own could be mistaken."""
    line = StringIO()
    is_plain = not any(mark in cell for cell in cells for mark in "\t,;" if mark != delimiter)
    csv.writer(
        line,
        delimiter=delimiter,
        lineterminator="\n",
        quoting=csv.QUOTE_MINIMAL if is_plain else csv.QUOTE_ALL,
    ).writerow(cells)
    return line.getvalue()
