"""The cover's words, and the pieces that are in play on it."""

import re

from printkit.compose.composer import Composer
from printkit.document.documents import Cover, InPlay, LogoMarks
from printkit.document.text import plain
from printkit.issue.load import Issue
from printkit.problems import BadInput, located, problem
from printkit.rules.cards import Card
from printkit.rules.notation import read_rows
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Art, Die, FaceDown, Groups, Pawn, Piece, Spot, Trail, word
from printkit.rules.settings import in_language

_MOST_HELD, _MOST_LAID = 7, 24
_SIGNS = {
    sign: f"{sign}《{reading}》"
    for sign, reading in re.findall(
        r"(\w)(\w+)", "子ね 丑うし 寅とら 卯う 辰たつ 巳み 午うま 未ひつじ 申さる 酉とり 戌いぬ 亥い"
    )
}
"""Alone, most of these kanji would be read another way."""
_SCENES = ("cover", "pattern_")


def cover_of(composer: Composer) -> Cover:
    issue, say = composer.issue, composer.wording.say
    details, theme = issue.details, issue.theme()
    own = issue.folders.find(details.cover) if details.cover else None
    described = composer.wording.describe_art(details.cover, own) if own else ""
    figure = details.cover if _is_a_figure(issue) else ""
    return Cover(
        series=say(details.series),
        edition=say(word("edition" if details.dated else "edition_undated")),
        month=(say(word("cover_month")), say(word("cover_month_unit"))) if details.dated else ((), ()),
        kicker=say(details.kicker),
        title=say(details.title),
        marks=_marks(composer),
        tagline=say(details.tagline),
        badges=tuple(
            (say(word(f"{key}_label")), say(word(f"{key}_badge"))) for key in ("players", "time", "age")
        ),
        credit=say(word("cover_credit")) if details.credit else (),
        seal=say(_SIGNS.get(details.seal, details.seal)),
        # The month's composition could put its title over anything in an author's picture.
        layout=details.cover_layout or ("sky" if details.cover else theme.cover_layout),
        backdrop=theme.cover,
        mascot=figure or (details.mascot.art if details.mascot else ""),
        play=_chosen(composer) or _usual(composer),
        picture="" if figure else details.cover,
        alt=described or plain(say(word("alt_cover"))),
    )


def _is_a_figure(issue: Issue) -> bool:
    """One of printkit's own drawings has no ground, so it stands in the scene as a mascot does."""
    name, folders = issue.details.cover, issue.folders
    found = folders.find(f"art/{name}.svg") if name.isidentifier() and not name.startswith(_SCENES) else None
    return found is not None and any(found.is_relative_to(each) for each in folders.templates)


def _is_inherited(issue: Issue, key: str) -> bool:
    """What another issue says of its cover is passed over if it does not suit this title or these pieces."""
    return issue.source.place_of((key,)).file != issue.source.place.file or bool(issue.changes)


def _marks(composer: Composer) -> LogoMarks:
    issue, lang = composer.issue, composer.wording.lang
    logo, title = issue.details.logo, plain(composer.wording.say(issue.details.title))
    typed = in_language(logo, lang)
    if marks := _read_marks(typed, title):
        return marks
    is_for_this_title = lang in logo if isinstance(logo, dict) else lang == "ja" and not typed.isascii()
    if typed and is_for_this_title and not _is_inherited(issue, "logo"):
        raise BadInput(problem("logo_differs", issue.source.place_of(("logo",)), logo=typed, title=title))
    return LogoMarks()


def _read_marks(typed: str, title: str) -> LogoMarks | None:
    """None unless it spells the title."""
    breaks, large, position, is_large = [], set(), 0, False
    for sign in re.sub(r"\s", "", typed):
        while title[position : position + 1].isspace():
            position += 1
        if title[position : position + 1] == sign:
            large |= {position} if is_large else set()
            position += 1
        elif sign in "/／":
            breaks.append(position)
        elif sign in "*＊":
            is_large = not is_large
        else:
            return None
    return LogoMarks(tuple(breaks), frozenset(large)) if position == len(title) else None


def _chosen(composer: Composer) -> InPlay | None:
    issue = composer.issue
    if (typed := issue.details.cover_pieces) is None:
        return None
    try:
        with located(issue.source.place_of(("cover_pieces",))):
            hand = tuple(spot for row in read_rows(typed.hand, issue.stock) for spot in row)
            table = read_rows(typed.table, issue.stock)
            laid = [spot for row in table for spot in row]
            for name, spots, high in (("hand", hand, _MOST_HELD), ("table", laid, _MOST_LAID)):
                if len(spots) > high:
                    raise BadInput(problem("too_many", name=name, count=len(spots), high=high))
            pieces = [piece for spot in (*hand, *laid) for piece in spot.pieces]
            if faults := list(issue.stock.excesses(each for each in pieces if each != FaceDown())):
                raise BadInput(*faults)
    except BadInput:
        if _is_inherited(issue, "cover_pieces"):
            return None
        raise
    return InPlay(hand, table, _board(composer, pieces))


def _usual(composer: Composer) -> InPlay:
    """From the family's figure. Its first cards are held, or else its dice thrown, and the rest laid out."""
    part = composer.figures["cover"].part if "cover" in composer.figures else Groups(())
    if not isinstance(part, Groups):
        return InPlay(figure=part)
    groups = [each.pieces for each in part.groups if each.pieces]
    if not (groups or composer.issue.details.mascot):
        groups = [tuple(map(Art, composer.issue.theme().motifs[:3]))]
    cards = (each for each in groups if all(map(_is_held, each)))
    dice = (each for each in groups if all(isinstance(piece, Die) for piece in each))
    held = next(cards, None) or next(dice, ())
    laid = [piece for each in groups if each is not held for piece in each]
    table = (tuple(Spot((each,)) for each in laid),) if laid else ()
    return InPlay(tuple(Spot((each,)) for each in held), table, _board(composer, laid))


def _is_held(piece: Piece) -> bool:
    return isinstance(piece, Card | FaceDown) or (
        isinstance(piece, OwnPiece) and piece.design.shape == "card"
    )


def _board(composer: Composer, pieces: list[Piece]) -> Trail | None:
    """The one that these pawns race along."""
    board = composer.figures["board"].part if "board" in composer.figures else None
    return board if isinstance(board, Trail) and any(isinstance(each, Pawn) for each in pieces) else None
