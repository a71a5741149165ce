"""The quantities of an English sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from printkit.claims import lexicon, shares
from printkit.claims.names import Names
from printkit.claims.quantity import Limit, Quantity, Unit
from printkit.claims.sentence import Kind, Term, clauses, spans, thing_of, with_cues
from printkit.rules.numerals import numerals

UNSAID = re.compile(
    r"(?ai)\b(?:(?P<factor>(?<=worth )double|(?<=count )double|(?<=! )doubles|triples?|trebles?|quadruples?)"
    r"|(?P<times>twice|thrice)|(?P<two>a (?:pair|couple) of(?= [\w -]{0,12}dice)|both(?= dice| jokers))"
    r"|(?P<one>a single|(?:(?<=roll )|(?<=throw )|(?<=and )|(?<=need ))a(?= die\b)"
    r"|(?<!half )(?<!of )an(?= hour)))\b"
)
"""Numbers that are said without a numeral."""
_FACTORS = {"tw": 2, "do": 2, "th": 3, "tr": 3, "qu": 4}
_SUPPOSED = re.compile(r"\?|out of (?:ten|\d)|(?:For|With) (?:very )?(?:young|small|little)")
_RANGE = re.compile(r" ?(?:[-–~]|to|or|through) ?")
_TOKEN = re.compile(r"[^\W\d_]+|[♠♥♦♣]|[,;:|()]")
_PAST = lexicon.words(
    "was were had ate ran sat saw met went came took gave got found made said told lost won "
    "fell flew threw brought bought caught sang slept swept hid stood kept drank grew"
)
_SMALL = lexicon.words(
    "a an the of to in on at for and or but is are be with your you each every it that this they their "
    "by from as up all into per apiece than after before until so who can may will must against them "
    "its his her not no only just there then which whoever between"
)
_ENDINGS = (("s$", ""), ("ies$", "y"), ("(?:es|ed|ing)$", ""), ("(?:ed|ing)$", "e"))
_KNOWN = {*lexicon.ACTS, *lexicon.UNITS, *lexicon.THINGS, *lexicon.MAKING, *lexicon.EVERYDAY}
_PLAINER = [
    (re.compile(rf"(?i)\b(?:{said})\b"), meant)
    for said, meant in (
        ("(?:has|have) had", "has"),
        ("re-roll", "reroll"),
        ("more than", "over"),
        ("of (?:a|one|the same) (?:kind|rank|number)", "alike"),
        ("turn(?:s|ed)? (?:up|over)", "flip"),
        ("is over|(?<=play )stops|(?<=game )stops", "ends"),
        ("different (?:pictures|designs|suits|kinds)", "kinds"),
        ("face(?= cards?)", "court"),
        ("sits? out", "miss"),
        ("o.clock", "oclock"),
    )
]
_OF_AGE = lexicon.words("old older up over age aged from")
_LONGEST_PHRASE = 4


def read(text: str, names: Names) -> tuple[list[Quantity], list[Term]]:
    # Speech has a tense of its own.
    text = re.sub(r"(?<=[,!?][\"”]) (?:\w+ )?(?:said|\w+ed)\b[^\"“]*$", "", text)
    words, at = list[Term](), 0
    for start, end, word in spans(text, names, list(_quantities(text))):
        is_a_place = word.quantity and word.quantity.unit == "other"
        words += [*_words(text[at:start]), Term("other", f"#{text[start : end - 2]}") if is_a_place else word]
        at = end
    words += _words(text[at:])
    is_supposed = bool(_SUPPOSED.search(text)) or any(each.lemma in lexicon.SUPPOSING for each in words)
    for clause in clauses(words):
        for n, word in enumerate(clause):
            if word.quantity:
                _understand(word.quantity, clause[:n], clause[n + 1 :], names)
                is_rough = n > 0 and clause[n - 1].lemma in ("about", "around", "roughly")
                word.quantity.is_supposed = is_supposed or (
                    is_rough and word.quantity.unit not in ("minutes", "other")
                )
                is_told_to_you = any(each.lemma == "you" for each in clause)
                word.quantity.is_past = any(
                    each.kind == "past" for each in (clause if is_told_to_you else words)
                )
    return with_cues(words), words


def _quantities(text: str) -> Iterator[Quantity]:
    parts = list(shares.found_in(text))
    yield from parts
    for word in UNSAID.finditer(text):
        if word["one"] or word["two"]:
            yield Quantity(word[0], word.start(), (1 if word["one"] else 2,), "bare")
        else:
            is_a_factor = word["factor"] or text.startswith((" the", " as"), word.end())
            value = _FACTORS[word[0][:2].casefold()]
            yield Quantity(word[0], word.start(), (value,), "multiple" if is_a_factor else "times")
    found = [each for each in numerals(text) if shares.is_apart(each, parts)]
    while found:
        first = last = found.pop(0)
        before = text[: first.start].lower()
        joint = text[first.end : found[0].start] if found else ""
        if _RANGE.fullmatch(joint) or (joint == " and " and before.endswith("between ")):
            last = found.pop(0)
        is_a_place = text.startswith(("st", "nd", "rd", "th"), last.end)
        typed, values = text[first.start : last.end + 2 * is_a_place], (first.value, last.value)
        unit: Unit = "other" if is_a_place else "yen" if before.endswith("¥") else "bare"
        limit: Limit = "least" if text.startswith("+", last.end) else ""
        yield Quantity(typed, first.start, tuple(dict.fromkeys(values)), unit, limit=limit)


def _words(text: str) -> Iterator[Term]:
    for said, meant in _PLAINER:
        text = said.sub(meant, text)
    for typed in _TOKEN.findall(text):
        word = typed.lower()
        lemma = "ace" if typed == "A" and not text.lstrip().startswith("A ") else _lemma(word)
        yield Term(_kind(word, lemma), lemma)


def _lemma(word: str) -> str:
    stems = (word, *(re.sub(ending, stem, word) for ending, stem in _ENDINGS))
    known = (each for each in stems if each in _KNOWN)
    return next(
        known,
        word if word in _SMALL or word in _PAST else re.sub("(?<=[dnrl])ies$", "y", word).removesuffix("s"),
    )


def _kind(word: str, lemma: str) -> Kind:
    if not word.isalpha() and word not in "♠♥♦♣":
        return "pause"
    if word in _PAST:
        return "past"
    if word in ("if", "when", "once", "unless"):
        return "if"
    return "particle" if lemma in _SMALL else "noun"


def _understand(quantity: Quantity, before: Sequence[Term], after: Sequence[Term], names: Names) -> None:
    phrase = list(takewhile(lambda each: each.kind in ("noun", "name"), after[:_LONGEST_PHRASE]))
    lemmas = ["", "", "", *(each.lemma for each in before)]
    head = _find_unit(quantity, lemmas, phrase, names) if quantity.unit == "bare" else 0
    rest = [each.lemma for each in after[head:]]
    following = [each.lemma for each in after[len(phrase) :]][:2]
    if quantity.unit == "bare" and following in (["and", "up"], ["and", "over"]):
        quantity.unit = "age"
    elif quantity.unit == "age" and head and not _OF_AGE & {*lemmas, *rest}:
        quantity.unit = "other"
    if quantity.unit == "times" and following[:1] in (["the"], ["as"]):
        quantity.unit = "multiple"
    elif quantity.unit == "times" and {"miss", "skip", "lose", "cost", "wait"} & set(lemmas[-3:]):
        quantity.unit = "rests"
    if lemmas[-2:] in (["up", "to"], ["at", "most"], ["many", "as"]) or "maximum" in lemmas[-3:]:
        quantity.limit = "most"
    elif (
        lemmas[-2:] == ["at", "least"]
        or lemmas[-1] in ("from", "over")
        or following in (["and", "up"], ["and", "over"], ["or", "more"])
    ):
        quantity.limit = "least"
    quantity.is_each = bool({"each", "apiece", "everyone", "everybody"} & {*lemmas, *following})
    quantity.is_to_go = bool({"behind", "short"} & {*rest[:1]}) or lemmas[-1] == "last"
    quantity.is_only = lemmas[-1] in ("only", "just")
    quantity.is_a_rate = quantity.values == (1,) and (
        not head or (quantity.thing != "dice" and any(each.quantity for each in after))
    )
    quantity.is_a_condition = any(each.kind == "if" for each in before) or "showing" in rest[:1]
    near = (*lemmas, *takewhile(lambda each: each != "and", rest[:2]))
    acts = [lexicon.ACTS[each] for each in near if each in lexicon.ACTS]
    acts = acts or [lexicon.ACTS[each] for each in rest if each in lexicon.ACTS]
    if quantity.unit == "pieces" and lemmas[-1] in ("pass", "turn"):
        acts.append("give" if lemmas[-1] == "pass" else "flip")
    if after and after[0].lemma in ("roll", "throw", "reroll", "pass"):
        acts.append(lexicon.ACTS[after[0].lemma])
    quantity.acts = frozenset(acts)
    quantity.verb = next((each for each in (*lemmas, *rest[:1]) if each in lexicon.EVERYDAY), "")


def _find_unit(quantity: Quantity, before: Sequence[str], phrase: Sequence[Term], names: Names) -> int:
    """By the nouns after it, or else by the words before. Says how many of those nouns it used."""
    things = [thing_of(each) for each in phrase]
    for n, thing in enumerate(things):
        if thing in names.points or (thing == names.prize != ""):
            quantity.unit, quantity.counter = "points", thing * (thing not in lexicon.UNITS)
        elif names.is_a_thing(thing):
            quantity.unit, quantity.thing, quantity.is_flat = "pieces", thing, "card" in things
        elif thing in ("hour", "oclock"):
            quantity.unit, quantity.counter = "other", thing
        elif unit := lexicon.UNITS.get(thing):
            quantity.unit, quantity.counter = unit, thing * (thing == "turn")
        if quantity.unit != "bare":
            return n + 1
    if before[-1] in ("age", "aged", "square", "space"):
        quantity.unit, quantity.is_ordinal = "age" if before[-1].startswith("age") else "squares", True
    elif before[-1] in ("a", "an", "ace"):
        quantity.is_ordinal = True  # A face or a rank.
    elif (before[-2:] == ["up", "to"] and (before[-3] == "for" or ("for" in before and not things))) or (
        before[-1] == "for" and not things
    ):
        quantity.unit = "people" if len(quantity.values) > 1 or before[-1] == "to" else "bare"
    elif things and things[0] not in lexicon.ACTS.keys() | {"more"}:
        quantity.unit, quantity.thing = "pieces", things[0]
        return 1
    elif things[:1] == ["alike"]:
        quantity.unit = "pieces"
    elif {"back", "forward", "ahead", "advance"} & {*before[-2:]} or before[-2:] == ["you", "to"]:
        quantity.unit, quantity.is_ordinal = "squares", before[-1] == "to"
    else:
        measures = (lexicon.MEASURES[each] for each in reversed(before[-4:]) if each in lexicon.MEASURES)
        quantity.unit = next(measures, "bare")
    return 0
