"""The table of a seat that plays on screen."""

from collections.abc import Callable
from dataclasses import replace

from printkit.games.push_luck.settings import PushLuckRules
from printkit.games.push_luck.turn import Banks
from printkit.rules.model import SeatView, Turn
from printkit.rules.scenes import Scene, Tabletop, Zone, word


def table_scenes(
    rules: PushLuckRules, view: SeatView[Banks], scene: Callable[[Turn[Banks]], Scene]
) -> list[Scene]:
    """The stakes of the turn that is being played, or else of the last one."""
    counters = (
        Zone(word("bank_head"), "counter", number=view.state.banked[view.seat]),
        Zone(word("goal"), "counter", number=rules.goal),
    )
    turns = [view.turn] if view.turn.events else view.recent[-1:]
    stakes = (
        replace(scene(each), result=word("turn_of", name=view.name(each.before.seat))) for each in turns
    )
    return [Scene(Tabletop(counters)), *stakes]
