"""An issue's own cards and tokens, as they are to be printed."""

from dataclasses import replace

from printkit.compose.composer import Composer
from printkit.document.documents import CardSheets, DeckPrint, TokenSheets
from printkit.issue.things import set_name
from printkit.problems import BadInput, Place, located, problem, unknown
from printkit.rules.layouts import SheetGrid
from printkit.rules.own_pieces import CARD_SIZES, OwnSet, Size, read_size

_SHEETS = ("cut", "ten-up", "single")
_CHOICES = {"sheet": _SHEETS, "backs": ("none", "long", "short"), "marks": ("lines", "corners", "none")}


def card_sheets(
    composer: Composer,
    deck: str | None = None,
    sheet: str | None = None,
    size: str | None = None,
    backs: str | None = None,
    marks: str | None = None,
) -> CardSheets:
    """Each choice is the issue's own if it is not given."""
    issue, wording = composer.issue, composer.wording
    for name, value in (("sheet", sheet), ("backs", backs), ("marks", marks)):
        if value not in (None, *_CHOICES[name]):
            raise BadInput(unknown("unknown_value", str(value), _CHOICES[name]))
    decks = {each.design.id: each for each in issue.decks}
    if not decks:
        raise BadInput(problem("no_decks", Place(issue.source.place.file)))
    if deck is not None and deck not in decks:
        raise BadInput(unknown("unknown_value", deck, decks, Place("--deck")))
    prints = []
    for name, own in decks.items():
        if (settings := issue.details.decks[name]) and deck in (None, name):
            chosen = sheet or settings.sheet
            with located(Place("--size")):
                own = _resized(own, read_size(size)) if size else own
            place = issue.source.place_of(
                ("decks", name, "sheet" if isinstance(chosen, SheetGrid) else "size")
            )
            prints.append(
                _ten_up(own, place)
                if chosen == "ten-up"
                else DeckPrint(
                    own, chosen if isinstance(chosen, SheetGrid) else None, chosen == "single", place=place
                )
            )
    usual = issue.details.card_sheets
    return CardSheets(
        wording.say(wording.title), tuple(prints), backs or usual.backs, marks or usual.marks, usual.gap
    )


def token_sheets(composer: Composer) -> TokenSheets:
    issue, say = composer.issue, composer.wording.say
    if not issue.tokens:
        raise BadInput(problem("no_tokens", Place(issue.source.place.file)))
    return TokenSheets(
        say(composer.wording.title), tuple((say(set_name(each)), each) for each in issue.tokens)
    )


def _resized(own: OwnSet, size: Size) -> OwnSet:
    return OwnSet(own.design, tuple(replace(each, size=size) for each in own.pieces))


def _ten_up(own: OwnSet, place: Place) -> DeckPrint:
    """Japan's business-card paper: ten of 91 × 55 mm, edge to edge, in the middle of a sheet of A4."""
    short, long = CARD_SIZES["business"]
    if own.pieces[0].size.width > own.pieces[0].size.height:
        return DeckPrint(_resized(own, Size(long, short)), SheetGrid(2, 5), is_on_a4=True, place=place)
    return DeckPrint(
        _resized(own, Size(short, long)), SheetGrid(5, 2, landscape=True), is_on_a4=True, place=place
    )
