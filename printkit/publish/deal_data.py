"""Deals as data, for other programs and for spreadsheets."""

import csv
from collections.abc import Iterable
from io import StringIO
from typing import Any

from printkit.rules.scenes import Deal
from printkit.rules.steps import label_of
from printkit.rules.streams import normal_seed


def deals_as_json(seed: str, deals: Iterable[tuple[int, Deal]]) -> list[dict[str, Any]]:
    return [{"seed": normal_seed(seed), "number": number, **deal.data} for number, deal in deals]


def deals_as_csv(deals: list[dict[str, Any]]) -> bytes:
    """A row for each track or roll, or else for each zone in use, in UTF-8 with the mark that Excel needs."""
    keys = [key for key in deals[0] if key not in ("seed", "number")]
    first, text = deals[0][keys[0]], StringIO()
    table = csv.writer(text)
    is_rows = isinstance(first, list) and bool(first) and isinstance(first[0], list | tuple)
    if is_rows:
        table.writerow(["seed", "number", keys[0].removesuffix("s"), *range(1, len(first[0]) + 1)])
    else:
        table.writerow(["seed", "number", "zone", "n", "pieces"])
    for deal in deals:
        head = [_as_text(deal["seed"]), deal["number"]]
        if is_rows:
            table.writerows([*head, n, *row] for n, row in enumerate(deal[keys[0]], 1))
            continue
        for key in keys:
            for n, each in enumerate(deal[key] if isinstance(deal[key], list | tuple) else [deal[key]], 1):
                if each:
                    table.writerow([*head, key, n, _as_text(label_of(each))])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
