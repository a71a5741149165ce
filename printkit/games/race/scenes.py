"""Pictures of a `race` game."""

from itertools import pairwise
from typing import Literal

from printkit.games.race.settings import RaceRules, destination
from printkit.games.race.turn import Route, Standings
from printkit.rules.model import Turn
from printkit.rules.scenes import Arrow, Die, Label, Scene, Square, Stand, Strip, Tile, Trail, word

_CONTEXT = 7


def square_of(track: Route, number: int, marked: bool = False) -> Square:
    square = track.squares[number]
    reach = destination(number, square) - number
    tone: Literal["", "good", "bad", "special"] = ""
    note: Label = ""
    if square.event:
        note = word(f"{square.event}_note", value=1 if square.value is None else square.value)
        bad = reach < 0 or square.event in ("miss_turn", "lose")
        tone = "bad" if bad else "special" if square.event in ("must_stop", "gain") else "good"
    role: Literal["", "start", "goal"] = "start" if number == 0 else "goal" if number == track.goal else ""
    return Square(number, role=role, taken=marked, tile=Tile(square.text, square.picture, note, tone))


def trail(rules: RaceRules, track: Route) -> Trail:
    ends = ((n, destination(n, square)) for n, square in enumerate(track.squares))
    jumps = tuple(Arrow(start, end, dashed=end < start) for start, end in ends if start != end)
    return Trail(tuple(square_of(track, n) for n in range(track.goal + 1)), jumps, rules.layout)


def turn_scene(turn: Turn[Standings], result: Label) -> Scene:
    before, seat, track = turn.before, turn.before.seat, turn.before.track
    start, end = before.pawns[seat], turn.after.pawns[seat]
    arrows, shown, landed = [], {start}, start
    for moved in turn.facts("moved"):
        path, landed = moved["path"], moved["path"][-1]
        onward = [start, *path[: path.index(max(path)) + 1]]
        if len(onward) > _CONTEXT:
            arrows.append(Arrow(start, onward[-1], str(len(onward) - 1)))
        else:
            arrows += [Arrow(a, b, str(n)) for n, (a, b) in enumerate(pairwise(onward), 1)]
        if landed != onward[-1]:
            arrows.append(Arrow(onward[-1], landed, dashed=True))
    arrows += [Arrow(jumped["start"], jumped["end"], dashed=True) for jumped in turn.facts("jumped")]
    pawns = [Stand(seat, end)]
    if start != end:
        pawns.append(Stand(seat, start, ghost=True))
    pawns += [Stand(met["seat"], met["end"]) for met in turn.facts("met")]
    shown |= {n for arrow in arrows for n in (arrow.start, arrow.end)} | {pawn.square for pawn in pawns}
    if turn.facts("stayed"):
        shown.add(track.goal)
    nearby = sorted(
        set(range(track.goal + 1)) - shown, key=lambda n: (not min(shown) < n < max(shown), abs(n - landed))
    )
    shown.update(nearby[: max(0, _CONTEXT - len(shown))])
    squares = tuple(square_of(track, n, marked=n == end and start != end) for n in sorted(shown))
    strip = Strip(squares, tuple(pawns), tuple(arrows), (min(shown) > 0, max(shown) < track.goal))
    return Scene(strip, tuple(Die(pips) for pips in turn.facts("rolled")[0]["dice"]), result)
