"""The tags of `home` files, read back from the finished file."""

import io
import os
import re
import shutil
import struct
import subprocess
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pikepdf
import pytest
from authoring import FAULTS
from drawn import SWEEP
from helpers import CHECKERS, ROOT, documents, own_issue, program, run, write
from PIL import Image

from printkit import Edition, load_issue


class Element(NamedTuple):
    """Its `kids` are elements, and the text of its own content."""

    role: str
    alt: str
    lang: str
    kids: list

    @property
    def text(self):
        return "".join(kid if isinstance(kid, str) else kid.text for kid in self.kids if self.role != "RT")

    @property
    def inner(self):
        return [kid for kid in self.kids if not isinstance(kid, str)]

    def every(self, *roles):
        below = [each for kid in self.inner for each in kid.every(*roles)]
        return [self, *below] if self.role in roles else below


def marked_text(file):
    """By page and mark."""
    letters = {
        name: {
            int(code, 16): bytes.fromhex(text).decode("utf-16-be")
            for code, text in re.findall(r"<(\w+)> <(\w+)>", font.ToUnicode.read_bytes().decode())
        }
        for name, font in file.pages[0].Resources.Font.items()
    }
    marked = defaultdict(str)
    for number, page in enumerate(file.pages):
        marks = []
        for operands, operator in pikepdf.parse_content_stream(page, "BMC BDC EMC Tf TJ"):
            if str(operator) == "Tf":
                font = letters[str(operands[0])]
            elif str(operator) == "TJ":
                codes = b"".join(bytes(each) for each in operands[0] if isinstance(each, pikepdf.String))
                marked[number, marks[-1]] += "".join(
                    font[code] for (code,) in struct.iter_unpack(">H", codes)
                )
            elif str(operator) == "EMC":
                marks.pop()
            else:
                marks.append(operands[1].MCID if operands[1:] else None)
    return marked


@cache
def tree(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as file:
        marked = marked_text(file)
        numbers = {page.obj.objgen: n for n, page in enumerate(file.pages)}

        def read(kid, parent):
            if isinstance(kid, int):
                return marked[numbers[parent.Pg.objgen], kid]
            if "/S" not in kid:
                return marked[numbers[kid.Pg.objgen], int(kid.MCID)] if "/MCID" in kid else ""
            kids = [read(each, kid) for each in kid.K]
            return Element(str(kid.S)[1:], str(kid.get("/Alt", "")), str(kid.get("/Lang", "")), kids)

        return read(file.Root.StructTreeRoot.K, None)


def book(name="2019-01", lang="ja"):
    return tree(documents(name, lang)["rulebook.pdf" if lang == "ja" else "rulebook.en.pdf"])


def test_the_headings_are_the_book_s_chapters_in_order():
    chapters = [each.text for each in book().every("H1")]
    assert chapters[:6] == [
        "たかしくんすごろく",
        "あけましておめでとう！",
        "おはなし",
        "用意するもの",
        "準備",
        "あそびかた",
    ]
    assert chapters[-1] == "早見表"
    assert {"自分の番にすること", "ダブルゲット！"} <= {each.text for each in book().every("H2")}


def test_a_step_is_its_number_and_then_its_words():
    first = book().every("L")[0].inner[0]
    assert [(each.role, each.text[:9]) for each in first.inner] == [
        ("Lbl", "1"),
        ("LBody", "ジョーカーをよけて"),
    ]


def test_a_table_has_its_headings_and_every_cell():
    table = tree(documents()["scoresheets.pdf"]).every("Table")[0]
    assert [[cell.role for cell in row.inner] for row in table.inner] == [["TH"] * 5] + [
        ["TH"] + ["TD"] * 4
    ] * 7


def test_ruby_keeps_its_word_and_its_reading():
    pairs = {(ruby.inner[0].text, ruby.inner[1].alt) for ruby in book().every("Ruby")}
    assert {("新年", "しんねん"), ("年玉", "としだま"), ("枚", "まい")} <= pairs


def test_a_diagram_is_told_from_the_game(tmp_path):
    play = "players: [ゆい, りく]\nstart: {tracks: [9S . 8H 3D KC JK]}\nturns: [3 1 -> 3]\n"
    write(own_issue(tmp_path) / "examples/mine.yaml", play)
    write(tmp_path / "ja/story.md", '{{ example("mine") }}')
    assert tree(Edition(load_issue(tmp_path)).rulebook()).every("Figure")[1].alt == (
        "サイコロは、3の目（選んだ目）、1の目。道の一部です。左から順に、マスの番号と、そこにあるもの。"
        "0、スタート。1、スペードの9。2、あきマス。3、ハートの8、このカードを取ります。"
        "4、ダイヤの3、このカードを取ります。5、クラブのK。6、ゴール、ジョーカー。ゆいのコマは、0から4へ動きます。りくのコマは、0にいます。"
    )


def test_each_deal_is_told_and_its_notes_are_read_once():
    sheets, issue = tree(documents("2019-01", "en")["deals.en.pdf"]), load_issue("2019-01")
    suits = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
    tracks = [track for number in range(1, 5) for track in issue.deal(issue.seed, number).data["tracks"]]
    for figure, track in zip(sheets.every("Figure"), tracks, strict=True):
        told = figure.alt.rpartition(". ")[2].split(", ")
        assert [each.split()[-1] for each in told[:-1]] == [suits[card[-1]] for card in track[:-1]]
    assert [each.text for each in sheets.every("H1", "H2")][1:] == ["No.1", "No.2", "No.3", "No.4"]


def test_page_numbers_and_running_feet_are_not_read():
    assert book().text.count("お年玉争奪！たかしくんすごろく") == 3  # The cover, and twice in the 奥付.


def test_english_keeps_its_spaces_and_marks_japanese():
    paragraphs = [each.text for each in book(lang="en").every("P")]
    story = (ROOT / "templates/issues/2019-01/en/opening.md").read_text(encoding="utf-8").split("\n\n")[1]
    assert " ".join(story.split()) in paragraphs
    assert {each.lang for each in book(lang="en").every("Span") if "あそんでね" in each.text} == {"ja"}


@pytest.mark.parametrize("profile", ["press", "booklet"])
def test_files_for_a_printer_are_not_tagged(profile):
    with pikepdf.open(io.BytesIO(Edition(load_issue("2027-02"), profile=profile).rulebook())) as pdf:
        assert "/StructTreeRoot" not in pdf.Root and "/Metadata" not in pdf.Root


ODD_STORY = """### ｜見出し《みだし》から

![](p.png)

![うちの犬](p.png)

- [リンク](https://example.com/あ?a=(b))
-
  7. なか

| | あ |
|---|---|
| い | |

#

~~けす~~![](p.png)と[![ねこ](cat)ここ](#見出しから)[^1]。辻\U000e0100👍🏽⚀**一**

[^1]: ちゅう

①ひとつ

- [x] すんだ

```text:題
| 山 |

  a
```

|かず|![](cat)|
|-:|:-:|
{% for n in range(30) %}
|{{ n }}|あ|
{% endfor %}

|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|ことがら|
|-|-|-|-|-|-|-|-|-|-|-|-|-|

{% call tip("題") %}
{{ page("quick") }}ページ
{% endcall %}
"""


@pytest.mark.slow
def test_verapdf_passes_every_home_file(tmp_path):
    verapdf, odd = program("verapdf"), own_issue(tmp_path / "odd", 'title: "A<B & (C)"', "2027-02")
    write(odd / "issue.yaml", (odd / "issue.yaml").read_text(encoding="utf-8") + "fonts: {bold: f.otf}")
    shutil.copy(FAULTS / "font-otf/f.otf", odd)
    write(odd / "ja/story.md", ODD_STORY)
    write(odd / "ja/score_notes.md", '得点は{{ page("quick") }}ページ。')
    Image.new("RGBA", (900, 600), (200, 0, 0, 99)).save(odd / "p.png")
    japanese, english = ([], []) if SWEEP else (["2019-01"], ["2027-08"])
    builds = [japanese, [*english, "--lang", "en"], ["2027-02", "--mono", "--paper", "b5"], [odd]]
    for arguments in builds:
        assert run("build", *arguments, "--out", tmp_path / "out").exit_code == 0
    others = [
        "puzzle 2019-01 --seed a",
        "challenge 2019-01 --seed a",
        "duplicate 2019-01 --seed a",
        "simulate 2027-04 --games 50",
        "deal 2019-01 --seed a --count 5 --per-page 4",
        "board 2027-04 --size a3",
        "board 2019-01 --backs long",
        "cards 2027-11 --backs short",
        "cards 2027-11 --sheet single",
        "leaflet 2027-11",
        "label 2027-05",
        "sign 2027-05 --price 500円",
    ]
    for n, command in enumerate(others):
        assert run(*command.split(), "-o", tmp_path / f"out/{n}.pdf").exit_code == 0
    files = sorted((tmp_path / "out").rglob("*.pdf"))
    if not SWEEP:  # The records of games are long, and are laid out alike.
        files = [each for each in files if "sample-game" not in each.name or each.parent.name == "2019-01"]
    # A file with its tags taken out shows that the checker can fail.
    with pikepdf.open(files[0]) as pdf:
        del pdf.Root.StructTreeRoot
        pdf.save(tmp_path / "untagged.pdf")
    report = subprocess.run(
        [verapdf, "--flavour", "ua1", "--format", "text", "--verbose", *files, tmp_path / "untagged.pdf"],
        env=os.environ | {"PATH": f"{CHECKERS / 'conda/bin'}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    ).stdout
    verdicts = [line.split()[0] for line in report.splitlines() if line.startswith(("PASS", "FAIL"))]
    assert verdicts == ["PASS"] * len(files) + ["FAIL"], report


def test_a_picture_is_not_told_as_the_one_that_it_replaces(tmp_path):
    story = '{{ picture("story_02", "うちのねこ") }}\n\n{{ picture("story_04") }}\n\n{{ picture("cat") }}'
    write(own_issue(tmp_path, extends="2027-02") / "ja/story.md", story)
    write(tmp_path / "art/story_02.svg", '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>')
    write(tmp_path / "ja/words.yaml", "art_cat: ねむるねこ")
    own, bundled, cat = (
        each.alt for each in tree(Edition(load_issue(tmp_path)).rulebook()).every("Figure")[1:4]
    )
    assert (own, cat) == ("うちのねこ", "ねむるねこ") and "さくらの木" in bundled
