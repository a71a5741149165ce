"""The rules of play. A turn of the model is one go: a few cards are turned up, and they match or miss."""

from math import ceil, sqrt
from typing import Any

from printkit import family as pk
from printkit.caches import cached_property
from printkit.family import word
from printkit.games.memory.matching import Matcher
from printkit.games.memory.scoring import Scorer
from printkit.games.memory.settings import MemoryRules, Power

State = pk.TabletopState
Turned = list[tuple[pk.Cell, Any]]
"""Cards in the order that they were turned up, each with its place."""
_WIDEST = 3.3
"""Columns to a row, as in the four rows of a whole pack."""


class MemoryPlay(pk.TabletopGame):
    rules_type = MemoryRules
    players = (1, 6)

    @cached_property
    def pack(self) -> pk.Pack:
        return pk.Pack(self.rules.deck, self.sets)

    @cached_property
    def powers(self) -> dict[Any, Power]:
        listed = self.rules.powers.items()
        return {card: power for name, power in listed for card in self.pack.named([name], ("powers", name))}

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.rules, self.pack, self.powers)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.rules, self.pack, self.powers)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Columns and rows."""
        count = len(self.pack.cards)
        even = (n for n in range(1, count + 1) if count % n == 0 and count <= n * n <= count * _WIDEST)
        columns = min(count, self.rules.columns or next(even, ceil(sqrt(count))))
        return columns, ceil(count / columns)

    @cached_property
    def sides(self) -> pk.Sides:  # type: ignore[override]
        return pk.Sides("together" if self.rules.misses else "alone")

    @cached_property
    def zones(self) -> dict[str, pk.ZonePlan]:  # type: ignore[override]
        tallies = ("misses", "streaks", "gifts", "latest")
        return {
            "table": pk.grid(*self.size, self.pack.cards, seen_by="nobody"),
            "turned": pk.row(),
            "held": pk.row(),
            "won": pk.pile(seen_by="all", each=True),
            "kept": pk.row(each=True),
            "out": pk.row(drawn=False),
            "run": pk.counter(drawn=False),
            **dict.fromkeys(tallies, pk.counter(each=True, drawn=False)),
        }

    def lay_out(self, state: State, table: pk.Table) -> None:
        if self.rules.preview:
            table.show(state.table)

    def turn(self, state: State, table: pk.Table) -> int | None:
        turned: Turned = []
        is_match = self._turn_cards(state, table, turned)
        cards = [card for _, card in turned if card not in self.powers]
        if is_match:
            table.note("matched", cards=cards)
        elif turned[-1][1] not in self.powers:
            table.note("missed", cards=cards)
        self._clear_up(state, table, turned, is_match)
        if is_match:
            return state.seat if self._take(state, table) else None
        self._miss(state, table)
        power = self.powers.get(turned[-1][1], Power())
        if power.then == "shuffle":
            table.shuffle(state.table)
        state.resting[state.seat] += power.count * (power.then == "miss_turn")
        return None

    def _turn_cards(self, state: State, table: pk.Table, turned: Turned) -> bool:
        """Until they match, miss, or one of them ends the go."""
        cells, told, sorts = self._cells(state), 0, tuple[int, ...]()
        while cells:
            cells.remove(cell := table.pick(cells))
            (card,) = table.move(cell, state.turned)
            turned.append((cell, card))
            if power := self.powers.get(card):
                table.note("turned", cards=state.turned[told:], is_first=not told)
                told = len(turned)
                self._use(power, card, state, table)
                if power.ends_the_go:
                    return False
            elif not self._turns_another(sorts := (*sorts, self.matcher.sort[card]), state, table):
                break
        table.note("turned", cards=state.turned[told:], is_first=not told)
        return self.matcher.is_match(sorts)

    def _cells(self, state: State) -> list[pk.Cell]:
        return [pk.Cell(state.table, n) for n in state.table.filled()]

    def _turns_another(self, sorts: tuple[int, ...], state: State, table: pk.Table) -> bool:
        match, matcher = self.rules.match, self.matcher
        if len(sorts) == 1:
            return True
        if len(sorts) == match.largest or (match.most and not matcher.sorts(state.table)):
            return False
        if matcher.is_match(sorts):
            return not match.sum and table.pick(["stop", "more"]) == "more"
        if matcher.is_hopeful(sorts):
            return True
        if len(sorts) >= match.cards or not match.can_stop_short:
            return False
        table.ruling("hopeless")
        return bool(self.rules.rulings.hopeless == "turn_all")

    def _use(self, power: Power, card: Any, state: State, table: pk.Table) -> None:
        table.note(f"found_{power.then}", card=card, count=power.count)
        if power.points:
            table.note("found_points", card=card, points=power.points)
        if power.then == "peek":
            self._peek(state, table, power.count)

    def _peek(self, state: State, table: pk.Table, count: int) -> None:
        offers = [("peek", cell) for cell in self._cells(state) if not cell.is_up]
        for _ in range(min(count, len(offers))):
            offers.remove(offer := table.pick(offers))
            table.show(offer[1], to=state.seat)
            state.table.glimpse(offer[1].index)

    def _clear_up(self, state: State, table: pk.Table, turned: Turned, is_match: bool) -> None:
        """All but a match."""
        plain = [card for _, card in turned if card not in self.powers]
        if len(plain) >= self.rules.match.cards and self.matcher.wild.issuperset(plain):
            table.ruling("all_wild")
        for cell, card in turned:
            power = self.powers.get(card)
            if power and not power.stays:
                table.move(state.turned, state.kept[state.seat] if power.points else state.out, card)
            elif power or not is_match:
                table.move(state.turned, cell, card)
                if self.rules.stay_up and not power:
                    table.turn_up(cell)

    def _take(self, state: State, table: pk.Table) -> bool:
        """Gives whether the player goes again."""
        rules, seat = self.rules, state.seat
        state.streaks[seat] += state.run > 0
        state.latest[seat] = max(state.latest) + 1
        state.run += 1
        is_left = self.matcher.has_match(state.table)
        may_go = rules.again != "never" and state.run != rules.most_goes
        if rules.again == "gift" and may_go and (taker := table.pick(["keep", *state.others])) != "keep":
            table.move(state.turned, state.won[taker])
            state.gifts[seat] += 1
            table.note("gave", taker=taker, goes_on=is_left)
            return True
        if rules.again == "risk":
            table.move(state.turned, state.held)
            if may_go and is_left and table.pick(["stop", "go_on"]) == "go_on":
                table.note("went_on")
                return True
            table.note(
                "stopped", count=len(table.move(state.held, state.won[seat])), is_free=may_go and is_left
            )
        else:
            table.move(state.turned, state.won[seat])
            goes_on = rules.again == "always" and may_go and is_left
            table.note("took", goes_on=goes_on, is_last=not is_left)
            if goes_on:
                return True
        state.run = 0
        return False

    def _miss(self, state: State, table: pk.Table) -> None:
        state.misses[state.seat] += 1
        state.run = 0
        if self.rules.misses:
            table.note("counted", left=self.rules.misses - sum(state.misses))
        if state.held:
            places = {"out": state.out, "table": state.table, "next": state.won[state.next]}
            table.ruling("lost")
            table.note("lost", count=len(state.held), taker=pk.Player(state.next))
            table.move(state.held, places[self.rules.rulings.lost])

    def then_shuffle(self, state: State, table: pk.Table, rule: pk.HouseRule, seat: int) -> None:
        table.shuffle(state.table)

    def after_turn(self, state: State, table: pk.Table) -> None:
        rules = self.rules
        state.over = (
            0 < rules.misses <= sum(state.misses)
            or bool(rules.until and max(self.totals(state)) >= rules.until)
            or not self.matcher.has_match(state.table)
        )
        if state.run and (state.over or state.resting[state.seat]):
            state.run = 0
            table.move(state.held, state.won[state.seat])
        if state.over and not rules.misses and len(self.sides.leaders(self.totals(state))) > 1:
            table.ruling("tie")

    def score(self, state: State, seat: int) -> pk.Score:
        if self.rules.misses:
            lines = {"taken": sum(map(self.scorer.of_cards, state.won))}
        else:
            lines = self.scorer.lines(state, seat)
        shown = self.scorer.samples(state, seat) if state.over else {}
        return pk.Score(
            tuple(
                pk.ScoreLine(word(f"line_{name}"), points, word(f"each_{name}"), shown.get(name, ()), id=name)
                for name, points in lines.items()
            )
        )

    def is_won_on_points(self) -> bool:
        return not self.rules.misses

    def has_won(self, state: State, seat: int) -> bool:
        return bool(sum(state.misses) < self.rules.misses)

    def winners(self, state: State) -> list[int]:
        leaders = super().winners(state)
        if self.rules.rulings.tie == "share":
            return leaders
        latest = max(state.latest[seat] for seat in leaders)
        return [seat for seat in leaders if state.latest[seat] == latest]
