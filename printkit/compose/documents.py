"""Each document of an issue, as words and scenes."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain, cycle
from typing import Literal

from printkit.compose.composer import Composer
from printkit.compose.cover import cover_of
from printkit.compose.markdown import with_contents
from printkit.compose.score_cards import score_cards, score_sheets, spare_card
from printkit.compose.sections import check_told
from printkit.document import blocks as b
from printkit.document.documents import BoardSheets, CutOuts, DealSheets, Legend, Rulebook
from printkit.document.references import QUICK, heading_anchors, with_heading_links
from printkit.document.text import Text, place_of, plain
from printkit.document.walking import anchor_of, every_text, walk
from printkit.problems import BadInput, Problem, problem, unknown
from printkit.rules.scenes import Deal, Groups, Label, Rolls, Tabletop, Tile, Word, word
from printkit.rules.streams import normal_seed


def rulebook(composer: Composer) -> Rulebook:
    issue, wording = composer.issue, composer.wording
    check_told(issue, wording.lang)
    parts = [composer.blocks(name) for name in ("rulebook.md", "closing.md")]
    parts.append(_quick(composer) if wording.has("quick") else ())
    whole = tuple(chain(*parts))
    anchors, headings = [QUICK, *filter(None, map(anchor_of, walk(whole)))], heading_anchors(whole)
    body, closing, quick = (with_heading_links(part, anchors, headings) for part in parts)
    check_references((*body, *closing, *quick), dict.fromkeys([*anchors, *filter(None, headings)]))
    spare: Literal["filled", "dropped"] = "filled" if issue.details.book.filler else "dropped"
    body, card = with_contents(_with_poses(composer, body), closing), spare_card(composer)
    tells_of_sheets = wording.has("sheets") or not issue.has_model
    has_a_specimen = issue.details.book.filler and wording.has("scoresheets") and tells_of_sheets
    specimen = next(score_cards(composer, None)) if has_a_specimen else None
    return Rulebook(title(composer), cover_of(composer), body, closing, quick, card, spare, specimen)


def _with_poses(composer: Composer, blocks: b.Blocks) -> b.Blocks:
    """Beside the tips, the mascot's face and its whole figure take turns."""
    if not (mascot := composer.issue.details.mascot):
        return blocks
    poses = cycle((mascot.face, mascot.art))
    return tuple(
        replace(each, art=next(poses)) if isinstance(each, b.Panel) and each.kind == "tip" else each
        for each in blocks
    )


def _quick(composer: Composer) -> b.Blocks:
    """The back cover has its heading already."""
    blocks, heading = composer.blocks("quick.md"), plain(composer.wording.say(word("quick")))
    is_headed = blocks and isinstance(blocks[0], b.Heading) and plain(blocks[0].text) == heading
    return blocks[1:] if is_headed else blocks


def title(composer: Composer) -> Text:
    return composer.wording.say(composer.wording.title)


def all_text(composer: Composer, book: Rulebook) -> list[Text]:
    """The book's words from cover to cover, and then those of its diagrams, the board and the pieces."""
    front, say = book.cover, composer.wording.say
    texts = [front.series, front.edition, front.seal, front.kicker, front.title, front.tagline]
    texts += [*chain(*front.badges), front.credit, *every_text((*book.body, *book.closing, *book.quick))]
    for card in score_sheets(composer, None).cards[:1] if composer.issue.has_score_sheet else ():
        texts += [text for row in card.rows for text in (row.label, row.reminder, row.unit)]
        texts += every_text(card.notes)
    texts += (
        say(label) for block in walk((*book.body, *book.closing, *book.quick)) for label in _labels(block)
    )
    texts += (say(words) for tile in tiles_of(composer) for words in (tile.text, tile.note))
    return [*texts, *inscriptions(composer)]


def _labels(block: b.Block) -> Iterator[Label]:
    """Those that an author has typed."""
    steps = block.steps if isinstance(block, b.Worked) else ()
    for part in [block.part] if isinstance(block, b.Diagram) else (step.scene.part for step in steps):
        if isinstance(part, Tabletop):
            for zone in part.zones:
                yield from (zone.label, *(spot.note for spot in zone.spots))
            yield from (move.label for move in part.moves)
        elif isinstance(part, Groups):
            labels = (label for group in part.groups for label in (group.label, group.value))
            yield from (label for label in labels if not isinstance(label, Word))


def inscriptions(composer: Composer) -> Iterator[Text]:
    cells: dict[int, str] = {}
    for own in composer.issue.sets.values():
        slots = (*own.design.front.layout.slots, *own.design.back.layout.slots)
        columns = dict.fromkeys(column for slot in slots if slot.text for column in slot.quoted)
        cells |= {
            id(cell): cell
            for each in own.pieces
            for key in columns
            if (cell := each.cell(key, composer.wording.lang))
        }
    return map(composer.inscriber.text, cells.values())


def tiles_of(composer: Composer) -> list[Tile]:
    board = composer.issue.game.board(None, 1)
    return [
        square.tile for course in (board.courses if board else ()) for square in course.squares if square.tile
    ]


def deal_sheets(
    composer: Composer, seed: str, deals: Iterator[tuple[int, Deal]], per_page: int
) -> DealSheets:
    first = next(deals)  # A game with no deals is refused before its notes are looked for.
    rolled = [isinstance(part, Rolls) for part in first[1].parts]
    notes = composer.blocks("deal_notes.md", has_pieces=not all(rolled), has_rolls=any(rolled))
    return DealSheets(title(composer), normal_seed(seed), chain([first], deals), notes, per_page)


def board_sheets(
    composer: Composer, seed: str | None, number: int, size: str | None, cards: str | None, backs: str | None
) -> BoardSheets:
    issue, say = composer.issue, composer.wording.say
    details, rules, board = issue.details, issue.game.rules, issue.with_model().game.board(seed, number)
    if board is None:
        raise BadInput(problem("no_board", issue=issue.id))
    origin = () if seed is None else say(word("board_origin", seed=normal_seed(seed), number=number))
    mascot = details.mascot.art if details.mascot else ""
    legend = Legend(say(details.title), composer.blocks("board_quick.md"), origin, mascot)
    dice = rules.dice.count if rules.dice.sides == 6 else 0
    cut_outs = CutOuts(title(composer), rules.players.max, dice, board.cards)
    place = issue.source.place_of(("rules", "board", "size"))
    return BoardSheets(board, legend, cut_outs, size, cards, backs, place)


def check_references(blocks: b.Blocks, anchors: Collection[str]) -> None:
    named = [anchor for anchor in anchors if not anchor.startswith("heading-")]
    dead: dict[str, Problem] = {}
    for run in (run for text in every_text(blocks) for run in text):
        if run.link[:1] == "#" and run.link[1:] not in anchors and run.link not in dead:
            dead[run.link] = unknown("dead_reference", run.link[1:], named, place_of((run,)))
    if dead:
        raise BadInput(*dead.values())
