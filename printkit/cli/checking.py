"""The commands that hold a book to its game."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.cli import console, options
from printkit.cli.options import json_option, lang_option, set_option
from printkit.problems import BadInput, CheckFailed, Place, PrintkitError, message, problem, unknown

if TYPE_CHECKING:
    from printkit.verify import Report


@click.command()
@click.argument("issues", metavar="[ISSUE]...", nargs=-1)
@json_option
@click.option("--update", is_flag=True, help="Show and rewrite expectations that differ from what happens.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--unchecked", is_flag=True, help="List the typed numbers that could not be compared.")
@lang_option
@set_option
@click.pass_context
def verify(
    ctx: click.Context,
    issues: tuple[str, ...],
    as_json: bool,
    update: bool,
    strict: bool,
    unchecked: bool,
    lang: str,
    changes: dict[str, str],
) -> None:
    """Check the examples and the rulebook against the rules."""
    from printkit.issue.chain import issues_named
    from printkit.verify import Report
    from printkit.verify import verify as verify_issue
    from printkit.verify.update import update_expectations

    reports: list[dict[str, Any]] = []
    status = 0
    for name in issues_named(issues):
        named: Callable[[str], str] = str
        summary = "verified"
        try:
            issue = options.open_issue(name, changes)
            named, summary = options.topic_names(issue), "verified" if issue.has_model else "verified_told"
            for each in update_expectations(issue) if update else ():
                console.tell("updated", place=each.place, **each.facts)
            report = verify_issue(issue, lang)
        except PrintkitError as error:
            report, status = Report(name, faults=list(error.problems)), max(status, error.exit_status)
        to_mend = [each for each in report.warnings if strict and each.code != "examples_replaced"]
        status = max(status, int(bool(report.faults or to_mend)))
        reports.append(report.as_json(console.language()))
        if not as_json:
            _print_report(report, named, summary, unchecked)
    if as_json:
        console.print_json(reports)
    ctx.exit(status)


def _print_report(report: "Report", named: Callable[[str], str], summary: str, unchecked: bool) -> None:
    def say(code: str, **facts: Any) -> str:
        return message(code, console.language(), **facts)

    def page(number: int | None) -> str:
        return say("not_printed") if number is None else f"p.{number}"

    rows = []
    for row in report.coverage:
        origin = {True: "", False: say("was_found")}
        proofs = (
            f"{Path(each.file).name or named(each.example)} ({page(each.page)}{origin[bool(each.file)]})"
            for each in row.proofs[:2]
        )
        rows.append([named(row.topic), page(row.page), ", ".join(proofs) or "-"])
    console.print_table(report.issue, say("coverage_head").split("|"), rows)
    rows = [
        [named(row.name), f"{row.share:.1%}", say("covered" if row.covered else "not_covered")]
        for row in report.situations
    ]
    console.print_table("", say("situations_head").split("|"), rows)
    for each in report.unchecked if unchecked else ():
        click.echo(each.text(console.language()))
    if report.unchecked and not unchecked:
        click.echo(say("numbers_unchecked", count=len(report.unchecked)))
    console.report(report.warnings)
    console.report(report.faults, "error")
    counts = {
        "examples": report.examples,
        "numbers": report.numbers,
        "faults": len(report.faults),
        "warnings": len(report.warnings),
    }
    click.echo(say(summary, issue=report.issue, **counts))


@click.command()
@click.argument("issue")
@click.option(
    "--rule", "rules", metavar="ID", multiple=True, required=True, help="As double_get, a+b, or a.exception."
)
@click.option("--save", is_flag=True, help="Write it into the issue's examples/ folder.")
@set_option
def example(issue: str, rules: tuple[str, ...], save: bool, changes: dict[str, str]) -> None:
    """Find the clearest example of a rule, and print it as a play file."""
    from printkit.compose.wording import Wording
    from printkit.issue.chain import bundled_ids
    from printkit.play.examples import topics_of
    from printkit.play.search import MAX_GAMES, find_example
    from printkit.play.write_play import play_text
    from printkit.press.files import write_files

    opened = options.open_issue(issue, changes).with_model()
    topics = [topic for rule in rules for topic in rule.replace(",", "+").split("+")]
    for topic in topics:
        if topic not in topics_of(opened.game):
            raise BadInput(unknown("unknown_rule", topic, topics_of(opened.game)))
    names = zip(Wording(opened, "ja").sample_names, Wording(opened, "en").sample_names, strict=False)
    record = find_example(opened.game, topics, tuple({"ja": str(ja), "en": str(en)} for ja, en in names))
    if record is None:
        raise CheckFailed(problem("none_found", name="+".join(topics), games=MAX_GAMES))
    # A file for an author's own issue goes into its folder, where it needs no `issue`.
    head: dict[str, Any] = {"issue": issue} if issue in bundled_ids() else {}
    text = play_text(record, head | ({"set": changes} if changes else {})).encode()
    if not save:
        click.echo(text, nl=False)
        return
    path = opened.folders.issues[0] / "examples" / f"{'+'.join(topics)}.yaml"
    if head or path.exists():
        raise BadInput(
            problem("bundled_is_read_only") if head else problem("example_exists", Place(str(path)))
        )
    write_files({path: text})
    console.tell("wrote", path=path)


@click.command()
@click.argument("issue")
@click.option("--all", "everything", is_flag=True, help="List the sure readings too.")
@json_option
def readings(issue: str, everything: bool, as_json: bool) -> None:
    """List the doubtful furigana, as glossary lines to confirm."""
    from printkit.verify.readings import as_data, glossary_lines, readings_of

    found = readings_of(options.open_issue(issue, {}))
    listed = [each for each in found if everything or not each.is_sure]
    if as_json:
        console.print_json([as_data(each) for each in listed])
        return
    click.echo(glossary_lines(listed).encode(), nl=False)
    doubtful = {(each.text, each.reading) for each in found if not each.is_sure}
    console.tell("readings_to_confirm", count=len(doubtful))


@click.command()
@click.argument("issue")
@click.option(
    "--games", type=click.IntRange(1, 10_000), default=12, show_default=True, help="Seeded games to play."
)
@json_option
@set_option
@click.pass_context
def contract(ctx: click.Context, issue: str, games: int, as_json: bool, changes: dict[str, str]) -> None:
    """Test an issue's family: that it ends, replays, keeps its pieces and its secrets."""
    from printkit.verify.contract import check_contract

    clauses, lang = check_contract(options.open_issue(issue, changes).with_model(), games), console.language()
    results = {
        each.name: "skipped" if each.faults is None else "failed" if each.faults else "passed"
        for each in clauses
    }
    faults = [fault for each in clauses for fault in each.faults or ()]
    if as_json:
        console.print_json(
            {"ok": not faults, "checks": results, "faults": [each.as_json(lang) for each in faults]}
        )
    else:
        rows = [
            [message(f"clause_{name}", lang), message(f"clause_{each}", lang)]
            for name, each in results.items()
        ]
        console.print_table("", message("clauses_head", lang).split("|"), rows)
        console.report(faults, "error")
    ctx.exit(int(bool(faults)))


COMMANDS = (verify, example, readings, contract)
