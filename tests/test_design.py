"""What keeps pages inspectable."""

import ast
from collections import Counter
from dataclasses import fields, is_dataclass

import pytest
from helpers import ROOT, run

from printkit.publish import edition


def functions_in(value, seen):
    if id(value) in seen:
        return []
    seen[id(value)] = value
    if callable(value):
        return [value]
    inner = value if isinstance(value, tuple | list) else ()
    if is_dataclass(value):
        inner = [getattr(value, each.name) for each in fields(value)]
    return [found for each in inner for found in functions_in(each, seen)]


@pytest.mark.parametrize(
    "command", ["build 2027-04 --out", "simulate 2027-04 --games 9 -o", "challenge 2019-01 -o"]
)
def test_no_document_or_page_holds_a_function(tmp_path, monkeypatch, command):
    made, lay_out = [], edition.lay_out

    def keeping(document, *others):
        made.append((document, pages := list(lay_out(document, *others))))
        return pages

    monkeypatch.setattr(edition, "lay_out", keeping)
    assert run(*command.split(), tmp_path / "made.pdf").exit_code == 0
    assert made and functions_in(made, {}) == []


def test_no_two_classes_share_a_name():
    """A family's own settings and position are known by the family, and their names are in its schema."""
    paths = [
        path for path in (ROOT / "printkit").rglob("*.py") if "games" not in path.relative_to(ROOT).parts
    ]
    tops = (node for path in paths for node in ast.parse(path.read_text(encoding="utf-8")).body)
    names = Counter(node.name for node in tops if isinstance(node, ast.ClassDef) and node.name[0] != "_")
    assert [name for name, count in names.items() if count > 1] == []
