"""Facts from the model itself: its pieces, its settings, its score sheet and its board."""

from collections import Counter
from dataclasses import replace

from printkit.claims import lexicon, reading
from printkit.claims.facts import Notebook
from printkit.claims.quantity import NAME, Quantity, Unit, beside
from printkit.document.text import literal, plain
from printkit.issue.load import setting_values
from printkit.issue.own_columns import NUMBERINGS
from printkit.issue.things import kind_of, set_name
from printkit.rules.cards import JOKER, Card
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Tile
from printkit.rules.settings import Settings
from printkit.rules.stock import ANY_DIE

_SETTINGS: dict[str, tuple[Unit, str]] = {
    "rounds": ("rounds", ""),
    "deals": ("rounds", ""),
    "rolls": ("times", "roll"),
    "turns": ("times", "goal"),
    "hand": ("pieces", "hand"),
    "goal": ("points", "goal"),
    "seconds": ("seconds", ""),
    "minutes": ("minutes", ""),
}
"""Those whose names say what they count."""
_EFFECTS: dict[str, Unit] = {"add": "points", "points": "points", "times": "multiple"}
_WITH_CARDS = {"give": "give", "draw": "draw", "put": "discard"}
_SUITS = dict(zip("SHDC", "♠♥♦♣", strict=True))
_SIGNS = "-+−－＋"
_MOST_PIECES = 200


def count_things(notes: Notebook) -> None:
    issue, state = notes.issue, notes.facts.state
    household = {} if not issue.has_model and not issue.details.things else issue.stock.household
    listed = {piece: count for piece, count in household.items() if piece not in issue.stock.unlisted}
    if isinstance(dice := listed.get(ANY_DIE, 0), int) and (dice or issue.has_model):
        state(dice, "pieces", "total", "dice")
        state(issue.stock.sides, "sides")
    cards = sum(count for piece, count in listed.items() if isinstance(piece, Card))
    if cards:
        jokers = int(listed.get(JOKER, 0))
        state(int(cards), "pieces", "total", "card")
        state(int(cards) - jokers, "pieces", "total", "card")
        state((int(cards) - jokers) // 2, "pairs", "total")
        state(jokers, "pieces", "total", "joker")
        ranked = [each for each in listed if isinstance(each, Card) and each != JOKER]
        alike = Counter(_SUITS[each.suit] for each in ranked) + Counter(each.rank for each in ranked)
        for count in set(alike.values()):
            notes.facts.state_each(count, "card")
        for name in alike.keys() & lexicon.IDEAS.values():
            state(alike[name], "pieces", "total", name)
            notes.names.cards.add(name)
    if issue.has_model and issue.game.board(None, 1):
        notes.facts.state_each(1, "pawn")
    for thing in issue.details.things:
        if thing.count and kind_of(thing) == "other":
            state(thing.count, "pieces", "total", notes.name(thing.name, True))
    for own in issue.sets.values():
        _count_set(notes, own)
    if len(issue.decks) > 1:
        state(sum(each.count for each in issue.decks), "pieces", "total", "card")
        state(len(issue.decks), "kinds", "total")


def _count_set(notes: Notebook, own: OwnSet) -> None:
    state, name = notes.facts.state, notes.name(set_name(own), True)
    state(own.count, "points" if name and name == notes.names.prize else "pieces", "total", name)
    by_colour: Counter[str] = Counter()
    for piece in own.pieces:
        by_colour[piece.cell("colour")] += piece.count
    for count in set(by_colour.values()) if len(by_colour) > 1 else ():
        notes.facts.state_each(count, name)
    named = _count_pieces(notes, own)
    notes.facts.pieces.update(named - {name})
    if own not in notes.issue.decks:
        return
    notes.names.cards.update({name, *named} - {""})
    state(own.count, "pieces", "total", "card")
    state(own.count // 2, "pairs", "total")
    state(own.count, "pairs", "total")
    state(len(own.pieces), "kinds", "total", "", name)
    state(len(named), "kinds", "total", "", name)
    if len(by_colour) > 1:
        state(len(by_colour), "kinds", "total", "", name)
        for count in set(by_colour.values()):
            state(count // 2, "pairs", "total")
    ranks = sorted({int(rank) for each in own.pieces if (rank := each.cell("value")).isdecimal()})
    if len(ranks) > 1:
        notes.facts.known.append(Quantity("", 0, (ranks[0], ranks[-1]), "bare", cues={"card", NAME + name}))


def _count_pieces(notes: Notebook, own: OwnSet) -> set[str]:
    """Returns their names."""
    state, lang = notes.facts.state, notes.wording.lang
    copies: Counter[str] = Counter()
    is_played = notes.issue.game.board(None, 1) is not None  # A chance card's words are held to its event.
    for piece in own.pieces[:_MOST_PIECES]:
        name = notes.name(piece.cell("name", lang), True)
        copies[name] += piece.count
        cells = {
            column: piece.cell(column, lang) for column in piece.cells if column not in ("count", *NUMBERINGS)
        }
        numbers = {column: cell for column, cell in cells.items() if cell.lstrip(_SIGNS).isdecimal()}
        # A card's number is its rank if another column has its worth.
        worths = [n for key, n in numbers.items() if key != "value" and notes.issue.has_model]
        for number in (worths or numbers.values()) if name else ():
            state(int(number.lstrip(_SIGNS)), "points", "", "", name)
        if worths and name and numbers.get("value", "").isdecimal():
            state(int(numbers["value"]), "bare", "", "", name)
        if is_played:
            notes.read(literal(piece.cell("text", lang)), {NAME + name}, is_true=True)
    for name, count in copies.items():
        state(count, "pieces", "total", name)
    return set(copies)


def read_settings(notes: Notebook) -> None:
    game, state = notes.issue.game, notes.facts.state
    for key, value in setting_values(game.rules).items():
        last = key.rpartition(".")[2]
        if type(value) is int and value and last in _SETTINGS and "when" not in key:
            unit, act = _SETTINGS[last]
            state(value, unit, act, "card" * (last == "hand"))
            if last == "rolls":
                state(value - 1, unit, "reroll")
        elif last == "column" and value:  # What the cards show is worth a point each.
            named = {cue[1:] for each in notes.facts.of("points") for cue in each.cues if cue[0] == NAME}
            state(1, "points", "", "", *named - notes.facts.pieces)
        elif (last, value) == ("deals", "each"):
            for players in range(game.rules.players.min, game.rules.players.max + 1):
                state(players, "rounds")
    if hasattr(game.rules, "squares"):  # A race begins with no points.
        state(0, "points", "hand")
    if boxes := getattr(game.rules, "boxes", None):
        state(len(boxes), "times", "goal")


def read_named_settings(notes: Notebook, settings: object) -> None:
    """The book may give what a rule comes to, and not each of its numbers."""
    if isinstance(settings, dict | tuple):
        for each in settings.values() if isinstance(settings, dict) else settings:
            read_named_settings(notes, each)
    if not isinstance(settings, Settings) or not getattr(settings, "enabled", True):
        return
    if not (name := notes.name(getattr(settings, "name", ""))):
        read_named_settings(notes, tuple(getattr(settings, each) for each in settings.__struct_fields__))
        return
    cue = notes.rule(name)
    when = (each for key, each in setting_values(settings).items() if key.startswith("when."))
    faces = [int(n) for each in when if isinstance(each, tuple) for n in each if str(n).isdecimal()]
    notes.facts.faces += (Quantity(str(n), 0, (n,), "bare", cues={cue}) for n in faces)
    cues = {cue, *(beside(n, "bare") for n in faces)}
    for key, value in setting_values(settings).items():
        if key == "count" and (act := _WITH_CARDS.get(getattr(settings, "then", ""))) and type(value) is int:
            notes.facts.state(value, "pieces", act, "card", name)
        unit = _EFFECTS.get(key.rpartition(".")[2], "bare")
        for n in value if isinstance(value, tuple) else [value]:
            if type(n) is int and n and (n, unit) != (1, "multiple"):
                notes.facts.known.append(Quantity(str(n), 0, (abs(n),), unit, cues=cues))


def read_sheets(notes: Notebook) -> None:
    say, game = notes.wording.say, notes.issue.game
    notes.facts.state(len(game.score_rows()), "pieces", "total", "box")
    for line in game.score_rows():
        notes.read(say(line.reminder), notes.cues(plain(say(line.label))), is_true=True)
    board = game.board(None, 1)
    for course in board.courses[:1] if board else ():
        last = course.squares[-1].number
        notes.facts.state(last, "squares", "goal")
        for length in (last - 1, last, len(course.squares)):
            notes.facts.state(length, "squares", "total")
        for square in course.squares:
            if square.tile:
                _read_square(notes, square.number, square.tile)


def _read_square(notes: Notebook, number: int, tile: Tile) -> None:
    say = notes.wording.say
    facts, words = notes.facts, plain(say(tile.text)) or tile.picture.replace("_", " ")
    context = notes.cues(words) - lexicon.DONE
    facts.known.append(Quantity(str(number), 0, (number,), "squares", cues=set(context), is_ordinal=True))
    context |= {beside(number, "bare"), beside(number, "squares")}
    events = [each for each, _ in reading.quantities(say(tile.note), notes.names)]
    if tile.sign == "miss_turn" and not events:
        events = [Quantity("1", 0, (1,), "rests")]
    facts.known += events
    for fact in events:
        fact.cues |= context
        if fact.unit == "bare" and "rest" in fact.acts:
            fact.unit = "rests"
        elif fact.unit in ("bare", "squares"):
            fact.unit, fact.is_ordinal, fact.acts = "squares", tile.sign == "go_to", frozenset(["move"])
            # A jump may be told as so many squares, and so many squares as a jump.
            n = fact.values[0]
            other = abs(n - number) if fact.is_ordinal else number - n if tile.sign == "back" else number + n
            facts.known.append(replace(fact, values=(other,), is_ordinal=not fact.is_ordinal))
