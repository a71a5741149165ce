"""The table and the choices of a seat that plays on screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.shedding.climbing import Climbing
from printkit.games.shedding.laying import Laying
from printkit.games.shedding.piles import Piling
from printkit.games.shedding.places import State
from printkit.games.shedding.play import EXCHANGING, SheddingPlay
from printkit.games.shedding.rows import RowBuilding
from printkit.games.shedding.scenes import hand_zone, in_a_row

View = pk.SeatView[State]


def table_scenes(game: SheddingPlay, view: View) -> list[pk.Scene]:
    state, viewpoint = view.state, pk.Viewpoint(view.seat, view.names)
    then = next((each.before for each in view.recent if each.before.round == state.round), view.turn.before)
    passes, together = game.cards.level.passes, game.rules.together

    def hand(seat: int) -> pk.Zone:
        old = None if then.stage else then.hand[seat]
        label = word(
            "seat_hand",
            name=view.name(seat),
            place=0 if together else state.place[seat],
            passes=None if passes is None or together else max(0, passes - state.passes[seat]),
            has_passed=game.rules.play == "climb" and state.passed[seat],
        )
        return replace(hand_zone(game, state, seat, viewpoint, old), label=label)

    middle = [pk.zone_picture(state, state.deck, viewpoint)] if state.deck else []
    middle += _middle(game, view, then)
    if together:
        middle.append(pk.Zone(word("cards_to_go"), "counter", number=game.places.cards_left(state)))
    if together and passes:
        middle.append(pk.Zone(word("passes_to_go"), "counter", number=game.way.passes_left(state)))
    taken = (pk.zone_picture(state, each, viewpoint) for each in getattr(state, "taken", ()) if each)
    rows = (list(map(hand, view.others)), middle, [hand(view.seat)])
    aside = [pk.Scene(pk.Tabletop(zones), result=word("zone_taken"))] if (zones := tuple(taken)) else []
    return aside + [pk.Scene(pk.Tabletop(tuple(row))) for row in rows if row]


def _middle(game: SheddingPlay, view: View, then: State) -> list[pk.Zone]:
    way, state, pack = game.way, view.state, game.cards.pack
    if isinstance(way, RowBuilding):
        laid, old = set(state.table), set(then.table)
        rows = tuple(
            tuple(pk.Spot((card,) * (card in laid), card in laid - old) for card in line)
            for line in way.lines
        )
        return [pk.Zone(word("zone_table"), "grid", rows)]
    if isinstance(way, Piling):
        piles = enumerate(way.piles(state), 1)
        return [pk.Zone(word("nth_pile", number=n), "pile", in_a_row(pile)) for n, pile in piles]
    if isinstance(way, Climbing):
        label = word(
            "table_to_beat",
            name=view.name(state.owner - 1) if state.owner else "",
            is_reversed=state.revolution != state.back,
            is_locked=bool(state.locked),
        )
        return [pk.Zone(label, rows=in_a_row(way.last_play(state)))]
    if game.rules.play == "match":
        suit = state.suit and pack.suit_name(pack.suits[state.suit - 1])
        label = word("table_with_suit", suit=suit) if suit else word("zone_table")
        owed = [pk.Zone(word("cards_owed"), "counter", number=state.owed, is_marked=True)]
        return [pk.Zone(label, "pile", in_a_row(state.table)), *(owed if state.owed else ())]
    if game.rules.play == "pairs":
        thrown = [card for turn in view.recent for facts in turn.facts("paired") for card in facts["cards"]]
        return [pk.Zone(word("zone_discard"), "hand", in_a_row(thrown))]
    return [pk.Zone(word("zone_table"), rows=in_a_row(state.table))]


def question(game: SheddingPlay, view: View, values: Sequence[Any]) -> pk.Label:
    state, topics, way = view.state, view.turn.topics, game.way
    cards = [each for each in values if type(each) is not str]
    if view.turn.rules:
        return ""
    if isinstance(values[0], pk.Player):
        return word("ask_draw_from" if game.rules.play == "pairs" else "ask_swap")
    if state.stage == EXCHANGING:
        other = state.last_place.index(state.players + 1 - state.last_place[state.seat])
        got = [each.piece for each in view.turn.facts("table.move")[0]["carried"]]
        return word("ask_return", name=view.name(other), cards=list(map(pk.piece_name, got)))
    if list(values) == list(game.cards.pack.suits):
        return word("ask_suit")
    if topics & {"passed", "fell_short"} and "stop" in values:
        return word("ask_change")
    lays_on = isinstance(way, Laying) and (type(values[0]) is tuple or set(cards) <= set(way.plays(state)))
    if topics & {"played", "passed"} and not lays_on:
        return ""  # It is asked by where the card will go.
    return word("ask_play" if cards else "ask_no_card")


def choice_steps(game: SheddingPlay, value: Any) -> list[pk.Group]:
    if type(value) is str and value in game.cards.pack.suits:
        return [pk.Group((), game.cards.pack.suit_name(value))]
    if type(value) is not tuple or game.rules.play == "climb":
        return []
    first, second = value
    if game.rules.play == "rows":
        return [pk.Group((first,)), pk.Group((second,), word("choice_in_place_of"))]
    what = pk.Group((), word("choice_take")) if type(first) is str else pk.Group((first,))
    return [what, pk.Group((), word("nth_pile", number=second))]
