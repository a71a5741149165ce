"""The one lock on all that reads an issue or draws a page, and what to say when that fails."""

from collections.abc import Sequence
from threading import RLock

from printkit.issue.family_file import family_fault
from printkit.problems import PrintkitError, Problem, problem

ENGINE = RLock()
"""The analyser, the caches and pdfium are each for one thread at a time."""


def problems_of(error: Exception) -> Sequence[Problem]:
    """A family that is being written can raise anything, and a server must outlast it."""
    if isinstance(error, PrintkitError):
        return error.problems
    return [family_fault(error) or problem("preview_crashed", reason=repr(error))]
