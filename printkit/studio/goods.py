"""PDFs, the web edition and the BOOTH package. They are written where the commands write them."""

from functools import partial
from pathlib import Path
from typing import Any, Literal

from printkit.booth.archive import zipped
from printkit.booth.package import package
from printkit.compose.proofreading import in_brief
from printkit.issue.folders import inside
from printkit.issue.load import Issue
from printkit.press.files import write_files
from printkit.preview.draft import Draft
from printkit.problems import Problem, problem
from printkit.publish.registry import KINDS, LABEL, LEAFLET, SIGN
from printkit.rules.scenes import word
from printkit.rules.settings import in_language
from printkit.studio.errands import Order, Progress, errand_of, send
from printkit.studio.project import Visit
from printkit.studio.readings import doubtful_in
from printkit.web.site import write_site

Made = dict[str, Any]
Printer = Literal["home", "booklet", "press"]


def show_for(visit: Visit, *, profile: Printer) -> None:
    """The pages on show become those that this printer would be sent."""
    bench = visit.project.on_show(visit.lang)
    bench.builder.print_for(profile)
    bench.nudge()


def make_pdfs(visit: Visit, *, profile: Printer, mono: bool, fair: bool) -> Made:
    """`fair` adds the folded rules, the box's label and the table sign."""
    return send(visit, "pdfs", partial(_pdfs, profile, mono, fair))


def make_web(visit: Visit, *, url: str) -> Made:
    return send(visit, "web", partial(_web, url.strip()))


def make_booth(visit: Visit) -> Made:
    return send(visit, "booth", _booth)


def made_file(visit: Visit, kind: str, name: str) -> Path | None:
    """Only what has just been made can be fetched."""
    result = errand.state["result"] if (errand := errand_of(visit, kind)) else None
    paths = (each["path"] for each in (result or {}).get("files", ()) if each["name"] == name)
    return next((inside(visit.project.access.root, each) for each in paths), None)


def _output(order: Order, issue: Issue) -> Path:
    for name in ("booth", "web/pictures", "web/fonts"):
        inside(order.access.root, f"output/{issue.id}/{name}")
    return order.access.root / "output"


def _pdfs(profile: str, mono: bool, fair: bool, order: Order, progress: Progress) -> Made:
    draft = Draft(order.open(), order.lang, profile=profile, mono=mono)
    paths = draft.build(out := _output(order, draft.issue))
    extras = (
        ((LEAFLET, draft.folded_rules), (LABEL, draft.box_label), (SIGN, draft.table_sign)) if fair else ()
    )
    write_files(more := {out / draft.issue.id / draft.file_name(kind.name): make() for kind, make in extras})
    labels = {path: draft.said(word(KINDS[path.name.split(".")[0]].title)) for path in (*paths, *more)}
    return _made(order, labels, in_brief(draft.warnings))


def _web(url: str, order: Order, progress: Progress) -> Made:
    issue = order.open()
    site = write_site(issue, _output(order, issue), order.lang, address=url)
    found = sorted(path for path in site.folder.rglob("*") if path.is_file() and not path.is_symlink())
    files = {path.relative_to(site.folder).as_posix(): path.read_bytes() for path in found}
    write_files({(path := site.folder.with_suffix(".zip")): zipped(files, issue.details.first_day)})
    return _made(order, {path: ""}, in_brief(site.warnings))


def _booth(order: Order, progress: Progress) -> Made:
    issue = order.open()
    made = package(issue, _output(order, issue), order.lang)
    warnings = made.warnings
    if credit := issue.details.credit:
        title, source = (in_language(each, order.say) for each in (credit.title, credit.source))
        warnings = [problem("needs_permission", title=title, source=source), *warnings]
    if order.lang == "ja" and (count := len(doubtful_in(issue))):
        warnings = [*warnings, problem("studio_readings_left", count=count)]
    description = next(path for path in made.paths if path.suffix == ".txt").read_text(encoding="utf-8")
    return _made(order, dict.fromkeys(made.paths, ""), warnings) | {"description": description}


def _made(order: Order, labels: dict[Path, str], warnings: list[Problem]) -> Made:
    files = [
        {
            "name": path.name,
            "label": label,
            "path": path.relative_to(order.access.root).as_posix(),
            "bytes": path.stat().st_size,
        }
        for path, label in labels.items()
    ]
    return {"files": files, "warnings": order.findings(warnings)}
