"""Events and ways, read as people say them: 3マスすすむ, `miss a turn`, `1-3→6 4-6→12`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from printkit.rules.numerals import in_digits

GOAL = -1
"""Stands for the goal's number, where that is not yet known."""
MOVES = ("forward", "back", "go_to", "swap", "repeat")
KINDS = (
    *("forward", "back", "go_to", "miss_turn", "roll_again", "must_stop", "gain", "lose"),
    *("wait_for", "wait_for_help", "swap", "repeat", "chance", "act"),
)
WITH_A_NUMBER = ("forward", "back", "go_to", "miss_turn", "gain", "lose")
_KEYWORDS = {
    "forward": "すすむ 進む",
    "back": "もどる 戻る",
    "go_to": "ジャンプ とぶ 飛ぶ ワープ",
    "miss_turn": "やすみ 休み 休む 1回休み 一回休み",
    "roll_again": "もう1回 もう一回 もういちど もう一度",
    "must_stop": "ストップ とまる 止まる",
    "gain": "もらう プラス",
    "lose": "なくす マイナス",
    "wait_for": "まつ 待つ",
    "wait_for_help": "たすけをまつ",
    "swap": "いれかわる 入れかわる",
    "repeat": "くりかえす",
    "chance": "カード チャンス",
    "act": "おだい お題",
}
KEYWORDS = {typed: kind for kind, words in _KEYWORDS.items() for typed in (*words.split(), kind)}
"""The bare words, whose number is in a column of its own."""


class Happening(NamedTuple):
    """`who` is self, everyone, others, leader, last or chosen. `faces` are those that end a wait."""

    kind: str
    value: int | None = None
    who: str = "self"
    faces: tuple[int, ...] = ()


class Way(NamedTuple):
    """To a square: by any of these `faces`, or by exactly these `dice`, or else by choice."""

    square: int
    faces: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()


_N = r"(?P<n>[0-9]{1,4})"
_SQUARES = r"(?![0-9])(?: ?(?:マス|ます|コマ|つ|こ|歩|squares?|spaces?|steps?))?(?! ?(?:by |metres|meters|miles|minutes|years|days))"
_ON = r"(?:(?:すす|進)(?:みます|みましょう|めます|める|んで|もう|む|め|み)|前進|ぜんしん)"
_BACK = r"(?:(?:もど|戻|さが|下が)(?:ります|りましょう|される|って|ろう|る|れ|り)|(?:逆|ぎゃく|あと|後)(?:もど|戻)り|後退|バック)"
_GO = rf"(?:{_ON}|{_BACK}|(?:行|い)(?:く|きます)|ジャンプ|ワープ|とぶ|飛ぶ|移動)"
_REST = r"お?(?:休|やす)(?:みます|んで|み|む)"
_WAIT = rf"(?:ここで)?(?:(?:待|ま)(?:ちます|つ)|{_REST}|(?:すす|進|うご|動)[めけ]ない|(?:出|で)られない)?"
_POINTS = r" ?(?:点|てん|ポイント|points?|pts?)"
_THINGS = rf"(?:[^\d\s、。!]{{1,8}}?を)?{_N}(?:{_POINTS}|こ|個|枚|まい|つ)"
_PRIZES = rf"(?:{_POINTS}|(?: bonus| extra| more)? (?:points?|sweets?|cand(?:y|ies)|coins?|stars?|tokens?)\b)"
_PIECES = r" ?(?:こ|個|つ)"
_JUST = r" ?(?:[をも]|だけ)? ?"
_WON = r"(?:もら(?:えます|います|おう|う|える)|ゲット)"
_LOST = r"(?:なく(?:します|す)|[へ減](?:ります|らす|る)|失(?:います|う)|(?:落|お)とす|うしなう)"
_FACES = r"奇数|きすう|偶数|ぐうすう|odd|even|[0-9]{1,2}(?: ?(?:[-~〜,、・か+と]|or) ?[0-9]{1,2}){0,12}"
_WHO = {
    "others": r"(?:ほか|他)の(?:人|ひと|みんな|全員)|(?:the |all )?others|every(?:one|body) else",
    "everyone": r"みんな|全員|ぜんいん|every(?:one|body)|all",
    "leader": r"(?:先頭|せんとう|トップ|1位|(?:いちばん|1番)(?:前|まえ))(?:の(?:人|ひと))?|(?:the )?leader",
    "last": r"(?:最後|さいご|ビリ|びり|最下位|(?:いちばん|1番)(?:後ろ|うしろ))(?:の(?:人|ひと))?|(?:the )?last(?: player)?",
    "chosen": r"(?:好|す)きな(?:人|ひと)|(?:だれ|誰)か|any(?:one|body)|some(?:one|body)",
}
_ANYONE = "(?P<who>" + "|".join(_WHO.values()) + ")"
_TELLING = [
    ("go_to", rf"(?P<start>ふりだし|振り?出し?|スタート)(?:(?:に|へ|まで) ?{_BACK}|へ(?=[!。]|$))"),
    ("go_to", r"(?:go(?:es)? back|back|returns?) to (?:the )?(?P<start>start)"),
    (
        "go_to",
        rf"{_N}(?:番|ばん)?(?:の?マス)?(?:へ|に|まで) ?{_GO}|(?:go(?:es)?|jumps?|moves?|advances?|returns?|fly|slides?)(?: on| back| ahead| forward| straight)? to (?:square |space )?(?P<m>\d{{1,4}})",
    ),
    (
        "forward",
        rf"{_N}{_SQUARES}{_JUST}(?:[前先][にへ]|まえ[にへ])? ?{_ON}|(?P<j>\d{{1,4}}) ?マス(?:(?:前|まえ|先|さき)へ|(?:すす|進)(?:んだ|めた|んじゃ))"
        rf"|(?:(?:go(?:es)?|moves?) )?(?:forwards?|ahead|on|advances?)(?: by)? (?P<m>\d{{1,4}}){_SQUARES}"
        rf"|(?P<k>\d{{1,4}}) (?:squares?|spaces?|steps?) (?:forwards?|ahead)",
    ),
    (
        "back",
        rf"{_N}{_SQUARES}{_JUST}(?:(?:後ろ|うしろ)[にへ])? ?{_BACK}|(?P<j>\d{{1,4}}) ?マス(?:(?:後ろ|うしろ)へ|(?:もど|戻)(?:った|っちゃ|された)|(?:下|さ)がった)"
        rf"|(?:(?:go(?:es)?|moves?) )?(?:back(?:wards?)?|retreats?)(?: by)? (?P<m>\d{{1,4}}){_SQUARES}"
        rf"|(?P<k>\d{{1,4}}){_SQUARES} back",
    ),
    (
        "miss_turn",
        rf"{_N} ?(?:回|かい|ターン)の?{_JUST}(?:{_REST}|パス)|(?P<a>(?:次|つぎ)の(?:番|ばん)は){_REST}"
        r"|(?:miss(?:es)?|skips?|loses?|sits? out|waits?|rests?)(?: for)? "
        r"(?:(?P<one>a|one|your next)|(?:your next )?(?P<m>\d{1,4})) (?:turns?|go(?:es)?\b)",
    ),
    (
        "lose",
        rf"{_N}{_POINTS}の?{_JUST}(?:{_LOST}|はらう|払う|マイナス|減点|没収|なくした|[へ減]った|失った)|(?P<k>\d{{1,4}}){_PIECES}{_JUST}{_LOST}"
        rf"|(?:[-−]|マイナス ?|(?:loses?|drops?|pays?|steals?|minus|costs you) )(?P<m>\d{{1,4}}){_PRIZES}|loses? (?P<one>a) point",
    ),
    (
        "gain",
        rf"{_N}{_POINTS}の?{_JUST}(?:{_WON}|ふえる|増える|プラス|獲得|ボーナス|追加|アップ|もらえた|もらった)|(?P<k>\d{{1,4}}){_PIECES}{_JUST}{_WON}"
        rf"|(?:\+|(?:プラス|ボーナス) ?|(?:gain|win|get|take|earn|score|collect|receive|find)s? |gives you )(?P<m>\d{{1,4}}){_PRIZES}"
        r"|(?:gain|win|score)s? (?:(?P<one>a) point|(?P<j>\d{1,4})(?= for|[.!]|$))",
    ),
    (
        "roll_again",
        r"(?:サイコロを)?もう(?:1|いち|いっ)(?:回|度|ど|かい)(?:サイコロを)?(?:ふ|振)(?:れる|ろう|る)|(?:roll|throw) again",
    ),
]
"""These can hardly be anything but an event, even among a square's own words."""
_PHRASES = [
    (
        "wait_for_help",
        rf"(?:だれか|誰か|(?:次|つぎ|ほか|他)の(?:人|ひと))が(?:来る|くる|止まる|とまる)まで{_WAIT}|(?:助|たす)けを(?:待|ま)つ",
    ),
    (
        "wait_for_help",
        r"wait (?:for help|until (?:relieved|(?:some(?:one|body)|another) (?:comes|lands)(?: here)?))",
    ),
    ("wait_for", rf"(?P<faces>{_FACES})(?:の目)?[がを](?:出|で|だ)[るす]まで{_WAIT}"),
    ("wait_for", rf"wait (?:for|until you roll) (?:an? )?(?P<faces>{_FACES})"),
    (
        "swap",
        rf"(?:{_ANYONE}と)?(?:(?:場所|ばしょ|位置|コマ)を?)?(?:(?:入|い)れ(?:かわ|替わ|代わ|かえ|替え)る?|こうたい|交代|交換|こうかん|チェンジ)(?:する)?",
    ),
    ("swap", rf"swap(?: places)?(?: with {_ANYONE})?"),
    (
        "repeat",
        rf"(?:もう(?:1|いち)(?:度|ど|回))?(?:(?:同|おな)じ|(?:出|で)た)(?:目|め)?の?(?:数|かず)?だけ(?:もう(?:1|いち)(?:度|ど|回))?{_ON}",
    ),
    ("repeat", r"(?:くり|繰り)(?:かえ|返)[すし]|repeat(?: the move)?|move again"),
    *_TELLING,
    ("go_to", r"(?:(?P<start>ふりだし|振り?出し?|スタート)[にへ]?)|to (?:the )?(?P<s>start)"),
    ("go_to", rf"(?P<goal>ゴール|あがり|上がり)(?:へ|に|まで)?{_GO}?|(?:go )?to (?:the )?(?P<g>goal)"),
    ("go_to", rf"{_N}(?:番|ばん)?(?:の?マス)?へ|to (?P<m>\d{{1,4}})"),
    ("lose", rf"{_THINGS}を?(?:なくす|へる|減る|はらう|落とす|おとす|失う)|lose (?P<m>\d{{1,4}})"),
    (
        "gain",
        rf"{_THINGS}を?(?:もら(?:う|える|って)|ゲット|ひろう)|(?:gain )?(?P<m>\d{{1,4}}){_POINTS}|gain (?P<k>\d{{1,4}})",
    ),
    ("back", rf"[-−]{_N}(?:マス|ます)|{_BACK}"),
    ("forward", rf"\+?{_N}(?:マス|ます| squares?)|{_ON}"),
    ("miss_turn", rf"{_REST}|miss {_N}"),
    ("roll_again", r"もう(?:1|いち|いっ)(?:回|度|ど|かい)"),
    ("must_stop", r"(?:かならず|必ず|ここで)?(?:ストップ|(?:止|と)ま[るれ])|(?:must )?stop(?: here)?"),
    (
        "chance",
        r"[^\d\s、。!]{0,10}?カード(?:を(?:1枚|1まい)?(?:(?:引|ひ)(?:く|こう)|めくる))?|チャンス|(?:draw|take) a (?:chance )?card|chance(?: card)?",
    ),
    ("act", r"お題|おだい|やってみよう|ものまね|まねっこ|act(?: it out)?"),
]
_SUBJECT = re.compile(rf"{_ANYONE}(?:[がはもで]|[:、,] ?| )?")
_BETWEEN = re.compile(r"(?:[\s、,。.!;/&・]|\+(?![0-9])|して|そして|さらに|から|and\b|then\b)*")
_WAY = re.compile(
    rf"[\s、,;/]*(?:(?P<faces>{_FACES}) ?(?:の目)?(?:→|->|⇒|:|=|なら|は) ?)?(?P<to>[0-9]{{1,4}}|ゴール|あがり|goal|スタート|ふりだし|start)へ?(?: ?(?:か|or))?"
)
_LONGEST = 200


def plain(typed: str) -> str:
    return in_digits(" ".join(normalize("NFKC", typed).casefold().split()))


def keyword(typed: str) -> str | None:
    return KEYWORDS.get(normalize("NFKC", typed).strip().casefold().replace(" ", "_"))


@lru_cache(maxsize=1024)
def read_events(typed: str) -> tuple[Happening, ...] | None:
    """None if any of it is not understood. What has no subject of its own is the player's."""
    if kind := keyword(typed):
        return (Happening(kind, None, "chosen" if kind == "swap" else "self"),)
    text, at, found = plain(typed), 0, []
    while len(text) <= _LONGEST and (at := _end(_BETWEEN.match(text, at))) < len(text):
        subject = _SUBJECT.match(text, at)
        readings = [(each, "self") for each in _matches(_PHRASES, text, at)]
        if subject:
            later = _matches(_PHRASES, text, subject.end())
            readings += ((each, _who(subject["who"])) for each in later if each[0] in WITH_A_NUMBER)
        if not readings:
            return None
        (kind, match), who = max(readings, key=lambda each: (each[0][1].end(), each[1] != "self"))
        found.append(_happening(kind, match, who))
        at = match.end()
    return tuple(found) or None


def events_told(words: str) -> dict[Happening, str]:
    """Those that a square's or a card's own words speak of, each with its phrase. They make no event."""
    text = plain(words)[:_LONGEST]
    starts = (at for at in range(len(text)) if not (at and text[at - 1].isascii() and text[at - 1].isalnum()))
    found, end = {}, 0
    for at in starts:
        if at >= end and (matches := _matches(_TELLING, text, at)):
            found[_happening(*matches[0], "self")] = matches[0][1][0]
            end = matches[0][1].end()
    return found


def _end(match: re.Match[str] | None) -> int:
    return match.end() if match else 0


def _matches(phrases: list[tuple[str, str]], text: str, at: int) -> list[tuple[str, re.Match[str]]]:
    return [(kind, match) for kind, pattern in phrases if (match := re.compile(pattern).match(text, at))]


def _who(typed: str) -> str:
    return next(who for who, pattern in _WHO.items() if re.fullmatch(pattern, typed))


def _happening(kind: str, match: re.Match[str], who: str) -> Happening:
    given = {name: text for name, text in match.groupdict().items() if text}
    fixed = {"start": 0, "s": 0, "goal": GOAL, "g": GOAL, "one": 1, "a": 1}
    numbers = (
        int(text) if text.isdigit() else fixed.get(name)
        for name, text in given.items()
        if name not in ("faces", "who")
    )
    if kind == "swap":
        who = _who(given["who"]) if "who" in given else "chosen"
    return Happening(kind, next(numbers, None), who, tuple(_faces(given.get("faces", ""))))


def _faces(typed: str) -> Iterator[int]:
    """Odd and even run on past any dice, and are cut to size by the caller."""
    if typed and not typed[0].isdigit():
        yield from range(1 if typed in ("奇数", "きすう", "odd") else 2, 41, 2)
    for low, high in re.findall(r"([0-9]+)(?: ?[-~〜] ?([0-9]+))?", typed):
        yield from range(int(low), int(high or low) + 1)


@lru_cache(maxsize=1024)
def read_ways(typed: str) -> tuple[Way, ...] | None:
    text, at, found = plain(typed), 0, []
    while len(text) <= _LONGEST and at < len(text):
        if not (match := _WAY.match(text, at)):
            return None
        to, faces = match["to"], tuple(_faces(match["faces"] or ""))
        square = int(to) if to.isdigit() else GOAL if to in ("ゴール", "あがり", "goal") else 0
        is_a_pair = any(sign in (match["faces"] or "") for sign in "+と")
        found.append(Way(square, (), tuple(sorted(faces))) if is_a_pair else Way(square, faces))
        at = match.end()
    return tuple(found) if at else () if not text else None
