"""The table and the choices of a seat that plays on screen."""

from printkit.games.card_track.scenes import position_scene
from printkit.games.card_track.settings import CardTrackRules
from printkit.games.card_track.state import Layout, Move
from printkit.rules.model import SeatView
from printkit.rules.scenes import Die, Group, Scene, Spot, Tabletop, Zone, word
from printkit.rules.steps import Rolled


def table_scenes(view: SeatView[Layout]) -> list[Scene]:
    dice = tuple(Die(pips) for step in view.turn.steps if isinstance(step, Rolled) for pips in step.dice)
    hands = tuple(
        Zone(view.name(seat), "hand", (tuple(Spot((card,)) for card in hand),))
        for seat, hand in enumerate(view.state.hands)
        if hand
    )
    return [Scene(position_scene(view.state).part, dice), Scene(Tabletop(hands), result=word("cards_taken"))]


def choice_step(rules: CardTrackRules, state: Layout, move: Move) -> Group:
    card = state.track[move.path[-1]] if move.path else None
    label = rules.special[move.rule].name if move.rule else word("choice_die", die=move.die)
    return Group((card,) if card else (), label, "" if card else word("choice_stay"))
