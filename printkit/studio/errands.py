"""Long work, each in a process of its own, so that it can be cancelled and never holds up typing."""

import gc
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from typing import Any

from printkit.issue.load import Issue
from printkit.preview.engine import problems_of
from printkit.preview.watcher import fingerprint
from printkit.problems import Problem, problem
from printkit.studio.project import Access, Visit


@dataclass(frozen=True)
class Order:
    """All that the other process is told."""

    access: Access
    folder: Path
    lang: str
    say: str

    def open(self) -> Issue:
        return self.access.open(self.folder)

    def findings(self, problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return self.access.findings(self.folder, problems, self.say)


Progress = Callable[[float], None]
Work = Callable[[Order, Progress], Any]


class Errand:
    """`result` is the last that was finished, and stays while another is under way."""

    def __init__(self, visit: Visit, work: Work, last: "Errand | None") -> None:
        project, context = visit.project, get_context("spawn")
        self.state: dict[str, Any] = {
            "status": "working",
            "progress": None,
            "errors": [],
            "result": last.state["result"] if last else None,
            "revision": last.state["revision"] if last else "",
        }
        revision = fingerprint(project.bench(visit.lang).builder.folders)
        ours, theirs = context.Pipe(duplex=False)
        order = Order(project.access, project.folder, visit.lang, visit.say)
        self._process = context.Process(target=_run, args=(work, order, theirs), daemon=True)
        self._process.start()
        theirs.close()
        Thread(target=self._follow, args=(ours, revision, order), daemon=True).start()

    def cancel(self) -> None:
        if self.state["status"] == "working":
            self.state["status"] = "cancelled"
            self._process.terminate()

    def _follow(self, news: Connection, revision: str, order: Order) -> None:
        with news, suppress(EOFError, OSError):
            while self.state["status"] == "working":
                told = news.recv()
                if self.state["status"] == "working":
                    self.state |= told | ({"revision": revision} if "result" in told else {})
        self._process.join()
        if self.state["status"] == "working":
            crash = problem("preview_crashed", reason=f"exit status {self._process.exitcode}")
            self.state |= {"status": "failed", "errors": order.findings([crash])}


def _run(work: Work, order: Order, news: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the studio itself.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that half-written files are cleared away.
    gc.set_threshold(50_000)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            news.send({"status": "done", "result": work(order, lambda share: news.send({"progress": share}))})
        except Exception as error:
            news.send({"status": "failed", "result": None, "errors": order.findings(problems_of(error))})


def errand_of(visit: Visit, kind: str) -> Errand | None:
    return visit.project.kept.get(f"errand {kind} {visit.lang} {visit.say}")


def send(visit: Visit, kind: str, work: Work) -> dict[str, Any]:
    """In place of any of that kind that is under way."""
    if last := errand_of(visit, kind):
        last.cancel()
    errand = visit.project.kept[f"errand {kind} {visit.lang} {visit.say}"] = Errand(visit, work, last)
    return errand.state


def errand(visit: Visit, *, kind: str, cancel: bool = False) -> dict[str, Any] | None:
    if (found := errand_of(visit, kind)) and cancel:
        found.cancel()
    return found.state if found else None
