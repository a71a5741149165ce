"""The pieces that a special rule moves or shows, for a family whose own picture of a turn lacks them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from printkit.rules.model import Turn
from printkit.rules.scenes import Label, Scene, Spot, Tabletop, Zone, word
from printkit.rules.table import Carried
from printkit.rules.tabletop_state import TabletopState, back_of
from printkit.rules.vocabulary import HouseRule
from printkit.rules.zones import At
from printkit.tabletop.pictures import Viewpoint, as_held, zone_name

_MOST_SPREAD = 3


def by_effects(turn: Turn[TabletopState], rules: Mapping[str, HouseRule]) -> Iterator[Carried]:
    """The family's tidying follows the last effect with nothing between, so each move must fit its rule."""
    rule, counts = None, Counter[tuple[At, At]]()
    for kind, name, facts in turn.events:
        if not kind.startswith("table."):
            rule, counts = rules.get(name) if kind == "fired" else None, Counter()
        elif rule and kind == "table.show" and rule.then == "show":
            yield from (each._replace(target=each.source) for each in facts["carried"])
        elif rule and kind == "table.move":
            ends = {"take": (rule.pile, rule.zone), "put": (rule.zone, rule.pile)}
            wanted = (rule.zone, rule.zone) if rule.needs_other else ends.get(rule.then)
            for each in facts["carried"]:
                counts[route := (each.source, each.target)] += 1
                is_within = rule.then == "swap" or counts[route] <= rule.count
                if is_within and (each.source.zone, each.target.zone) == wanted:
                    yield each


def with_handed(scene: Scene, moves: Sequence[Carried], state: TabletopState, viewpoint: Viewpoint) -> Scene:
    """With a zone more for each way that these pieces went, face down if the reader's seat did not see."""
    if not (moves and isinstance(scene.part, Tabletop)):
        return scene
    routes: dict[tuple[At, At], list[Carried]] = {}
    for each in moves:
        routes.setdefault((each.source._replace(cell=None), each.target._replace(cell=None)), []).append(each)
    zones = []
    for (source, target), carried in routes.items():
        faces = (each.piece if viewpoint.sees(each.seen) else back_of(each.piece) for each in carried)
        is_few = len(carried) <= _MOST_SPREAD
        spots = tuple(Spot((face,), is_few) for face in sorted(faces, key=as_held))
        zones.append(Zone(_label(source, target, state, viewpoint), "row" if is_few else "hand", (spots,)))
    return replace(scene, part=replace(scene.part, zones=(*scene.part.zones, *zones)))


def _label(source: At, target: At, state: TabletopState, viewpoint: Viewpoint) -> Label:
    giver, taker = ("" if each.seat is None else viewpoint.name(each.seat) for each in (source, target))
    if source == target:
        return word("handed_shown", name=giver)
    if giver and taker:
        return word("handed_over", giver=giver, taker=taker)
    if taker:
        return word("handed_taken", name=taker, zone=zone_name(state, source.zone))
    return word("handed_put", name=giver, zone=zone_name(state, target.zone))
