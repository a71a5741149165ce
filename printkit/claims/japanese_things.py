"""Which noun of a Japanese sentence a number counts."""

from collections.abc import Sequence

from printkit.claims import lexicon
from printkit.claims.japanese_words import is_an_action
from printkit.claims.sentence import Term, thing_of

_ADVERBS = lexicon.words(
    "残り 合計 最大 各自 全員 各 全 毎回 マイナス プラス 計 全部 丁度 ぴったり 最初 最後 初め 始め プレーヤー"
)
_CASES = ("を", "は", "が", "も", "って", ":")
_EXACTLY = ("ぴったり", "丁度", "きっかり")


def _is_a_thing(word: Term) -> bool:
    is_an_act = word.lemma in lexicon.ACTS and word.lemma not in lexicon.THINGS
    return word.kind == "name" or (word.kind == "noun" and word.lemma not in lexicon.EMPTY and not is_an_act)


def _head(words: Sequence[Term]) -> str:
    """Of a compound: a name, as in くものカード, says more than the common noun after it."""
    run = []
    for word in words:
        if not (_is_a_thing(word) or word.lemma in ("の", "御", "「", "」")):
            break
        run.append(word)
    things = [each for each in run if _is_a_thing(each)]
    known = [each for each in things if each.kind == "name" or each.lemma in lexicon.THINGS]
    return thing_of((known or things)[0]) if things else ""


def _without_parts(words: Sequence[Term]) -> list[Term]:
    """バケツの置き場 and しずくマーク count buckets and drops."""
    kept: list[Term] = []
    for word in words:
        owner = len(kept) - 1 - (bool(kept) and kept[-1].lemma == "の")
        if word.lemma in lexicon.PARTS and owner >= 0 and _is_a_thing(kept[owner]):
            del kept[owner + 1 :]
        else:
            kept.append(word)
    return kept


def counted(earlier: Sequence[Term], before: Sequence[Term], after: Sequence[Term]) -> str:
    """3個のサイコロ, サイコロ3個, サイコロを3個, or the sentence's topic."""
    before = _without_parts(before)
    start = next(
        (n for n, each in enumerate(after) if each.lemma not in ("ずつ", "も", "まで", *_EXACTLY)), 0
    )
    if before[1:] and before[-2].kind == "name" and before[-1].kind == "noun" and _is_a_thing(before[-1]):
        return thing_of(before[-2])  # どんぐりチップ18個
    if before and (before[-1].kind == "name" or before[-1].lemma in lexicon.THINGS):
        return thing_of(before[-1])
    if after[start + 1 :] and after[start].lemma == "の" and (rank := after[start + 1].quantity):
        return rank.text
    if after and after[start].lemma == "の" and (head := _head(after[start + 1 :])):
        return head
    return _topic([each for each in (*earlier, *before) if each.lemma not in ("「", "」", "(", ")")])


def _topic(words: list[Term]) -> str:
    """The last noun that a particle marks. サイコロの数は is about dice."""
    for n in range(len(words) - 1, 0, -1):
        if words[n].lemma in ("数", "枚数", "個数", "長さ") and words[n - 1].lemma == "の":
            del words[n - 1 : n + 1]
            break
    for n in range(len(words) - 1, -1, -1):
        between = [each for each in words[n + 1 :] if each.lemma not in ("全部", "全", *_EXACTLY)]
        case = between[0].lemma if between else "は"
        # What another verb has taken, as in ジョーカーをぬいた52枚, is not counted.
        is_free = case in ("は", "って", ":") or not any(
            is_an_action(each) and each.lemma != "有る" for each in between
        )
        if _is_a_thing(words[n]) and case in _CASES and is_free and words[n].lemma not in _ADVERBS:
            if n and words[n - 1].kind == "name":
                return thing_of(words[n - 1])
            if words[n].lemma in lexicon.THINGS and n > 1 and words[n - 2].kind == "name":
                return thing_of(words[n - 2] if words[n - 1].lemma == "の" else words[n])
            return thing_of(words[n])
    return ""
