"""Search and copy give whole sentences, once and in order, in each family of viewers."""

import re
import subprocess
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from helpers import SHORT_BOOK, SPECIMENS, documents, node_module, own_issue, program, write

from printkit import Edition, load_issue
from printkit.compose import documents as composed
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import plain
from printkit.document.walking import walk


def output(*command):
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def pdfium(path):
    return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def poppler(path):
    return output(program("pdftotext"), "-enc", "UTF-8", path, "-")


def mupdf(path):
    return output(program("mutool"), "draw", "-q", "-F", "txt", path)


def pdfjs(path):
    library = node_module("pdfjs-dist/legacy/build/pdf.mjs")
    return output(program("node"), Path(__file__).with_name("pdfjs_text.mjs"), library, path)


def after_ghostscript(path):
    """As a print shop or a file shrinker passes it on."""
    output(program("gs"), "-q", "-dSAFER", "-sDEVICE=pdfwrite", "-o", again := path.with_name("gs.pdf"), path)
    return poppler(again)


VIEWERS = [pdfium, *(pytest.param(each, marks=pytest.mark.slow) for each in (poppler, mupdf, pdfjs))]


def copied(viewer, folder, pdf):
    """Only the ends of lines are taken out. A space in a sentence would spoil a search."""
    (folder / "a.pdf").write_bytes(pdf)
    return re.sub(r"[\r\n]", "", viewer(folder / "a.pdf"))


@cache
def sentences(name):
    book = composed.rulebook(Composer(Wording(load_issue(name), "ja")))
    texts = []
    for block in walk((*book.body, *book.closing, *book.quick)):
        if isinstance(block, b.Paragraph | b.Worked):
            texts += [step.caption for step in block.steps] if isinstance(block, b.Worked) else [block.text]
    every = (each for text in texts for each in re.findall(r"[^。\n]+。", plain(text)))
    return [each for each in every if not re.search("[\ufdd0\\s]", each)]


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize("name", SPECIMENS)
def test_every_sentence_is_whole_and_in_order(tmp_path, viewer, name):
    text, position = copied(viewer, tmp_path, documents(name)["rulebook.pdf"]), 0
    assert len(sentences(name)) > 50
    for sentence in sentences(name):
        assert sentence in text[position:]
        position = text.index(sentence, position)


@pytest.mark.parametrize("viewer", [*VIEWERS, pytest.param(after_ghostscript, marks=pytest.mark.slow)])
def test_nothing_is_copied_twice_and_furigana_is_not_copied(tmp_path, viewer):
    text = copied(viewer, tmp_path, documents()["rulebook.pdf"])
    assert text.count("トランプとサイコロであそぶ、お正月のゲーム") == 1
    assert text[: text.index("あけまして")].count("たかしくんすごろく") == 1
    assert "残りの52枚をよくまぜ、26枚ずつ2つの山に分けます。" in text
    assert re.search(r"準備\s*1\s*ジョーカーをよけて.{20,80}2\s*1つの山を", text)
    assert not re.search("しんねん|としだま|そうだつ|じゅんび", text)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_english_and_rare_characters_are_copied(tmp_path, viewer):
    sheet = Edition(load_issue("2019-01"), "en").score_sheets(["𠮷田", "髙﨑", "Zoë (fi)"])
    assert all(
        name in copied(viewer, tmp_path, sheet) for name in ("𠮷田", "髙﨑", "Zoë (fi)", "Score sheet")
    )


@pytest.mark.parametrize("viewer", VIEWERS)
def test_words_set_apart_for_small_children_stay_in_order(tmp_path, viewer):
    story = "やったね！　つぎは　きみの　ばんだよ。ふって　すすもう。ごーるに　ついたら　かちだよ！？　" * 3
    write(own_issue(tmp_path, SHORT_BOOK, "2027-02") / "ja/story.md", "# おはなし\n\n" + story)
    text = copied(viewer, tmp_path, Edition(load_issue(tmp_path)).rulebook())
    assert "".join(story.split()) in "".join(text.split())
