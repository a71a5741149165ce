"""Whatever is typed, a parser gives a result or one of printkit's own errors."""

import json
import random
from contextlib import contextmanager
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import example, find, given
from hypothesis import strategies as st

from printkit import PrintkitError, load_issue
from printkit.compose.inline import parse_inline
from printkit.document.text import plain
from printkit.furigana.glossary import align
from printkit.issue.nodes import parse_yaml
from printkit.issue.schema import read_as
from printkit.play.record import play_turn
from printkit.play.tables import SeededTable
from printkit.rules.cards import JOKER, deck, read_cards

CARDS = [*deck(), JOKER]


def typed(*fragments):
    """Mostly the notation's own fragments, so that a text gets past its first character."""
    return st.lists(st.one_of(*[st.sampled_from(fragments)] * 4, st.text(max_size=2)), max_size=10).map(
        "".join
    )


@contextmanager
def result_or_message():
    try:
        yield
    except PrintkitError as error:
        assert all(each.text(lang) for each in error.problems for lang in ("ja", "en"))


@cache
def game_of(name):
    return load_issue(name).game


@given(typed("A", "10", "１", "k", "S", "♥", "\ufe0f", "の", "ダイヤ", "JK", " ", "、"))
def test_cards(text):
    with result_or_message():
        assert set(read_cards(text)) <= set(CARDS)


@pytest.mark.parametrize("name", ["2019-01", "2027-02", "2027-04"])
@given(typed("1 ", "4 ", "4 4", "６", "0", "9999", "²", "->", "→", "-", " ", ",", "back", "roll", "bank"))
def test_turns(name, text):
    game = game_of(name)
    with result_or_message():
        turn = play_turn(
            game, game.set_up(2, "x", 1) if game.needs_opening else game.set_up(2, None, 1), text
        )
        assert play_turn(game, turn.before, turn.notation).after == turn.after


NUMBER = st.integers(-1, 3) | st.sampled_from([39, 40, 80])
NUMBERS = st.lists(NUMBER, max_size=3)
ROW = st.lists(st.sampled_from([".", ".", *CARDS[:20]]), max_size=5).map(" ".join)
TRACKS = st.lists(st.tuples(ROW, st.sampled_from(["", " JK"])).map("".join), min_size=1, max_size=2)
POSITIONS = {
    "2019-01": (
        {"tracks": TRACKS},
        {"pawns": NUMBERS, "hands": st.lists(ROW, max_size=2), "round": NUMBER, "turns_left": NUMBER},
    ),
    "2027-02": ({}, {"banked": NUMBERS, "turns_left": NUMBER}),
    "2027-04": ({}, dict.fromkeys(("pawns", "points", "resting", "arrived"), NUMBERS)),
}


@pytest.mark.parametrize("name", POSITIONS)
@given(st.data())
def test_a_position_that_is_accepted_can_be_played(name, data):
    game, (required, optional) = game_of(name), POSITIONS[name]
    position = data.draw(st.fixed_dictionaries(required, optional=optional | {"seat": NUMBER}))
    state = None
    with result_or_message():
        state = game.read_position(read_as(game.position_type, parse_yaml(json.dumps(position), "start")), 2)
    if state and not state.over:
        after, table = deepcopy(state), SeededTable(random.Random(1))
        game.take_turn(after, table)
        assert play_turn(game, state, table.notation).after == after
        assert game.read_position(game.write_position(state), 2) == state


@pytest.mark.parametrize("name", POSITIONS)
def test_some_of_those_positions_are_accepted(name):
    game, (required, optional) = game_of(name), POSITIONS[name]

    def is_playable(position):
        with result_or_message():
            written = read_as(game.position_type, parse_yaml(json.dumps(position), "start"))
            return len(position) > 1 and not game.read_position(written, 2).over

    assert find(st.fixed_dictionaries(required, optional=optional), is_playable)


@given(
    typed(
        "pawns", ": ", "[", "]", "{", "}", "- ", "\n", " ", "1", "&a ", "*a", "!", "? ", '"', "\\U", "%", "|"
    )
)
@example('"\\U99999999"')
@example("%YAML 1.3\n---\npawns: 1")
def test_yaml(text):
    with result_or_message():
        written = read_as(game_of("2027-04").position_type, parse_yaml(text, "start"))
        assert all(str(square) in text for square in written.pawns)


@given(
    typed("親戚", "お", "《", "》", "《よみ》", "｜", "|", "**", "[", "](#a)", "![", "\n", "\\", "`", "&#0;")
)
def test_ruby_in_text(text):
    with result_or_message():
        runs = parse_inline(text)
        assert all(run.text for run in runs if run.ruby)
        assert (plain(runs) + "".join(run.ruby for run in runs)).count("親戚") == text.count("親戚")


@given(typed("年", "玉", "お", "N", "(", "々"), typed("とし", "だま", "お", "N", "("))
def test_ruby_in_a_glossary(word, reading):
    with result_or_message():
        rubies, spelt = align(word, reading), word
        for ruby in reversed(rubies):
            spelt = spelt[: ruby.start] + ruby.kana + spelt[ruby.end :]
        assert spelt == reading or not rubies


@given(
    st.lists(
        st.sampled_from(["山: やま", "N枚: Nまい  # a: b", "# c", "", "a: null", "1: 2", "山: さん"]),
        max_size=5,
    )
)
def test_a_plain_list_of_words_is_read_as_the_parser_reads_it(lines):
    def read(text):
        try:
            return parse_yaml(text, "glossary.yaml")
        except PrintkitError as error:
            return str(error)

    # The indented comment at the end is beyond the quick reader.
    assert read("\n".join(lines)) == read("\n".join([*lines, " # end"]))
