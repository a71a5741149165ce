"""Diagrams and told examples: what is read from them, and what they prove."""

import pytest
from authoring import book, refusal, told
from helpers import own_issue, text_of, write
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import BadInput, load_issue
from printkit.rules.notation import check_stock, read_tabletop
from printkit.rules.scenes import Die, FaceDown, Move, Pawn, Where

GAME = """
things: [{name: トランプ}, {name: サイコロ, count: 2}, {name: コマ}]
decks: {fruit: {cards: cards.csv}}
tokens: {stars: {pieces: [{name: 星, count: 4}]}}
rules:
  scoring:
    lines:
      words: {name: ことば, each: 2}
      stars: {name: 星の数, table: [0, 5, 10, 15], of: stars}
      fruit: {name: くだもの, of: fruit}
      slips: {name: お手つき, each: -3}
"""
CARDS = "name,value,count\nくり,1,2\nかき,4,1\nMoon rabbit,7,1\nいちご,2,1\nいちご,3,1\n"


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    return load_issue(told(tmp_path_factory.mktemp("game"), GAME, cards=CARDS)).stock


def table(stock, text):
    return read_tabletop([(line, None) for line in text.split("\n")], stock)


def printed(folder, lines, kind="example"):
    return text_of(book(told(folder, GAME, f"# あ\n\n```{kind}\n{lines}\n```\n", CARDS), furigana="none"))


def test_a_zone_is_its_label_and_its_pieces(stock):
    field, hand = table(stock, "場: 9D 5H\nあおい（手札）: AS ? [3] ⚅ @2").zones
    assert (field.label, field.shape, list(field.pieces)) == ("場", "row", ["9D", "5H"])
    assert (hand.label, hand.shape) == ("あおい", "hand")
    assert list(hand.pieces) == ["AS", FaceDown(), Die(3), Die(6), Pawn(1)]


def test_full_width_signs_mean_the_same(stock):
    assert table(stock, "場：　＊９Ｄ＊　？　．　くり×２\n場＃１　→　くり：とる") == table(
        stock, "場: *9D* ? . くり×2\n場#1 -> くり: とる"
    )


def test_own_cards_go_by_name_by_deck_and_by_value(stock):
    (zone,) = table(stock, "a: moon rabbit fruit/かき いちご3 いちご#1").zones
    assert [each.cell("value") for each in zone.pieces] == ["7", "4", "3", "2"]


def test_a_face_down_card_is_not_taken_for_part_of_the_next_name(stock):
    (zone,) = table(stock, "a: ? くり ?かき").zones
    assert [isinstance(each, FaceDown) for each in zone.pieces] == [True, False, True]


def test_a_grid_has_rows_gaps_stacks_marks_and_notes(stock):
    (grid,) = table(stock, "盤: @1 . / . *くり+星*(ここ だよ)\n. .").zones
    assert (grid.shape, [[len(spot.pieces) for spot in row] for row in grid.rows]) == (
        "grid",
        [[1, 0], [0, 2], [0, 0]],
    )
    assert [(spot.is_marked, spot.note) for spot in grid.spots if spot.note] == [(True, "ここ だよ")]


def test_an_arrow_joins_zones_places_or_pieces(stock):
    moves = table(stock, "a: 9D 5H\nb: AS\na#2 -> b: 取る\nAS -> 9D").moves
    assert moves == (Move(Where(0, 1), Where(1), "取る"), Move(Where(1, 0), Where(0, 0)))


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        ("場: くり\n手: もも", "unknown_piece", 5),
        ("場: 9D\n手: AS ?9D", "too_many_copies", 5),
        ("場: くり×2\n手: くり", "too_many_copies", 5),
        ("山: ?×6 かき", "too_many_copies", 4),
        ("場: いちご", "several_of_that_name", 4),
        ("場: [1] [2] [3]", "too_many_dice", 4),
        ("場: [7]", "no_such_face", 4),
        ("場: 9D\n場#2 -> 場#1", "no_such_spot", 5),
        ("場: 9D\n場 -> 山", "arrow_end_unknown", 5),
        ("場: ?×999999999", "diagram_too_large", 4),
        ("場: くり かき\n---\n場: くり", "pieces_vanish", 5),
        ("場: くり\n---\n手: かき", "pieces_appear", 5),
        ("場: ? 9D\n---\n場: くり 9D", "pieces_vanish", 5),
        ("あおい: 星×2\n= あおい: stars 3", "count_disagrees", 5),
        ("あおい: ? くり\n= あおい", "cannot_score_hidden", 5),
        ("= あおい: stars 5", "past_the_table", 4),
        ("= あおい: wrods 5", "unknown_scoring_line", 4),
    ],
)
def test_what_cannot_be_is_refused_at_its_line(tmp_path, lines, code, line):
    assert refusal(printed, tmp_path, lines) == (code, "play.md", line)


def test_a_card_may_be_turned_up_and_a_die_rolled(tmp_path):
    assert "めくります" in printed(
        tmp_path, "山: ?×3\n場: くり [1]\n--- めくります\n山: ?×2\n場: くり かき [6]"
    )


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("= あおい: words 3, stars 2", "合計11点"),  # 3 × 2 + 5
        ("= あおい: ことば 4、お手つき 1", "合計5点"),  # 4 × 2 − 3
        ("あおい: くり かき 星×3\n= あおい", "合計15点"),  # 1 + 4 + 10
        ("場: かき\nあおい: くり\n---\n場: .\nあおい: くり かき\n= あおい: words 1", "合計7点"),
    ],
)
def test_the_sum_is_computed_from_the_lines(tmp_path, lines, total):
    assert total in printed(tmp_path, lines)


@pytest.mark.parametrize(
    ("issue", "had", "lacked"), [("2019-01", "9D [2] [5]", "JK×3"), ("2027-02", "[1]", "9D")]
)
def test_a_game_with_a_model_has_its_model_s_pieces(tmp_path, issue, had, lacked):
    story = own_issue(tmp_path, extends=issue) / "ja/story.md"
    write(story, f"# お\n\n```diagram\nつくえ: {had}\n```")
    assert "つくえ" in text_of(book(tmp_path))
    write(story, f"# お\n\n```diagram\nつくえ: {lacked}\n```")
    assert refusal(book, tmp_path)[1:] == ("story.md", 4)


SIGNS = [*"?*+×/.#()[]@:=\n 　019", "くり", "9D", "->", "（山）", "場: ", "fruit"]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(signs=st.lists(st.sampled_from(SIGNS), max_size=14))
def test_any_text_is_read_or_refused(stock, signs):
    try:
        zones = table(stock, "".join(signs)).zones
        check_stock(zones, stock)
    except BadInput as error:
        assert all(each.text("ja") and each.text("en") for each in error.problems)
    else:
        assert sum(getattr(piece, "name", "") == "くり" for zone in zones for piece in zone.pieces) <= 2
