"""The preview from start to stop: serve, watch, rebuild."""

from collections.abc import Callable
from threading import Event

from starlette.routing import Route

from printkit.preview.bench import Bench
from printkit.preview.builder import Job
from printkit.preview.routes import front_page, viewer_routes
from printkit.preview.server import serving

PORTS = range(8470, 8490)


def run_preview(
    job: Job, *, messages: str, port: int | None, ready: Callable[[str], object], stop: Event | None = None
) -> None:
    """Builds in the calling thread, until Ctrl-C or `stop`. `ready` is given the address."""
    bench = Bench(job, messages, pause=0.3)
    routes = [Route("/", front_page("preview", messages)), *viewer_routes(lambda request: bench)]
    with serving(routes, PORTS if port is None else (port,)) as address:
        ready(address)
        bench.run(stop or Event())
