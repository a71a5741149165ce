"""The family: its model, with its checks, its bot, and what the book says of it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.sealed_bid import checks, scenes, screen
from printkit.games.sealed_bid.advice import Adviser
from printkit.games.sealed_bid.cards import listed_rows
from printkit.games.sealed_bid.play import BidPlay, State
from printkit.problems import problem

_TWISTS = ("minus", "reversed", "upset", "second", "won_carried")
_MOST_ROWS = 15


class SealedBid(BidPlay):
    default_bot = "greedy"
    tells_moves = False
    events = ("won", "lost", "tied", "bid_highest", "bid_lowest", "won_carried")

    @cached_property
    def rehearsal(self) -> pk.Rehearsal:
        """Known without playing, which `verify` would otherwise do again for each setting that it varies."""
        topics = (*self.events, *_TWISTS, "cancelled", "drew", "shared", "unclaimed", "scored", "game_over")
        return pk.Rehearsal(tuple(dict.fromkeys(topics)), dice=0, can_tie=True, set_up=[], first_seat=None)

    def faults(self) -> Iterator[pk.Problem]:
        if (
            faults := list(checks.card_faults(self))
            or list(checks.length_faults(self))
            or list(super().faults())
        ):
            yield from faults
            return
        for name, rule in self.rules.special.items():
            yield from checks.special_faults(rule, ("special", name)) if rule.enabled else ()

    def effects_for(self, rule: pk.HouseRule) -> Collection[str]:
        """Everybody bids in every turn, so there is no order of turns to change."""
        return ("gain", "lose", "take", "put", "steal", "give", "swap", "show")

    @cached_property
    def _adviser(self) -> Adviser:
        return Adviser(self)

    def leanings(self, state: State, seat: int, values: Sequence[Any]) -> list[float]:
        return self._adviser.leanings(state, seat, values)

    def read_position(self, written: Any, players: int) -> State:
        """A position is between two turns, with each pack's cards in their own places."""
        state = super().read_position(written, players)
        for zone in state.zones:
            name = zone.at.zone
            if zone and name in ("offer", "bid"):
                raise pk.BadInput(problem("only_in_a_turn", key=(name,), name=name))
            pack = self.bids.pack if name in ("hand", "used", "stock") else self.prizes.pack
            if name != "box" and not set(zone) <= set(pack.kinds):
                raise pk.BadInput(problem("other_pack", key=(name,), name=name))
        if not state.over and self.is_round_over(state):
            raise pk.BadInput(problem("nothing_to_bid"))
        return state

    def rulings(self) -> list[str]:
        if not self.bids.can_be_equal:
            return ["tie"]
        return ["equal_bids", *(() if self.rules.rulings.shares_points else ("unclaimed",)), "tie"]

    def scene_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> pk.Scene:
        return self.with_moved(scenes.turn_scene(turn, viewpoint), turn, viewpoint)

    def sentences_for(self, turn: pk.Turn[State], viewpoint: pk.Viewpoint) -> list[Any]:
        """Tidying up is not told card by card, and an own card that is bid goes by its number."""
        events, is_tidying, is_high = [], False, turn.facts("compared")[0]["is_high"]
        is_plain = not turn.topics & {"upset", "second", "poorest"}
        for event in turn.events:
            is_tidying |= event.kind == "tidied"
            facts = event.facts
            if event.kind == "revealed":
                facts = {
                    "bids": [
                        [pk.Player(seat), self._called(card)] for seat, card in enumerate(facts["cards"])
                    ]
                }
            elif event.kind == "won":
                facts = facts | {
                    "is_high": is_high,
                    "is_plain": is_plain,
                    "is_rest": "cancelled" in turn.topics,
                }
            if not (is_tidying and "." in event.kind):
                events.append(event._replace(facts=facts))
        return super().sentences_for(replace(turn, events=tuple(events)), viewpoint)

    def _called(self, card: Any) -> Any:
        pack = self.bids.pack
        return card if not pack.is_own or pack.number[card] is None else str(pack.number[card])

    def table_scenes(self, view: pk.SeatView[State]) -> list[pk.Scene]:
        return screen.table_scenes(view)

    def question(self, view: pk.SeatView[State], values: Sequence[Any]) -> pk.Label:
        if view.turn.rules:
            return ""
        return word(
            "ask_prize" if view.state.bid[view.seat] else "ask_bid",
            cards=list(map(pk.piece_name, view.state.offer)),
        )

    def oddness(self, turn: pk.Turn[State], topics: Collection[str]) -> int:
        """A lesson comes alone, among a few players, for prizes that are worth having."""
        before, asides = turn.before, turn.topics - set(topics)
        odd = 4 * len(asides & {*_TWISTS, "scored", "game_over", "too_few_to_draw"})
        odd += abs(len(before.carried) - ("won_carried" in topics)) * 2
        is_about_ties = "rulings.equal_bids" in topics
        odd += abs(before.players - 3 - (is_about_ties and self.rules.prizes.are_chosen))
        odd += 2 * ("tied" in asides and not is_about_ties) + 2 * (len(turn.facts("tied")) > 2)
        won = turn.facts("won")
        if "minus" not in topics:
            odd += sum(facts["points"] <= 0 for facts in won)
        if len(won) > 1:
            first, second = (self.prizes.worth[facts["cards"][0]] for facts in won[:2])
            odd += first <= second
        if "rulings.equal_bids" in topics and won:
            numbers = [self.bids.number[card] for card in turn.facts("revealed")[0]["cards"]]
            best = max(numbers) if turn.facts("compared")[0]["is_high"] else min(numbers)
            odd += numbers.count(best) == 1
        return odd

    def figures(self, seed: str) -> dict[str, pk.Scene]:
        counts = self.player_counts
        return super().figures(seed) | scenes.figures(self, seed, 3 if 3 in counts else counts[0])

    def score_rows(self) -> tuple[pk.ScoreLine, ...]:
        """A row for each line of each round; or for each round; or, with only prizes to count, each turn."""
        rules, players = self.rules, self.player_counts[-1]
        state = self.set_up(players, None, 1)
        own = len(self.score(state, 0).lines)
        prizes = self.prizes.in_order
        samples = {each.key[-1]: tuple(each.made(prizes)[0][:3]) for each in self.collections}
        samples |= {"prizes": pk.sample(prizes, 0), "unspent": pk.sample(self.bids.in_play, 0)}

        def nth(key: str, number: int) -> pk.ScoreLine:
            return pk.ScoreLine(word(f"nth_{key}", number=number), id=key, sample=pk.sample(prizes, number))

        lines = [
            pk.ScoreLine(line.label, id=line.id, sample=samples.get(line.id, ()))
            for line in self.tally(state, 0).lines
            if line.label != word("head_start")
        ]
        turns = max(checks.length(self, each, rules.turns).most for each in self.player_counts)
        rounds = range(1, rules.rounds + 1)
        if rules.rounds == 1:
            if self.collections or rules.special or rules.scoring.unspent or turns > _MOST_ROWS:
                return tuple(lines)
            return tuple(nth("turn", n + 1) for n in range(turns))
        if own == 1 or own * rules.rounds > _MOST_ROWS:
            return (*(nth("round", n) for n in rounds), *lines[own:])
        by_round = (
            replace(line, section=word("nth_round", number=n)) for n in rounds for line in lines[:own]
        )
        return (*by_round, *lines[own:])

    def facts(self) -> dict[str, Any]:
        rules, bids, prizes, counts = self.rules, self.bids, self.prizes, self.player_counts
        lengths = [checks.length(self, players, rules.turns) for players in counts]
        ends_by_pile = any(each.pile for each in lengths)
        swaps = sum(card in bids.reversers for card in bids.in_play) + (rules.prizes.minus_goes_to == "loser")
        swaps += bool(prizes.reversing) * (1 + rules.prizes.are_several)
        return super().facts() | {
            "bid_cards": _described(bids.pack, rules.bids.values),
            "prize_cards": _described(prizes.pack, rules.prizes.values) | {"count": len(prizes.in_order)},
            "held": rules.bids.hand or len(bids.hands[0]),
            "are_by_suit": bids.are_by_suit,
            "has_shared_cards": not all(bids.pack.suit.values()),
            "lowest": bids.lowest,
            "highest": bids.highest,
            "packs": {players: self._packs_for(players) for players in counts},
            "offered": {players: rules.prizes.offered(players) for players in counts},
            "are_several": rules.prizes.are_several,
            "are_chosen": rules.prizes.are_chosen,
            "has_equal_prizes": len(set(map(prizes.worth.get, prizes.pack.kinds))) < len(prizes.pack.kinds),
            "has_minus": min(prizes.worth[card] for card in prizes.in_order) < 0,
            "negative": prizes.pack.told(rules.prizes.negative),
            "reversing": prizes.pack.told(rules.prizes.reversing, "or"),
            "reversed_by": bids.pack.told(rules.bids.reversed_by, "or"),
            "second_wins_with": bids.pack.told(rules.bids.second_wins_with, "or"),
            "can_swap_twice": swaps > 1,
            "ends_by_hand": any(each.hands for each in lengths),
            "ends_by_pile": ends_by_pile,
            "sets": [
                (
                    each.settings,
                    prizes.pack.told(
                        each.settings.cards, "and" if each.settings.kind in ("one_each", "most") else "or"
                    ),
                )
                for each in self.collections
            ],
            "sets_overlap": max(
                Counter(card for each in self.collections for card in each.cards).values(), default=0
            )
            > 1,
        }

    def _packs_for(self, players: int) -> int:
        """Of playing cards."""
        cards = Counter(self.pieces(self.unpacked(players)))
        return max(
            (count for card, count in cards.items() if isinstance(card, str) and card != pk.JOKER), default=0
        )


def _described(pack: pk.Pack, listed: dict[str, int]) -> dict[str, Any]:
    """The numbers that a reader cannot take from the cards' faces."""
    rows = listed_rows(pack, listed)
    rest = [card for card in pack.kinds if not any(card in cards for _, cards, _ in rows)]
    letters = {
        pack.rank[card]: pack.number[card] for card in rest if not (pack.is_own or pack.rank[card].isdigit())
    }
    blanks = dict.fromkeys(pack.rank[card] for card in rest if pack.number[card] is None)
    return {
        "is_own": pack.is_own,
        "has_usual": any(pack.number[card] is not None for card in rest),
        "letters": [(rank, number) for rank, number in letters.items() if number is not None],
        "blanks": word("cards_and", names=list(map(pack.rank_name, blanks))) if blanks else "",
        "listed": [(name, number) for name, _, number in rows],
    }
