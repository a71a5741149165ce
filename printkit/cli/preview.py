"""The commands that open a browser: one to watch an issue's pages, and one to make it there."""

from collections.abc import Callable
from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import lang_option, set_option

_open_option = click.option(
    "--open/--no-open", "browse", default=True, show_default=True, help="Open the browser."
)


def _announcer(code: str, browse: bool) -> Callable[[str], None]:
    import webbrowser
    from threading import Thread

    def ready(address: str) -> None:
        console.tell(code, address=address)
        if browse:  # With some browsers, opening lasts until they quit.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    return ready


@click.command()
@click.argument("issue")
@click.option(
    "--port", type=click.IntRange(0, 65535), help="The port to use. By default, the first free from 8470."
)
@_open_option
@lang_option
@click.option(
    "--profile",
    type=click.Choice(["home", "booklet", "press"]),
    default="home",
    help="Where they will be printed.",
)
@set_option
def preview(
    issue: str, port: int | None, browse: bool, lang: str, profile: str, changes: dict[str, str]
) -> None:
    """Show the pages in a browser, and follow every save."""
    try:
        from printkit.issue.chain import issue_folder
        from printkit.preview.builder import Job
        from printkit.preview.run import run_preview

        job = Job(issue_folder(issue), lambda: options.open_issue(issue, changes), lang, profile)
        run_preview(job, messages=console.language(), port=port, ready=_announcer("preview_ready", browse))
    except KeyboardInterrupt:
        console.tell("preview_ended")


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--port", type=click.IntRange(0, 65535), help="The port to use. By default, the first free from 8490."
)
@_open_option
def studio(folder: Path, port: int | None, browse: bool) -> None:
    """Make, play, check and package issues in a browser. They are kept in DIR."""
    try:
        from printkit.studio.run import run_studio

        run_studio(
            folder,
            allow_python=options.python_allowed(),
            messages=console.language(),
            port=port,
            ready=_announcer("studio_ready", browse),
        )
    except KeyboardInterrupt:
        console.tell("studio_ended")


COMMANDS = (studio, preview)
