"""The family: its model, with its checks, its bot, and what the book says of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.shedding import scenes, screen
from printkit.games.shedding.checks import LEVELS, setting_faults
from printkit.games.shedding.facts import facts_of, is_scored
from printkit.games.shedding.places import State
from printkit.games.shedding.play import DEALING, EXCHANGING, SheddingPlay
from printkit.games.shedding.settings import MOST_HELD
from printkit.problems import problem

_ROWS_ON_A_SHEET, _MOST_BOXES = 8, 12
_NOTES = (
    *("played", "matched", "played_wild", "played_set", "played_run", "went_back", "tunnelled"),
    *("drew", "passed", "changed", "took", "paired", "unpaired", "refilled", "reshuffled", "fell_short"),
    *("owes", "penalised", "skipped", "reversed", "goes_again", "gave", "threw", "swapped"),
    *("revolution", "cut", "back", "locked", "beat_wild", "exchanged", "cleared", "fell", "fouled"),
    *("one_left", "went_out", "dropped_out", "out_of_passes", "stalled", "scored", "dealt", "game_over"),
    *("used_pass", "drew_from", "paired_after", "counted"),
)
_PLAIN_NOTES = {"played", "matched", "used_pass", "refilled", "drew_from", "cleared"}


class Shedding(SheddingPlay):
    default_bot = "greedy"
    advises_search = True
    tells_moves = False

    @cached_property
    def rehearsal(self) -> pk.Rehearsal:
        """Known without playing, which `verify` would otherwise do again for each setting that it varies."""
        return pk.Rehearsal(_NOTES, dice=0, can_tie=not self.rules.together, set_up=[], first_seat=None)

    @property
    def events(self) -> tuple[str, ...]:  # type: ignore[override]
        return (*self.way.events, "one_left", "went_out")

    def faults(self) -> Iterator[pk.Problem]:
        for check in (self._setting_faults, self.way.faults, self._deal_faults, super().faults):
            if faults := list(check()):
                yield from faults
                return

    def _setting_faults(self) -> Iterator[pk.Problem]:
        yield from setting_faults(self.rules, self.rulings())
        if not self.cards.plain:
            yield problem("all_wild", key=("wild",) if self.rules.wild else ("deck",))
        if len(self.cards.opener) > 1:
            yield problem("not_one_card", key=("opens",), name=self.rules.opens)

    def _deal_faults(self) -> Iterator[pk.Problem]:
        size, rules = len(self.cards.pack.cards), self.rules
        for players in self.player_counts:
            for level in map(self.cards.level_of, LEVELS):
                hand = self.cards.hand(players, level)
                needed = (
                    (hand or 2) * players
                    + self.way.kept_back()
                    + (rules.has_stock and rules.play != "follow")
                )
                if needed > size:
                    yield problem(
                        "too_few_to_deal", key=("hand",), players=players, needed=needed, cards=size
                    )
                elif not hand and (count := -(-size // players)) > MOST_HELD:
                    yield problem(
                        "hands_too_large", key=("deck",), players=players, count=count, high=MOST_HELD
                    )
                elif max(rules.climb.exchange, default=0) > (fewest := hand or size // players):
                    yield problem(
                        "too_large", key=("climb", "exchange"), text=max(rules.climb.exchange), high=fewest
                    )
                else:
                    continue
                return

    def effects_for(self, rule: pk.HouseRule) -> Collection[str]:
        """Only a card that is played may change whose turn it is, or passing could go on for ever."""
        rules, when = self.rules, rule.when
        is_a_play = when.event.startswith(("played", "paired", "went_")) or (when.reads_piece and not when.to)
        is_hand, in_turn = rule.zone == "hand", rules.play not in ("climb", "follow")
        can_move = is_hand and (
            is_a_play or when.event == "one_left" or rules.play not in ("follow", "pairs")
        )
        allowed = {
            "gain lose": not rules.together,
            "show": True,
            "reverse": is_a_play and rules.play != "follow",
            "extra_turn miss_turn": is_a_play and in_turn,
            "swap give steal": can_move and rules.players.min > 1,
            "take": is_hand and rule.pile == "deck" and rules.has_stock,
            "put": is_hand and rule.pile == "discard" and rules.play in ("match", "piles", "climb"),
        }
        return [name for names, is_so in allowed.items() if is_so for name in names.split()]

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        if isinstance(values[0], pk.Player):
            return [-len(view.hand[seat]) for seat in values]
        return self.way.advise(view, values)

    def read_position(self, written: Any, players: int) -> State:
        state = super().read_position(written, players)
        on_table = len(state.table) if "table" in self.plans else 0
        highs = {
            "stage": DEALING,
            "suit": len(self.cards.pack.suits),
            "owner": players,
            "size": on_table,
            "owed": 999,
        }
        for name, high in highs.items():
            if name in self.plans and not 0 <= getattr(state, name) <= high:
                raise pk.BadInput(problem("too_large", key=(name,), text=getattr(state, name), high=high))
        if self.rules.play == "climb" and on_table:
            state.size = state.size or on_table
        if "owner" in self.plans and on_table:
            state.owner = state.owner or (state.seat - state.direction) % players + 1
        is_ranked = sorted(state.last_place) == list(range(1, players + 1))
        can_exchange = is_ranked and state.last_place[state.seat] <= len(self.rules.climb.exchange)
        if (state.stage == EXCHANGING and not can_exchange) or (
            self.rules.climb.exchange and state.stage == DEALING and 1 not in state.place
        ):
            raise pk.BadInput(problem("no_places_to_exchange", key=("stage",)))
        return state

    def rulings(self) -> list[str]:
        rules, cards, climb = self.rules, self.cards, self.rules.climb
        has_penalty = any(cards.penalty.values())
        can_be_two = (
            rules.players.min <= 2 or rules.finish.play_on or rules.together or rules.passes.limit is not None
        )
        matter = {
            "drawn_card": rules.play == "match",
            "stacking": has_penalty,
            "after_penalty": has_penalty,
            "reverse_for_two": rules.actions.reverse and can_be_two and rules.play != "climb",
            "equal_rank": rules.play in ("piles", "climb")
            and len(set(cards.height.values())) < sum(card not in cards.wild for card in cards.pack.cards),
            "after_pass": rules.play == "climb" and rules.players.max > 2,
            "powers_in_runs": climb.runs and (climb.revolution or climb.cut or climb.back or cards.active),
        }
        return [name for name, matters in matter.items() if matters]

    def scene_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
        moves = [*scenes.parted_with(turn), *self.moved_by_rules(turn)]
        return self.with_moved(scenes.turn_scene(self, turn, viewpoint), turn, viewpoint, moves)

    def sentences_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> list[Any]:
        """The player is named once. A skip is told with its card, and not again when the turn is missed."""
        events, is_named = [], False
        is_refused = bool(turn.topics & {"dropped_out", "out_of_passes"})
        for event in turn.events:
            if event.facts.get("had_none") and not viewpoint.sees(1 << turn.before.seat):
                event = event._replace(facts=event.facts | {"had_none": False})
            if event.kind in ("played", "went_out", "passed"):
                is_own = event.facts.get("seat", turn.before.seat) == turn.before.seat
                told = {"is_named": is_named and is_own, "is_refused": is_refused}
                event = event._replace(facts=event.facts | told)
            events.append(event)
            is_named |= event.kind in ("played", "took", "drew")
        said = super().sentences_for(replace(turn, events=tuple(events)), viewpoint)
        return [each for each in said if each.key != "tell_rest" or not turn.facts("skipped")]

    def table_scenes(self, view: pk.SeatView[State]) -> list[pk.Scene]:
        return screen.table_scenes(self, view)

    def question(self, view: pk.SeatView[State], values: Sequence[Any]) -> pk.Label:
        return screen.question(self, view, values)

    def choice_steps(self, view: pk.SeatView[State], value: Any) -> list[pk.Group]:
        return screen.choice_steps(self, value)

    def oddness(self, turn: pk.Turn[State], topics: Collection[str]) -> int:
        """A lesson comes alone, on a table with little on it, to a player with a few cards to choose from."""
        state = turn.before
        kinds = {event.kind for event in turn.events if "." not in event.kind} - _PLAIN_NOTES - set(topics)
        odd = 3 * len(kinds) + 2 * (state.players < 3) + abs(len(state.hand[state.seat]) - 5) // 3
        plays, drawn = turn.facts("played"), turn.facts("drew")
        odd += sum(not facts["had_none"] for facts in (*drawn, *turn.facts("passed"), *turn.facts("took")))
        odd += sum(facts["count"] > 3 for facts in drawn) + 2 * sum(
            each.get("is_reversed", 0) for each in plays
        )
        if "scored" in topics:
            taken = turn.after.taken if self.rules.piles.take else ()
            odd += min((abs(len(each) - scenes.SPREAD) for each in taken), default=0)
            return odd + state.players + 2 * turn.after.over * (self.rules.deal_count(state.players) > 1)
        if turn.facts("exchanged"):
            given = set(state.hand[state.seat]) - set(turn.after.hand[state.seat])
            return 99 * (not given) + sum(self.cards.height.get(card, 99) for card in given) // (
                len(given) or 1
            )
        if self.rules.play == "match":
            odd += 2 * (state.table.top in self.cards.wild | self.cards.active)
        if self.rules.play == "rows":
            odd += abs(len(state.table) - 9) // 3
        if self.rules.play == "piles":
            odd += 2 * sum(not getattr(state, name) for name in self.plans if name.startswith("pile"))
            shown = [facts["cards"][0] for facts in plays]
            shown += (getattr(state, name).top for name in self.plans if name.startswith("pile"))
            odd += sum(card in self.cards.wild or self.cards.worth.get(card, 0) < 0 for card in shown)
            odd += abs(len(plays) - 2) + sum(abs(each["count"] - 3) for each in turn.facts("took"))
        return odd + 4 * ("played_set" in topics and not state.size)

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        counts = self.player_counts
        return super().figures(seed) | scenes.figures(self, seed, 4 if 4 in counts else counts[-1])

    def score_rows(self) -> tuple[pk.ScoreLine, ...]:
        """A row for each deal or game, after one with a box for each pass."""
        rules, deals = self.rules, self.rules.deal_count(self.player_counts[-1])
        limit = 0 if rules.together else rules.passes.limit or 0
        has_boxes = 0 < limit <= _MOST_BOXES and deals <= _ROWS_ON_A_SHEET // 2
        unit = word("cards_unit") if rules.together else None if is_scored(rules) else word("place_unit")
        is_one_game = rules.together and deals == 1
        kind: Literal["points", "note", "place"] = (
            "note" if is_one_game else "points" if rules.together or is_scored(rules) else "place"
        )
        rows = []
        for number in range(1, 1 + (deals if deals > 1 else _ROWS_ON_A_SHEET // (1 + has_boxes))):
            name = word("nth_deal" if deals > 1 else "nth_game", number=number)
            line = pk.ScoreLine(
                name, unit=unit, id="round", sample=pk.sample(self.cards.pack.kinds, number), kind=kind
            )
            if has_boxes:
                passes = pk.ScoreLine(word("passes_line"), unit="", boxes=limit, id="passes", kind="note")
                rows.append(replace(passes, section=name, sample=(pk.Art("speech"),)))
                line = replace(line, label=word("rank" if kind == "place" else "points_line"), section=name)
            rows.append(line)
        return tuple(rows)

    def facts(self) -> dict[str, Any]:
        return super().facts() | facts_of(self)
