"""Each document of an issue, as words and scenes."""

from collections.abc import Iterator, Sequence
from itertools import chain

from printkit.compose.markdown import with_contents
from printkit.compose.writer import Writer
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


def rulebook(writer: Writer) -> Rulebook:
    body, closing, quick = (writer.blocks(name) for name in ("rulebook.md", "closing.md", "quick.md"))
    _check_references((*body, *closing, *quick))
    sheet = score_sheet(writer, [""] * writer.issue.game.rules.players.max)
    return Rulebook(title(writer), cover(writer), with_contents(body, closing), closing, quick, sheet)


def title(writer: Writer) -> Text:
    return writer.voice.say(writer.issue.details.full_title(writer.voice.lang))


def cover(writer: Writer) -> Cover:
    details, say = writer.issue.details, writer.voice.say
    pieces = writer.figures["cover"].part if "cover" in writer.figures else None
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
        backdrop=writer.issue.theme().cover,
        mascot=details.mascot.art if details.mascot else "",
        pieces=pieces.groups if isinstance(pieces, Groups) else (),
        picture=details.cover,
    )


def score_sheet(writer: Writer, names: Sequence[Phrase], game: AnyGame | None = None) -> ScoreSheet:
    """`game` is a way of playing that has other rows than the issue's own."""
    game = game or writer.issue.game
    lines = game.score_rows()
    if (starts := game.rules.head_starts.get(len(names))) and game is writer.issue.game:
        lines += (ScoreLine(word("head_start"), reminder=word("head_start_reminder", values=starts)),)
    rows = score_rows(writer, lines, game.score(game.set_up(len(names), None, 1), 0).prize is not None)
    notes = writer.blocks("score_notes.md", solo=game is not writer.issue.game)
    return ScoreSheet(title(writer), tuple(map(writer.voice.say, names)), rows, notes)


def score_rows(writer: Writer, lines: Sequence[ScoreLine], has_prize: bool) -> tuple[ScoreRow, ...]:
    say = writer.voice.say
    points = say(word("points_unit"))
    rows = [ScoreRow(say(line.label), say(line.reminder), points) for line in lines]
    if len(lines) > 1:
        rows.append(ScoreRow(say(word("total")), unit=points, strong=True))
    if has_prize:
        rows.append(ScoreRow(say(word("prize")), say(word("prize_reminder")), say(word("prize_unit"))))
    return (*rows, ScoreRow(say(word("rank")), unit=say(word("rank_unit"))))


def running_text(writer: Writer, book: Rulebook) -> list[Text]:
    """All that a child is meant to read: the book without its small print, and the board's squares."""
    blocks = b.walk((*book.body, *book.closing, *book.quick, *book.score_sheet.notes), small_print=False)
    board = writer.issue.game.board(None, 1)
    tiles = [
        square.tile for course in (board.courses if board else ()) for square in course.squares if square.tile
    ]
    texts = [book.cover.kicker, book.cover.title, book.cover.tagline]
    return (
        texts
        + [text for block in blocks for text in b.texts(block)]
        + [writer.voice.say(tile.text) for tile in tiles]
    )


def deal_sheets(writer: Writer, seed: str, deals: Iterator[tuple[int, Deal]]) -> DealSheets:
    first = next(deals)  # A game with no deals is refused before its notes are looked for.
    return DealSheets(title(writer), normal_seed(seed), chain([first], deals), writer.blocks("deal_notes.md"))


def board_sheets(writer: Writer, board: Board, seed: str | None, number: int) -> BoardSheets:
    details, rules = writer.issue.details, writer.issue.game.rules
    origin = (
        () if seed is None else writer.voice.say(word("board_origin", seed=normal_seed(seed), number=number))
    )
    parts = Parts(
        title(writer), rules.players.max, rules.dice.count if rules.dice.sides == 6 else 0, board.cards
    )
    mascot = details.mascot.art if details.mascot else ""
    return BoardSheets(
        writer.voice.say(details.title), board, writer.blocks("board_quick.md"), origin, mascot, parts
    )


def _check_references(blocks: b.Blocks) -> None:
    anchors = [QUICK, *filter(None, map(b.anchor_of, b.walk(blocks)))]
    links = {span.link for block in b.walk(blocks) for text in b.texts(block) for span in text}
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
