"""The board and the choices of a seat that plays on screen."""

from printkit.games.race.standings import Standings
from printkit.games.race.turn import Rival
from printkit.games.race.walk import Turning
from printkit.rules.model import SeatView
from printkit.rules.scenes import Die, Group, Label, Pawn, Scene, Stand, Strip, Trail, word


def table_scene(view: SeatView[Standings], board: Trail) -> Scene:
    pawns = tuple(Stand(seat, square) for seat, square in enumerate(view.state.pawns))
    dice = tuple(Die(pips) for facts in view.turn.facts("rolled") for pips in facts["dice"])
    return Scene(Strip(board.squares, pawns, board=board), dice)


def question(option: Rival | Turning) -> Label:
    if isinstance(option, Rival):
        return word("ask_player")
    fork, left, _ = option.crossroads
    return word("ask_road", fork=fork, left=abs(left), is_back=left < 0)


def choice_step(view: SeatView[Standings], board: Trail, option: Rival | Turning) -> Group:
    if isinstance(option, Rival):
        return Group((Pawn(option.seat),), view.name(option.seat))
    tile = board.squares[option.square].tile
    return Group((), word("choice_road", number=option.square), tile.text if tile else "")
