"""Measures readings against stories with published furigana: `python -m benchmarks.furigana STORIES.json`.

The file is {"stories": [{"text": [paragraph, ...]}]}, with readings in Aozora Bunko's notation.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit import load_issue
from printkit.compose.wording import Wording
from printkit.document.text import Run, literal, plain
from printkit.furigana.notation import read_inline
from printkit.furigana.proofs import proofs


class Verdict(NamedTuple):
    word: str
    published: str
    printed: str
    is_right: bool
    is_sure: bool
    context: str


def verdicts(paragraphs: list[str]) -> Iterator[Verdict]:
    """For each run of kanji that has a published reading."""
    wording = Wording(load_issue("2019-01"), "ja")
    for paragraph in paragraphs:
        published = tuple(read_inline(Run(paragraph)))
        ours = wording.annotate(literal(plain(published)))
        for theirs, mine in zip(proofs(published), proofs(ours), strict=True):
            if theirs.reading:
                # Numerals are published bare, as in 一｜本《ぽん》.
                is_right = mine.reading == theirs.reading or (
                    theirs.is_bare and theirs.reading in mine.reading
                )
                yield Verdict(theirs.text, theirs.reading, mine.reading, is_right, mine.is_sure, mine.context)


def report(name: str, found: list[Verdict]) -> str:
    wrong = [each for each in found if not each.is_right]
    doubtful, caught = (sum(not each.is_sure for each in group) / len(group) for group in (found, wrong))
    return f"| {name} | {len(found):,} | {1 - len(wrong) / len(found):.1%} | {doubtful:.1%} | {caught:.1%} |"


def main() -> None:
    stories = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["stories"]
    print("| Stories | Runs | Right | Marked as doubtful | Wrong ones marked |\n|---|---|---|---|---|")
    for name, some in (("Odd-numbered", stories[::2]), ("Even-numbered", stories[1::2]), ("All", stories)):
        print(report(name, list(verdicts([paragraph for story in some for paragraph in story["text"]]))))


if __name__ == "__main__":
    main()
