"""A family that declares its zones, set-up, turn and score. All else that a `Game` needs is derived here."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Literal

import msgspec

from printkit.caches import cached_property
from printkit.problems import Problem, problem, unknown
from printkit.rules.game import Game, SpecialRule
from printkit.rules.model import SeatView, Turn
from printkit.rules.scenes import Deal, Piece, Scene, Word, word
from printkit.rules.score import Score, ScoreLine
from printkit.rules.settings import MAX_SPECIAL_RULES, Players, Settings, about, too_many
from printkit.rules.sides import EACH_ALONE, Sides, player_counts
from printkit.rules.table import Carried, NoMove, Table
from printkit.rules.tabletop_state import BUILT_IN, Redealer, TabletopState
from printkit.rules.vocabulary import EFFECTS, HouseRule
from printkit.rules.zones import ZonePlan
from printkit.tabletop import handed, positions, sheets
from printkit.tabletop.box import GameBox, pieces_in
from printkit.tabletop.captions import Teller, piece_name
from printkit.tabletop.pictures import Viewpoint, in_brief, table_picture, turn_picture, zone_name
from printkit.tabletop.rehearsal import Rehearsal, SetUpTable, is_deadlocked, rehearsed
from printkit.tabletop.settings import TabletopRules
from printkit.tabletop.special import Effect, pieces_named, seats_meant, special_faults
from printkit.tabletop.things import pack_facts, starting_pieces
from printkit.tabletop.witness import Witness

_GAMES_ON_A_SHEET = _DEALS_COMPARED = 8
_RESERVED = (
    *BUILT_IN,
    *dir(TabletopState),
    "plans",
    "sight",
    "zones",
    "is_stuck",
    "players",
    "counter_names",
)


class TabletopGame(Game[Any, TabletopState, Any]):
    rules_type: type[Any] = TabletopRules
    players: ClassVar[int | tuple[int, int]] = (2, 4)
    """How many the game can be played by. An issue may narrow that."""
    usual_players: ClassVar[tuple[int, int] | None] = None
    """For an issue that does not say, if that is not all of them."""
    zones: Mapping[str, ZonePlan]
    sides: Sides = EACH_ALONE
    uses_sets = finds_proofs = True
    default_bot = "lookahead"
    rare_topics: ClassVar[tuple[str, ...]] = ()
    """Those that a few random games may not show. All others are found by playing."""
    rehearsed_turns: ClassVar[int] = 3_000
    """About how long it is played to find its topics. A family that lists them all needs few."""
    search_effort: ClassVar[int] = 1
    """For a family with small, quick turns: how many times the usual number `search` may imagine."""
    advises_search: ClassVar[bool] = False
    """Whether `search` follows `advise` in its own imagined turns. That must then read nothing hidden."""
    tells_moves: ClassVar[bool] = True
    """False for a family whose notes tell the whole of a turn."""
    events: ClassVar[tuple[str, ...] | None] = None
    """The notes that a special rule may name as its `event`. By default, any."""

    def __init_subclass__(cls) -> None:
        field = (
            "players",
            Annotated[Players, about("How many can play.", ja="あそべる人数。")],
            Players(*_range_of(cls.usual_players or cls.players)),
        )
        cls.rules_type = msgspec.defstruct(
            cls.rules_type.__name__, [field], bases=(cls.rules_type,), frozen=True
        )

    def __init__(self, rules: Any) -> None:
        super().__init__(rules)
        listed: dict[str, HouseRule] = getattr(rules, "special", {})
        self._specials = {name: rule for name, rule in listed.items() if rule.enabled}
        self._ends_turns = self._writes("after_turn")
        self._has_leavers = self._writes("is_playing")

    def lay_out(self, state: TabletopState, table: Table) -> None:
        """Deal. Each zone that nobody sees has been shuffled."""

    @abstractmethod
    def turn(self, state: TabletopState, table: Table) -> int | None:
        """Play one turn of `state.seat`. Return the seat that plays next, if it is not the next in order."""

    def advise(self, view: TabletopState, values: Sequence[Any]) -> Sequence[float]:
        """What each of a choice's values is worth, for `greedy`: as `gain`, but for all of them at once."""
        return [self.gain(view, value) for value in values]

    @property
    def gives_advice(self) -> bool:
        return self._writes("advise")

    def after_turn(self, state: TabletopState, table: Table) -> int | None:
        """What must wait for the special rules, such as ending the game. It may say who plays next."""
        return None

    def is_playing(self, state: TabletopState, seat: int) -> bool:
        """A seat that is not has no turns, and special rules can only change its points."""
        return True

    def points(self, state: TabletopState, seat: int) -> int:
        return int(state.over and not state.is_stuck and self.has_won(state, seat))

    def has_won(self, state: TabletopState, seat: int) -> bool:
        """Of a finished game that is not won on points. If nobody has, it is a tie, or a loss to the game."""
        return False

    @cached_property
    def plans(self) -> dict[str, ZonePlan]:
        return {**self.zones, **BUILT_IN}

    @cached_property
    def box(self) -> GameBox:
        return GameBox(self.plans, self.sets, self.rules.players.max, self.rules.dice.sides)

    @cached_property
    def player_counts(self) -> list[int]:
        """The numbers of players that the issue allows, and that its sides can be made of."""
        return player_counts(self)

    @cached_property
    def rehearsal(self) -> Rehearsal:
        return rehearsed(self)

    @cached_property
    def position_type(self) -> type[Settings]:  # type: ignore[override]
        return positions.position_type(self.plans)

    @cached_property
    def needs_opening(self) -> bool:  # type: ignore[override]
        table = SetUpTable("", 1)
        self.prepare(state := self.unpacked(player_counts(self)[-1]), table)
        return bool(state.sight.shuffles or table.has_rolled)

    @cached_property
    def topics(self) -> tuple[str, ...]:  # type: ignore[override]
        found = dict.fromkeys((*self.rehearsal.topics, *self.rare_topics))
        return tuple(topic for topic in found if topic not in self._specials)

    @property
    def counts_points(self) -> bool:
        return self._writes("points") or self._writes("score")

    def _writes(self, method: str) -> bool:
        return getattr(type(self), method) is not getattr(TabletopGame, method)

    def faults(self) -> Iterator[Problem]:
        if faults := list(self._declaration_faults()):
            yield from faults
            return
        self.unpacked(self.rules.players.max)
        for name, rule in self._specials.items():
            yield from special_faults(self, rule, ("special", name))

    def _declaration_faults(self) -> Iterator[Problem]:
        low, high = _range_of(self.players)
        for key, count in (("min", self.rules.players.min), ("max", self.rules.players.max)):
            if not low <= count <= high:
                yield problem("player_count", key=("players", key), count=count, low=low, high=high)
        if not (self.counts_points or self._writes("has_won") or self._writes("winners")):
            yield problem("family_incomplete", name=type(self).__name__, missing="points / has_won")
        for name, plan in self.zones.items():
            if name in _RESERVED or not (name.isidentifier() and isinstance(plan, ZonePlan)):
                yield problem("bad_zone", name=name)
            elif plan.seen_by not in (known := ("all", "nobody", "owner")[: 2 + plan.each]):
                yield unknown("unknown_value", plan.seen_by, known)
        yield from too_many("special", self._specials, MAX_SPECIAL_RULES)

    def unpacked(self, players: int) -> TabletopState:
        return self.box.unpacked(players)

    def shuffle_hidden(self, state: TabletopState, table: Table) -> None:
        for zone in state.zones:
            if not zone.watchers:
                table.shuffle(zone)

    def prepare(self, state: TabletopState, table: Table) -> None:
        self.shuffle_hidden(state, table)
        self.lay_out(state, table)

    def set_up(self, players: int, seed: str | None, number: int) -> TabletopState:
        state = self.unpacked(players)
        state.sight.origin = seed or "", number
        self.prepare(state, SetUpTable(seed or "", number))
        return state

    def take_turn(self, state: TabletopState, table: Table) -> None:
        witness = Witness(table, state) if table.listening or self._specials else None
        try:
            following = self.turn(state, witness or table)
        except NoMove:
            following = None
            (witness or table).note("stayed")
            state.over = state.is_stuck = is_deadlocked(self, state)
        if witness:
            following = self._apply_specials(state, witness, following)
        if self._ends_turns and (named := self.after_turn(state, witness or table)) is not None:
            following = named
        if not state.over:
            own = state.__dict__
            seat = (own["seat"] + own["direction"] if following is None else following) % own["players"]
            is_skipped = self._has_leavers or own["resting"][seat]
            own["seat"] = self._after_rests(state, witness or table, seat) if is_skipped else seat
        if witness:
            witness.note_counters()
            if state.over:
                witness.note("game_over")

    def _after_rests(self, state: TabletopState, table: Table, seat: int) -> int:
        playing = [each for each in state.seats if self.is_playing(state, each)]
        while playing and (seat not in playing or state.resting[seat] > 0):
            if seat in playing:
                state.resting[seat] -= 1
                table.note("table.rest", seat=seat)
            seat = (seat + state.direction) % state.players
        return seat

    def _apply_specials(self, state: TabletopState, table: Witness, following: int | None) -> int | None:
        """All are judged before any applies, so that no rule sets off another."""
        table.note_counters()
        meant = [
            (name, rule, seats_meant(self, rule.when, state, table.events))
            for name, rule in self._specials.items()
        ]
        for name, rule, seats in meant:
            for seat in seats:
                if rule.then not in ("gain", "lose") and (state.over or not self.is_playing(state, seat)):
                    continue
                table.fire(name)
                effect = Effect(self, rule, state, table, seat)
                if not effect.apply():
                    table.note("table.nothing")
                following = seat if effect.goes_again else following
        return following

    def score(self, state: TabletopState, seat: int) -> Score:
        return Score((ScoreLine(word("own_points"), self.points(state, seat)),))

    def tally(self, state: TabletopState, seat: int) -> Score:
        score = super().tally(state, seat)
        if not (state.bonus[seat] or any(rule.then in ("gain", "lose") for rule in self._specials.values())):
            return score
        return replace(score, lines=(*score.lines, ScoreLine(zone_name(state, "bonus"), state.bonus[seat])))

    def totals(self, state: TabletopState) -> list[int]:
        if self._is_scored_plainly:
            return [self.points(state, seat) + extra for seat, extra in enumerate(state.bonus)]
        return super().totals(state)

    @cached_property
    def _is_scored_plainly(self) -> bool:
        return not (self._writes("score") or self.rules.use_head_starts)

    def winners(self, state: TabletopState) -> list[int]:
        if state.is_stuck:
            return self.sides.when_stuck(state.players)
        if self.is_won_on_points():
            return super().winners(state)
        sides = self.sides.seats(state.players)
        won = [seat for side in sides if any(self.has_won(state, each) for each in side) for seat in side]
        return sorted(won) or (self.sides.when_stuck(state.players) if len(sides) > 1 else [])

    def is_won_on_points(self) -> bool:
        return not self._writes("has_won")

    def pieces(self, state: TabletopState) -> list[Piece]:
        return pieces_in(state)

    def read_position(self, written: Settings, players: int) -> TabletopState:
        return positions.read_position(self.box, written, self.set_up(players, None, 1))

    def write_position(self, state: TabletopState) -> Settings:
        return positions.write_position(
            self.box, self.position_type, state, self.set_up(state.players, None, 1)
        )

    def scene(self, turn: Turn[TabletopState]) -> Scene:
        return self.scene_for(turn, Viewpoint(turn.before.seat))

    def scene_for(self, turn: Turn[TabletopState], viewpoint: Viewpoint) -> Scene:
        seat = turn.before.seat
        gain = self.totals(turn.after)[seat] - self.totals(turn.before)[seat] if self.counts_points else 0
        is_told = gain and not turn.is_everybodys and (turn.after.over or self._can_be_known(turn, viewpoint))
        return replace(turn_picture(turn, viewpoint), result=word("gain", points=gain) if is_told else "")

    def moved_by_rules(self, turn: Turn[TabletopState]) -> list[Carried]:
        """The pieces that special rules moved or showed, which a family's own picture should not lack."""
        return list(handed.by_effects(turn, self._specials))

    def with_moved(
        self,
        scene: Scene,
        turn: Turn[TabletopState],
        viewpoint: Viewpoint,
        moves: Sequence[Carried] | None = None,
    ) -> Scene:
        """With these pieces, or else those of `moved_by_rules`, under the names of who gave and got them."""
        moves = self.moved_by_rules(turn) if moves is None else moves
        return handed.with_handed(scene, moves, turn.before, viewpoint)

    def _can_be_known(self, turn: Turn[TabletopState], viewpoint: Viewpoint) -> bool:
        """Whether the player's score, before and after, is the same however the unseen pieces lie."""
        seat, random = turn.before.seat, Random(0).random
        return viewpoint.seat is None or all(
            self.totals(Redealer(state, viewpoint.seat).deal(random))[seat] == self.totals(state)[seat]
            for state in (turn.after, turn.before) * _DEALS_COMPARED
        )

    def sentences_for(self, turn: Turn[TabletopState], viewpoint: Viewpoint) -> list[Word]:
        events = [each for each in in_brief(turn.events) if each.kind != "game_over"]
        if not self.tells_moves:
            own = next((n for n, each in enumerate(events) if each.kind == "fired"), len(events))
            events[:own] = (
                each for each in events[:own] if each.kind == "table.rest" or "." not in each.kind
            )
        said, end = list(Teller(turn.before, viewpoint).sentences(events)), turn.after
        if not end.over:
            return said or [word("tell_nothing", name=viewpoint.name(turn.before.seat))]
        winners = self.winners(end)
        if len(self.sides.seats(end.players)) == 1:
            key = "over" if self.is_won_on_points() else "success" if winners else "failure"
        else:
            key = "stuck" if end.is_stuck else "tie" if len(winners) == end.players else "win"
        return [*said, word(f"tell_{key}", names=list(map(viewpoint.name, winners)))]

    def effects_for(self, rule: HouseRule) -> Collection[str]:
        """The shared effects that leave the game playable, under this rule's conditions."""
        return EFFECTS

    def position_scene(self, state: TabletopState) -> Scene:
        return Scene(table_picture(state, Viewpoint(state.seat)))

    def table_scenes(self, view: SeatView[TabletopState]) -> list[Scene]:
        return [Scene(table_picture(view.state, Viewpoint(view.seat, view.names)))]

    def totals_known_to(self, state: TabletopState, seat: int) -> list[int | None]:
        """Each that is the same however the unseen pieces lie. Where they really lie is never asked."""
        redealer, random = Redealer(state, seat), Random(0).random
        dealt = (self.totals(redealer.deal(random)) for _ in range(2 * _DEALS_COMPARED))
        return [each[0] if len(set(each)) == 1 else None for each in zip(*dealt, strict=True)]

    def special_rules(self) -> list[SpecialRule]:
        return [
            rule.as_special(name, pieces=list(map(piece_name, pieces_named(self, rule.when.piece))))
            for name, rule in self._specials.items()
        ]

    def facts(self) -> dict[str, Any]:
        return {
            "zones": dict(self.zones),
            "pack": pack_facts(self.box.counts),
            "sides": self.sides,
            "counts_points": self.counts_points,
            "is_won_on_points": self.is_won_on_points(),
            "can_tie": self.rehearsal.can_tie,
            "can_pass": "stayed" in self.rehearsal.topics,
            "starts": starting_pieces(self.unpacked(self.rules.players.max)),
            "player_counts": player_counts(self),
            "set_up": self.rehearsal.set_up,
            "first_seat": self.rehearsal.first_seat,
        }

    def figures(self, seed: str) -> dict[str, Scene]:
        return sheets.figures(self, seed)

    def score_rows(self) -> tuple[ScoreLine, ...]:
        """A score of one line has a row for each of several games."""
        if not self.counts_points:
            return ()
        lines = self.tally(self.set_up(player_counts(self)[-1], None, 1), 0).lines
        if len(lines) > 1 and self._writes("score"):
            return tuple(line for line in lines if line.label != word("head_start"))
        kind: Literal["note", "points"] = "note" if self.sides.kind == "together" else "points"
        return tuple(
            ScoreLine(
                word("nth_game", number=n + 1), id="game", sample=sheets.sample(self.box.counts, n), kind=kind
            )
            for n in range(_GAMES_ON_A_SHEET)
        )

    def deal(self, seed: str, number: int) -> Deal | None:
        return sheets.deal_sheet(self, seed, number)


def _range_of(players: int | tuple[int, int]) -> tuple[int, int]:
    return (players, players) if isinstance(players, int) else players
