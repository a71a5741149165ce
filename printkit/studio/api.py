"""The studio's routes. A call is `POST /api/NAME`, and its JSON is the named function's keywords."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import cache
from inspect import Parameter, signature
from typing import Any, get_type_hints

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from printkit.preview.bench import Bench
from printkit.preview.display import worded
from printkit.preview.engine import ENGINE, problems_of
from printkit.preview.routes import front_page, language_of, viewer_routes
from printkit.problems import BadInput, PrintkitError, file_too_large, problem
from printkit.studio import (
    balance,
    changes,
    checking,
    drawings,
    effects,
    errands,
    filled,
    forms,
    gallery,
    goods,
    inserts,
    overview,
    pictures,
    playing,
    readings,
    sample_turns,
    sources,
    tables,
    texts,
)
from printkit.studio.files import Conflict
from printkit.studio.project import Visit
from printkit.studio.workspace import Workspace

Call = Callable[..., Any]
_OF_THE_FOLDER: tuple[Call, ...] = (gallery.own_issues, gallery.starts, gallery.start)
_QUICK: tuple[Call, ...] = (texts.save_text, tables.save_table, overview.undo, errands.errand)
"""They need no engine, so they never wait for a page."""
_CHANGES: tuple[Call, ...] = (
    *(changes.set_value, changes.add, changes.reshape, changes.reset, changes.remove),
    *(texts.add_section, texts.set_word, texts.keep_number, texts.restamp, tables.adopt, readings.settle),
    *(sample_turns.save_turn, sample_turns.drop_turn, tables.print_every_column),
)
"""They read a file and save what they make of it, and no other save may come between."""
_OF_AN_ISSUE: tuple[Call, ...] = (
    *(overview.overview, forms.form, effects.effect, pictures.looks),
    *(drawings.pictures, drawings.likely_pictures),
    *(texts.texts, texts.text, texts.words, filled.filled, inserts.inserts),
    *(tables.tables, tables.table, tables.shift_squares, readings.doubtful, readings.title_readings),
    *(sources.source, sources.page_map, sources.printed, sample_turns.saved_turns),
    *(playing.game_in_play, playing.sit_down, playing.move, playing.take_back),
    *(checking.check, balance.balance, goods.show_for, goods.make_pdfs, goods.make_web, goods.make_booth),
)
_CALLS = {each.__name__: each for each in (*_OF_THE_FOLDER, *_QUICK, *_CHANGES, *_OF_AN_ISSUE)}
_LARGEST_CALL = 10_000_000
_KEPT = {"Cache-Control": "private, max-age=3600"}


def studio_routes(workspace: Workspace, messages: str) -> list[BaseRoute]:
    def say(request: Request) -> str:
        return language_of(request) or messages

    def visit(request: Request) -> Visit:
        asked = request.query_params
        return Visit(
            workspace.project(asked.get("issue", "")),
            "en" if asked.get("lang") == "en" else "ja",
            say(request),
        )

    def bench(request: Request) -> Bench:
        try:
            return (asked := visit(request)).project.on_show(asked.lang)
        except BadInput:
            raise HTTPException(404) from None

    def answering(
        answer: Callable[[Request, bytes], Any], limit: int = 0
    ) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            try:
                found = await run_in_threadpool(answer, request, await _body(request, limit))
                return found if isinstance(found, Response) else _json(found)
            except HTTPException:
                raise
            except Exception as error:
                status = (
                    409 if isinstance(error, Conflict) else 422 if isinstance(error, PrintkitError) else 500
                )
                problems = problems_of(error)
                theirs = problems[0].facts.get("now", "")
                return _json({"problems": worded(problems, say(request)), "theirs": theirs}, status)

        return endpoint

    def call(request: Request, body: bytes) -> Any:
        if (called := _CALLS.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        try:
            given = msgspec.structs.asdict(msgspec.json.decode(body or b"{}", type=_keywords_of(called)))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BadInput(problem("studio_bad_call", reason=str(error))) from None
        if "\0" in given.get("file", ""):
            raise BadInput(problem("studio_bad_call", reason="file"))
        if called in _OF_THE_FOLDER:
            with ENGINE:
                return called(workspace, say(request), **given)
        asked = visit(request)
        with (
            nullcontext() if called in _QUICK else ENGINE,
            asked.files.lock if called in _CHANGES else nullcontext(),
        ):
            return called(asked, **given)

    def upload(request: Request, body: bytes) -> str:
        asked = visit(request)
        with ENGINE:
            return pictures.upload(asked, request.query_params.get("name", ""), body)

    def cover(request: Request, body: bytes) -> Response:
        asked = request.query_params
        with ENGINE:
            if "start" in asked:
                return _png(pictures.bundled_cover(asked["start"], say(request)))
            issue = workspace.access.open(workspace.folder_of(asked.get("issue", "")))
            lang = "en" if asked.get("lang") == "en" else "ja"
            return _png(pictures.cover(issue, lang, asked.get("theme", ""), asked.get("layout", "")))

    def art(request: Request, body: bytes) -> Response:
        asked = visit(request)
        with ENGINE:
            return _png(pictures.thumbnail(asked.draft().look, request.query_params.get("name", "")))

    def table(request: Request, body: bytes) -> Response:
        asked = visit(request)
        with ENGINE:
            if (found := playing.picture(asked, request.query_params.get("id", ""))) is None:
                raise HTTPException(404)
        return _png(found)

    def made(request: Request, body: bytes) -> Response:
        path = goods.made_file(visit(request), request.path_params["kind"], request.path_params["name"])
        if not (path and path.is_file()):
            raise HTTPException(404)
        return FileResponse(path, filename=path.name)

    return [
        Route("/", front_page("studio", messages)),
        Route("/api/{name}", answering(call, _LARGEST_CALL), methods=["POST"]),
        Route("/upload", answering(upload, pictures.LARGEST_UPLOAD), methods=["POST"]),
        Route("/cover.png", answering(cover)),
        Route("/art.png", answering(art)),
        Route("/play.png", answering(table)),
        Route("/made/{kind}/{name}", answering(made)),
        *viewer_routes(bench),
    ]


async def _body(request: Request, limit: int) -> bytes:
    body = bytearray()
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise file_too_large(limit)
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise file_too_large(limit)
    return bytes(body)


@cache
def _keywords_of(called: Call) -> Any:
    kinds = get_type_hints(called, include_extras=True)
    fields = [
        (name, kinds[name], msgspec.NODEFAULT if each.default is Parameter.empty else each.default)
        for name, each in signature(called).parameters.items()
        if each.kind is Parameter.KEYWORD_ONLY
    ]
    return msgspec.defstruct(called.__name__, fields, kw_only=True, forbid_unknown_fields=True)


def _json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value, enc_hook=str), status, media_type="application/json")


def _png(data: bytes) -> Response:
    return Response(data, headers=_KEPT, media_type="image/png")
