"""What a form writes is what the commands then read."""

import pytest
from drawn import SWEEP
from helpers import own_issue, write

from printkit import load_issue
from printkit.issue.chain import bundled_ids

ONE_OF_EACH = ["2019-01", "2027-02", "goose", "hearts", "crazy-eights", "goofspiel", "yacht", "2027-03"]


def every(fields):
    for each in fields:
        yield each
        yield from every(each.get("children", ()))


def field(studio, *path):
    return next(each for each in every(studio("form", keys=[path[0]])) if each["path"] == list(path))


def rules(studio):
    return load_issue(studio.folder).game.rules


def extend(studio, parent, text=""):
    studio.issue = "own"
    own_issue(studio.folder, text, parent)


@pytest.mark.parametrize("start", [each for each in bundled_ids() if SWEEP or each in ONE_OF_EACH])
def test_a_new_special_rule_works_at_once_and_so_does_each_effect_on_offer(studio, start):
    studio.start(start)
    if not studio("overview")["has_model"]:
        return
    path = studio("add", path=["rules", "special"], name="おまけ")
    assert rules(studio).special[path[-1]].name == "おまけ"
    assert any("おまけ" in each for each in studio("effect", path=path)["now"])
    then = field(studio, *path, "then")
    for effect in (each["value"] for each in then["options"][-2:]):
        studio("set_value", path=[*path, "then"], value=effect)
        assert rules(studio).special[path[-1]].then == effect
    studio("remove", path=path)
    assert rules(studio).special == load_issue(start).game.rules.special


def test_conditions_are_only_those_that_the_game_can_meet(studio):
    def conditions(parent):
        extend(studio, parent)
        path = studio("add", path=["rules", "special"], name="x")
        return {each["path"][-1] for each in field(studio, *path, "when")["children"]}

    assert conditions("2027-04") == {"shows", "standing"}
    assert {"rank", "suit", "event"} <= (with_cards := conditions("hearts")) and "shows" not in with_cards


def test_a_field_has_its_value_its_range_and_the_book_s_sentence(studio):
    extend(studio, "2019-01")
    joker = field(studio, "rules", "scoring", "joker")
    assert (joker["kind"], joker["value"], joker["min"], joker["max"], joker["is_own"]) == (
        "number",
        "10",
        -99,
        99,
        False,
    )
    studio("set_value", path=joker["path"], value="17", was="10")
    assert "17点" in "".join(studio("effect", path=joker["path"])["now"])
    studio("reset", path=joker["path"])
    assert (studio.folder / "issue.yaml").read_text().split() == ["extends:", "2019-01"]


def test_a_setting_that_is_off_says_what_it_would_add(studio):
    extend(studio, "hearts")
    assert "わたし" in "".join(studio("effect", path=["rules", "passing", "cards"])["otherwise"])


def test_a_wrong_value_leads_back_to_its_field_and_can_be_mended_there(studio):
    extend(studio, "2027-02")
    studio("set_value", path=["rules", "goal"], value="たくさん")
    (error,) = studio.state()["errors"]
    assert studio("source", file=error["file"], line=error["line"]) == {"setting": ["rules", "goal"]}
    assert field(studio, "rules", "goal")["value"] == "たくさん"
    studio("set_value", path=["rules", "goal"], value="50", was="たくさん")
    assert studio.state()["errors"] == []


def test_changing_a_part_leaves_the_rest_of_what_is_inherited_or_usual(studio):
    extend(studio, "2027-07")
    studio("set_value", path=["things", 1, "count"], value="3")
    studio("set_value", path=["title"], value="天の川")
    studio.lang = "en"
    studio("set_value", path=["title"], value="Stars")
    details = load_issue(studio.folder).details
    assert [(each.name["en"], each.count) for each in details.things] == [("Scissors", None), ("Pencil", 3)]
    assert details.title == {"ja": "天の川", "en": "Stars"}

    scoring = "{cards: {A: 1}, tens: [1, 2, 3, 4], joker: 5, yen_per_point: 1}"
    write(
        studio.folder / "issue.yaml",
        f"family: card_track\ntitle: x\nmonth: 2027-01\nrules: {{scoring: {scoring}}}\n",
    )
    studio("set_value", path=["rules", "dice", "sides"], value="8")
    assert "count: 2" in (studio.folder / "issue.yaml").read_text()


def test_what_is_inherited_is_removed_by_switching_it_off(studio):
    extend(studio, "hearts")
    studio("remove", path=["rules", "scoring", "cards", "QS"])
    assert rules(studio).scoring.cards == {"H": 1, "QS": 0}
    extend(studio, "2019-01")
    studio("remove", path=["rules", "special", "double_get"])
    assert not rules(studio).special["double_get"].enabled


def test_a_game_with_no_model_gets_a_value_a_scoring_line_and_a_deck(studio):
    studio.start("plain")
    studio("set_value", path=studio("add", path=["rules", "values"], key="枚数"), value="7")
    line = studio("add", path=["rules", "scoring", "lines"], name="ボーナス")
    studio("set_value", path=[*line, "each"], value="2")
    studio("add", path=["decks"], name="お題")
    issue = load_issue(studio.folder)
    assert (issue.game.rules.values["枚数"], issue.game.rules.scoring.lines[line[-1]].each) == (7, 2)
    assert [each.count for each in issue.decks] == [1]
    assert studio("table", path=studio("tables")[0]["path"])["file"]
