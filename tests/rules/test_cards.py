import pytest

from printkit import BadInput
from printkit.rules.cards import read_card


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("AS", "AS"),
        ("10h", "10H"),
        ("♠A", "AS"),
        ("A♠", "AS"),
        ("♥️7", "7H"),
        ("ハート10", "10H"),
        ("ダイヤのＱ", "QD"),
        ("ＫＣ", "KC"),
        ("ジョーカー", "JK"),
        ("jk", "JK"),
    ],
)
def test_cards_as_people_type_them(typed, card):
    assert read_card(typed) == card


@pytest.mark.parametrize("typed", ["1S", "11H", "A", "KJ", "ハート", ""])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(BadInput, match="is not a card"):
        read_card(typed)
