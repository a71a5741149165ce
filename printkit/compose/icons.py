"""Which drawing stands for a chapter, or for a step of a turn."""

import re
from collections.abc import Mapping
from pathlib import Path

from printkit.problems import Place

_CHAPTERS = {
    "bulb": "ヒント|こつ|コツ|作戦|hint|tips|tactic",
    "question": "Q&A|こんなとき|質問|question|faq",
    "open_book": "おはなし|お話|ものがたり|物語|story",
    "box": "用意|入っている|内容|need|component|in the box",
    "glue": "作りかた|作り方|組み立て|assembl|to make",
    "checklist": "準備|じゅんび|set ?up|setting up|ready",
    "one_player": "ひとりで|1人で|solo|alone",
    "gold_star": "とくべつ|特別|特殊|できごと|special|house_rules|event",
    "trophy": "得点|点数|勝ち|勝敗|勝利|終了|役|scor|winn|patterns",
    "card_fan": "一覧|card_list|list of",
    "scissors": "シート|sheet|closing",
    "round_table": "あそびかた|遊び方|遊びかた|あそび方|ルール|play|rules|sample_turns",
}
_STEPS = {
    "step_roll": r"サイコロ.{0,12}[ふ振]|\broll",
    "step_deal": r"くばり|くばる|配[りる]|ならべ[まるて]|\bdeal|\blay",
    "step_take": r"引き取[りる]|もら[いう]|\btake",
    "step_draw": r"引[きくい]|\bdraw",
    "step_flip": r"めく[りるっ]|表に|\bturn (?:over|up)|\bflip",
    "step_pass": r"わた[しす]|\bgive|\bpass",
    "step_play": r"出[しす]|すて[まる]|\bplay|\bdiscard|\blead",
    "round_table": r"みんな|全員|\bevery",
    "step_move": r"進[みむめ]|\bmove",
    "pencil": r"書[きくい]|\bwrite",
    "speech": r"言[いうっ]|読[みむん]|\bsay|\bread",
    "trophy": r"勝[ちつっ]|\bwin",
}


def chapter_icon(heading: str, place: Place | None) -> str:
    """By its words, or else by its section's file. A chapter of no known kind has none."""
    return _first(_CHAPTERS, heading) or _first(_CHAPTERS, Path(place.file).stem if place else "")


def step_icon(words: str) -> str:
    """For the first thing that a player is told to do."""
    found = [(at.start(), icon) for icon, verbs in _STEPS.items() if (at := re.search(verbs, words, re.I))]
    return min(found)[1] if found else "step_choose"


def _first(icons: Mapping[str, str], words: str) -> str:
    return next((icon for icon, pattern in icons.items() if re.search(pattern, words, re.I)), "")
