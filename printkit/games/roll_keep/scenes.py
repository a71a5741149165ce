"""Pictures of a turn and of the sheet, and the lines of the printed sheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.roll_keep.patterns import Hand, without
from printkit.games.roll_keep.play import RollPlay
from printkit.games.roll_keep.sheet import Line, State, bonus_name

_SIGNS = {("rising", False): "<", ("rising", True): "≦", ("falling", False): ">", ("falling", True): "≧"}
_CELLS_IN_A_LINE = 10


def turn_picture(turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    """Each roll with the dice that were kept from it, and then what was written."""
    rolls, zones = turn.facts("rolled"), []
    written = [each.facts for each in turn.events if each.kind in ("scored", "crossed")]
    used = next((each["entry"].used for each in written if not each["is_gift"]), ())
    for n, roll in enumerate(rolls, 1):
        marked = rolls[n]["kept"] if n < len(rolls) else used
        label = word("nth_roll", number=n, is_only=len(rolls) == 1)
        zones.append(dice_zone(label, tuple(sorted(roll["kept"] + roll["faces"])), marked))
    for facts in written:
        name = facts["box"]
        if any(each["seat"] != turn.before.seat for each in written):
            name = word("line_of", name=viewpoint.name(facts["seat"]), box=name)
        zones.append(_written(name, facts))
    return pk.Tabletop(tuple(zones) or (pk.Zone(word("sheet_is_full"), "counter"),))


def dice_zone(label: pk.Label, hand: Hand, marked: Hand) -> pk.Zone:
    spots = [pk.Spot((pk.Die(pips),), True) for pips in marked]
    spots += [pk.Spot((pk.Die(pips),)) for pips in without(hand, marked)]
    return pk.Zone(label, rows=(tuple(spots),), begins_row=True)


def _written(label: pk.Label, facts: Mapping[str, Any]) -> pk.Zone:
    line, before, number = facts["line"], facts["before"], facts["entry"].number
    if line.row.cells == 1 and number and not line.row.colouring:
        return pk.Zone(label, "counter", number=number, is_marked=True)
    return cells_zone(label, line, line.added(before, number), len(before))


def cells_zone(label: pk.Label, line: Line, written: Sequence[int], old: int) -> pk.Zone:
    row = line.row
    blank = pk.Token("○", row.picture or "cell_blank")
    spots = [
        pk.Spot(line.emblem if row.colouring else (pk.Token(str(number or "×")),), n >= old)
        for n, number in enumerate(written)
    ]
    spots += [pk.Spot((blank,))] * (row.cells - len(written))
    across = -(-row.cells // -(-row.cells // _CELLS_IN_A_LINE))
    rows = tuple(tuple(spots[n : n + across]) for n in range(0, row.cells, across))
    return pk.Zone(label, rows=rows, begins_row=row.cells > 1)


def sheet_picture(game: RollPlay) -> pk.Tabletop:
    """The first few rows, as they are before the game."""
    rows = game.sheet.rows
    return pk.Tabletop(
        tuple(cells_zone(line.name, line, (), 0) for line in rows[: 1 if rows and rows[0].row.centre else 3])
    )


def shown_dice(line: Line) -> Hand:
    """The dice of its sample that matter, with a larger set before a smaller."""
    hand = line.pattern.sample or ()
    used = line.pattern.ways(hand)[0].used
    first = line.row.shows if sorted(line.row.shows) == list(used) else ()
    first = first or tuple(sorted(used, key=lambda face: -used.count(face) * bool(line.row.sets)))
    looks_at_all = any((line.row.every, line.row.total, line.row.at_least, line.row.at_most))
    needs_all = looks_at_all or line.pattern.counts in ("total", "rest")
    return first + without(hand, used) if needs_all else first


def sheet_lines(game: RollPlay) -> Iterator[pk.ScoreLine]:
    """A bonus comes straight after the last of its boxes, under their sum if that is what earns it."""
    rules, sheet = game.rules, game.sheet
    if rules.turns:
        yield pk.ScoreLine(
            word("turns_row"),
            reminder=word("turns_reminder"),
            unit="",
            boxes=rules.turns if sheet.rows else 0,
        )
    for line in sheet.lines:
        row = line.row
        cells = pk.Cells(
            row.cells, _SIGNS.get((row.order, row.may_equal), ""), row.table, row.picture, row.centre
        )
        yield pk.ScoreLine(
            line.name,
            reminder=word("line_reminder", row=row, counts=line.pattern.counts),
            dice=shown_dice(line),
            cells=cells if line in sheet.rows else None,
        )
        for bonus, lines in (each for each in sheet.bonuses.values() if each[1][-1] is line):
            names = [each.name for each in lines]
            if bonus.at_least:
                yield pk.ScoreLine(word("subtotal"), reminder=word("sum_of", names=names), is_sum=True)
            yield pk.ScoreLine(bonus_name(bonus), reminder=word("bonus_reminder", bonus=bonus, names=names))
    if sheet.repeating:
        repeats = [(line.name, line.row.again) for line in sheet.repeating]
        yield pk.ScoreLine(word("repeat_bonus"), reminder=word("repeat_reminder", repeats=repeats))
    if any(rule.enabled and rule.then in ("gain", "lose") for rule in rules.special.values()):
        yield pk.ScoreLine(word("zone_bonus"))
    if rules.saves_rolls:
        yield pk.ScoreLine(word("saved_row"), reminder=word("saved_reminder"), unit="")
