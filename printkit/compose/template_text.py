"""What other editors put in a Markdown file that Jinja would misread or print."""

import re

from printkit.compose.escape import hidden
from printkit.issue.nodes import parse_yaml
from printkit.problems import BadInput

_FRONT_MATTER = re.compile(r"---[ \t]*\n(\S.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING_ID = re.compile(r"\{#(?=[^\s{}#]+(?: [^{}#\n]*)?\})")


def as_template(text: str) -> str:
    """With every line where it was."""
    if (front := _FRONT_MATTER.match(text)) and _is_mapping(front[1]):
        text = "{#" + "\n" * front[0].count("\n") + "+#}" + text[front.end() :]
    return _HEADING_ID.sub("{" + hidden("#"), text)


def _is_mapping(text: str) -> bool:
    try:
        return isinstance(parse_yaml(text, "").value, dict)
    except BadInput:
        return False
