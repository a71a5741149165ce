"""What the commands say: messages, tables, JSON and the exit status."""

import errno
import json
import locale
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import Any

import click

from printkit.problems import Place, PrintkitError, Problem, message, problem, system_reason

_MAX_REPORTED = 100


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _note_language(ctx, args)
        if not args and language() == "ja":
            click.echo(_help_page(ctx), err=True)
            ctx.exit(2)
        with _usage_in_japanese(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with _usage_in_japanese(ctx):
                return super().invoke(ctx)
        except PrintkitError as error:
            report(error.problems, "error")
            ctx.exit(error.exit_status)
        except KeyboardInterrupt:
            tell("interrupted")
            ctx.exit(130)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            from printkit.issue.family_file import family_fault

            if fault := family_fault(error):
                report([fault], "error")
            elif isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC):
                _abandon_output(error)
            else:
                raise
            ctx.exit(2)


def _note_language(ctx: click.Context, args: list[str]) -> None:
    """Before the options are parsed, since help and slips among them need it."""
    words = " ".join(args).replace("=", " ").split()
    asked = [os.environ.get("PRINTKIT_MESSAGES"), *(b for a, b in pairwise(words) if a == "--messages")]
    ctx.meta["messages"] = next((each for each in reversed(asked) if each in ("ja", "en")), None)


@contextmanager
def _usage_in_japanese(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except click.UsageError as error:
        if language() != "ja":
            raise
        from printkit.cli.japanese import usage_slip

        report([usage_slip(error)], "error")
        tell("try_help", command=(error.ctx or ctx).command_path)
        ctx.exit(error.exit_code)


def show_help(ctx: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked and not ctx.resilient_parsing:
        click.echo(_help_page(ctx))
        ctx.exit()


def _help_page(ctx: click.Context) -> str:
    if language() != "ja":
        return ctx.get_help()
    from printkit.cli.japanese import help_page

    return help_page(ctx)


def _abandon_output(error: OSError) -> None:
    with suppress(OSError):
        if error.errno == errno.EPIPE:
            tell("output_closed")
        else:
            report([problem("cannot_write", Place("stdout"), reason=system_reason(error))], "error")
    # Or Python would try again on its way out, and complain.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def language() -> str:
    """The language of messages: `--messages`, else the locale's."""
    context = click.get_current_context(silent=True)
    if chosen := context and context.meta.get("messages"):
        return str(chosen)
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "ja" if name.lower().startswith("ja") else "en"


def tell(code: str, **facts: Any) -> None:
    click.echo(message(code, language(), **facts), err=True)


def report(problems: Iterable[Problem], level: str = "warning") -> None:
    label = click.style(message(level, language()), fg="red" if level == "error" else "yellow", bold=True)
    every = list(problems)
    for each in every[:_MAX_REPORTED]:
        click.echo(f"{label} {each.text(language())}", err=True)
    if len(every) > _MAX_REPORTED:
        tell("more_problems", count=len(every) - _MAX_REPORTED)


def print_table(title: str, head: list[str], rows: list[list[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(title=Text(title, "bold"), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in head:
        table.add_column(Text(name), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    if rows:
        console = Console(width=None if sys.stdout.isatty() else 160)
        with console.capture() as drawn:
            console.print(table)
        click.echo(drawn.get(), nl=False)


def print_json(value: object) -> None:
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo(json.dumps(value, ensure_ascii=not is_utf8))
