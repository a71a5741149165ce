"""Jinja2 for templates that may be somebody else's: sandboxed, strict, limited, and with located errors."""

import traceback
from collections import UserDict
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from functools import cache, partial, wraps
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError, Undefined
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from printkit.caches import Cache
from printkit.compose.budget import MAX_STEPS, Budget, too_busy
from printkit.compose.extent import MAX_CHARACTERS, Extent, too_long
from printkit.compose.metering import Metered
from printkit.compose.origins import Origins
from printkit.compose.template_slips import failure, syntax_slip
from printkit.compose.template_text import as_template
from printkit.issue.family_file import family_fault
from printkit.issue.folders import Folders
from printkit.issue.text import read_text, shown
from printkit.problems import BadInput, Place, PrintkitError, unknown
from printkit.rules.scenes import Word

_COMPILED, _SAFE = Cache(4096, is_forgotten=False), Cache(4096)
_MAX_TAGS = 5_000
_UNFIT_FILTERS = ("random", "pprint", "striptags", "urlize")
_REPLAYS = dict.fromkeys(("example", "worked_score"), MAX_STEPS // 400)
"""The steps charged for the calls that play a game."""


class _Filters(UserDict[str, Callable[..., Any]]):
    """Whenever a filter is added, it is held to the budget, and its result is traced to its text."""

    def __init__(self, budget: Budget, origins: Origins) -> None:
        super().__init__()
        self._budget, self._origins = budget, origins
        self.ready: dict[str, Callable[..., Any]] = {}
        """Wrapping all of them would take longer than most templates do."""

    def __setitem__(self, name: str, function: Callable[..., Any]) -> None:
        if name not in _UNFIT_FILTERS:
            self.data[name] = function
            self.ready.pop(name, None)

    def __getitem__(self, name: str) -> Callable[..., Any]:
        if name not in self.ready:
            self.ready[name] = self._wrapped(name, self.data[name])
        return self.ready[name]

    def _wrapped(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        limited = self._budget.filter(name, function)

        @wraps(function)
        def traced(*arguments: Any, **named: Any) -> Any:
            result = limited(*arguments, **named)
            self._origins.filtered(next((each for each in arguments if isinstance(each, str)), None), result)
            return result

        return traced


def _needs_wording(value: object) -> bool:
    return isinstance(value, Word) or (
        isinstance(value, dict) and bool(value) and value.keys() <= {"ja", "en"}
    )


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"  # What it holds could be any length.


class _Template(Template):
    def render(self, *context: Any, **named: Any) -> str:
        sandbox: Any = self.environment
        text: str = sandbox.origins.traced(super().render(*context, **named))
        # What an inner template writes is counted with the one that called for it.
        if sandbox.depth <= 1:
            sandbox.extent.add(text)
        return text


class Sandbox(ImmutableSandboxedEnvironment):
    """`used` has every template file that was read."""

    code_generator_class = Metered
    template_class = _Template
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, folders: Folders, lang: str, finalize: Callable[[object], Markup]) -> None:
        self.budget, self.extent, self.depth = Budget(), Extent(), 0
        self.origins = Origins()
        self.concat = self.origins.concat  # type: ignore[method-assign]
        super().__init__(
            loader=FunctionLoader(cache(self._source)),
            undefined=StrictUndefined,
            autoescape=True,
            finalize=lambda value: self.budget.measured(self.origins.written(finalize(value))),
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            optimized=False,  # Or one issue's values would be folded into code that others share.
        )
        self._folders, self._lang = folders, lang
        self._asked_of: object = None
        self.used: dict[str, Path] = {}
        self.snippet = cache(self.from_string)
        filters: Any = _Filters(self.budget, self.origins)
        filters.update(self.filters)
        # `~` would otherwise print a label, or a phrase in two languages, as Python does.
        filters["worded"] = lambda value: finalize(value) if _needs_wording(value) else value
        filters.ready["worded"] = filters.data["worded"]
        self.filters = filters
        self.globals["namespace"] = _Namespace
        del self.globals["lipsum"]

    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of mappings is slow to copy, which it does for every wording."""
        return super().make_globals(own) if own else self.globals

    def leave_untraced(self) -> None:
        """For text that is only compared, and so needs no places."""
        self.concat = "".join  # type: ignore[method-assign]

    def share_files(self, other: "Sandbox") -> None:
        """Take templates from one that has the same folders, and has read them already."""
        self.loader, self.used = other.loader, other.used

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        name = str(getattr(function, "__name__", ""))
        self.budget.spend(_REPLAYS.get(name, 2))
        if (caller := named.get("caller")) and not isinstance(function, Macro):
            named["caller"] = lambda: self.extent.add(self.origins.traced(caller()))
        # Jinja adds keywords of its own, and wraps str.format.
        given = [value for key, value in named.items() if key not in ("_loop_vars", "_block_vars")]
        owner = getattr(getattr(function, "__wrapped__", function), "__self__", None)
        call = partial(super().call, context, function, *arguments, **named)
        return self.budget.call(name, call, (owner, *arguments, *given))

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, dict) and attribute in obj:  # An author's value may be called `items`.
            return obj[attribute]
        found = super().getattr(obj, attribute)
        if isinstance(found, Undefined):
            self._asked_of = obj
        return found

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja goes by the object's type and the name alone, and is slow about it."""
        kind: object = type(obj)
        return _SAFE.get((kind, attr), partial(super().is_safe_attribute, obj, attr, value))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.budget.check_operands(operator, left, right)
        return self.budget.measured(self.binop_table[operator](left, right))

    def compile(self, source: Any, name: Any = None, filename: Any = None, *others: Any, **more: Any) -> Any:
        """Compiling is most of a template's cost, and every Sandbox compiles alike."""
        if len(source) > MAX_CHARACTERS or source.count("{") > 2 * _MAX_TAGS:
            raise BadInput(*(each.at(filename and Place(filename)) for each in too_long().problems))
        return _COMPILED.get(
            (source, name, filename), partial(super().compile, source, name, filename, *others, **more)
        )

    def source(self, name: str) -> str:
        return self.loader.get_source(self, name)[0] if self.loader else ""

    def _source(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self._folders.find(f"{self._lang}/{name}")
        if path is None:
            return None
        self.used[shown(path)] = path
        return as_template(read_text(path)), shown(path), lambda: True

    @contextmanager
    def located(self, fallback: Place | None = None) -> Iterator[None]:
        """Whatever goes wrong in a template is the template's fault, at its line."""
        if not self.depth:
            self.budget.steps, self.extent = 0, Extent()
            self.origins.forget()
        self.depth += 1
        try:
            yield
        except PrintkitError as error:
            place = self._line(error) or fallback
            raise type(error)(*(each.at(place) for each in error.problems)) from None
        except TemplateSyntaxError as error:
            # For a comment that is not closed, Jinja gives the file as the name.
            error.filename = error.filename or (error.name if error.name in self.used else None)
            place = Place(error.filename) if error.filename else fallback
            raise BadInput(
                syntax_slip(error, error.source or "", place, self.filters).of_kind("bad_template")
            ) from None
        except TemplateNotFound as error:
            known = [f"{name}.md" for name in self._folders.names(self._lang, ".md")]
            raise BadInput(
                unknown("unknown_template", str(error.name), known, self._line(error) or fallback)
            ) from None
        except RecursionError as error:
            raise BadInput(
                *(each.at(self._line(error) or fallback) for each in too_busy().problems)
            ) from None
        except Exception as error:
            if fault := family_fault(error):
                raise BadInput(fault) from error
            fault = failure(error, self._line(error) or fallback, self._names(error))
            raise BadInput(
                fault if fault.code == "unsafe_template" else fault.of_kind("bad_template")
            ) from error
        finally:
            self.depth -= 1

    def _names(self, error: Exception) -> list[str]:
        """Those that a misspelt one may have been meant for."""
        if "has no attribute" not in str(error):
            return list(self.globals)
        owner = self._asked_of
        return [
            name for name in map(str, owner if isinstance(owner, dict) else dir(owner)) if name[:1] != "_"
        ]

    def _line(self, error: Exception) -> Place | None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self.used]
        return Place(frames[-1].filename, frames[-1].lineno) if frames else None
