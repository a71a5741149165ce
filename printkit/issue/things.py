"""What an issue's game is played with: for the 用意するもの row, and for holding diagrams to."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil, inf

from printkit.issue.contents import ThingSettings
from printkit.rules.cards import JOKER, Card, deck, read_cards
from printkit.rules.game import AnyGame
from printkit.rules.no_model import NoModel
from printkit.rules.own_pieces import OwnSet
from printkit.rules.scenes import Die, Group, Groups, Label, Pawn, Piece, Thing, word
from printkit.rules.stock import ANY_DIE, Stock, identity, name_keys

_KINDS = {
    "playing_cards": ("トランプ", "playing cards", "cards"),
    "dice": ("サイコロ", "さいころ", "ダイス", "dice", "die"),
    "pawns": ("コマ", "駒", "pawns", "pawn"),
}
_PICTURES = {
    "pencil": ("えんぴつ", "鉛筆", "ペン", "筆記用具", "pencil", "pencils", "pen"),
    "scissors": ("はさみ", "ハサミ", "scissors"),
    "glue": ("のり", "glue"),
    "timer": ("タイマー", "砂時計", "時計", "ストップウォッチ", "timer"),
    "paper": ("紙", "かみ", "メモ用紙", "paper"),
    "cup": ("紙コップ", "コップ", "cup", "cups", "paper cup", "paper cups"),
    "coin": ("コイン", "チップ", "coin", "coins", "chips"),
    "ball": ("ボール", "ピンポン玉", "ball", "balls"),
    "box": ("箱", "はこ", "空き箱", "box"),
}
_PAWN_SHAPES = 6
_MOST_PACKS = 8
"""A larger count of playing cards is of cards, not of packs."""
_PACK = 54


def kind_of(thing: ThingSettings) -> str:
    keys = name_keys(thing.name)
    return thing.kind or next((kind for kind, names in _KINDS.items() if keys.intersection(names)), "other")


def _as_piece(thing: ThingSettings) -> Thing:
    keys = name_keys(thing.name)
    usual = next((picture for picture, names in _PICTURES.items() if keys.intersection(names)), "")
    return Thing(thing.name, thing.picture or usual)


def thing_group(thing: ThingSettings, players: int) -> Group:
    kind, count = kind_of(thing), thing.count
    pieces: Sequence[Piece] = [_as_piece(thing)]
    if not thing.picture:
        drawn: dict[str, Sequence[Piece]] = {
            "playing_cards": read_cards("AS KH 7D"),
            "dice": [Die(min(pips, thing.sides)) for pips in (1, 5, 3)[: count or 1]],
            "pawns": [Pawn(seat) for seat in range(min(count or players, players, 4))],
        }
        pieces = drawn.get(kind, pieces)
    is_packs = kind == "playing_cards" and (count or 0) <= _MOST_PACKS
    usual = "packs" if is_packs else "cards" if kind == "playing_cards" else _as_piece(thing).picture
    amount: Label = word("thing_count", count=count, unit=thing.unit, kind=usual) if count else ""
    return Group(tuple(pieces), thing.name, thing.note or amount)


def set_name(own: OwnSet) -> Label:
    design = own.design
    if design.name or (len(own.pieces) == 1 and design.shape != "card" and "name" in own.pieces[0].cells):
        return design.name or own.pieces[0].name
    return word("own_cards" if design.shape == "card" else "own_tokens")


def set_group(own: OwnSet) -> Group:
    kind = "cards" if own.design.shape == "card" else "tokens"
    return Group(
        own.samples(3), set_name(own), word("thing_count", count=own.count, unit=own.design.unit, kind=kind)
    )


def stock_of(game: AnyGame, things: Sequence[ThingSettings], sets: Collection[OwnSet], seed: str) -> Stock:
    """With no model, a pack of cards, dice and pawns are at hand even if the issue does not list them."""
    players = game.rules.players.max
    household, sides = (
        ({}, 6) if isinstance(game, NoModel) else (_of_the_model(game, seed), game.rules.dice.sides)
    )
    for thing in things:
        household |= _copies(kind_of(thing), thing, players)
        sides = thing.sides if kind_of(thing) == "dice" and isinstance(game, NoModel) else sides
    at_hand: dict[Piece, float] = {}
    for kind in _KINDS if isinstance(game, NoModel) else ():
        at_hand |= _copies(kind, ThingSettings(""), players)
    return Stock(at_hand | household, tuple(sets), sides, frozenset(at_hand.keys() - household.keys()))


def _copies(kind: str, thing: ThingSettings, players: int) -> dict[Piece, float]:
    count = thing.count
    if kind == "playing_cards":
        packs = (count or 1) if (count or 1) <= _MOST_PACKS else ceil((count or 1) / _PACK)
        return {**dict.fromkeys(deck(), packs), JOKER: 2 * packs}
    if kind == "pawns":
        return {
            Pawn(seat): ceil(count / players) if count else inf for seat in range(min(players, _PAWN_SHAPES))
        }
    return {ANY_DIE if kind == "dice" else _as_piece(thing): count or inf}


def _of_the_model(game: AnyGame, seed: str) -> dict[Piece, float]:
    """A model need not count among its pieces the dice and pawns that its book shows."""
    counts = Counter(map(identity, game.pieces(game.set_up(game.rules.players.max, seed, 1))))
    shown = getattr(game.figures(seed).get("components"), "part", None)
    pictured = (
        [piece for group in shown.groups for piece in group.pieces] if isinstance(shown, Groups) else []
    )
    for piece in pictured:
        if isinstance(piece, Die | Pawn):
            counts[identity(piece)] = max(
                counts[identity(piece)], game.rules.dice.count if isinstance(piece, Die) else 1
            )
    if not pictured and not any(isinstance(each, Card) for each in counts):
        counts[ANY_DIE] = max(counts[ANY_DIE], game.rules.dice.count)
    return dict(counts)
