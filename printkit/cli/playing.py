"""The commands that play the game."""

from pathlib import Path

import click

from printkit.cli import console, options
from printkit.cli.options import file_option, json_option, page_options, set_option
from printkit.problems import BadInput, PrintkitError, problem


@click.command()
@click.argument("plays", metavar="PLAY...", nargs=-1, required=True, type=click.Path(path_type=Path))
@json_option
@file_option
@page_options
@set_option
@click.pass_context
def replay(
    ctx: click.Context, plays: tuple[Path, ...], as_json: bool, output: Path | None, changes: dict[str, str]
) -> None:
    """Replay play files, and check what they expect. With -o, make an illustrated record."""
    from printkit.issue.play_file import load_play
    from printkit.play.expect import mismatches
    from printkit.play.record import replay as replay_play

    results, played, status = [], [], 0
    for path in plays:
        try:
            play = load_play(path, changes, allow_python=options.python_allowed())
            record = replay_play(play)
            wrong = mismatches(play, record)
        except PrintkitError as error:
            console.report(error.problems, "error")
            results.append({"error": str(error)})
            status = max(status, error.exit_status)
            continue
        results.append(record.result())
        played.append((play.issue, record))
        if not (as_json or output):
            from printkit.compose.transcript import transcript
            from printkit.compose.wording import Wording

            wording = Wording(play.issue, ctx.meta.get("lang") or console.language())
            click.echo("\n".join([str(path), *transcript(wording, record)]))
        console.report((*play.issue.warnings, *play.warnings))
        console.report(wrong, "error")
        status = max(status, int(bool(wrong)))
    if as_json:
        console.print_json(results)
    if output and not status:
        issues, records = zip(*played, strict=True)
        if any((issue.id, issue.game.rules) != (issues[0].id, issues[0].game.rules) for issue in issues):
            raise BadInput(problem("mixed_plays"))
        edition = options.edition(issues[0])
        options.save_document(edition, "record", output, edition.record(*records))
    ctx.exit(status)


COMMANDS = (replay,)
