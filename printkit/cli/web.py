"""The command that writes the web edition."""

from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import lang_option, out_option, set_option


@click.command()
@click.argument("issue")
@out_option
@lang_option
@click.option("--furigana", type=options.FURIGANA, help="Or only above a school year.")
@click.option(
    "--url", default="", metavar="URL", help="Where the folder will be published, for shared links."
)
@set_option
def web(issue: str, out: Path, lang: str, furigana: str | None, url: str, changes: dict[str, str]) -> None:
    """Write the rulebook as a web page, and as an article for a blog."""
    from printkit.compose.proofreading import in_brief
    from printkit.web.site import ARTICLE, PAGE, write_site

    site = write_site(options.open_issue(issue, changes), out, lang, furigana, url)
    console.report(in_brief(site.warnings))
    for name in (PAGE, ARTICLE):
        console.tell("wrote", path=site.folder / name)
    if not url:
        console.tell("web_needs_address")


COMMANDS = (web,)
