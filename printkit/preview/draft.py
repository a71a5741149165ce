"""An edition that is still being written, with its insides open to the preview and the studio."""

from printkit.compose.composer import Composer
from printkit.document.text import plain
from printkit.draw.look import Look
from printkit.press.profiles import Profile
from printkit.publish.edition import Edition
from printkit.rules.scenes import Label


class Draft(Edition):
    @property
    def composer(self) -> Composer:
        return self._composer

    @property
    def look(self) -> Look:
        return self._look

    def said(self, label: Label) -> str:
        return plain(self._composer.wording.say(label))

    def profile(self, document: str) -> Profile:
        return self._printing.profile(document)

    def check_book(self) -> None:
        """Replay its examples, and add to `warnings` what its words get wrong."""
        _ = self._book
