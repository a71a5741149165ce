"""`--help`, and slips on the command line, for a Japanese user. click has its own words in English only."""

import tomllib
from pathlib import Path
from typing import Any

import click

from printkit.problems import Problem, problem, unknown


def help_texts() -> dict[str, Any]:
    """Apart from the other messages, which would take longer to read than `--help` takes in all."""
    return tomllib.loads(Path(__file__).with_name("help.ja.toml").read_text(encoding="utf-8"))


def help_page(context: click.Context) -> str:
    texts, command = help_texts(), context.command
    headings, own = texts["headings"], texts["commands"][command.name]
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    parts = [
        f"{headings['usage']}: {usage}",
        "\n".join(f"  {line}".rstrip() for line in own["help"].split("\n")),
    ]
    rows = []
    for option in command.get_params(context):
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            name = max(option.opts, key=len).lstrip("-")
            words = own.get(f"--{name}") or texts["options"][f"--{name}"]
            if option.show_default:
                words += headings["default"].format(option.default)
            if option.required:
                words += headings["required"]
            rows.append((record[0], words))
    parts.append(_listed(headings["options"], rows))
    if isinstance(command, click.Group):
        summaries = [
            (name, texts["commands"][name]["help"].split("\n")[0]) for name in command.list_commands(context)
        ]
        parts.append(_listed(headings["commands"], summaries))
    return "\n\n".join(parts)


def usage_slip(error: click.UsageError) -> Problem:
    context = error.ctx
    if isinstance(error, click.NoSuchOption):
        options = (
            [name for each in context.command.get_params(context) for name in each.opts] if context else []
        )
        return unknown("no_such_option", error.option_name, [name for name in options if name[0] == "-"])
    if isinstance(error, click.BadParameter) and (param := error.param):
        name = max(param.opts, key=len) if isinstance(param, click.Option) else param.human_readable_name
        if isinstance(error, click.MissingParameter):
            return problem("argument_missing", name=name)
        if isinstance(param.type, click.Choice):
            return problem("not_a_choice", name=name, known=", ".join(map(str, param.type.choices)))
        if isinstance(param.type, click.IntRange):
            return problem("not_in_range", name=name, low=param.type.min, high=param.type.max)
        return problem("not_that_path", name=name)
    if isinstance(error, click.BadOptionUsage):
        return problem("option_misused", name=error.option_name)
    if context and isinstance(context.command, click.Group):
        typed = error.message.partition("'")[2].partition("'")[0]
        return unknown("no_such_command", typed, context.command.list_commands(context))
    return problem("spare_arguments", text=error.message.partition("(")[2].removesuffix(")"))


def _listed(heading: str, rows: list[tuple[str, str]]) -> str:
    width = min(24, max(len(name) for name, _ in rows))
    lines = (
        f"  {name:<{width}}  {words}" if len(name) <= width else f"  {name}\n  {'':<{width}}  {words}"
        for name, words in rows
    )
    return "\n".join([f"{heading}:", *lines])
