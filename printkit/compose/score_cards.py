"""Score sheets: the game's own rows, or the author's."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from printkit.compose.composer import Composer
from printkit.document.blocks import ScoreCard, ScoreRow
from printkit.document.documents import ScoreSheets
from printkit.issue.contents import OwnScoreSheet, SheetLine
from printkit.problems import BadInput, Place, problem
from printkit.rules.game import AnyGame
from printkit.rules.scenes import word
from printkit.rules.score import ScoreLine
from printkit.rules.settings import Phrase, check_player_count

_MOST_ON_A_SHEET, _MOST_IN_THE_BOOK = 8, 6


def score_sheets(composer: Composer, names: Sequence[str] | None) -> ScoreSheets:
    """A column for each name, or a blank for an empty one. One name gives the solo game's sheet."""
    issue, game, cards = composer.issue, composer.issue.game, []
    if not issue.has_score_sheet:
        raise BadInput(problem("no_score_sheet", Place(issue.source.place.file)))
    columns = _usual_columns(composer) if names is None else names
    if len(columns) != 1 or not game.solo_levels():
        if names is not None:
            check_player_count(len(columns), game.rules.players)
        cards += _divided(score_card(composer, columns), _MOST_ON_A_SHEET)
    if game.solo_levels() and (names is None or len(names) == 1):
        solo = game.solo(None)
        cards.append(score_card(composer, ["" if names is None else columns[0], solo.rival() or ""], solo))
    return ScoreSheets(tuple(cards))


def spare_card(composer: Composer) -> ScoreCard | None:
    """For a page of the book that would be empty."""
    if not composer.issue.has_score_sheet:
        return None
    columns = _usual_columns(composer)
    if len(columns) > _MOST_IN_THE_BOOK and any(columns):
        return None
    return score_card(composer, columns[:_MOST_IN_THE_BOOK])


def score_card(composer: Composer, names: Sequence[Phrase], game: AnyGame | None = None) -> ScoreCard:
    """`game` is a way of playing that has other rows than the issue's own."""
    issue, wording, own = composer.issue, composer.wording, _own(composer)
    game, say = game or issue.game, wording.say
    lines = game.score_rows()
    if (starts := game.rules.head_starts.get(len(names))) and game is issue.game:
        lines += (ScoreLine(word("head_start"), reminder=word("head_start_reminder", values=starts)),)
    if own.rows:
        typed = (SheetLine(each) if isinstance(each, str) else each for each in own.rows)
        rows = tuple(
            ScoreRow(say(each.name), say(each.note), say(each.unit), each.strong, boxes=each.boxes)
            for each in typed
        )
    else:
        has_prize = (
            issue.has_model
            and game.score(game.set_up(min(len(names), game.rules.players.max), None, 1), 0).prize is not None
        )
        rows = score_rows(composer, lines, has_prize)
    notes = composer.blocks("score_notes.md", solo=game is not issue.game)
    is_headed = tuple(names) == own.columns
    return ScoreCard(
        wording.say(wording.title),
        tuple(map(wording.say if is_headed else wording.name, names)),
        rows,
        notes,
        corner=wording.say(own.corner or ("" if is_headed else word("name"))),
        has_pawns=issue.has_model and not is_headed,
    )


def score_rows(composer: Composer, lines: Sequence[ScoreLine], has_prize: bool) -> tuple[ScoreRow, ...]:
    say = composer.wording.say
    points = say(word("points_unit"))
    rows = [ScoreRow(say(line.label), say(line.reminder), points) for line in lines]
    if len(lines) > 1:
        rows.append(ScoreRow(say(word("total")), unit=points, strong=True))
    if has_prize:
        rows.append(ScoreRow(say(word("prize")), say(word("prize_reminder")), say(word("prize_unit"))))
    if composer.issue.has_model or composer.issue.game.rules.players.max > 1:
        rows.append(ScoreRow(say(word("rank")), unit=say(word("rank_unit"))))
    return tuple(rows)


def _own(composer: Composer) -> OwnScoreSheet:
    own = composer.issue.details.score_sheet
    return own if isinstance(own, OwnScoreSheet) else OwnScoreSheet()


def _usual_columns(composer: Composer) -> Sequence[Phrase]:
    return _own(composer).columns or [""] * composer.issue.game.rules.players.max


def _divided(card: ScoreCard, most: int) -> list[ScoreCard]:
    """A large party takes several tables, so that there is room to write."""
    each = ceil(len(card.names) / ceil(len(card.names) / most))
    return [replace(card, names=card.names[n : n + each]) for n in range(0, len(card.names), each)]
