"""Readings for a text. An inline one wins, then the author's glossary, then ours, then the analyser."""

import re
from collections.abc import Callable, Iterable

from printkit.caches import Cache
from printkit.document.text import Run, Text, plain
from printkit.furigana.analyser import analyse
from printkit.furigana.glossary import Glossary
from printkit.furigana.kana import KANJI_RUN, Ruby
from printkit.typeset.kinsoku import KANJI

_READ = Cache(1024)
_TAKEN = "\0"
_PLAIN_EDGE = re.compile(
    r"(?<=[のをにはがでともへ])|(?<=から|ずつ|同じ)|(?=[のをにはでとへ]|から|ずつ|が(?![らりるれろっ]))"
    f"|(?<![{KANJI}ぁ-ゖ])|(?![{KANJI}ぁ-ゖ])"
)
"""Where a word begins or ends beyond doubt: beside a particle, a sign or another script."""


def annotate(text: Text, own: Glossary, bundled: Glossary, guesses: bool = True) -> Text:
    """Without `guesses`, only the glossaries are asked."""
    if not any(KANJI_RUN.search(run.text) for run in text if not run.ruby):
        return text
    key = own, bundled, guesses, *((run.text, bool(run.ruby)) for run in text)
    return _with_rubies(text, _READ.get(key, lambda: _rubies(text, own, bundled, guesses)))


def _rubies(text: Text, own: Glossary, bundled: Glossary, guesses: bool) -> list[Ruby]:
    if guesses and (known := _by_glossaries(text, own, bundled)):
        return known
    draft, analysis = _Draft(text), analyse(plain(text)) if guesses else None
    is_edge = analysis.edges.__contains__ if analysis else lambda position: False
    draft.look_up(own, bundled, is_edge, whole_words=guesses)
    if analysis:
        draft.add(analysis.rubies)
        # What is left is part of a word: emphasis or another reading has cut it.
        for start, piece in draft.leftovers():
            draft.add(Ruby(start + n.start, start + n.end, n.kana, True) for n in analyse(piece).rubies)
    return draft.rubies


def _by_glossaries(text: Text, own: Glossary, bundled: Glossary) -> list[Ruby] | None:
    """A text that they plainly cover needs no analyser, whose dictionary takes 100 MB once it is opened."""
    draft, words = _Draft(text), plain(text)
    draft.look_up(own, bundled, lambda at: bool(_PLAIN_EDGE.match(words, at)), whole_words=True)
    return None if draft.has_bare_kanji else draft.rubies


def _with_rubies(text: Text, rubies: list[Ruby]) -> Text:
    runs: list[Run] = []
    position, waiting = 0, rubies[::-1]
    for run in text:
        done = 0
        while waiting and (start := waiting[-1].start - position) < len(run.text):
            ruby = waiting.pop()
            if start > done:
                runs.append(run.cut(done, start))
            runs.append(run.cut(start, done := ruby.end - position, ruby.kana, ruby.is_doubtful))
        if done < len(run.text):
            runs.append(run.cut(done) if done else run)
        position += len(run.text)
    return tuple(runs)


class _Draft:
    def __init__(self, text: Text) -> None:
        self._text, self._rubies = text, dict[int, Ruby]()
        self._bare = [_TAKEN if run.ruby else character for run in text for character in run.text]
        self._run_at = [n for n, run in enumerate(text) for _ in run.text]

    @property
    def bare(self) -> str:
        """The text, with all that has a reading hidden."""
        return "".join(self._bare)

    @property
    def has_bare_kanji(self) -> bool:
        return bool(KANJI_RUN.search(self.bare))

    def add(self, rubies: Iterable[Ruby]) -> None:
        for ruby in rubies:
            start, end = ruby.start, ruby.end
            if _TAKEN not in self._bare[start:end] and self._run_at[start] == self._run_at[end - 1]:
                self._rubies[start] = ruby
                self._bare[start:end] = _TAKEN * (end - start)

    def look_up(
        self, own: Glossary, bundled: Glossary, is_edge: Callable[[int], bool], whole_words: bool
    ) -> None:
        """An author's entry holds even inside a longer word."""
        self.add(own.find(self.bare, is_edge, whole_words=False))
        self.add(bundled.find(self.bare, is_edge, whole_words=whole_words))

    def leftovers(self) -> list[tuple[int, str]]:
        bare, position, found = self.bare, 0, []
        for run in self._text:
            found += [
                (each.start(), each[0])
                for each in KANJI_RUN.finditer(bare, position, position + len(run.text))
            ]
            position += len(run.text)
        return found

    @property
    def rubies(self) -> list[Ruby]:
        return sorted(self._rubies.values())
