"""Where columns of an author's own go on a card, in a layout that cannot know their headings."""

import re
from collections.abc import Sequence

from printkit.issue.piece_rows import PieceRow
from printkit.rules.layouts import COLUMNS
from printkit.rules.settings import Phrase, in_language

SIZE_COLUMNS = ("size", "大きさ")
NUMBERINGS = ("no", "no.", "id", "#", "番号")
STATS = ("stat1", "stat2", "stat3", "stat4")
LINES = ("line1", "line2")
PLACES = ("kind", "flavour", *STATS, *LINES, *(f"{each}_name" for each in (*STATS, *LINES)))
_BY_HEADING = {
    "kind": re.compile("種類|種別|しゅるい|タイプ|分類|属性|カテゴリ|kind|type|category"),
    "flavour": re.compile("ひとこと|一言|フレーバー|セリフ|せりふ|flavou?r|quote"),
}
_LONGEST_STAT = 4
_COLOURS = ("red", "blue", "green", "purple", "orange", "sky", "pink", "brown", "yellow", "black")


def places_of(rows: Sequence[PieceRow], headings: Sequence[str]) -> dict[str, str]:
    """Each place's column, in the order of the headings. A column may be left without a place."""
    places: dict[str, str] = {}
    for column in headings:
        cells = [in_language(row.cells[column], "ja") for row in rows if column in row.cells]
        if cells and column not in (*COLUMNS, *SIZE_COLUMNS, *NUMBERINGS):
            named = (place for place, words in _BY_HEADING.items() if words.search(column))
            is_short = max(map(len, cells)) <= _LONGEST_STAT and len(column) <= (8 if column.isascii() else 5)
            suited = (*named, *(STATS if is_short else ()), *LINES)
            if place := next((each for each in suited if each not in places), None):
                places[place] = column
    return places


def placed(rows: Sequence[PieceRow], places: dict[str, str]) -> list[PieceRow]:
    """With each such cell under its place's name too. A card with no colour has that of its kind."""
    colours: dict[str, str] = {}

    def cells_of(row: PieceRow) -> dict[str, Phrase]:
        cells = {place: row.cells[column] for place, column in places.items() if column in row.cells}
        cells |= {f"{each}_name": _as_typed(places[each]) for each in cells if each not in _BY_HEADING}
        if "kind" in cells:
            cells["colour"] = colours.setdefault(str(cells["kind"]), _COLOURS[len(colours) % len(_COLOURS)])
        return row.cells | cells | {key: row.cells[key] for key in row.cells.keys() & {"colour"}}

    return [row._replace(cells=cells_of(row)) for row in rows]


def _as_typed(column: str) -> str:
    """A heading is read in lower case."""
    return column.upper() if len(column) <= 3 or not column.isascii() else column.capitalize()
