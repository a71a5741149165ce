"""Games written on `Game` alone, which has no zones. `kind` chooses one."""

from dataclasses import dataclass
from itertools import combinations
from typing import Annotated

from printkit import family as pk


class Rules(pk.Rules, frozen=True, kw_only=True):
    kind: Annotated[str, pk.about("Which game.")]
    length: Annotated[int, pk.about("Turns.")] = 8000


class Position(pk.Settings, frozen=True):
    count: int = 0
    points: tuple[int, ...] = ()
    seat: int = 1


@dataclass(kw_only=True)
class Count(pk.State):
    count: int
    points: list[int]


class Plain(pk.Game[Rules, Count, Position]):
    rules_type, position_type = Rules, Position

    def __init__(self, rules):
        super().__init__(rules)
        self.sides = 6
        self.needs_opening = rules.kind in ("one_endless_deal", "cards")

    def set_up(self, players, seed, number):
        is_endless = self.rules.kind == "one_endless_deal" and number == 1
        return Count(players=players, count=-1 if is_endless else 0, points=[0] * players)

    def take_turn(self, state, table):
        getattr(self, self.rules.kind)(state, table)
        state.seat = (state.seat + 1) % state.players

    def moves_itself(self, state):
        return self.rules.kind in ("circle", "runaway", "long", "one_endless_deal")

    def circle(self, state, table):
        state.count = (state.count + 1) % 7

    def runaway(self, state, table):
        state.count += 1

    def long(self, state, table):
        state.count += 1
        state.points[0] = 1
        state.over = state.count == self.rules.length

    def one_endless_deal(self, state, table):
        state.count += state.count >= 0
        state.points[0] = 1
        state.over = state.count == 5

    def trapped(self, state, table):
        """A first roll of 6 traps everybody for ever. Otherwise the first to roll a 1 wins."""
        (pips,) = table.roll(1, 6)
        state.count = state.count or (-1 if pips == 6 else 1)
        if state.count > 0 and pips == 1:
            state.points[state.seat], state.over = 1, True

    def keep(self, state, table):
        dice = sorted(table.roll(5, 6))
        keeps = sorted({each for count in range(6) for each in combinations(dice, count)})
        labels = [" ".join(["keep", *map(str, each)]) for each in keeps]
        kept = keeps[labels.index(table.choose(list(map(pk.Option, labels))).label)]
        state.points[state.seat] = sum(kept) + (sum(table.roll(5 - len(kept), 6)) if len(kept) < 5 else 0)
        state.over = True

    def three_rolls(self, state, table):
        for left in (2, 1, 0):
            (state.points[0],) = table.roll(1, 6)
            if not left or table.choose([pk.Option("stop"), pk.Option("again")]).label == "stop":
                break
        state.over = True

    def until_satisfied(self, state, table):
        """Keep this die, or roll on at the risk of a 1, which scores nothing."""
        (pips,) = table.roll(1, 6)
        if pips == 1 or table.choose([pk.Option("again"), pk.Option("stop")]).label == "stop":
            state.points[0], state.over = pips * (pips > 1), True

    def dawdle(self, state, table):
        """The first option changes nothing."""
        state.over = table.choose([pk.Option("wait"), pk.Option("end")]).label == "end"

    cards = dawdle

    def doubling(self, state, table):
        """Score the die now, or triple the next that is scored."""
        (pips,) = table.roll(1, 6)
        if table.choose([pk.Option("score"), pk.Option("wait")]).label == "score":
            state.points[0], state.count = state.points[0] + pips * (3 if state.count else 1), 0
        else:
            state.count = 1
        state.over = state.points[0] > 60

    def puzzle_position(self, seed, number, rolls):
        return self.set_up(1, seed, number)

    def position_scene(self, state):
        return pk.Scene(pk.Groups((pk.Group((pk.Pawn(0),)),)))

    def deal(self, seed, number):
        if self.rules.kind != "cards":
            return None
        cards = pk.shuffled(pk.deck(), seed, number)[:5]
        return pk.Deal("cards", {"hand": cards}, (pk.Groups((pk.Group(tuple(cards)),)),))

    def score(self, state, seat):
        points = state.points[seat]
        return pk.Score((pk.ScoreLine("点", points),), prize=points**2)

    def read_position(self, written, players):
        points = pk.by_seat(written, "points", players, 0)
        return Count(players=players, count=written.count, points=points, seat=written.seat - 1)

    def write_position(self, state):
        return Position(state.count, tuple(state.points), state.seat + 1)

    def scene(self, turn):
        return pk.Scene(pk.Groups((pk.Group((pk.Pawn(turn.before.seat),)),)))

    def pieces(self, state):
        return []
