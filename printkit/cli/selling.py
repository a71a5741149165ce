"""The command that prepares an issue for a shop."""

from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import lang_option, out_option
from printkit.problems import problem


@click.command()
@click.argument("issue")
@out_option
@lang_option
def package(issue: str, out: Path, lang: str) -> None:
    """Make the download, images and description for a BOOTH listing."""
    from printkit.booth.package import package as make_package
    from printkit.rules.settings import in_language

    opened = options.open_issue(issue, {})
    made = make_package(opened, out, lang)
    console.report(made.warnings)
    for path in made.paths:
        console.tell("wrote", path=path)
    if credit := opened.details.credit:
        title, source = (in_language(each, console.language()) for each in (credit.title, credit.source))
        console.report([problem("needs_permission", title=title, source=source)])


COMMANDS = (package,)
