"""The table of a seat that plays on screen."""

from dataclasses import replace

from printkit import family as pk
from printkit.family import word
from printkit.games.sealed_bid.play import State
from printkit.games.sealed_bid.scenes import turn_scene


def table_scenes(view: pk.SeatView[State]) -> list[pk.Scene]:
    """While the seat bids, its hand is its options."""
    state, viewpoint = view.state, pk.Viewpoint(view.seat, view.names)

    def drawn(*zones: pk.Pieces) -> tuple[pk.Zone, ...]:
        return tuple(pk.zone_picture(state, each, viewpoint) for each in zones if each)

    middle = (replace(each, is_marked=True) for each in drawn(state.carried, state.offer))
    used = tuple(
        replace(each, label=view.name(seat), shape="hand")
        for seat in view.others
        for each in drawn(state.used[seat])
    )
    won = tuple(replace(each, label=view.name(n)) for n in state.seats for each in drawn(state.won[n]))
    return [
        pk.Scene(pk.Tabletop((*drawn(state.prizes), *middle))),
        pk.Scene(pk.Tabletop(drawn(*state.bid))),
        *(replace(turn_scene(each, viewpoint), result=word("last_bids_seen")) for each in view.recent[-1:]),
        pk.Scene(pk.Tabletop(won), result=word("zone_won")),
        pk.Scene(pk.Tabletop(used), result=word("zone_used")),
    ]
