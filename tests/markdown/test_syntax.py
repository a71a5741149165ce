"""Markdown means what it means on GitHub, in Typora and in Vivliostyle."""

import pytest
from authoring import FAULTS, composed, with_text
from helpers import write

from printkit import BadInput
from printkit.document import blocks as b


def told(text):
    def run(each):
        words = f"[{each.icon.name}:{each.icon.alt}]" if each.icon else each.text
        words += f"({each.ruby})" if each.ruby else ""
        return f"*{words}*" if each.strong else f"~{words}~" if each.is_struck else words

    return "".join(map(run, text))


def outline(blocks):
    def one(block):
        match block:
            case b.Paragraph():
                return told(block.text)
            case b.Heading():
                return f"h{block.level} {told(block.text)}"
            case b.Items():
                labels = block.labels or [""] * len(block.items)
                return [(label, *outline(item)) for label, item in zip(labels, block.items, strict=True)]
            case b.TextTable():
                return [[told(cell) for cell in row] for row in (block.head, *block.rows)]
            case b.Code():
                return ("code", told(block.title), *map(told, block.lines))
            case b.Panel():
                return (block.kind, told(block.title), *outline(block.blocks))
            case b.Picture():
                return ("picture", block.name, told(block.caption), block.share)
        return type(block).__name__

    return [one(block) for block in blocks]


def read(folder, markdown):
    body, warnings = composed(with_text(folder, markdown))
    return outline(body), warnings


HEAD = "|a|b|\n|-|-|\n"


@pytest.mark.parametrize(
    ("markdown", "meant"),
    [
        ("あ<!-- い -- う -->え", ["あえ"]),
        ("あ\n\n<!--\n\n# い\n\n--> う\n\nえ", ["あ", "う", "え"]),
        ("<!-- {{ picture('cat') }} -->\nあ", ["あ"]),
        ("あ<br>い<BR />\nう", ["あ\nい\nう"]),
        ("あ ~~い~~ 1~3と4~6", ["あ ~い~ 1~3と4~6"]),
        ("5*3と2*4、５*３と２*４、*3つ*、3**こ**", ["5*3と2*4、５*３と２*４、*3つ*、3*こ*"]),
        ("あ :game_die: 10:100:20 :no_such_sign:", ["あ 🎲 10:100:20 :no_such_sign:"]),
        ("あ\n===\nい\n---\nう\n\n---\nえ", ["h1 あ", "h2 い", "う", "PageBreak", "え"]),
        ("{% if true %}\nあ\n{% endif %}\n---\nい", ["あ", "PageBreak", "い"]),
        ("---\ntitle: あ\ntags: [い]\n---\nう", ["う"]),
        ("---\nあ\n\n---\nう", ["PageBreak", "あ", "PageBreak", "う"]),
        ("# あ {#a}\n## い {.wide}\n## う {え}", ["h1 あ", "h2 い", "h2 う {え}"]),
        ("あ\n・い\nう\n・え\n\n・・・お", ["あ", [("", "いう"), ("", "え")], "・・・お"]),
        ("①あ\n② **い**\n（3）う", [[("①", "あ"), ("②", "*い*"), ("（3）", "う")]]),
        ("あ\n※い\nう", ["あ\n※いう"]),
        ("- [ ] あ\n- [x] **い**\n- う", [[("☐", "あ"), ("☑", "*い*"), ("", "う")]]),
        (
            "> [!TIP]\n> あ\n\n> [!note] い\n\n> [う]",
            [("tip", "ヒント", "あ"), ("note", "メモ", "い"), ("note", "", "[う]")],
        ),
        ("```\n *あ*  <b>\n\n\t{#a}\n```", [("code", "", " *あ*  <b>", "", "    {#a}")]),
        ("~~~text:ならべかた\nあ\n~~~", [("code", "ならべかた", "あ")]),
        ("あ![こいん](cat)い", ["あ[cat:こいん]い"]),
        ("あ\n[![い](cat){width=50%}](https://example.com)\nう", ["あ", ("picture", "cat", "い", 0.5), "う"]),
        (HEAD + "|![](cat)|あ<br>い|", [[["a", "b"], ["[cat:]", "あ\nい"]]]),
        (HEAD + "|あ\\|い|`う`|", [[["a", "b"], ["あ|い", "う"]]]),
        ("[ちゅうい]: さんかいまで", ["[ちゅうい]: さんかいまで"]),
        ("[//]: # (あ)\n\nい", ["い"]),
        ("[TOC]", ["Contents"]),
        ("あ^[い]う", ["あ（い）う"]),
        (
            "# あ[^b]\nい[^a][^b]\n\nう\n\n[^a]: え\n[^b]: お",
            ["h1 あ（※1）", "い（※2）（※1）", [("※1", "お")], [("※2", "え")], "う"],
        ),
        ("{% call note() %}\nあ[^1]\n{% endcall %}\n[^1]: い", [("note", "", "あ（※1）"), [("※1", "い")]]),
    ],
)
def test_it_means(tmp_path, markdown, meant):
    assert read(tmp_path, markdown) == (meant, [])


@pytest.mark.parametrize(
    ("markdown", "meant"),
    [
        ("〇と×、〇〇さん", ["〇と×、〇〇さん"]),
        ("{宝箱|ほうそう}と{宝箱|ほう|そう}と{a|b}", ["宝箱(ほうそう)と宝箱(ほうそう)と{a|b}"]),
        ("<ruby>宝<rp>(</rp><rt>ほう</rt><rp>)</rp><rb>箱</rb><rt>そう</ruby>", ["宝(ほう)箱(そう)"]),
        (HEAD + "| 1 | |宝箱《ほうそう》だ |", [[["a", "b"], ["1", "宝箱(ほうそう)だ"]]]),
        (HEAD + "|1|宝箱《ほうそう》|", [[["a", "b"], ["1", "宝箱(ほうそう)"]]]),
        (HEAD + "|宝《ほう》|この|お宝《おほう》|", [[["a", "b"], ["宝(ほう)", "このお宝(おほう)"]]]),
        ("|{宝|ほう}|b|\n|-|-|\n|1|{箱|そう}|", [[["宝(ほう)", "b"], ["1", "箱(そう)"]]]),
    ],
)
def test_readings(tmp_path, markdown, meant):
    body, warnings = composed(with_text(tmp_path, markdown), "all")
    assert (outline(body), warnings) == (meant, [])


@pytest.mark.parametrize(
    ("markdown", "printed", "code"),
    [
        ("<b>あ</b>", "<b>あ</b>", "html_as_typed"),
        ("あ<!-- い", "あ<!-- い", "open_comment"),
        ("あ《い", "あ《い", "open_reading"),
        ("見出し《みだし》", "見出し《みだし》", "loose_reading"),
        ("あ[^1]", "あ[^1]", "missing_footnote"),
        ('[あ](https://example.com "い")', "あ", "link_title"),
        ("[^1]: あ", None, "unused_footnote"),
        ("[あ]: https://example.com", None, "unused_definition"),
    ],
)
def test_a_slip_is_told_at_its_line(tmp_path, markdown, printed, code):
    typed = f"---\na: b\n---\nはじめ\n\n{markdown}"
    assert read(tmp_path, typed) == (["はじめ", *filter(None, [printed])], [(code, 6)])


def test_spare_cells_are_printed(tmp_path):
    assert read(tmp_path, HEAD + "|1|2|3|") == ([[["a", "b"], ["1", "2|3"]]], [("row_too_long", 3)])


def test_a_rule_after_an_included_file_is_still_a_new_page(tmp_path):
    write(tmp_path / "ja/other.md", "あ\n")
    assert read(tmp_path, '{% include "other.md" %}\n---\nい') == (["あ", "PageBreak", "い"], [])


def test_each_file_has_its_own_footnotes(tmp_path):
    write(tmp_path / "ja/other.md", "あ[^1]\n\n[^1]: い\n\n")
    found, _ = read(tmp_path, '{% include "other.md" %}\nう[^1]\n\n[^1]: え')
    assert found == ["あ（※1）", [("※1", "い")], "う（※2）", [("※2", "え")]]


def test_a_value_is_never_markup(tmp_path):
    title = "{宝|ほう} ~~a~~ <br> :game_die: [^1] <!-- b -->"
    body, warnings = composed(with_text(tmp_path, "{{ issue.title }}", f'title: "{title}"'))
    assert (outline(body), warnings) == ([title], [])


def test_links_lead_to_headings(tmp_path):
    links = "[a](#じゅんび) [b](#2-how-to-play) [c](#%E3%81%98%E3%82%85%E3%82%93%E3%81%B3-1) [d](#end)"
    body, _ = composed(
        with_text(tmp_path, f"# じゅんび\n## 2. How to play!\n# じゅんび\n# お {{#end}}\n{links}")
    )
    assert [run.link for run in body[-1].text if run.link] == [f"#{each.anchor}" for each in body[:4]]


@pytest.mark.parametrize(
    ("markdown", "code"),
    [("[あ](#なし)", "dead_reference"), ("```\n{{ page('quick') }}\n```", "block_in_text")],
)
def test_errors_have_their_lines(tmp_path, markdown, code):
    with pytest.raises(BadInput) as caught:
        composed(with_text(tmp_path, f"\n\n{markdown}"))
    (fault,) = caught.value.problems
    assert (fault.code, fault.place.line) == (code, 3 + markdown.startswith("`"))


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("footnote", ["もういちどふります（※1）。", [("※1", "さんかいまでです。")]]),
        ("extensions", ["宝箱は ~みっつ~ ふたつ。", [("☐", "こま")], ("note", "メモ", "ちゅうい")]),
        ("table-pipe", [[["め", "こうか"], ["1", "宝箱をあける"], ["2", "宝箱をしめる"]]]),
        (
            "html",
            ["宝箱です。", [["め", "こうか"], ["1", "すすむ\nひく"]], "<table><tr><td>あ</td></tr></table>"],
        ),
        ("fence", [("code", "", "[やま] [すてふだ]")]),
        ("heading-id", ["あ"]),
        ("inline-icon", ["[coin.png:コイン]を2まいもらいます。"]),
    ],
)
def test_reported_folders(name, meant):
    assert outline(composed(FAULTS / f"md-{name}")[0]) == ["h1 ためし", *meant]
