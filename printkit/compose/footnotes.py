"""Footnotes. Each is printed under the block that refers to it, where a child will see it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit.document import blocks as b
from printkit.document.references import FOOTNOTE
from printkit.document.text import Run, Text, place_at, plain
from printkit.document.walking import reworded
from printkit.problems import Place, Problem, problem
from printkit.rules.scenes import Label, word


class Footnote(NamedTuple):
    label: str
    blocks: b.Blocks
    place: Place | None


def with_footnotes(
    blocks: b.Blocks, notes: list[Footnote], say: Callable[[Label], Text], warnings: list[Problem]
) -> b.Blocks:
    """Each file may have its own `[^1]`. A mark with no note is left for proofreading to find."""
    used: list[Footnote] = []

    def mark(run: Run) -> Run:
        place = place_at((run,), 0)
        named = [note for note in notes if FOOTNOTE + note.label.casefold() == run.link.casefold()]
        near = [note for note in named if note.place and place and note.place.file == place.file]
        if not (note := next(iter(near or named), None)):
            return run
        if note not in used:
            used.append(note)
        text = plain(say(word("footnote_mark", number=used.index(note) + 1)))
        return replace(run, text=text, link="", places=(place,) * len(text))

    def marked(blocks: b.Blocks) -> b.Blocks:
        return reworded(
            blocks, lambda text: tuple(mark(run) if run.link.startswith(FOOTNOTE) else run for run in text)
        )

    def with_notes() -> Iterator[b.Block]:
        printed = 0
        for n, block in enumerate(blocks, 1):
            yield from marked((block,))
            while printed < len(used) and not (isinstance(block, b.Heading) and n < len(blocks)):
                note, printed = used[printed], printed + 1
                label = plain(say(word("footnote_label", number=printed)))
                yield b.Items((marked(note.blocks),), labels=(label,), are_notes=True, place=note.place)

    done = tuple(with_notes())
    warnings += (
        problem("unused_footnote", note.place, name=note.label) for note in notes if note not in used
    )
    return done
