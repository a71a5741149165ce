"""Each document of an issue, as words and scenes."""

from collections.abc import Iterator, Sequence
from itertools import chain

from printkit.compose.composer import Composer
from printkit.compose.markdown import with_contents
from printkit.pages import blocks as b
from printkit.pages.board import BoardSheets
from printkit.pages.cover import Cover
from printkit.pages.deal_sheet import DealSheets
from printkit.pages.parts import Parts
from printkit.pages.rulebook import QUICK, Rulebook
from printkit.pages.score_sheet import ScoreRow, ScoreSheet
from printkit.problems import BadInput, unknown
from printkit.rules.game import AnyGame
from printkit.rules.scenes import Board, Deal, Groups, word
from printkit.rules.score import ScoreLine
from printkit.rules.settings import Phrase
from printkit.rules.streams import normal_seed
from printkit.typeset.text import Text


def rulebook(composer: Composer) -> Rulebook:
    body, closing, quick = (composer.blocks(name) for name in ("rulebook.md", "closing.md", "quick.md"))
    _check_references((*body, *closing, *quick))
    sheet = score_sheet(composer, [""] * composer.issue.game.rules.players.max)
    return Rulebook(title(composer), cover(composer), with_contents(body, closing), closing, quick, sheet)


def title(composer: Composer) -> Text:
    return composer.wording.say(composer.issue.details.full_title(composer.wording.lang))


def cover(composer: Composer) -> Cover:
    details, say = composer.issue.details, composer.wording.say
    pieces = composer.figures["cover"].part if "cover" in composer.figures else None
    return Cover(
        series=say(details.series),
        edition=say(word("edition")),
        kicker=say(details.kicker),
        title=say(details.title),
        tagline=say(details.tagline),
        badges=tuple(
            (say(word(f"{key}_label")), say(word(f"{key}_badge"))) for key in ("players", "time", "age")
        ),
        credit=say(word("cover_credit")) if details.credit else (),
        seal=details.seal,
        backdrop=composer.issue.theme().cover,
        mascot=details.mascot.art if details.mascot else "",
        pieces=pieces.groups if isinstance(pieces, Groups) else (),
        picture=details.cover,
    )


def score_sheet(composer: Composer, names: Sequence[Phrase], game: AnyGame | None = None) -> ScoreSheet:
    """`game` is a way of playing that has other rows than the issue's own."""
    game = game or composer.issue.game
    lines = game.score_rows()
    if (starts := game.rules.head_starts.get(len(names))) and game is composer.issue.game:
        lines += (ScoreLine(word("head_start"), reminder=word("head_start_reminder", values=starts)),)
    rows = score_rows(composer, lines, game.score(game.set_up(len(names), None, 1), 0).prize is not None)
    notes = composer.blocks("score_notes.md", solo=game is not composer.issue.game)
    return ScoreSheet(title(composer), tuple(map(composer.wording.say, names)), rows, notes)


def score_rows(composer: Composer, lines: Sequence[ScoreLine], has_prize: bool) -> tuple[ScoreRow, ...]:
    say = composer.wording.say
    points = say(word("points_unit"))
    rows = [ScoreRow(say(line.label), say(line.reminder), points) for line in lines]
    if len(lines) > 1:
        rows.append(ScoreRow(say(word("total")), unit=points, strong=True))
    if has_prize:
        rows.append(ScoreRow(say(word("prize")), say(word("prize_reminder")), say(word("prize_unit"))))
    return (*rows, ScoreRow(say(word("rank")), unit=say(word("rank_unit"))))


def running_text(composer: Composer, book: Rulebook) -> list[Text]:
    """All that a child is meant to read: the book without its small print, and the board's squares."""
    blocks = b.walk((*book.body, *book.closing, *book.quick, *book.score_sheet.notes), small_print=False)
    board = composer.issue.game.board(None, 1)
    tiles = [
        square.tile for course in (board.courses if board else ()) for square in course.squares if square.tile
    ]
    texts = [book.cover.kicker, book.cover.title, book.cover.tagline]
    return (
        texts
        + [text for block in blocks for text in b.texts(block)]
        + [composer.wording.say(tile.text) for tile in tiles]
    )


def deal_sheets(composer: Composer, seed: str, deals: Iterator[tuple[int, Deal]]) -> DealSheets:
    first = next(deals)  # A game with no deals is refused before its notes are looked for.
    return DealSheets(
        title(composer), normal_seed(seed), chain([first], deals), composer.blocks("deal_notes.md")
    )


def board_sheets(composer: Composer, board: Board, seed: str | None, number: int) -> BoardSheets:
    details, rules = composer.issue.details, composer.issue.game.rules
    origin = (
        ()
        if seed is None
        else composer.wording.say(word("board_origin", seed=normal_seed(seed), number=number))
    )
    parts = Parts(
        title(composer), rules.players.max, rules.dice.count if rules.dice.sides == 6 else 0, board.cards
    )
    mascot = details.mascot.art if details.mascot else ""
    return BoardSheets(
        composer.wording.say(details.title), board, composer.blocks("board_quick.md"), origin, mascot, parts
    )


def _check_references(blocks: b.Blocks) -> None:
    anchors = [QUICK, *filter(None, map(b.anchor_of, b.walk(blocks)))]
    links = {run.link for block in b.walk(blocks) for text in b.texts(block) for run in text}
    named = [anchor for anchor in anchors if not anchor.startswith("heading-")]
    dead = [
        unknown("dead_reference", link[1:], named)
        for link in sorted(links)
        if link[:1] == "#" and link[1:] not in anchors
    ]
    for each in dead:
        name = each.facts["name"]
        each.facts["snippets"] = [f'page("{name}")', f"page('{name}')", f"(#{name})"]
    if dead:
        raise BadInput(*dead)
