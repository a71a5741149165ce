"""A turn that was played on screen, kept as a play file and placed in the book."""

import json
from contextlib import suppress
from itertools import count
from typing import Any

from printkit.compose.sections import SAMPLE_TURNS, with_section
from printkit.compose.wording import Wording
from printkit.issue.chain import ISSUE_FILE
from printkit.play.examples import Examples
from printkit.play.record import followed
from printkit.play.write_play import play_text
from printkit.preview.draft import Draft
from printkit.problems import BadInput, message, problem
from printkit.rules.settings import Phrase
from printkit.studio.placed_turns import PLACED, chapters, turn_titles
from printkit.studio.playing import Index, match_at
from printkit.studio.project import Visit
from printkit.studio.texts import text
from printkit.studio.yaml_values import with_value
from printkit.tabletop import TabletopGame


def save_turn(visit: Visit, *, moment: str, turn: Index, title: str) -> dict[str, Any]:
    """The book shows it as the author saw it. Gives its place in the book's text."""
    match, draft = match_at(visit, moment), visit.draft()
    issue, sitting = draft.issue, match.sitting
    if not match.is_for(draft) or turn >= len(sitting.turns):
        raise BadInput(problem("studio_game_moved_on"))
    played, own = sitting.turns[turn], (_names(draft, lang) for lang in ("ja", "en"))
    names = [{"ja": str(ja), "en": str(en)} for ja, en in zip(*own, strict=False)]
    players = tuple(names[n] if n < len(names) else str(n + 1) for n in range(sitting.players))
    record = followed(sitting.game, players, played.before, [played.steps])
    name = next(each for n in count(1) if (each := f"turn_{n}") not in draft.composer.examples.files)

    is_anothers = isinstance(sitting.game, TabletopGame) and played.before.seat != sitting.seat
    given = [json.dumps(each, ensure_ascii=False) for each in (name, " ".join(title.split()))]
    given += [f"seen_by={sitting.seat + 1}"] * is_anothers
    section = f"{visit.lang}/{SAMPLE_TURNS}.md"
    so_far = text(visit, name=section)["text"] or message("studio_sample_turns", visit.lang)
    files = {
        f"examples/{name}.yaml": play_text(record, {"optional": True}),
        section: f"{so_far.rstrip()}\n\n{{{{ example({', '.join(given)}) }}}}\n",
    }
    if (listed := list(issue.details.book.sections)) and SAMPLE_TURNS not in listed:
        order = with_section(listed, SAMPLE_TURNS)
        files |= visit.project.changed_yaml(
            ISSUE_FILE, lambda now: with_value(now, ["book", "sections"], order)
        )
    visit.files.save(files)
    return {"name": section, "line": visit.files.text(section).count("\n")}


def _names(draft: Draft, lang: str) -> tuple[Phrase, ...]:
    """The other language's book may have a fault of its own."""
    with suppress(BadInput):
        return Wording(draft.issue, lang).sample_names
    return draft.composer.wording.sample_names


def _is_outgrown(examples: Examples, name: str) -> bool:
    """One that cannot be read must still be listed, to be deleted."""
    with suppress(BadInput):
        return examples.is_outgrown(name)
    return True


def saved_turns(visit: Visit) -> list[dict[str, Any]]:
    examples = visit.draft().composer.examples
    return [
        {"name": name, "title": title, "is_outgrown": _is_outgrown(examples, name)}
        for name, title in turn_titles(visit.project.folder, visit.lang, visit.say).items()
        if name in examples.files
    ]


def drop_turn(visit: Visit, *, name: str) -> None:
    """From every chapter, in every language. The turns' own goes too, if nothing is left but its heading."""
    files: dict[str, str | None] = {}
    for section in chapters(visit.project.folder, visit.lang):
        written, (lang, _, file) = visit.files.text(section), section.partition("/")
        left = PLACED.sub(lambda found: "" if found[1] == name else found[0], written)
        is_bare = (
            file == f"{SAMPLE_TURNS}.md" and left.strip() == message("studio_sample_turns", lang).strip()
        )
        if left != written:
            files |= {section: None if is_bare else left, f"examples/{name}.yaml": None}
    visit.files.save(files)
