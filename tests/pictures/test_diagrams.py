"""Each kind of diagram, read from its display list and held against the game that it shows."""

import re
from copy import deepcopy
from functools import cache
from itertools import pairwise

import pytest
import reading
from display import found, holds, pages_of, shown
from helpers import ROOT, own_issue, run, write

from printkit import BadInput, Edition, load_issue, load_play, replay
from printkit.compose.composer import Composer
from printkit.compose.cover import cover_of
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.display.items import Lettering, Shape
from printkit.document.charts import Bar, BarChart, HeatMap, LineChart
from printkit.document.text import literal
from printkit.draw.cards import draw_card
from printkit.draw.dice import draw_die
from printkit.draw.pen import Pen
from printkit.draw.scenes import part_figure
from printkit.pages.cover.scene import draw_scene
from printkit.play.record import play_turns
from printkit.play.search import seeded_games
from printkit.press.papers import Paper
from printkit.rules.cards import JOKER, Card, deck
from printkit.rules.scenes import (
    Arrow,
    Art,
    Course,
    Die,
    Exit,
    Group,
    Groups,
    Pawn,
    Scene,
    Square,
    Strip,
    Trail,
    Wager,
)

POINTS = {"A": 1, "J": 1, "Q": 2, "K": 3, "10": 0} | {str(n): n for n in range(2, 10)}


@cache
def look(name="2019-01"):
    return look_of(Wording(load_issue(name), "ja"))


@cache
def turns(name):
    game, played = load_issue(name).game, []
    for seeded in seeded_games(game, 6):
        opening = deepcopy(seeded.state)
        written = [table.notation for table in seeded.turns()]
        played += play_turns(game, tuple("ABCDEF"[: opening.players]), opening, written).turns
    return [(turn, part_figure(look(name), game.scene(turn).part, 340)) for turn in played]


@cache
def book(name="2019-01"):
    return pages_of(Edition(load_issue(name)).rulebook)


def number_in(words):
    return int(re.sub(r"\D", "", words))


@pytest.mark.parametrize("number", range(1, 11))
def test_a_die_shows_its_number(number):
    draw_die(pen := Pen(look()), Die(number), 0, 0, 20)
    assert reading.dice(pen) == [number]


@pytest.mark.parametrize("width", [30, 90])
def test_every_card_shows_its_rank_and_suit(width):
    pen = Pen(look())
    for card in (*deck(), JOKER):
        draw_card(pen, card, 0, 0, width)
    assert reading.cards(pen) == [*deck(), "JK"]


def test_a_large_card_has_a_pip_for_each_of_its_number():
    pen = Pen(look())
    for card in deck(["A", *map(str, range(2, 11))], ["C"]):
        draw_card(pen, card, 0, 0, 90)
    in_the_corners = 2
    assert [len(reading.suit_signs(card)) - in_the_corners for card in shown(pen, Card)] == [*range(1, 11)]


def test_a_card_track_turn_shows_the_table_as_it_was_and_the_move():
    for turn, strip in turns("2019-01"):
        before, seat, boxes = turn.before, turn.before.seat, reading.squares(strip)
        assert sorted(boxes, key=boxes.get) == [*range(min(boxes), max(boxes) + 1)]
        lying = {reading.under(boxes, card.centre[0]): reading.face(card) for card in shown(strip, Card)}
        assert lying == {n: before.track[n] for n in boxes if before.track[n]}
        lowest = max(box[1] for box in boxes.values())
        lifted = {lying[n] for n, box in boxes.items() if box[1] < lowest - 2}
        gained = turn.after.hands[seat][len(before.hands[seat]) :]
        assert lifted == set(gained)
        start = before.pawns[seat]
        end = before.track.index(gained[0]) if gained else start
        others = {(who, False, at) for who, at in enumerate(before.pawns) if who != seat and at in boxes}
        ghost = {(seat, True, start)} if gained else set()
        assert reading.standing(strip) == {(seat, False, end)} | ghost | others
        hops = reading.hops(strip)
        stops = [start, *(n for n in range(start + 1, end) if before.track[n]), end] if gained else []
        assert [hop[:2] for hop in hops] == list(pairwise(stops))
        assert end < start or [hop[2] for hop in hops] == [str(n + 1) for n in range(len(hops))]


def test_a_race_turn_shows_its_squares_numbers_and_the_way_that_the_pawn_went():
    for turn, strip in turns("2027-04"):
        seat, boxes = turn.before.seat, reading.squares(strip)
        start, end, goal = turn.before.pawns[seat], turn.after.pawns[seat], turn.before.track.goal
        for number in boxes.keys() - {0, goal}:
            assert str(number) in reading.words_in(strip, boxes[number])
        standing = {(who, at) for who, is_ghost, at in reading.standing_on_a_board(strip) if not is_ghost}
        assert standing >= {(who, at) for who, at in enumerate(turn.after.pawns) if at in (start, end)}
        assert standing <= set(enumerate(turn.after.pawns))
        hops = reading.hops_on_a_board(strip)
        assert [start, *(hop[1] for hop in hops)] == [*(hop[0] for hop in hops), end]
        stops = [n for n, square in enumerate(turn.before.track.squares) if square.event == "must_stop"]
        landed = min(n for n in (start + int(turn.notation), goal, *stops) if n > start)
        assert [hop[1:] for hop in hops if hop[2]] == [
            (n, str(n - start)) for n in range(start + 1, landed + 1)
        ]


def test_a_push_luck_turn_shows_each_roll_in_order():
    for turn, groups in turns("2027-02"):
        rolled = [int(pips) for pips in re.findall(r"\d", turn.notation)]
        assert reading.dice(groups) == rolled[-24:]
        assert [each.origin for each in shown(groups, Die)] == [
            each.origin for each in reading.in_reading_order(shown(groups, Die))
        ]


def test_a_push_luck_turn_shows_what_is_in_the_hand_and_in_the_box():
    def change(within):
        (each,) = shown(within, "change")
        points = int(each.words[0].replace("−", "-").replace("±", ""))
        assert [shape.item.fill for shape in found(each, Shape)] == ["ink"] * (points < 0)
        return points

    for turn, picture in turns("2027-02"):
        held = 0
        for roll in shown(picture, Wager):
            dice, art = reading.dice(roll), [each.meaning.name for each in shown(roll, Art)]
            gain = -held if 1 in dice else sum(dice) * (1 + (dice[0] == dice[1])) + 3 * (sum(dice) == 9)
            held += gain
            assert (change(roll), int(roll.words[-1])) == (gain, held)
            assert ("palm" in art, "bean" in art) == (True, held > 0)
            assert any(name.startswith("oni") for name in art) == (1 in dice)
        (bank,), before = shown(picture, "bank"), turn.before.banked[turn.before.seat]
        after = before - before // 2 if dice == [1, 1] else before + held
        assert (change(bank), bank.words[-1]) == (after - before, f"{before}→{after}つぶ")


def test_a_record_shows_each_turn_s_dice_and_rings_the_one_chosen():
    record = replay(load_play(ROOT / "templates/issues/2019-01/examples/sample-game.yaml"))
    pages = pages_of(Edition(load_issue("2019-01")).record, record)
    drawn = [(reading.pips(die), reading.is_ringed(die)) for page in pages for die in shown(page, Die)]
    assert len(drawn) == 2 * len(record.turns)
    for turn, pair in zip(record.turns, zip(drawn[::2], drawn[1::2], strict=True), strict=True):
        first, second, _, choice = turn.notation.split()
        assert [pips for pips, _ in pair] == [int(first), int(second)]
        assert [pips for pips, ringed in pair if ringed] == (
            [int(first)] * 2 if choice == "back" else [int(choice)]
        )
    assert sum(len(shown(page, Strip)) for page in pages) == len(record.turns)


def test_the_worked_sum_is_that_of_the_cards_in_it():
    (sum_,) = (each for page in book() for each in shown(page, Groups) if each.meaning.joiner == "plus")
    held = reading.cards(sum_)
    tens = sum(card[:2] == "10" for card in held)
    total = sum(10 if card == "JK" else POINTS[card[:-1]] for card in held) + (0, 0, 5, 10, 15)[tens]
    assert sum(number_in(words) for words in sum_.words if re.fullmatch(r"\d+点", words)) == total
    assert sum_.words[-1] == f"合計{total}点　→　お年玉{total * 1000:,}円"


def test_the_points_stand_under_their_cards():
    worth = {}
    for table in (each for page in book() for each in shown(page, Groups) if not each.meaning.joiner):
        values = [each for each in found(table, Lettering) if re.fullmatch(r"\d+点", each.words[0])]
        for card in shown(table, Card) if values else ():
            if (name := reading.face(card))[:2] != "10":
                below = reading.nearest(values, (card.centre[0], card.box[3] + 10))
                worth[name if name == "JK" else name[:-1]] = number_in(below.words[0])
    assert worth == {rank: points for rank, points in POINTS.items() if rank != "10"} | {"JK": 10}


def test_the_things_needed_are_all_pictured():
    things = next(each for page in book() for each in shown(page, Groups))
    assert len(shown(things, Die)) == 2
    assert [reading.seat(pawn)[0] for pawn in shown(things, Pawn)] == [0, 1, 2, 3]
    assert reading.cards(things)[-1] == "JK"
    assert Art("table") in [each.meaning for each in shown(things, Art)]


def test_the_book_s_board_has_every_square_and_jump():
    (board,) = (each for page in book("2027-04") for each in shown(page, Trail))
    assert sorted(reading.squares(board)) == [*range(40)]
    assert len(shown(board, Arrow)) == len(load_issue("2027-04").game.board(None, 1).courses[0].jumps) == 2


def test_bars_are_as_long_as_their_values():
    bars = (Bar(literal("A"), 0.2, "20%", seat=0), Bar(literal("B"), 0.6, "60%", seat=1))
    chart = part_figure(look(), BarChart(bars, 0.8), 400)
    whole, first, _, second = (each.box for each in found(chart, Shape))
    assert [(bar[2] - bar[0]) / (whole[2] - whole[0]) for bar in (first, second)] == pytest.approx(
        [0.25, 0.75]
    )
    assert reading.words_in(chart, (0, second[1], 401, second[3])) == ["B", "60%"]


def test_a_line_passes_through_its_scores_on_the_axis():
    scores = (0, 10, 5, 20)
    chart = part_figure(look(), LineChart(((literal("A"), scores),), literal("")), 400, height=200)
    (line,) = (each for each in found(chart, Shape) if each.item.stroke == reading.PAWN_COLOURS[0])
    axis = [each for each in found(chart, Lettering) if each.box[2] < 26]
    assert [int(reading.nearest(axis, (0, y)).words[0]) for _, y in line.points] == list(scores)


def test_the_heat_map_is_darkest_where_pawns_land_most():
    trail = Trail(tuple(map(Square, range(20))))
    chart = part_figure(look(), HeatMap(trail, {3: 0.5, 7: 1.0}), 400)
    shades = {
        reading.words_in(chart, each.box)[0]: (int(each.item.fill[5:]), reading.words_in(chart, each.box)[1])
        for each in found(chart, Shape)
        if each.item.fill
    }
    assert [shades[n] for n in "237"] == [(4, "0.00"), (52, "0.50"), (100, "1.00")]


def test_a_card_on_a_picture_board_is_drawn():
    trail = Trail(tuple(Square(n, Card("9D") if n == 4 else None) for n in range(12)))
    board = part_figure(look(), trail, 400)
    (card,) = shown(board, Card)
    assert reading.face(card) == "9D" and holds(reading.squares(board)[4], card.centre)


@pytest.mark.parametrize(
    "part",
    [
        Strip((Square(1, Card("9D")), Square(2, Card("AS")))),
        Course((Square(1, Card("9D")), Square(2, Card("AS")))),
        Groups((Group((Die(1),)), Group((Card("9D"),)), Group((Card("AS"),)))),
    ],
    ids=lambda part: type(part).__name__,
)
def test_any_part_can_be_the_cover_s_figure(part):
    composer = Composer(Wording(load_issue("2027-04"), "ja"))
    composer.figures["cover"] = Scene(part)
    draw_scene(pen := Pen(look()), cover_of(composer), Paper(420, 300))
    assert sorted(reading.cards(pen)) == ["9D", "AS"]


@pytest.mark.parametrize("part", ["a table", Groups((Group(("9D",)),))])
def test_what_is_no_part_or_piece_is_refused(part):
    with pytest.raises(BadInput, match="cannot be drawn"):
        part_figure(look(), part, 300)


def test_each_reading_stands_over_its_own_word(tmp_path):
    words = {"親戚": "しんせき", "家": "いえ", "志": "こころざし", "大掃除": "おおそうじ", "山": "やま"}
    story = "".join(f"｜{word}《{ruby}》の、12ことです。" for word, ruby in words.items()) * 6
    write(own_issue(tmp_path, extends="2027-02") / "ja/story.md", "# おはなし\n\n" + story)
    page = pages_of(run, "build", tmp_path, "--out", tmp_path / "out")[1]
    read = []
    for line in (
        each.item.line
        for each in found(page, Lettering)
        if "ことです" in each.words[0] or "12" in each.words[0]
    ):
        for word in re.finditer("|".join(words), line.text):
            first, last = line.glyphs[word.start()], line.glyphs[word.end() - 1]
            middle, reach = (first.x + last.x + last.advance) / 2, line.size * 1.5
            over = [glyph for glyph in line.ruby if abs(glyph.x + glyph.advance / 2 - middle) < reach]
            assert (over[0].x + over[-1].x + over[-1].advance) / 2 == pytest.approx(middle, abs=0.01)
            read.append((word[0], "".join(glyph.character for glyph in over)))
    assert set(read) == set(words.items())


def test_a_turn_s_picture_is_a_piece_of_the_real_board():
    board = reading.squares(pages_of(Edition(load_issue("2027-04")).board)[0])
    for _, strip in list(turns("2027-04"))[:12]:
        boxes = reading.squares(strip)
        first, *others = boxes
        scale = (boxes[first][2] - boxes[first][0]) / (board[first][2] - board[first][0])
        for number, k in ((number, k) for number in others for k in (0, 1)):
            apart = boxes[number][k] - boxes[first][k]
            assert apart == pytest.approx(scale * (board[number][k] - board[first][k]), abs=1)


def test_a_dice_fork_shows_its_die_and_where_each_face_leads_and_no_name_hides_a_square():
    issue = load_issue("2027-10")
    (turn,) = replay(load_play(ROOT / "templates/issues/2027-10/examples/dice_fork.yaml", issue=issue)).turns
    scene = issue.game.scene(turn)
    figure = part_figure(look("2027-10"), scene.part, 340, [literal("あおい"), literal("はると")])
    assert scene.dice == (Die(3), Die(2, "chosen"))
    ways = [(reading.dice(each), each.words) for each in shown(figure, Exit)]
    assert ways == [([1, 2, 3], ["→20"]), ([4, 5, 6], ["→23"])]
    (name,) = (each for each in found(figure, Lettering) if each.words == ["はると"])
    assert not any(holds(box, point) for box in reading.squares(figure).values() for point in name.points)
