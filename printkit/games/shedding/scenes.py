"""Pictures of a turn and of a deal's end, and the figures of the book."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from printkit import family as pk
from printkit.family import word
from printkit.games.shedding.climbing import Climbing
from printkit.games.shedding.piles import Piling
from printkit.games.shedding.places import State
from printkit.games.shedding.play import SheddingPlay
from printkit.games.shedding.rows import RowBuilding

_LONGEST_ORDER, _WIDEST, SPREAD = 15, 13, 6
_MOST_BESIDE_A_HAND = 2
_PARTINGS = {
    "gave": "hand",
    "swapped": "hand",
    "played_wild": "hand",
    "threw": "discard",
    "paired_after": "discard",
    "changed": "deck",
}
"""Each note that tells of cards which have left a hand without being played, and where they went."""


def in_a_row(cards: Iterable[Any], marked: Iterable[Any] = ()) -> tuple[tuple[pk.Spot, ...], ...]:
    spots = (*(pk.Spot((card,)) for card in cards), *(pk.Spot((card,), True) for card in marked))
    return (spots,) if spots else ()


def _sorted(game: SheddingPlay, held: Iterable[Any]) -> list[Any]:
    """As a player would hold them."""
    cards, is_by_suit = game.cards, game.rules.play in ("match", "rows", "follow")
    suits = [*cards.pack.suits, ""]
    return sorted(
        held,
        key=lambda card: (
            is_by_suit * suits.index(cards.suit[card]),
            cards.height.get(card, cards.high + 1),
            cards.index[card],
        ),
    )


def hand_zone(
    game: SheddingPlay, state: State, seat: int, viewpoint: pk.Viewpoint, old: Sequence[Any] | None = None
) -> pk.Zone:
    """Cards that are not among the `old` ones come last, and are marked."""
    hand = state.hand[seat]
    zone = pk.zone_picture(state, hand, viewpoint)
    if not viewpoint.sees(hand.watchers):
        return zone
    new = Counter(hand) - Counter(hand if old is None else old)
    return replace(
        zone, rows=in_a_row(_sorted(game, (Counter(hand) - new).elements()), _sorted(game, new.elements()))
    )


def _board(way: RowBuilding, state: State, marked: Collection[Any] = ()) -> pk.Zone:
    """With marked cards, only their rows. Rows too long for a page are cut short."""
    if not (laid := set(state.table)):
        return pk.Zone(word("zone_table"))
    lines = [line for line in way.lines if any(card in marked for card in line)] or way.lines
    centre = min((way.cards.height[card] for card in marked if card in way.cards.height), default=way.start)
    first = max(0, min(centre - _WIDEST // 2, len(lines[0]) - _WIDEST))
    lines = [line[first : first + _WIDEST] for line in lines]
    rows = tuple(tuple(pk.Spot((card,) * (card in laid), card in marked) for card in line) for line in lines)
    return pk.Zone(word("zone_table" if lines == way.lines else "part_of_table"), "grid", rows)


def _middle(game: SheddingPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> list[pk.Zone]:
    """What lay on the table, and beside it what has been played."""
    way, before, plays = game.way, turn.before, turn.facts("played")
    played = [card for facts in plays for card in facts["cards"]]
    if isinstance(way, RowBuilding):
        return [_board(way, turn.after, set(turn.after.table) - set(before.table))]
    if isinstance(way, Piling):
        zones, taken = [], [facts["pile"] for facts in turn.facts("took")]
        for n, pile in enumerate(way.piles(before), 1):
            new = [facts["cards"][0] for facts in plays if facts["pile"] == n]
            zones.append(
                pk.Zone(word("nth_pile", number=n), rows=in_a_row([] if n in taken else pile[:1], new))
            )
        return zones + [
            pk.Zone(word("zone_taken"), "hand", in_a_row(way.piles(before)[n - 1][::-1]), begins_row=True)
            for n in taken
        ]
    if game.rules.play == "pairs":
        others = [facts["to"] for facts in turn.facts("drew_from")]
        return [hand_zone(game, before, seat, viewpoint) for seat in others]
    if isinstance(way, Climbing):
        last = [pk.Zone(word("zone_table"), rows=in_a_row(way.last_play(before)))] * bool(
            before.size or not played
        )
        return last + [pk.Zone(word("just_played"), rows=in_a_row([], played))] * bool(played)
    stock = [pk.zone_picture(before, before.deck, viewpoint)] if before.deck else []
    label, lying, pack = word("zone_table"), list(before.table), game.cards.pack
    if game.rules.play == "match":
        lying = lying[:1]
        label = (
            word("table_with_suit", suit=pack.suit_name(pack.suits[before.suit - 1]))
            if before.suit
            else label
        )
    return [*stock, pk.Zone(label, rows=in_a_row(lying, played))]


def turn_scene(game: SheddingPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
    before, after, seat = turn.before, turn.after, turn.before.seat
    if (scored := turn.facts("scored")) and game.rules.scoring.by == "cards":
        return pk.Scene(_reckoning(game, after, scored[0]["results"], viewpoint))
    if turn.facts("dealt"):
        return pk.Scene(pk.Tabletop((hand_zone(game, after, seat, viewpoint),)))
    if turn.facts("exchanged"):
        return pk.Scene(_exchange(game, turn, viewpoint))
    hand = hand_zone(game, after, seat, viewpoint, before.hand[seat])
    middle, moves = _middle(game, turn, viewpoint), []
    if game.rules.play == "pairs":
        moves = [pk.Move(pk.Where(0), pk.Where(1), word("arrow_draw"))] * len(middle)
        pairs = [
            pk.Zone(word("zone_discard"), rows=in_a_row([], each["cards"])) for each in turn.facts("paired")
        ]
        moves += [pk.Move(pk.Where(1), pk.Where(2), word("arrow_throw"))] * len(pairs)
        return pk.Scene(pk.Tabletop((*middle, replace(hand, begins_row=True), *pairs), tuple(moves)))
    if turn.facts("dropped_out") and game.rules.play == "rows":
        return pk.Scene(pk.Tabletop(tuple(middle)))
    if game.rules.play == "piles":
        middle, hand = [_noted(each, "note_played") for each in middle], _noted(hand, "note_drawn")
    has_many_piles = game.rules.play == "piles" and len(middle) > _MOST_BESIDE_A_HAND
    is_below = (game.rules.play == "rows" or has_many_piles) and not turn.facts("took")
    return pk.Scene(pk.Tabletop((*middle, replace(hand, begins_row=is_below))))


def parted_with(turn: pk.Turn[State]) -> Iterator[Any]:
    moves: list[Any] = []
    for kind, _, facts in turn.events:
        if kind == "table.move":
            moves += facts["carried"]
        elif zone := _PARTINGS.get(kind):
            own = (each for each in moves if each.source.zone == "hand" and each.source.seat == facts["seat"])
            yield from (each for each in own if each.target.zone == zone)
            moves = []


def _exchange(game: SheddingPlay, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    """What the player gets, then what they give back, over the hand that this leaves them."""
    seat, zones = turn.before.seat, []
    moves = [each for facts in turn.facts("table.move") for each in facts["carried"]]
    for key, is_got in (("after_exchange", True), ("before_exchange", False)):
        way = [each for each in moves if (each.target.seat == seat) == is_got]
        faces = (each.piece if viewpoint.sees(each.seen) else pk.back_of(each.piece) for each in way)
        zones.append(pk.Zone(word(key, name=viewpoint.name(seat)), rows=in_a_row([], faces)))
    hand = hand_zone(game, turn.after, seat, viewpoint, turn.before.hand[seat])
    return pk.Tabletop((*zones, replace(hand, begins_row=True)))


def _noted(zone: pk.Zone, note: str) -> pk.Zone:
    """Both played and drawn cards are marked, so each says which it is."""
    rows = (
        tuple(replace(spot, note=word(note)) if spot.is_marked else spot for spot in row) for row in zone.rows
    )
    return replace(zone, rows=tuple(rows))


def _reckoning(game: SheddingPlay, state: State, results: list[Any], viewpoint: pk.Viewpoint) -> pk.Tabletop:
    zones = []
    for seat, _, points in results:
        held = (*state.hand[seat], *(state.taken[seat] if game.rules.piles.take else ()))
        label = word("seat_scores", name=viewpoint.name(seat), points=points)
        zones.append(pk.Zone(label, "hand", in_a_row(_sorted(game, held))))
    if game.rules.scoring.column and game.cards.pack.is_own:
        # Overlapping cards would hide their points, so one seat's are spread out.
        nearest = min(zones, key=lambda zone: abs(len(zone.spots) - SPREAD))
        zones = [replace(nearest, shape="row")]
    return pk.Tabletop(tuple(zones))


def figures(game: SheddingPlay, seed: str, players: int) -> dict[str, pk.Scene]:
    cards, way = game.cards, game.way
    state, viewpoint = game.set_up(players, seed, 1), pk.Viewpoint(0)
    others = [replace(hand_zone(game, state, seat, viewpoint), shape="pile") for seat in state.seats[1:]]
    middle = [pk.zone_picture(state, state.deck, viewpoint)] if state.deck and game.rules.has_stock else []
    if isinstance(way, RowBuilding):
        others, middle = [], [*middle, _board(way, state)]
    elif isinstance(way, Piling):
        others = []
        middle += (pk.Zone(word("nth_pile", number=n + 1)) for n in range(len(way.directions)))
    elif game.rules.play == "match":
        middle.append(pk.Zone(word("zone_table"), rows=in_a_row(state.table[:1])))
    mine = replace(hand_zone(game, state, 0, viewpoint), begins_row=game.rules.play == "piles" or not middle)
    mine = mine if others else replace(mine, label=word("own_hand"))
    middle = [replace(zone, begins_row=not n) for n, zone in enumerate(middle)]
    rising = list({cards.height[card]: card for card in reversed(cards.plain)}.values())
    shown = [*sorted(rising, key=cards.height.__getitem__)[:_LONGEST_ORDER], *cards.each_once(cards.wild)[:1]]
    return {
        "order": pk.Scene(pk.Tabletop((pk.Zone(word("weak_to_strong"), "hand", in_a_row(shown)),))),
        "setup": pk.Scene(
            pk.Tabletop((*others, *middle, *[mine] * (game.rules.play != "rows" or not state.table)))
        ),
    }
