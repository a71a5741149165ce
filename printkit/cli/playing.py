"""The commands that play the game."""

from pathlib import Path

import click

from printkit.cli import console
from printkit.cli.console import json_option, set_option
from printkit.problems import PrintkitError


@click.command()
@click.argument("plays", metavar="PLAY...", nargs=-1, required=True, type=click.Path(path_type=Path))
@json_option
@click.option(
    "--lang", type=click.Choice(["ja", "en"]), help="The transcript's language. By default, that of messages."
)
@set_option
@click.pass_context
def replay(
    ctx: click.Context, plays: tuple[Path, ...], as_json: bool, lang: str | None, changes: dict[str, str]
) -> None:
    """Replay play files, and check what they expect."""
    from printkit.issue.play_file import load_play
    from printkit.play.expect import mismatches
    from printkit.play.record import replay as replay_play

    results, status = [], 0
    for path in plays:
        try:
            play = load_play(path, changes, allow_python=console.python_allowed())
            record = replay_play(play)
            wrong = mismatches(play, record)
        except PrintkitError as error:
            console.report(error.problems, "error")
            results.append({"error": str(error)})
            status = max(status, error.exit_status)
            continue
        results.append(record.result())
        if not as_json:
            from printkit.compose.transcript import transcript
            from printkit.compose.voice import Voice

            click.echo(
                "\n".join([str(path), *transcript(Voice(play.issue, lang or console.language()), record)])
            )
        console.report((*play.issue.warnings, *play.warnings))
        console.report(wrong, "error")
        status = max(status, bool(wrong))
    if as_json:
        console.print_json(results)
    ctx.exit(int(status))


COMMANDS = (replay,)
