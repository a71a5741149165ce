"""A number or date as its cell's format shows it in Excel. None for a format that is not understood."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_PIECE = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|G/標準|AM/PM|([ymdhsag])\1*|E[+-]0+|.', re.IGNORECASE
)
_DIGITS = "0#?"
_WEEK = "月火水木金土日"
_ERAS = ((date(2019, 5, 1), "R", "令和"), (date(1989, 1, 8), "H", "平成"), (date(1926, 12, 25), "S", "昭和"))
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = "January February March April May June July August September October November December"
# Excel saves the short date as this, and shows it in the computer's own way.
_AS_IN_JAPAN = {"mm-dd-yy": "yyyy/m/d", "m/d/yy h:mm": "yyyy/m/d h:mm"}
JAPANESE_DATES = {
    **dict.fromkeys((27, 36, 50, 57), "ge.m.d"),
    **dict.fromkeys((28, 29, 51, 54, 58), 'ggge"年"m"月"d"日"'),
    30: "m/d/yy",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"時"mm"分"',
    33: 'h"時"mm"分"ss"秒"',
    **dict.fromkeys((34, 52, 55), 'yyyy"年"m"月"'),
    **dict.fromkeys((35, 53, 56), 'm"月"d"日"'),
}
"""Japanese Excel saves these by number alone (ECMA-376, 18.8.30), which openpyxl does not know."""


def is_date(pattern: str) -> bool:
    return any(re.fullmatch("[ymdhsge]+|aaaa?", piece, re.IGNORECASE) for piece in _sections(pattern)[0])


def general(value: float) -> str:
    return str(int(value)) if value == int(value) and abs(value) < 1e15 else f"{value:.10g}"


def shown_number(value: float, pattern: str) -> str | None:
    sections = _sections(pattern)
    chosen = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    pieces, sign = sections[chosen], "-" if value < 0 and not chosen else ""
    if re.search(r"\[[<>=]|\[DBNum|E[+-]0", pattern, re.IGNORECASE):
        return None
    places = [n for n, piece in enumerate(pieces) if piece in _DIGITS]
    if not places:
        whole = ("general", "g/標準", "@")
        return sign + "".join(
            general(abs(value)) if each.lower() in whole else _literal(each) for each in pieces
        )
    first, last = places[0] - (pieces[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    number = Decimal(f"{abs(value):.15g}") * 100 ** pieces.count("%")
    while pieces[last : last + 1] == [","]:
        number, pieces = number / 1000, [*pieces[:last], *pieces[last + 1 :]]
    if (digits := _digits(number, "".join(pieces[first:last]))) is None:
        return None
    return (sign + "".join([*map(_literal, pieces[:first]), digits, *map(_literal, pieces[last:])])).strip()


def shown_text(text: str, pattern: str) -> str:
    pieces = _sections(pattern)[-1]
    return "".join(text if each == "@" else _literal(each) for each in pieces) if "@" in pieces else text


def shown_date(value: date | time | timedelta, pattern: str) -> str | None:
    if isinstance(value, timedelta):
        return None
    day = value if isinstance(value, date) else date(1900, 1, 1)
    clock = value.time() if isinstance(value, datetime) else value if isinstance(value, time) else time()
    pieces = _sections(_AS_IN_JAPAN.get(pattern, pattern))[0]
    keys = [piece.lower() if piece[0].lower() in "ymdhsage" and piece.isascii() else "" for piece in pieces]
    start, letter, era = next((each for each in _ERAS if day.toordinal() >= each[0].toordinal()), _ERAS[-1])
    hour = (clock.hour % 12 or 12) if "am/pm" in keys else clock.hour
    month, weekday = _MONTHS.split()[day.month - 1], day.weekday()
    said = {"yy": f"{day.year % 100:02}", "yyyy": str(day.year), "e": str(day.year - start.year + 1)}
    said |= {"g": letter, "gg": era[0], "ggg": era, "aaa": _WEEK[weekday], "aaaa": f"{_WEEK[weekday]}曜日"}
    said |= {"mmm": month[:3], "mmmm": month, "ddd": _DAYS[weekday][:3], "dddd": _DAYS[weekday]}
    said["am/pm"] = "AM" if clock.hour < 12 else "PM"
    for key, number in (
        ("m", day.month),
        ("d", day.day),
        ("h", hour),
        ("n", clock.minute),
        ("s", clock.second),
    ):
        said |= {key: str(number), key * 2: f"{number:02}"}
    for n, key in enumerate(keys):
        before, after = "".join(keys[:n])[-1:], "".join(keys[n + 1 :])[:1]
        if key in ("m", "mm") and (before == "h" or after == "s"):
            keys[n] = "n" * len(key)
    if not all(key in said for key in keys if key):
        return None
    return "".join(said[key] if key else _literal(piece) for key, piece in zip(keys, pieces, strict=True))


def _sections(pattern: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for piece in _PIECE.finditer(pattern):
        if piece[0] == ";":
            sections.append([])
        else:
            sections[-1].append(piece[0])
    return sections


def _literal(piece: str) -> str:
    """Colours and padding print nothing, and `[$¥-411]` prints its sign."""
    if piece[0] == "[":
        return piece[2:-1].partition("-")[0] if piece[1] == "$" else ""
    return piece[1:].removesuffix('"') if piece[0] in '"\\' else "" if piece[0] in "_*" else piece


def _digits(number: Decimal, pattern: str) -> str | None:
    if fraction := re.fullmatch(r"([#0]+\\? )?[?#0]+/([?#0]+)", pattern):
        whole = int(number) if fraction[1] else 0
        rest = Fraction(number - whole).limit_denominator(10 ** len(fraction[2]) - 1)
        return f"{whole or ''} {rest}".strip() if rest.denominator > 1 else str(whole + rest)
    if not (parts := re.fullmatch(r"([0#?,]*)(?:\.([0#?]{0,12}))?", pattern)) or number >= 10**15:
        return None
    before, after = parts[1], parts[2] or ""
    rounded = number.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    units = units.lstrip("0").zfill(before.count("0"))
    return f"{units}.{decimals.rstrip('0').ljust(after.count('0'), '0')}" if after else units
