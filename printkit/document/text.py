"""Text with its readings, emphasis and links, and the place where each character was typed."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printkit.problems import Place

Places = tuple[Place | None, ...]
"""One for each character of a text, or none at all."""
ICON = "\ufffc"
"""The text of a run that is an icon."""


class Icon(NamedTuple):
    """A picture among words. `aspect` is its width over its height, once its file has been read."""

    name: str
    alt: str = ""
    aspect: float = 1


@dataclass(frozen=True, slots=True)
class Run:
    """`link` names an anchor or an address. With `is_page`, the text stands for that anchor's page number."""

    text: str
    ruby: str = ""
    strong: bool = False
    link: str = ""
    is_page: bool = False
    places: Places = field(default=(), compare=False, repr=False)
    is_doubtful: bool = field(default=False, compare=False, repr=False)
    """Whether the reading is a guess that wants proofreading."""
    is_struck: bool = False
    icon: Icon | None = None

    def cut(self, start: int, end: int | None = None, ruby: str = "", is_doubtful: bool = False) -> "Run":
        return Run(
            self.text[start:end],
            ruby,
            self.strong,
            self.link,
            self.is_page,
            self.places[start:end],
            is_doubtful,
            self.is_struck,
            self.icon,
        )


Text = tuple[Run, ...]


def plain(text: Text) -> str:
    return "".join(run.text for run in text)


def spoken(text: Text) -> str:
    """Plain, with each icon's words in its place."""
    return "".join(run.icon.alt if run.icon else run.text for run in text)


def has_ruby(text: Text) -> bool:
    return any(run.ruby for run in text)


def literal(text: str) -> Text:
    return (Run(text),)


def placed(text: Text, place: Place | None) -> Text:
    """With this place for each run that has none."""
    return tuple(run if any(run.places) else replace(run, places=(place,) * len(run.text)) for run in text)


def place_at(text: Text, position: int) -> Place | None:
    for run in text:
        if 0 <= position < len(run.places):
            return run.places[position]
        position -= len(run.text)
    return None


def place_of(text: Text) -> Place | None:
    """Where most of it was typed."""
    counts = Counter(place for run in text for place in run.places if place)
    return max(counts, key=counts.__getitem__, default=None)
