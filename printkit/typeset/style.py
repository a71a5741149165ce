"""The style that text is set in."""

from dataclasses import dataclass, replace
from typing import Literal

from printkit.document.text import Text, has_ruby

_LEADING_WITH_RUBY = 1.5


@dataclass(frozen=True)
class Style:
    """Sizes are in points. Inks are palette names. `phrases` keeps words and phrases whole."""

    size: float
    leading: float = 1.8
    bold: bool = False
    ink: str = "ink"
    strong_ink: str = "main"
    align: Literal["justify", "left", "centre", "right"] = "left"
    phrases: bool = False
    ruby: bool = True
    tight: bool = False
    """With no space round punctuation, for text that would not fit otherwise."""
    is_fixed: bool = False
    """As on a typewriter: each character takes an em or half of one, and a line may break anywhere."""
    is_vertical: bool = False
    """Each character takes an em, in its vertical form, for a line that will be stood on end."""

    @property
    def pitch(self) -> float:
        return self.size * self.leading

    @property
    def baseline(self) -> float:
        """From the top of a line. A style with ruby leaves room for it, whether a line has any or not."""
        return self.pitch / 2 + self.size * (0.63 if self.ruby else 0.38)

    def for_text(self, text: Text) -> "Style":
        """With room above each line if the text has furigana, and with none if not."""
        if self.ruby and has_ruby(text):
            return replace(self, leading=max(self.leading, _LEADING_WITH_RUBY))
        return replace(self, ruby=False)

    def sized(self, size: float) -> "Style":
        return self if size == self.size else replace(self, size=size)
