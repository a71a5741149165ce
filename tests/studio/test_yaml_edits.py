import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from printkit import BadInput
from printkit.studio.yaml_edits import rewritten, says
from printkit.studio.yaml_values import with_value, without_value

TEXT = """\
# The head.
title: "古い"   # its name
# theme: "07"   # another month's
rules:
  # What is dealt.
  hand: 5   # cards
  scoring: {joker: 10, tens: [1, 4]}
  lead:
    opens: 2C
    # barred: []   # never led
things:
  - name: 紙   # any
    count: 2
  # Between.
  - {name: ペン}
story: |
  one
  two
# The foot.
"""


def changed(steps, value, text=TEXT):
    now = says(text, "issue.yaml") or {}
    return rewritten(
        text, "issue.yaml", without_value(now, steps) if value is ... else with_value(now, steps, value)
    )


@pytest.mark.parametrize(
    ("steps", "value", "old", "new"),
    [
        (["title"], "新しい", '"古い"', "新しい"),
        (["title"], "No. #1: null", '"古い"', '"No. #1: null"'),
        (["theme"], "03", '# theme: "07"', "theme: 03"),
        (["story"], "a\nb", "|\n  one\n  two", '"a\\nb"'),
        (["rules", "scoring", "joker"], 7, "joker: 10", "joker: 7"),
        (["rules", "scoring", "tens", 2], 9, "[1, 4]", "[1, 4, 9]"),
        (["rules", "lead", "barred"], ["H"], "# barred: []", "barred: [H]"),
        (["rules", "until"], 50, "# never led\n", "# never led\n  until: 50\n"),
        (["rules", "hand"], ..., "hand: 5", "# hand: 5"),
        (["rules", "lead", "opens"], ..., "  lead:\n    opens: 2C\n", ""),
        (["things", 0, "count"], 3, "count: 2", "count: 3"),
        (["things", 2], {"name": "のり"}, "ペン}\n", "ペン}\n  - {name: のり}\n"),
        (["things", 1], ..., "  - {name: ペン}\n", ""),
    ],
)
def test_only_what_changes_is_written_again(steps, value, old, new):
    assert changed(steps, value) == TEXT.replace(old, new)


def test_a_file_of_comments_gets_its_first_entry():
    assert changed(["市場"], "いちば", "# 読み") == "# 読み\n市場: いちば\n"


def test_a_value_that_an_alias_shares_is_refused_and_not_changed_twice():
    with pytest.raises(BadInput, match="rest of the file"):
        changed(["a"], 2, "a: &one 1\nb: *one\n")


def paths(value, steps=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, each in inner:
        yield [*steps, step]
        yield from paths(each, (*steps, step))
    if isinstance(value, dict):
        yield [*steps, "fresh"]


WORDS = st.text(st.sampled_from("aあ１ 　:#-,[]{}\"'\\\n\t&*!|>%@?~。\u2028"), max_size=6) | st.just("null")
VALUES = st.recursive(
    WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=3,
)


@settings(max_examples=40)
@given(st.data())
def test_any_edits_read_back_in_another_parser_and_keep_the_comment_lines(data):
    text, value = TEXT, says(TEXT, "issue.yaml")
    for _ in range(3):
        steps, new = data.draw(st.sampled_from(list(paths(value)))), data.draw(VALUES | st.just(...))
        value = without_value(value, steps) if new is ... else with_value(value, steps, new)
        text = rewritten(text, "issue.yaml", value)
        assert YAML(typ="base").load(text) == value
        assert set(re.findall(r"(?m)^ *(# [A-Z].*)", TEXT)) <= set(re.findall(r"# [A-Z].*", text))
