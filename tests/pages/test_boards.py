"""Boards and parts, measured in the finished file. Lengths are in millimetres from the bottom left."""

import io
import re
from functools import cache
from itertools import pairwise

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops

from printkit import Edition, load_issue
from printkit.press.preflight import preflight
from printkit.press.profiles import PROFILES
from printkit.problems import BadInput
from tests.helpers import own_issue, page_texts, run

MM = 72 / 25.4
PAPERS = {"a4": (297, 210), "b4": (364, 257), "a3": (420, 297), "letter": (279.4, 215.9)}


@cache
def board(issue="2019-01", paper="a4", profile="home", lang="en", **options):
    return Edition(load_issue(issue), lang, paper=paper, profile=profile).board(**options)


def walk(content, matrix):
    """Each path as its operators and its box, each clip as "W", and each form's box as "Do"."""
    saved, points, operators = [], [], ""

    def bounds(corners):
        xs, ys = zip(*(matrix.transform(corner) for corner in corners), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    for operands, operator in pikepdf.parse_content_stream(content):
        name = str(operator)
        if name == "q":
            saved.append(matrix)
        elif name == "Q":
            matrix = saved.pop()
        elif name == "cm":
            matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
        elif name in ("m", "l", "c", "re"):
            values = list(map(float, operands))
            if name == "re":
                values[2:] = values[0] + values[2], values[1] + values[3]
            points += zip(values[::2], values[1::2], strict=True)
            operators += name
        elif name in ("f", "f*", "S", "B", "B*", "W"):
            yield "W" if name == "W" else operators, bounds(points)
            points, operators = [], ""
        elif name == "Do":
            form = content.Resources.XObject[operands[0]]
            limits = tuple(map(float, form.BBox))
            yield "card" if limits == (-2, -2, 102, 142) else "Do", bounds([limits[:2], limits[2:]])
            if limits[2] > 700:
                yield from walk(form, matrix)


@cache
def walked(pdf, page):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        return list(walk(document.pages[page].obj, pikepdf.Matrix(1 / MM, 0, 0, 1 / MM, 0, 0)))


def shapes(pdf, page, kind):
    return [box for each, box in walked(pdf, page) if each == kind]


def size_of(box):
    return box[2] - box[0], box[3] - box[1]


def centre_of(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def sized(boxes, width, height):
    return [box for box in boxes if size_of(box) == pytest.approx((width, height), abs=0.05)]


def card_size(box):
    return size_of(box)[0] * 100 / 104, size_of(box)[1] * 140 / 144


ROUNDED = "mlclclclc"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_is_behind_its_front(paper, flip):
    pdf, (width, height) = board(paper=paper, backs=flip), PAPERS[paper]
    count, seen = len(page_texts(pdf)), 0
    assert count % 2 == 0
    for page in range(0, count, 2):
        fronts, medallions = shapes(pdf, page, "card"), shapes(pdf, page + 1, ROUNDED)
        assert len(fronts) == len(medallions)
        for front, medallion in zip(fronts, medallions, strict=True):
            x, y = centre_of(front)
            behind = (x, height - y) if flip == "long" else (width - x, y)
            assert centre_of(medallion) == pytest.approx(behind, abs=0.02)
            (left, bottom, right, top), (across, down) = shapes(pdf, page + 1, "W")[0], card_size(front)
            assert min(behind[0] - left, right - behind[0]) >= across / 2 + 2
            assert min(behind[1] - bottom, top - behind[1]) >= down / 2 + 2
        seen += len(fronts)
    assert seen == 54


def test_cut_lines_run_on_past_the_cards():
    cards = shapes(board(), 1, "card")
    (lines,) = shapes(board(), 1, "ml" * (6 + 13))
    assert lines[0] < min(card[0] for card in cards) - 1.5
    assert lines[3] > max(card[3] for card in cards) + 1.5


@pytest.mark.parametrize("paper", PAPERS)
def test_parts_keep_their_size_and_the_deck_fits_the_board(paper):
    pdf = board(paper=paper)
    assert sized(shapes(pdf, 0, "re"), 50, 0.18) and sized(shapes(pdf, 1, "re"), 50, 0.18)
    assert len(set(sized(shapes(pdf, 1, "re"), 50, 14))) == 4
    assert len(sized(shapes(pdf, 0, ROUNDED), *card_size(shapes(pdf, 1, "card")[0]))) == 27


def test_the_deck_fits_a_tiled_board():
    pdf = board(size="a2")
    assert len(sized(shapes(pdf, 1, ROUNDED), *card_size(shapes(pdf, -1, "card")[0]))) == 27
    assert sized(shapes(pdf, 1, "re"), 50, 0.18)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "slot"), [("bridge", (60, 91)), ("poker", (65, 90))])
def test_a_mat_takes_real_cards_with_a_millimetre_all_round(paper, cards, slot):
    pdf = board(paper=paper, cards=cards)
    assert len(sized(shapes(pdf, 1, ROUNDED), *slot)) == 27
    assert not shapes(pdf, -1, "card")


@pytest.mark.parametrize(
    ("paper", "size", "true", "count"),
    [
        ("a4", "a3", (420, 297), 4),
        ("a4", "Ａ２", (594, 420), 8),
        ("letter", "a4", (297, 210), 2),
        ("b4", "300 × 700mm", (700, 300), 4),
    ],
)
def test_tiles_cover_the_board_with_overlap(paper, size, true, count):
    pdf = board("2027-04", paper, size=size)
    texts, spans = page_texts(pdf), set()
    assert len(texts) == 1 + count + 1
    for page in range(1, count + 1):
        window, whole = shapes(pdf, page, "W")[0], shapes(pdf, page, "Do")[0]
        assert size_of(whole) == pytest.approx(true, abs=0.02)
        assert min(window[:2]) >= 6
        spans.add(tuple(round(window[k] - whole[k % 2], 1) for k in range(4)))
    runs = [sorted({(span[k], span[k + 2]) for span in spans}) for k in (0, 1)]
    assert len(runs[0]) * len(runs[1]) == len(spans) == count
    for along, length in zip(runs, true, strict=True):
        assert (along[0][0], along[-1][1]) == (0, length)
        assert all(a[1] - b[0] == pytest.approx(10, abs=0.11) for a, b in pairwise(along))
    assert len(set(re.findall("[A-H][1-9]", texts[0]))) == count


@pytest.mark.parametrize("paper", ["a3", "b4"])
def test_a_board_that_fits_the_paper_is_not_tiled(paper):
    assert len(page_texts(board("2027-04", paper, size="b4"))) == 2


def test_every_back_is_the_same():
    pdf = board(backs="short")
    image = pypdfium2.PdfDocument(pdf)[3].render(scale=10 / MM, grayscale=True).to_pil()
    centres = [centre_of(box) for box in shapes(pdf, 3, ROUNDED)]
    first, *others = (
        image.crop([round(10 * n) for n in (x - 11, 210 - y - 15, x + 11, 210 - y + 15)]).resize((22, 30))
        for x, y in centres
    )
    assert len(others) > 10 and first.getextrema()[1] - first.getextrema()[0] > 80
    assert all(ImageChops.difference(first, other).getextrema()[1] < 40 for other in others)


@pytest.mark.parametrize("profile", ["home", "press"])
@pytest.mark.parametrize(
    ("issue", "options"),
    [("2019-01", {"cards": "poker"}), ("2019-01", {"backs": "long"}), ("2027-04", {"size": "a2"})],
)
def test_boards_pass_preflight(profile, issue, options):
    pdf = board(issue, "letter", profile, "ja", **options)
    assert [each.problem.text() for each in preflight(pdf, PROFILES[profile], "board.pdf", False)] == []


@pytest.mark.parametrize(
    ("issue", "options", "code"),
    [
        ("2019-01", {"size": "huge"}, "bad_board_size"),
        ("2019-01", {"size": "60x45"}, "board_size_range"),
        ("2019-01", {"size": "9000x400"}, "board_size_range"),
        ("2019-01", {"cards": "tarot"}, "unknown_value"),
        ("2019-01", {"backs": "top"}, "unknown_value"),
        ("2019-01", {"size": "a2", "cards": "poker"}, "one_or_other"),
        ("2019-01", {"cards": "poker", "backs": "long"}, "no_cards_to_back"),
        ("2019-01", {"seed": "x", "backs": "long"}, "no_cards_to_back"),
        ("2027-04", {"cards": "poker"}, "no_cards_for_mat"),
    ],
)
def test_bad_options_are_explained(issue, options, code):
    with pytest.raises(BadInput) as caught:
        board(issue, **options)
    (found,) = caught.value.problems
    assert found.code == code and found.hint("en") and found.hint("ja")


def test_the_command_tiles_each_half_of_a_deal(tmp_path):
    assert run("board", "2019-01", "--seed", "x", "--size", "a3", "-o", tmp_path / "b.pdf").exit_code == 0
    assert len(page_texts((tmp_path / "b.pdf").read_bytes())) == 1 + 2 * 4 + 1


def test_an_issue_s_own_bad_size_is_located(tmp_path):
    issue = load_issue(own_issue(tmp_path, "rules:\n  board:\n    size: huge", "2027-04"))
    with pytest.raises(BadInput) as caught:
        Edition(issue).board()
    place = caught.value.problems[0].place
    assert (tmp_path / "issue.yaml").read_text(encoding="utf-8").splitlines()[place.line - 1].endswith("huge")
