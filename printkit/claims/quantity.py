"""A number in a sentence, with what it counts. Both languages are read into this."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Unit = Literal[
    "points", "pieces", "people", "times", "rests", "rounds", "squares", "multiple", "share", "yen",
    "minutes", "seconds", "age", "pairs", "kinds", "sides", "bare", "other",
]  # fmt: skip
Setting = Literal["rules", "story", "cover", "card"]
"""Where a sentence stands. A story needs more to show that it speaks of the game, and a card may
have a rule of its own."""
Limit = Literal["", "least", "most"]
NAME, BESIDE, VERB = "@", "=", "~"
"""How a cue begins if it is a name, another number of the sentence, or a verb that is no act of a game."""


@dataclass
class Quantity:
    """`values` has both ends of a range, and a share is in percent. `text` is as it was typed, from `start`.

    `thing` is the noun that is counted and `acts` what is done with it; `verb` is any other verb.
    `cues` are the names, numbers and words round it.
    """

    text: str
    start: int
    values: tuple[int, ...]
    unit: Unit
    thing: str = ""
    acts: frozenset[str] = frozenset()
    verb: str = ""
    cues: set[str] = field(default_factory=set)
    limit: Limit = ""
    counter: str = ""
    """The word that it is counted in, if its unit does not say all: 色, つぶ for points, `turn` for times."""
    is_flat: bool = False
    """Counted in 枚, and so perhaps cards, whatever it is called."""
    is_ordinal: bool = False
    """Square 5, and not 5 squares."""
    is_each: bool = False
    is_only: bool = False
    is_to_go: bool = False
    """あと3マス."""
    is_a_rate: bool = False
    """The 1 of 1枚につき2点."""
    is_supposed: bool = False
    """After たとえば, in a question, or in advice."""
    is_a_condition: bool = False
    is_past: bool = False

    def beside(self, unit: str = "") -> list[int]:
        """The other numbers of its sentence, or those of one unit."""
        numbers = (cue[1:].split() for cue in self.cues if cue[0] == BESIDE)
        return [int(value) for value, its in numbers if unit in ("", its)]


def beside(value: int, unit: Unit) -> str:
    return f"{BESIDE}{value} {unit}"


class Verdict(NamedTuple):
    """`right` has what the game says. It is empty if the number is about nothing that can be checked."""

    right: tuple[int, ...] = ()
    is_false: bool = False
