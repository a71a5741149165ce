"""YAML's syntax: the parser held to limits, and the slips that it would explain badly."""

import re
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import YAMLError

from printkit.problems import BadInput, Place, Problem, code_points, problem

MAX_VALUES = 20_000
MAX_DEPTH = 30

_SPACES = "\u3000\u00a0\u2000-\u200b\u202f\ufeff"
_SLIP = re.compile(
    rf"^ *+([{_SPACES}])[ {_SPACES}]*+(?:-\s|[\w.]++[:：](?:\s|$)|#)"
    rf"|^ *+(?:- )?[a-z_][a-z_0-9.]*+(?:(：)|:([{_SPACES}]))"
    rf"|^ *+-([{_SPACES}])|^[^\s:#\"']++:(\u00a0)"
)


def too_complex(place: Place) -> BadInput:
    return BadInput(problem("too_complex", place, values=MAX_VALUES, depth=MAX_DEPTH))


def syntax_tree(text: str, file: str, numbered: bool) -> Any:
    """ruamel's nodes, or None for an empty file."""

    def place(line: int) -> Place:
        return Place(file, line + 1 if numbered else None)

    for number, line in enumerate(text.split("\n")):
        if slip := _SLIP.match(line):
            character, column = slip[slip.lastindex or 0], slip.start(slip.lastindex or 0) + 1
            code = {"：": "full_width_colon", "\u3000": "full_width_space"}.get(character, "odd_space")
            raise BadInput(problem(code, place(number), column=column, code_point=code_points(character)))
    try:
        return _composed(text)
    except _TooComplex:
        raise too_complex(Place(file)) from None
    # ruamel lets the others out for an escape that is no character and for an unknown %YAML version.
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        from printkit.issue.yaml_slips import explained

        code, number, facts = explained(error, text)
        raise BadInput(Problem(code, facts, place(number)).of_kind("bad_yaml")) from error


class _TooComplex(Exception):
    pass


class _Composer(Composer):
    """Gives up early: parsing all of a huge file would take a minute."""

    _nodes = _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._nodes += 1
        self._depth += 1
        if self._nodes > 2 * MAX_VALUES or self._depth > MAX_DEPTH + 1:
            raise _TooComplex
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node


@lru_cache(maxsize=256)
def _composed(text: str) -> Any:
    """Verification and preview read the same words and glossaries again and again."""
    yaml = YAML(typ="base", pure=True)
    yaml.Composer = _Composer
    yaml.composer.warn_double_anchors = False
    return yaml.compose(text)
