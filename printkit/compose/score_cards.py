"""Score sheets: their columns, and how many there are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from printkit.caches import Same
from printkit.compose.composer import Composer
from printkit.compose.score_rows import own_sheet, score_rows, typed_rows
from printkit.document.blocks import ScoreCard
from printkit.document.documents import ScoreSheets
from printkit.problems import BadInput, Place, problem
from printkit.rules.game import AnyGame
from printkit.rules.scenes import Art, Pawn, word
from printkit.rules.score import Award, ScoreLine
from printkit.rules.settings import Phrase, check_player_count, in_language
from printkit.rules.sides import check_sides, player_counts, sides_of
from printkit.tabletop import TabletopGame

_MOST_ON_A_SHEET, _MOST_IN_THE_BOOK, _MOST_IN_A_SMALL_ROW = 8, 6, 6


def score_sheets(composer: Composer, names: Sequence[str] | None) -> ScoreSheets:
    """A column for each name, or a blank for an empty one. One name gives the solo game's sheet."""
    return ScoreSheets(tuple(score_cards(composer, names)))


def score_cards(composer: Composer, names: Sequence[str] | None) -> Iterator[ScoreCard]:
    issue, game = composer.issue, composer.issue.game
    if not issue.has_score_sheet:
        raise BadInput(problem("no_score_sheet", Place(issue.source.place.file)))
    columns = _usual_columns(composer) if names is None else names
    if len(columns) != 1 or not game.solo_levels():
        if names is not None:
            check_player_count(len(columns), game.rules.players)
            check_sides(game, len(columns))
            columns = side_names(composer, columns)
        card = score_card(composer, columns, is_any_party=names is None)
        if card.is_personal:
            yield from _divided(card, 1)[: None if any(columns) else 1]
        else:
            yield from _divided(card, _MOST_ON_A_SHEET)
    if game.solo_levels() and (names is None or len(names) == 1):
        solo = game.solo(None)
        yield score_card(composer, ["" if names is None else columns[0], solo.rival() or ""], solo)


def spare_card(composer: Composer) -> ScoreCard | None:
    """For a page of the book that would be empty."""
    if not composer.issue.has_score_sheet:
        return None
    columns = _usual_columns(composer)
    if len(columns) > _MOST_IN_THE_BOOK and any(columns):
        return None
    card = score_card(composer, columns[:_MOST_IN_THE_BOOK], is_any_party=True)
    is_full = any(row.dice or max(row.boxes, len(row.choices)) > _MOST_IN_A_SMALL_ROW for row in card.rows)
    return None if card.is_personal or card.has_lanes or is_full else card


def score_card(
    composer: Composer, names: Sequence[Phrase], game: AnyGame | None = None, is_any_party: bool = False
) -> ScoreCard:
    """`game` is a way of playing that has other rows than the issue's own.

    A sheet for any party has the head starts for every number of players.
    """
    key = repr(tuple(names)), Same(game), is_any_party
    if key not in composer.score_cards:
        composer.score_cards[key] = _score_card(composer, names, game, is_any_party)
    return composer.score_cards[key]


def _score_card(
    composer: Composer, names: Sequence[Phrase], game: AnyGame | None, is_any_party: bool
) -> ScoreCard:
    issue, wording, own = composer.issue, composer.wording, own_sheet(composer)
    game = game or issue.game
    if own.rows:
        rows = typed_rows(composer)
    else:
        lines = game.score_rows()
        if game is issue.game:
            lines += _head_starts(game, range(len(names) + 1) if is_any_party else [len(names)])
        players = (
            len(names)
            if len(names) in player_counts(game) or game is not issue.game
            else player_counts(game)[-1]
        )
        has_prize = issue.has_model and game.score(game.set_up(players, None, 1), 0).prize is not None
        rows = score_rows(composer, lines, has_prize, players)
    notes = composer.blocks("score_notes.md", solo=game is not issue.game)
    is_headed = tuple(names) == own.columns
    return ScoreCard(
        wording.say(wording.title),
        tuple(map(wording.say if is_headed else wording.name, names)),
        rows,
        notes,
        corner=wording.say(own.corner or ("" if is_headed else word("name"))),
        has_pawns=not is_headed and _has_pawns(composer),
        mascot=issue.details.mascot.art if issue.details.mascot else "",
        scenery=own.scenery,
    )


def _head_starts(game: AnyGame, counts: Iterable[int]) -> tuple[ScoreLine, ...]:
    awards = tuple(
        Award(word("party_of", count=count), points, seat)
        for count in counts
        for seat, points in enumerate(game.rules.head_starts.get(count, ()))
    )
    reminder = word("head_start_to_ring")
    line = ScoreLine(word("head_start"), 0, reminder, id="head_start", sample=(Art("shoe"),), awards=awards)
    return (line,) if awards else ()


def _has_pawns(composer: Composer) -> bool:
    game = composer.issue.game
    if not composer.issue.has_model or isinstance(game, TabletopGame):
        return False
    things = getattr(game.figures(composer.issue.seed).get("components"), "part", None)
    pieces = [piece for group in getattr(things, "groups", ()) for piece in group.pieces]
    return any(
        isinstance(piece, Pawn)
        for piece in pieces or game.pieces(game.set_up(player_counts(game)[-1], None, 1))
    )


def _usual_columns(composer: Composer) -> Sequence[Phrase]:
    return own_sheet(composer).columns or side_names(composer, [""] * player_counts(composer.issue.game)[-1])


def side_names(composer: Composer, names: Sequence[Phrase]) -> Sequence[Phrase]:
    """Partners share a column."""
    sides, lang = sides_of(composer.issue.game), composer.wording.lang
    if sides.kind == "alone":
        return names
    joint = "・" if lang == "ja" else " & "
    return [
        joint.join(filter(None, (in_language(names[n], lang) for n in side)))
        for side in sides.seats(len(names))
    ]


def _divided(card: ScoreCard, most: int) -> list[ScoreCard]:
    """A large party takes several tables, so that there is room to write."""
    each = ceil(len(card.names) / ceil(len(card.names) / most))
    return [replace(card, names=card.names[n : n + each]) for n in range(0, len(card.names), each)]
