"""The command that shows an issue while it is being written."""

import click

from printkit.cli import console, options
from printkit.cli.options import lang_option, set_option


@click.command()
@click.argument("issue")
@click.option(
    "--port", type=click.IntRange(0, 65535), help="The port to use. By default, the first free from 8470."
)
@click.option("--open/--no-open", "browse", default=True, show_default=True, help="Open the browser.")
@lang_option
@set_option
def preview(issue: str, port: int | None, browse: bool, lang: str, changes: dict[str, str]) -> None:
    """Show the pages in a browser, and follow every save."""
    import webbrowser
    from threading import Thread

    def ready(address: str) -> None:
        console.tell("preview_ready", address=address)
        if browse:  # With some browsers, opening lasts until they quit.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    try:
        from printkit.issue.chain import issue_folder
        from printkit.preview.run import run_preview

        run_preview(
            issue_folder(issue),
            lambda: options.open_issue(issue, changes),
            lang=lang,
            messages=console.language(),
            port=port,
            ready=ready,
        )
    except KeyboardInterrupt:
        console.tell("preview_ended")


COMMANDS = (preview,)
