"""The quantities of a Japanese sentence. The analyser says which word a number counts, and what is done."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise, takewhile
from typing import NamedTuple

from printkit.claims import lexicon
from printkit.claims.japanese_things import counted
from printkit.claims.japanese_words import is_an_action, terms
from printkit.claims.names import Names
from printkit.claims.quantity import Quantity, Unit
from printkit.claims.sentence import Term, clauses, with_cues

_SUPPOSED = re.compile(
    r"か\?|かもしれ|[たるうだ]と(?:したら|します|しよう|する)"
    r"|(?:(?<![ぁ-ん])いま|もしいま|今)(?![の夜月年日回度すしせ]|[出で]ている|ある)"
    r"|[0-9][、,][0-9][^0-9、,点]|[るく]と(?:よい|いい|良い)"
    r"|(?<!に)[な慣]れ(?:ない|るまで|たら|てきた)|小さ[いな]お?子(?:ども|さん|さま)?(?:と|なら|がい|の場合)"
)
"""A question or a supposition; how things stand now; advice; and an easier way to play."""
_PRODUCT = re.compile(r"[0-9] ?[×x] ?[0-9]+ ?[の=]|(?:って|という)ことは")
"""A sum that is being worked out."""
_TWO_FACES = re.compile(r"([0-9])と(?!\1)[0-9]")
_HEARSAY = ("そう", "の", "ん", "物", "もの", "はず", "筈")
_OTHER_COUNTERS = ("体", "本", "匹", "ひき", "びき", "ぴき", "羽", "台")
_EACH = ("チーム", "各", "各自", "其々", "其れ其れ", "それぞれ", "銘々")


def read(text: str, names: Names) -> tuple[list[Quantity], list[Term]]:
    words = terms(text, names)
    parts = clauses(words)
    is_supposed = bool(_SUPPOSED.search(text)) or any(
        each.lemma in lexicon.SUPPOSING and each.kind != "name" for each in words
    )
    faces = sum(each.quantity is not None and each.quantity.unit == "bare" for each in words)
    is_supposed |= bool(_PRODUCT.search(text))
    is_supposed |= faces > 1 and any(each.lemma == "出る" for each in words)
    for n, clause in enumerate(parts):
        for at, word in enumerate(clause):
            if quantity := word.quantity:
                place = _Place(
                    list(chain(*parts[:n])), clause[:at], clause[at + 1 :], list(chain(*parts[n + 1 :]))
                )
                _understand(quantity, place, names)
                quantity.is_supposed = is_supposed or _is_denied(place) or _is_rough(quantity, place)
                quantity.is_supposed |= quantity.unit == "bare" and bool(_TWO_FACES.search(text))
                quantity.is_supposed |= _counts_its_list(quantity, text)
                quantity.is_past = _is_past(
                    [word, *place.after, *place.later], [*place.earlier, *place.before]
                )
    return with_cues(words), words


class _Place(NamedTuple):
    """The words round a number: `before` and `after` it in its clause, and in the other clauses."""

    earlier: list[Term]
    before: list[Term]
    after: list[Term]
    later: list[Term]

    @property
    def preceding(self) -> str:
        return self.before[-1].lemma if self.before else ""

    @property
    def following(self) -> list[str]:
        return [each.lemma for each in self.after[:3]] + ["", "", ""]


def _is_rough(quantity: Quantity, place: _Place) -> bool:
    if quantity.unit in ("minutes", "age", "other", "people"):
        return False
    is_about = place.preceding in ("約", "凡そ", "およそ", "大体")
    return is_about or place.following[0] in ("くらい", "位", "ほど", "程", "程度", "前後")


def _counts_its_list(quantity: Quantity, text: str) -> bool:
    """大・中・小の3人 is true of those three, however many others there are."""
    listed = re.search(r"(?:[^・、。]{1,4}・)+[^・、。]{1,4}の$", text[: quantity.start])
    return bool(listed and quantity.counter != "色" and quantity.values == (listed[0].count("・") + 1,))


def _is_denied(place: _Place) -> bool:
    """3枚は出せません says what is not so, but かまいません and 3枚ないと出せません do not."""
    at = next((n for n, each in enumerate(place.after) if each.kind == "verb" and is_an_action(each)), None)
    if (
        at is None
        or place.after[at].lemma == "構う"
        or any(each.lemma in ("しか", "無い") for each in place.after[:at])
    ):
        return False
    ending = [each.lemma for each in place.after[at + 1 :] if each.lemma not in ("ます", "られる", "れる")]
    return ending[:1] in (["ず"], ["無い"]) and ending[1:2] in ([], ["。"], ["よ"], ["!"], ["、"])


def _is_past(after: Sequence[Term], before: Sequence[Term]) -> bool:
    """Speech has a tense of its own."""
    is_spoken = sum((each.lemma == "「") - (each.lemma == "」") for each in before) > 0
    ends = {"」"} if is_spoken else {"("} if after[-1].lemma == ")" else set()
    said = takewhile(lambda each: each.lemma not in ends, after)
    telling = (
        each
        for each in said
        if each.kind not in ("particle", "pause", "other") and each.lemma not in _HEARSAY
    )
    return list(telling)[-1].kind == "past"


def _understand(quantity: Quantity, place: _Place, names: Names) -> None:
    if quantity.unit == "bare":
        quantity.unit = _measure([*place.earlier, *place.before], place.following)
    quantity.thing = counted(place.earlier, place.before, place.after)
    _qualify(quantity, place)
    _find_acts(quantity, place)
    if quantity.counter in _OTHER_COUNTERS and not quantity.thing:
        named = (each.lemma for each in reversed((*place.earlier, *place.before)) if each.kind == "name")
        quantity.thing = next(named, "")
    if quantity.counter in _OTHER_COUNTERS and quantity.thing in names.things:
        quantity.unit = "pieces"
    if quantity.unit == "bare":
        _place_bare(quantity, place)
    if (quantity.unit, quantity.is_ordinal) == ("squares", True) and place.following[0] in ("へ", "まで"):
        quantity.acts, quantity.verb = quantity.acts & {"goal"} or frozenset(["move"]), ""
    if quantity.unit == "times" and "rest" in quantity.acts:
        quantity.unit = "rests"
    if quantity.unit == "pieces" and not quantity.is_flat:
        if "move" in quantity.acts and not names.is_a_thing(quantity.thing.replace("pawn", "")):
            quantity.unit = "squares"
        elif names.prize and names.prize in (quantity.thing or names.prize):
            quantity.unit, quantity.counter = "points", names.prize


def _place_bare(quantity: Quantity, place: _Place) -> None:
    """The 32 of 32までワープ is a square, and the 10 of 10を4枚 or 10のカード a rank or a face."""
    then, is_a_topic_s = place.following[0], place.preceding == "は"
    is_a_move = "move" in quantity.acts or (
        then != "に" and any(each.lemma in ("行く", "行ける") for each in place.after)
    )
    if is_a_move and then in ("まで", "へ", "に"):
        quantity.unit, quantity.is_ordinal = "squares", True
    elif then == "を":
        quantity.is_ordinal = "goal" not in quantity.acts or any(each.quantity for each in place.after)
    elif then in ("の", "が", "か", "と", "や", "、", "・", "は", ":") or quantity.is_a_condition:
        quantity.is_ordinal = not (is_a_topic_s or quantity.acts & {"count", "goal"})
    quantity.is_ordinal &= len(quantity.values) == 1


def _is_from(place: _Place) -> bool:
    """4歳のお子さまから"""
    particles = (each.lemma for each in place.after if each.kind == "particle" and each.lemma != "の")
    return next(particles, "") in ("から", "で")


def _qualify(quantity: Quantity, place: _Place) -> None:
    following, near = place.following, {each.lemma for each in place.before[-3:]}
    rest = place.after if any(map(is_an_action, place.after)) else (*place.after, *place.later)
    priced = ("yen",) if quantity.unit == "points" else set(lexicon.UNITS.values()) - {quantity.unit}
    quantity.is_a_rate = quantity.values == (1,) and (
        following[:2] == ["に", "つく"]
        or following[0] in ("当たり", "の", "毎")
        or any(each.lemma in ("毎", "度") for each in place.after)
        or (
            following[0] not in ("から", "ずつ")
            and any(each.quantity and each.quantity.unit in priced for each in rest)
        )
    )
    if following[0] in ("以下", "以内", "未満") or "まで" in following[:2] or near & {"最大", "最高", "最多"}:
        quantity.limit = "most"
    elif (
        (quantity.unit == "age" and _is_from(place))
        or following[0] in ("から", "以上", "〜", "~")
        or near & {"最低", "最少"}
    ):
        quantity.limit = "least"
    quantity.is_each = following[0] == "ずつ" or any(
        each.lemma in _EACH
        or (each.quantity and (each.quantity.unit, each.quantity.values) == ("people", (1,)))
        for each in (*place.earlier, *place.before)
    )
    quantity.is_to_go = "最後" in {each.lemma for each in place.before[-2:]}
    quantity.is_only = following[0] in ("だけ", "しか", "のみ", "切り") or bool(near & {"唯", "只", "たった"})
    quantity.is_a_condition = any(each.kind == "if" for each in place.after) or (
        quantity.unit == "pieces"
        and following[0] in ("で", "だ", "毎")
        and quantity.thing != "dice"
        and (
            following[1] in ("も", "に")
            or any(each.quantity and each.quantity.unit == "points" for each in place.after)
        )
    )


def _find_acts(quantity: Quantity, place: _Place) -> None:
    """By the next verb of its clause, or else the nearest one, and by the nouns before it."""
    earlier, before, after = ([each.lemma for each in part if is_an_action(each)] for part in place[:3])
    # In a later clause, the さわった of さわった札 only says which card.
    told = [each for each, then in pairwise(place.later) if then.kind != "past"] + place.later
    later = (each.lemma for each in told if is_an_action(each))
    verbs = [*chain(after, reversed(before), later, reversed(earlier))]
    verb = next((each for each in verbs if each not in lexicon.LIGHT), verbs[0] if verbs else "")
    done, following = lexicon.ACTS.get(verb, ""), place.following
    nouns = (each.lemma for each in (*place.before, *place.after[:2]) if each.kind != "verb")
    acts = {lexicon.ACTS[each] for each in nouns if each in lexicon.ACTS}
    if following[0] == "に" and following[1] in ("成る", "戻る") and "hand" in acts:
        done = "hand"
    elif place.preceding in ("全", "計", "総勢"):
        acts, done, quantity.is_a_condition = set(), "total", False
        quantity.thing = counted(place.earlier, place.before[:-1], place.after)
    elif following[0] == "を" and any(
        each.quantity and each.quantity.unit == quantity.unit for each in place.after
    ):
        done = "total"  # 52枚を26枚ずつに分ける
    elif (following[0], following[2]) == ("の", "で") or (quantity.thing == "dice" and following[0] == "で"):
        done = "total"  # 5つのサイコロで
    elif following[0] == "の" and not done and quantity.unit in ("pieces", "pairs"):
        verb = ""  # 2つのバケツがあふれる says how many there are.
    elif quantity.is_ordinal and done == "move" and following[0] not in ("へ", "まで", "に"):
        done, verb = "", ""  # Where a move begins.
    elif (
        quantity.unit == "pieces"
        and place.preceding == "最後"
        and (not after or following[:2] == ["に", "成る"])
    ):
        done = "left"  # あと3枚
    if done not in ("", "total", "hand"):
        acts &= {"left", "goal", "sum", "pass", "reroll"}
    quantity.acts = frozenset(filter(None, (*acts, done, "swap" * (verb == "交換"))))
    is_its_verb = after or place.preceding == "を"
    quantity.verb = verb if is_its_verb and not done else ""


def _measure(before: Sequence[Term], following: Sequence[str]) -> Unit:
    """Of a number with no counter: by the topic straight before it, or by any if it ends its clause."""
    ends = (
        following[:2] == ["と", "為る"]
        or following[0] in ("です", "だ", "", "。", "!", "以上", "、")
        or following[:2] == ["に", "成る"]
    )
    is_its_topic = (
        len(before) > 1 and before[-1].lemma in ("は", ":") and following[0] not in ("の", "が", "と", "を")
    )
    nouns = [each.lemma for each in before if each.kind in ("noun", "name")]
    return lexicon.MEASURES.get(nouns[-1], "bare") if nouns and (ends or is_its_topic) else "bare"
