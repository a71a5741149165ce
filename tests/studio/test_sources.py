"""Between the pages and what they were made from. pdfium says where the words really are."""

import io

import pypdfium2
import pytest
from helpers import own_issue, text_of, write

from printkit import Edition, load_issue
from printkit.preview.engine import ENGINE

STORY = "# おはなし\n\n朝の市場へいこう。\n\nゴールは{{ rules.goal }}つぶ。親戚《しんるい》もくる。\n"


def point_of(studio, words, document="rulebook"):
    """The document's id, the page, and the middle of those words' first letter in shares of it."""
    state = studio.state(document)
    assert state["errors"] == []
    id = next(each["id"] for each in state["documents"] if each["name"] == document)
    status, data, _ = studio.fetch(f"/pages/{id}.pdf")
    assert status == 200, data.decode()
    with ENGINE, pypdfium2.PdfDocument(io.BytesIO(data)) as pdf:
        for number, page in enumerate(pdf, 1):
            text = page.get_textpage()
            if found := text.search(words).get_next():
                left, bottom, right, top = text.get_charbox(found[0])
                return (
                    id,
                    number,
                    (left + right) / 2 / page.get_width(),
                    1 - (top + bottom) / 2 / page.get_height(),
                )
    raise AssertionError(words)


def under(things, x, y):
    return next(
        each
        for each in things
        if 0 <= x - each["box"][0] <= each["box"][2] and 0 <= y - each["box"][1] <= each["box"][3]
    )


def clicked(studio, words, document="rulebook"):
    id, page, x, y = point_of(studio, words, document)
    spot = under(studio("page_map", id=id, page=page)["spots"], x, y)
    return studio("source", file=spot["file"], line=spot["line"], text=spot["text"])


@pytest.fixture
def market(studio):
    studio.issue = "own"
    write(
        own_issue(studio.folder, "tagline: はらはらするよ\nauthor: なまえのひと", "2027-02") / "ja/story.md",
        STORY,
    )
    return studio


def test_a_click_goes_to_the_line_the_field_or_the_wording(market):
    assert clicked(market, "へいこう") == {"file": "ja/story.md", "line": 3}
    assert clicked(market, "もくる") == {"file": "ja/story.md", "line": 5}
    assert clicked(market, "はらはら") == {"setting": ["tagline"]}
    assert clicked(market, "なまえのひと") == {"setting": ["author"]}
    (key,) = clicked(market, "人数").values()
    market("set_word", key=key, value="なんにん")
    assert clicked(market, "なんにん") == {"word": key}
    assert market("printed", name="ja/story.md", line=5)["page"] == point_of(market, "もくる")[1]


def test_a_click_on_a_card_goes_to_its_row(studio):
    studio.start("cards")
    table = studio("table", path=studio("tables")[0]["path"])
    rows = [*table["rows"][:3], ["ぺんぎん", *table["rows"][1][1:]], *table["rows"][3:]]
    studio("save_table", file=table["file"], rows=rows, stamp=table["stamp"])
    assert clicked(studio, "ぺんぎん", "cards") == {"table": ["decks", "topics", "cards"], "line": 4}


def test_a_reading_is_over_its_word_and_is_settled_where_it_was_decided(market):
    def reading(words):
        id, page, x, y = point_of(market, words)
        found = under(market("page_map", id=id, page=page)["readings"], x, y - 0.013)
        return found, {key: found[key] for key in ("word", "kana", "file", "line")}

    found, place = reading("市場")
    assert (found["word"], found["is_sure"]) == ("市場", False)
    assert "市場" in [each["word"] for each in market("doubtful")]
    assert market.ask("settle", **place, reading="market")[0] == 422
    market("settle", **place, reading="イチバ")
    assert (market.folder / "ja/glossary.yaml").read_text() == "市場: いちば\n"
    assert [reading("市場")[0][key] for key in ("reading", "is_sure")] == ["いちば", True]
    market("settle", **reading("親戚")[1], reading="しんせき")
    assert (market.folder / "ja/story.md").read_text() == STORY.replace("しんるい", "しんせき")


@pytest.mark.parametrize("start", ["cards", "hearts"])
def test_all_that_the_helpers_insert_is_printed(studio, start):
    studio.start(start)
    inserts = studio("inserts")
    assert all(inserts.values())
    name = studio("add_section", section="", title="ためしの章")
    values = "\n\n".join(f"あ{each['text']}ん" for each in inserts["values"])
    blocks = "\n\n".join(each["text"] for each in (*inserts["figures"], *inserts["examples"][-3:]))
    write(studio.folder / name, f"# ためしの章\n\n{values}\n\n{blocks}\n")
    printed = text_of(Edition(load_issue(studio.folder)).rulebook())
    assert "".join(f"あ{each['value']}ん" for each in inserts["values"]) in printed
