"""A new issue's folder: small, commented, and ready to build."""

import codecs
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path

from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.bundled import TEMPLATES
from printkit.issue.chain import ISSUE_FILE, classic_ids
from printkit.issue.folders import joined
from printkit.issue.load import Issue
from printkit.issue.piece_rows import file_and_worksheet
from printkit.issue.text import read_bytes, read_text
from printkit.press.files import write_files
from printkit.problems import BadInput, Place, problem
from printkit.publish.json_schema import issue_schema, play_schema
from printkit.publish.starter_settings import as_yaml, settings_to_change
from printkit.rules.game import AnyGame
from printkit.rules.no_model import NoModel, ToldRules
from printkit.rules.settings import in_language

_SEASONAL = ("story.md", "opening.md", "words.yaml")


def start_issue(folder: Path, parent: Issue, lang: str) -> None:
    """`lang` is the language of the comments."""
    files = {name: read_bytes(path) for name, path in _words(parent, lang)}
    sheets, sets = _rule_sheets(parent), _set_sheets(parent)
    paths = [*sheets.values(), *(path for each in sets.values() for path, _ in each.values())]
    copies = _names_for(paths)
    files |= {name: read_bytes(path) for path, name in copies.items()}
    context = {
        "issue": parent.details,
        "rules": parent.game.rules,
        "is_classic": _extends(folder, parent) in classic_ids(),
        "extends": _extends(folder, parent),
        "settings": lambda: settings_to_change(parent, lang),
        "sheets": {key: copies[path] for key, path in sheets.items()},
        "sets": {
            key: {name: copies[path] + worksheet for name, (path, worksheet) in each.items()}
            for key, each in sets.items()
        },
    }
    templates = parent.folders.templates
    files[ISSUE_FILE] = b"".join(
        _filled(templates, f"{lang}/{name}.yaml.j2", context) for name in ("new", "new_rules")
    )
    _write(folder, files, parent.game, lang)


def start_told_issue(folder: Path, kind: str, lang: str, has_cards: bool = True) -> None:
    """A small whole game with no model, for its author to write over; or `bare`, only its headings."""
    home = TEMPLATES / "starters" / kind
    files = {
        f"{language}/{path.name}": read_bytes(path)
        for language in dict.fromkeys(("ja", lang))
        for path in sorted((home / language).glob("*.md"))
    }
    if (cards := home / lang / "cards.csv").is_file() and has_cards:
        files[cards.name] = codecs.BOM_UTF8 + read_bytes(cards)  # Excel needs the mark.
    context = {"month": next_month(), "has_cards": has_cards}
    files[ISSUE_FILE] = b"".join(
        _filled((home, home.parent), f"{lang}/{name}.yaml.j2", context) for name in ("issue", "selling")
    )
    _write(folder, files, NoModel(ToldRules()), lang)


def next_month() -> str:
    return f"{date.today().replace(day=28) + timedelta(days=4):%Y-%m}"


def _write(folder: Path, files: dict[str, bytes], game: AnyGame, lang: str) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(problem("folder_not_empty", Place(str(folder))))
    files["ja/glossary.yaml"] = _filled((TEMPLATES,), f"{lang}/new_glossary.yaml.j2", {})
    schemas = {"issue": issue_schema(game, lang)} | (
        {} if isinstance(game, NoModel) else {"play": play_schema(game)}
    )
    for name, schema in schemas.items():
        files[f".schemas/{name}.json"] = json.dumps(schema, indent=1, ensure_ascii=False).encode()
    write_files({folder / name: data for name, data in files.items()})


def _words(parent: Issue, lang: str) -> Iterator[tuple[str, Path]]:
    """With no model, the rules are in the words, so every section is the new author's to change."""
    for language in dict.fromkeys(("ja", lang)):
        sections = (
            [] if parent.has_model else [f"{each}.md" for each in parent.folders.names(language, ".md")]
        )
        for name in (f"{language}/{file}" for file in (*_SEASONAL, *sections)):
            path = parent.folders.find(name)
            if path and any(path.is_relative_to(own) for own in parent.folders.issues):
                yield name, path


def _extends(folder: Path, parent: Issue) -> str:
    home = parent.folders.issues[0]
    if home.is_relative_to(TEMPLATES):
        return parent.id
    try:
        return Path(os.path.relpath(home, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return home.as_posix()


def _rule_sheets(parent: Issue) -> dict[str, Path]:
    rules = parent.source.get("rules")
    nodes = rules.value.items() if rules and isinstance(rules.value, dict) else ()
    return {key: node.folder / str(node.value) for key, node in nodes if node.rows}


def _set_sheets(parent: Issue) -> dict[str, dict[str, tuple[Path, str]]]:
    """The spreadsheets of its decks and of its tokens, by id, each with its `#worksheet` if it names one."""
    found: dict[str, dict[str, tuple[Path, str]]] = {}
    for key, listed, sets in (("decks", "cards", parent.decks), ("tokens", "pieces", parent.tokens)):
        for name in (each.design.id for each in sets):
            if (node := parent.source.nearest((key, name, listed))).rows:
                file, worksheet = file_and_worksheet(str(node.value))
                found.setdefault(key, {})[name] = joined(node.folder, file), worksheet and f"#{worksheet}"
    return found


def _names_for(paths: Sequence[Path]) -> dict[Path, str]:
    """Files of one name from different folders must not become one."""
    names: dict[Path, str] = {}
    for n, path in enumerate(dict.fromkeys(paths), 1):
        names[path] = f"{n}-{path.name}" if path.name in names.values() else path.name
    return names


def _filled(templates: Sequence[Path], name: str, context: Mapping[str, object]) -> bytes:
    # Starters come from printkit or from the family, never from an issue's folder.
    path = next((path for each in templates if (path := each / name).is_file()), None)
    environment = ImmutableSandboxedEnvironment(
        undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {
        "yaml": lambda value: json.dumps(value, ensure_ascii=False),
        "in_brief": as_yaml,
        "spoken": in_language,
    }
    return environment.from_string(read_text(path)).render(context).encode() if path else b""
