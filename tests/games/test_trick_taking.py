"""Expected results are OpenSpiel's, or worked from the rules."""

import json

import pytest
from drawn import (
    can_be_played,
    documented_variants,
    drawn_issue,
    drawn_numbers,
    folder_of,
    holds_to_the_contract,
    makes_a_sound_book,
    offered,
    refusal,
    replayed,
    some,
)
from helpers import CASES, run, text_of, write

from printkit import CheckFailed, load_issue
from printkit.compose.inline import parse_inline
from printkit.compose.wording import Wording
from printkit.document.text import plain
from printkit.play.bots import bot_table

OPENSPIEL = json.loads((CASES / "openspiel.json").read_text(encoding="utf-8"))
ANIMALS = {
    "animals": {
        "layout": "number",
        "cards": [
            *(
                {"name": {"ja": ja, "en": en}, "colour": colour, "value": value}
                for ja, en, colour in (
                    ("ねこ", "Cat", "red"),
                    ("いぬ", "Dog", "blue"),
                    ("さる", "Ape", "green"),
                )
                for value in range(1, 9)
            ),
            {"name": {"ja": "おばけ", "en": "Ghost"}, "count": 2},
        ],
    }
}


@pytest.mark.parametrize("name", ["hearts", "oh-hell"])
def test_openspiel_s_games_replay_alike(tmp_path, name):
    for game in OPENSPIEL[name]:
        start = {key: game[key] for key in ("hands", "trump") if key in game}
        turns = [each if isinstance(each, dict) else {"choice": each} for each in game["turns"]]
        record = replayed(
            tmp_path, len(game["hands"]), start, [f"-> {each['choice']}" for each in turns], issue=name
        )
        assert (record.result()["scores"], record.state.over) == (game["scores"], True)
        for turn, theirs in zip(record.turns, turns, strict=True):
            if "legal" in theirs:
                assert (turn.before.seat + 1, set(turn.offered[0])) == (
                    theirs["seat"],
                    set(theirs["legal"].split()),
                )


def play(folder, rules, hands, cards, decks=None, **start):
    more = {"decks": decks} if decks else {}
    folder_of(
        folder,
        "trick_taking",
        {"players": {"min": len(hands), "max": len(hands)}, "hand": 5, **rules},
        **more,
    )
    return replayed(folder, len(hands), {"hands": hands, **start}, [f"-> {each}" for each in cards.split()])


@pytest.mark.parametrize(
    ("rules", "trick", "winner"),
    [
        ({}, "5H KH AS", 2),
        ({}, "KH AH 2H", 2),
        ({"order": [*list("A23456789"), "10", "J", "Q", "K"]}, "KH AH 2H", 1),
        ({"trumps": "S"}, "AH 2S KH", 2),
        ({"trumps": "S"}, "AH 2S 3S", 3),
        ({"trumps": "H", "bowers": True}, "AH JD KH", 2),
        ({"trumps": "H", "bowers": True}, "JD AH JH", 3),
        ({"trumps": "H", "top_trumps": ["AS", "2C"]}, "2C AH AS", 3),
        ({"top_trumps": ["2C"]}, "AH 2C KH", 2),
        ({"deck": {"jokers": 2}, "trumps": "S"}, "AS JK JK", 2),
        ({"deck": {"jokers": 2}, "rulings": {"equal_cards": "last"}}, "AS JK JK", 3),
        ({"deck": {"jokers": 2}, "never_wins": ["JK"]}, "JK 2D AS", 2),
        ({"deck": {"packs": 2}, "rulings": {"equal_cards": "last"}}, "AS AS KS", 2),
        ({"reversed_by": [8]}, "5H 8H 3H", 3),
        ({"reversed_by": [8]}, "5H 8H 8S", 2),
        ({"reversed_by": [8], "rulings": {"two_reversals": "once"}}, "5H 8H 8S", 1),
        ({"reversed_by": [8], "trumps": "C"}, "2H 8H AC", 3),
    ],
)
def test_who_takes_the_trick(tmp_path, rules, trick, winner):
    record = play(tmp_path, rules, trick.split(), trick)
    assert record.result()["scores"] == [int(seat == winner) for seat in (1, 2, 3)]


@pytest.mark.parametrize(
    ("rules", "lead", "hand", "legal"),
    [
        ({}, "9H", "2H KH 3S", "2H KH"),
        ({}, "9D", "2H KH 3S", "2H KH 3S"),
        ({"follow": "free"}, "9H", "2H KH 3S", "2H KH 3S"),
        ({"follow": "beat"}, "9H", "2H KH 3S", "KH"),
        ({"follow": "beat"}, "AH", "2H KH 3S", "2H KH"),
        ({"follow": "after_stock", "draw": "blind"}, "9H", "2H KH 3S", "2H KH 3S"),
        ({"trumps": "S", "must_trump": True}, "9D", "2H KH 3S", "3S"),
        ({"trumps": "H", "bowers": True}, "9D", "JD 2D 3S", "2D"),
        ({"deck": {"jokers": 1}}, "9H", "2H JK 3S", "2H JK"),
        ({"deck": {"jokers": 1}}, "9D", "2H JK 3S", "2H JK 3S"),
        ({"deck": {"jokers": 1}}, "JK", "2H KH 3S", "2H KH 3S"),
        ({"first_trick_bans": ["K"]}, "9H", "2H KH 3S", "2H"),
    ],
)
def test_what_may_be_played(tmp_path, rules, lead, hand, legal):
    record = play(tmp_path, rules, [f"{lead} 4C 5C", hand], f"{lead} {legal.split()[0]}")
    assert offered(record) == set(legal.split())


def test_the_next_card_up_opens_when_the_lowest_was_not_dealt(tmp_path):
    record = play(tmp_path, {"lead": {"opens": "2C"}}, ["9C AS", "4C 5C"], "4C")
    assert (record.turns[0].before.seat, offered(record)) == (1, {"4C"})


def test_the_turned_up_trump_is_drawn_last_and_stays_trumps(tmp_path):
    rules = {"draw": "blind", "trumps": "turned", "follow": "free"}
    record = play(tmp_path, rules, ["3H", "AH"], "3H AH KD 2C", deck="KD", trump="2C")
    assert (record.result()["scores"], record.state.over) == ([1, 1], True)


SWEEP = {"cards": {"H": 1, "AH": 5, "JD": -2}, "lowest_wins": True}


@pytest.mark.parametrize(
    ("rules", "bids", "scores"),
    [
        ({"scoring": {"trick": 3, "book": 1}}, "", [3, 0]),
        ({"scoring": {"table": [9, 1, 4]}}, "", [4, 1]),
        ({"scoring": {"first_trick": 2, "last_trick": 7}}, "", [2, 7]),
        ({"scoring": SWEEP}, "", [8, -2]),
        ({"scoring": SWEEP, "rulings": {"all_points": "others"}}, "", [0, 6]),
        ({"scoring": SWEEP, "rulings": {"all_points": "minus"}}, "", [-8, -2]),
        ({"scoring": {"column": "value"}}, "", [19, 13]),
        ({"scoring": {"column": "value", "target": {"total": 13, "exact": 5, "over": 1}}}, "", [1, 18]),
        ({"bids": {"goal": "exact", "made": 20, "each": 10, "off": 10}}, "2 3", [40, -20]),
        ({"bids": {"goal": "at_least", "each": 10, "over": 1, "forfeit": 10}}, "1 2", [11, -20]),
        ({"bids": {"goal": "at_least", "each": 10, "nil": 50}}, "2 0", [20, -50]),
    ],
)
def test_a_deal_s_points(tmp_path, rules, bids, scores):
    """The first seat takes AH 2H and KH 3H, and the second JD 2D."""
    record = play(tmp_path, rules, ["AH KH 2D", "2H 3H JD"], f"{bids} AH 2H KH 3H 2D JD")
    assert record.result()["scores"] == scores


def test_partners_add_their_bids_and_tricks(tmp_path):
    rules = {"partners": True, "bids": {"goal": "at_least", "each": 10, "forfeit": 10}}
    record = play(tmp_path, rules, ["2H", "3H", "AH", "4H"], "1 1 0 0 2H 3H AH 4H")
    assert (record.result()["scores"], record.winners) == ([10, -10, 0, 0], [0, 2])


def test_cards_are_passed_to_the_right(tmp_path):
    folder_of(tmp_path, "trick_taking", {"passing": {"cards": 1, "to": "right"}})
    record = replayed(tmp_path, 3, {"hands": ["2H 2S", "3H 3S", "4H 4S"]}, ["-> 2H -> 3H -> 4H"])
    assert list(map(sorted, record.state.hands)) == [["2S", "3H"], ["3S", "4H"], ["2H", "4S"]]


@pytest.mark.parametrize(
    ("rules", "start", "is_over"),
    [
        ({"until": 5}, {"score": [3, 0]}, False),
        ({"until": 5}, {"score": [4, 0]}, True),
        (
            {"until": 5, "special": {"x": {"name": "x", "when": {"event": "won_trick"}, "then": "gain"}}},
            {"score": [3, 0]},
            True,
        ),
        ({"deals": "each"}, {}, False),
        ({"deals": "each"}, {"round": 2}, True),
        ({"rulings": {"tie": "play_on"}}, {"score": [0, 1]}, False),
        ({"rulings": {"tie": "play_on"}}, {"score": [0, 1], "is_extra": 1}, True),
    ],
)
def test_when_the_game_ends(tmp_path, rules, start, is_over):
    assert play(tmp_path, rules, ["AH", "2H"], "AH 2H", **start).state.over == is_over


def test_the_deal_passes_to_the_left_with_the_next_hand_and_trumps(tmp_path):
    folder_of(tmp_path, "trick_taking", {"hand": [1, 2], "trumps": ["H", "C"]})
    turns = ["-> AH", "-> 2H", "-> 3H", "~ AS 2C 3S KS 4C 5S", "-> AS", "-> 2C", "-> 3S"]
    record = replayed(tmp_path, 3, {"hands": ["AH", "2H", "3H"]}, turns)
    assert ([turn.before.seat for turn in record.turns[3:]], record.result()["scores"]) == (
        [0, 1, 2, 0],
        [1, 0, 1],
    )


def test_own_cards_have_suits_and_ranks(tmp_path):
    rules = {"deck": {"own": "animals"}, "trumps": "いぬ", "scoring": {"cards": {"赤": 1, "ねこ8": 4}}}
    assert play(tmp_path, rules, ["ねこ8", "いぬ1", "ねこ2"], "ねこ8 いぬ1 ねこ2", ANIMALS).result()[
        "scores"
    ] == [0, 5, 0]
    with pytest.raises(CheckFailed):
        play(tmp_path, rules, ["ねこ8 さる1", "いぬ1 ねこ2"], "ねこ8 いぬ1", ANIMALS)


def test_the_september_issue_scores_its_dumplings(tmp_path):
    """3 + 3 + 3 + 2 are on the table, and 3 + 1 are in the last trick: exactly 15."""
    start = {
        "hands": ["くり9", "くり1", "くも"],
        "won": ["", "すすき1 すすき2 とんぼ1 とんぼ3", "お月さま1 お月さま2 とんぼ2 くり2 くり3 くり4"],
    }
    record = replayed(tmp_path, 3, start, ["-> くり9", "-> くり1", "-> くも"], issue="2027-09")
    assert record.result()["scores"] == [0, 20, 5]


@pytest.mark.parametrize(
    ("rules", "code", "line"),
    [
        ({"hand": 14}, "too_few_to_deal", '"hand"'),
        ({"hand": 13, "trumps": "turned"}, "too_few_to_deal", '"hand"'),
        ({"deck": {"packs": 2}}, "hands_too_large", '"deck"'),
        ({"trumps": "Q"}, "unknown_value", '"trumps"'),
        ({"trumps": ["S", "H"]}, "more_than_the_deals", '"trumps"'),
        ({"passing": {"cards": 2, "to": "across"}}, "nobody_across", '"to"'),
        ({"order": ["A", "K"]}, "order_lacks", '"order"'),
        ({"never_wins": ["JK"]}, "no_such_cards", '"never_wins"'),
        ({"always_wins": ["K"], "never_wins": ["H"]}, "two_powers", '"never_wins"'),
        ({"lead": {"opens": "C"}}, "not_one_card", '"opens"'),
        ({"follow": "after_stock"}, "moot_setting", '"follow"'),
        ({"bids": {"made": 10}}, "moot_setting", '"made"'),
        ({"scoring": {"trick": 1, "table": [1]}}, "settings_clash", '"table"'),
        ({"partners": True, "players": {"max": 3}}, "uneven_sides", '"players"'),
        (
            {"special": {"x": {"name": "x", "when": {"rank": "A"}, "then": "miss_turn"}}},
            "effect_spoils_game",
            '"then"',
        ),
        (
            {"special": {"x": {"name": "x", "when": {"event": "won"}, "then": "gain"}}},
            "unknown_value",
            '"event"',
        ),
    ],
)
def test_settings_that_cannot_work_are_refused_at_their_line(tmp_path, rules, code, line):
    found, typed = refusal(tmp_path, "trick_taking", rules)
    assert (found, typed[: len(line)]) == (code, line)


def draw(chance):
    is_own = chance.random() < 0.25
    suit, rank, card = ("ねこ", 3, "いぬ1") if is_own else ("H", "K", "9C")
    rules = {"players": chance.choice([{"min": 2, "max": 3}, {"min": 4, "max": 4}, {"min": 3, "max": 6}])}
    rules |= {
        "deck": {"own": "animals"}
        if is_own
        else some(chance, 0.3, jokers=[1, 3], packs=[2], ranks=[["9", "10", "J", "Q", "K", "A"]])
    }
    rules |= some(chance, 0.8, hand=[1, 3, 4, [3, 2], {"3": 5, "4": 4}])
    rules |= some(
        chance,
        0.5,
        trumps=[suit, "turned", "last_card", "chosen", [suit, "none", "turned"]],
        deals=[3, "each"],
    )
    rules |= some(
        chance,
        0.17,
        until=[4],
        partners=[True],
        top_trumps=[[card]],
        bowers=[True],
        always_wins=[[card]],
        never_wins=[[rank]],
        reversed_by=[[rank]],
        follow=["beat", "free", "after_stock"],
        must_trump=[True],
        lead=[{"opens": card}, {"barred": [suit], "freed_by": [card]}],
        first_trick_bans=[[suit]],
        draw=["blind", "open"],
        passing=[{"cards": 1}, {"cards": 2, "to": ["right", "none"]}],
        special=[
            {"x": {"name": "★", "when": {"event": "won_trick"}, "then": then}}
            for then in ("gain", "swap", "reverse", "show")
        ],
    )
    bids = [
        {"goal": "exact", "made": 5, "off": 1},
        {"goal": "at_least", "each": 2, "nil": 3, "together": True},
    ]
    rules |= some(chance, 0.3, bids=bids)
    rules["scoring"] = some(
        chance,
        0.25,
        trick=[2],
        table=[[3, 0, 1]],
        first_trick=[1],
        last_trick=[-2],
        cards=[{suit: 1, card: 4}],
        column=["value"],
        target=[{"total": 6, "exact": 2}],
        lowest_wins=[True],
    )
    rules["rulings"] = some(
        chance, 0.15, last_bid=["not_total"], all_points=["others", "minus"], tie=["play_on"]
    )
    return {"rules": rules} | ({"decks": ANIMALS} if is_own else {})


@pytest.mark.parametrize("number", drawn_numbers())
def test_random_settings_hold_to_the_contract(tmp_path, number):
    holds_to_the_contract(drawn_issue(tmp_path, "trick_taking", draw, number))


@pytest.mark.slow
@pytest.mark.parametrize("number", drawn_numbers(books=True))
def test_random_settings_make_a_sound_book(tmp_path, number):
    makes_a_sound_book(drawn_issue(tmp_path, "trick_taking", draw, number), ("ja", "en")[number % 2])


@pytest.mark.parametrize(("name", "base", "rules"), documented_variants("trick-taking.md"))
def test_the_documented_variants_can_be_played(tmp_path, name, base, rules):
    can_be_played(folder_of(tmp_path, base, rules))


def test_a_simulation_counts_the_rulings_that_arise():
    table = bot_table(game := load_issue("2027-09").game, ["random"] * 5, "seed")
    table.play(game.set_up(5, "seed", 1))
    assert "rulings.two_reversals" in table.arisen


def test_the_lowest_score_wins_between_tables_too(tmp_path):
    assert run("duplicate", "hearts", "--seed", "a", "-o", tmp_path / "a.pdf").exit_code == 0
    assert "いちばん少ない人に" in text_of((tmp_path / "a.pdf").read_bytes())


def test_words_for_cards_can_be_joined_in_a_template(tmp_path):
    write(folder_of(tmp_path, "hearts", {}) / "ja/joined.md", '{{ game.barred ~ "と" ~ issue.title }}')
    assert plain(parse_inline(Wording(load_issue(tmp_path), "ja").render("joined.md"))) == "ハートとためし"


@pytest.mark.slow
def test_search_beats_three_random_players_at_hearts():
    """docs/balance.md has its share of wins, which takes hundreds of games to measure."""
    result = run("simulate", "hearts", "--bot", "search,random,random,random", "--games", 16, "--json")
    own, *others = json.loads(result.stdout)["mean_score"]
    assert 2 * own < sum(others) / 3


def test_cards_that_a_position_leaves_out_are_in_the_next_deal(tmp_path):
    start = {"hands": ["すすき1", "すすき2", "すすき3"]}
    turns = ["-> すすき1", "-> すすき2", "-> すすき3", "~ くり1"]
    state = replayed(tmp_path, 3, start, turns, issue="2027-09").state
    assert (list(map(len, state.hands)), len(state.deck)) == ([8, 8, 8], 40 - 3 * 8)
