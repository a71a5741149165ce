"""A turn as typed steps, and as the line that a play file has for it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Die, Pawn, Thing
from printkit.rules.stock import written

_ARROW = re.compile(r"(?<![-ー−‐–—=])[-ー−‐–—=]++\s*+>|[→⇒➡]\ufe0f?")


class Player(int):
    """A seat as something to choose. A play file writes the first as `@1`."""

    __slots__ = ()


class Rolled(NamedTuple):
    dice: tuple[int, ...]


class Chose(NamedTuple):
    seat: int
    label: str
    offered: tuple[str, ...]


class Shuffled(NamedTuple):
    """From the top. For a blind draw, just the pieces that were drawn."""

    order: tuple[str, ...]


Step = Rolled | Chose | Shuffled


def label_of(value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, OwnPiece):
        return _label_of_own(value)
    if isinstance(label := getattr(value, "label", None), str):
        return label
    match value:
        case bool():
            return "yes" if value else "no"
        case Player():
            return f"@{value + 1}"
        case Die():
            return str(value.pips)
        case Thing() | Pawn():
            return written(value)
        case tuple() | list() | None:
            return " ".join(map(label_of, value or ())) or "none"
    return str(value)


@lru_cache(maxsize=1024)
def _label_of_own(piece: OwnPiece) -> str:
    return (written(piece) or piece.design.id) + piece.cell("value") * piece.shares_its_name


def labels_of(values: Sequence[Any]) -> list[str]:
    """Different values that would be typed alike are told apart, as `take` and `take#2`."""
    labels = [str(each) if type(each) is Card else label_of(each) for each in values]
    if len(set(map(folded, labels))) == len(labels):
        return labels
    alike: dict[str, list[int]] = {}
    for n, value in enumerate(values):
        firsts = alike.setdefault(folded(labels[n]), [])
        if (first := next((each for each in firsts if values[each] == value), None)) is not None:
            labels[n] = labels[first]
            continue
        firsts.append(n)
        if len(firsts) > 1:
            marked = (f"{labels[n].strip()}#{k}" for k in count(2))
            labels[n] = next(each for each in marked if folded(each) not in map(folded, labels))
    return labels


@lru_cache(maxsize=4096)
def folded(typed: str) -> str:
    """Width, case, spacing and the shape of an arrow make no difference."""
    text = _ARROW.sub(" -> ", unicodedata.normalize("NFKC", typed)).replace("、", ",").replace("〜", "~")
    return re.sub(" ?, ?", ", ", " ".join(text.casefold().split())).strip()


def notation_of(steps: Iterable[Step]) -> str:
    text = ""
    for step in steps:
        if isinstance(step, Chose):
            text += f" -> {_quoted(step)}"
        elif isinstance(step, Rolled):
            text += (", " if text else "") + " ".join(map(str, step.dice))
        else:
            text += (", ~ " if text else "~ ") + " ".join(step.order)
    return text.strip()


def _quoted(step: Chose) -> str:
    """Only where it could be read, with what follows it, as another option."""
    own = folded(step.label)
    is_plain = (
        own
        and '"' not in own
        and not any(folded(each).startswith((f"{own},", f"{own} ->")) for each in step.offered)
    )
    return step.label if is_plain else f'"{step.label.strip()}"'
