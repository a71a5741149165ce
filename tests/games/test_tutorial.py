"""ぶたのしっぽ, the family of docs/game.md, and the two ways to add a family."""

import ast
import re
import sys

import pytest
from helpers import ROOT, page_texts, run, text_of, write

from printkit import BadInput, Edition, family, load_issue

PIGTAIL = ROOT / "docs" / "pigtail"
SOURCE = (PIGTAIL / "pigtail.py").read_text(encoding="utf-8")
TUTORIAL = (ROOT / "docs" / "game.md").read_text(encoding="utf-8")
ISSUE = "family: {}\ntitle: しっぽ\nmonth: 2027-03\n"


@pytest.mark.parametrize(
    ("lang", "name", "words"), [("ja", "rulebook.pdf", "ブー！"), ("en", "rulebook.en.pdf", "Oink!")]
)
def test_it_builds(tmp_path, lang, name, words):
    result = run("build", PIGTAIL, "--allow-python", "--lang", lang, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    assert "warning" not in result.output
    assert words in page_texts((tmp_path / "pigtail" / name).read_bytes())[-1]


def test_the_book_follows_its_settings():
    changes = {"match": "rank", "highest": 7, "rulings.last_pile": "last_player"}
    text = text_of(Edition(load_issue(PIGTAIL, allow_python=True).with_rules(changes), "en").rulebook())
    assert all(words in text for words in ("28cardsfromAto7", "thesamerank", "whodrewthelastcard"))
    assert "suit" not in text


def test_it_is_refused_without_the_flag(tmp_path):
    result = run("build", PIGTAIL, "--out", tmp_path)
    assert result.exit_code == 2
    assert "issue.yaml:2" in result.output
    assert "--allow-python" in result.output
    assert not list(tmp_path.iterdir())


def test_a_refused_file_is_not_run_even_through_extends(tmp_path):
    write(tmp_path / "base" / "issue.yaml", ISSUE.format("own.py"))
    write(tmp_path / "base" / "own.py", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    write(tmp_path / "child" / "issue.yaml", "extends: ../base")
    with pytest.raises(BadInput, match="--allow-python"):
        load_issue(tmp_path / "child")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("x = 1\n1 / 0", r"own.py:2: .*ZeroDivisionError"),
        ("x = 1", "no usable family"),
        ("from printkit.family import Game\nclass Own(Game): pass", "lacks .*take_turn"),
    ],
)
def test_a_broken_family_is_explained(tmp_path, source, complaint):
    write(tmp_path / "issue.yaml", ISSUE.format("own.py"))
    write(tmp_path / "own.py", source)
    with pytest.raises(BadInput, match=complaint):
        load_issue(tmp_path, allow_python=True)


def test_a_matching_card_may_not_be_played(tmp_path):
    start = "start: {ring: 5H, pile: 7S, hands: [QS 6D]}"
    play = write(tmp_path / "play.yaml", f"issue: {PIGTAIL}\nplayers: [A, B]\n{start}\nturns: ['-> QS']")
    result = run("replay", play, "--allow-python")
    assert result.exit_code == 1
    assert "Legal choices: draw, 6D." in result.output


def test_it_imports_only_the_public_api():
    nodes = list(ast.walk(ast.parse(SOURCE)))
    imported = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    imported |= {
        f"{n.module}.{alias.name}" for n in nodes if isinstance(n, ast.ImportFrom) for alias in n.names
    }
    assert {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names} == {
        "printkit.family"
    }
    assert set(re.findall(r"\bpk\.(\w+)", SOURCE)) <= set(family.__all__)
    assert len(SOURCE.splitlines()) <= 160


def test_an_installed_family_needs_no_flag(tmp_path, monkeypatch):
    site = tmp_path / "site"
    packaged = f"class Packaged(Pigtail):\n    templates = Path({str(PIGTAIL)!r})\n"
    write(site / "printkit_pigtail.py", f"{SOURCE}\nfrom pathlib import Path\n{packaged}")
    info = site / "printkit_pigtail-1.0.dist-info"
    write(info / "METADATA", "Metadata-Version: 2.1\nName: printkit-pigtail\nVersion: 1.0\n")
    write(info / "entry_points.txt", "[printkit.families]\npigtail = printkit_pigtail:Packaged\n")
    monkeypatch.syspath_prepend(site)
    write(tmp_path / "tail" / "issue.yaml", ISSUE.format("pigtail") + "rules: {highest: 4}")
    result = run("build", tmp_path / "tail", "--out", tmp_path / "out")
    assert result.exit_code == 0, result.output
    assert "ブー！" in text_of((tmp_path / "out" / "tail" / "rulebook.pdf").read_bytes())


@pytest.mark.parametrize(
    ("kind", "file"), [("python", "pigtail.py"), ("jinja", "en/play.md"), ("yaml", "examples/oink.yaml")]
)
def test_the_code_blocks_are_excerpts(kind, file):
    blocks = re.findall(f"```{kind}\n(.*?)```", TUTORIAL, re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in (PIGTAIL / file).read_text(encoding="utf-8")] == []


def test_every_public_name_is_documented():
    parts = [each for each in family.Game.__mro__ if each.__module__.startswith("printkit")]
    members = [name for each in parts for name in (*vars(each), *each.__annotations__) if name[0] != "_"]
    guide = (ROOT / "docs" / "adding-a-family.md").read_text(encoding="utf-8").replace("`pk.", "`")
    reference = TUTORIAL[TUTORIAL.index("## `Game`") :] + guide
    assert [name for name in (*family.__all__, *members) if not re.search(f"`{name}[`(]", reference)] == []
