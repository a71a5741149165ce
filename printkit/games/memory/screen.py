"""The table of a seat that plays on screen."""

from dataclasses import replace

from printkit import family as pk
from printkit.family import word
from printkit.games.memory.play import MemoryPlay, State
from printkit.games.memory.scenes import turned_cells

View = pk.SeatView[State]


def table_scenes(game: MemoryPlay, view: View) -> list[pk.Scene]:
    state, viewpoint = view.state, pk.Viewpoint(view.seat, view.names)
    table, columns = pk.zone_picture(state, state.table, viewpoint), game.size[0]
    spots = table.spots
    for cell in _just_seen(view):
        spots[cell] = pk.Spot((state.table[cell],))
    for cell in turned_cells(view.turn):
        spots[cell] = pk.Spot((view.turn.before.table[cell],), True)
    rows = tuple(tuple(spots[n : n + columns]) for n in range(0, len(spots), columns))
    zones = [replace(table, rows=rows)]
    if state.held:
        zones.append(replace(pk.zone_picture(state, state.held, viewpoint), shape="hand"))
    if game.rules.misses:
        zones.append(pk.Zone(word("misses_to_go"), "counter", number=game.rules.misses - sum(state.misses)))
    won = tuple(pk.zone_picture(state, each, viewpoint) for each in (*state.won, *state.kept) if each)
    return [pk.Scene(pk.Tabletop(tuple(zones))), pk.Scene(pk.Tabletop(won), result=word("zone_won"))]


def _just_seen(view: View) -> list[int]:
    """What was turned up since the seat's last go stays on show until it turns a card, unless shuffled."""
    table, turns = view.state.table, [view.turn] if view.turn.events else view.recent
    shown = {
        each.number
        for turn in turns
        for facts in (*turn.facts("table.move"), *turn.facts("table.show"))
        for each in facts["carried"]
    }
    known = (n for n in table.filled() if table.sight.seen[table.numbers[n]] >> view.seat & 1)
    return [n for n in known if table.numbers[n] in shown or not turns]
