"""What the page viewer asks for. Pages come from memory, and no address names a file of the author's."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from printkit.bundled import FONTS
from printkit.preview.bench import Bench
from printkit.preview.engine import problems_of
from printkit.preview.pages import Pages

BROWSER = Path(__file__).resolve().parent.parent / "browser"
# Not left to the system, since Windows may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_LONGEST_WAIT, _TICK = 20, 0.25


def front_page(name: str, lang: str) -> Callable[[Request], Response]:
    page = (BROWSER / "page.html").read_text(encoding="utf-8").format(name=name, lang=lang)
    return lambda request: HTMLResponse(page)


def language_of(request: Request) -> str:
    """Of messages, if the page has asked for one."""
    return lang if (lang := request.query_params.get("say", "")) in ("ja", "en") else ""


def pages_of(request: Request, bench: Bench) -> Pages:
    if (pages := bench.display.pages(request.path_params["id"])) is None:
        raise HTTPException(404)
    return pages


def viewer_routes(bench_of: Callable[[Request], Bench]) -> list[BaseRoute]:
    async def state(request: Request) -> Response:
        """Waits for a version other than `after`."""
        bench, asked = await run_in_threadpool(bench_of, request), request.query_params
        display, changed, loop = bench.display, asyncio.Event(), asyncio.get_running_loop()
        bench.turn_to(asked.get("showing", display.showing))

        def listener() -> None:
            loop.call_soon_threadsafe(changed.set)

        display.listeners.add(listener)
        try:
            deadline = monotonic() + _LONGEST_WAIT
            while (now := display.state(language_of(request)))["version"] == asked.get("after"):
                if not await _waited(request, changed, deadline):
                    break
            return JSONResponse(now)
        finally:
            display.listeners.discard(listener)

    def picture(request: Request) -> Response:
        pages, asked = pages_of(request, bench_of(request)), request.path_params
        try:
            data = pages.picture(asked["number"], asked["width"])
        except Exception:  # The builder's checks will come to that page, and say why.
            data = None
        return Response(data, 200 if data else 404, media_type="image/png")

    def pdf(request: Request) -> Response:
        pages = pages_of(request, bench_of(request))
        try:
            data = pages.whole
        except Exception as error:
            lang = language_of(request) or "en"
            return PlainTextResponse("\n".join(each.text(lang) for each in problems_of(error)), 422)
        name = pages.draft.file_name(pages.kind.name)
        return Response(
            data,
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
            media_type="application/pdf",
        )

    return [
        Route("/state", state),
        Route("/pages/{id}/{number:int}-{width:int}.png", picture),
        Route("/pages/{id}.pdf", pdf),
        *_own_files("/static", BROWSER),
        *_own_files("/fonts", FONTS),
    ]


async def _waited(request: Request, changed: asyncio.Event, deadline: float) -> bool:
    """False if it is time to answer all the same."""
    while not (
        request.app.state.closing.is_set() or monotonic() > deadline or await request.is_disconnected()
    ):
        try:
            await asyncio.wait_for(changed.wait(), _TICK)
        except TimeoutError:
            continue
        changed.clear()
        return True
    return False


def _own_files(prefix: str, folder: Path) -> list[BaseRoute]:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _TYPES}

    def send(request: Request) -> Response:
        if (path := files.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        kept = {"Cache-Control": "private, max-age=86400"} if path.suffix == ".ttf" else {}
        return FileResponse(path, headers=kept, media_type=_TYPES[path.suffix])

    return [Route(prefix + "/{name:path}", send)]
