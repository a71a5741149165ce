"""The small picture beside an item of a list: what matters in an example, some pieces, or a drawing."""

import re
from contextlib import suppress
from typing import Any

from printkit.problems import BadInput
from printkit.rules.model import Turn
from printkit.rules.notation import check_stock, read_rows
from printkit.rules.own_pieces import OwnPiece
from printkit.rules.scenes import (
    Art,
    Die,
    FaceDown,
    Glimpse,
    Groups,
    Piece,
    Scene,
    Spot,
    Square,
    Stakes,
    Strip,
    Tabletop,
    Zone,
)
from printkit.rules.stock import Stock, name_key

_MOST_SHOWN = 5
_SUBJECT = re.compile(r"(?:「|[^“.]*“)([^」”]+)[」”]|([^:：\s]{1,12})[:：]")
_RANKS = (*"a23456789jqk", "10")


def of_art(name: str) -> Glimpse:
    return Glimpse((_spots(Art(name)),))


def of_pieces(typed: str, stock: Stock) -> Glimpse:
    """In the notation of a diagram's line, with `->` between stages."""
    stages = [sum(read_rows(each, stock), ()) for each in re.split("->|→", typed)]
    for stage in stages:
        check_stock([Zone("", rows=(stage,))], stock)
    return Glimpse(tuple(filter(None, stages)))


def of_subject(words: str, stock: Stock) -> Glimpse | None:
    """The card that an item begins by naming, as in 「くも」は or 8：, or that an English sentence quotes."""
    named = _SUBJECT.match(words)
    key = name_key(next(filter(None, named.groups()))) if named else ""
    with suppress(BadInput):
        cards = [*stock.all_named(key)[:1]] or [stock.piece(f"{key}S" if key in _RANKS else key)]
        return Glimpse((_spots(*cards),))
    return None


def of_turn(topic: str, turn: Turn[Any], scene: Scene) -> Glimpse:
    """It is empty if the scene has nothing that can be shown small."""
    part, dice = scene.part, _spots(*(_dice_of(topic, turn) or scene.dice))
    stages: tuple[tuple[Spot, ...], ...] = (dice,)
    if isinstance(part, Strip) and part.board:
        tiles = (*(each.tile for each in part.board.squares), *part.board.other_signs)
        tile = next((each for each in tiles if each and each.sign == topic), None)
        return Glimpse(square=Square(0, tile=tile) if tile else None)
    if isinstance(part, Strip):
        stages += (_spots(*(each.card for each in part.squares if each.card and each.taken)),)
    elif isinstance(part, Tabletop):
        stages += (_marked(part),)
    elif isinstance(part, Stakes) and not dice:
        stages = (_spots(*map(Die, part.rolls[-1].dice)),)
    elif isinstance(part, Groups) and part.groups and not dice:
        stages = (_spots(*part.groups[-1].pieces),)
    return Glimpse(tuple(each[: _MOST_SHOWN + 1] for each in stages if each))


def _spots(*pieces: Piece) -> tuple[Spot, ...]:
    return tuple(Spot((piece,)) for piece in pieces)


def _dice_of(topic: str, turn: Turn[Any]) -> list[Die]:
    """Of the one roll, in a turn of many, that set this rule off."""
    for event in turn.events:
        is_named = any(isinstance(each, list | tuple) and topic in each for each in event.facts.values())
        dice = event.facts.get("dice")
        if (is_named or event.rule == topic) and isinstance(dice, list | tuple):
            return [Die(pips) for pips in dice if isinstance(pips, int)]
    return []


def _marked(table: Tabletop) -> tuple[Spot, ...]:
    """The marked pieces of the first zone that has any, with their neighbours if they are few."""
    zones = sorted(table.zones, key=lambda zone: not any(spot.is_marked for spot in zone.spots))
    spots = next((held for zone in zones if (held := [each for each in zone.spots if each.pieces])), [])
    marked = [each for each in spots if each.is_marked]
    if marked and any(isinstance(each.pieces[0], FaceDown) for each in spots):
        return tuple(sorted(marked, key=_place_in_its_set))
    if len(spots) <= _MOST_SHOWN or not marked:
        return tuple(spots[:_MOST_SHOWN])
    if len(marked) > 1:
        return tuple(Spot(each.pieces) for each in marked)
    start = max(0, min(spots.index(marked[0]) - 1, len(spots) - 3))
    return tuple(spots[start : start + 3])


def _place_in_its_set(spot: Spot) -> int:
    """So that the halves of a picture meet."""
    piece = spot.pieces[0]
    return piece.design.members.index(piece) if isinstance(piece, OwnPiece) else 0
