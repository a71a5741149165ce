"""Beat the last play with as many cards, or pass."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.games.shedding.combinations import Play, runs, sets, shape_of
from printkit.games.shedding.places import State, following
from printkit.games.shedding.way import PASS, Way
from printkit.problems import problem

_MOST_ALIKE = 16


class Climbing(Way):
    """`table` has all the plays since it was cleared, of `size` cards each, and seat `owner` made the last.

    `locked` is the number of cards that were on it when its suits were locked.
    """

    events = ("played", "played_wild", "played_set", "played_run", "passed", "cleared", "revolution")

    def zones(self) -> dict[str, pk.ZonePlan]:
        counters = ("size", "owner", "locked", "revolution", "back")
        return {"table": pk.row()} | {name: pk.counter(drawn=False) for name in counters}

    @cached_property
    def powers(self) -> dict[str, frozenset[Any]]:
        names, pack = ("cut", "back", "beats_wild"), self.cards.pack
        return {name: pack.named(getattr(self.rules.climb, name), ("climb", name)) for name in names}

    def faults(self) -> Iterator[pk.Problem]:
        cards, climb = self.cards, self.rules.climb
        alike = max(Counter(cards.height.get(card) for card in cards.pack.cards).values())
        wilds = sum(card in cards.wild for card in cards.pack.cards)
        if self.powers["beats_wild"] and not cards.wild:
            yield problem(
                "moot_setting", key=("climb", "beats_wild"), name="beats_wild", other="`deck.jokers`"
            )
        if alike > _MOST_ALIKE:
            yield problem("too_many", key=("deck",), name="deck", count=alike, high=_MOST_ALIKE)
        longest = len(cards.order) * self.rules.rulings.powers_in_runs
        for name, high in (("runs", len(cards.order)), ("revolution", max(alike + wilds, longest))):
            if getattr(climb, name) > high:
                yield problem("too_large", key=("climb", name), text=getattr(climb, name), high=high)

    def last_play(self, state: State) -> list[Any]:
        return list(state.table[-state.size :]) if state.size else []

    def _suits(self, play: Sequence[Any]) -> Counter[str]:
        return Counter(self.cards.suit[card] for card in play if card not in self.cards.wild)

    def _margin(self, state: State, play: Play, last: Sequence[Any]) -> int:
        """Above 0 if it is the stronger, and below if it is the weaker or of another kind."""
        mine, theirs = shape_of(self.cards, play), shape_of(self.cards, last)
        if mine.is_run != theirs.is_run:
            return -1
        if mine.height is None or theirs.height is None:
            return (mine.height is None) - (theirs.height is None)
        return (mine.height - theirs.height) * (-1 if state.revolution != state.back else 1)

    def _beats_wild(self, play: Sequence[Any], last: Sequence[Any]) -> bool:
        return len(last) == 1 and last[0] in self.cards.wild and play[0] in self.powers["beats_wild"]

    def plays(self, state: State) -> list[Play]:
        hand, climb, last = state.hand[state.seat], self.rules.climb, self.last_play(state)
        found = list(
            sets(self.cards, hand, len(last) or 1, min(climb.sets or len(hand), len(last) or len(hand)))
        )
        if climb.runs and (not last or len(last) >= climb.runs):
            found += runs(self.cards, hand, climb.runs)
        if not last:
            return found
        lock = self._suits(state.table[state.locked - state.size : state.locked]) if state.locked else None
        enough = self.rules.rulings.equal_rank != "allowed"
        return [
            play
            for play in found
            if len(play) == len(last)
            and (
                self._beats_wild(play, last)
                or (self._margin(state, play, last) >= enough and (not lock or self._suits(play) <= lock))
            )
        ]

    def turn(self, state: State, table: pk.Table) -> None:
        plays: list[Any] = self.plays(state)
        play: Any = table.pick([*plays, PASS] if state.size else plays)
        if play == PASS:
            state.passed[state.seat] = 1
            table.note("passed", had_none=not plays)
            return
        last, cards, climb, seat = self.last_play(state), self.cards, self.rules.climb, state.seat
        is_run, is_foul = shape_of(cards, play).is_run, self.is_foul(state, play)
        if last and self.rules.rulings.equal_rank == "allowed" and not self._margin(state, play, last):
            table.ruling("equal_rank")
        table.move(state.hand[seat], state.table, play)
        why = "lead" if not last else "beats_wild" if self._beats_wild(play, last) else "climb"
        table.note("played", cards=list(play), why=why, top=last, is_reversed=state.revolution != state.back)
        kinds = {"played_run": is_run, "played_set": len(play) > 1 and not is_run, "matched": why == "climb"}
        for kind in (kind for kind, is_so in kinds.items() if is_so):
            table.note(kind)
        if not cards.wild.isdisjoint(play):
            table.note("played_wild")
        state.size, state.owner = len(play), seat + 1
        if any(state.passed[each] for each in following(state, seat)):
            table.ruling("after_pass")
        if self.rules.rulings.after_pass == "return":
            state.passed = [0] * state.players
        is_plain = cards.wild.isdisjoint((*last, *play))
        is_locking = climb.lock and not state.locked and is_plain and self._suits(last) == self._suits(play)
        is_cut = self._use_powers(state, table, play, is_run) or why == "beats_wild"
        if is_cut:
            state.passed = [1] * state.players
            table.note("cut" if why != "beats_wild" else "beat_wild")
        elif is_locking:
            state.locked = len(state.table)
            table.note("locked", suits=list(map(cards.pack.suit_name, self._suits(play))))
        if is_foul:
            self.places.drop(state, table, seat, "fouled")

    def is_foul(self, state: State, play: Play) -> bool:
        """In a revolution the lowest rank takes the place of the highest among the forbidden cards."""
        cards = self.cards
        if len(play) < len(state.hand[state.seat]):
            return False
        banned = cards.not_last
        if state.revolution and self.bans_the_highest:
            banned = (banned - self._of_height(cards.high)) | self._of_height(cards.low)
        return not banned.isdisjoint(play)

    def _of_height(self, height: int) -> frozenset[Any]:
        return frozenset(card for card in self.cards.plain if self.cards.height[card] == height)

    @cached_property
    def bans_the_highest(self) -> bool:
        return self._of_height(self.cards.high) <= self.cards.not_last

    def _use_powers(self, state: State, table: pk.Table, play: Play, is_run: bool) -> bool:
        """True if the table is to be cleared."""
        is_revolution = 0 < self.rules.climb.revolution <= len(play)
        is_back, is_cut = (not self.powers[name].isdisjoint(play) for name in ("back", "cut"))
        if is_run and (is_revolution or is_back or is_cut or not self.cards.active.isdisjoint(play)):
            table.ruling("powers_in_runs")
            if not self.rules.rulings.powers_in_runs:
                return False
        if is_revolution:
            state.revolution ^= 1
            table.note("revolution", is_undone=not state.revolution)
        if is_back and not is_cut:
            state.back ^= 1
            table.note("back")
        self.act(state, table, play)
        return is_cut

    def skip(self, state: State, table: pk.Table, seat: int) -> None:
        state.passed[seat] = 1
        table.note("skipped", seat=seat)

    def next_seat(self, state: State, table: pk.Table) -> int | None:
        owner = state.owner - 1
        if not state.size:
            return None
        order = (*following(state, state.seat), *([] if state.place[state.seat] else [state.seat]))
        if waiting := [seat for seat in order if seat != owner and not state.passed[seat]]:
            return waiting[0]
        table.move(state.table, state.discard)
        state.size = state.owner = state.locked = state.back = 0
        state.passed = [0] * state.players
        leader = following(state, owner)[0] if state.place[owner] else owner
        table.note("cleared", seat=leader)
        return int(leader)

    def exchange(self, state: State, table: pk.Table) -> None:
        """The player, who did well, gets the best cards of the one who did as badly, and gives any back."""
        place, cards = state.last_place[state.seat], self.cards
        other = state.last_place.index(state.players + 1 - place)
        ranked = sorted(
            state.hand[other], key=lambda card: (-cards.height.get(card, cards.high + 1), cards.index[card])
        )
        given = table.move(
            state.hand[other], state.hand[state.seat], ranked[: self.rules.climb.exchange[place - 1]]
        )
        self.part_with(state, table, state.hand[other], len(given))
        table.note("exchanged", count=len(given), to=pk.Player(other))

    def advise(self, view: State, values: Sequence[Any]) -> list[float]:
        """Play low and many, keep sets whole, save the best for the end, and leave no forbidden finish."""
        cards, hand = self.cards, view.hand[view.seat]
        held = Counter(cards.height.get(card) for card in hand)

        def strength(card: Any) -> float:
            if card in cards.wild:
                return 1.5
            share = (cards.height[card] - cards.low) / (cards.high - cards.low or 1)
            return 1 - share if view.revolution else share

        def worth(play: Any) -> float:
            if type(play) is str:
                return -1.05 if len(hand) > 2 * len(cards.not_last.intersection(hand)) + 3 else -4
            if type(play) is not tuple:
                return -strength(play) - held[cards.height.get(play)] / 4
            left = list((Counter(hand) - Counter(play)).elements())
            if not left:
                return -9 if self.is_foul(view, play) else 9
            broken = {cards.height.get(card) for card in play} & set(map(cards.height.get, left))
            is_trap = cards.not_last.issuperset(left)
            return 0.15 * (len(play) - 1) - max(map(strength, play)) - 0.5 * len(broken) - 5 * is_trap

        return list(map(worth, values))
