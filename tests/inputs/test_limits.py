"""Past each stated limit: a quick refusal that names it. Each group runs in one capped process."""

import re

import pytest
from helpers import SHORT_BOOK, own_issue, text_of, write
from openpyxl import Workbook
from PIL import Image

from printkit import BadInput, Edition, load_issue, load_play
from printkit.issue.rows import read_sheets

BUSY, LARGE, LONG = "does too much", "far too large", "more than 200,000 characters"


def doubled(start, step):
    loop = f"{{% for _ in range(99) %}}{{% set n.v = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(v={start}) %}}{loop}"


TEMPLATES = {
    "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}": BUSY,
    "{% set s = 'x' * 9999 %}{% for a in s %}{% for b in s if false %}{% endfor %}{% endfor %}": BUSY,
    "{% for a in [1] recursive %}{{ loop([1, 1]) }}{% endfor %}": BUSY,
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(50) }}": BUSY,
    "{% include 'story.md' %}": BUSY,
    "{% set s = 'x' * 900000 %}{% for a in range(9999) %}{{ s }}{% endfor %}": BUSY,
    "{% set s = range(9999) | list %}{% for a in s %}{% if -1 in s %}{% endif %}{% endfor %}": BUSY,
    "{{ range(9999) | map('string') | map('center', 999) | map('replace', ' ', 'x' * 99) | list }}": BUSY,
    "{{ 'x' * 10**10 }}": LARGE,
    "{{ 10**10 * [1] }}": LARGE,
    "{{ 9 ** (9 ** 9) }}": LARGE,
    "{{ 'x' | center(9999999999) }}": LARGE,
    "{{ 'x'.ljust(9999999999) }}": LARGE,
    "{{ ['x'] | map('indent', width=9999999999) | list }}": LARGE,
    "{{ ('x' * 99999) | replace('x', 'y' * 99999) }}": LARGE,
    "{{ ('x' * 99999).join('y' * 99999) }}": LARGE,
    "{{ ('x' * 99999) | listed('y' * 99999) }}": LARGE,
    "{{ '%9999999999d' % 1 }}": LARGE,
    "{{ '%*d' | format(9999999999, 1) }}": LARGE,
    "{{ '{:{}}'.format(1, 9999999999) }}": LARGE,
    "{{ 1 | round(9999999999, 'ceil') }}": LARGE,
    doubled("'x'", "n.v ~ n.v"): LARGE,
    doubled("'x'", "n.v + n.v"): LARGE,
    doubled("3", "n.v * n.v"): LARGE,
    doubled("1", "[n.v, n.v]"): LARGE,
    "{% for a in range(999) %}{{ 'あ' * 999 }}\n\n{% endfor %}": LONG,
    "{% for a in range(999) %}{% call note() %}{{ 'あ' * 999 }}{% endcall %}{% endfor %}": LONG,
    "あ\n\n---\n\n" * 999: LONG,
    "{{ 1 }}" * 20_000: LONG,
    "あ\n\n" + "漢" * 10_001: "story.md:3: A paragraph or value here has more than 10,000",
    "あ\n\n" + "> " * 30 + "おくのおく": "nested more than 8 deep",
    "".join(f"{'  ' * n}- だん{n}\n" for n in range(12)): "story.md:9: Lists, quotations",
    "*a " * 600 + "b" + " a*" * 600: "nested more than 8 deep",
}
RULE = "{name: X, when: {doubles: true}, then: move_on}"
ISSUES = {
    "# " + "x" * 1_000_000: "larger than 1 MB",
    "title: [" + "1," * 400_000 + "]": "more than 20,000 values",
    "title: " + "[" * 100_000: "30 levels",
    "title: &a " + "x" * 9_999 + "\nseed: [" + "*a," * 9_999 + "]": "aliases written out",
    "title: " + "x" * 10_001: "more than 10,000 characters",
    "deals: 1001": "The most is 1000",
    "number: " + "9" * 5_000: "not a whole number",
    "rules: {special: {" + ",".join(f"r{n}: {RULE}" for n in range(40)) + "}}": "The most is 30",
    "\n".join(f"key{n}: 1" for n in range(999)): "and 899 more",
}


def refusals(capped, folders):
    done = capped("build", *folders)
    assert done.returncode == 2
    return re.split(r"\[\d+/\d+\] ", done.stderr.decode())[1:]


def assert_each(said, expected):
    pairs = list(zip(said, expected, strict=True))
    assert [(text[:300], words) for text, words in pairs if words not in text] == []


@pytest.mark.parametrize("part", range(2))
def test_templates(tmp_path, capped, part):
    stories = list(TEMPLATES)[part::2]
    folders = [own_issue(tmp_path / str(n), extends="2027-02") for n in range(len(stories))]
    for folder, story in zip(folders, stories, strict=True):
        write(folder / "ja/story.md", story)
    assert_each(refusals(capped, folders), [TEMPLATES[story] for story in stories])


def test_issue_files(tmp_path, capped):
    folders = [own_issue(tmp_path / str(n), text) for n, text in enumerate(ISSUES)]
    assert_each(refusals(capped, folders), ISSUES.values())


def test_other_files(tmp_path, capped):
    def issue(name, text=""):
        return own_issue(tmp_path / name, text, "2027-04")

    for n in range(12):
        own_issue(tmp_path / f"chain{n}", extends=f"../chain{n - 1}" if n else "2019-01")
    for n in range(201):
        write(issue("examples") / f"examples/{n}.yaml", "")
    write(issue("rows", "rules: {squares: s.csv}") / "s.csv", "number\n" + "1\n" * 1_900_000)
    write(issue("squares", "rules: {squares: s.csv}") / "s.csv", "number\n" + "20\n" * 9_000)
    Image.new("1", (8_000, 8_000)).save(issue("picture", "cover: c.png") / "c.png")
    write(issue("drawing", "cover: c.svg") / "c.svg", " " * 21_000_000)
    ring = '<svg viewBox="0 0 9 9"><use href="ring.svg" width="9" height="9"/></svg>'
    write(issue("ring", "cover: ring") / "art/ring.svg", ring)
    expected = {
        "chain11": "more than 10 issues",
        "examples": "The most is 200",
        "rows": "beyond 10,000 rows",
        "squares": "The most is 201",
        "picture": "more than 52 megapixels",
        "drawing": "larger than 20 MB",
        "ring": "ring → ring",
    }
    assert_each(refusals(capped, expected), expected.values())


def test_a_48_megapixel_photo_is_within_them(tmp_path, capped):
    Image.new("RGB", (8000, 6000), "blue").save(
        own_issue(tmp_path / "a", f"cover: c.jpg\n{SHORT_BOOK}", "2027-02") / "c.jpg"
    )
    assert capped("build", "a").returncode == 0


def test_turns(tmp_path):
    play = write(tmp_path / "p.yaml", "issue: 2027-04\nplayers: [A, B]\nturns: [" + "1," * 10_001 + "]")
    with pytest.raises(BadInput, match="10,001 entries under `turns`"):
        load_play(play)


@pytest.mark.parametrize(("row", "column", "refused"), [(20_000, 1, False), (2, 101, True)])
def test_a_far_cell_is_never_dropped(tmp_path, row, column, refused):
    book = Workbook()
    book.active["A1"] = "near"
    book.active.cell(row, column, "far")
    book.save(tmp_path / "t.xlsx")
    if refused:
        with pytest.raises(BadInput, match="100 columns"):
            next(read_sheets(tmp_path / "t.xlsx"))
    else:
        assert next(read_sheets(tmp_path / "t.xlsx")).rows == [(1, ["near"]), (row, ["far"])]


def test_ordinary_templates_are_left_alone(tmp_path):
    story = (
        "{% for a, b in {'x': 1}.items() if b > 0 %}{{ a | center(5) ~ '%03d' % b }}{% endfor %}"
        "{{ '{:,}'.format(2 ** 20) }}{{ 'abc'[1:] * 2 }}{{ 123456 | round(-3) }}\n\n"
        + "".join(f"{'    ' * n}- だん\n" for n in range(5))
    )
    write(own_issue(tmp_path) / "ja/story.md", story)
    assert "x0011,048,576bcbc123000" in text_of(Edition(load_issue(tmp_path)).rulebook())
