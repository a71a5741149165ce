"""The pictures that any issue has of its things, cards and tokens."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil
from pathlib import Path

from printkit.document import blocks as b
from printkit.document.text import Text, literal
from printkit.issue.load import Issue
from printkit.issue.things import set_group, thing_group
from printkit.rules.own_pieces import OwnPiece, OwnSet
from printkit.rules.scenes import Art, Gallery, Group, Groups, Label, Piece, Scene, Thing, Word, word

_MOST_EXPLAINED = 24
"""Kinds of card. A larger deck is listed without its words."""
_LONG_WORD = re.compile(r"(?<![!-~])(?!\[\[)[!-~]{19}")
"""Too wide for the column beside a card."""


def figures_of(issue: Issue, has_score_sheet: bool) -> dict[str, Scene]:
    """The family's, with the author's own things in place of those that it would show."""
    figures = dict(issue.game.figures(issue.seed))
    things = [thing_group(each, issue.game.rules.players.max) for each in issue.details.things]
    usual = getattr(figures.get("components"), "part", None)
    if isinstance(usual, Groups) and not things:
        things = [each for each in usual.groups if issue.has_score_sheet or not _is_for_scores(each)]
    elif (
        has_score_sheet
        and not issue.has_model
        and not any(Art("score_sheet") in each.pieces for each in things)
    ):
        things.append(Group((Art("score_sheet"),), word("score_sheet"), word("or_any_paper")))
    groups = (*map(set_group, issue.sets.values()), *things)
    if (
        groups
        and not (isinstance(usual, Groups) and usual.groups == groups)
        and (issue.sets or issue.details.things or not issue.has_model or isinstance(usual, Groups))
    ):
        figures["components"] = Scene(Groups(groups))
    if not issue.has_model:
        shown = [Group(each.samples(3)) for each in issue.sets.values()]
        shown += (Group(each.pieces[:3]) for each in things if _suits_a_cover(each.pieces[0]))
        figures["cover"] = Scene(Groups(tuple(shown[:2])))
    return figures


def _suits_a_cover(piece: Piece) -> bool:
    """A photograph would be a bare rectangle among the drawings."""
    if isinstance(piece, Thing):
        return bool(piece.picture) and Path(piece.picture).suffix.lower() in ("", ".svg")
    return piece != Art("score_sheet")


def _is_for_scores(group: Group) -> bool:
    return isinstance(group.label, Word) and group.label.key == "score_sheet"


def listed_cards(
    own: OwnSet,
    most: int,
    lang: str,
    say: Callable[[Label], Text],
    inscribe: Callable[[str], Text],
    words: bool | None,
) -> Iterator[b.Block]:
    """With `words`, each card's own are beside it, large enough to read. By default, in a small deck."""
    pieces = own.samples(most) if most else own.pieces
    quoted = {column for slot in own.design.front.layout.slots for column in slot.quoted}
    has_words = {"name", "text"} <= quoted and any({"name", "text"} <= each.cells.keys() for each in pieces)
    fits = len(pieces) <= _MOST_EXPLAINED and not any(
        _LONG_WORD.search(each.cell(key, lang)) for each in pieces for key in ("name", "text")
    )
    if has_words and fits if words is None else words:
        for n in range(0, len(pieces), 2):
            entries = [_entry(each, lang, say, inscribe) for each in pieces[n : n + 2]]
            yield b.SideBySide((*entries, ())[:2])
        return
    is_wide = pieces[0].size.width > pieces[0].size.height
    columns = 4 if is_wide else 5 if len(pieces) <= 15 else 6
    each = ceil(len(pieces) / ceil(len(pieces) / columns))
    yield from (b.Diagram(Gallery(pieces[n : n + each], columns)) for n in range(0, len(pieces), each))


def _entry(
    piece: OwnPiece, lang: str, say: Callable[[Label], Text], inscribe: Callable[[str], Text]
) -> b.Blocks:
    name, text = (inscribe(piece.cell(key, lang)) for key in ("name", "text"))
    count = say(word("thing_count", count=piece.count, unit="", kind="cards"))
    heading = (*(replace(run, strong=True) for run in name), *literal("\u3000" if name else ""), *count)
    particulars = inscribe(("・" if lang == "ja" else " · ").join(piece.particulars(lang)))
    words = tuple(b.Paragraph(each, place=piece.place) for each in (heading, particulars, text) if each)
    picture = b.Diagram(Gallery((piece,), 1, is_labelled=False), place=piece.place)
    return (b.SideBySide(((picture,), words), (0.33, 0.67), is_small=True),)
