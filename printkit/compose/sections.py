"""Which sections a book has, in what order, and which sheets come with it."""

import re

from printkit.document import blocks as b
from printkit.issue.load import Issue
from printkit.issue.text import read_text
from printkit.problems import BadInput, Place, gathered, problem, unknown

SAMPLE_TURNS = "sample_turns"
LEFT_OUT = "left-out:"
"""Begins the name of the anchor that stands where an example that the rules have outgrown was."""
_OF_ONE_EDITION = re.compile(rf"{SAMPLE_TURNS}|chapter_\d+")
"""The studio adds these to one language at a time, so the other's book goes without them."""
_USUAL = (
    *("opening", "series", "contents", "story", "components", "assembly", "setup", "play", "specials"),
    *("house_rules", SAMPLE_TURNS, "scoring", "solo", "card_list", "questions", "head_starts"),
)
_FIXED = ("sheets", "links", "colophon", "quick")
"""They have their places at the end, and can only be left out."""
_FEWEST_FOR_CONTENTS = 5
"""Of the author's own sections, in a book with no model."""


def sections_of(issue: Issue, lang: str) -> list[str]:
    book, files = issue.details.book, issue.folders.names(lang, ".md")
    own = {path.stem for folder in issue.folders.issues for path in (folder / lang).glob("*.md")}
    known = [*dict.fromkeys((*_USUAL, *_FIXED, *sorted(own - {"rulebook", "closing"})))]
    with gathered() as faults:
        for key in ("sections", "omit"):
            names = [each.removesuffix(".md") for each in getattr(book, key)]
            for n, name in enumerate(names):
                place = issue.source.place_of(("book", key, n))
                # A section that has been written in one language only is no slip in `omit`.
                is_anothers = name == SAMPLE_TURNS or (
                    (key == "omit" or _OF_ONE_EDITION.fullmatch(name))
                    and issue.folders.find(f"ja/{name}.md", f"en/{name}.md")
                )
                if name in names[:n]:
                    faults.append(problem("listed_twice", place, name=name))
                elif not is_anothers and (name not in known or (key == "sections" and name not in files)):
                    faults.append(
                        unknown("unknown_section", name, (each for each in known if each in files), place)
                    )
    usual = [name for name in _USUAL if name in files or name == "play"]
    has_house_rules = any("house_rule" in rule.facts for rule in issue.game.special_rules())
    needs = {"assembly": issue.tokens, "card_list": issue.decks, "house_rules": has_house_rules}
    usual = [name for name in usual if needs.get(name, True)]
    if not issue.has_model:
        is_short = len(own - {"quick", "leaflet"}) < _FEWEST_FOR_CONTENTS
        usual = [
            name
            for name in usual
            if name in own or name not in ("opening", "head_starts", "contents" * is_short)
        ]
        # The author's own chapter of what is needed has the picture already.
        play = issue.folders.find(f"{lang}/play.md")
        if play and "components" not in own and 'figure("components")' in read_text(play):
            usual = [name for name in usual if name != "components"]
    chosen = [name for each in book.sections or usual if (name := each.removesuffix(".md")) not in _FIXED]
    chosen = [name for name in chosen if name in files or not _OF_ONE_EDITION.fullmatch(name)]
    return [name for name in (*chosen, *_FIXED) if not {name, f"{name}.md"} & set(book.omit)]


def with_section(listed: list[str], name: str) -> list[str]:
    """One of the usual sections, before the first of these that usually follows it."""
    later = (*_USUAL[_USUAL.index(name) + 1 :], *_FIXED)
    n = next((n for n, each in enumerate(listed) if each.removesuffix(".md") in later), len(listed))
    return [*listed[:n], name, *listed[n:]]


def check_told(issue: Issue, lang: str) -> None:
    """A game with no model has nothing to say for itself."""
    is_needed = not issue.has_model and "play" in sections_of(issue, lang)
    is_replaced = any((folder / lang / "rulebook.md").is_file() for folder in issue.folders.issues)
    if is_needed and not (is_replaced or issue.folders.find(f"{lang}/play.md")):
        raise BadInput(problem("needs_play", Place(issue.source.place.file), lang=lang))


def sheets_of(issue: Issue) -> list[str]:
    """Those that a buyer gets, so that the book speaks of no other."""
    made = {
        "cards": issue.decks,
        "tokens": issue.tokens,
        "scoresheets": issue.has_score_sheet,
        "deals": issue.has_deal_sheets,
        "board": issue.game.board(None, 1),
    }
    sold = issue.details.shop.files
    return [name for name, is_made in made.items() if is_made and (name in sold or not sold)]


def before_the_end(sections: list[str]) -> list[str]:
    return [name for name in sections if name not in _FIXED]


def without_left_out(blocks: b.Blocks) -> b.Blocks:
    """A heading goes too, if it had nothing under it but examples that are left out."""
    kept: list[b.Block] = []
    anchors: list[b.Anchor] = []  # They name whatever comes next, which may be the next chapter.
    for block in (*blocks, None):
        if isinstance(block, b.Anchor):
            anchors.append(block)
            continue
        named = [each for each in anchors if not each.name.startswith(LEFT_OUT)]
        if named != anchors and (block is None or isinstance(block, b.Heading)):
            level = block.level if block else 0
            while kept and isinstance(kept[-1], b.Heading) and kept[-1].level >= level:
                kept.pop()
        kept += [*named, block] if block else named
        anchors = []
    return tuple(kept)
