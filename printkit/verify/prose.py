"""Slips in the prose: typed numbers, two spellings of a term, and an incomplete 奥付."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from printkit.compose.quantities import NUMBER, QUANTITY, numbers_in_names
from printkit.compose.template_text import as_template
from printkit.compose.wording import Wording
from printkit.document.text import Text, place_at, plain
from printkit.issue.load import Issue, setting_values
from printkit.issue.text import read_text, shown
from printkit.problems import Place, Problem, problem
from printkit.typeset.kinsoku import KANJI

_NOT_PROSE = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->|\[\^\S+?\]|\]\(.*?\)(?:\{.*?\})?|^ *\d+\. |(?<!\S)# .*\0",
    re.DOTALL | re.MULTILINE,
)
_FENCE = re.compile(
    r"^ *(```+|~~~+) *(?:diagram|example)\b.*?^ *\1", re.DOTALL | re.MULTILINE | re.IGNORECASE
)
_PIECES = re.compile(r"^(?! *(?:[>＞`~]|-{3}|[^:：\n]*(?:->|→))).*", re.MULTILINE)
"""The lines of a diagram that are no sentence. They are held to the game's pieces instead."""
_COUNTED_IN = {
    "rules.players.": "人|player|people",
    "rules.scoring.rounds": "回|round",
    "rules.scoring.lines.": r"点|p|^\d+$",
    "decks.": r"枚|card|^\d+$",
}
_MOST_GUESSES = 3


def typed_numbers(issue: Issue, lang: str) -> Iterator[Problem]:
    """Quantities other than 1 in sentences, and any number there that equals a setting of 10 or more."""
    known = setting_values(issue.game.rules) | {f"{key} ": value for key, value in issue.game.facts().items()}
    names: dict[str, list[str]] = {}
    for key, value in known.items():
        if type(value) is int:
            names.setdefault(str(value), []).append(
                f"game.{key.strip()}" if key.endswith(" ") else f"rules.{key}"
            )
    for own in issue.sets.values():
        names.setdefault(str(own.count), []).append(
            f"{'decks' if own in issue.decks else 'tokens'}.{own.design.id}.count"
        )
    for path in _prose_files(issue, lang):
        is_own = any(path.is_relative_to(folder) for folder in issue.folders.issues)
        for number, line in enumerate(_sentences(path, issue.has_model), 1):
            found = {match[0]: (match[1] or match[2]).replace(",", "") for match in QUANTITY.finditer(line)}
            for digits in (
                re.findall(rf"(?:{NUMBER})(?![\d年月日の.s])", QUANTITY.sub("", line)) if is_own else ()
            ):
                if len(value := digits.replace(",", "")) > 1 and value in names:
                    found[digits] = value
            for text, value in found.items():
                if value != "1":
                    alike = [each for each in names.get(value, ()) if _could_be(each, text)]
                    nearest = " / ".join(f"{{{{ {each} }}}}" for each in alike[-_MOST_GUESSES:])
                    yield problem(
                        "typed_number" if issue.has_model else "typed_value",
                        Place(shown(path), number),
                        text=text,
                        nearest=nearest,
                        number=value if value.isdigit() else f'"{value}"',
                    ).of_kind("typed_number")
    yield from numbers_in_names(issue)
    for n, row in enumerate(getattr(issue.details.score_sheet, "rows", ())):
        for found_here in QUANTITY.finditer(unicodedata.normalize("NFKC", str(getattr(row, "note", "")))):
            if (found_here[1] or found_here[2]) != "1":
                place = issue.source.place_of(("score_sheet", "rows", n, "note"))
                yield problem("typed_on_sheet", place, text=found_here[0]).of_kind("typed_number")


def _could_be(name: str, typed: str) -> bool:
    units = next((each for start, each in _COUNTED_IN.items() if name.startswith(start)), "")
    return bool(re.search(units, typed))


def _prose_files(issue: Issue, lang: str) -> list[Path]:
    names = [f"{name}.md" for name in issue.folders.names(lang, ".md")]
    names = [name for name in names if name.removesuffix(".md") not in issue.details.book.omit]
    return [path for name in (*names, "words.yaml") if (path := issue.folders.find(f"{lang}/{name}"))]


def _sentences(path: Path, has_model: bool) -> list[str]:
    """A file's lines, with all that the model fills in blanked out."""
    text = read_text(path) if path.suffix == ".yaml" else as_template(read_text(path))
    if path.suffix == ".yaml":
        text = re.sub(r"^\s*#.*$", "", text, flags=re.MULTILINE)
    text = _FENCE.sub(lambda fence: _PIECES.sub("", fence[0] if has_model else _only_points(fence[0])), text)
    text = _NOT_PROSE.sub(lambda match: "\n" * match[0].count("\n") + "\0", text)
    return unicodedata.normalize("NFKC", text).split("\n")


def _only_points(example: str) -> str:
    """What happened in a told example is no rule, but what it scores is."""
    return QUANTITY.sub(lambda found: found[0] if re.search("点|point", found[0]) else "", example)


def two_spellings(wording: Wording, texts: Sequence[Text]) -> Iterator[Problem]:
    """A glossary's noun, printed both as it stands there and in other kana."""
    printed = "\n".join(map(plain, texts))
    for term, node in wording.entries("glossary").items():
        reading = str(node.value)
        if term in printed and re.fullmatch(f"お?[{KANJI}]{{2,}}|[ァ-ヺー]+", term) and len(reading) >= 4:
            katakana = "".join(chr(ord(kana) + 0x60) if "ぁ" <= kana <= "ゖ" else kana for kana in reading)
            for other in (reading, katakana):
                if other != term and other in printed:
                    text = next(text for text in texts if other in plain(text))
                    yield problem(
                        "two_spellings", place_at(text, plain(text).index(other)), term=term, other=other
                    )


def colophon_gaps(issue: Issue, pages: Mapping[str, int]) -> Iterator[Problem]:
    if "colophon" not in pages:
        yield problem("no_colophon")
    for key in ("author", "contact", "released", "version"):
        if not getattr(issue.details, key) and not (key == "contact" and issue.wants_no_contact):
            code = "colophon_contact" if key == "contact" else "colophon_field"
            yield problem(code, issue.source.place_of((key,)), name=key).of_kind("colophon_field")
