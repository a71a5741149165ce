"""issue.yaml as people type it, and folders that cannot be trusted."""

from datetime import date

import pytest
from helpers import own_issue, run, write

from printkit import BadInput, Edition, load_issue


def faults(folder, text, extends="2019-01"):
    """Each problem's code and line. `text` begins on line 2."""
    with pytest.raises(BadInput) as caught:
        load_issue(own_issue(folder, text, extends))
    return [(each.code, each.place.line) for each in caught.value.problems]


@pytest.mark.parametrize(
    "text", ["0123", "no", "1:2", "2027-01-01", "1.10", "1e3", "0x1F", "1_000", "true", ".inf"]
)
def test_text_stays_as_typed(tmp_path, text):
    details = load_issue(own_issue(tmp_path, f"seed: {text}\nversion: {text}\ntitle: {text}")).details
    assert (details.seed, details.version, details.title) == (text, text, text)


@pytest.mark.parametrize(
    ("text", "number"), [("0123", 123), ('"7"', 7), ("１２", 12), ("1,000", 1000), ("", None)]
)
def test_numbers_are_decimal(tmp_path, text, number):
    assert load_issue(own_issue(tmp_path, f"number: {text}")).details.number == number


@pytest.mark.parametrize("text", ["1:2", "1.5", "1,5", "3号", "no", "0x10"])
def test_what_is_no_whole_number_is_not_guessed_at(tmp_path, text):
    assert faults(tmp_path, f"number: {text}") == [("not_a_number", 2)]


@pytest.mark.parametrize(("text", "truth"), [("no", False), ("Yes", True), ("TRUE", True), ("いいえ", False)])
def test_yes_and_no(tmp_path, text, truth):
    issue = load_issue(own_issue(tmp_path, f"rules: {{rulings: {{court_match: {text}}}}}"))
    assert issue.game.rules.rulings.court_match is truth


@pytest.mark.parametrize("text", ["2027-03-05", "2027/3/5", "2027年3月5日", "２０２７．３．５"])
def test_dates(tmp_path, text):
    assert load_issue(own_issue(tmp_path, f"released: {text}")).details.release_day == date(2027, 3, 5)


@pytest.mark.parametrize(
    "text", ["month: 2027-13", "month: 01/2027", "released: 2027-02-30", "released: 3/5/2027"]
)
def test_impossible_and_ambiguous_dates(tmp_path, text):
    assert faults(tmp_path, text) == [("bad_date", 2)]


def test_text_cut_short_by_a_comment_is_warned_of(tmp_path):
    issue = load_issue(own_issue(tmp_path, 'title: Game #1\ntagline: "Game #2"\nkicker: Game # a remark'))
    (warning,) = issue.warnings
    assert (warning.code, warning.place.line) == ("comment_cuts_text", 2)
    assert '"Game #1"' in warning.hint()


def test_text_cut_short_by_a_comma_is_refused(tmp_path):
    assert {line for _, line in faults(tmp_path, "kicker: {ja: おにはそと！, en: Out, Ogres!}")} == {2}


def test_slips_are_reported_together(tmp_path):
    text = "titel: X\nage: six\nrules:\n  scoring: {jokr: 7}\n  rulings: {past_goal: nothin}"
    assert faults(tmp_path, text) == [
        ("not_a_number", 3),
        ("unknown_key", 2),
        ("unknown_key", 5),
        ("unknown_value", 6),
    ]
    output = run("build", tmp_path, "--out", tmp_path / "out").output
    assert all(f"Did you mean `{name}`?" in output for name in ("title", "joker", "nothing"))


def test_a_duplicate_key_names_both_lines(tmp_path):
    with pytest.raises(BadInput, match=r"issue.yaml:3: `age` is given twice; the first is at .*issue.yaml:2"):
        load_issue(own_issue(tmp_path, "age: 5\nage: 6"))


def test_duplicate_keys_are_reported_with_the_other_slips(tmp_path):
    found = faults(tmp_path, "age: 5\nage: 6\ntitel: X\nseed: a\nseed: b")
    assert sorted(found) == [("duplicate_key", 3), ("duplicate_key", 6), ("unknown_key", 4)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("age：5", ("full_width_colon", 2)),
        ("rules:\n\u3000rounds: 1", ("full_width_space", 3)),
        ("rules:\n\trounds: 1", ("bad_yaml", 3)),
        ("title: Go: now", ("bad_yaml", 2)),
        ("title: [a, b]", ("expected_one_value", 2)),
    ],
)
def test_slips_of_syntax(tmp_path, text, fault):
    assert faults(tmp_path, text) == [fault]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(9)),
        "title: &self [*self]",
        "title: " + "[" * 500 + "]" * 500,
    ],
    ids=["alias bomb", "alias of itself", "deep"],
)
def test_a_file_that_would_never_end_is_refused(tmp_path, text):
    assert [code for code, _ in faults(tmp_path, text)] == ["too_complex"]


@pytest.mark.parametrize("name", ["../outside.csv", "..\\outside.csv", "link.csv", "{}/outside.csv"])
def test_a_spreadsheet_may_not_be_outside_the_folder(tmp_path, name):
    outside = write(tmp_path / "outside.csv", "number\n20")
    own_issue(tmp_path / "own")
    (tmp_path / "own" / "link.csv").symlink_to(outside)
    text = f"rules:\n  squares: {name.format(tmp_path)}"
    assert faults(tmp_path / "own", text, "2027-04") == [("outside_folder", 3)]


@pytest.mark.parametrize(
    "name",
    ["ja/story.md", "ja/words.yaml", "art/oni.svg", "themes/02.yaml", "examples/ogre.yaml", "issue.yaml"],
)
def test_a_link_may_not_lead_out_of_the_folder(tmp_path, name):
    link = own_issue(tmp_path / "own", extends="2027-02") / name
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(write(tmp_path / "outside", "private: words"))
    with pytest.raises(BadInput, match="is not a path inside the issue's folder"):
        Edition(load_issue(tmp_path / "own")).rulebook()
