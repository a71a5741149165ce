"""Everything that a game comes with, and where each piece lies before the set-up."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from printkit.caches import cached_property
from printkit.problems import BadInput, problem, unknown
from printkit.rules.cards import Card
from printkit.rules.own_pieces import OwnPiece, OwnSet
from printkit.rules.scenes import Die, Pawn, Piece, Thing
from printkit.rules.stock import Stock, identity, written
from printkit.rules.tabletop_state import TabletopState
from printkit.rules.zones import Grid, Pieces, Sight, ZonePlan


class GameBox:
    def __init__(
        self, plans: Mapping[str, ZonePlan], sets: Mapping[str, OwnSet], most: int, sides: int
    ) -> None:
        self._plans, self._sets, self._most, self._sides = plans, sets, most, sides
        self._unpacked: dict[int, TabletopState] = {}
        self._names: dict[Piece, str] = {}

    def unpacked(self, players: int) -> TabletopState:
        """With each zone's own pieces in it, in order, and known to everybody."""
        if players not in self._unpacked:
            state = TabletopState(self._plans, players, Sight(players, ("", 1), self._sides))
            for zone in state.zones:
                self._fill(zone)
            pieces = pieces_in(state)
            state.sight.has_copies = len(set(pieces)) < len(pieces)
            state.sight.has_dice = any(type(piece) is Die for piece in pieces)
            for piece, count in Counter(pieces).items():
                if isinstance(piece, OwnPiece) and count > piece.count:
                    raise BadInput(problem("too_few_copies", piece.place, name=written(piece), count=count))
            self._unpacked[players] = state
        return self._unpacked[players].copy()

    def _fill(self, zone: Pieces) -> None:
        holds = zone.plan.holds
        holds = holds(zone.at.seat or 0) if callable(holds) else holds
        if isinstance(holds, str) and holds not in self._sets:
            raise BadInput(unknown("no_such_set", holds, self._sets))
        pieces: list[Any] = list(self._sets[holds].copies if isinstance(holds, str) else holds)
        if isinstance(zone.plan.holds, str) and zone.plan.each:
            pieces = self._share(self._sets[zone.plan.holds])
        for piece in pieces:
            is_a_gap = piece is None and isinstance(zone, Grid)
            if not (is_a_gap or isinstance(piece, Card | OwnPiece | Thing | Die | Pawn)):
                raise BadInput(problem("not_a_piece", name=repr(piece)[:40], zone=zone.at.zone))
        if isinstance(zone, Grid):
            if len(pieces) > (cells := zone.plan.size[0] * zone.plan.size[1]):
                raise BadInput(problem("too_many", name=zone.at.zone, count=len(pieces), high=cells))
            pieces += [None] * (cells - len(pieces))
        zone.fill((each, None if each is None else zone.sight.add()) for each in pieces)

    def _share(self, own: OwnSet) -> list[OwnPiece]:
        """One seat's equal part of a deck that is printed for the most players."""
        for piece in (each for each in own.pieces if each.count % self._most):
            raise BadInput(problem("cannot_be_shared", piece.place, name=written(piece), players=self._most))
        return [piece for piece in own.pieces for _ in range(piece.count // self._most)]

    @cached_property
    def counts(self) -> Counter[Piece]:
        """For the most players."""
        return Counter(pieces_in(self.unpacked(self._most)))

    @cached_property
    def stock(self) -> Stock:
        household: dict[Piece, float] = {
            piece: count for piece, count in self.counts.items() if not isinstance(piece, OwnPiece)
        }
        return Stock(household, tuple(self._sets.values()), self._sides)

    def name_of(self, piece: Piece) -> str:
        """As the notation reads it back."""
        if isinstance(piece, Die):
            return f"[{piece.pips}]"
        if piece not in self._names:
            self._names[piece] = next(name for name in _names(piece) if self._reads_as(name, piece))
        return self._names[piece]

    def _reads_as(self, name: str, piece: Piece) -> bool:
        try:
            return not isinstance(piece, OwnPiece) or self.stock.piece(name) is piece
        except BadInput:
            return False


def pieces_in(state: TabletopState) -> list[Piece]:
    return [identity(piece) for zone in state.zones for piece in zone if piece is not None]


def _names(piece: Piece) -> list[str]:
    name = written(piece)
    if not isinstance(piece, OwnPiece):
        return [name]
    deck, is_one_word = piece.design.id, name and not set(name) & set(" ,、，")
    plain = [name, name + piece.cell("value"), f"{deck}/{name}"] if is_one_word else []
    return [*plain, f"{deck}#{piece.design.members.index(piece) + 1}"]
