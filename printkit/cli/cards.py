"""The commands that print an issue's own cards and tokens."""

from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import file_option, page_options, set_option
from printkit.problems import BadInput, problem


@click.command()
@click.argument("issue")
@click.option("--deck", metavar="ID", help="Only this deck.")
@click.option(
    "--sheet",
    type=click.Choice(["cut", "ten-up", "single"]),
    help="To cut out, for ten-up business-card paper, or each face on a page of its own.",
)
@click.option("--size", metavar="poker|bridge|…|WxH", help="Another size than the deck's own (WxH in mm).")
@click.option(
    "--backs",
    type=click.Choice(["long", "short", "none"], case_sensitive=False),
    help="Print backs, for two-sided printing that flips on this edge.",
)
@click.option("--marks", type=click.Choice(["lines", "corners", "none"]), help="How the cuts are shown.")
@click.option(
    "--png",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a picture of each face, with bleed, for a card printer.",
)
@click.option(
    "--dpi", type=click.IntRange(72, 1200), default=350, show_default=True, help="Of those pictures."
)
@file_option
@page_options
@set_option
def cards(
    issue: str,
    deck: str | None,
    sheet: str | None,
    size: str | None,
    backs: str | None,
    marks: str | None,
    png: Path | None,
    dpi: int,
    output: Path | None,
    changes: dict[str, str],
) -> None:
    """Print the issue's own cards."""
    from printkit.press.files import write_files

    others = {"-o": output, "--sheet": sheet, "--marks": marks, "--backs": backs}
    if png and (other := next((name for name, given in others.items() if given), None)):
        raise BadInput(problem("one_or_other", first="--png", second=other))
    edition = options.edition(options.open_issue(issue, changes))
    if not png:
        data = edition.cards(deck, sheet=sheet, size=size, backs=backs, marks=marks)
        options.save_document(edition, "cards", output, data)
        return
    files = edition.card_pictures(deck, size=size, dpi=dpi)
    console.report(edition.warnings)
    write_files({png / name: data for name, data in files.items()})
    console.tell("wrote_pictures", path=png, count=len(files) - 1)


@click.command()
@click.argument("issue")
@file_option
@page_options
@set_option
def tokens(issue: str, output: Path | None, changes: dict[str, str]) -> None:
    """Print the issue's own tokens, standees and folded pieces."""
    edition = options.edition(options.open_issue(issue, changes))
    options.save_document(edition, "tokens", output, edition.tokens())


COMMANDS = (cards, tokens)
