"""Pictures of a trick, a bid and a deal's points, and the figures of the book."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.trick_taking.play import BIDDING, CHOOSING, PASSING, State, TrickPlay
from printkit.games.trick_taking.scoring import NO_BID


def turn_scene(game: TrickPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
    before, after = turn.before, turn.after
    if turn.facts("scored"):
        return pk.Scene(_takings(game, turn, viewpoint))
    if before.stage == PASSING:
        return pk.Scene(_passing(game, turn, viewpoint))
    if before.stage:
        seat = before.seat if viewpoint.seat is None else viewpoint.seat
        state = before if before.stage in (BIDDING, CHOOSING) else after
        bids = [
            pk.Zone(
                word("bid_of", name=viewpoint.name(each)),
                "counter",
                number=bid,
                is_marked=bid != before.bid[each],
            )
            for each, bid in enumerate(after.bid)
            if bid != NO_BID
        ]
        hand = held_zone(game, state, state.hands[seat], viewpoint)
        return pk.Scene(pk.Tabletop((*trump_zones(game, state), hand, *_on_a_new_row(bids))))
    return pk.Scene(trick_picture(game, turn, viewpoint))


def held_zone(
    game: TrickPlay, state: State, pieces: pk.Pieces, viewpoint: pk.Viewpoint, marked: Collection[Any] = ()
) -> pk.Zone:
    """A hand is sorted as a player would sort it: by suit, and from the weakest."""
    zone = pk.zone_picture(state, pieces, viewpoint, marked)
    if zone.shape != "hand" or not zone.rows or isinstance(zone.pieces[0], pk.FaceDown):
        return zone
    return replace(zone, rows=(tuple(sorted(zone.spots, key=lambda spot: _place(game, spot.pieces[0]))),))


def _place(game: TrickPlay, card: Any) -> tuple[int, int]:
    pack, suit = game.pack, game.pack.suit[card]
    return (
        (pack.suits.index(suit), game.rankings[0].order.index(pack.rank[card]))
        if suit
        else (len(pack.suits), 0)
    )


def _on_a_new_row(zones: list[pk.Zone]) -> list[pk.Zone]:
    return [replace(zone, begins_row=not n) for n, zone in enumerate(zones)]


def trump_zones(game: TrickPlay, state: State) -> list[pk.Zone]:
    if state.trump:
        return [pk.Zone(word("trumps"), rows=((pk.Spot((state.trump[0],)),),))]
    return []


def trick_picture(game: TrickPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    """The cards in the order that they were played, each over its player's name."""
    state, moves = turn.before, turn.facts("table.move")
    hand = held_zone(game, state, state.hands[state.seat], viewpoint)
    if not moves:
        return pk.Tabletop((hand,))
    cards, won = [*state.trick, played := moves[0]["carried"][0].piece], turn.facts("won_trick")
    seats = [(state.seat + (n + 1 - len(cards)) * state.direction) % state.players for n in state.seats]
    marked = won[0]["seat"] if won else state.seat
    spots = tuple(
        pk.Spot(
            tuple(cards[n : n + 1]),
            seat == marked,
            word("taker" if won and seat == marked else "under_card", name=viewpoint.name(seat)),
        )
        for n, seat in enumerate(seats)
    )
    suit = game.pack.suits[state.trumps - 1] if state.trumps and not state.trump else ""
    label = word("trick_with_trumps", suit=game.suit_name(suit)) if suit else word("zone_trick")
    zones = [*trump_zones(game, state), pk.Zone(label, rows=(spots,))]
    if won:
        return pk.Tabletop(tuple(zones))
    left = list(hand.spots)
    left.pop(next((n for n, spot in enumerate(left) if spot.pieces == (played,)), 0))
    zones.append(
        replace(
            hand,
            label=word("hand_left", name=viewpoint.name(state.seat)),
            rows=(tuple(left),) if left else (),
        )
    )
    return pk.Tabletop(tuple(zones))


def _passing(game: TrickPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    seat = turn.before.seat if viewpoint.seat is None else viewpoint.seat
    old, new = turn.before.hands[seat], turn.after.hands[seat]
    zones = (
        replace(
            held_zone(game, turn.before, old, viewpoint, set(old) - set(new)),
            label=word("before_passing", name=viewpoint.name(seat)),
        ),
        replace(
            held_zone(game, turn.after, new, viewpoint, set(new) - set(old)),
            label=word("after_passing"),
            begins_row=True,
        ),
    )
    return pk.Tabletop(zones)


def _takings(game: TrickPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    """Each side's cards that score, or else a card face down for each trick."""
    state, zones, worth = turn.after, [], game.scorer.worth
    is_spread = bool(game.rules.scoring.column) and game.pack.is_own  # The points are printed on them.
    for facts in turn.facts("scored"):
        won = [card for seat in facts["side"] for card in state.won[seat]]
        shown: list[Any] = sorted(
            (card for card in won if worth[card] or is_spread), key=partial(_place, game)
        )
        label = word("side_scores", names=list(map(viewpoint.name, facts["side"])), points=facts["points"])
        if game.scorer.counts_cards:
            zones.append(pk.Zone(label, "row" if is_spread else "hand", _spots(shown)))
        else:
            back = pk.FaceDown(None, game.pack.kinds[0] if game.pack.is_own else None)
            zones.append(
                pk.Zone(label, "hand", _spots([back] * sum(state.tricks[seat] for seat in facts["side"])))
            )
    return pk.Tabletop(tuple(zones))


def _spots(cards: list[Any]) -> tuple[tuple[pk.Spot, ...], ...]:
    return (tuple(pk.Spot((card,)) for card in cards),) if cards else ()


def figures(game: TrickPlay, seed: str, players: int) -> dict[str, pk.Scene]:
    pack, ranking = game.pack, game.rankings[0]
    suit = max(pack.suits, key=list(ranking.suit.values()).count)
    rising = sorted(
        (card for card in pack.kinds if ranking.suit[card] == suit),
        key=lambda card: ranking.order.index(pack.rank[card]),
    )
    rising = list({pack.rank[card]: card for card in rising}.values())
    state, viewpoint = game.set_up(players, seed, 1), pk.Viewpoint(0)
    hands = [held_zone(game, state, hand, viewpoint) for hand in state.hands]
    middle = [held_zone(game, state, zone, viewpoint) for zone in (state.deck, state.trump) if zone]
    others = [replace(hand, shape="pile") for hand in hands[1:]]
    return {
        "order": pk.Scene(pk.Tabletop((pk.Zone(word("weak_to_strong"), "hand", _spots(rising)),))),
        "setup": pk.Scene(pk.Tabletop((*others, *_on_a_new_row([*middle, hands[0]])))),
    }
