"""Fractions, in either language: 半分, 3分の1, a quarter of."""

import re
from collections.abc import Iterator, Sequence

from printkit.claims.quantity import Quantity
from printkit.rules.numerals import Numeral, in_digits

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_SHARE = re.compile(
    r"(?P<under>[1-9][0-9]?|[二三四五六七八九十])(?:分|ぶん)の(?P<over>[1-9一二三四五])"
    r"|半分|はんぶん|半減|(?<![0-9])(?P<tenths>[1-9])割"
    r"|(?ai:\b(?:(?P<count>a|one|two|three)[ -](?P<part>third|quarter|fifth|tenth)s?|half)"
    r"(?= (?:of|your|their|the)\b))"
)


def found_in(text: str) -> Iterator[Quantity]:
    for found in _SHARE.finditer(text):
        over = found["over"] or found["tenths"] or found["count"] or "1"
        under = found["under"] or str(10 if found["tenths"] else _PARTS[(found["part"] or "half").lower()])
        percent = 100 * (1 if over in "aA" else int(in_digits(over))) // int(in_digits(under))
        yield Quantity(found[0], found.start(), (percent,), "share")


def is_apart(numeral: Numeral, shares: Sequence[Quantity]) -> bool:
    return not any(each.start <= numeral.start < each.start + len(each.text) for each in shares)
