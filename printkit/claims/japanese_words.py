"""A Japanese sentence as a row of words, by the analyser."""

import re
from collections.abc import Iterator, Sequence

from printkit.claims import japanese_numbers, lexicon
from printkit.claims.names import Names
from printkit.claims.sentence import Kind, Term, spans
from printkit.document.words import words_of

_STAND_INS = {"number": "3個", "name": "猫"}
"""What the analyser reads in their place, so that the words round them come out right."""
_IN_KANA = re.compile("|".join(f"({each})" for each in lexicon.RESPELT))
_IN_KANJI = [*lexicon.RESPELT.values()]
_LIGHT = lexicon.words(
    "為る 成る 居る 仕舞う 下さる 行く 来る 見る 頂く つく 行う 遣る 呉れる 纏める 言う 御座る"
)
_DOINGS = lexicon.words(
    "用意 準備 使用 交換 セット 印刷 コピー 獲得 配布 補充 公開 前進 後退 移動 消費 献上 収録 同梱 付属 "
    "振り直し ゲット 構成 ワープ ジャンプ シャッフル 足す 休み"
)
"""Nouns that say what is done."""


def terms(text: str, names: Names) -> list[Term]:
    fixed = spans(text, names, list(japanese_numbers.found_in(text, names)))
    return _joined([_named(each, names) for each in _words(text, fixed)])


def is_an_action(word: Term) -> bool:
    return word.lemma in _DOINGS if word.kind == "noun" else word.kind == "verb" and word.lemma not in _LIGHT


def _named(word: Term, names: Names) -> Term:
    """The analyser knows that ほし is 星."""
    return Term("name", word.lemma) if word.kind == "noun" and names.has(word.lemma) else word


def _joined(words: Sequence[Term]) -> list[Term]:
    """ふりなおす is one verb, なければならない is no condition, and in 3・4・5人 each number has the unit."""
    found: list[Term] = []
    for word in words:
        last = found[-1] if found else word
        if word.lemma in ("直す", "直し", "直せる") and last.lemma in ("振る", "振り", "引く", "引き"):
            found[-1] = Term("verb", f"{'引き' if last.lemma[0] == '引' else '振り'}直す")
        elif last.kind == "if" and last.lemma == "ば" and word.lemma in ("成る", "行く", "行ける"):
            found[-1] = Term("other", "ば")
        else:
            found.append(word)
    for n in range(len(found) - 3, -1, -1):
        first, then = found[n].quantity, found[n + 2].quantity
        if first and then and found[n + 1].lemma == "・" and (first.unit, then.unit) == ("bare", "people"):
            first.unit = then.unit
    return found


def _words(text: str, fixed: Sequence[tuple[int, int, Term]]) -> Iterator[Term]:
    plain, at, standing = "", 0, {}
    for start, end, word in fixed:
        plain += _respelt(text[at:start])
        standing[len(plain)] = word
        # A kanji could make one word with the stand-in.
        is_joined = word.kind == "number" and "\u4e00" <= text[end : end + 1] <= "\u9fff"
        plain, at = plain + _STAND_INS[word.kind] + " " * is_joined, end
    skip, plain = 0, plain + _respelt(text[at:])
    for start, morpheme in words_of(plain):
        end = start + len(morpheme.surface())
        if inside := [n for n in standing if start <= n < end]:
            yield from (_ranked(standing[n]) for n in inside)
            skip = inside[-1] + len(_STAND_INS[standing[inside[-1]].kind])
        elif start >= skip and morpheme.surface().strip():
            lemma = morpheme.normalized_form().lower()
            lemma = lexicon.IN_KANJI.get(lemma, lemma)
            yield Term(
                _kind(morpheme.surface(), lemma, morpheme.part_of_speech()),
                "エース" if lemma == "a" and not plain[end : end + 1].isdigit() else lemma,
            )


def _respelt(text: str) -> str:
    return _IN_KANA.sub(lambda found: _IN_KANJI[(found.lastindex or 1) - 1], text)


def _ranked(word: Term) -> Term:
    is_a_place = word.quantity and word.quantity.counter == "#"
    return Term("other", f"#{word.quantity.values[0]}") if word.quantity and is_a_place else word


def _kind(surface: str, lemma: str, part: Sequence[str]) -> Kind:
    if surface in ("、", ",", "|", "(", ")", "/"):
        return "pause"
    if surface in ("たら", "だら", "なら", "ば", "とき", "時", "場合") or (
        surface == "と" and part[1] == "接続助詞"
    ):
        return "if"
    if lemma == "た" and part[0] == "助動詞":
        return "past"
    if part[1] == "動詞的":
        return "verb"
    kinds: dict[str, Kind] = {"名詞": "noun", "接尾辞": "noun", "動詞": "verb", "助詞": "particle"}
    return (
        "other" if part[:2] == ("名詞", "普通名詞") and part[2] == "副詞可能" else kinds.get(part[0], "other")
    )
