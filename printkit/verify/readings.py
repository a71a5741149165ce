"""The furigana of a book, for its author to proofread."""

from collections.abc import Sequence
from typing import Any

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.furigana.proofs import RunProof, proofs
from printkit.issue.load import Issue
from printkit.problems import Place

_SENTENCES_SHOWN = 3


def readings_of(issue: Issue) -> list[RunProof]:
    """Every run of kanji, in reading order. One that printkit worded itself is put down to issue.yaml."""
    composer = Composer(Wording(issue, "ja", "all"))
    texts = documents.all_text(composer, documents.rulebook(composer))
    return [each._replace(place=each.place or issue.source.place) for text in texts for each in proofs(text)]


def as_data(proof: RunProof) -> dict[str, Any]:
    place = proof.place or Place("")
    return {
        "file": place.file,
        "line": place.line,
        "text": proof.text,
        "reading": proof.reading,
        "sure": proof.is_sure,
    }


def glossary_lines(found: Sequence[RunProof]) -> str:
    """A commented entry for each word and reading, the doubtful ones first, and under it where it stands."""
    words: dict[tuple[bool, str, str], list[RunProof]] = {}
    for each in sorted(found, key=lambda each: each.is_sure):
        words.setdefault((each.is_sure, each.text, "" if each.is_bare else each.reading), []).append(each)
    lines = []
    for (_, word, reading), uses in words.items():
        sentences = list(dict.fromkeys(f"#     {each.place}  {each.context}" for each in uses))
        more = len(sentences) - _SENTENCES_SHOWN
        lines += [
            f"# {word}: {reading}",
            *sentences[:_SENTENCES_SHOWN],
            *([f"#     (+{more})"] if more > 0 else []),
        ]
    return "".join(f"{line}\n" for line in lines)
