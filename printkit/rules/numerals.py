"""Numbers however they are spelt: 3, ３, 三, みっつ, さんまい, three."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_KANJI = {sign: n for n, sign in enumerate("〇一二三四五六七八九")}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_THINGS = "ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ"
_WHOLE = {word: (n, "つ") for n, word in enumerate(_THINGS.split(), 1)}
_WHOLE = {"ひとつぶ": (1, "つぶ"), "ふたつぶ": (2, "つぶ"), **_WHOLE}
_WHOLE |= {"ひとり": (1, "人"), "ふたり": (2, "人")}
_KANA = "いち|いっ に さん よん|よ ご ろく|ろっ なな|しち はち|はっ きゅう"
_DIGITS = {kana: n for n, forms in enumerate(_KANA.split(), 1) for kana in forms.split("|")}
_DIGIT = "|".join(_DIGITS)
_COUNTERS = "こ|まい|てん|かい|かいせん|にん|つぶ|ばい|ます|マス|くみ|しゅるい|さい|ぷん|えん"
_THEN = (
    r"$|[\s、。!]|ずつ|まで|から|だ|しか|です|お?やす|お?休|に[なし]"
    "|[ふもすめくでのをがはひわつあ]|[ァ-ン一-龥]"
)
"""What may follow a number in kana and its counter. Otherwise it is likely part of a word."""
_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ONES = {word: n for n, word in enumerate(f"{_ENGLISH} sixteen seventeen eighteen nineteen".split())}
_DECADES = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_TENS = {word: n * 10 for n, word in enumerate(_DECADES, 2)}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_WORD = "|".join((*_ONES, *_TENS, *_TIMES))
_NUMERAL = re.compile(
    r"(?P<digits>(?<![0-9A-Za-z.])(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})(?![0-9]|\.[0-9]))(?P<myriad>万)?"
    r"|(?P<kanji>[〇一二三四五六七八九十百千万]{1,12})"
    rf"|(?P<whole>{'|'.join(_WHOLE)})(?!め)"
    rf"|(?P<native>ひと|ふた)(?=マス|ます目|組|くみ|ペア)"
    rf"|(?:^|(?<=[\sをはがでのにもとらり、「!…。.]))"
    rf"(?P<kana>(?:(?:{_DIGIT})?(?:じゅう|じゅっ|じっ))(?:{_DIGIT})?|{_DIGIT}|ひゃく)(?=(?:{_COUNTERS})(?:{_THEN}))"
    rf"|(?i:\b(?P<english>(?:an? (?=dozen|hundred|thousand))?(?:{_WORD})(?:[- ](?:{_WORD}))*)\b)"
)


class Numeral(NamedTuple):
    """`counter` is one that the word holds, as みっつ does. One `in_words` may be part of another word."""

    start: int
    end: int
    value: int
    counter: str = ""
    in_words: bool = False


def numerals(text: str) -> Iterator[Numeral]:
    """Full-width digits must have been made narrow."""
    for found in _NUMERAL.finditer(text):
        span = found.span()
        if found["digits"]:
            yield Numeral(*span, int(found["digits"].replace(",", "")) * (10_000 if found["myriad"] else 1))
        elif found["kanji"]:
            yield Numeral(*span, _in_kanji(found["kanji"]), in_words=True)
        elif found["whole"]:
            yield Numeral(*span, *_WHOLE[found["whole"]], in_words=True)
        elif found["native"]:
            yield Numeral(*span, 1 if found["native"] == "ひと" else 2)
        elif found["kana"]:
            yield Numeral(*span, _in_kana(found["kana"]))
        else:
            yield Numeral(*span, _in_english(found["english"]))


def in_digits(typed: str) -> str:
    """With every number in digits, even one that is part of a word."""
    text = unicodedata.normalize("NFKC", typed)
    for each in reversed(list(numerals(text))):
        text = f"{text[: each.start]}{each.value}{each.counter}{text[each.end :]}"
    return text


def _in_kanji(signs: str) -> int:
    whole = part = digits = 0
    for sign in signs:
        if sign == "万":
            whole, part, digits = (part + digits or 1) * 10_000, 0, 0
        elif sign in _POWERS:
            part, digits = part + (digits or 1) * _POWERS[sign], 0
        else:
            digits = digits * 10 + _KANJI[sign]
    return whole + part + digits


def _in_kana(word: str) -> int:
    *tens, ones = re.split("じゅう|じゅっ|じっ", word)
    return 100 if word == "ひゃく" else sum(10 * _DIGITS.get(each, 1) for each in tens) + _DIGITS.get(ones, 0)


def _in_english(words: str) -> int:
    value = 0
    for word in re.split("[- ]", words.lower()):
        value = (value or 1) * _TIMES[word] if word in _TIMES else value + (_ONES | _TENS).get(word, 0)
    return value
