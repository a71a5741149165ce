"""A position in the tabletop's notation: a key for each zone and counter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

import msgspec

from printkit.problems import BadInput, Key, problem
from printkit.rules.cards import Card
from printkit.rules.game import seat_index
from printkit.rules.notation import read_rows
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import Die, FaceDown, Piece, Spot
from printkit.rules.settings import Settings, about
from printkit.rules.stock import identity, written
from printkit.rules.tabletop_state import TabletopState, back_of
from printkit.rules.zones import Grid, Pieces, ZonePlan
from printkit.tabletop.box import GameBox

_Typed = tuple[Pieces, list[Piece | None], Key]


def position_type(plans: Mapping[str, ZonePlan]) -> type[Settings]:
    fields: list[tuple[str, Any, Any]] = []
    for name, plan in plans.items():
        one: Any = int if plan.shape == "counter" else str
        what = "number" if plan.shape == "counter" else "pieces, as in a diagram"
        kind: Any = tuple[one, ...] if plan.each else one
        help = about(f"{'For each seat, its' if plan.each else 'Its'} {what}.")
        fields.append((name, Annotated[kind | None, help], None))
    fields += [
        ("seat", Annotated[int, about("Whose turn it is.", 1)], 1),
        ("round", Annotated[int, about("The round.", 1)], 1),
        ("over", Annotated[bool, about("Whether the game has ended.")], False),
    ]
    made = msgspec.defstruct("Position", fields, bases=(Settings,), frozen=True, omit_defaults=True)
    assert issubclass(made, Settings)
    return made


def write_position(
    box: GameBox, kind: type[Settings], state: TabletopState, opening: TabletopState
) -> Settings:
    """A zone that is as empty as at the start is left out, and so is a counter that has not changed."""
    values: dict[str, Any] = {"seat": state.seat + 1, "round": state.round, "over": state.over}
    for name, plan in state.plans.items():
        now, then = (getattr(each, name) if plan.each else [getattr(each, name)] for each in (state, opening))
        if plan.shape == "counter":
            listed: list[Any] = list(map(int, now)) if now != then else []
        else:
            is_used = name != "box" and (plan.holds or any(zone.filled() for zone in (*now, *then)))
            listed = [_text(box, zone) for zone in now] if is_used else []
        if listed:
            values[name] = tuple(listed) if plan.each else listed[0]
    return kind(**values)


def _text(box: GameBox, zone: Pieces) -> str:
    def word(piece: Piece | None, number: int) -> str:
        if piece is None:
            return "."
        name, is_up = box.name_of(piece), number in zone.sight.up
        if _has_backs(zone) and isinstance(piece, Card | OwnPiece):
            return name if is_up else f"?{name}"
        return f"*{name}*" if is_up else name

    words = list(map(word, zone, zone.numbers))
    width = zone.plan.size[0] or len(words) or 1
    return " / ".join(" ".join(words[n : n + width]) for n in range(0, len(words), width))


def _has_backs(zone: Pieces) -> bool:
    """Whether each of its cards is written face down or face up. A pile's or a hand's need no `?`."""
    return zone.plan.shape in ("row", "grid") and zone.plan.seen_by != "all"


def read_position(box: GameBox, position: Any, state: TabletopState) -> TabletopState:
    """`state` is the game as it is set up. Zones that are left out keep what the others have not taken."""
    typed: list[_Typed] = []
    marked: list[tuple[Pieces, int]] = []
    for name, plan in state.plans.items():
        if (given := getattr(position, name)) is None:
            continue
        if plan.each and len(given) > state.players:
            raise BadInput(problem("too_many_seats", key=(name,), players=state.players))
        if plan.shape == "counter":
            setattr(state, name, [*given, *getattr(state, name)[len(given) :]] if plan.each else given)
            continue
        for seat, zone in enumerate(getattr(state, name) if plan.each else [getattr(state, name)]):
            key: Key = (name, seat) if plan.each else (name,)
            text = (*given, *[""] * state.players)[seat] if plan.each else given
            spots = _read(box, zone, text, key)
            typed.append((zone, [spot.pieces[0] if spot.pieces else None for spot in spots], key))
            marked += ((zone, index) for index, spot in enumerate(spots) if spot.is_marked and spot.pieces)
    _lay(state, typed)
    _see_afresh(state, typed, {zone.numbers[index] for zone, index in marked})
    state.seat = seat_index(position.seat, state.players)
    state.round, state.over = position.round, position.over
    if state.direction not in (1, -1):
        raise BadInput(problem("unknown_value", key=("direction",), name=state.direction, known="1, -1"))
    return state


def _read(box: GameBox, zone: Pieces, text: str, key: Key) -> list[Spot]:
    try:
        rows = read_rows(text, box.stock)
    except BadInput as error:
        raise BadInput(*(replace(each, key=key) for each in error.problems)) from None
    spots = [spot for row in rows for spot in row]
    if not isinstance(zone, Grid):
        return [Spot((piece,), spot.is_marked) for spot in spots for piece in spot.pieces]
    columns, height = zone.plan.size
    if spots and (list(map(len, rows)) != [columns] * height or any(len(spot.pieces) > 1 for spot in spots)):
        raise BadInput(problem("grid_shape", key=key, columns=columns, rows=height))
    return spots or [Spot()] * len(zone)


def _lay(state: TabletopState, typed: Sequence[_Typed]) -> None:
    """Named pieces are found first, and then any that will do for each `?`. The rest are out of play."""
    rewritten = {zone.at for zone, _, _ in typed}
    nearest = sorted(state.zones, key=lambda zone: zone.at not in rewritten)
    spare = {zone.numbers[index]: zone[index] for zone in nearest for index in zone.filled()}
    laid: dict[tuple[int, int], tuple[Any, int]] = {}
    places = [
        (z, index, piece, key)
        for z, (_, pieces, key) in enumerate(typed)
        for index, piece in enumerate(pieces)
        if piece
    ]
    for z, index, piece, key in sorted(places, key=lambda place: isinstance(identity(place[2]), FaceDown)):
        number = next((n for n, each in spare.items() if _will_do(each, identity(piece))), None)
        if number is None:
            raise BadInput(problem("none_left", key=key, name=written(identity(piece))))
        found = spare.pop(number)
        laid[z, index] = piece if isinstance(piece, Die) else found, number
    for zone in (each for each in state.zones if each.at not in rewritten):
        for index in reversed(zone.filled()):
            if spare.pop(zone.numbers[index], None) is None:
                zone.lift(index)
    for z, (zone, pieces, _) in enumerate(typed):
        zone.fill(laid.get((z, index), (None, None)) for index in range(len(pieces)))
    for number, piece in spare.items():
        state.box.lay(piece, number)


def _will_do(piece: Piece, wanted: Piece) -> bool:
    if isinstance(wanted, FaceDown):
        return isinstance(piece, Card | OwnPiece) and (wanted.like is None or back_of(piece) == wanted)
    return identity(piece) == wanted


def _see_afresh(state: TabletopState, typed: Sequence[_Typed], marked: set[int]) -> None:
    """A written position has no past, so each seat knows only what it can see, and each card's back."""
    sight, backs = state.sight, dict[object, int]()
    sight.up = frozenset(marked).union(
        number
        for zone, pieces, _ in typed
        for piece, number in zip(pieces, zone.numbers, strict=True)
        if _has_backs(zone) and isinstance(piece, Card | OwnPiece)
    )
    for zone in state.zones:
        for index in zone.filled():
            number, piece = zone.numbers[index], zone[index]
            sight.seen[number] = sight.everyone if number in sight.up else zone.watchers
            sight.packs[number] = backs.setdefault((type(piece), back_of(piece)), len(backs))
