"""Rewriting expectations in place. Only the values change, so comments and layout stay as they were."""

import json
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from printkit.issue.load import Issue
from printkit.issue.text import encoded_like, read_text
from printkit.play.examples import Examples
from printkit.play.expect import actual, flow, mismatches
from printkit.play.record import replay
from printkit.press.files import write_files
from printkit.problems import Key, PrintkitError, Problem


def update_expectations(issue: Issue) -> list[Problem]:
    """Make the issue's own play files expect what happens, and return what they used to get wrong."""
    examples = Examples(issue, ())
    changed: list[Problem] = []
    files: dict[Path, bytes] = {}
    for path in examples.files.values():
        try:
            play = examples.load(path)
            record = replay(play)
            wrong = mismatches(play, record)
        except PrintkitError:
            continue  # No expectation can mend an illegal move. Verification goes on to report it.
        if wrong and path.is_relative_to(issue.folders.issues[0]):
            text = read_text(path)
            for each in reversed(wrong):
                value: Any = actual(record)
                for step in each.key:
                    value = value[step]
                text = _replaced(
                    text, ("expect", *each.key), json.dumps(value) if path.suffix == ".json" else flow(value)
                )
            files[path] = encoded_like(path, text)
            changed += wrong
    write_files(files)
    return changed


def _replaced(text: str, key: Key, value: str) -> str:
    name, node = None, YAML(typ="base", pure=True).compose(text.replace("\t", " "))
    for step in key:
        name, node = (
            (None, node.value[step])
            if isinstance(step, int)
            else next(pair for pair in node.value if pair[0].value == step)
        )
    assert name is not None
    last = node
    while isinstance(last.value, list) and last.value and not last.flow_style:
        last = last.value[-1][1] if isinstance(last.value[-1], tuple) else last.value[-1]
    start, end = name.end_mark.index, max(last.end_mark.index, text.index(":", name.end_mark.index) + 1)
    comments = "".join(f"  {comment}" for comment in re.findall(r"(?<=\s)#.*", text[start:end]))
    return f"{text[:start]}: {value}{comments}{text[end:]}"
