"""The `race` family."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self, get_args

from msgspec import structs

from printkit.games.race import captions, scenes
from printkit.games.race.settings import EventKind, RaceRules, destination
from printkit.games.race.tracks import listed_track, scattered_track, track_faults
from printkit.games.race.turn import Route, Standings, is_over, take_turn
from printkit.problems import BadInput, Problem, problem
from printkit.rules.dice import dice_sheet, table_things
from printkit.rules.game import Game, Narrator, SpecialRule, by_seat, seat_index
from printkit.rules.model import Turn
from printkit.rules.scenes import Art, Board, Deal, Group, Groups, Label, Pawn, Piece, Scene, Word, word
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import SeededDeal, Settings, about
from printkit.rules.table import Table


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


class Race(Game[RaceRules, Standings, Position], Narrator):
    rules_type = RaceRules
    position_type = Position
    topics = ("moved", "arrived")

    def __init__(self, rules: RaceRules) -> None:
        super().__init__(rules)
        self._listed = listed_track(rules)
        self._events = [
            kind for kind in get_args(EventKind) if any(each.event == kind for each in rules.squares)
        ]
        self._house_rules = {name: rule for name, rule in rules.special.items() if rule.enabled}
        effects = {*self._events, *(rule.then for rule in self._house_rules.values())}
        self._point_squares = "gain" in effects or "lose" in effects
        self._for_points = self._point_squares or any(rules.arrival_points)

    def faults(self) -> Iterator[Problem]:
        return track_faults(self.rules, self._listed)

    def set_up(self, players: int, seed: str | None, number: int) -> Standings:
        return Standings.at_start(self._track(seed, number), players)

    def take_turn(self, state: Standings, table: Table) -> None:
        take_turn(self.rules, self._for_points, self.totals, state, table)

    def score(self, state: Standings, seat: int) -> Score:
        if not self._for_points:
            return Score((ScoreLine(word("squares_reached"), state.pawns[seat], pieces=(Pawn(seat),)),))
        lines = []
        if self._point_squares:
            pictures = [
                each.picture for each in self._listed.squares if each.event == "gain" and each.picture
            ]
            pieces = (Art(pictures[0]) if pictures else Pawn(seat),)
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
        )
        state.over = is_over(state, self._for_points)
        if sorted(state.arrived) != at_goal or (state.seat in at_goal and not state.over):
            raise BadInput(problem("bad_arrivals", key=("arrived",)))
        return state

    def write_position(self, state: Standings) -> Position:
        pawns, points, resting = (
            tuple(each) if any(each) else () for each in (state.pawns, state.points, state.resting)
        )
        board = SeededDeal(*state.track.origin) if state.track.origin else None
        return Position(
            pawns, points, resting, tuple(seat + 1 for seat in state.arrived), state.seat + 1, board
        )

    def scene(self, turn: Turn[Standings]) -> Scene:
        seat = turn.before.seat
        gain = self.score(turn.after, seat).total - self.score(turn.before, seat).total
        return scenes.turn_scene(turn, word("gain", points=gain) if gain and self._for_points else "")

    def sentences(self, turn: Turn[Standings], names: Sequence[Label]) -> Iterator[Word]:
        return captions.sentences(turn, names)

    def pieces(self, state: Standings) -> list[Piece]:
        return [Pawn(seat) for seat, square in enumerate(state.pawns) if 0 <= square <= state.track.goal]

    def outcome(self, turn: Turn[Standings]) -> dict[str, Any]:
        seat = turn.before.seat
        return {"to": turn.after.pawns[seat], "points": turn.after.points[seat], "pawns": turn.after.pawns}

    def special_rules(self) -> list[SpecialRule]:
        rules = []
        for kind in self._events:
            squares = [n for n, square in enumerate(self._listed.squares) if square.event == kind]
            exceptions = ("too_few_points",) if kind == "lose" else ()
            rules.append(SpecialRule(kind, word(f"{kind}_name"), exceptions, {"squares": squares}))
        return rules + [rule.as_special(name, stop_at_zero=True) for name, rule in self._house_rules.items()]

    def is_won_on_points(self) -> bool:
        return self._for_points

    def without(self, rule: str) -> Self | None:
        if rule in self.rules.special:
            return super().without(rule)
        plain = (
            structs.replace(each, event=None, value=None) if each.event == rule else each
            for each in self.rules.squares
        )
        return self.under(structs.replace(self.rules, squares=tuple(plain)))

    def rulings(self) -> list[str]:
        squares = self._listed.squares
        ends = (end for n, square in enumerate(squares) if (end := destination(n, square)) != n)
        chains = any(squares[end].event not in (None, "must_stop") for end in ends)
        matters = {"finish": True, "chain": chains, "occupied": self.rules.players.max > 1}
        return [name for name in matters if matters[name]]

    def trimmed(self, turn: Turn[Standings]) -> list[Standings]:
        state = turn.before
        alone = [square if seat == state.seat else 0 for seat, square in enumerate(state.pawns)]
        return [replace(state, pawns=alone, resting=[0] * state.players, arrived=[])]

    def facts(self) -> dict[str, Any]:
        return {
            "goal": self._listed.goal,
            "for_points": self._for_points,
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        dice, pawns = table_things(self.rules)
        things = [Group((Art("board"),), word("board"), word("sheets_count", count=1)), dice, pawns]
        if self._for_points:
            things.append(Group((Art("pencil"),), word("pencil"), word("for_scores")))
        return {
            "cover": Scene(Groups((Group(dice.pieces), Group(pawns.pieces[:3])))),
            "components": Scene(Groups(tuple(things))),
            "board": Scene(scenes.trail(self.rules, self._listed)),
        }

    def deal(self, seed: str, number: int) -> Deal:
        return dice_sheet(self.rules.dice, seed, number)

    def board(self, seed: str | None, number: int) -> Board:
        return Board((scenes.trail(self.rules, self._track(seed, number)),))

    def _track(self, seed: str | None, number: int) -> Route:
        return self._listed if seed is None else scattered_track(self.rules, self._listed, seed, number)
