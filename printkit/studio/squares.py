"""A board's squares in the grid: in the author's words, and renumbered when one comes or goes."""

import re
from collections.abc import Callable

from printkit.games.race.phrases import KEYWORDS, keyword, read_events, read_ways
from printkit.studio.labels import Labels

Rows = list[list[str]]
_NUMBER = re.compile(r"\d+")


def in_order(rows: Rows, keys: list[str]) -> Rows:
    """By their numbers, if every row has one."""
    numbers = [dict(zip(keys, cells, strict=False)).get("number", "") for cells in rows[1:]]
    if not all(map(str.isdecimal, numbers)):
        return rows
    return [rows[0], *sorted(rows[1:], key=lambda cells: int(cells[keys.index("number")]))]


def with_events_in_words(rows: Rows, keys: list[str], labels: Labels) -> Rows:
    """A square with no words of its own would print its event as typed, so it keeps its number apart."""
    if "event" not in keys:
        return rows
    records = [dict(zip(keys, cells, strict=False)) for cells in rows[1:]]
    for record in records:
        if kind := keyword(record.get("event", "")):
            phrase, value = labels.found(f"column.event.said={kind}"), record.get("value", "")
            if phrase and record.get("text") and ("N" in phrase) == bool(value):
                record |= {"event": phrase.replace("N", value), "value": ""}
            elif labels.lang == "ja":
                record["event"] = next(typed for typed, each in KEYWORDS.items() if each == kind)
        if "leaps" in record:
            record["leaps"] = record["leaps"].replace(":", "→" if labels.lang == "ja" else ":")
    kept = [key for key in keys if key != "value" or any(each.get(key) for each in records)]
    return [
        [rows[0][keys.index(key)] for key in kept],
        *([each.get(key, "") for key in kept] for each in records),
    ]


def renumbered(rows: Rows, keys: list[str], after: int, by: int) -> Rows:
    """Each square past that number moves `by`, and every jump and road to it follows."""

    def moved(cell: str, targets: Callable[[str], list[int]]) -> str:
        for found in reversed(list(_NUMBER.finditer(cell))):
            other = f"{cell[: found.start()]}{int(found[0]) + by}{cell[found.end() :]}"
            if int(found[0]) > after and sum(targets(other)) - sum(targets(cell)) == by:
                cell = other
        return cell

    def row(cells: list[str]) -> list[str]:
        is_a_jump = any(
            key == "event" and keyword(cell) == "go_to" for key, cell in zip(keys, cells, strict=False)
        )
        readers = {"number": _numbers, "event": _jumps, "next": _roads, "leaps": _roads}
        readers |= {"value": _numbers} if is_a_jump else {}
        return [
            moved(cell, readers[key]) if key in readers else cell
            for key, cell in zip(keys, cells, strict=False)
        ]

    return [rows[0], *map(row, rows[1:])]


def _numbers(cell: str) -> list[int]:
    return list(map(int, _NUMBER.findall(cell)))


def _jumps(cell: str) -> list[int]:
    return [each.value or 0 for each in read_events(cell) or () if each.kind == "go_to"]


def _roads(cell: str) -> list[int]:
    return [each.square for each in read_ways(cell) or ()]
