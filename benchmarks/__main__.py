"""Measures printkit beside its targets, and prints the tables of docs/benchmarks.md."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.issues import with_cards, with_squares, with_story
from benchmarks.measure import Cost, printkit, run, side_by_side
from benchmarks.preview import rebuild_times
from benchmarks.studio import edit_times

Row = tuple[str, str, str, bool | None]
"""What was measured, the result, the target, and whether that is met."""

DEAL = "deal 2019-01 --seed bench --count"
SIMULATE = "simulate 2019-01 --players 4 --bot random --json --games"
GAMES, DEALS = 40_000, 30_000


def _analyser_adds(folder: Path) -> float:
    whole = run((str(Path(__file__).with_name("analyser.py")), "build", "2019-01"), folder).cpu
    spent = float((folder / "stdout").read_text(encoding="utf-8").split()[-1])
    return spent / (whole - spent)


def sheets(folder: Path, runs: int) -> Iterator[Row]:
    run(printkit(f"{DEAL} 1000 --json"), folder, "deals.json")
    commands = {
        "typst": (str(Path(__file__).with_name("typst_deals.py")), "deals.json", "typst.pdf"),
        "deals": printkit(f"{DEAL} 1000 -o deals.pdf"),
        "many": printkit(f"{DEAL} 10000 -o many.pdf"),
        "cards": printkit(f"cards {with_cards(folder / 'deck', 1000).name} -o cards.pdf"),
        "build": printkit("build 2019-01"),
        "bare": printkit("build 2019-01 --furigana none"),
        "help": printkit("--help"),
    }
    typst, deals, many, cards, build, bare, usage = side_by_side(commands, folder, runs).values()
    size = {path.stem: path.stat().st_size / 1e6 for path in folder.glob("*.pdf")}
    yield "Typst, 1,000 plain sheets", f"{_spent(typst)}, {size['typst']:.1f} MB file", "", None
    yield (
        "`deal --count 1000`",
        f"{_spent(deals)}, {size['deals']:.1f} MB file; {typst.cpu / deals.cpu:.1f}× less than Typst",
        "4× less, 120 MB, 4 MB file",
        4 * deals.cpu <= typst.cpu and deals.memory <= 120 and size["deals"] <= 4,
    )
    yield (
        "`deal --count 10000`",
        f"{_spent(many)}; {many.cpu / deals.cpu:.1f}× the time of 1,000",
        "10×, 300 MB",
        many.cpu <= 10 * deals.cpu and many.memory <= 300,
    )
    stored = len(re.findall(rb"/Subtype/Image\b", (folder / "cards.pdf").read_bytes()))
    yield (
        "`cards`, 1,000 different",
        f"{_spent(cards)}, {cards.cpu / typst.cpu:.2f} of Typst's time; {stored} picture stored",
        "1.0, 200 MB, 1 picture",
        cards.cpu <= typst.cpu and cards.memory <= 200 and stored == 1,
    )
    share = build.cpu / typst.cpu
    yield "`build 2019-01`", f"{_spent(build)}; {share:.2f} of Typst's time", "0.5", share <= 0.5
    added = median(_analyser_adds(folder) for _ in range(runs))
    yield "What the analyser adds to that", f"{added:.0%}", "20%", added <= 0.2
    yield "`build 2019-01 --furigana none`", _spent(bare), "", None
    yield "`--help`", f"{usage.cpu:.2f} s", "0.15 s", usage.cpu <= 0.15


def preview(folder: Path, runs: int) -> Iterator[Row]:
    times = rebuild_times(folder, 2 * runs)
    result = f"{median(times):.2f} s elapsed ({min(times):.2f} to {max(times):.2f})"
    yield "`preview`, from a save to the new spread", result, "0.5 s", median(times) <= 0.5


def studio(folder: Path, runs: int) -> Iterator[Row]:
    pages, times = edit_times(folder, 2 * runs)
    result = f"{median(times):.2f} s elapsed ({min(times):.2f} to {max(times):.2f})"
    yield f"`studio`, from a key to the painted page, of {pages}", result, "0.3 s", median(times) <= 0.3


def simulate(folder: Path, runs: int) -> Iterator[Row]:
    commands = {jobs: printkit(f"{SIMULATE} {GAMES} --jobs {jobs}") for jobs in "12"}
    one, two = side_by_side(commands, folder, runs).values()
    rate, gain = GAMES / one.cpu, one.wall / two.wall
    yield (
        f"`simulate`, {GAMES:,} games",
        f"{rate:,.0f} games a second, {one.memory:.0f} MB",
        "4,000",
        rate >= 4000,
    )
    yield "`simulate --jobs 2`", f"{gain:.2f}× as fast, in elapsed time", "1.8×", gain >= 1.8


def hearts(folder: Path, runs: int) -> Iterator[Row]:
    commands = {
        "theirs": (str(Path(__file__).with_name("spiel_hearts.py")), str(DEALS)),
        "ours": printkit(f"simulate hearts --bot random --json --games {DEALS}"),
    }
    theirs, ours = (DEALS / each.cpu for each in side_by_side(commands, folder, runs).values())
    result = f"{ours:,.0f} deals a second; {ours / theirs:.2f} of OpenSpiel's {theirs:,.0f}"
    yield f"`simulate hearts`, {DEALS:,} random deals", result, "0.25", 4 * ours >= theirs


def scale(folder: Path, runs: int) -> Iterator[Row]:
    issues = {"book": with_story(folder / "book", 1), "tome": with_story(folder / "tome", 1150)}
    usual, large = side_by_side({name: printkit(f"build {name}") for name in issues}, folder, runs).values()
    few, many = (_pages(folder / "output" / name / "rulebook.pdf") for name in issues)
    yield _in_proportion(f"`build`, {few} and {many} pages", usual, large, many / few)
    boards = [with_squares(folder / f"squares{count}", count).name for count in (20, 200)]
    commands = {name: printkit(f"board {name} --size a1 -o board.pdf") for name in boards}
    usual, large = side_by_side(commands, folder, runs).values()
    yield _in_proportion("`board`, 20 and 200 squares", usual, large, 10)


def million(folder: Path, runs: int) -> Iterator[Row]:
    """It takes minutes, so it runs once, and only when named."""
    few, many = (run(printkit(f"{SIMULATE} {games} --jobs 2"), folder) for games in (10**4, 10**6))
    result = f"{few.memory:.1f} MB and {many.memory:.1f} MB"
    yield (
        "`simulate --jobs 2`, 10,000 and a million games",
        result,
        "within 10%",
        many.memory <= 1.1 * few.memory,
    )


def _in_proportion(name: str, usual: Cost, large: Cost, growth: float) -> Row:
    met = large.cpu <= growth * usual.cpu and large.memory <= growth * usual.memory
    return name, f"{_spent(usual)} and {_spent(large)}", "in proportion", met


def _spent(cost: Cost) -> str:
    return f"{cost.cpu:.2f} s, {cost.memory:.0f} MB"


def _pages(pdf: Path) -> int:
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def main() -> None:
    groups = {group.__name__: group for group in (sheets, preview, studio, simulate, hearts, scale, million)}
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=groups, help="By default, all but million.")
    parser.add_argument("--runs", type=int, choices=range(1, 21), default=5, metavar="N")
    asked = parser.parse_args()
    print("| Measured | Result | Target | Met |\n|---|---|---|---|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        run(printkit("build 2019-01"), folder)  # Compiles the bytecode.
        for group in asked.only or [each for each in groups if each != "million"]:
            for *cells, met in groups[group](folder, asked.runs):
                print(
                    "|", " | ".join([*cells, {True: "yes", False: "**no**", None: ""}[met]]), "|", flush=True
                )


main()
