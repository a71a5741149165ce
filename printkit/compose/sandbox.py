"""Jinja2 for templates that may be somebody else's: sandboxed, strict, and with located errors."""

import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from printkit.issue.folders import Folders
from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Place, PrintkitError, problem, unknown

_COMPILED: dict[tuple[str, str | None, str | None], object] = {}


class Sandbox(ImmutableSandboxedEnvironment):
    """`used` has every template file that was read."""

    def __init__(self, folders: Folders, lang: str, finalize: Callable[[object], str]) -> None:
        super().__init__(
            loader=FunctionLoader(self._source),
            undefined=StrictUndefined,
            autoescape=True,
            finalize=finalize,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            optimized=False,  # Or one issue's values would be folded into code that others share.
        )
        self._folders, self._lang = folders, lang
        self.used: dict[str, Path] = {}
        self.snippet = cache(self.from_string)

    def compile(self, source: Any, name: Any = None, filename: Any = None, *others: Any, **more: Any) -> Any:  # type: ignore[override]
        """Compiling is most of a template's cost, and every Sandbox compiles alike."""
        if (source, name, filename) not in _COMPILED:
            _COMPILED[source, name, filename] = super().compile(source, name, filename, *others, **more)
        return _COMPILED[source, name, filename]

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self._folders.find(f"{self._lang}/{name}")
        if path is None:
            return None
        self.used[shown(path)] = path
        return read_text(path), shown(path), lambda: True

    @contextmanager
    def located(self, fallback: Place | None = None) -> Iterator[None]:
        """Whatever goes wrong in a template is the template's fault, at its line."""
        try:
            yield
        except PrintkitError as error:
            place = self._line(error) or fallback
            problems = (each if "snippets" in each.facts else each.at(place) for each in error.problems)
            raise type(error)(*problems) from None
        except TemplateSyntaxError as error:
            place = Place(error.filename, error.lineno) if error.filename else fallback
            raise BadInput(problem("bad_template", place, reason=error.message)) from None
        except TemplateNotFound as error:
            known = [f"{name}.md" for name in self._folders.names(self._lang, ".md")]
            raise BadInput(
                unknown("unknown_template", str(error.name), known, self._line(error) or fallback)
            ) from None
        except Exception as error:
            code = "unsafe_template" if isinstance(error, SecurityError) else "bad_template"
            reason = re.sub(r"printkit[\w.]*\.(\w+) object", r"\1", str(error))
            raise BadInput(problem(code, self._line(error) or fallback, reason=reason)) from error

    def _line(self, error: Exception) -> Place | None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self.used]
        return Place(frames[-1].filename, frames[-1].lineno) if frames else None
