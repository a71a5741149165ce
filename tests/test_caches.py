"""Whatever an edit is, the book that follows it is the one that a fresh process would make."""

import os

import pytest
from helpers import write

from printkit import Edition, load_issue
from printkit.caches import forget
from printkit.document.walking import every_text, walk
from printkit.pdf.file import Metadata, write_pdf
from printkit.publish import registry

FILES = {
    "issue.yaml": """
family: race
title: ためし
month: 2027-04
theme: own
rules: {squares: squares.csv, players: {min: 2, max: 2}, dice: {count: 1, sides: 4}}
decks: {gifts: {cards: cards.csv, layout: plain}}
book: {sections: [story], omit: [quick, sheets, colophon], filler: false}
""",
    "squares.csv": "number,text,event,value\n0,出発,,\n1,,,\n2,近道,forward,1\n3,,,\n"
    "4,池,back,1\n5,,,\n6,,,\n7,ゴール,,\n",
    "cards.csv": "name\nりんご\nみかん\n",
    "layouts/plain.yaml": "parts: [{text: '{name}', box: [5, 5, 50, 30], size: 30}]\n",
    "examples/forward.yaml": "players: [葵, はると]\nstart: {pawns: [0, 0]}\nturns: [2]\n",
    "themes/own.yaml": """
palette: {main: "#cf4470", deep: "#4a7a38", accent: "#f0b84a", tint: "#fff3f5"}
pattern: dot
cover: dot
motifs: [dot]
""",
    "art/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H5V5z"/></svg>',
    "ja/glossary.yaml": "市場: いちば\n",
    "ja/words.yaml": "example: 例\nturn_of: '{{ name }}の番'\n",
    "ja/caption.md": "{{ name }}は市場へ。{{ word('cheer') if worded('cheer') }}\n",
    "ja/story.md": """
# 市場

朝の市場です。

{{ picture("dot", width="20%") }}
{{ example("forward") }}
{{ example("back") }}
{{ card_list("gifts") }}

| 品 | 数 |
|---|---|
| もち | 少し |
""",
}
EDITS = [
    ("ja/story.md", "朝の", "夜の"),
    ("ja/story.md", "# 市場", "\n# 市場"),
    ("ja/glossary.yaml", "いちば", "しじょう"),
    ("ja/caption.md", "市場へ", "港へ"),
    ("ja/words.yaml", "example: 例", "example: 見本\ncheer: <b>わあ"),
    ("ja/story.md", '{{ example("forward") }}', '{{ example("forward", "その一") }}'),
    ("ja/words.yaml", "<b>", ""),
    ("examples/forward.yaml", "players: [葵", "\nplayers: [葵"),
    ("themes/own.yaml", "pattern: dot", "pattern: pattern_shippo"),
    ("art/dot.svg", "H5", "H8"),
    ("layouts/plain.yaml", "size: 30", "size: 24"),
    ("cards.csv", "みかん", "ぶどう"),
    ("squares.csv", "4,池,back,1\n5,,,", "4,,,\n5,池,back,2"),
    ("issue.yaml", "sides: 4", "sides: 3"),
]


def made(folder):
    edition = Edition(load_issue(folder))
    proof = edition.proof(registry.RULEBOOK)
    pdf = write_pdf(proof.pages, proof.palette, Metadata(), is_compressed=False).data
    places = [block.place for block in walk(proof.document.body)]
    places += [place for text in every_text(proof.document.body) for run in text for place in run.places]
    return pdf, [each and (str(each), each.origin) for each in places], [n.text() for n in edition.warnings]


def after_each_edit(folder, between):
    for name, text in FILES.items():
        write(folder / name, text)
    yield made(folder)
    for name, old, new in EDITS:
        before = (folder / name).stat()
        write(folder / name, (folder / name).read_text(encoding="utf-8").replace(old, new))
        os.utime(folder / name, ns=(before.st_atime_ns, before.st_mtime_ns))  # As `cp -p` might.
        between()
        yield made(folder)


def test_no_edit_leaves_anything_stale(tmp_path):
    warm = list(after_each_edit(tmp_path, lambda: None))
    forget()
    cold = list(after_each_edit(tmp_path, forget))
    assert [edit for edit, was, now in zip(EDITS, cold, cold[1:], strict=False) if was == now] == []
    assert [edit for edit, one, other in zip([None, *EDITS], warm, cold, strict=True) if one != other] == []
    assert [n for n, (*_, warnings) in enumerate(warm) if "<b>" in "".join(warnings)] == [5, 6]


def test_a_paragraph_s_edit_draws_no_diagram_again(tmp_path):
    edits = after_each_edit(tmp_path, lambda: None)
    next(edits)
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr("printkit.pages.rows.part_figure")
        patch.delattr("printkit.play.examples.replay")
        patch.delattr("printkit.play.search._turns_of")
        assert next(edits) != next(edits)
