"""The track as an issue lists it or as a seed scatters it, and whether a game on it can end."""

from collections.abc import Iterator

from msgspec.structs import replace

from printkit.games.race.settings import RaceRules, SquareSettings, destination
from printkit.games.race.turn import Route, Standings, advance
from printkit.problems import BadInput, Problem, problem
from printkit.rules.streams import normal_seed, shuffled
from printkit.rules.table import SilentTable

SCATTER = "printkit-scatter-1"
_ATTEMPTS = 200


def listed_track(rules: RaceRules) -> Route:
    listed = dict(zip(rules.numbers(), rules.squares, strict=True))
    return Route(tuple(listed.get(number, SquareSettings()) for number in range(rules.goal + 1)))


def scattered_track(rules: RaceRules, listed: Route, seed: str, number: int) -> Route:
    """The first attempt that gives a sound board. docs/compatibility.md states the algorithm."""
    for attempt in range(1, _ATTEMPTS + 1):
        squares = _scatter(listed, seed, number, attempt)
        if squares and not any(track_faults(rules, track := Route(squares, (normal_seed(seed), number)))):
            return track
    raise BadInput(problem("cannot_scatter", attempts=_ATTEMPTS))


def _scatter(listed: Route, seed: str, number: int, attempt: int) -> tuple[SquareSettings, ...] | None:
    squares = list(listed.squares)
    movable = [n for n in range(1, listed.goal) if squares[n].event != "must_stop"]
    free = [
        int(item.split("|")[1])
        for item in shuffled((f"{attempt}|{n}" for n in movable), seed, number, SCATTER)
    ]
    reach = {n: destination(n, squares[n]) - n for n in movable if squares[n].event}
    for old in sorted(reach, key=lambda n: (-abs(reach[n]), n)):
        square = listed.squares[old]
        to_start = square.event == "go_to" and square.value == 0
        new = next((n for n in free if to_start or 0 <= n + reach[old] <= listed.goal), None)
        if new is None:
            return None
        free.remove(new)
        squares[new] = (
            replace(square, value=new + reach[old]) if square.event == "go_to" and not to_start else square
        )
    for old, new in zip((n for n in movable if n not in reach), sorted(free), strict=True):
        squares[new] = listed.squares[old]
    return tuple(squares)


def track_faults(rules: RaceRules, track: Route) -> Iterator[Problem]:
    def key(square: int) -> tuple[str | int, ...]:
        return ("squares", rules.numbers().index(square)) if square in rules.numbers() else ("squares",)

    if rules.rulings.chain and (ring := _ring(track)):
        yield problem("ring_of_jumps", key=key(ring[0]), ring=" → ".join(map(str, ring)))
    elif stuck := _stuck(rules, track):
        yield problem("goal_out_of_reach", key=key(max(stuck)), square=max(stuck))


def _ring(track: Route) -> list[int]:
    for start in range(track.goal):
        seen = [start]
        while (end := destination(seen[-1], track.squares[seen[-1]])) != seen[-1]:
            if end in seen:
                return [*seen[seen.index(end) :], end]
            seen.append(end)
    return []


def _stuck(rules: RaceRules, track: Route) -> set[int]:
    """The squares that a pawn can reach and from which it can never reach the goal, found by playing."""
    onward: dict[int, set[int]] = {track.goal: set()}
    waiting, table = [0], SilentTable()
    while waiting:
        if (square := waiting.pop()) not in onward:
            onward[square] = set()
            for steps in range(rules.dice.count, rules.dice.count * rules.dice.sides + 1):
                state = Standings.at_start(track, 1)
                state.pawns[0] = square
                advance(rules, state, steps, table)
                onward[square].add(state.pawns[0])
            waiting += onward[square]
    stuck = set(onward) - {track.goal}
    while freed := {square for square in stuck if onward[square] - stuck}:
        stuck -= freed
    return stuck
