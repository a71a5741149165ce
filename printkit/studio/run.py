"""The studio from start to stop."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from secrets import token_urlsafe
from threading import Event

from printkit.preview.server import serving
from printkit.studio.api import studio_routes
from printkit.studio.workspace import Workspace

PORTS = range(8490, 8510)


def run_studio(
    folder: Path,
    *,
    allow_python: bool,
    messages: str,
    port: int | None,
    ready: Callable[[str], object],
    stop: Event | None = None,
) -> None:
    """Until Ctrl-C or `stop`. `ready` is given the address, with its token."""
    stop, ports = stop or Event(), PORTS if port is None else (port,)
    with (
        closing(Workspace(folder, allow_python)) as workspace,
        serving(studio_routes(workspace, messages), ports, token_urlsafe(24)) as address,
    ):
        ready(address)
        # On Windows, Ctrl-C cannot interrupt a wait without a time limit.
        while not stop.wait(0.2):
            pass
