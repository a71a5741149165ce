"""A game against bots: that it is the model's game, shows one seat's view, and can go into the book."""

import json
import random
from functools import cache

import pytest
from helpers import own_issue, run, text_of, write

from printkit.compose.sections import with_section
from printkit.display.items import Layer, Stamp
from printkit.issue.chain import bundled_ids
from printkit.issue.load import load_issue
from printkit.issue.play_file import load_play
from printkit.play.record import followed, play_turns, replay
from printkit.play.sitting import Sitting
from printkit.play.write_play import play_text
from printkit.preview.draft import Draft
from printkit.rules.cards import Card
from printkit.rules.sides import player_counts
from printkit.studio.screen import Screen
from printkit.studio.workspace import bundled_folder

MODELLED = [each for each in bundled_ids() if each not in ("2027-05", "2027-11")]


@cache
def draft_of(name, lang="ja"):
    return Draft(load_issue(bundled_folder(name)), lang)


def seated(name, seat=1):
    game = draft_of(name).issue.game
    return Sitting(game, next(n for n in player_counts(game) if n >= 3), seat, "random", "test")


def stops(sitting, most):
    chance = random.Random(1)
    for _ in range(most):
        yield
        if sitting.asking == "nothing":
            return
        sitting.answer(chance.randrange(len(sitting.values) or 1))


@pytest.mark.parametrize("name", MODELLED)
def test_every_game_is_played_by_its_rules_with_buttons_that_differ(name, tmp_path):
    sitting = seated(name)
    for n, _ in enumerate(stops(sitting, 2000)):
        if n < 6 or sitting.asking == "nothing":
            shown = Screen(draft_of(name, ("ja", "en")[n % 2]), sitting).as_json()
            ways = {json.dumps(each["steps"]) for each in shown["options"]}
            assert len(ways) == len(sitting.values) and shown["scenes"]
    assert shown["verdict"]
    record = sitting.record(["a"] * sitting.players)
    again = play_turns(sitting.game, record.players, record.turns[0].before, record.written)
    assert again.result()["scores"] == record.result()["scores"]
    first = followed(sitting.game, record.players, record.turns[0].before, [record.turns[0].steps])
    saved = write(tmp_path / "turn.yaml", play_text(first, {"issue": name, "optional": True}))
    assert replay(load_play(saved)).turns[0].notation == record.turns[0].notation


def test_a_move_taken_back_meets_the_same_dice():
    sitting = seated("2019-01", 0)
    sitting.answer()
    offered = sitting.values
    sitting.answer(0)
    first = [each.notation for each in sitting.turns]
    sitting.undo()
    assert (sitting.turns, sitting.values) == ((), offered)
    sitting.undo()
    assert (sitting.asking, sitting.can_undo) == ("roll", False)
    sitting.answer()
    sitting.answer(0)
    assert [each.notation for each in sitting.turns] == first and len(first) == 3


def cards_drawn(items):
    for item in items:
        if isinstance(item, Stamp | Layer):
            meant = item.meaning if isinstance(item.meaning, tuple) else [item.meaning]
            yield from (
                [item.meaning]
                if isinstance(item.meaning, Card)
                else (n for n in meant if isinstance(n, Card))
            )
            yield from cards_drawn(item.items)


@pytest.mark.parametrize(
    "name", ["hearts", "babanuki", "daifugo", "crazy-eights", "concentration", "goofspiel"]
)
def test_no_card_that_the_seat_has_never_seen_is_sent(name):
    draft, sitting, drawn = draft_of(name), seated(name), set()
    for _ in stops(sitting, 4 if name in ("concentration", "goofspiel") else 10):
        screen, state = Screen(draft, sitting), sitting.view(["a"] * sitting.players).state
        if state.over or state.round > 1:
            break
        sent = json.dumps(screen.as_json(), ensure_ascii=False)
        drawn |= {card for page in screen.pages.values() for card in cards_drawn(page.items)}
        unseen = {
            card
            for zone in state.zones
            for card, number in zip(zone, zone.numbers, strict=True)
            if card and not (zone.sight.seen[number] | zone.watchers) >> sitting.seat & 1
        }
        # A shuffle makes a seat lose track of cards that it has held.
        unseen -= {card for turn in sitting.turns for card in own_cards(turn.before, sitting.seat)}
        assert unseen and not unseen & drawn
        assert [
            card for card in unseen if draft.said(card) in sent or draft.look.alt.pieces([card]) in sent
        ] == []
    assert drawn


def test_only_a_player_knows_that_they_had_nothing_to_play():
    sitting = seated("crazy-eights")
    list(stops(sitting, 10))
    told = [each["words"] for each in Screen(draft_of("crazy-eights"), sitting).as_json()["told"]]
    drawing = [each for each in told if "引きます" in each and not each.startswith("あなた")]
    assert drawing and not any("出せるカードがない" in each for each in drawing)


@pytest.mark.parametrize(
    ("rules", "question"),
    [
        (
            "special: {a: {name: パンチ, when: {event: played}, then: give}}",
            "パンチです！はるとさんに、どれをわたしますか？",
        ),
        (
            "special: {a: {name: ポイ, when: {event: played}, then: put, pile: discard}}",
            "ポイです！どれをすてますか？",
        ),
        ("actions: {give: [S, H, D, C]}", "はるとさんに、どれをわたしますか？"),
        ("actions: {swap: [S, H, D, C]}", "だれと、手札をとりかえますか？"),
    ],
)
def test_a_choice_says_what_it_is_for(tmp_path, rules, question):
    draft = Draft(load_issue(own_issue(tmp_path, f"rules: {{{rules}}}", "daifugo")), "ja")
    sitting = Sitting(draft.issue.game, 3, 0, "random", "test")
    next(True for _ in stops(sitting, 50) if sitting.view("abc").turn.facts("played"))
    assert "".join(Screen(draft, sitting).as_json()["question"].split()) == question


def own_cards(state, seat):
    return [card for zone in state.zones if zone.watchers >> seat & 1 for card in zone]


def test_a_cell_is_offered_where_it_is_drawn():
    shown = Screen(draft_of("concentration"), seated("concentration", 0)).as_json()
    boxes = {step["label"]: step["cell"]["box"] for each in shown["options"] for step in each["steps"]}
    assert len(boxes) == 52
    assert boxes["a1"][2] <= boxes["b1"][0] and boxes["a1"][3] <= boxes["a2"][1]
    assert boxes["m4"][2] < shown["scenes"][0]["picture"]["width"]


def book_text(studio):
    (book,) = (each for each in studio.state()["documents"] if each["name"] == "rulebook")
    return text_of(studio.fetch(f"/pages/{book['id']}.pdf")[1])


def test_a_saved_turn_is_printed_until_the_rules_outgrow_it(studio):
    studio.issue = "own"
    own_issue(studio.folder, "furigana: none\nbook: {sections: [play, scoring]}", "2027-02")
    for lang in ("ja", "en"):
        write(studio.folder / lang / "scoring.md", '{{ anchor("scoring") }}\n# 得点\n\n数えます。')
    game = studio("sit_down", players=2, seat=0, bot="greedy", seed="a")
    stale = game["moment"]
    while not game["told"]:
        game = studio("move", moment=game["moment"])
    assert studio.ask("move", moment=stale)[0] == 409
    assert studio.fetch("/play.png", id=game["scenes"][0]["picture"]["id"])[1].startswith(b"\x89PNG")

    studio("save_turn", moment=game["moment"], turn=0, title='はじめの "{{ 1 }}"')
    words = game["told"][0]["words"].replace("あなた", "あおいさん")
    printed = "".join(book_text(studio).split())
    assert "".join(words.split()) in printed and 'はじめの"{{1}}"' in printed
    assert run("replay", studio.folder / "examples/turn_1.yaml").exit_code == 0

    studio("set_value", path=["rules", "players", "min"], value="3")
    assert not studio("game_in_play")["is_current"]
    assert studio.ask("save_turn", moment=game["moment"], turn=0, title="")[0] == 422
    assert [each["is_outgrown"] for each in studio("saved_turns")] == [True]
    state = studio.state()
    (warning,) = (each for each in state["warnings"] if each["code"] == "example_outgrown")
    assert state["errors"] == [] and "はじめの" in warning["cause"]
    assert studio("source", file=warning["file"], line=warning["line"]) == {"turn": "turn_1"}
    assert "あそびの例" in printed and "あそびの例" not in "".join(book_text(studio).split())

    studio("drop_turn", name="turn_1")
    assert not list(studio.folder.rglob("*turn*"))
    assert studio.state()["errors"] == []


def test_a_turn_that_was_moved_to_another_chapter_is_still_listed_and_deleted(studio):
    studio.issue = "own"
    own_issue(studio.folder, "furigana: none\nbook: {sections: [play, chapter_1]}", "2027-02")
    write(studio.folder / "examples/turn_1.yaml", "format: 1\noptional: true\nplayers: [a, b]\nturns: [x]")
    chapter = "# こつ\n\nよく見ます。\n\n## ためしに\n\n"
    write(studio.folder / "ja/chapter_1.md", chapter + '{{ example("turn_1", "") }}\n')
    assert studio("saved_turns") == [{"name": "turn_1", "title": "Example 1", "is_outgrown": True}]
    assert "よく見ます" in (printed := book_text(studio)) and "ためしに" not in printed
    studio("drop_turn", name="turn_1")
    assert (studio.folder / "ja/chapter_1.md").read_text("utf-8") == chapter


def test_saved_turns_come_before_the_scoring():
    assert with_section(["play", "own", "scoring.md"], "sample_turns")[2] == "sample_turns"


def test_issues_whose_examples_are_being_searched_for_do_not_hang_the_studio(studio):
    for n in range(4):
        studio.start("crazy-eights")
        studio("set_value", path=["rules", "until"], value=str(31 + n))
        studio.fetch("/state")
        for _ in range(5):
            assert studio("overview")["has_model"]
