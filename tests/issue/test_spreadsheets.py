"""Squares and names, in every form that a spreadsheet saves them."""

import csv
import io
import unicodedata
from datetime import timedelta

import pytest
from helpers import own_issue, write
from openpyxl import Workbook

from printkit import BadInput, load_issue
from printkit.issue.spreadsheet import read_names

SQUARES = [
    ["number", "text", "event", "value"],
    [1, 'だんご, "3本"; ①髙～', "gain", 3],
    [2, "バスで\nひとっとび", "go_to", 9],
    [7, "ひとやすみ", "miss_turn", None],
    [20, "あがり", None, None],
]
NAMES = [["No", "name"], [1, "髙橋 あおい"], [2, "Smith, Jo"], [3, "ゆづき"]]
JAPANESE = {
    "number": "番号",
    "text": "文",
    "event": "できごと",
    "value": "数",
    "name": "名前",
    "gain": "もらう",
    "go_to": "ジャンプ",
    "miss_turn": "１回休み",
}


def as_csv(rows, encoding="utf-8", delimiter=",", newline="\r\n", head="", form="NFC"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return "table.csv", unicodedata.normalize(form, head + text.getvalue()).encode(encoding)


def as_xlsx(rows):
    book, data = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return "table.xlsx", data.getvalue()


def spaced_out(rows):
    """A title, an empty column on the left, and empty rows between and after."""
    empty = [None] * (len(rows[0]) + 1)
    return [["4月号の表", *empty[1:]], empty, *(each for row in rows for each in ([None, *row], empty))]


FORMS = {
    "plain": lambda rows: as_csv(rows, newline="\n"),
    "BOM and CRLF": lambda rows: as_csv(rows, "utf-8-sig"),
    "cp932": lambda rows: as_csv(rows, "cp932"),
    "UTF-16 with tabs": lambda rows: as_csv(rows, "utf-16", "\t"),
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "sep=": lambda rows: as_csv(rows, delimiter="|", head="sep=|\r\n"),
    "decomposed kana": lambda rows: as_csv(rows, form="NFD"),
    "title and empty rows": lambda rows: as_csv(spaced_out(rows)),
    "Japanese headings": lambda rows: as_csv(
        [[JAPANESE.get(cell, cell) for cell in row] for row in rows], "cp932"
    ),
    "columns reversed": lambda rows: as_csv([row[::-1] for row in rows]),
    "a column of notes": lambda rows: as_csv([[*row, "メモ"] for row in rows]),
    "xlsx": as_xlsx,
    "xlsx with title and empty rows": lambda rows: as_xlsx(spaced_out(rows)),
}


def squares_in(folder, name, data):
    own_issue(folder, f"rules: {{squares: {name}}}", "2027-04")
    (folder / name).write_bytes(data)
    return load_issue(folder).game.rules.squares


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_squares(tmp_path, form):
    squares = squares_in(tmp_path, *FORMS[form](SQUARES))
    assert [[each.number, each.text, each.event, each.value] for each in squares] == SQUARES[1:]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_names(tmp_path, form):
    name, data = FORMS[form](NAMES)
    (tmp_path / name).write_bytes(data)
    assert read_names(tmp_path / name) == ["髙橋 あおい", "Smith, Jo", "ゆづき"]


@pytest.mark.parametrize("text", ["あおい\n\nはると\n", "あおい,はると", "あおい,\nはると,\n"])
def test_names_need_no_heading(tmp_path, text):
    assert read_names(write(tmp_path / "names.txt", text)) == ["あおい", "はると"]


def test_several_columns_of_names_are_not_guessed_at(tmp_path):
    with pytest.raises(BadInput, match="none is headed `name`"):
        read_names(write(tmp_path / "names.csv", "山田,あおい\n鈴木,はると"))


def test_a_column_for_each_language(tmp_path):
    (goal,) = squares_in(tmp_path, *as_csv([["number", "text", "text_en"], [20, "あがり", "Home"]]))
    assert goal.text == {"ja": "あがり", "en": "Home"}


@pytest.mark.parametrize(
    ("file", "code", "line"),
    [
        (as_csv([["number", "evnt"], [20]]), "unknown_column", 1),
        (as_csv([["number", "text", "文"], [20]]), "listed_twice", 1),
        (as_csv([["number", "text"], [20, "Hello", "dog"]]), "cell_without_heading", 2),
        (as_csv([[1, "あ"], [20, "い"]]), "no_headings", None),
        (as_csv(spaced_out([["number"], [1], ["two"], [20]])), "not_a_number", 7),
        (as_xlsx(spaced_out([["number"], [1], ["two"], [20]])), "not_a_number", 7),
        (as_xlsx([["number", "text"], [20, timedelta(hours=30)]]), "cell_is_a_date", 2),
        (as_xlsx([["number"], ["=19+1"]]), "formula_without_value", 2),
        (("table.xlsx", b"number\n20"), "bad_table", None),
    ],
)
def test_faults_are_reported_at_their_row(tmp_path, file, code, line):
    with pytest.raises(BadInput) as caught:
        squares_in(tmp_path, *file)
    (fault,) = caught.value.problems
    assert (fault.code, fault.place.file, fault.place.line) == (code, str(tmp_path / file[0]), line)
