"""All that drawing needs to know of an issue: colours, fonts, art and words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from printkit.problems import Problem
from printkit.rules.scenes import Label, Word
from printkit.typeset.fonts import Typefaces
from printkit.typeset.lines import Line, fit_lines, natural_width, set_lines
from printkit.typeset.text import Style, Text

INK = "#2e2624"
_FIXED = {
    "ink": INK,
    "paper": "#ffffff",
    "red": "#d42a26",
    "grey": "#6f6763",
    "rule": "#b9b0a9",
    "pale": "#f3f0ec",
}


def mix(colour: str, strength: float) -> str:
    """A colour thinned with white."""
    channels = (round(255 - (255 - int(colour[n : n + 2], 16)) * strength) for n in (1, 3, 5))
    return "#" + "".join(f"{channel:02x}" for channel in channels)


@dataclass
class Look:
    """`find_art` turns a drawing's name or a picture's path into a file; `say` words a label."""

    palette: Mapping[str, str]
    pattern: str
    motifs: tuple[str, ...]
    fonts: Typefaces
    find_art: Callable[[str], Path]
    say: Callable[[Label], Text]
    page_numbers: Mapping[str, int] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    cmyk: Mapping[str, tuple[int, int, int, int]] = field(default_factory=dict)

    def colour(self, ink: str) -> str:
        """An ink is `#rrggbb`, a name, or a name and a strength in percent, as in `main/20`."""
        name, _, strength = ink.partition("/")
        colour = name if name.startswith("#") else self.palette.get(name) or _FIXED[name]
        return mix(colour, int(strength) / 100) if strength else colour

    def word(self, key: str, /, **facts: object) -> Text:
        return self.say(Word(key, facts))

    def motif(self, n: int) -> str:
        return self.motifs[n % len(self.motifs)]

    def lines(self, text: Text, style: Style, width: float) -> list[Line]:
        return set_lines(self._numbered(text), style, width, self.fonts)

    def fitted(
        self, text: Text, style: Style, width: float, height: float, smallest: float
    ) -> tuple[list[Line], Style]:
        return fit_lines(self._numbered(text), style, width, height, self.fonts, smallest)

    def width(self, text: Text, style: Style) -> float:
        return natural_width(self._numbered(text), style, self.fonts)

    def _numbered(self, text: Text) -> Text:
        return tuple(
            replace(run, text=str(self.page_numbers.get(run.link[1:], 10))) if run.is_page else run
            for run in text
        )
