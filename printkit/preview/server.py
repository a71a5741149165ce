"""The loopback server under the preview and the studio."""

import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from printkit.preview.engine import ENGINE
from printkit.preview.gate import Gate
from printkit.problems import BadInput, problem, system_reason

HOST = "127.0.0.1"


@contextmanager
def serving(routes: Sequence[BaseRoute], ports: Sequence[int], token: str = "") -> Iterator[str]:
    """Yields the address, on the first of the ports that is free."""
    with _listening(ports) as listener:
        port, app = listener.getsockname()[1], Starlette(routes=routes)
        app.state.closing = Event()
        config = uvicorn.Config(
            Gate(app, port, token),
            log_config=None,
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://{HOST}:{port}/" + (f"?token={token}" if token else "")
        finally:
            app.state.closing.set()
            server.should_exit = True
            thread.join()
            with ENGINE:  # No thread may be inside pdfium when Python exits.
                pass


def _listening(ports: Sequence[int]) -> socket.socket:
    for port in ports:
        listener = socket.socket(
            proto=socket.IPPROTO_TCP
        )  # Naming it has asyncio send small replies at once.
        try:
            if sys.platform != "win32":  # There it would share a port that is in use.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((HOST, port))
            listener.listen(64)
            return listener
        except OSError as error:
            listener.close()
            failure = problem("preview_port", port=port, reason=system_reason(error))
    raise BadInput(failure)
