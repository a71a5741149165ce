"""The words of an author's own cards: as typed, but for readings, and for values and icons in [[ ]]."""

import re
import unicodedata
from pathlib import Path

from printkit.caches import cached_property
from printkit.compose.wording import Wording
from printkit.document.text import ICON, Icon, Run, Text
from printkit.furigana.kana import hiragana
from printkit.furigana.notation import read_inline
from printkit.issue.load import setting_values
from printkit.problems import BadInput, Place, unknown
from printkit.rules.stock import name_key, name_keys

_INSERT = re.compile(r"(?:\[\[|［［)([^\[\]［］\n]{1,200})(?:\]\]|］］)")
_READING = re.compile("《[ぁ-ゖァ-ヺー]+》")


class Inscriber:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._made: dict[tuple[str, Place | None], Text] = {}

    def text(self, words: str) -> Text:
        key = words, self._wording.origins.place_of(words)
        if key not in self._made:
            self._made[key] = self._wording.annotate(self._unread(*key))
        return self._made[key]

    def initial(self, words: str) -> Text:
        """The first letter as it is read aloud, whether or not this edition prints furigana."""
        place = self._wording.origins.place_of(words)
        spoken = "".join(run.ruby or run.text for run in self._wording.readings(self._unread(words, place)))
        letter = next((each for each in unicodedata.normalize("NFKC", spoken) if each.isalnum()), "")
        return (Run(hiragana(letter).upper(), places=(place,)),) if letter else ()

    def number(self, name: str, place: Place | None) -> int | float:
        if (value := self._value(name := name.strip("[] "), place)) is None:
            raise BadInput(unknown("unknown_setting", name, self._numbers, place))
        return value

    def _icon(self, name: str) -> Icon:
        """One of the issue's own tokens stands for its picture."""
        pieces = (piece for own in self._wording.issue.tokens for piece in own.pieces)
        token = next((each for each in pieces if name_key(name) in name_keys(each.name)), None)
        picture = token.cell("picture") if token and not name.isascii() else ""
        return Icon(picture or name, name if picture else Path(name).stem)

    def _unread(self, words: str, place: Place | None) -> Text:
        runs: list[Run] = []
        for n, part in enumerate(_INSERT.split(words.strip())):
            if n % 2 and (value := self._value(part.strip(), place)) is None:
                runs.append(Run(ICON, places=(place,), icon=self._icon(part.strip())))
                continue
            text = str(value).replace("-", "−") if n % 2 else part
            if runs and not runs[-1].icon:
                text = runs.pop().text + text
            runs += [Run(text, places=(place,) * len(text))] if text else []
        return tuple(
            each for run in runs for each in (read_inline(run) if _READING.search(run.text) else [run])
        )

    def _value(self, name: str, place: Place | None) -> int | float | None:
        key = name.removeprefix("rules.")
        value = self._numbers.get(key, self._numbers.get(f"values.{key}"))
        if value is None and (key != name or key.startswith("values.")):
            raise BadInput(unknown("unknown_setting", key, self._numbers, place))
        return value

    @cached_property
    def _numbers(self) -> dict[str, int | float]:
        settings = setting_values(self._wording.issue.game.rules)
        return {
            key: value
            for key, value in settings.items()
            if isinstance(value, int | float) and not isinstance(value, bool)
        }
