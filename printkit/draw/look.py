"""All that drawing needs to know of an issue: its theme, fonts, art and words."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from printkit.caches import Memo, cached_property
from printkit.display.palette import Palette
from printkit.document.alt_text import AltText
from printkit.document.text import Icon, Run, Text, literal, place_at
from printkit.draw.art_files import aspect_of
from printkit.problems import Problem, located
from printkit.rules.scenes import Label, Word
from printkit.typeset.fonts import Typefaces
from printkit.typeset.lines import Line, fit_lines, least_width, natural_width, set_lines
from printkit.typeset.style import Style


class Country(NamedTuple):
    """A board's landscape: its inks, and its drawings. `ends` are the start's and the goal's."""

    sky: str = "#d9eefb"
    hills: str = "#a9cf9a"
    ground: str = "#c5e3a3"
    road: str = "#fbeec6"
    leaves: str = "#6fb25c"
    trees: tuple[str, ...] = ("round_tree", "fir_tree", "bush")
    flower: str = "wild_flowers"
    scenery: tuple[str, ...] = ("cottage", "pond")
    ends: tuple[str, ...] = ("house", "crown")


@dataclass(frozen=True, eq=False)
class Look:
    """`find_art` turns a drawing's name or a picture's path into a file; `say` words a label."""

    palette: Palette
    pattern: str
    motifs: tuple[str, ...]
    fonts: Typefaces
    find_art: Callable[[str], Path]
    say: Callable[[Label], Text]
    alt: AltText
    mono: bool = False
    lang: str = "ja"
    inscribe: Callable[[str], Text] = literal
    """A cell of a deck's spreadsheet, with its readings, icons and values."""
    initial: Callable[[str], Text] = literal
    """The letter that a verse begins with when it is read aloud."""
    landscape: Country = field(default_factory=Country)
    open_memo: Callable[[], Memo] = Memo
    """Gives what has been drawn in looks that are the same as this."""
    warnings: list[Problem] = field(default_factory=list, init=False)

    @cached_property
    def memo(self) -> Memo:
        memo = self.open_memo()
        memo.watched.append(self.warnings)
        return memo

    def word(self, key: str, /, **facts: object) -> Text:
        return self.say(Word(key, facts))

    def motif(self, n: int) -> str:
        return self.motifs[n % len(self.motifs)]

    def aspect(self, name: str) -> float:
        """A drawing's or picture's width over its height."""
        return aspect_of(self.find_art(name))

    def lines(self, text: Text, style: Style, width: float) -> list[Line]:
        return set_lines(self._sized(text), style, width, self.fonts)

    def fitted(
        self, text: Text, style: Style, width: float, height: float, smallest: float
    ) -> tuple[list[Line], Style]:
        return fit_lines(self._sized(text), style, width, height, self.fonts, smallest)

    def width(self, text: Text, style: Style) -> float:
        return natural_width(self._sized(text), style, self.fonts)

    def least_width(self, text: Text, style: Style) -> float:
        return least_width(self._sized(text), style, self.fonts)

    def _sized(self, text: Text) -> Text:
        if not any(run.icon for run in text):
            return text
        return tuple(self._with_aspect(run, run.icon) if run.icon else run for run in text)

    def _with_aspect(self, run: Run, icon: Icon) -> Run:
        with located(place_at((run,), 0)):
            return replace(run, icon=icon._replace(aspect=self.aspect(icon.name)))
