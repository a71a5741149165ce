"""Seconds from a save until `printkit preview` has served the spread that changed."""

import json
import re
import subprocess
import sys
from pathlib import Path
from time import perf_counter, sleep
from typing import Any
from urllib.request import ProxyHandler, build_opener

from benchmarks.issues import with_story
from benchmarks.measure import environment, printkit

_SPREAD = (2, 3)
_WIDTH = 600
_PAUSE = 2
"""Long enough for the documents that are not on show to be built."""


def rebuild_times(folder: Path, saves: int) -> list[float]:
    issue = with_story(folder / "previewed", 1)
    command = [sys.executable, *printkit("preview previewed --no-open --port 0")]
    with subprocess.Popen(
        command, cwd=folder, env=environment(folder), stderr=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            assert server.stderr
            (address,) = re.findall(r"http\S+/", server.stderr.readline())
            book, times = _next_book(address, None), []
            for edit in range(1, saves + 1):
                sleep(_PAUSE)
                start = perf_counter()
                with_story(issue, 1, edit)
                book = _next_book(address, book)
                for page in _SPREAD:
                    _get(f"{address}pages/{book}/{page}-{_WIDTH}.png")
                times.append(perf_counter() - start)
            return times
        finally:
            server.terminate()


def _next_book(address: str, last: str | None) -> str:
    state: dict[str, Any] = {"version": ""}
    while True:
        state = json.loads(_get(f"{address}state?after={state['version']}"))
        if state["errors"]:
            sys.exit(f"The preview failed: {state['errors']}")
        if state["documents"] and (book := state["documents"][0]["id"]) != last:
            return str(book)


def _get(address: str) -> bytes:
    with build_opener(ProxyHandler({})).open(address, timeout=60) as response:
        return bytes(response.read())
