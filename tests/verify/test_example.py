import json

import pytest
from helpers import MODELLED, documents, own_issue, page_texts, run, text_of, write

from printkit import Edition, load_issue, load_play, replay


def replayed(folder, text, *options):
    result = run("replay", write(folder / "found.yaml", text), "--json", *options)
    return result.exit_code, json.loads(result.stdout)[0]


@pytest.mark.parametrize(
    ("rules", "fired", "cards"),
    [
        ("double_get", ["double_get"], 2),
        ("double_get.nothing_behind", ["double_get"], 1),
        ("step_back", ["step_back"], 1),
        ("step_back+double_get", ["step_back", "double_get"], 2),
    ],
)
def test_a_found_example_is_a_ready_play_file(tmp_path, rules, fired, cards):
    text = run("example", "2019-01", "--rule", rules).stdout
    status, result = replayed(tmp_path, text)
    (turn,) = result["turns"]
    assert (status, turn["rules"], len(turn["took"])) == (0, fired, cards)
    assert len(load_play(tmp_path / "found.yaml").position.get("tracks").value[0].value.split()) <= 9
    assert run("example", "2019-01", "--rule", rules).stdout == text


def test_a_found_ruling_fails_under_the_other_answer(tmp_path):
    text = run("example", "2019-01", "--rule", "rulings.court_match").stdout
    assert (
        replayed(tmp_path, text)[0],
        replayed(tmp_path, text, "--set", "rulings.court_match=true")[0],
    ) == (0, 1)


@pytest.mark.parametrize(("issue", "rule"), [("2027-02", "ehomaki"), ("2027-04", "must_stop")])
def test_other_families(tmp_path, issue, rule):
    status, result = replayed(tmp_path, run("example", issue, "--rule", rule).stdout)
    assert (status, result["turns"][0]["rules"]) == (0, [rule])


def test_an_impossible_combination_is_said_to_be_so():
    result = run("example", "2019-01", "--rule", "step_back", "--rule", "step_back.nothing_behind")
    assert result.exit_code == 1
    assert "did not come up in 600 seeded games" in result.stderr


def test_a_misspelt_rule():
    result = run("example", "2019-01", "--rule", "doubleget")
    assert result.exit_code == 2
    assert "Did you mean `double_get`?" in result.stderr


def test_an_issue_can_ask_for_a_found_example(tmp_path):
    issue = own_issue(tmp_path, "found_examples: [double_get]")
    first, second = (Edition(load_issue(issue)).rulebook() for _ in range(2))
    assert first == second
    assert "♦3を取ります" in page_texts(documents()["rulebook.pdf"])[7]
    assert "♦3を取ります" not in page_texts(first)[7]


def test_an_inherited_example_that_no_longer_works_is_replaced_and_said_to_be():
    edition = Edition(load_issue("2019-01").with_rules({"dice.count": 3}))
    assert "ダブルゲット！です" in text_of(edition.rulebook())
    assert "double_get" in next(each for each in edition.warnings if each.code == "examples_replaced").text()


@pytest.mark.parametrize("name", MODELLED)
def test_every_issue_ships_a_whole_sample_game(name):
    issue = load_issue(name)
    record = replay(load_play(issue.folders.issues[0] / "examples/sample-game.yaml"))
    pages = page_texts(documents(name)["sample-game.pdf"])
    assert record.state.over
    assert "★" in "".join(pages)
    assert "の勝ちです" in pages[-1]
    assert all(str(total) in pages[-1] for total in record.result()["scores"])


def test_replay_makes_a_record_of_a_game_in_progress(tmp_path):
    play = "issue: 2019-01\nplayers: [A, B]\ndeal: {seed: hatsuyume}\nturns: [4 1 -> 4, 3 5 -> 3, 4 6 -> 4]"
    assert run("replay", write(tmp_path / "p.yaml", play), "-o", tmp_path / "r.pdf").exit_code == 0
    first, last = page_texts((tmp_path / "r.pdf").read_bytes())
    assert "★ダブルゲット！" in first
    assert "ゲームはまだ続きます" in last
    assert "14,000" in last


def test_a_found_example_can_be_saved_but_never_over_another(tmp_path):
    issue = own_issue(tmp_path)
    assert [run("example", issue, "--rule", "step_back", "--save").exit_code for _ in range(2)] == [0, 2]
    assert replay(load_play(issue / "examples/step_back.yaml")).result()["turns"][0]["rules"] == ["step_back"]


def test_an_example_of_the_basics_is_not_inherited_onto_a_special_square(tmp_path):
    issue = own_issue(
        tmp_path, "rules: {length: 20, squares: [{number: 3, event: forward, value: 2}]}", "2027-04"
    )
    edition = Edition(load_issue(issue))
    edition.rulebook()
    assert "moved" in next(each for each in edition.warnings if each.code == "examples_replaced").text()
