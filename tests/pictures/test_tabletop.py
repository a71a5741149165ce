"""A diagram of the table, read as a player reads it."""

from itertools import combinations

import pytest
import reading
from authoring import told
from display import holds, pages_of, shown

from printkit import Edition, load_issue
from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Die, FaceDown, Move, Pawn, Tabletop


def drawn(folder, lines, **options):
    settings = "book: {sections: [play]}\ndecks: {a: {cards: [くり, かき]}}"
    issue = load_issue(told(folder, settings, f"```diagram\n{lines}\n```"))
    (figure,) = shown(pages_of(Edition(issue, **options).rulebook)[1], Tabletop)
    return figure


def test_the_table_shows_its_pieces_in_order_and_hides_what_is_face_down(tmp_path):
    figure = drawn(tmp_path, "場: 9D 5H ?KS\n手: AS [3] くり")
    assert (reading.cards(figure), reading.dice(figure)) == (["9D", "5H", "AS"], [3])
    row = [*shown(figure, Card)[:2], *shown(figure, FaceDown)]
    assert [each.centre[0] for each in row] == sorted(each.centre[0] for each in row)
    assert "K" not in figure.words
    assert "くり" in shown(figure, OwnPiece)[0].words


def test_the_table_s_grid_keeps_its_rows_and_columns(tmp_path):
    figure = drawn(tmp_path, "盤: @1 . . / . . [2] / . @2 .")
    (a, b), (die,) = (
        (each.centre for each in shown(figure, Pawn)),
        (each.centre for each in shown(figure, Die)),
    )
    assert a[0] < b[0] < die[0] and a[1] < die[1] < b[1]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_the_table_s_arrow_runs_from_its_card_to_its_card(tmp_path, gap):
    figure = drawn(tmp_path, f"場: 9D 5H 2C\n{gap}手: AS KS\n5H -> KS: 出す")
    boxes = {reading.face(card): card.box for card in shown(figure, Card)}
    start, tip, _ = reading.ends(shown(figure, Move)[0])
    assert [[face for face in boxes if holds(boxes[face], end, 4)] for end in (start, tip)] == [
        ["5H"],
        ["KS"],
    ]


@pytest.mark.parametrize("paper", ["a5", "a4"])
def test_the_table_fits_a_whole_pack_with_no_card_on_another(tmp_path, paper):
    pack = [rank + suit for suit in "SHDC" for rank in ["A", *map(str, range(2, 11)), *"JQK"]]
    figure = drawn(tmp_path, "場: " + " ".join(pack), paper=paper)
    assert reading.cards(figure) == pack
    assert not any(holds(a.box, b.centre) for a, b in combinations(shown(figure, Card), 2))
