"""The table and the choices of a seat that plays on screen."""

from dataclasses import replace
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.trick_taking.play import BIDDING, CHOOSING, PASSING, State, TrickPlay
from printkit.games.trick_taking.scenes import held_zone, trick_picture, trump_zones
from printkit.games.trick_taking.scoring import NO_BID

View = pk.SeatView[State]


def table_scenes(game: TrickPlay, view: View) -> list[pk.Scene]:
    state, viewpoint = view.state, pk.Viewpoint(view.seat, view.names)
    then = next((each.before for each in view.recent if each.before.round == state.round), state)

    def hand(seat: int) -> pk.Zone:
        bid = None if state.bid[seat] == NO_BID else state.bid[seat]
        label = word("seat_hand", name=view.name(seat), tricks=state.tricks[seat], bid=bid)
        new = set(state.hands[seat]) - set(then.hands[seat]) if any(then.hands) else ()
        return replace(held_zone(game, state, state.hands[seat], viewpoint, new), label=label)

    middle = trump_zones(game, state)
    if game.can_draw(state) and state.deck:
        middle.append(pk.zone_picture(state, state.deck, viewpoint))
    if state.stage == PASSING:
        middle.append(replace(held_zone(game, state, state.passed[view.seat], viewpoint), shape="row"))
    else:
        middle.append(_trick(game, view))
    rows = (list(map(hand, view.others)), middle, [hand(view.seat)])
    scenes = [pk.Scene(pk.Tabletop(tuple(row))) for row in rows]
    for turn in [each for each in view.recent if each.facts("won_trick")][-1:]:
        last = replace(trick_picture(game, turn, viewpoint).zones[-1], label="")
        scenes.append(pk.Scene(pk.Tabletop((last,)), result=word("last_trick_seen")))
    return scenes


def _trick(game: TrickPlay, view: View) -> pk.Zone:
    state = view.state
    seats = ((state.seat + (n - len(state.trick)) * state.direction) % state.players for n in state.seats)
    spots = tuple(
        pk.Spot(tuple(state.trick[n : n + 1]), note=word("under_card", name=view.name(seat)))
        for n, seat in enumerate(seats)
    )
    suit = game.pack.suits[state.trumps - 1] if state.trumps else ""
    label = word("trick_with_trumps", suit=game.suit_name(suit)) if suit else word("zone_trick")
    return pk.Zone(label, rows=(spots,))


def question(game: TrickPlay, view: View) -> pk.Label:
    state = view.state
    if state.stage == PASSING:
        left = game.rules.passing.cards - len(state.passed[view.seat])
        return word("ask_pass", way=game.schedule.passing_in(state.round), left=left)
    return word({CHOOSING: "ask_trumps", BIDDING: "ask_bid"}.get(state.stage, "ask_play"))


def choice_steps(game: TrickPlay, view: View, value: Any) -> list[pk.Group]:
    if view.state.stage == CHOOSING:
        return [pk.Group((), game.suit_name(value))]
    return [pk.Group((), word("bid_offered", bid=value))] if view.state.stage == BIDDING else []
