"""What whole processes cost. Needs Linux or macOS, for `wait4`."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

Command = tuple[str, ...]
"""The arguments of `python`."""

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    """Seconds and megabytes. `cpu` counts child processes; `memory` is the peak of the largest process."""

    cpu: float
    wall: float
    memory: float


def printkit(arguments: str) -> Command:
    return ("-m", "printkit", *arguments.split())


def environment(folder: Path) -> dict[str, str]:
    """With bytecode kept, as it is in an installed package."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPYCACHEPREFIX": str(folder / "bytecode")}


def run(command: Command, folder: Path, output: str = "stdout") -> Cost:
    errors = folder / "stderr"
    with (folder / output).open("wb") as out, errors.open("wb") as err:
        start = perf_counter()
        process = subprocess.Popen(
            [sys.executable, *command], cwd=folder, env=environment(folder), stdout=out, stderr=err
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed:\n{errors.read_text(encoding='utf-8')}")
    return Cost(usage.ru_utime + usage.ru_stime, perf_counter() - start, usage.ru_maxrss * _RSS_UNIT / 1e6)


def side_by_side(commands: dict[str, Command], folder: Path, runs: int) -> dict[str, Cost]:
    """Each one's least time and most memory. They take turns, so that a busy spell slows them all."""
    rounds = [{name: run(command, folder) for name, command in commands.items()} for _ in range(runs)]
    return {
        name: Cost(
            min(each[name].cpu for each in rounds),
            min(each[name].wall for each in rounds),
            max(each[name].memory for each in rounds),
        )
        for name in commands
    }
