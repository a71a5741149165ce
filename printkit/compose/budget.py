"""How much work a template may do. Steps are counted, not seconds, so every computer agrees."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView, Sequence
from functools import wraps
from string import Formatter
from typing import Any

from jinja2.runtime import LoopContext

from printkit.problems import BadInput, problem

MAX_STEPS = 1_000_000
MAX_SIZE = 1_000_000
"""Of any one value, in characters."""

STEP = 20
"""The characters that count as one step, or as one item of a list."""
_MAX_BITS = 128
_MAX_WIDTH = 1_000
_TEXTS, _COLLECTIONS = (str, bytes), (list, tuple, dict, set, frozenset, MappingView)
_GROWING = re.compile(
    "batch|center|expandtabs|format(_map)?|indent|join|listed|[lr]just|replace|round|slice|sum|"
    "to_bytes|tojson|translate|wordwrap|zfill"
)
"""Filters and methods whose result can be as large as the product of their arguments."""


def too_busy() -> BadInput:
    return BadInput(problem("template_too_busy", steps=MAX_STEPS))


def _too_large() -> BadInput:
    return BadInput(problem("template_value_too_large"))


class Budget:
    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int) -> bool:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise too_busy()
        return True

    def measured(self, value: Any) -> Any:
        self.spend(_size(value) // STEP)
        return value

    def call(self, name: str, call: Callable[[], Any], arguments: Sequence[Any]) -> Any:
        """What could fill the memory in one go is refused beforehand; the rest is measured afterwards."""
        sizes = sorted(map(_size, arguments))
        self.spend(1 + sum(sizes) // STEP)
        if _GROWING.fullmatch(name):
            _check_growth(name, arguments, sizes)
        result = call()
        if isinstance(result, Iterator) and not isinstance(result, LoopContext):
            result = [self.measured(each) for each in result]
        return self.measured(result)

    def filter(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def limited(*arguments: Any, **named: Any) -> Any:
            return self.call(name, lambda: function(*arguments, **named), (*arguments, *named.values()))

        return limited

    def check_operands(self, operator: str, left: Any, right: Any) -> None:
        if operator == "**" and isinstance(left, int) and isinstance(right, int):
            if (abs(left).bit_length() - 1) * right > _MAX_BITS:
                raise _too_large()
        elif operator == "*":
            for repeated, times in ((left, right), (right, left)):
                repeats = isinstance(repeated, Sequence) and isinstance(times, int)
                if repeats and _size(repeated) * times > MAX_SIZE:
                    raise _too_large()
        elif operator == "%" and isinstance(left, str | bytes):
            _check_growth("format", (left, right), sorted((_size(left), _size(right))))


def _size(value: Any) -> int:
    """About how long it would be if written out, with a list that is held twice counted twice."""
    if isinstance(value, _TEXTS):
        size = len(value)
    elif isinstance(value, int):
        size = 1 if value.bit_length() <= _MAX_BITS else MAX_SIZE + 1
    elif isinstance(value, range):
        size = len(value) * STEP
    elif isinstance(value, _COLLECTIONS):
        size = _total(value.items() if isinstance(value, Mapping) else value)  # type: ignore[arg-type]
    else:
        size = 5 * STEP
    if size > MAX_SIZE:
        raise _too_large()
    return size


def _total(items: Iterable[Any]) -> int:
    size = 0
    for item in items:
        if (size := size + STEP + _size(item)) > MAX_SIZE:
            break
    return size


def _check_growth(name: str, arguments: Sequence[Any], sizes: list[int]) -> None:
    width = 0
    if name.startswith("format"):
        pattern = next((str(each) for each in arguments if isinstance(each, str | bytes)), "")
        width = _MAX_WIDTH + 1 if _has_wide_field(pattern) else _MAX_WIDTH
    elif name != "sum":
        numbers = arguments[1:] if name == "round" else arguments
        width = max((abs(each) for each in numbers if isinstance(each, int)), default=0)
    *_, second, largest = 0, 0, *sizes
    if width > _MAX_WIDTH or largest * max(second, width) > 20 * MAX_SIZE:
        raise _too_large()


def _has_wide_field(pattern: str) -> bool:
    """A width of four digits, or one that an argument supplies."""
    try:
        specs = " ".join(spec or "" for _, _, spec, _ in Formatter().parse(pattern))
    except ValueError:  # Raised at the first stray brace, so what follows is unknown.
        specs = pattern
    return bool(re.search(r"\{|\d{4}", specs) or re.search(r"[%)][-+ #\d.]*?(\*|\d{4})", pattern))
