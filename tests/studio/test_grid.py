import pytest
from helpers import own_issue, write
from openpyxl import Workbook

from printkit import load_issue

CARDS = ["decks", "own", "cards"]


def with_deck(studio, cards):
    studio.issue = "own"
    write(studio.folder / "ja/play.md", "# あそびかた\n")
    write(studio.folder / "issue.yaml", f"title: x\nmonth: 2027-01\ndecks: {{own: {{cards: {cards}}}}}\n")


def names(studio):
    return [each.name for each in load_issue(studio.folder).decks[0].pieces]


def test_a_changed_cell_changes_only_its_row_of_the_file(studio):
    with_deck(studio, "cards.csv")
    text = 'sep=;\r\n名前;文\r\n"ねこ";"にゃあ\r\nにゃあ"\r\n\r\nいぬ;わん\r\n'
    (studio.folder / "cards.csv").write_bytes(text.encode("cp932"))
    table = studio("table", path=CARDS)
    assert (table["rows"], table["lines"]) == (
        [["名前", "文"], ["ねこ", "にゃあ\nにゃあ"], ["いぬ", "わん"]],
        [2, 3, 6],
    )
    rows = [*table["rows"][:2], ["いぬ", 'わん;"わん"']]
    studio("save_table", file="cards.csv", rows=rows, stamp=table["stamp"])
    assert (studio.folder / "cards.csv").read_bytes() == text.replace("わん", '"わん;""わん"""').encode(
        "cp932"
    )
    assert studio.ask("save_table", file="cards.csv", rows=rows[:1], stamp=table["stamp"])[0] == 409


def test_cells_that_are_full_of_other_delimiters_read_back_as_typed(studio):
    with_deck(studio, "cards.csv")
    write(studio.folder / "cards.csv", "name\nold\n")
    typed = ["a;b", "c;d", "e\tf", "g,h", "=1+1"]
    rows = [["name"], *([each] for each in typed)]
    studio("save_table", file="cards.csv", rows=rows, stamp=studio("table", path=CARDS)["stamp"])
    assert names(studio) == typed


@pytest.mark.parametrize("cards", ["cards.xlsx", "[{name: {ja: ねこ, en: Cat}, count: 2}, いぬ]"])
def test_a_workbook_or_a_list_is_edited_as_a_copy(studio, cards):
    with_deck(studio, cards)
    book = Workbook()
    for row in (["名前", "name_en", "枚数"], ["ねこ", "Cat", 2], ["いぬ"]):
        book.active.append(row)
    book.save(studio.folder / "cards.xlsx")
    before = (studio.folder / "cards.xlsx").read_bytes()
    assert studio("table", path=CARDS)["file"] == ""
    studio("adopt", path=CARDS)
    assert studio("table", path=CARDS)["file"] == "own.csv"
    assert names(studio) == [{"ja": "ねこ", "en": "Cat"}, "いぬ"]
    assert load_issue(studio.folder).decks[0].count == 3
    assert (studio.folder / "cards.xlsx").read_bytes() == before


@pytest.mark.parametrize("parent", ["2027-10", "goose", "snakes-and-ladders"])
def test_a_copy_of_inherited_squares_is_the_same_game(studio, parent):
    studio.issue = "own"
    own_issue(studio.folder, extends=parent)
    studio("adopt", path=["rules", "squares"])
    assert studio("table", path=["rules", "squares"])["file"] == "squares.csv"
    assert load_issue(studio.folder).game.board(None, 1) == load_issue(parent).game.board(None, 1)
