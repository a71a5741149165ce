"""The options that commands share, and the issue and edition that they choose."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from printkit.cli.console import language, report, show_help, tell
from printkit.problems import BadInput, problem

if TYPE_CHECKING:
    from printkit.issue.load import Issue
    from printkit.publish.edition import Edition

Command = TypeVar("Command", bound=Callable[..., Any])
_LANGUAGES = click.Choice(["ja", "en"])
FURIGANA = click.Choice(["all", "none", *"123456"])


def python_allowed() -> bool:
    return bool(click.get_current_context().meta.get("allow_python"))


def open_issue(name: str, changes: dict[str, str]) -> "Issue":
    from printkit.bundled import TEMPLATES
    from printkit.issue.load import load_issue
    from printkit.issue.text import shown

    issue = load_issue(name, python_allowed())
    own, *extended = issue.folders.issues
    for folder in extended:
        if not (folder.is_relative_to(TEMPLATES) or folder.is_relative_to(own)):
            tell("read_folder", path=shown(folder))
    return issue.with_rules(changes)


def topic_names(issue: "Issue") -> Callable[[str], str]:
    from printkit.compose.wording import Wording

    return Wording(issue, language(), "none").topic_name


def names_in(path: Path) -> list[str]:
    """The names are told back, as a heading that is not known would pass for one."""
    from printkit.issue.spreadsheet import read_names

    names = read_names(path)
    tell("names_read", path=path, names=" / ".join(names[:20]))
    return names


def _remember(ctx: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[str(option.name)] = value


def seed_or_fresh(seed: str | None) -> str:
    from printkit.rules.streams import fresh_seed

    if seed is None:
        seed = fresh_seed()
        tell("fresh_seed", seed=seed)
    return seed


def read_changes(values: Iterable[str]) -> dict[str, str]:
    changes = {}
    for value in values:
        key, equals, text = value.replace("＝", "=").partition("=")
        if not (key and equals):
            raise BadInput(problem("bad_set", text=value))
        changes[key] = text
    return changes


language_option = click.option(
    "--messages",
    type=_LANGUAGES,
    envvar="PRINTKIT_MESSAGES",
    expose_value=False,
    is_eager=True,
    callback=_remember,
    help="The language of messages. By default, the locale's.",
)
help_option = click.help_option("-h", "--help", callback=show_help)
python_option = click.option(
    "--allow-python",
    is_flag=True,
    expose_value=False,
    callback=_remember,
    help="Run a family written in the issue's folder. Only for folders that you trust.",
)
set_option = click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="KEY=VALUE",
    callback=lambda _, __, values: read_changes(values),
    help="Change a rule for this run.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON on standard output.")
lang_option = click.option(
    "--lang", type=_LANGUAGES, default="ja", show_default=True, help="The language of the pages."
)
file_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="The PDF to write.",
)
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help="Where to write.",
)


def page_options(command: Command) -> Command:
    """The options that say how pages are printed. They reach the command through `edition`."""
    papers = ["a5", "b5", "a4", "half-letter", "b4", "a3", "letter"]
    options: list[tuple[str, dict[str, Any]]] = [
        ("--lang", {"type": _LANGUAGES, "help": "The language of the pages.  [default: ja]"}),
        (
            "--profile",
            {"type": click.Choice(["home", "booklet", "press"]), "help": "Where they will be printed."},
        ),
        (
            "--paper",
            {"type": click.Choice(papers, case_sensitive=False), "help": "For the documents that it suits."},
        ),
        ("--mono", {"is_flag": True, "help": "Black and white, to save ink."}),
        (
            "--furigana",
            {"type": FURIGANA, "help": "Or only above a school year."},
        ),
    ]
    for name, settings in reversed(options):
        command = click.option(name, expose_value=False, callback=_remember, **settings)(command)
    return command


def edition(issue: "Issue") -> "Edition":
    from printkit.publish.edition import Edition

    chosen = click.get_current_context().meta
    return Edition(
        issue,
        **{key: chosen[key] for key in ("lang", "profile", "paper", "mono", "furigana") if key in chosen},
    )


def save_document(made: "Edition", document: str, output: Path | None, data: bytes) -> None:
    from printkit.press.files import write_files

    report([*made.warnings, *made.unsuited(document)])
    path = output or Path(made.file_name(document))
    write_files({path: data})
    tell("wrote", path=path)
