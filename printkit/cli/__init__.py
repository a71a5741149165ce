"""The commands. Each imports what it needs when it runs, so that `--help` is quick."""

import io
import sys

import click

from printkit.cli import authoring, checking, playing, posing, preflight, preview, printing, selling, simulating
from printkit.cli.console import Commands, language_option, python_option


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="printkit")
@language_option
def printkit() -> None:
    """Turn the rules of a household game into a print-ready issue.

    ISSUE is a bundled id, such as 2019-01, or the path of an issue's folder.
    """


for _group in (authoring, printing, playing, checking, simulating, posing, preview, preflight, selling):
    for _command in _group.COMMANDS:
        printkit.add_command(language_option(python_option(_command)))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A cp932 console cannot show ♠.
    printkit(prog_name="printkit")
