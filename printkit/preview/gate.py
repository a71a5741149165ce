"""Who is let in: only a page of this server's own, and with its token if it has one."""

import re
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from printkit.problems import message

_HEADERS = {
    "Cache-Control": "no-store",
    # The text editor writes its own style sheet.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; object-src 'none';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    """The token comes in the address, as a bearer token, or in the cookie that the address leaves."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token
        self._cookie = f"printkit-{port}"  # A browser shares cookies between ports.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        is_in_address = self._is_token(request.query_params.get("token", ""))

        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if is_in_address and is_let_in:
                    headers.append(
                        "Set-Cookie", f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
                    )
            await send(event)

        is_let_in = _is_own(request) and (is_in_address or self._has_token(request))
        refusal = "\n".join(message("preview_refused", lang) for lang in ("ja", "en"))
        await (self._app if is_let_in else PlainTextResponse(refusal, 403))(scope, receive, send_with_headers)

    def _has_token(self, request: Request) -> bool:
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        return not self._token or any(map(self._is_token, (bearer, request.cookies.get(self._cookie, ""))))

    def _is_token(self, given: str) -> bool:
        return bool(given) and compare_digest(given.encode(), self._token.encode())


def _is_own(request: Request) -> bool:
    """A web site can point a name of its own at 127.0.0.1, but cannot choose these headers."""
    headers = request.headers
    host = headers.get("Host", "").lower()
    is_a_link = (
        request.method == "GET" and request.url.path == "/" and headers.get("Sec-Fetch-Dest") == "document"
    )
    return (
        bool(re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", host))
        and headers.get("Origin", f"http://{host}") == f"http://{host}"
        and (is_a_link or headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin"))
    )
