"""Every composition, with any title: its words keep apart, clear of the mascot's face, and on the page."""

import random
import subprocess
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import get_args

import pytest
from display import Seen, found, shown
from helpers import own_issue, page_texts, program, text_of

from printkit import BadInput, Edition, load_issue
from printkit.compose.composer import Composer
from printkit.compose.cover import cover_of
from printkit.compose.look import look_of
from printkit.compose.wording import Wording
from printkit.display.geometry import apply
from printkit.display.items import Layer, Lettering, Shape, Stamp
from printkit.document.documents import LogoMarks
from printkit.document.text import literal
from printkit.draw.pen import Pen
from printkit.pages.cover import compositions, draw_cover
from printkit.pages.cover.logo_letters import set_title
from printkit.pages.cover.scene import Pose
from printkit.pages.cover.title_words import ways_to_break
from printkit.pdf.file import Metadata, write_pdf
from printkit.press.papers import A5, BOOK_PAPERS, MM, PAPERS
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.rules.layouts import CoverLayout
from printkit.rules.scenes import Art, Die, Spot

LAYOUTS = get_args(CoverLayout)
TITLES = (
    "花札",
    "Go",
    "金太郎の紙ずもう",
    "おじいちゃんとおばあちゃんの家をめぐる夏休みの大冒険すごろく",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ",
    "The Great Midsummer Sheep Race",
    "UNOみたいなゲーム2",
)
LONG = "そうじに、おせちに、年越しそば　家族みんなで力を合わせて勝つ、大みそかのカードゲームです"


@cache
def wording():
    return Wording(load_issue("2019-01"), "ja")


@cache
def january():
    return look_of(wording()), cover_of(Composer(wording()))


def drawn(paper=A5, bleed=0, **changes):
    look, cover = january()
    draw_cover(pen := Pen(look), replace(cover, marks=LogoMarks(), **changes), paper, bleed)
    return pen.page(paper)


def corners(seen, left, top, right, bottom):
    return [apply(seen.matrix, each) for each in ((left, top), (right, top), (right, bottom), (left, bottom))]


def words_on(page):
    """Each line of type outside the picture, and the logo's letters, as lists of quadrilaterals."""
    pictures = [figure for each in found(page, Layer) for figure in _figures(each)]
    pictured = {id(each.item) for picture in pictures for each in found(picture, Lettering)}
    for seen in found(page, Lettering):
        item, line = seen.item, seen.item.line
        if not item.is_unseen and id(item) not in pictured:
            top, bottom = (item.baseline + line.size * each for each in (-1.4 if line.ruby else -0.8, 0.08))
            yield line.text, [corners(seen, item.x + line.left, top, item.x + line.right, bottom)]
    (logo,) = shown(page, "logo")
    letters = (each for each in found(logo, Shape) if each.item.fill == each.item.stroke != "ink")
    single = (each for each in letters if each.item.width < 2.5)
    yield "logo", [corners(each, *Seen(each.item).box) for each in single]


def _figures(seen):
    if seen.item.tag:
        return [seen]
    inner = (Seen(each) for each in seen.item.items if isinstance(each, Layer))
    return [figure for each in inner for figure in _figures(each)]


def faces_on(page):
    for stamp in (each for mascot in shown(page, "mascot") for each in found(mascot, Stamp)):
        left, top, right, bottom = stamp.item.box
        across, down = right - left, bottom - top
        yield (
            "face",
            [
                corners(
                    stamp, left + across * 0.15, top + down * 0.12, right - across * 0.15, top + down * 0.6
                )
            ],
        )


def meet(one, other):
    """Two convex shapes do, unless the line of some edge has one on each side."""
    for shape in (one, other):
        for (x, y), (next_x, next_y) in zip(shape, (*shape[1:], shape[0]), strict=True):
            a, b = ([px * (next_y - y) - py * (next_x - x) for px, py in each] for each in (one, other))
            if max(a) <= min(b) or max(b) <= min(a):
                return False
    return True


def faults(page):
    words, safe = list(words_on(page)), PROFILES["home"].safe * MM
    for (name, shapes), (other_name, others) in combinations([*words, *faces_on(page)], 2):
        if any(meet(one, other) for one in shapes for other in others):
            yield name, other_name
    for name, shapes in words:
        points = (point for shape in shapes for point in shape)
        if not shapes or any(
            min(x, y, page.paper.width - x, page.paper.height - y) < safe for x, y in points
        ):
            yield name, "edge"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_words_keep_clear_of_each_other_the_face_and_the_edge(layout):
    chance, say, usual = random.Random(layout), wording().say, january()[1]
    for title in TITLES:
        changes = {
            "kicker": chance.choice([(), usual.kicker, say("あふれるのは、いったいだれの番でしょうか？")]),
            "tagline": chance.choice([(), usual.tagline, say(LONG)]),
            "series": chance.choice([(), usual.series, say("わたしのうちの手づくりあそび通信・特別号")]),
            "mascot": chance.choice(["", "takashi", "takashi", "goose"]),
            "seal": chance.choice([(), usual.seal]),
            "credit": chance.choice([(), usual.credit]),
        }
        page = drawn(PAPERS[chance.choice(BOOK_PAPERS)], layout=layout, title=say(title), **changes)
        assert list(faults(page)) == [], title


def test_a_title_over_the_face_would_be_seen(monkeypatch):
    monkeypatch.setattr(compositions, "Pose", lambda *_: Pose(210, 330, 250))
    assert ("logo", "face") in faults(drawn(layout="sky"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_title_is_copied_once_and_the_page_suits_a_press(layout):
    palette, press, paper = january()[0].palette, PROFILES["press"], PAPERS["half-letter"]
    page = drawn(paper, press.bleed * MM, layout=layout, title=wording().say("金太郎の紙ずもう"))
    text = text_of(write_pdf([page], palette, Metadata()).data)
    assert text.count("金太郎の紙ずもう") == 1
    assert text.index("争奪") < text.index("金太郎") < text.index("トランプと")
    pdf = write_pdf([page], palette, Metadata("表紙"), press).data
    assert preflight(pdf, press, "cover.pdf", False) == []


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_poppler_finds_the_title_whole(tmp_path, layout):
    (path := tmp_path / "a.pdf").write_bytes(
        write_pdf([drawn(layout=layout)], january()[0].palette, Metadata()).data
    )
    text = subprocess.run(
        [program("pdftotext"), "-enc", "UTF-8", path, "-"], capture_output=True, check=True
    ).stdout
    assert text.decode().count("たかしくんすごろく") == 1


@pytest.mark.parametrize(
    ("title", "pieces"),
    [
        ("お花見すごろく", "お花見 すごろく"),
        ("へびとはしご", "へびとはしご"),
        ("金太郎の紙ずもう", "金太郎の 紙ずもう"),
        ("こいのぼりばさみ", "こいのぼりばさみ"),
        ("Old Maid", "Old Maid"),
    ],
)
def test_a_title_breaks_only_between_its_words(title, pieces):
    finest = max(ways_to_break(title, LogoMarks(), set()), key=len)
    assert [title[start:end].strip() for start, end in finest] == pieces.split()


def test_furigana_on_a_logo_is_small():
    letters = set_title(january()[0], wording().say("花見"), LogoMarks(), "arch", (380, 160), 112)
    large, small = ([each.size for each in letters if each.is_reading == kind] for kind in (False, True))
    assert (len(large), len(small)) == (2, 3)
    assert max(small) < min(large) / 5


def cover_with(folder, text, parent="2027-02"):
    return cover_of(Composer(Wording(load_issue(own_issue(folder, text, parent)), "ja")))


def test_an_author_chooses_the_composition_the_breaks_and_the_pieces(tmp_path):
    words = 'title: こいのぼりばさみ\nlogo: "こいのぼり/*ばさみ*"\n'
    cover = cover_with(tmp_path, words + 'cover_layout: window\ncover_pieces: {hand: "[2]"}')
    assert (cover.layout, cover.play.hand) == ("window", (Spot((Die(2),)),))
    assert cover.marks == LogoMarks((5,), frozenset((5, 6, 7)))


def test_what_is_inherited_gives_way_to_a_new_title_month_and_game(tmp_path):
    cover = cover_with(tmp_path, "title: なつのダイス\nmonth: 2027-08\nrules: {dice: {sides: 4}}", "2019-01")
    assert (cover.title, cover.marks, cover.layout) == (literal("なつのダイス"), LogoMarks(), "poster")
    assert cover.play.table[0][0] == Spot((Die(1),))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("logo: まめ/ダイス", "does not spell the title"),
        ("cover_layout: round", "round"),
        ('cover_pieces: {hand: "[1] [2] [3]"}', "dice"),
        ("cover_pieces: {table: AS}", "AS"),
    ],
)
def test_a_slip_is_reported_at_its_line(tmp_path, text, complaint):
    with pytest.raises(BadInput, match=f"issue.yaml:2: .*{complaint}"):
        cover_with(tmp_path, text)


@pytest.mark.parametrize("title", ["ねこ", "ねこの下剋上", "Cat Kings"])
def test_a_scroll_ends_over_a_head_at_the_table_or_hides_it_whole(title):
    page = drawn(layout="scroll", title=wording().say(title), backdrop="cover_palace", mascot="")
    boxes = (each.box for each in found(page, Shape) if each.item.fill == "accent")
    foot = max(bottom for left, top, right, bottom in boxes if right - left > 100 and bottom - top < 15)
    assert foot < 252 or foot > 395


def test_a_bundled_drawing_stands_in_the_scene(tmp_path):
    cover = cover_with(tmp_path, "cover: cat")
    assert (cover.mascot, cover.picture) == ("cat", "")


@pytest.mark.parametrize("layout", [each for each in LAYOUTS if each != "window"])
def test_a_wide_picture_is_laid_on_the_backdrop(layout):
    page = drawn(layout=layout, picture="cat")
    assert {Art("cat"), Art(january()[1].backdrop)} <= {each.item.meaning for each in found(page, Stamp)}


def test_a_game_that_is_no_magazine_has_no_month_and_a_seal_has_its_sign_s_reading(tmp_path):
    def front(text):
        return Edition(load_issue(own_issue(tmp_path, text))).rulebook()

    dated, undated = (page_texts(front(each))[0] for each in ("month: 2032-01", "dated: false"))
    seal = cover_of(Composer(Wording(load_issue(own_issue(tmp_path, "month: 2032-01")), "ja"))).seal
    assert "2032" in dated and [(each.text, each.ruby) for each in seal] == [("子", "ね")]
    assert not any(each in undated for each in ("第1号", "亥")) and "非公式版" in undated
