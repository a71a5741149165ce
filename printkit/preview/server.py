"""The loopback server. It answers from memory, and no request ever names a file."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl

from printkit.preview.display import Display
from printkit.problems import BadInput, problem, system_reason

HOST = "127.0.0.1"
PORTS = range(8470, 8490)

_STATIC = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
    "/pages.js": ("pages.js", "text/javascript; charset=utf-8"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_PICTURE = re.compile(r"/pages/([0-9a-f]+)/([0-9]{1,5})-([0-9]{1,5})\.png")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(display: Display, port: int | None) -> Iterator[str]:
    """Yields the address. Without a port, it takes the first of PORTS that is free."""
    with _bound(display, port) as server:
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{HOST}:{server.port}/"
        finally:
            server.shutdown()


def _bound(display: Display, port: int | None) -> "_Server":
    for each in PORTS if port is None else (port,):
        try:
            return _Server(display, each)
        except OSError as error:
            failure = problem("preview_port", port=each, reason=system_reason(error))
    raise BadInput(failure)


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.

    def __init__(self, display: Display, port: int) -> None:
        self.display = display
        folder = files("printkit.preview") / "static"
        self.static = {path: ((folder / name).read_bytes(), kind) for path, (name, kind) in _STATIC.items()}
        super().__init__((HOST, port), _Handler)
        self.port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up all the time.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        # A web site can point a name of its own at 127.0.0.1, but cannot choose the Host header.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", self.headers.get("Host", "").lower()):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif found := self._find():
            body, kind = found
            self.send_response(HTTPStatus.OK)
            for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": str(len(body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _find(self) -> tuple[bytes, str] | None:
        display = self.server.display
        path, _, query = self.path.partition("?")
        if path == "/state":
            asked = dict(parse_qsl(query))
            display.showing = asked.get("showing", display.showing)
            return json.dumps(display.state(asked.get("after", ""))).encode(), "application/json"
        if match := _PICTURE.fullmatch(path):
            picture = display.picture(match[1], int(match[2]), int(match[3]))
            return (picture, "image/png") if picture else None
        return self.server.static.get(path)
