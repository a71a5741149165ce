"""The family: its model, with its checks, its bot, and what the book says of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.trick_taking import scenes, screen
from printkit.games.trick_taking.advice import Adviser
from printkit.games.trick_taking.deals import TRUMPS_FROM_PLAY
from printkit.games.trick_taking.play import DEALING, PLAYING, State, TrickPlay
from printkit.problems import problem

_WHEN_HANDS_ARE_EVEN = ("won_trick", "won_with_trump")
_NOTES = (
    *("dealt", "passed", "chose_trumps", "bid", "all_bid", "played_free", "reversed", "drew"),
    *("scored", "played_on", "game_over"),
)
_DEALS_ON_A_SHEET, _DEALS_WITH_TWO_ROWS, _MOST_BOXES = 8, 7, 30


class TrickTaking(TrickPlay):
    default_bot = "greedy"
    search_effort = 3
    advises_search = True
    tells_moves = False
    events = (
        *_WHEN_HANDS_ARE_EVEN,
        "won_last_trick",
        "led",
        "followed",
        "discarded",
        "trumped",
        "made_bid",
        "missed_bid",
    )

    @cached_property
    def rehearsal(self) -> pk.Rehearsal:
        """Known without playing, which `verify` would otherwise do again for each setting that it varies."""
        return pk.Rehearsal((*self.events, *_NOTES), dice=0, can_tie=True, set_up=[], first_seat=None)

    def faults(self) -> Iterator[pk.Problem]:
        rules, pack = self.rules, self.pack
        powers = {
            name: pack.named(getattr(rules, name), (name,))
            for name in ("top_trumps", "always_wins", "never_wins")
        }
        for first, second in combinations(powers, 2):
            if powers[first] & powers[second]:
                yield problem("two_powers", key=(second,), name=second, other=first)
        if not any(suit in pack.suits for suit in self.rankings[0].suit.values()):
            yield problem("no_suited_cards", key=("deck",))
        opens = pack.named([rules.lead.opens] if rules.lead.opens else [], ("lead", "opens"))
        if len(opens) > 1 or any(not pack.suit[card] for card in opens):
            yield problem("not_one_card", key=("lead", "opens"), name=rules.lead.opens)
        for key, words in (
            (("first_trick_bans",), rules.first_trick_bans),
            (("lead", "barred"), rules.lead.barred),
            (("lead", "freed_by"), rules.lead.freed_by),
        ):
            pack.named(words, key)
        if rules.scoring.target.total >= sum(max(0, self.scorer.worth[card]) for card in pack.cards) > 0:
            yield problem("impossible_conditions", key=("scoring", "target", "total"))
        if faults := list(self.schedule.faults(self.player_counts)):
            yield from faults
        else:
            yield from super().faults()

    def effects_for(self, rule: pk.HouseRule) -> Collection[str]:
        """Everybody must play one card to each trick, and hold as many as the others."""
        return (
            "gain",
            "lose",
            "show",
            *(("swap", "reverse") if rule.when.event in _WHEN_HANDS_ARE_EVEN else ()),
        )

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self)

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        return self._adviser.worths(view, values)

    def read_position(self, written: Any, players: int) -> State:
        """In a deal that has not begun, the cards say what is trumps and who leads."""
        state = super().read_position(written, players)
        for name, high in {"stage": DEALING, "trumps": len(self.pack.suits), "last_taker": players}.items():
            if not 0 <= getattr(state, name) <= high:
                raise pk.BadInput(problem("too_large", key=(name,), text=getattr(state, name), high=high))
        if len(state.trick) >= players:
            raise pk.BadInput(
                problem("too_many", key=("trick",), name="trick", count=len(state.trick), high=players - 1)
            )
        if state.trump and self.schedule.trumps_in(state.round) == "turned":
            self.make_trumps(state, self.pack.suit[state.trump[0]])
        if any(state.won) or any(state.tricks):
            state.last_taker = state.last_taker or state.seat + 1
        elif state.stage == PLAYING and not (state.trick or state.last_taker) and self.openers:
            state.seat = self.first_leader(state)
        return state

    def rulings(self) -> list[str]:
        rules, ranking = self.rules, self.rankings[0]
        matter = {
            "equal_cards": ranking.has_equals or self._copies(ranking.never_wins) >= rules.players.min,
            "two_reversals": self._copies(ranking.reversers) > 1,
            "last_bid": rules.bids.goal != "none" and not rules.bids.together,
            "all_points": rules.scoring.lowest_wins and any(each > 0 for each in self.scorer.worth.values()),
            "tie": True,
        }
        return [name for name, matters in matter.items() if matters]

    def _copies(self, cards: Collection[Any]) -> int:
        return sum(card in cards for card in self.pack.cards)

    def scene_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
        return self.with_moved(scenes.turn_scene(self, turn, viewpoint), turn, viewpoint)

    def sentences_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> list[Any]:
        """The end of a deal is told by its points, unless a special rule has to do with its last card."""
        is_free = self.rules.follow not in ("suit", "beat")
        if is_free and not viewpoint.sees(1 << turn.before.seat):  # Only its player knows that it had none.
            events = (
                each._replace(facts=each.facts | {"is_void": False}) if "is_void" in each.facts else each
                for each in turn.events
            )
            turn = replace(turn, events=tuple(events))
        said = super().sentences_for(turn, viewpoint)
        if not turn.facts("scored") or turn.rules:
            return said
        return said[
            next(n for n, each in enumerate(said) if each.facts.get("kind") in ("won_last_trick", "scored")) :
        ]

    def table_scenes(self, view: pk.SeatView[State]) -> list[pk.Scene]:
        return screen.table_scenes(self, view)

    def question(self, view: pk.SeatView[State], values: Sequence[Any]) -> pk.Label:
        return screen.question(self, view)

    def choice_steps(self, view: pk.SeatView[State], value: Any) -> list[pk.Group]:
        return screen.choice_steps(self, view, value)

    def oddness(self, turn: pk.Turn[State], topics: Collection[str]) -> int:
        """A lesson comes alone, with a real choice in it, or with a card that looks as if it should win."""
        state, shown = turn.before, turn.topics - set(topics)
        ranking, hand = self.rankings[state.trumps], state.hands[state.seat]
        odd = 4 * len(shown & {"scored", "reversed", "played_free"}) + 2 * (state.players < 3)
        if "scored" in topics:
            kinds = {item.kind for facts in turn.facts("scored") for item in facts["items"]}
            kinds |= {facts["points"] for facts in turn.facts("scored")}
            overs = [item for facts in turn.facts("scored") for item in facts["items"] if item.kind == "over"]
            return (
                odd
                + sum(item.taken - self.rules.scoring.target.total for item in overs) // 3
                - 2 * ("exact" in kinds)
                + 3 * state.players
                - len(kinds)
                + 2 * turn.after.over * (self.schedule.count(state.players) > 1)
            )
        if won := turn.facts("won_trick"):
            cards = [*state.trick, turn.facts("table.move")[0]["carried"][0].piece]
            losers = [card for card in cards if card != won[0]["card"] and card not in ranking.free]
            number = {
                card: ranking.order.index(self.pack.rank[card]) for card in cards if self.pack.suit[card]
            }
            is_striking = any(number.get(card, 0) > number.get(won[0]["card"], 0) for card in losers)
            has_rival = any(ranking.suit[card] == ranking.led(cards) for card in losers)
            is_wanted = any(each.startswith(("won_", "reversed", "rulings")) for each in topics)
            is_early = "won_with_trump" in shown and bool({"won_trick", "reversed"} & set(topics))
            is_early |= "won_with_trump" in topics and ranking.led(cards) == ranking.trumps
            odd += "won_with_trump" in topics and won[0]["seat"] != state.seat
            return odd + (not is_striking) + (not has_rival) + 4 * is_early + 4 * (not is_wanted)
        return odd + (not state.stage and not 1 < len(self.playable(state, hand, ranking)) < len(hand) < 8)

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        counts = self.player_counts
        return super().figures(seed) | scenes.figures(self, seed, 4 if 4 in counts else counts[-1])

    def score_rows(self) -> tuple[pk.ScoreLine, ...]:
        """A row for each deal, after one for its bids or with boxes up to the target."""
        rules, deals = self.rules, self.schedule.count(self.player_counts[-1])
        has_bids, target = rules.bids.goal != "none", rules.scoring.target.total
        has_boxes = 0 < target <= _MOST_BOXES
        count = deals if deals > 1 else _DEALS_ON_A_SHEET // (1 + (has_bids or has_boxes))
        worth = self.scorer.worth
        shown = [card for card in self.pack.kinds if worth[card]] or self.pack.kinds
        rows = []
        for number in range(1, count + 1):
            name = word("nth_deal" if deals > 1 else "nth_game", number=number)
            line = pk.ScoreLine(name, id="round", sample=pk.sample(shown, number))
            if count > _DEALS_WITH_TWO_ROWS or not (has_bids or has_boxes):
                rows.append(replace(line, unit=word("bid_and_points") if has_bids else None))
                continue
            first = replace(line, section=name, kind="note")
            if has_bids:
                bid = replace(first, label=word("bid_line"), unit=word("tricks_unit"), id="bid")
                rows.append(replace(bid, sample=(pk.Art("speech"),)))
            else:
                taken = replace(first, label=word("target_line"), reminder=word("target_reminder"), unit="")
                rows.append(replace(taken, boxes=target, id="target"))
            rows.append(replace(line, label=word("points_line"), section=name))
        return tuple(rows)

    def facts(self) -> dict[str, Any]:
        rules, pack, schedule, ranking = self.rules, self.pack, self.schedule, self.rankings[0]
        counts, most = self.player_counts, schedule.count(self.player_counts[-1])
        hands = {
            players: [schedule.hand(players, n + 1) for n in range(schedule.count(players))]
            for players in counts
        }
        suitless = [pack.rank[card] for card in pack.among(ranking.always_wins) if not pack.suit[card]]
        unlisted = [
            rank
            for rank in dict.fromkeys(suitless)
            if not pack.named([rank]) <= pack.named(rules.always_wins)
        ]
        return super().facts() | {
            "order": list(map(pack.rank_name, ranking.order)),
            "suits": list(map(pack.suit_name, pack.suits)),
            "hands": {players: each[0] for players, each in hands.items()},
            "has_leftovers": any(
                min(each) * players + ("turned" in schedule.trumps) < len(pack.cards)
                for players, each in hands.items()
            ),
            "deals": most,
            "trump_ways": [
                each if each in (*TRUMPS_FROM_PLAY, "none") else "suit" for each in schedule.trumps
            ],
            "trump_suits": [self.suit_name(each) if each in pack.suits else "" for each in schedule.trumps],
            "has_trumps": set(schedule.trumps) != {"none"},
            "has_suitless": not all(pack.suit.values()),
            "top_trumps": [pack.told([each]) for each in rules.top_trumps],
            "always_wins": pack.told([*rules.always_wins, *unlisted]),
            "free": pack.told([*rules.always_wins, *unlisted, *rules.never_wins], "or"),
            "never_wins": pack.told(rules.never_wins),
            "reversed_by": pack.told(rules.reversed_by, "or"),
            "has_equals": ranking.has_equals,
            "has_plain_free_cards": bool(ranking.free - ranking.reversers),
            "opens": pack.told([rules.lead.opens] if rules.lead.opens else []),
            "barred": pack.told(rules.lead.barred),
            "freeing": pack.told([*rules.lead.barred, *rules.lead.freed_by], "or"),
            "banned": pack.told(rules.first_trick_bans),
            "can_turn_round": any(each.enabled and each.then == "reverse" for each in rules.special.values()),
            "per_trick": self.scorer.trick,
            "card_points": [
                (name, points, sum(map(pack.cards.count, cards))) for name, cards, points in self.scorer.rows
            ],
        }
