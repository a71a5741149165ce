"""Each run of kanji in a text with the reading that is printed over it, for proofreading."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.document.text import Text, place_at, plain
from printkit.furigana.kana import KANJI_RUN, Ruby, shared_out
from printkit.problems import Place

_AROUND = 10


class RunProof(NamedTuple):
    """`is_bare` says that some of its kanji have no reading. `before` and `after` are the words around it."""

    text: str
    reading: str
    is_doubtful: bool
    is_bare: bool
    before: str
    after: str
    place: Place | None

    @property
    def is_sure(self) -> bool:
        return not (self.is_doubtful or self.is_bare)

    @property
    def context(self) -> str:
        return f"{self.before}【{self.text}】{self.after}"


def proofs(text: Text) -> Iterator[RunProof]:
    whole, over = plain(text), {n: ruby for ruby in _rubies(text) for n in range(ruby.start, ruby.end)}
    for run in KANJI_RUN.finditer(whole):
        start, end = run.span()
        rubies = list(dict.fromkeys(over[n] for n in range(start, end) if n in over))
        yield RunProof(
            run[0],
            "".join(ruby.kana for ruby in rubies),
            any(ruby.is_doubtful for ruby in rubies),
            any(n not in over for n in range(start, end)),
            whole[max(0, start - _AROUND) : start].rpartition("。")[2].rpartition("\n")[2],
            whole[end : end + _AROUND].partition("。")[0].partition("\n")[0],
            place_at(text, start),
        )


def _rubies(text: Text) -> Iterator[Ruby]:
    position = 0
    for run in text:
        if run.ruby:
            whole = [Ruby(position, position + len(run.text), run.ruby)]
            for each in shared_out(run.text, run.ruby, position) or whole:
                yield each._replace(is_doubtful=run.is_doubtful)
        position += len(run.text)
