"""Each document of an issue, as words and scenes."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from printkit.compose.composer import Composer
from printkit.compose.markdown import with_contents
from printkit.document import blocks as b
from printkit.document.blocks import ScoreCard, ScoreRow
from printkit.document.documents import BoardSheets, Cover, CutOuts, DealSheets, Legend, Rulebook, ScoreSheets
from printkit.document.references import QUICK, heading_anchors, with_heading_links
from printkit.document.text import Text, place_of, plain
from printkit.document.walking import anchor_of, every_text, walk
from printkit.problems import BadInput, Problem, problem, unknown
from printkit.rules.game import AnyGame
from printkit.rules.scenes import Deal, Tile, word
from printkit.rules.score import ScoreLine
from printkit.rules.settings import Phrase, check_player_count
from printkit.rules.streams import normal_seed


def rulebook(composer: Composer) -> Rulebook:
    parts = [composer.blocks(name) for name in ("rulebook.md", "closing.md", "quick.md")]
    whole = tuple(chain(*parts))
    anchors, headings = [QUICK, *filter(None, map(anchor_of, walk(whole)))], heading_anchors(whole)
    body, closing, quick = (with_heading_links(part, anchors, headings) for part in parts)
    check_references((*body, *closing, *quick), dict.fromkeys([*anchors, *filter(None, headings)]))
    card = score_card(composer, [""] * composer.issue.game.rules.players.max)
    return Rulebook(title(composer), cover(composer), with_contents(body, closing), closing, quick, card)


def title(composer: Composer) -> Text:
    return composer.wording.say(composer.wording.title)


def cover(composer: Composer) -> Cover:
    details, say = composer.issue.details, composer.wording.say
    own = composer.issue.folders.find(details.cover) if details.cover else None
    described = composer.wording.describe_art(details.cover, own) if own else ""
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
        seal=say(details.seal),
        backdrop=composer.issue.theme().cover,
        mascot=details.mascot.art if details.mascot else "",
        part=composer.figures["cover"].part if "cover" in composer.figures else None,
        picture=details.cover,
        alt=described or plain(say(word("alt_cover"))),
    )


def score_sheets(composer: Composer, names: Sequence[str] | None) -> ScoreSheets:
    """A column for each name, or a blank for an empty one. One name gives the solo game's sheet."""
    game, cards = composer.issue.game, []
    columns = [""] * game.rules.players.max if names is None else names
    if len(columns) != 1 or not game.solo_levels():
        check_player_count(len(columns), game.rules.players)
        cards.append(score_card(composer, columns))
    if game.solo_levels() and (names is None or len(names) == 1):
        solo = game.solo(None)
        cards.append(score_card(composer, [columns[0], solo.rival() or ""], solo))
    return ScoreSheets(tuple(cards))


def score_card(composer: Composer, names: Sequence[Phrase], game: AnyGame | None = None) -> ScoreCard:
    """`game` is a way of playing that has other rows than the issue's own."""
    game = game or composer.issue.game
    lines = game.score_rows()
    if (starts := game.rules.head_starts.get(len(names))) and game is composer.issue.game:
        lines += (ScoreLine(word("head_start"), reminder=word("head_start_reminder", values=starts)),)
    rows = score_rows(composer, lines, game.score(game.set_up(len(names), None, 1), 0).prize is not None)
    notes = composer.blocks("score_notes.md", solo=game is not composer.issue.game)
    return ScoreCard(title(composer), tuple(map(composer.wording.name, names)), rows, notes)


def score_rows(composer: Composer, lines: Sequence[ScoreLine], has_prize: bool) -> tuple[ScoreRow, ...]:
    say = composer.wording.say
    points = say(word("points_unit"))
    rows = [ScoreRow(say(line.label), say(line.reminder), points) for line in lines]
    if len(lines) > 1:
        rows.append(ScoreRow(say(word("total")), unit=points, strong=True))
    if has_prize:
        rows.append(ScoreRow(say(word("prize")), say(word("prize_reminder")), say(word("prize_unit"))))
    return (*rows, ScoreRow(say(word("rank")), unit=say(word("rank_unit"))))


def all_text(composer: Composer, book: Rulebook) -> list[Text]:
    """The book's words from cover to cover, and then the board's."""
    front, card, say = book.cover, book.score_card, composer.wording.say
    texts = [front.series, front.edition, front.seal, front.kicker, front.title, front.tagline]
    texts += [*chain(*front.badges), front.credit, *every_text((*book.body, *book.closing, *book.quick))]
    texts += [text for row in card.rows for text in (row.label, row.reminder, row.unit)]
    texts += every_text(card.notes)
    return texts + [say(words) for tile in _tiles(composer) for words in (tile.text, tile.note)]


def _tiles(composer: Composer) -> list[Tile]:
    board = composer.issue.game.board(None, 1)
    return [
        square.tile for course in (board.courses if board else ()) for square in course.squares if square.tile
    ]


def deal_sheets(
    composer: Composer, seed: str, deals: Iterator[tuple[int, Deal]], per_page: int
) -> DealSheets:
    first = next(deals)  # A game with no deals is refused before its notes are looked for.
    notes = composer.blocks("deal_notes.md")
    return DealSheets(title(composer), normal_seed(seed), chain([first], deals), notes, per_page)


def board_sheets(
    composer: Composer, seed: str | None, number: int, size: str | None, cards: str | None, backs: str | None
) -> BoardSheets:
    issue, say = composer.issue, composer.wording.say
    details, rules, board = issue.details, issue.game.rules, issue.game.board(seed, number)
    if board is None:
        raise BadInput(problem("no_board", issue=issue.id))
    origin = () if seed is None else say(word("board_origin", seed=normal_seed(seed), number=number))
    mascot = details.mascot.art if details.mascot else ""
    legend = Legend(say(details.title), composer.blocks("board_quick.md"), origin, mascot)
    dice = rules.dice.count if rules.dice.sides == 6 else 0
    return BoardSheets(
        board, legend, CutOuts(title(composer), rules.players.max, dice, board.cards), size, cards, backs
    )


def check_references(blocks: b.Blocks, anchors: Collection[str]) -> None:
    named = [anchor for anchor in anchors if not anchor.startswith("heading-")]
    dead: dict[str, Problem] = {}
    for run in (run for text in every_text(blocks) for run in text):
        if run.link[:1] == "#" and run.link[1:] not in anchors and run.link not in dead:
            dead[run.link] = unknown("dead_reference", run.link[1:], named, place_of((run,)))
    if dead:
        raise BadInput(*dead.values())
