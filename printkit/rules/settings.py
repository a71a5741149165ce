"""The base of everything that an author configures."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

import msgspec

from printkit.problems import Problem, problem

Phrase = str | dict[str, str]
"""An author's words: one text, or a text for each language."""


def about(help: str, low: int | None = None, high: int | None = None) -> msgspec.Meta:
    """A setting's help line and range, for use in `Annotated`."""
    return msgspec.Meta(description=help, ge=low, le=high)


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen group of settings, read from YAML by its annotations."""

    spellings: ClassVar[Mapping[str, str]] = {}
    """Other ways to type a key or a choice, such as a spreadsheet's Japanese headings."""

    def faults(self) -> Iterator[Problem]:
        """What is wrong with the fields taken together."""
        return iter(())


class Players(Settings, frozen=True):
    min: Annotated[int, about("The fewest players.", 1, 6)] = 2
    max: Annotated[int, about("The most players.", 1, 6)] = 4

    def faults(self) -> Iterator[Problem]:
        if self.min > self.max:
            yield problem("players_reversed", key=("min",), low=self.min, high=self.max)


class Dice(Settings, frozen=True):
    count: Annotated[int, about("How many dice are rolled together.", 1, 4)] = 1
    sides: Annotated[int, about("The highest number on a die.", 2, 10)] = 6


class SeededDeal(Settings, frozen=True):
    seed: Annotated[str, about("The seed.")]
    number: Annotated[int, about("The deal's number.", 1)] = 1


class Rules(Settings, frozen=True):
    """The `rules:` of an issue. Each family adds its own settings."""

    players: Annotated[Players, about("How many can play.")] = Players()
    dice: Annotated[Dice, about("The dice.")] = Dice()
    head_starts: Annotated[
        dict[int, tuple[Annotated[int, about("Points.", 0, 999)], ...]],
        about("An optional rule: for each number of players, the points added to each seat at the end."),
    ] = msgspec.field(default_factory=dict)
    use_head_starts: Annotated[bool, about("Whether replays and simulations count the head starts.")] = False


def in_language(phrase: Phrase, lang: str) -> str:
    """The phrase in that language, or else as its author first wrote it."""
    return phrase if isinstance(phrase, str) else phrase.get(lang, next(iter(phrase.values()), ""))
