"""What many tests need: running the command, writing files, and reading PDFs back."""

import io
import json
import os
import re
import shutil
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner

from printkit import Edition, load_issue, load_play, replay
from printkit.cli import printkit

CASES = Path(__file__).parent / "cases"
ROOT = Path(__file__).parent.parent
CHECKERS = ROOT / ".venv/checkers"
"""Where .ci/checkers puts the outside checkers that are not Debian's."""


SPECIMENS = ["2019-01", "2027-01", "2027-02", "2027-04", "2027-05", "2027-11"]
"""The issues that the costly checks of pages and files are run on. test_shelf.py has all the others."""
MODELLED = SPECIMENS[:4]
SHORT_BOOK = "book: {sections: [story], omit: [play, quick, sheets]}"
"""For a test that needs no rules in its book."""


def needed(found, name):
    """CI has every outside checker. Elsewhere a test is skipped without its own."""
    if not found:
        (pytest.fail if "CI" in os.environ else pytest.skip)(f"There is no {name}.")
    return found


def program(name):
    return needed(shutil.which(name) or shutil.which(name, path=CHECKERS / "conda/bin"), name)


def node_module(path):
    found = CHECKERS / "node_modules" / path
    return needed(found.exists() and found, path)


def run(*arguments):
    """Run the command in this process. An exception that escapes it fails the test."""
    return CliRunner().invoke(printkit, ["--messages", "en", *map(str, arguments)], catch_exceptions=False)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def own_issue(folder, text="", extends="2019-01"):
    write(folder / "issue.yaml", f"extends: {extends}\n{text}\n")
    return folder


def played(folder, players=2, issue="2019-01", **keys):
    """The JSON result of a play file with these keys."""
    play = {"issue": str(issue), "players": list("ABCDEF"[:players]), **keys}
    return replay(load_play(write(folder / "play.json", json.dumps(play)))).result()


def documents(issue="2019-01", lang="ja", **changes):
    return _documents(issue, lang, **changes)


@cache
def _documents(issue, lang, **changes):
    return Edition(load_issue(issue).with_rules(changes), lang).documents()


def page_texts(pdf):
    """Each page's text, without white space."""
    document = pypdfium2.PdfDocument(io.BytesIO(pdf))
    return [re.sub(r"\s", "", page.get_textpage().get_text_range()) for page in document]


def text_of(pdf):
    return "".join(page_texts(pdf))


def axe_faults(page):
    """What axe-core finds on a page in Chromium, as it now stands."""
    page.evaluate(node_module("axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["id"], [node["html"][:150] for node in each["nodes"][:3]]) for each in found]
