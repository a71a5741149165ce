"""A new issue's folder: small, commented, and ready to build."""

import json
import os
from pathlib import Path

from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.issue.chain import ISSUE_FILE, bundled_ids, issue_folder
from printkit.issue.load import Issue
from printkit.issue.text import read_bytes, read_text
from printkit.press.files import write_files
from printkit.problems import BadInput, Place, problem
from printkit.publish.json_schema import issue_schema, play_schema
from printkit.rules.settings import in_language

_SEASONAL = ("story.md", "opening.md", "words.yaml")


def start_issue(folder: Path, parent: Issue, lang: str) -> None:
    """`lang` is the language of the comments."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(problem("folder_not_empty", Place(str(folder))))
    files = {}
    for name in (f"{language}/{file}" for language in dict.fromkeys(("ja", lang)) for file in _SEASONAL):
        path = parent.folders.find(name)
        if path and any(path.is_relative_to(own) for own in parent.folders.issues):
            files[name] = read_bytes(path)
    sheets = _spreadsheets(parent)
    files |= {path.name: read_bytes(path) for path in sheets.values()}
    context = {"issue": parent.details, "rules": parent.game.rules, "extends": _extends(folder, parent)}
    context["sheets"] = {key: path.name for key, path in sheets.items()}
    files[ISSUE_FILE] = "".join(
        _filled(parent, f"{lang}/{name}.yaml.j2", context) for name in ("new", "new_rules")
    ).encode()
    files["ja/glossary.yaml"] = _filled(parent, f"{lang}/new_glossary.yaml.j2", context).encode()
    for name, schema in (("issue", issue_schema), ("play", play_schema)):
        files[f".schemas/{name}.json"] = json.dumps(
            schema(parent.game), indent=1, ensure_ascii=False
        ).encode()
    write_files({folder / name: data for name, data in files.items()})


def _extends(folder: Path, parent: Issue) -> str:
    home = parent.folders.issues[0]
    if parent.id in bundled_ids() and home == issue_folder(parent.id):
        return parent.id
    try:
        return Path(os.path.relpath(home, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return home.as_posix()


def _spreadsheets(parent: Issue) -> dict[str, Path]:
    rules = parent.source.get("rules")
    nodes = rules.value.items() if rules and isinstance(rules.value, dict) else ()
    return {key: node.folder / str(node.value) for key, node in nodes if node.rows}


def _filled(parent: Issue, name: str, context: dict[str, object]) -> str:
    # Starters come from printkit or from the family, never from an issue's folder.
    path = next((path for each in parent.folders.templates if (path := each / name).is_file()), None)
    environment = ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {
        "yaml": lambda value: json.dumps(value, ensure_ascii=False),
        "spoken": in_language,
    }
    return environment.from_string(read_text(path)).render(context) if path else ""
