import pytest

from printkit import BadInput
from printkit.compose.inline import parse_inline
from printkit.furigana.glossary import Glossary, align
from printkit.furigana.reader import annotate

ENTRIES = {
    "お年玉": "おとしだま",
    "進": "すす",
    "1人": "ひとり",
    "N人": "Nにん",
    "得点": "とくてん",
    "計算": "けいさん",
}
GLOSSARY = Glossary({word: align(word, reading) for word, reading in ENTRIES.items()})


def readings(source):
    text = annotate(parse_inline(source), GLOSSARY, Glossary({}), guesses=False)
    return [(span.text, span.ruby) for span in text if span.ruby]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("お年玉をもらう", [("年玉", "としだま")]),
        ("前へ進む", [("進", "すす")]),
        ("行進する", []),
        ("得点計算", [("得点", "とくてん"), ("計算", "けいさん")]),
        ("得点王", []),
        ("1人と4人と11人", [("1人", "ひとり"), ("人", "にん"), ("人", "にん")]),
        ("あの親戚《しんせき》", [("親戚", "しんせき")]),
        ("大｜好物《こうぶつ》", [("好物", "こうぶつ")]),
        ("得点《スコア》と**得点**", [("得点", "スコア"), ("得点", "とくてん")]),
    ],
)
def test_readings(source, expected):
    assert readings(source) == expected


def test_a_reading_that_does_not_fit_its_kana_is_refused():
    with pytest.raises(BadInput, match="cannot be the reading"):
        align("お年玉", "としだま")


@pytest.mark.parametrize(
    ("source", "text"), [("あい\nうえ", "あいうえ"), ("one\ntwo", "one two"), ("26\n枚", "26枚")]
)
def test_a_newline_is_a_space_only_between_latin_words(source, text):
    assert parse_inline(source)[0].text == text


def test_emphasis_works_beside_brackets():
    assert [(span.text, span.strong) for span in parse_inline("これは**「大事」**です")] == [
        ("これは", False),
        ("「大事」", True),
        ("です", False),
    ]
