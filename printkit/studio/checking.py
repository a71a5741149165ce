"""`verify`, as a list of findings."""

from typing import Any

from printkit.studio.errands import Order, Progress, send
from printkit.studio.project import Visit
from printkit.verify import verify


def check(visit: Visit) -> dict[str, Any]:
    return send(visit, "check", _findings)


def _findings(order: Order, progress: Progress) -> dict[str, Any]:
    # As `package` does, since nobody writes play files here.
    report = verify(order.open(), order.lang, finds_rulings=True)
    return {
        "faults": order.findings(report.faults),
        "warnings": order.findings(report.warnings),
        "unchecked": order.findings(report.unchecked),
    }
