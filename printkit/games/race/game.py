"""The `race` family."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress, count
from typing import Annotated, Any, Self

from printkit.caches import cached_property
from printkit.games.race import captions, scenes, screen
from printkit.games.race.chance import ChanceDeck
from printkit.games.race.outlook import Crossroads, Outlook
from printkit.games.race.phrases import KINDS, Happening
from printkit.games.race.puzzlers import puzzlers
from printkit.games.race.review import review
from printkit.games.race.route import Route
from printkit.games.race.settings import RaceRules
from printkit.games.race.standings import Standings
from printkit.games.race.tracks import scattered_track, track_faults
from printkit.games.race.turn import Rival, Throw
from printkit.problems import BadInput, Problem, problem
from printkit.rules.dice import dice_sheet, table_things
from printkit.rules.game import Game, Narrator, SpecialRule, by_seat, seat_index
from printkit.rules.house_rules import apply_house_rules
from printkit.rules.model import SeatView, Turn
from printkit.rules.scenes import (
    Art,
    Board,
    Deal,
    Die,
    Group,
    Groups,
    Label,
    Pawn,
    Piece,
    Scene,
    Trail,
    Word,
    word,
)
from printkit.rules.score import Award, Score, ScoreLine
from printkit.rules.settings import SeededDeal, Settings, about
from printkit.rules.table import Table

_JUMPS = ("forward", "back", "go_to")
_GAMES_ON_A_SHEET, _FEW_CHANGES = 5, 28


class Position(Settings, frozen=True, omit_defaults=True):
    pawns: Annotated[tuple[int, ...], about("Each seat's square; 0 is the start.")] = ()
    points: Annotated[
        tuple[Annotated[int, about("Points.", 0)], ...], about("Each seat's points so far.")
    ] = ()
    resting: Annotated[
        tuple[Annotated[int, about("Turns.", 0, 9)], ...], about("Turns each seat has yet to miss.")
    ] = ()
    arrived: Annotated[tuple[int, ...], about("The seats at the goal, in the order they got there.")] = ()
    seat: Annotated[int, about("Whose turn it is.", 1)] = 1
    board: Annotated[SeededDeal | None, about("The seed and number of a scattered board.")] = None
    held: Annotated[
        tuple[int, ...], about("The seats that wait, for a roll or for help, where they are.")
    ] = ()
    drawn: Annotated[tuple[str, ...], about("The chance cards that have left the pile.")] = ()


class Race(Game[RaceRules, Standings, Position], Narrator):
    rules_type = RaceRules
    position_type = Position
    topics = ("moved", "arrived")
    uses_sets = finds_proofs = True

    def __init__(self, rules: RaceRules) -> None:
        super().__init__(rules)
        self._listed = Route.listed(rules)
        self._house_rules = {name: rule for name, rule in rules.special.items() if rule.enabled}
        self._scattered = lru_cache(8)(
            lambda seed, number: replace(
                scattered_track(rules, Route.listed(rules), ChanceDeck(rules, self.sets), seed, number),
                ignored=self._listed.ignored,
            )
        )
        self._trails: dict[object, Trail] = {}
        self._advice: dict[object, dict[Crossroads, dict[int, float]]] = {}

    @cached_property
    def _cards(self) -> ChanceDeck:
        return ChanceDeck(self.rules, self.sets)

    @cached_property
    def _happenings(self) -> list[Happening]:
        found = [each for square in self._listed.squares for each in square.happenings]
        is_drawn = any(each.kind == "chance" for each in found)
        return found + [each for events in self._cards.events.values() for each in events if is_drawn]

    @cached_property
    def _kinds(self) -> list[str]:
        return [kind for kind in KINDS if any(each.kind == kind for each in self._happenings)]

    @cached_property
    def _point_squares(self) -> bool:
        return bool({"gain", "lose"} & {*self._kinds, *(rule.then for rule in self._house_rules.values())})

    @cached_property
    def _for_points(self) -> bool:
        return self._point_squares or any(self.rules.arrival_points)

    @cached_property
    def _prize(self) -> Art | None:
        pictures = (self._listed.squares[n].picture for n in self._squares_with("gain"))
        return next((Art(each) for each in pictures if each), None)

    @cached_property
    def _puzzlers(self) -> dict[str, Any]:
        return puzzlers(self.rules.rulings, self._listed, self._cards)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.rules.rulings, self._listed, self._cards)

    def faults(self) -> Iterator[Problem]:
        faults = list(self._cards.faults("chance" in self._kinds))
        if "chance" in self._kinds and not (faults or self._cards.cards):
            faults.append(
                problem("no_chance_cards", key=self.rules.key_of(self._squares_with("chance")[0], "event"))
            )
        return iter(faults) if faults else track_faults(self.rules, self._listed, self._cards)

    def review(self) -> tuple[list[Problem], list[Problem]]:
        return review(self.rules, self._listed, self._cards, self._outlook, self._for_points)

    def set_up(self, players: int, seed: str | None, number: int) -> Standings:
        return Standings.at_start(self._track(seed, number), players)

    def take_turn(self, state: Standings, table: Table) -> None:
        dice = table.roll(self.rules.dice.count, self.rules.dice.sides)
        table.note("rolled", dice=dice)
        throw = Throw(self.rules.rulings, self._cards, state, table)
        throw.play(dice)
        if state.pawns.count(state.track.goal) > len(state.arrived):
            for seat in ((state.seat + n) % state.players for n in range(state.players)):
                if state.pawns[seat] == state.track.goal and seat not in state.arrived:
                    state.arrived.append(seat)
                    table.note("arrived", place=len(state.arrived), seat=seat)
        state.judge(self._for_points)
        if state.over and any(state.held) and (state.is_stuck or (self._for_points and state.racing())):
            table.note("all_held")
        again = throw.again and state.seat not in state.arrived
        if self._house_rules:
            again |= apply_house_rules(
                self._house_rules,
                [dice],
                state.seat,
                self.totals(state),
                table,
                state.points,
                state.resting,
                lambda seat: not (state.over or seat in state.arrived or state.needs_help(seat)),
            )
        if not (again or state.over):
            state.pass_turn(table)

    def winners(self, state: Standings) -> list[int]:
        return list(range(state.players)) if state.is_stuck else super().winners(state)

    def gain(self, state: Standings, option: Any) -> float:
        """A road is worth what a lone pawn can expect of it. The rival to pick is the one furthest on."""
        track = state.track
        if isinstance(option, Rival):
            return -track.to_go[state.pawns[option.seat]]
        if track.origin not in self._advice:
            outlook, prizes = Outlook(self.rules.rulings, track, self._cards), self.rules.arrival_points
            # A turn saved is worth about half a place at the goal.
            for_a_turn = (max(prizes) - min(prizes[: self.rules.players.max])) / 6 if prizes else 0
            for_points = outlook.choices(1, for_a_turn + 0.01) if self._point_squares else None
            self._advice[track.origin] = dict(for_points or outlook.choices(0, 1) or ())
        roads = self._advice[track.origin].get(option.crossroads)
        return roads[option.square] if roads else -track.to_go[option.square]

    def score(self, state: Standings, seat: int) -> Score:
        if not self._for_points:
            return Score((ScoreLine(word("squares_reached"), state.pawns[seat], pieces=(Pawn(seat),)),))
        lines = []
        if self._point_squares:
            pieces = (self._prize or Pawn(seat),)
            lines.append(
                ScoreLine(
                    word("points_on_the_way"), state.points[seat], word("points_on_the_way_reminder"), pieces
                )
            )
        if prizes := self.rules.arrival_points:
            points = dict(zip(state.arrived, prizes, strict=False)).get(seat, 0)
            reminder = word("arrival_reminder", values=prizes[: self.rules.players.max])
            lines.append(ScoreLine(word("arrival"), points, reminder, (Pawn(seat),)))
        return Score(tuple(lines))

    def score_rows(self) -> tuple[ScoreLine, ...]:
        """Running totals and the prizes to ring; with no points, the places in several games."""
        if not self._for_points:
            return tuple(
                ScoreLine(
                    word("game_row", number=n + 1),
                    unit=word("rank_unit"),
                    id="game",
                    kind="place",
                    sample=(Die(min(n + 1, self.rules.dice.sides)),),
                )
                for n in range(_GAMES_ON_A_SHEET)
            )
        changes = sum(len(self._squares_with(kind)) for kind in ("gain", "lose", "chance"))
        is_busy = changes > _FEW_CHANGES or self._house_rules
        prizes = enumerate(self.rules.arrival_points[: self.rules.players.max], 1)
        awards = tuple(Award(word("arrived_nth", n=n), points) for n, points in prizes)
        return tuple(
            replace(line, id="arrival", sample=(Art("crown"),), awards=awards)
            if line.label == word("arrival")
            else replace(line, id="way", sample=(self._prize or Art("coin"),), steps=16 if is_busy else 12)
            for line in super().score_rows()
        )

    def read_position(self, written: Position, players: int) -> Standings:
        track = self._track(written.board.seed, written.board.number) if written.board else self._listed
        pawns = by_seat(written, "pawns", players, 0)
        for seat, square in enumerate(pawns):
            if not 0 <= square <= track.goal:
                raise BadInput(problem("off_the_board", key=("pawns", seat), square=square, goal=track.goal))
        at_goal = [seat for seat, square in enumerate(pawns) if square == track.goal]
        state = Standings(
            players=players,
            seat=seat_index(written.seat, players),
            track=track,
            pawns=pawns,
            points=by_seat(written, "points", players, 0),
            resting=by_seat(written, "resting", players, 0),
            arrived=[seat - 1 for seat in written.arrived] or at_goal,
            held=[seat + 1 in written.held for seat in range(players)],
            drawn=self._cards.named(written.drawn),
        )
        if any(not (0 < seat <= players and track.stops[pawns[seat - 1]].wait) for seat in written.held):
            raise BadInput(problem("not_held_there", key=("held",)))
        state.judge(self._for_points)
        if not state.over and state.needs_help(state.seat):
            raise BadInput(problem("not_held_there", key=("seat",)))
        if sorted(state.arrived) != at_goal or (state.seat in at_goal and not state.over):
            raise BadInput(problem("bad_arrivals", key=("arrived",)))
        return state

    def write_position(self, state: Standings) -> Position:
        pawns, points, resting = (
            tuple(each) if any(each) else () for each in (state.pawns, state.points, state.resting)
        )
        board = SeededDeal(*state.track.origin) if state.track.origin else None
        arrived, held = (
            tuple(seat + 1 for seat in seats) for seats in (state.arrived, compress(count(), state.held))
        )
        return Position(
            pawns, points, resting, arrived, state.seat + 1, board, held, self._cards.names(state.drawn)
        )

    def scene(self, turn: Turn[Standings]) -> Scene:
        seat = turn.before.seat
        gain = self.score(turn.after, seat).total - self.score(turn.before, seat).total
        return scenes.turn_scene(
            turn,
            self._trail(turn.before.track),
            word("gain", points=gain) if gain and self._for_points else "",
        )

    def sentences(self, turn: Turn[Standings], names: Sequence[Label]) -> Iterator[Word]:
        yield from captions.sentences(turn, names)
        if not turn.after.is_stuck:
            yield from self.who_won(turn, names)

    def pieces(self, state: Standings) -> list[Piece]:
        return [Pawn(seat) for seat, square in enumerate(state.pawns) if 0 <= square <= state.track.goal]

    def outcome(self, turn: Turn[Standings]) -> dict[str, Any]:
        seat = turn.before.seat
        return {"to": turn.after.pawns[seat], "points": turn.after.points[seat], "pawns": turn.after.pawns}

    def _squares_with(self, kind: str) -> list[int]:
        return [
            n
            for n, square in enumerate(self._listed.squares)
            if any(each.kind == kind for each in square.happenings)
        ]

    def special_rules(self) -> list[SpecialRule]:
        stops = self._listed.stops
        forks = [n for n, stop in enumerate(stops) if len(stop.roads) > 1]
        of_roads = {
            "fork": [n for n in forks if not stops[n].roads[0].faces],
            "dice_fork": [n for n in forks if stops[n].roads[0].faces],
            "leap": [n for n, stop in enumerate(stops) if stop.leaps],
        }
        squares = {kind: found for kind, found in of_roads.items() if found}
        squares |= {kind: self._squares_with(kind) for kind in self._kinds}
        if any(each.who != "self" and each.kind != "swap" for each in self._happenings):
            squares["for_others"] = []
        rules = []
        for kind, found in squares.items():
            name = word(f"{kind}_name") if found else word("on_cards", kind=kind)
            rules.append(SpecialRule(kind, name, ("too_few_points",) * (kind == "lose"), {"squares": found}))
        return rules + [rule.as_special(name, stop_at_zero=True) for name, rule in self._house_rules.items()]

    def is_won_on_points(self) -> bool:
        return self._for_points

    def without(self, rule: str) -> Self | None:
        if rule in self.rules.special:
            return super().without(rule)
        if rule == "act" or rule not in self._kinds:
            return None  # It happens away from the board, or it is the road itself.
        other = self.under(self.rules)
        # Who wins is still decided in the same way, so that only the event itself is missed.
        other._kinds, other._listed = self._kinds, replace(self._listed, ignored=rule)
        other._cards.ignore(rule)
        return other

    def rulings(self) -> list[str]:
        track = self._listed
        ends = [track.destination(n) for n, stop in enumerate(track.stops) if stop.moves_on]
        chains = any(
            track.stops[end].events and "repeat" not in {each.kind for each in track.stops[end].events}
            for end in ends
        )
        chains = chains or any(
            track.stops[track.destination(n)].events for n in range(track.goal) if track.destination(n) != n
        )
        chains = chains or any(
            each.kind in _JUMPS for events in self._cards.events.values() for each in events
        )
        chains = chains or any(
            each.kind in ("forward", "back", "go_to") and each.who in ("everyone", "leader", "trailer")
            for stop in track.stops
            for each in stop.events
        )
        matters = {"finish": track.has_roads, "chain": chains, "occupied": self.rules.players.max > 1}
        return [name for name in matters if matters[name]]

    def can_arise(self, state: Standings) -> bool:
        """Nobody stays on a square that sends them away, unless another event has put them there."""
        doubtful = {square for square in state.pawns if state.track.stops[square].moves_on}
        if not doubtful or state.track.origin or self.facts()["moves_others"]:
            return True
        return doubtful <= self._outlook.stood_on

    def table_scenes(self, view: SeatView[Standings]) -> list[Scene]:
        return [screen.table_scene(view, self._trail(view.state.track))]

    def question(self, view: SeatView[Standings], values: Sequence[Any]) -> Label:
        return screen.question(values[0])

    def choice_steps(self, view: SeatView[Standings], value: Any) -> list[Group]:
        return [screen.choice_step(view, self._trail(view.state.track), value)]

    def oddness(self, turn: Turn[Standings], topics: Collection[str]) -> int:
        """An event that has nobody to happen to teaches nothing."""
        return 3 * len(turn.facts("nobody"))

    def trimmed(self, turn: Turn[Standings]) -> list[Standings]:
        state = turn.before
        alone = [square if seat == state.seat else 0 for seat, square in enumerate(state.pawns)]
        held = [is_held and seat == state.seat for seat, is_held in enumerate(state.held)]
        return [replace(state, pawns=alone, resting=[0] * state.players, arrived=[], held=held, drawn=[])]

    def facts(self) -> dict[str, Any]:
        return {
            "goal": self._listed.goal,
            "for_points": self._for_points,
            "is_one_road": self._listed.is_one_road,
            "has_roads": self._listed.has_roads,
            "has_joins": any(len(each) > 1 for each in self._listed.behind),
            "has_several": any(len(stop.events) > 1 for stop in self._listed.stops)
            or any(len(each) > 1 for each in self._cards.events.values()),
            "whos": sorted({each.who for each in self._happenings if each.kind != "swap"} - {"self"}),
            "swaps_with": sorted({each.who for each in self._happenings if each.kind == "swap"}),
            "has_words": any(square.text for square in self._listed.squares),
            "moves_others": any(each.who != "self" and each.kind in _JUMPS for each in self._happenings),
            **self._puzzlers,
            "cards": (self._cards.own.design.name or word("chance_cards")) if self._cards.own else "",
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        dice, pawns = table_things(self.rules)
        things = [Group((Art("board"),), word("board"), word("sheets_count", count=1)), dice, pawns]
        if self._for_points:
            things.append(Group((Art("pencil"),), word("pencil"), word("for_scores")))
        return {
            "cover": Scene(Groups((Group(dice.pieces), Group(pawns.pieces[:3])))),
            "components": Scene(Groups(tuple(things))),
            "board": Scene(self._trail(self._listed)),
        }

    def deal(self, seed: str, number: int) -> Deal:
        return dice_sheet(self.rules.dice, seed, number)

    def board(self, seed: str | None, number: int) -> Board:
        return Board((self._trail(self._track(seed, number)),))

    def _track(self, seed: str | None, number: int) -> Route:
        return self._listed if seed is None else self._scattered(seed, number)

    def _trail(self, track: Route) -> Trail:
        if track.origin not in self._trails:
            self._trails = {None: self._trails[None]} if None in self._trails else {}
            self._trails[track.origin] = scenes.trail(self.rules, track)
        return self._trails[track.origin]
