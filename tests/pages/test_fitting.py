"""The shortest book, with no filler; icons that mean their chapters; and a pictured 早見表."""

from functools import cache

import pytest
from helpers import own_issue, page_texts, write

from printkit import BadInput, Edition, load_issue
from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.display.items import Layer, Stamp
from printkit.document import blocks as b
from printkit.document.text import plain
from printkit.document.walking import walk
from printkit.pages.paginate import paginate
from printkit.pages.rows import Give, Row, stack
from printkit.pages.rulebook import Measures, break_book, rulebook_pages
from printkit.press.papers import PAPERS
from printkit.rules.scenes import Art, Die


def pictures(count, height, least=0.8, most=1.2):
    return [Row(height, cost=0, give=Give(least, most)) for _ in range(count)]


def test_pictures_shrink_to_save_four_pages():
    # Two to a page need 8 pages, and a book of 12. At 90% three fit, and 6 pages make a book of 8.
    pages = paginate(pictures(16, 185), 500, 0, 2)
    assert len(pages) == 6
    assert all(stack(page)[-1] <= 500 for page in pages)
    assert min(row.height for page in pages for row in page) >= 0.8 * 185
    assert len(paginate(pictures(16, 185, least=1), 500, 0, 2)) > 6


def test_pictures_grow_into_spare_room_as_far_as_they_may():
    (page,) = paginate(pictures(2, 150), 500, 0, None)
    assert [row.height for row in page] == pytest.approx([180, 180])


@cache
def composed(issue):
    composer = Composer(Wording(load_issue(issue), "ja"))
    return documents.rulebook(composer), look_of(composer.wording)


def told(folder, play, quick="", more=""):
    write(folder / "issue.yaml", f"title: ためし\nmonth: 2027-11\nthings: [{{name: トランプ}}]\n{more}")
    write(folder / "ja/play.md", play)
    if quick:
        write(folder / "ja/quick.md", quick)
    return composed(folder)


def art_on(items):
    for item in items:
        if isinstance(item, Stamp) and isinstance(item.meaning, Art):
            yield item.meaning.name
        elif isinstance(item, Layer):
            yield from art_on(item.items)


def test_spare_room_stays_white_and_an_icon_means_its_chapter(tmp_path):
    play = "# 得点\n\nあ\n\n# ひみつ {icon=owl}\n\nい\n\n# 準備 {icon=}\n\nう"
    book, look = told(tmp_path, play, more="book: {sections: [play]}\nscore_sheet: false")
    _, *inner, _ = rulebook_pages(look, book, PAPERS["a5"], 0)
    assert [name for page in inner for name in art_on(page.items)] == ["trophy", "owl"]


def test_a_chapter_has_one_icon_in_every_game():
    icons = [
        {plain(each.text): each.icon for each in composed(name)[0].body if isinstance(each, b.Heading)}
        for name in ("2019-01", "2027-04")
    ]
    for chapter, icon in {"おはなし": "open_book", "用意するもの": "box", "得点": "trophy"}.items():
        assert [each[chapter] for each in icons] == [icon, icon]


@pytest.mark.parametrize(("lines", "pages", "size"), [(110, 8, 11), (140, 8, 9.5), (180, 8, 9)])
def test_the_type_gives_to_fill_the_shortest_book(tmp_path, lines, pages, size):
    # An inner page of A5 has 30 lines of 9.5 pt, and the closing takes about six.
    book, look = told(tmp_path, ("あ" * 36 + "。") * lines, more="book: {sections: [play]}")
    layout = break_book(book, look, Measures(PAPERS["a5"]))
    assert (len(layout.pages) + 2, layout.measures.style.size) == (pages, size)


def glimpses(blocks):
    lists = (each for each in walk(blocks) if isinstance(each, b.Items))
    return [picture.part for each in lists for picture in each.pictures]


def test_each_special_rule_is_pictured_by_a_roll_that_sets_it_off():
    rolls = [
        [piece.pips for spot in each.stages[0] for piece in spot.pieces]
        for each in glimpses(composed("2027-02")[0].quick)[-4:]
    ]
    big_ogre, ogre, luck_in, ehomaki = rolls
    assert (big_ogre, ogre.count(1), sum(ehomaki)) == ([1, 1], 1, 9)
    assert luck_in[0] == luck_in[1] != 1


def test_each_kind_of_square_is_pictured_by_its_own_sign():
    signs = [each.square.tile.sign for each in glimpses(composed("2027-04")[0].quick) if each.square]
    assert signs == ["forward", "back", "go_to", "miss_turn", "roll_again", "must_stop", "gain", "lose"]


def test_an_author_s_pictures_and_those_that_the_words_suggest(tmp_path):
    quick = """{% call pictured("owl", pieces("⚂ -> *7D*")) %}
1. あ
2. い
3. 山から1枚引いて、出す。
{% endcall %}"""
    owl, staged, drawn = glimpses(told(tmp_path, "あ", quick)[0].quick)
    assert (owl.stages[0][0].pieces, drawn.stages[0][0].pieces) == ((Art("owl"),), (Art("step_draw"),))
    (die,), (card,) = staged.stages
    assert (die.pieces, str(card.pieces[0]), card.is_marked) == ((Die(3),), "7D", True)


def test_a_picture_that_is_not_there_is_located(tmp_path):
    write(
        own_issue(tmp_path, extends="2027-02") / "ja/quick.md",
        '\n{% call pictured("owll") %}\n- あ\n{% endcall %}',
    )
    with pytest.raises(BadInput) as caught:
        Edition(load_issue(tmp_path)).rulebook()
    assert "quick.md:2" in caught.value.problems[0].text()


def test_a_quick_reference_flows_to_hold_any_number_of_rules(tmp_path):
    rules = "".join(f"- **ルール{n}番**<br>ここには長めのせつめいが入ります。\n" for n in range(60))
    told(tmp_path, "あ", f"{{% call pictured() %}}\n{rules}{{% endcall %}}")
    pages = page_texts(Edition(load_issue(tmp_path)).rulebook())
    assert len(pages) % 4 == 0
    assert [n for n in range(60) if f"ルール{n}番" not in "".join(pages[-4:])] == []
    assert "ルール59番" in pages[-1]
    assert "ルール0番" not in pages[-1]


def test_a_topic_s_words_stay_with_its_example(tmp_path):
    # Of the page's 30 lines, the heading and its first paragraph would fill the last ten.
    line = "あ" * 36 + "。"
    play = f"{line * 20}\n\n## たいせつ\n\n{line * 7}\n\nつづき\n\n```example\n場: AS\n```\n\n{line * 8}"
    book, look = told(tmp_path, play, more="book: {sections: [play], filler: false}")
    heading = next(each for each in book.body if isinstance(each, b.Heading))
    assert break_book(book, look, Measures(PAPERS["a5"])).numbers[heading.anchor] == 3


def test_the_mascot_changes_its_pose_from_tip_to_tip(tmp_path):
    tips = "{% call tip() %}あ{% endcall %}\n\n" * 3
    book, _ = told(tmp_path, tips, more="mascot: {name: おに, art: oni, face: oni_face}")
    assert [each.art for each in book.body if isinstance(each, b.Panel)] == ["oni_face", "oni", "oni_face"]
