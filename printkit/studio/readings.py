"""Proofreading furigana: the doubtful readings, and settling one."""

import re
from pathlib import Path
from typing import Any

from printkit.compose import documents
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.furigana.glossary import align
from printkit.furigana.kana import hiragana
from printkit.furigana.proofs import RunProof, proofs
from printkit.issue.load import Issue
from printkit.problems import BadInput, problem
from printkit.studio.files import TEXT_SUFFIXES
from printkit.studio.project import Visit

_GLOSSARY = "ja/glossary.yaml"


def reading_data(proof: RunProof) -> dict[str, Any]:
    """A single kanji is settled with the kana after it, so that 開く leaves 開ける alone."""
    follows = re.match("[ぁ-ん]?", proof.after if len(proof.text) == 1 else "")
    return {
        "word": proof.text,
        "kana": follows[0] if follows else "",
        "reading": proof.reading,
        "is_sure": proof.is_sure,
        "before": proof.before,
        "after": proof.after,
        "file": proof.place.file if proof.place else "",
        "line": proof.place.line if proof.place else None,
    }


def title_readings(visit: Visit) -> list[dict[str, Any]]:
    """The cover's logo is a drawing, whose furigana cannot be clicked."""
    issue = visit.draft().issue
    return list(map(reading_data, proofs(Wording(issue, "ja").say(issue.details.title))))


def doubtful(visit: Visit) -> list[dict[str, Any]]:
    return doubtful_in(visit.draft().issue) if visit.lang == "ja" else []


def doubtful_in(issue: Issue) -> list[dict[str, Any]]:
    """Each once."""
    composer = Composer(wording := Wording(issue, "ja"))
    texts = documents.all_text(composer, documents.rulebook(composer))
    found = (proof for text in texts for proof in proofs(text))
    unsure = [reading_data(each) for each in found if not (each.is_sure or wording.can_read(each.text))]
    return list({(each["word"], each["kana"], each["reading"]): each for each in unsure}.values())


def settle(
    visit: Visit,
    *,
    word: str,
    kana: str,
    reading: str,
    file: str = "",
    line: int | None = None,
    before: str = "",
    only_here: bool = False,
) -> None:
    """In the glossary; but on the spot if a reading is typed there, or if asked, in a file of its own."""
    reading = hiragana(reading.strip())
    if not re.fullmatch("[ぁ-ゖー]+", reading):
        raise BadInput(problem("studio_not_kana", text=reading))
    align(word + kana, reading + kana)
    name, kanji = visit.project.own_name(Path(file).resolve()), re.escape(word)
    if line and Path(name).suffix.lower() in TEXT_SUFFIXES:
        lines = visit.files.text(name).split("\n")
        places = {rf"(?<={kanji}《)[^《》]*(?=》)|(?<=\{{{kanji}\|)[^{{}}]*(?=}})": reading}
        if only_here:
            places[rf"(?<={re.escape(before[-1:])}{kanji})(?={re.escape(kana)})(?![一-鿿々])"] = (
                f"《{reading}》"
            )
        for place, typed in places.items():
            if re.search(place, "".join(lines[line - 1 : line])):
                lines[line - 1] = re.sub(place, typed, lines[line - 1])
                visit.files.save({name: "\n".join(lines)})
                return
    visit.files.save(visit.project.changed_yaml(_GLOSSARY, lambda now: now | {word + kana: reading + kana}))
