"""All that drawing needs to know of an issue: its theme, fonts, art and words."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path

from printkit.display.items import Stamp
from printkit.display.palette import Palette
from printkit.document.alt_text import AltText
from printkit.document.text import Text
from printkit.problems import Problem
from printkit.rules.scenes import Label, Word
from printkit.typeset.fonts import Typefaces
from printkit.typeset.lines import Line, fit_lines, natural_width, set_lines
from printkit.typeset.style import Style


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
    stamps: dict[Hashable, Stamp] = field(default_factory=dict, init=False)
    """Those drawn so far in this look."""
    warnings: list[Problem] = field(default_factory=list, init=False)

    def word(self, key: str, /, **facts: object) -> Text:
        return self.say(Word(key, facts))

    def motif(self, n: int) -> str:
        return self.motifs[n % len(self.motifs)]

    def lines(self, text: Text, style: Style, width: float) -> list[Line]:
        return set_lines(text, style, width, self.fonts)

    def fitted(
        self, text: Text, style: Style, width: float, height: float, smallest: float
    ) -> tuple[list[Line], Style]:
        return fit_lines(text, style, width, height, self.fonts, smallest)

    def width(self, text: Text, style: Style) -> float:
        return natural_width(text, style, self.fonts)
