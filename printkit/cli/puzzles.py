"""The commands that pose a game with its dice already rolled."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.cli import console, options
from printkit.cli.options import file_option, json_option, page_options, set_option
from printkit.problems import BadInput, problem

if TYPE_CHECKING:
    from printkit.compose.composer import Composer
    from printkit.document.documents import Leaflet
    from printkit.issue.load import Issue
    from printkit.play.puzzles import Puzzle

_seed_option = click.option("--seed", help="Any text. By default, a fresh one.")
_first_option = click.option(
    "--first", type=click.IntRange(1, 10**9), default=1, show_default=True, help="The first one's number."
)


def _opened(issue: str, changes: dict[str, str], as_json: bool, output: Path | None) -> "Issue":
    if output and as_json:
        raise BadInput(problem("one_or_other", first="-o", second="--json"))
    return options.open_issue(issue, changes).with_model()


def _deliver(
    issue: "Issue",
    kind: str,
    found: Sequence["Puzzle"],
    pages: Callable[["Composer", Sequence["Puzzle"]], "Leaflet"],
    as_json: bool,
    output: Path | None,
) -> None:
    if as_json:
        console.report(issue.warnings)
        console.print_json([each.as_json() for each in found])
        return
    edition = options.edition(issue)
    options.save_document(
        edition, kind, output, edition.leaflet(kind, lambda composer: pages(composer, found))
    )


@click.command()
@click.argument("issue")
@_seed_option
@_first_option
@click.option("--count", type=click.IntRange(1, 300), default=3, show_default=True)
@click.option("--difficulty", type=click.IntRange(1, 3), help="By default 1, 2 and 3 in turn.")
@file_option
@json_option
@page_options
@set_option
def puzzle(
    issue: str,
    seed: str | None,
    first: int,
    count: int,
    difficulty: int | None,
    output: Path | None,
    as_json: bool,
    changes: dict[str, str],
) -> None:
    """Make puzzles with one proven best answer, printed overleaf."""
    from printkit.compose.puzzles import YOU, puzzle_pages
    from printkit.play import puzzles

    opened, seed = _opened(issue, changes, as_json, output), options.seed_or_fresh(seed)
    found = [puzzles.puzzle(opened, seed, n, YOU, difficulty) for n in range(first, first + count)]
    _deliver(opened, "puzzles", found, puzzle_pages, as_json, output)


@click.command()
@click.argument("issue")
@_seed_option
@_first_option
@click.option("--count", type=click.IntRange(1, 300), default=1, show_default=True)
@file_option
@json_option
@page_options
@set_option
def challenge(
    issue: str,
    seed: str | None,
    first: int,
    count: int,
    output: Path | None,
    as_json: bool,
    changes: dict[str, str],
) -> None:
    """Make solo challenges: a deal, its dice, three medals and the best play."""
    from printkit.compose.puzzles import YOU, challenge_pages
    from printkit.play import puzzles

    opened, seed = _opened(issue, changes, as_json, output), options.seed_or_fresh(seed)
    found = [puzzles.challenge(opened, seed, n, YOU) for n in range(first, first + count)]
    _deliver(opened, "challenges", found, challenge_pages, as_json, output)


@click.command()
@click.argument("issue")
@_seed_option
@click.option(
    "--number", type=click.IntRange(1, 10**9), default=1, show_default=True, help="The deal's number."
)
@click.option(
    "--players", type=click.IntRange(1, 99), help="At each table. By default, the most who can play."
)
@click.option("--tables", type=click.IntRange(2, 12), default=3, show_default=True)
@file_option
@page_options
@set_option
def duplicate(
    issue: str,
    seed: str | None,
    number: int,
    players: int | None,
    tables: int,
    output: Path | None,
    changes: dict[str, str],
) -> None:
    """Give several tables the same deal and dice, and a sheet to compare them."""
    from printkit.compose.duplicate import duplicate_pages
    from printkit.rules.settings import check_player_count

    edition, chosen = (
        options.edition(options.open_issue(issue, changes).with_model()),
        options.seed_or_fresh(seed),
    )
    allowed = edition.issue.game.rules.players
    seats = players or allowed.max
    check_player_count(seats, allowed)
    pdf = edition.leaflet(
        "duplicate", lambda composer: duplicate_pages(composer, chosen, number, seats, tables)
    )
    options.save_document(edition, "duplicate", output, pdf)


COMMANDS = (puzzle, challenge, duplicate)
