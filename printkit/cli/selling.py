"""The commands that prepare an issue for a shop or a fair."""

from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import file_option, lang_option, out_option, page_options, set_option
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


@click.command()
@click.argument("issue")
@click.option("--size", metavar="WxH", help="When folded, in mm. By default, that of the game's cards.")
@file_option
@page_options
@set_option
def leaflet(issue: str, size: str | None, output: Path | None, changes: dict[str, str]) -> None:
    """Put the rules on one sheet, to fold into the box."""
    edition = options.edition(options.open_issue(issue, changes))
    options.save_document(edition, "leaflet", output, edition.folded_rules(size))


@click.command()
@click.argument("issue")
@click.option("--size", metavar="WxH", help="In mm.  [default: 90x130]")
@file_option
@page_options
@set_option
def label(issue: str, size: str | None, output: Path | None, changes: dict[str, str]) -> None:
    """Make a sheet of labels for the box."""
    edition = options.edition(options.open_issue(issue, changes))
    options.save_document(edition, "label", output, edition.box_label(size))


@click.command()
@click.argument("issue")
@click.option("--price", metavar="WORDS", help="As it is to be printed. By default, shop.price.")
@file_option
@page_options
@set_option
def sign(issue: str, price: str | None, output: Path | None, changes: dict[str, str]) -> None:
    """Make a sign that stands on a table at a fair."""
    edition = options.edition(options.open_issue(issue, changes))
    options.save_document(edition, "sign", output, edition.table_sign(price))


COMMANDS = (package, leaflet, label, sign)
