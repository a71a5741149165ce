"""Deals as data, for other programs and for spreadsheets."""

import csv
from collections.abc import Iterable
from io import StringIO
from typing import Any

from printkit.rules.scenes import Deal
from printkit.rules.streams import normal_seed


def deals_as_json(seed: str, deals: Iterable[tuple[int, Deal]]) -> list[dict[str, Any]]:
    return [{"seed": normal_seed(seed), "number": number, **deal.data} for number, deal in deals]


def deals_as_csv(deals: list[dict[str, Any]]) -> bytes:
    """A row for each track or roll, in UTF-8 with the mark that Excel needs."""
    key = next(key for key in deals[0] if key not in ("seed", "number"))
    text = StringIO()
    table = csv.writer(text)
    table.writerow(["seed", "number", key.removesuffix("s"), *range(1, len(deals[0][key][0]) + 1)])
    for deal in deals:
        # An apostrophe keeps a spreadsheet from running a seed as a formula.
        seed = f"'{deal['seed']}" if deal["seed"].startswith(("=", "+", "-", "@")) else deal["seed"]
        table.writerows([seed, deal["number"], n, *row] for n, row in enumerate(deal[key], 1))
    return text.getvalue().encode("utf-8-sig")
