"""Pictures of a `race` game."""

from dataclasses import replace
from itertools import islice, pairwise
from typing import Literal

from printkit.games.race.phrases import KINDS, Happening
from printkit.games.race.route import Route
from printkit.games.race.settings import RaceRules
from printkit.games.race.standings import Standings
from printkit.rules.model import Turn
from printkit.rules.scenes import (
    Arrow,
    Die,
    Exit,
    Label,
    Scene,
    Square,
    Stand,
    Strip,
    Terrain,
    Tile,
    Trail,
    word,
)

_MOST_HOPS = 7
_MOST_FORK_DICE = 2
_Tone = Literal["", "good", "bad", "special"]


def note_of(track: Route, event: Happening) -> Label:
    value = track.square(event.value) if event.kind == "go_to" else event.value or 1
    note = word(f"{event.kind}_note", value=value, faces=event.faces, who=event.who)
    return note if event.who == "self" or event.kind == "swap" else word("note_for", who=event.who, note=note)


def _tone(track: Route, number: int, event: Happening) -> _Tone:
    if event.kind == "go_to" and track.to_go[track.square(event.value)] > track.to_go[number]:
        return "bad"
    return _usual_tone(event.kind)


def _usual_tone(kind: str) -> _Tone:
    if kind in ("back", "miss_turn", "lose", "wait_for", "wait_for_help"):
        return "bad"
    return "good" if kind in ("forward", "go_to", "roll_again", "repeat") else "special"


def square_of(track: Route, number: int) -> Square:
    square, stop = track.squares[number], track.stops[number]
    events = [*[Happening("must_stop")] * stop.must_stop, *stop.events]
    notes = [note_of(track, each) for each in events]
    ways = stop.leaps or (stop.roads if len(stop.roads) > 1 and stop.roads[0].faces else ())
    exits = tuple(Exit(way.square, way.faces or way.dice, bool(way.dice)) for way in ways)
    fork = "" if len(stop.roads) < 2 else "dice_fork" if stop.roads[0].faces else "fork"
    if fork:
        notes.append(word(f"{fork}_note"))
    role: Literal["", "start", "goal"] = "start" if number == 0 else "goal" if number == track.goal else ""
    note = notes[0] if len(notes) == 1 else word("notes", notes=notes) if notes else ""
    is_said = square.event and square.event not in KINDS and not (square.text or fork)
    tile = Tile(
        square.text,
        square.picture,
        word("as_typed", words=square.event, usual=note) if is_said else note,
        _tone(track, number, events[0]) if events else "special" if fork else "",
        events[0].kind if events else fork,
        exits,
    )
    return Square(number, role=role, tile=tile)


def trail(rules: RaceRules, track: Route) -> Trail:
    jumps = []
    for number, stop in enumerate(track.stops):
        end = track.destination(number)
        # On a winding road, squares that are counted need no arrow.
        if end != number and (rules.layout == "grid" or any(each.kind == "go_to" for each in stop.events)):
            jumps.append(Arrow(number, end, dashed=track.to_go[end] > track.to_go[number]))
    board = rules.board
    pins = tuple((n, *square.pin) for n, square in enumerate(track.squares) if square.at)
    return Trail(
        tuple(square_of(track, n) for n in range(track.goal + 1)),
        tuple(jumps),
        rules.layout,
        roads=None
        if track.is_one_road
        else tuple((n, way.square) for n, stop in enumerate(track.stops) for way in stop.roads),
        terrain=Terrain(board.size, board.picture, board.course, pins, board.scenery, board.seed),
        other_signs=tuple(Tile(tone=_usual_tone(kind), sign=kind) for kind in (*KINDS, "fork", "dice_fork")),
    )


def turn_scene(turn: Turn[Standings], board: Trail, result: Label) -> Scene:
    before, after, seat, goal = turn.before, turn.after, turn.before.seat, turn.before.track.goal
    start, end = before.pawns[seat], after.pawns[seat]
    arrows = []
    for kind, _, facts in turn.events:
        if kind in ("moved", "repeated"):
            path = [facts["start"], *facts["path"]]
            onward, landed = path[: path.index(goal) + 1] if goal in path else path, path[-1]
            if len(onward) > _MOST_HOPS or kind == "repeated":
                arrows.append(Arrow(onward[0], onward[-1], str(len(onward) - 1)))
            else:
                arrows += [Arrow(a, b, str(n)) for n, (a, b) in enumerate(pairwise(onward), 1)]
            if landed != onward[-1]:
                arrows.append(Arrow(onward[-1], landed, dashed=True))
        elif kind in ("jumped", "leapt", "swapped", "turned_back"):
            arrows.append(Arrow(facts["start"], facts["end"], dashed=kind != "leapt"))
    arrows = [each for each in arrows if each.start != each.end]
    others = {
        facts["seat"]
        for kind, _, facts in turn.events
        if kind in ("met", "jumped", "swapped", "relieved", "turned_back")
    }
    pawns = [Stand(seat, end), *([Stand(seat, start, ghost=True)] if start != end else [])]
    pawns += (Stand(other, after.pawns[other]) for other in sorted(others - {seat}))
    shown = {n for arrow in arrows for n in (arrow.start, arrow.end)} | {pawn.square for pawn in pawns}
    shown |= {goal} if turn.facts("stayed") else set()
    shown |= {way.square for facts in turn.facts("turned") for way in before.track.stops[facts["fork"]].roads}
    idle = (who for who in range(before.players) if who not in (seat, *others))
    pawns += (Stand(who, after.pawns[who]) for who in idle if after.pawns[who] in shown)
    squares = tuple(replace(board.squares[n], taken=n == end != start) for n in sorted(shown))
    strip = Strip(squares, tuple(pawns), tuple(arrows), (min(shown) > 0, max(shown) < goal), board)
    at_forks = (Die(facts["face"], "chosen") for facts in turn.facts("turned") if facts["face"])
    dice = (*map(Die, turn.facts("rolled")[0]["dice"]), *islice(at_forks, _MOST_FORK_DICE))
    return Scene(strip, dice, result)
