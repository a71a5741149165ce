"""Five dice and three throws, for five of a kind."""

from itertools import combinations

from printkit import family as pk


class FiveDice(pk.TabletopGame):
    players = 1
    zones = {
        "cup": pk.pile([pk.Die(1)] * 5, seen_by="all", name="カップ"),
        "dice": pk.row(),
        "throws": pk.counter(drawn=False),
        "may_keep": pk.counter(drawn=False),
    }

    def turn(self, state, table):
        if state.may_keep:
            spares = [each for count in range(6) for each in combinations(state.dice, count)]
            table.move(state.dice, state.cup, table.pick(spares))
        else:
            table.throw(state.cup)
            table.move(state.cup, state.dice)
            state.throws += 1
        state.may_keep = 1 - state.may_keep
        state.over = state.throws == 3

    def points(self, state, seat):
        return int(state.over and len(set(state.dice)) == 1)
