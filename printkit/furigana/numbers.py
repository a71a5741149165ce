"""Numbers with their counters, whose sounds change with each other: いっぽん, にほん, さんぼん."""

import re
import unicodedata

from printkit.furigana.kana import Ruby, reading_table

_DIGITS = dict(
    zip(
        "〇一二三四五六七八九",
        ["れい", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう"],
        strict=True,
    )
)
_UNITS = {"十": "じゅう", "百": "ひゃく", "千": "せん", "万": "まん", "億": "おく"}
_SOUNDS = _DIGITS | _UNITS | {"何": "なん"}
_BLENDS = {
    "三百": "さんびゃく",
    "六百": "ろっぴゃく",
    "八百": "はっぴゃく",
    "三千": "さんぜん",
    "八千": "はっせん",
}
_BLENDS |= {"一千": "いっせん", "何百": "なんびゃく", "何千": "なんぜん"}

_COUNTERS = reading_table(
    """本ほん 匹ひき 杯はい 遍へん 分ふん 歩ほ 泊はく 発はつ 票ひょう 敗はい 班はん 分間ふんかん
    回かい 個こ 階かい 件けん 軒けん 曲きょく 巻かん 級きゅう 回戦かいせん
    冊さつ 歳さい 才さい 足そく 周しゅう 週しゅう 週間しゅうかん 勝しょう 銭せん 色しょく 種しゅ 種類しゅるい
    章しょう 升しょう 寸すん 尺しゃく 隻せき 点てん 頭とう 等とう 通つう 着ちゃく 丁ちょう
    対たい 手て 枚まい 名めい 番ばん 度ど 台だい 倍ばい 秒びょう 問もん 位い 号ごう 段だん 列れつ 羽わ 面めん
    里り 両りょう 人にん 円えん 年ねん 年生ねんせい 年間ねんかん 時じ 時間じかん 日にち 月がつ"""
)
_VOICED = {
    "本": "ぼん",
    "匹": "びき",
    "杯": "ばい",
    "遍": "べん",
    "軒": "げん",
    "階": "がい",
    "足": "ぞく",
    "羽": "ば",
}
"""After ん."""
_NATIVE = ("", "ひと", "ふた", "みっ", "よっ", "いつ", "むっ", "なな", "やっ", "ここの")
_DAYS = {
    2: "ふつか",
    3: "みっか",
    4: "よっか",
    5: "いつか",
    6: "むいか",
    7: "なのか",
    8: "ようか",
    9: "ここのか",
}
_WHOLE = {("人", 1): "ひとり", ("人", 2): "ふたり", ("日", 10): "とおか", ("日", 20): "はつか"}
_WHOLE |= {("日", day): kana for day, kana in _DAYS.items()} | {
    ("日", 14): "じゅうよっか",
    ("日", 24): "にじゅうよっか",
}
_SPECIAL = {
    "四": dict.fromkeys("人円年時", "よ") | {"月": "し"},
    "七": dict.fromkeys("時月", "しち"),
    "九": dict.fromkeys("時月", "く"),
}
_SHORTENED = {"一": "kstp", "六": "kp", "八": "kstp", "十": "kstp", "百": "kp"}
"""Before which consonants a number's last sound becomes っ."""
_ROWS = {"k": "かきくけこ", "s": "さしすせそ", "t": "たちつてと", "p": "はひふへほぱぴぷぺぽ"}
_IN_KANA = re.compile("[ぱぴぷぺぽ]|こ(?![のれこそと])|かい|さつ|さい|てん|[かヶヵカケ]月")

NUMBER = re.compile(f"(?:[0-9０-９][0-9０-９,]*|[{''.join(_SOUNDS)}])+")
_COUNTER = re.compile("|".join(sorted(_COUNTERS, key=len, reverse=True)))


def counter_after(text: str, position: int) -> str:
    return match[0] if (match := _COUNTER.match(text, position)) else ""


def read_number(text: str, start: int, end: int, counter: str) -> list[Ruby]:
    """For the number from `start` to `end`, and the counter that follows it, if any. Digits get no ruby."""
    typed, after = unicodedata.normalize("NFKC", text[start:end]).replace(",", ""), end + len(counter)
    value, last = _value(typed), _last_sound(typed)
    if counter == "日" and value == 1 and re.search("[0-9０-９一-鿿]月$", text[:start]):
        return [Ruby(start, after, "ついたち")]
    if whole := _WHOLE.get((counter, value)):
        return [Ruby(start, after, whole)]
    if text.startswith("つ", end) and 0 < value < 10:
        return [] if typed.isdigit() else [Ruby(start, end, _NATIVE[value])]
    kana = _COUNTERS.get(counter, "")
    first = kana[:1] or (
        "" if not _IN_KANA.match(text, end) else "か" if text[end + 1 :][:1] == "月" else text[end]
    )
    row = next((row for row, sounds in _ROWS.items() if first and first in sounds), "-")
    is_shortened = row in _SHORTENED.get(last, "")
    if last in "三千万何" and counter in _VOICED:
        kana = _VOICED[counter]
    elif row == "p" and kana and (is_shortened or last in "三千万何" or (last, counter[0]) == ("四", "分")):
        kana = chr(ord(kana[0]) + 2) + kana[1:]
    rubies = []
    for part in re.finditer(f"[{''.join(_SOUNDS)}]+", text[start:end]):
        sound = "".join(_BLENDS.get(n) or _SOUNDS[n] for n in re.findall(f"{'|'.join(_BLENDS)}|.", part[0]))
        if start + part.end() == end and (special := _SPECIAL.get(last, {}).get(counter[:1])):
            sound = sound.removesuffix(_SOUNDS[last]) + special
        elif start + part.end() == end and is_shortened:
            sound = sound[:-1] + "っ"
        rubies.append(Ruby(start + part.start(), start + part.end(), sound))
    return [*rubies, Ruby(end, after, kana)] if counter else rubies


def _value(typed: str) -> int:
    """Of a number under a hundred. Any other is 0."""
    if typed.isascii():
        return int(typed) if len(typed) < 3 else 0
    if not (match := re.fullmatch("(?:([二三四五六七八九]?)(十))?([一二三四五六七八九]?)", typed)):
        return 0
    tens, ones = (list(_DIGITS).index(digit or "〇") for digit in (match[1], match[3]))
    return 10 * (tens or 1) + ones if match[2] else ones


def _last_sound(typed: str) -> str:
    """The kanji of the sound that the number ends in: 十 for 30, 百 for 1200."""
    if not typed[-1].isascii():
        return typed[-1]
    zeros = len(typed) - len(typed.rstrip("0"))
    return list(_DIGITS)[int(typed[-1])] if zeros in (0, len(typed)) else "十百千万"[min(zeros, 4) - 1]
