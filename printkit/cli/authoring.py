"""The commands that start an issue."""

from pathlib import Path

import click

from printkit.cli import console, options


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "parent", metavar="ISSUE", default="2019-01", show_default=True, help="The issue to start from."
)
def new(folder: Path, parent: str) -> None:
    """Start an issue of your own, ready to build."""
    from printkit.issue.chain import bundled_ids
    from printkit.publish.starter import start_issue

    start_issue(folder, options.open_issue(parent, {}), console.language())
    typed = f"./{folder}" if str(folder) in bundled_ids() else str(folder)
    console.tell("started", path=folder, command=f'"{typed}"' if " " in typed else typed)


@click.command()
@click.argument("issue")
@click.option("--play", is_flag=True, help="The schema of play files, not of issue.yaml.")
def schema(issue: str, play: bool) -> None:
    """Print the JSON Schema that gives completion in editors."""
    from printkit.publish.json_schema import issue_schema, play_schema

    console.print_json((play_schema if play else issue_schema)(options.open_issue(issue, {}).game))


COMMANDS = (new, schema)
