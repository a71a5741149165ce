"""The squares as they are played: each with its events, and the roads and leaps that leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.caches import cached_property
from printkit.games.race.phrases import GOAL, MOVES, Happening, Way
from printkit.games.race.settings import RaceRules, SquareSettings
from printkit.problems import Problem, problem
from printkit.rules.settings import Dice

_ON_ROADS = ("forward", "back", "repeat", "must_stop")
_MOST_FORKS = 40


class Stop(NamedTuple):
    """`events` leaves out `must_stop`, which acts on the way. With `moves_on`, a pawn does not stay."""

    events: tuple[Happening, ...]
    must_stop: bool
    moves_on: bool
    wait: Happening | None
    roads: tuple[Way, ...]
    leaps: tuple[Way, ...]

    def leap(self, dice: Sequence[int]) -> int | None:
        pair, total = tuple(sorted(dice)), sum(dice)
        fitting = [way for way in self.leaps if way.dice == pair] or [
            way for way in self.leaps if total in way.faces
        ]
        return fitting[0].square if fitting else None


@dataclass(frozen=True)
class Route:
    """The squares by number, and the seed and number that scattered them, if any did."""

    squares: tuple[SquareSettings, ...]
    dice: Dice
    has_roads: bool
    origin: tuple[str, int] | None = None
    ignored: str = ""
    """A kind of event that does nothing, to see whether it matters."""

    @classmethod
    def listed(cls, rules: RaceRules) -> "Route":
        listed, plain = dict(zip(rules.numbers(), rules.squares, strict=True)), SquareSettings()
        squares = tuple(listed.get(number, plain) for number in range(rules.goal + 1))
        return cls(squares, rules.dice, rules.layout != "panels")

    def __deepcopy__(self, memo: object) -> "Route":
        return self

    def __fingerprint__(self) -> object:
        return self.origin

    @cached_property
    def goal(self) -> int:
        return len(self.squares) - 1

    @cached_property
    def stops(self) -> list[Stop]:
        return [self._stop(number, square) for number, square in enumerate(self.squares)]

    def _stop(self, number: int, square: SquareSettings) -> Stop:
        def cut(faces: tuple[int, ...], possible: range) -> tuple[int, ...]:
            return tuple(each for each in faces if each in possible) if len(faces) == 20 else faces

        def ways(typed: tuple[Way, ...], possible: range) -> tuple[Way, ...]:
            return tuple(Way(self.square(way.square), cut(way.faces, possible), way.dice) for way in typed)

        every = [each._replace(faces=cut(each.faces, self.dice.totals)) for each in square.happenings]
        every = [each for each in every if each.kind != self.ignored]
        events = tuple(each for each in every if each.kind != "must_stop")
        onward = (Way(number + 1),) if self.has_roads and number < self.goal else ()
        return Stop(
            events,
            len(events) < len(every),
            any(
                each.kind in MOVES and each.kind != "swap" and each.who in ("self", "everyone")
                for each in events
            ),
            next((each for each in events if each.kind in ("wait_for", "wait_for_help")), None),
            ways(square.roads, self.dice.faces) or onward,
            ways(square.leap_ways, self.dice.totals),
        )

    def square(self, number: int | None) -> int:
        return self.goal if number == GOAL else number or 0

    @cached_property
    def behind(self) -> list[list[int]]:
        """For each square, those whose roads lead to it."""
        found: list[list[int]] = [[] for _ in self.squares]
        for number, stop in enumerate(self.stops):
            for square in dict.fromkeys(way.square for way in stop.roads):
                found[square].append(number)
        return found

    @cached_property
    def is_one_road(self) -> bool:
        return self.has_roads and all(stop.roads == (Way(n + 1),) for n, stop in enumerate(self.stops[:-1]))

    @cached_property
    def to_go(self) -> list[int]:
        """The fewest squares to the goal, by which the leader is known. With no roads, the fewest leaps."""
        found, waiting = {self.goal: 0}, [self.goal]
        for square in waiting:
            leaping = (
                n for n, stop in enumerate(self.stops) if any(way.square == square for way in stop.leaps)
            )
            for earlier in self.behind[square] if self.has_roads else leaping:
                if earlier not in found:
                    found[earlier] = found[square] + 1
                    waiting.append(earlier)
        return [found.get(number, len(self.squares)) for number in range(len(self.squares))]

    def destination(self, number: int) -> int:
        """Where a square's events are sure to take a pawn: nowhere else, if a fork or a card has a say."""
        here = number
        for each in (each for each in self.stops[number].events if each.who in ("self", "everyone")):
            steps = each.value or 0
            if each.kind == "go_to":
                here = self.square(each.value)
            elif each.kind in ("forward", "back") and self.is_one_road:
                here += steps if each.kind == "forward" else -steps
            elif each.kind in ("forward", "back"):
                for _ in range(steps):
                    ways = (
                        [way.square for way in self.stops[here].roads]
                        if each.kind == "forward"
                        else self.behind[here]
                    )
                    if len(ways) > 1:
                        return number
                    here = ways[0] if ways else here
        return here

    def slips(self, rules: RaceRules) -> Iterator[Problem]:
        """What is wrong with one square, for this board and these dice."""
        for number, stop in enumerate(self.stops):
            jumps = (self.square(each.value) for each in stop.events if each.kind == "go_to")
            for end in (*(way.square for way in (*stop.roads, *stop.leaps)), *jumps):
                if not 0 <= end <= self.goal:
                    yield problem("off_the_board", key=rules.key_of(number), square=end, goal=self.goal)
                    return
        for number, stop in enumerate(self.stops):
            yield from self._slips(rules, number, stop)
        if (forks := sum(len(stop.roads) > 1 for stop in self.stops)) > _MOST_FORKS:
            yield problem("too_many", key=("squares",), name="next", count=forks, high=_MOST_FORKS)

    def _slips(self, rules: RaceRules, number: int, stop: Stop) -> Iterator[Problem]:
        square, ends = self.squares[number], [way.square for way in stop.roads]
        if not 0 <= (end := self.destination(number)) <= self.goal:
            yield problem("off_the_board", key=rules.key_of(number), square=end, goal=self.goal)
        if number in ends or any(
            (each.kind, each.value, each.who) == ("go_to", number, "self") for each in stop.events
        ):
            yield problem("ring_of_jumps", key=rules.key_of(number), ring=f"{number} → {number}")
        if len(set(ends)) < len(ends):
            yield problem("listed_twice", key=rules.key_of(number, "next"), name=max(ends, key=ends.count))
        faces = sorted(face for way in stop.roads for face in way.faces)
        if faces and faces != list(self.dice.faces):
            yield problem("faces_of_a_fork", key=rules.key_of(number, "next"), high=self.dice.sides)
        totals = [face for way in stop.leaps for face in way.faces]
        pairs = (way.dice for way in stop.leaps if way.dice)
        if (
            len(set(totals)) < len(totals)
            or not set(totals) <= set(self.dice.totals)
            or any(len(pair) != self.dice.count or not set(pair) <= set(self.dice.faces) for pair in pairs)
        ):
            yield problem(
                "impossible_roll",
                key=rules.key_of(number, "leaps"),
                low=self.dice.totals[0],
                high=self.dice.totals[-1],
            )
        if stop.wait and not set(stop.wait.faces) <= {*self.dice.faces, *self.dice.totals}:
            yield problem(
                "impossible_roll", key=rules.key_of(number, "event"), low=1, high=self.dice.totals[-1]
            )
        layout = f"`layout: {rules.layout}`"
        for column in ("next", "at") if rules.layout in ("grid", "panels") else ():
            if getattr(square, column):
                yield problem("settings_clash", key=rules.key_of(number, column), name=column, other=layout)
        for each in (each for each in square.happenings if each.kind in _ON_ROADS and not self.has_roads):
            yield problem("settings_clash", key=rules.key_of(number, "event"), name=each.kind, other=layout)
