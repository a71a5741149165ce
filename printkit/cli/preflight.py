"""The command that inspects a finished PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli import console, options
from printkit.problems import BadInput, Place, Problem, problem, system_reason, unknown

if TYPE_CHECKING:
    from printkit.press.preflight import Finding
    from printkit.press.profiles import Profile


@click.command()
@click.argument("file", metavar="FILE.pdf", type=click.Path(path_type=Path))
@click.option("--profile", "name", default="home", show_default=True, help="home, booklet or press.")
@click.option("--issue", metavar="ISSUE", help="Use the profile as this issue adjusts it.")
@click.option("--folded/--loose", default=None, help="Whether the file is a book. By default, a guess.")
@options.json_option
@click.pass_context
def preflight(
    ctx: click.Context, file: Path, name: str, issue: str | None, folded: bool | None, as_json: bool
) -> None:
    """Check any PDF against the place where it will be printed."""
    from printkit.press.preflight import preflight as inspect

    profile = _profile(name, issue)
    try:
        data = file.read_bytes()
    except OSError as error:
        raise BadInput(problem("pdf_unreadable", Place(str(file)), reason=system_reason(error))) from error
    findings, lang = inspect(data, profile, str(file), folded), console.language()
    if as_json:
        console.print_json(
            [
                {
                    "page": each.page,
                    "check": each.check,
                    "cause": each.problem.cause(lang),
                    "remedy": each.problem.hint(lang),
                }
                for each in findings
            ]
        )
    elif findings:
        console.report(_gathered(findings), "error")
    else:
        console.tell("preflight_passed", path=file, profile=name)
    ctx.exit(1 if findings else 0)


def _profile(name: str, issue: str | None) -> "Profile":
    from printkit.press.profiles import PROFILES

    if issue is not None:
        from printkit.publish.profiles import profile_of

        return profile_of(options.open_issue(issue, {}), name)
    if name not in PROFILES:
        raise BadInput(unknown("preflight_profile", name, PROFILES))
    return PROFILES[name]


def _gathered(findings: Sequence["Finding"]) -> Iterator[Problem]:
    """The same fault on a thousand pages is said once, with its pages as ranges."""
    alike: dict[str, list[Finding]] = {}
    for each in findings:
        alike.setdefault(repr((each.problem.code, each.problem.facts | {"page": 0})), []).append(each)
    for group in alike.values():
        first, pages = group[0].problem, [each.page for each in group if each.page]
        runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda at: at[1] - at[0])]
        listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
        yield replace(first, facts=first.facts | {"page": listed}) if pages else first


COMMANDS = (preflight,)
