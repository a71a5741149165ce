"""Facts from the book that the model writes, which is how they are found for any family."""

from collections.abc import Set
from contextlib import suppress

from printkit.claims import lexicon, model_facts, reading
from printkit.claims.facts import Facts, Notebook
from printkit.claims.quantity import BESIDE, NAME, beside
from printkit.claims.sentence import thing_of
from printkit.compose.composer import Composer
from printkit.compose.wording import Wording
from printkit.document import blocks as b
from printkit.document.text import Text, literal, plain
from printkit.document.walking import inside, texts, walk
from printkit.problems import PrintkitError
from printkit.rules.cards import JOKER, Card
from printkit.rules.scenes import Groups, Word, word
from printkit.rules.settings import in_language


def facts_of(composer: Composer, book: b.Blocks) -> Facts:
    """`book` is as it is printed. The family's own account is added, for what its author has rewritten."""
    notes = Notebook(composer.wording)
    blocks = (*book, *_default_book(composer.wording))
    _learn_names(notes, blocks)
    model_facts.count_things(notes)
    _read_blocks(notes, blocks, set())
    model_facts.read_settings(notes)
    model_facts.read_sheets(notes)
    model_facts.read_named_settings(notes, composer.issue.game.rules)
    return notes.facts


def _default_book(wording: Wording) -> b.Blocks:
    issue = wording.issue
    if not issue.has_model:
        return ()
    composer = Composer(Wording(issue, wording.lang, "none", is_default=True))
    composer.wording.sandbox.globals.update(
        dict.fromkeys(("example", "worked_score", "card_list"), lambda *_, **__: ""),
        pictured=lambda *_, caller: caller(),
    )
    found: b.Blocks = ()
    for name in ("components", "setup", "play", "specials", "house_rules", "scoring", "questions", "quick"):
        with suppress(PrintkitError):  # A family need not have them all.
            found += composer.blocks(f"{name}.md")
    return found


def _learn_names(notes: Notebook, blocks: b.Blocks) -> None:
    unit = plain(notes.wording.say(word("points", points=7))).partition("7")[2].strip()
    if unit not in ("個", "こ", "枚", "つ"):
        notes.names.points.update(filter(None, [unit.removesuffix("s"), "粒" * (unit == "つぶ")]))
    elif "points_name" in notes.wording.entries("words"):
        notes.names.prize = notes.name(word("points_name"), True)
    players = (in_language(each, notes.wording.lang) for each in notes.wording.sample_names)
    notes.names.players.update(each if each.isascii() else f"{each}さん" for each in players if each)
    game = notes.issue.game
    # A race's rules are its kinds of square, whose names are everyday words.
    for rule in game.special_rules():
        if not isinstance(rule.name, Word):
            notes.name(rule.name)
    for line in game.score_rows():
        notes.name(line.label)
    for block in walk(blocks):
        if isinstance(block, b.TextTable):
            for row in block.rows:
                notes.name(row[0])
        elif (
            isinstance(block, b.Paragraph) and (head := _head(block.text)) and not reading.number_starts(head)
        ):
            notes.rule(notes.name(literal(head)))


def _read_blocks(notes: Notebook, blocks: b.Blocks, context: Set[str]) -> None:
    for block in blocks:
        if isinstance(block, b.TextTable):
            _read_table(notes, block, context)
        elif isinstance(block, b.Diagram) and isinstance(block.part, Groups):
            _read_groups(notes, block.part)
        elif isinstance(block, b.Panel) and block.kind == "rule":
            notes.rule(notes.name(block.title))
            told = (
                text for each in walk(block.blocks) if isinstance(each, b.Paragraph) for text in texts(each)
            )
            names = notes.cues(plain(block.title) + " " + plain(next(told, ())))
            when = {
                cue
                for cue in names
                if cue[0] == NAME or (cue[0] == BESIDE and cue.endswith(("bare", "pieces")))
            }
            _read_blocks(notes, block.blocks, when)
        elif not isinstance(block, b.Worked):
            for text in texts(block):
                notes.read(text, context | notes.cues(_head(text)) if _head(text) else context)
            for each in inside(block):
                _read_blocks(notes, each, context)


def _read_table(notes: Notebook, table: b.TextTable, context: Set[str]) -> None:
    """A cell is about its row and its column, which also say what a bare number counts."""
    for row in table.rows:
        for head, cell in zip(table.head or [()] * len(row), row, strict=False):
            if not reading.number_starts(reading.narrow(plain(cell))):
                continue
            about = reading.words_in(f"{plain(head)} {plain(row[0])}", notes.names)
            found = notes.read(cell, context | notes.cues(plain(head)) | notes.cues(plain(row[0])))
            for fact in found:
                measures = (lexicon.MEASURES[each.lemma] for each in about if each.lemma in lexicon.MEASURES)
                things = (thing for each in about if notes.names.is_a_thing(thing := thing_of(each)))
                fact.thing = next(things, fact.thing)
                if fact.unit == "bare" and plain(cell).strip("+＋").isdecimal():
                    fact.unit = next(measures, "pieces" if fact.thing else "bare")
                acts = {lexicon.ACTS[each.lemma] for each in about if each.lemma in lexicon.ACTS}
                fact.acts = fact.acts or frozenset(acts or ["total"])


def _read_groups(notes: Notebook, part: Groups) -> None:
    say = notes.wording.say
    for group in part.groups:
        cards = [each for each in group.pieces if isinstance(each, Card)]
        ranks = {"joker" if each == JOKER else each.rank for each in cards}
        context = notes.cues(plain(say(group.label)))
        if len(ranks) == 1:
            rank = ranks.pop()
            context.add(beside(int(rank), "bare") if rank.isdecimal() else NAME + rank)
        for fact in notes.read(say(group.value), context, is_true=True):
            if fact.unit != "points":
                notes.facts.known.remove(fact)


def _head(text: Text) -> str:
    """What an item such as 「ひしもち：3点」 is about."""
    head, colon, _ = plain(text).replace("：", ":").partition(":")
    return head if colon and len(head) <= 16 else ""
