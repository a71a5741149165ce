"""The dice, the sheet and the choices of a seat that plays on screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.roll_keep.patterns import Hand, without
from printkit.games.roll_keep.play import Entry, Keep, RollPlay, showing
from printkit.games.roll_keep.scenes import cells_zone, dice_zone
from printkit.games.roll_keep.sheet import State

View = pk.SeatView[State]


def table_scenes(game: RollPlay, view: View) -> list[pk.Scene]:
    state, lines = view.state, []
    for line in game.sheet.lines:
        written, old = (line.written(each, view.seat) for each in (state, _earlier(view)))
        lines.append(replace(cells_zone(line.name, line, written, len(old)), begins_row=False))
    sheet = pk.Scene(pk.Tabletop(tuple(lines)), result=word("sheet_of", name=view.name(view.seat)))
    if not view.turn.events:
        return [sheet]
    label = word("leftovers") if _gift(view) else word("nth_roll", number=state.rolled, is_only=False)
    dice = dice_zone(label, _gift(view) or showing(state), () if _gift(view) else _locked(view))
    return [sheet, pk.Scene(pk.Tabletop((dice,)))]


def _earlier(view: View) -> State:
    return view.recent[0].before if view.recent else view.state


def _locked(view: View) -> Hand:
    return tuple(die.pips for die in view.state.kept)


def _gift(view: View) -> Hand:
    """The dice that have been passed to the seat, if that is what it is asked about."""
    last = next(each for each in reversed(view.turn.events) if each.kind in ("rolled", "opened", "offered"))
    return tuple(last.facts.get("dice", ()))


def question(game: RollPlay, view: View, values: Sequence[Any]) -> pk.Label:
    dice = _gift(view) or showing(view.state)
    if isinstance(values[0], Keep):
        return word("ask_keep", dice=dice, left=game.rolls_left(view.state))
    return word("ask_write", dice=dice)


def choice_steps(game: RollPlay, view: View, value: Any) -> list[pk.Group]:
    if isinstance(value, Keep):
        loose = without(value.dice or (), _locked(view))
        key = "choice_stand" if value.dice is None else "choice_keep" if loose else "choice_roll_all"
        return [pk.Group(tuple(map(pk.Die, loose)), word(key))]
    if not (isinstance(value, Entry) and value.line):
        return []
    used = value.used if game.rules.sharing == "leftovers" else ()
    return [pk.Group((), value.line.name, word("entry_made", row=value.line.row, n=value.number, used=used))]
