"""The preview from start to stop: serve, watch, rebuild."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Event

from printkit.issue.load import Issue
from printkit.preview.builder import Builder
from printkit.preview.display import Display
from printkit.preview.server import serving
from printkit.preview.watcher import Watcher

_HEAD_START = 0.3
"""Seconds for which the pages on show have the processor before the other documents are built."""


def run_preview(
    folder: Path,
    open_issue: Callable[[], Issue],
    *,
    lang: str,
    messages: str,
    port: int | None,
    ready: Callable[[str], object],
    stop: Event | None = None,
) -> None:
    """Builds in the calling thread, until Ctrl-C or `stop`. `ready` is given the address."""
    display = Display(folder.name, messages)
    builder = Builder(folder, open_issue, lang, display)
    with closing(display), serving(display, port) as address, Watcher(builder.folders) as watcher:
        ready(address)
        while not (stop and stop.is_set()):
            # On Windows, Ctrl-C cannot interrupt a wait without a time limit.
            if watcher.changed.wait(0.2):
                watcher.changed.clear()
                builder.rebuild(superseded=lambda: watcher.changed.wait(_HEAD_START))
                watcher.folders = builder.folders
