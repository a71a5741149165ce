"""Whatever marks stand between an author's words, each word is printed, or a message says why not."""

import re
from itertools import count

import pytest
from helpers import own_issue
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import BadInput, load_issue
from printkit.compose.composer import Composer
from printkit.compose.markdown import Markdown
from printkit.compose.origins import sourced
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.walking import texts, walk
from printkit.problems import Place

WORD = "W"
MARKS = [
    *'*_~`|[]()<>{}!#^:\\"-=+《》｜・①※& \t',
    *(
        "\n",
        "\n\n",
        "\n- ",
        "\n  - ",
        "\n1. ",
        "\n> ",
        "\n# ",
        "\n---\n",
        "\n===\n",
        "\n```",
        "\n    ",
        "\n・",
    ),
    *(
        "**",
        "~~",
        "](",
        "![",
        "[^",
        "]: ",
        "^[",
        "<br>",
        "<b>",
        "<ruby>",
        "<rt>",
        "</rt>",
        "</ruby>",
        "- [x] ",
    ),
    *("\n|W|W|\n|-|-|\n", "\n|W|W|W|\n", "[W](W)", '[W](W "W")', '![W](W "W")', "\n[W]: W\n", "\n[W]: /W\n"),
    *("[^1]", "\n[^1]: W", "{W|W}", "<ruby>W<rt>W</rt></ruby>", "\n> [!NOTE]\n> ", "{#W}", "{.W}"),
]
"""Comments and front matter are left out: to hide words is what they are for."""


@pytest.fixture(scope="module")
def wording(tmp_path_factory):
    return Composer(Wording(load_issue(own_issue(tmp_path_factory.mktemp("issue"))), "ja")).wording


def kept(blocks):
    """Besides what is printed: the names of links, pictures and anchors, and what a screen reader is told."""
    for block in walk(blocks):
        yield from (block.name, block.alt) if isinstance(block, b.Picture) else [getattr(block, "anchor", "")]
        for run in (run for text in texts(block) for run in text):
            yield from (run.text, run.ruby, run.link, *(run.icon or ())[:2])


@settings(max_examples=1500)
@given(pieces=st.lists(st.sampled_from(MARKS) | st.just(WORD), max_size=24))
def test_every_word_is_kept_or_told_of(wording, pieces):
    numbers = count(100)
    markdown = re.sub(WORD, lambda _: f"ことば{next(numbers)}", "".join(pieces))
    wording.warnings.clear()
    try:
        blocks = Markdown(wording, "").document(sourced(markdown, Place("a.md", 1)))
    except BadInput as error:
        assert all(each.place for each in error.problems)
        return
    printed = "\0".join(kept(blocks))
    lost = [word for word in re.findall(r"ことば\d{3}", markdown) if word not in printed]
    drops = {"link_title", "unused_footnote", "unused_definition"} & {each.code for each in wording.warnings}
    # A footnote's own name gives way to its number.
    assert drops or all(re.search(rf"\[\^[^\]]*{word}", markdown) for word in lost), lost
