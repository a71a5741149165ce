"""Turn the rules of a household game into a print-ready issue.

These names, and those of `printkit.family`, are the public API. Every other module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from printkit.issue.load import Issue, load_issue
    from printkit.issue.play_file import load_play
    from printkit.play.record import replay
    from printkit.problems import BadInput, CheckFailed, PrintkitError, Problem
    from printkit.publish.edition import Edition

__all__ = [
    "BadInput",
    "CheckFailed",
    "Edition",
    "Issue",
    "PrintkitError",
    "Problem",
    "load_issue",
    "load_play",
    "replay",
]

# Searched in this order, the lightest first, so that a command loads only what it uses.
_HOMES = ("problems", "issue.load", "issue.play_file", "play.record", "publish.edition")


def __getattr__(name: str) -> Any:
    for home in _HOMES if name in __all__ else ():
        module = import_module(f"printkit.{home}")
        if hasattr(module, name):
            return getattr(module, name)
    raise AttributeError(f"module 'printkit' has no attribute {name!r}")
